//! Runs whatever features it is given: actions, inputs and the time go in, and effects come out.
//!
//! It names none of them. It knows a feature only by its [`Feature`] table, and a screen only through
//! the [`Screen`] trait.

mod context;
mod online_client;
mod searches;

mod execute;
mod feature;
mod fields;
pub mod input;
mod layout;
mod navigation;
pub mod navigator;
mod news;
mod playback;
mod questions;
mod recording;
mod screen;
mod sizes;
mod tap;
mod update;

pub use context::{Context, Message};
pub use feature::{Catalogue, Feature};
pub use input::Ui;

pub use navigator::Navigator;
pub use news::News;
pub use screen::{Opened, Screen, Sheet};

use crate::App;
use crate::board::BoardState;
use crate::io::{Boot, Change, Effect, Millis};
use crate::save::{Device, Saves};
use crate::ui::{Mark, Page, Scene, retry_button};
use mancala_core::rules::{Hole, Ruleset};

/// Whether the player has been shown the end of what is on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    NotYet,
    ShownAt(Millis),
    /// It was over when it came on the board, so its end is no news.
    Old,
}

impl App {
    pub(crate) fn launch(
        catalogue: &'static Catalogue,
        mut boot: Boot,
        device: Box<dyn Device>,
        now: Millis,
    ) -> App {
        let link = std::mem::take(&mut boot.link);
        let mut context = Context::new(boot, device, now);
        let navigator = Navigator::new((catalogue.root)(), &mut context);
        let (ending, change) = (Ending::Old, Change::Anything);
        let mut app = App { context, navigator, catalogue, ending, change, landing: None };
        app.context.start_online();
        (catalogue.launch)(&mut app, &link);
        app.handle_messages();
        app
    }

    /// The screen on the board, as the animation has got with it.
    pub fn board(&self) -> BoardState<'_> {
        let situation = self.navigator.front().situation(&self.context);
        let shows_preview = situation.allows_previews && !self.context.saves.settings.hides_preview;
        BoardState {
            situation,
            animator: &self.context.animator,
            say: self.context.language,
            shows_preview,
            is_clockwise: self.context.saves.settings.is_clockwise,
        }
    }

    /// What stands round the board.
    pub fn scene(&self) -> Scene {
        let board = self.board();
        let mut scene = self.navigator.front().scene(&board, &self.context);
        let record = board.situation.record;
        let remarks = &mut scene.remarks[board.near().index()];
        // The terms leave out the default game's name, without which a study's values mean nothing.
        if !board.situation.is_game
            && !board.situation.counts_seeds
            && record.rules().plain() == Ruleset::STANDARD
        {
            remarks.push(board.say.kalah());
        }
        remarks.extend(board.say.special_terms(record));
        for hole in Hole::all().filter(|&hole| board.can_play(hole)) {
            if hole.pit().is_some_and(|pit| record.repeats(pit)) {
                scene.marks.insert(0, (hole, Mark::Trouble(board.say.repeats())));
            }
        }
        self.features().for_each(|feature| (feature.add_to_scene)(self, &board, &mut scene));
        if self.context.searches.has_given_up() {
            scene.detail = board.say.searcher_failure(record.rules());
            scene.offer = Some(retry_button(board.say));
        }
        scene
    }

    /// What is over the board: the topmost sheet or, with none, the scene's own `cover`.
    fn page(&self, cover: Option<Page>) -> Option<Page> {
        let mut page =
            if self.navigator.has_sheet() { self.navigator.top().page(self) } else { cover }?;
        self.features().for_each(|feature| (feature.add_to_page)(self, &mut page));
        if let Some(note) = &self.context.note {
            page.note = Some((note.text.clone(), note.urgent));
        }
        Some(page)
    }

    /// Changes whenever another screen or another game is shown.
    pub fn screen_serial(&self) -> u32 {
        self.navigator.serial
    }

    /// Whether Back stays in the game. At the top it is the platform's, and leaves.
    pub fn can_go_back(&self) -> bool {
        // An app that opened on its home screen is left from there. A browser has its own history.
        let is_at_front_door =
            self.landing == Some(self.navigator.serial) && self.context.boot.site.is_none();
        self.navigator.depth() > 0 && !is_at_front_door
    }

    pub fn saves(&self) -> &Saves {
        &self.context.saves
    }

    /// The time of the latest tick or input.
    pub fn now(&self) -> Millis {
        self.context.now
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    pub fn take_change(&mut self) -> Change {
        std::mem::take(&mut self.change)
    }
}
