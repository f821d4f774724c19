//! The game with no screen: actions, inputs and the time go in, and effects come out.
//!
//! [`App`] is the shell. It holds what all activities share, and knows the one on the board only
//! through the `Activity` trait. docs/architecture.md has the whole picture.

mod context;
mod online_client;
mod searches;

mod execute;
mod fields;
pub mod input;
mod layout;
mod navigation;
mod navigator;
mod playback;
mod questions;
mod screen;
mod tap;
mod update;

pub use context::{Context, Message, Note};
pub use input::Ui;
pub use navigator::Navigator;
pub use screen::{Activity, News};

use crate::board::BoardState;
use crate::io::{Boot, Change, Device, Effect, Millis};
use crate::ui::{Mark, Page, Scene, Sheet, retry_button};
use crate::{App, features};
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
    /// Takes up where the saves left off, and then follows the link that opened the game.
    pub fn new(mut boot: Boot, device: Box<dyn Device>, now: Millis) -> App {
        let link = std::mem::take(&mut boot.link);
        let mut context = Context::new(boot, device, now);
        let navigator = Navigator::new(features::root(), &mut context);
        let mut app = App {
            context,
            navigator,
            ending: Ending::Old,
            change: Change::Anything,
            landing: None,
            awaited_entry: None,
            awaited_standby: None,
            latest_call: None,
            badge: None,
            untold_awards: Vec::new(),
            day_shown: 0,
            keeps_screen_on: None,
            carried_progress: None,
        };
        app.context.start_online();
        app.with_extras(App::receive_progress);
        app.adopt_link_language(&link);
        if let Some(text) = app.context.boot.file.take() {
            app.open_file(&text);
        } else if !app.follow_link(&link) {
            let is_reload = app.restore_tab();
            app.welcome_back(is_reload);
        }
        app.count_visit();
        app.retitle();
        app.handle_messages();
        app
    }

    /// The activity on the board, as the animation has got with it.
    pub fn board(&self) -> BoardState<'_> {
        let situation = self.navigator.front().situation(&self.context);
        let shows_preview = situation.allows_previews && !self.context.saves.settings.hides_preview;
        BoardState {
            situation,
            animator: &self.context.animator,
            say: self.context.language,
            shows_preview,
        }
    }

    /// What stands round the board.
    pub fn scene(&self) -> Scene {
        let board = self.board();
        let mut scene = self.navigator.front().scene(&board, &self.context);
        let record = board.situation.record;
        let (remarks, variant) =
            (&mut scene.remarks[board.near().index()], record.rules().variant());
        // The terms leave out the default game's name, without which a study's values mean nothing.
        if !board.situation.is_game && variant == Ruleset::STANDARD.variant() {
            remarks.push(board.say.variant(variant));
        }
        remarks.extend(board.say.special_terms(record));
        for hole in Hole::all().filter(|&hole| board.can_play(hole)) {
            if hole.pit().is_some_and(|pit| record.repeats(pit)) {
                scene.marks.insert(0, (hole, Mark::Trouble(board.say.repeats())));
            }
        }
        let waiting =
            self.context.parts.online().and_then(|it| it.run(|| self.offer_of_waiting_game()));
        if let Some((offer, is_quiet)) = waiting
            && (scene.offer.is_none() || !(is_quiet || scene.offer_takes_focus))
        {
            (scene.offer, scene.offer_is_quiet, scene.offer_takes_focus) =
                (Some(offer), is_quiet, false);
        }
        match (&mut scene.card, self.context.news.lines().next()) {
            (Some(card), _) => card.news.clone_from(&self.context.news),
            (None, Some(news)) => scene.headline = news.into(),
            (None, None) => {}
        }
        if self.context.searches.has_given_up() {
            scene.detail = board.say.searcher_failure(record.rules().variant());
            scene.offer = Some(retry_button(board.say));
        }
        scene
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        self.navigator.sheets().next()
    }

    /// The rules that the help explains: those of the game picked at home, or else of the board.
    pub fn rules_in_view(&self) -> Ruleset {
        match self.navigator.sheets().any(|sheet| matches!(sheet, Sheet::Home)) {
            true => self.context.new_game.rules,
            false => self.board().situation.record.rules(),
        }
    }

    /// What is in a [`Sheet::OfActivity`].
    pub fn activity_page(&self, name: &str) -> Option<Page> {
        self.navigator.front().page(name, &self.context)
    }

    /// Changes whenever another sheet, activity or game comes on the screen.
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
