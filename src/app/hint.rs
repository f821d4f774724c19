//! A hint in the offline game.

use super::{Activity, App, Millis};
use crate::coach::{Hint, HintSearch};
use crate::rules::{Hole, Position};

const THINKING: Millis = 900;

pub(super) struct Hinting {
    position: Position,
    search: HintSearch,
    hurry_at: Millis,
    found: Option<Hint>,
}

impl App {
    pub(super) fn ask_for_hint(&mut self) {
        self.table.skip(self.now);
        if let Activity::Exercise(exercise) = &mut self.activity {
            return exercise.reveal();
        }
        let (rules, position) = (self.record().rules(), self.record().position());
        if matches!(self.activity, Activity::Offline)
            && self.player().is_some()
            && self.hinting.is_none()
        {
            let hurry_at = self.now + THINKING;
            let search = HintSearch::new(rules, position);
            self.hinting = search.map(|search| Hinting { position, search, hurry_at, found: None });
        }
    }

    pub(super) fn is_seeking_hint(&self) -> bool {
        self.hinting.as_ref().is_some_and(|hinting| hinting.found.is_none())
    }

    /// True once it is found, which is when it counts as taken.
    pub(super) fn seek_hint(&mut self, nodes: u32) -> bool {
        let Some(hinting) = &mut self.hinting else { return false };
        if self.now >= hinting.hurry_at {
            hinting.search.hurry();
        }
        hinting.found = hinting.search.step(&mut self.engine, nodes);
        if hinting.found.is_none() {
            return false;
        }
        let mut game = self.game().clone();
        game.hints = game.hints.saturating_add(1);
        self.commit(&game);
        true
    }

    pub(super) fn drop_stale_hint(&mut self) {
        let position = self.record().position();
        self.hinting.take_if(|hinting| hinting.position != position);
    }

    pub fn hinted(&self) -> Option<Hole> {
        let hinting = self.hinting.as_ref()?;
        Some(Hole::of(hinting.position.to_move()?, hinting.found?.pit))
    }

    pub(super) fn hint_text(&self) -> Option<String> {
        let found = self.hinting.as_ref()?.found;
        Some(found.map_or(self.language.seeking_hint(), |hint| self.language.hint_text(hint)))
    }
}
