//! The board, whatever is on it: who may play, what a tap does, and the animation's pace.

use super::{Activity, App, Cue, Millis, Sound};
use crate::game::Record;
use crate::online::{self, Phase};
use crate::rules::{Event, HOLES, Hole, Outcome, Side};
use crate::save::{Rival, Speed};

const CELEBRATION: Millis = 1_700;

/// What a move would do.
pub struct Preview {
    pub drops: [u8; HOLES],
    pub last: Hole,
    pub cue: Option<Cue>,
}

impl App {
    /// The game on the board, with every move that is committed.
    pub fn record(&self) -> &Record {
        match &self.activity {
            Activity::Offline => &self.game().record,
            Activity::Online => self.online.game().map_or(&self.game().record, |game| &game.record),
            Activity::Exercise(exercise) => &exercise.shown,
            Activity::Review(reviewing) => &reviewing.shown,
            Activity::Analysis(analysing) => &analysing.record,
        }
    }

    pub fn counts(&self) -> [u8; HOLES] {
        self.draft().map_or(self.record().position().counts(), |draft| draft.counts)
    }

    /// The side whose row is nearest the player.
    pub fn near(&self) -> Side {
        match &self.activity {
            Activity::Online => self.online.game().map_or(Side::South, |game| game.side),
            Activity::Review(reviewing) => reviewing.side,
            _ => Side::South,
        }
    }

    pub fn last_played(&self) -> Option<Hole> {
        let (ply, record) =
            (self.table.last_ply().filter(|_| self.draft().is_none())?, self.table.record());
        Some(Hole::of(record.positions()[ply].to_move()?, record.moves()[ply]))
    }

    /// Whose turn the board shows: the sower's until the last seed has landed.
    pub fn mover(&self) -> Option<Side> {
        match self.draft() {
            Some(draft) => Some(draft.to_move),
            None if self.table.is_moving() => self.last_played().map(Hole::side),
            None if self.outcome().is_some() => None,
            None if matches!(self.activity, Activity::Exercise(_)) => Some(Side::South),
            None => self.record().position().to_move(),
        }
    }

    /// The side that a person at this device may move now.
    pub fn player(&self) -> Option<Side> {
        let side = self.record().position().to_move().filter(|_| !self.table.is_moving())?;
        let is_mine = match &self.activity {
            Activity::Offline => side == Side::South || self.game().rival == Rival::Friend,
            Activity::Online => side == self.near() && self.online.phase() == Some(Phase::Playing),
            Activity::Exercise(exercise) => exercise.is_open(),
            Activity::Review(_) => false,
            Activity::Analysis(analysing) => analysing.draft.is_none(),
        };
        is_mine.then_some(side)
    }

    pub fn can_play(&self, hole: Hole) -> bool {
        let has_seeds = hole.pit().is_some() && self.record().position().seeds(hole) > 0;
        has_seeds && self.player() == Some(hole.side())
    }

    pub fn preview(&self, hole: Hole) -> Option<Preview> {
        let (record, pit) = (self.record(), hole.pit().filter(|_| self.can_play(hole))?);
        let mut preview = Preview { drops: [0; HOLES], last: hole, cue: None };
        let played = record.position().play_by_seed(record.rules(), pit, |event| match event {
            Event::Drop(hole) => {
                preview.drops[hole.index()] += 1;
                preview.last = hole;
            }
            Event::Capture { landing, opposite, seeds } => {
                preview.cue = Some(Cue::Capture { landing, opposite, seeds });
            }
            Event::ExtraTurn => preview.cue = Some(Cue::ExtraTurn(preview.last)),
            Event::Lift { .. } | Event::Sweep { .. } => {}
        });
        played.ok().map(|_| preview)
    }

    pub(super) fn tap(&mut self, hole: Hole) {
        let say = self.language;
        match (&mut self.activity, hole.pit()) {
            _ if self.table.is_moving() => return self.table.skip(self.now),
            (Activity::Analysis(analysing), _) if analysing.draft.is_some() => {
                return analysing.draft.iter_mut().for_each(|draft| draft.chosen = hole);
            }
            (Activity::Exercise(exercise), _) if !exercise.is_open() => return exercise.retry(),
            (Activity::Review(_), _) => return self.remark(say.reviewing_only()),
            _ => {}
        }
        if let Some(pit) = hole.pit().filter(|_| self.can_play(hole)) {
            return match &mut self.activity {
                Activity::Online => self.send(online::Input::Play(pit)),
                Activity::Exercise(_) => self.attempt(pit),
                Activity::Analysis(analysing) => analysing.change(|record| _ = record.play(pit)),
                _ => self.play_offline(pit),
            };
        }
        self.sound(Sound::Refused);
        let why = match self.player() {
            None if self.mover().is_none() => say.game_is_over(),
            None => say.not_your_turn(),
            Some(_) if hole.pit().is_none() => say.not_a_pit(),
            Some(side) if side != hole.side() => say.not_your_pit(),
            Some(_) => say.pit_is_empty(),
        };
        // In an exercise the task must stay in sight.
        match &self.activity {
            Activity::Exercise(_) => {
                let first = why.split_inclusive('.').next().unwrap_or_default();
                self.remark(format!("{first} {}", self.message().1));
            }
            _ => self.remark(why),
        }
    }

    pub(super) fn undo(&mut self) {
        match &mut self.activity {
            Activity::Offline => self.undo_offline(),
            Activity::Analysis(analysing) => {
                analysing.change(|record| record.truncate(record.moves().len().saturating_sub(1)));
            }
            _ => {}
        }
    }

    /// How many times the normal speed the animation runs, if it runs at all.
    fn pace(&self) -> Option<f32> {
        match self.speed() {
            Speed::Slow => Some(0.6),
            Speed::Normal => Some(1.0),
            Speed::Fast => Some(1.9),
            Speed::Still => None,
        }
    }

    fn last_move_captured(&self) -> bool {
        let (record, mut captured) = (self.table.record(), false);
        if let Some(ply) = self.table.last_ply() {
            _ = record.positions()[ply].play_by_seed(
                record.rules(),
                record.moves()[ply],
                |event| captured |= matches!(event, Event::Capture { .. }),
            );
        }
        captured
    }

    /// When a reply may be shown: a moment after the board has come to rest.
    pub(super) fn reply_due(&self) -> Option<Millis> {
        let pause = match self.pace() {
            Some(pace) => (260.0 / pace) as Millis,
            // With nothing to watch, a chain of moves or a capture needs time to be read.
            None if self.last_played().is_some_and(|hole| hole.side() != self.near()) => 500,
            None if self.last_move_captured() => 900,
            None => 150,
        };
        (!self.table.is_moving()).then_some(self.table.still_since + pause)
    }

    /// Has the table catch up with the record, and narrates the moves that are new.
    pub(super) fn follow_record(&mut self) {
        let record = self.record().clone();
        let known = self.table.follow(&record, self.now);
        if let Some(known) = known {
            self.narrate(known);
            // An answer to the player is out of date once the board has moved on.
            self.note.take_if(|note| !note.urgent);
        }
        let mut sounds = Vec::new();
        match self.pace() {
            // Out of sight the moves wait, to be replayed when the player is back.
            Some(_) if !self.visible => self.table.advance(self.now, 0.0, &mut |_| {}),
            Some(pace) => self.table.advance(self.now, pace, &mut |sound| sounds.push(sound)),
            None if self.table.is_moving() => {
                self.table.skip(self.now);
                sounds.push(Sound::Pit(0));
            }
            None => {}
        }
        sounds.into_iter().for_each(|sound| self.sound(sound));
        if let Some(counts) = self.draft().map(|draft| draft.counts) {
            self.table.set_out(counts);
        }
    }

    /// The result of what is on the board, once the board shows it. A solved exercise is a win.
    pub fn outcome(&self) -> Option<Outcome> {
        match (&self.activity, self.online.phase()) {
            _ if self.table.is_moving() => None,
            (Activity::Offline, _) => self.record().position().outcome(),
            (Activity::Online, Some(Phase::Over { outcome, .. })) => Some(outcome),
            (Activity::Exercise(exercise), _) => {
                exercise.solved.then_some(Outcome::Won(Side::South))
            }
            _ => None,
        }
    }

    pub(super) fn mark_the_end(&mut self) {
        match (self.outcome(), self.ended_at) {
            (Some(outcome), None) => {
                self.ended_at = Some(self.now);
                self.sound(match outcome {
                    Outcome::Draw => Sound::Draw,
                    _ if self.is_good_news() => Sound::Won,
                    Outcome::Won(_) => Sound::Lost,
                });
                if !matches!(self.activity, Activity::Exercise(_)) {
                    self.announce(self.verdict(outcome));
                }
            }
            (None, _) => self.ended_at = None,
            _ => {}
        }
    }

    fn is_good_news(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Won(side)) if side == self.near() || !self.is_personal())
    }

    /// How far the shower of seeds after a win has got, from 0 to 1.
    pub fn celebration(&self) -> Option<f32> {
        let since = self.now.checked_sub(self.ended_at?).filter(|&since| since < CELEBRATION)?;
        let is_game = matches!(self.activity, Activity::Offline | Activity::Online);
        (is_game && self.is_good_news() && self.pace().is_some())
            .then(|| since as f32 / CELEBRATION as f32)
    }
}
