//! A tap on a hole: first what it means, then what that does.

use crate::App;
use crate::board::{BoardState, Participant};
use crate::io::Sound;
use mancala_core::rules::{Hole, Pit};

enum Meaning {
    SkipAnimation,
    /// The screen has its own use for taps.
    ForScreen,
    Play(Pit),
    /// With the reason.
    Refused(String),
}

fn interpret(board: &BoardState, hole: Hole) -> Meaning {
    let say = board.say;
    match (board.player(), hole.pit()) {
        _ if board.is_moving() => Meaning::SkipAnimation,
        _ if board.situation.takes_taps => Meaning::ForScreen,
        (_, Some(pit)) if board.can_play(hole) => Meaning::Play(pit),
        (None, _) if board.is_watched() => Meaning::Refused(say.only_watching()),
        (None, _) if board.mover().is_none() => Meaning::Refused(say.game_is_over()),
        (None, _) => Meaning::Refused(say.not_your_turn()),
        (Some(_), None) => Meaning::Refused(say.not_a_pit()),
        (Some(side), _) if side != hole.side() => Meaning::Refused(say.not_your_pit()),
        _ if board.must_wait(hole) => Meaning::Refused(say.single_waits()),
        _ if board.is_barred(hole) => Meaning::Refused(say.must_feed()),
        (Some(_), Some(_)) => Meaning::Refused(say.pit_is_empty()),
    }
}

impl App {
    pub fn tap(&mut self, hole: Hole) {
        match interpret(&self.board(), hole) {
            Meaning::SkipAnimation => self.hurry_animation(),
            Meaning::ForScreen => self.navigator.front_mut().tap(hole, &mut self.context),
            Meaning::Play(pit) => {
                self.navigator.front_mut().play(pit, &mut self.context);
                self.context.note_first_step();
            }
            Meaning::Refused(mut reason) => {
                // A note takes the place of the tutor's task, which must stay in sight.
                if self.board().situation.participants.contains(&Participant::Tutor) {
                    let first_sentence = reason.split_inclusive('.').next().unwrap_or_default();
                    reason = format!("{first_sentence} {}", self.scene().detail);
                }
                self.context.sound(Sound::Refused);
                self.context.remark(reason);
            }
        }
    }
}
