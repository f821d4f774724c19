//! Help is help, by whatever door it comes. The analysis board and the review ask here before they
//! show values, so links, the position editor and other tabs need no check of their own.

use crate::progress::Standing;
use crate::save::{DailyResult, OfflineGame, Rival};
use crate::shell::Context;
use crate::ui::{Action, Scene, button};
use mancala_coach::Puzzle;
use mancala_coach::ladder::Character;
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Hole, Position, Side, Variant};
use mancala_net::online::Phase;
use mancala_text::Language;

/// Every game from the classic start opens in a few ways, which belong to no game in particular.
const COMMON_PLIES: usize = 4;
/// The value of a position so few moves ahead tells which move to make now.
const PLIES_AHEAD: usize = 2;

/// Why the engine's values are not shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Withheld {
    Rated,
    Challenge(Character),
    /// They would cost the star for winning unaided, so the player must first agree.
    Star(Character),
}

impl Withheld {
    /// Says so over the board. `take_help` is the screen's action for agreeing.
    pub fn explain(self, scene: &mut Scene, take_help: Action, say: Language) {
        (scene.detail, scene.offer) = match self {
            Withheld::Rated => (say.off_while_rated(), None),
            Withheld::Challenge(rival) => (say.off_in_challenge(&say.character(rival)), None),
            Withheld::Star(rival) => (
                say.counts_as_hint(&say.character(rival)),
                Some(button("take-help", say.take_hint(), take_help)),
            ),
        };
    }
}

/// The game and the two rows as the mover sees them. Other stores change no best move.
fn rows(position: Position) -> Option<(Variant, [u8; HOLES])> {
    position.to_move()?;
    let mut counts = position.with_south_to_move().counts();
    Side::ALL.into_iter().for_each(|side| counts[Hole::store(side).index()] = 0);
    Some((position.variant(), counts))
}

/// Whether `study` passes through a position of `game` from its move `first` on, or one just ahead.
fn bears_on(study: &Record, game: &Record, first: usize) -> bool {
    let Some(played) = game.positions().get(first..).filter(|it| !it.is_empty()) else {
        return false;
    };
    let (mut near, mut ahead) = (played.to_vec(), vec![game.position()]);
    for _ in 0..PLIES_AHEAD {
        let children =
            |it: Position| it.legal_moves().flat_map(move |pit| it.play(game.rules(), pit));
        ahead = ahead.into_iter().flat_map(children).collect();
        near.extend(&ahead);
    }
    let near: Vec<_> = near.into_iter().filter_map(rows).collect();
    study.positions().iter().filter_map(|&it| rows(it)).any(|it| near.contains(&it))
}

fn common_plies(game: &Record) -> usize {
    if game.is_set_up() { 0 } else { COMMON_PLIES }
}

/// Whether a record bears on a rated game or a tournament's that the player has going.
fn is_from_rated_game(record: &Record, context: &Context) -> bool {
    let running = context.online.held().iter().filter(|held| held.phase == Phase::Playing);
    running.filter_map(|held| held.game.as_ref()).any(|game| {
        game.terms.forbid_help()
            && !game.is_watched()
            && bears_on(record, &game.record, common_plies(&game.record))
    })
}

/// The same, and tells the player if so.
pub fn refuses_help_with(record: &Record, context: &mut Context) -> bool {
    let is_refused = is_from_rated_game(record, context);
    if is_refused {
        context.warn(context.language.off_while_rated());
    }
    is_refused
}

/// What stands in the way of showing a record's values.
pub fn withholds(record: &Record, context: &Context) -> Option<Withheld> {
    if is_from_rated_game(record, context) {
        return Some(Withheld::Rated);
    }
    let game = &context.saves.game;
    let Rival::Character(rival) = game.rival else { return None };
    let first = common_plies(&game.record).min(game.record.moves().len());
    let is_open = game.counts() && game.record.position().outcome().is_none();
    if !is_open || !bears_on(record, &game.record, first) {
        None
    } else if Standing::is_challenge(&context.saves) {
        Some(Withheld::Challenge(rival))
    } else {
        // A game that the player has only been handed must not stand in the way of every review.
        let has_begun = game.record.is_set_up() || game.is_under_way();
        (has_begun && game.is_unaided()).then_some(Withheld::Star(rival))
    }
}

/// The same, for values that are about to be shown if nothing does.
pub fn request_help(record: &Record, context: &mut Context) -> Option<Withheld> {
    // Another window of the desktop game sends no word when it saves.
    context.saves.reload_game();
    let withheld = withholds(record, context);
    if withheld.is_none() {
        note_help_with_daily(record, context);
    }
    withheld
}

pub fn count_hint(context: &mut Context) {
    let count = |game: &mut OfflineGame| game.hints = game.hints.saturating_add(1);
    context.saves.change(|saves| &mut saves.game, count);
}

/// Nobody reaches a position of today's puzzle by chance, so that is a hint with no question.
fn note_help_with_daily(record: &Record, context: &mut Context) {
    let (game, today) = (record.rules().variant(), context.today());
    let Some(puzzle) = Puzzle::daily(game, today).and_then(Puzzle::get) else { return };
    let studied: Vec<_> = record.positions().iter().map(|&it| rows(it)).collect();
    let turns = puzzle.line.earlier_positions().iter();
    let mark = |&turn: &Position| match studied.contains(&rows(turn)) {
        true => DailyResult::WITH_HINT,
        false => DailyResult::AT_ONCE,
    };
    let steps: Vec<u8> = turns.filter(|it| it.to_move() == Some(Side::South)).map(mark).collect();
    if steps.contains(&DailyResult::WITH_HINT) && context.saves.daily.on(game, today).is_none() {
        context.saves.remember_steps(puzzle.id, &steps);
    }
}
