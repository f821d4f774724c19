//! What a newcomer is shown once, in a game, at the moment when it first matters.

use crate::App;
use crate::board::{BoardState, Cue};
use crate::io::Millis;
use crate::save::OfflineGame;
use crate::save::Rival;
use crate::shell::{Context, Feature, Message, News};
use crate::ui::{Scene, Tone, hole_id};
use mancala_coach::Lesson;
use mancala_core::rules::{Hole, Side};

pub const FEATURE: Feature = Feature { settle, notify, add_to_scene, timer, ..Feature::EMPTY };

/// Whoever has finished so many games is no newcomer.
const NEWCOMERS_GAMES: usize = 3;
/// By this move, watching every seed may have begun to drag.
const MOVES_BEFORE_SKIPPING: usize = 12;

/// How long a first game waits for the player before the hand suggests a pit.
const HESITATION: Millis = 10_000;

/// Each is a bit in the saves, so the order stays.
#[derive(Clone, Copy, PartialEq)]
enum Tip {
    Preview,
    Skipping,
    ExtraTurn,
    Capture,
    /// Oware's capture.
    Take,
}

/// The tip on the screen, the hole that it is about, and its move. It stands until the player next acts.
#[derive(Default)]
struct Shown(Option<(Tip, Hole, Option<usize>)>);

fn is_new(tip: Tip, context: &Context) -> bool {
    let lesson = match tip {
        Tip::ExtraTurn => Some(Lesson::ExtraTurn),
        Tip::Capture => Some(Lesson::Capture),
        Tip::Take => Some(Lesson::Take),
        Tip::Preview | Tip::Skipping => None,
    };
    context.saves.visits.tips & 1 << tip as u32 == 0
        && !lesson.is_some_and(|it| context.saves.lessons.has(it.id()))
}

/// The tip that the board gives occasion for.
fn due(board: &BoardState) -> Option<(Tip, Hole)> {
    if !board.is_moving() {
        return Hole::all()
            .find(|&hole| earns(board, hole))
            .filter(|_| board.plies_shown() >= 2)
            .map(|hole| (Tip::Preview, hole));
    }
    // A long avalanche would be longer still.
    let last =
        board.animator.last_move().filter(|last| last.pick_ups[0] <= 2 && last.pick_ups[1] == 0)?;
    let is_dragging = last.from.side() != board.near()
        && last.seeds >= 4
        && board.plies_shown() >= MOVES_BEFORE_SKIPPING;
    match Cue::earned_by(&last) {
        Some(Cue::ExtraTurn(hole)) => Some((Tip::ExtraTurn, hole)),
        Some(Cue::Capture(capture)) if capture.seeds > 1 => Some((Tip::Capture, capture.landing)),
        Some(Cue::Take(hole, _)) if last.after.variant().captures_runs() => Some((Tip::Take, hole)),
        _ => is_dragging.then(|| (Tip::Skipping, Hole::store(Side::North))),
    }
}

fn settle(app: &mut App) {
    let (context, shown) = (&app.context, app.context.recall::<Shown>().and_then(|it| it.0));
    let is_newcomer = context.saves.history.games().count() < NEWCOMERS_GAMES;
    if !is_newcomer || app.navigator.depth() > 0 || !context.visible || context.steps() {
        return;
    }
    let Some((tip, hole)) = due(&app.board()).filter(|&(tip, _)| is_new(tip, context)) else {
        return;
    };
    // A rule takes the place of any other tip, since it will not be met for the first time again.
    let is_rule = !matches!(tip, Tip::Preview | Tip::Skipping);
    // A preview of the best pit would be a hint, which only the gentlest opponents allow for nothing.
    if !is_rule
        && (shown.is_some()
            || !(context.saves.game.rival.is_gentle() || context.saves.game.rival == Rival::Friend))
    {
        return;
    }
    let (ply, context) = (app.context.animator.last_ply(), &mut app.context);
    context.saves.change(|saves| &mut saves.visits, |visits| visits.tips |= 1 << tip as u32);
    context.animator.slowed = ply.filter(|_| is_rule);
    *context.memo() = Shown(Some((tip, hole, ply)));
    context.announce(words(tip, context));
    context.post(Message::Brief);
}

fn notify(app: &mut App, news: &News) {
    if matches!(news, News::BoardReset)
        || (matches!(news, News::Acting) && !app.board().is_moving())
    {
        *app.context.memo() = Shown(None);
    }
}

fn words(tip: Tip, context: &Context) -> String {
    let say = context.language;
    match tip {
        Tip::Preview => say.tip_preview(),
        Tip::Skipping => say.tip_skip(),
        Tip::ExtraTurn => say.tip_extra_turn(),
        Tip::Capture => say.tip_capture(),
        Tip::Take => say.tip_take(),
    }
}

fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    // A note on the board is the answer to a tap that could not be played.
    if hesitation_ends(app).is_some_and(|at| at <= app.context.now || app.context.note.is_some()) {
        let pits = || Hole::all().filter(|&hole| board.can_play(hole));
        scene.hand = scene
            .hand
            .take()
            .or(pits().find(|&hole| earns(board, hole)).or(pits().last()).map(hole_id));
    }
    if let Some(card) = scene.card.as_ref().filter(|_| is_first_result(&app.context)) {
        let way_on = card.buttons.iter().find(|button| button.tone == Tone::Primary);
        scene.hand = way_on.map(|button| button.id.clone());
    }
    let Some(&Shown(Some((tip, hole, ply)))) = app.context.recall() else { return };
    if scene.card.is_none() {
        scene.detail = words(tip, &app.context);
        // The hand always asks for a tap, so a rule has only its glow.
        let is_its_moment = board.animator.last_ply() == ply
            && tip == if board.is_moving() { Tip::Skipping } else { Tip::Preview };
        scene.hand = is_its_moment.then(|| hole_id(hole)).or(scene.hand.take());
        scene.preview = (tip == Tip::Preview).then_some(hole);
    }
}

fn is_first_result(context: &Context) -> bool {
    context.saves.game.rival == OfflineGame::default().rival
        && context.saves.history.games().count() == 1
}

fn earns(board: &BoardState, hole: Hole) -> bool {
    board.preview(hole).is_some_and(|it| it.extra_turn || it.captured() > 0)
}

/// Only in a first game against Capi, once the player has begun on something.
fn hesitation_ends(app: &App) -> Option<Millis> {
    let (context, saves) = (&app.context, &app.context.saves);
    let is_first_game =
        saves.game.rival == OfflineGame::default().rival && saves.history.games().next().is_none();
    let is_waiting = is_first_game
        && saves.settings.tutorial_offered
        && app.navigator.depth() == 0
        && app.board().player().is_some();
    is_waiting.then_some(context.animator.still_since + HESITATION)
}

fn timer(app: &App) -> Option<Millis> {
    hesitation_ends(app).filter(|&at| at > app.context.now)
}
