//! What stands round the board in an offline game.

use super::{Command, HintState};
use crate::app::activities::{exercise, review, tools};
use crate::app::{Action, BoardState, Button, Card, Context, Icon, Mark, Scene, Sheet, button};
use crate::rules::{Hole, Side};
use crate::save::Rival;

pub(super) fn describe(hint: &HintState, board: &BoardState, context: &Context) -> Scene {
    let (say, game) = (context.language, &context.saves.game);
    let rules = game.record.rules();
    let mut scene = Scene {
        headline: board.game_headline(),
        detail: match hint {
            HintState::NotAsked if game.is_at_fair_start() => match game.is_return_game {
                true => say.same_start_swapped(),
                false if rules.variant().is_solved() => say.fair_start_dealt(),
                false => say.balanced_start_dealt(),
            },
            HintState::NotAsked if game.record.moves().is_empty() && !game.record.is_set_up() => {
                say.about_classic_start(rules).unwrap_or_else(|| board.game_detail())
            }
            HintState::NotAsked => board.game_detail(),
            HintState::Seeking { .. } => say.seeking_hint(),
            HintState::Found(hint) => say.hint_text(*hint),
        },
        offer: offer(context),
        tools: vec![
            tools::undo(say, Action::command(Command::Undo)).enabled(game.undo_point().is_some()),
            tools::hint(say, Action::command(Command::Hint)).enabled(game.is_persons_turn()),
            tools::new_game(say),
            button("learn", say.learn(), Action::OpenSheet(Sheet::Learn)).icon(Icon::Book),
            tools::menu(say),
        ],
        card: card(board, context),
        ..Scene::default()
    };
    if let (HintState::Found(hint), Some(mover)) = (hint, board.situation.to_move) {
        scene.marks.push((Hole::of(mover, hint.pit), Mark::Best(say.best_move())));
    }
    if let Rival::Computer(level) = game.rival {
        scene.remarks[Side::North.index()].push(say.level(level, rules.variant()));
    } else {
        scene.face_to_face = context.saves.settings.face_to_face;
        // The plates do not give the result away before the board does.
        let series = if scene.card.is_some() { game.series_with_result() } else { game.series };
        if series != [0; 3] {
            scene.remarks = Side::ALL.map(|side| vec![say.wins(series[side.index()])]);
        }
    }
    scene
}

fn offer(context: &Context) -> Option<Button> {
    let say = context.language;
    if context.update_ready {
        Some(button("update", say.update(), Action::Update).named(say.update_name()))
    } else if context.saves.settings.tutorial_offered {
        None
    } else {
        let lesson = exercise::next_lesson(context)?;
        Some(button("tutorial-offer", say.offer_tutorial(), Action::Open(lesson.route())))
    }
}

fn card(board: &BoardState, context: &Context) -> Option<Card> {
    let (say, game, outcome) = (context.language, &context.saves.game, board.outcome()?);
    let mut remarks = Vec::new();
    if game.rival == Rival::Friend {
        let [south, north, draws] = game.series_with_result();
        remarks.push(say.series(south, north, draws));
    } else if !game.counts() {
        remarks.push(say.not_counted());
    }
    if game.hints > 0 {
        remarks.push(say.hints_taken(game.hints));
    }
    // The card has room for one line, and the score and the hints matter more.
    if remarks.is_empty() {
        remarks.extend(board.name_end());
    }
    if remarks.is_empty() && game.record.has_fair_start() {
        remarks.push(if game.is_return_game { say.next_new_start() } else { say.next_swapped() });
    }
    let review = review::route_of_played(&game.record, Side::South, game.rival);
    let card = tools::end_card(board, outcome, review, Action::command(Command::Rematch));
    Some(Card { remark: remarks.join(" · "), ..card })
}
