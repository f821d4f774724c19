//! A rival's word on a capture or a run of extra turns. It stands on their plate, and covers nothing.

use crate::App;
use crate::board::{BoardState, Participant, chain_length, summary_of};
use crate::io::Millis;
use crate::ui::Scene;

/// How long it stays once the board is at rest.
const SHOWN: Millis = 2_500;

fn reaction(app: &App, board: &BoardState) -> Option<String> {
    let (context, record, far) = (&app.context, board.situation.record, board.near().other());
    let Participant::Character(rival) = board.participant(far) else { return None };
    let is_fresh = board.is_moving() || context.now < context.animator.still_since + SHOWN;
    let ply = board
        .plies_shown()
        .checked_sub(1)
        .filter(|_| is_fresh && board.situation.is_game && board.mover().is_some())?;
    let last = summary_of(record, ply)?;
    let is_feat = last.captured() >= 3 || (last.extra_turn && chain_length(record, ply) == 2);
    is_feat.then(|| board.say.exclamation(rival, last.from.side() == far))
}

pub fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    if let Some(words) = reaction(app, board) {
        scene.speech[board.near().other().index()] = Some(words);
    }
}

pub fn timer(app: &App) -> Option<Millis> {
    let board = app.board();
    (!board.is_moving() && reaction(app, &board).is_some())
        .then(|| app.context.animator.still_since + SHOWN)
}
