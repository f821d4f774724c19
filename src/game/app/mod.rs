//! The game with no screen: actions, inputs and the time go in, and effects come out.
//!
//! [`App`] is the shell. It holds what all activities share, and knows the one on the board only
//! through the `Activity` trait. docs/architecture.md has the whole picture.

pub mod achievements;
pub mod activities;
pub mod calendar;
pub mod ladder;
pub mod training;

// What activities are made of.
mod action;
mod activity;
mod animator;
mod board;
mod button;
mod context;
mod help;
mod io;
mod narration;
mod online_client;
mod page;
mod parts;
mod portrait;
mod projector;
mod saves;
mod scene;
mod searches;
mod situation;
mod timeline;

// The shell.
mod confirmations;
mod execute;
mod home;
mod install;
mod links;
mod lobby;
mod navigation;
mod navigator;
mod new_game;
mod ogn;
mod online_links;
mod online_news;
mod playback;
mod secrets;
mod tap;
mod tournament_news;
mod transfer;
mod update;
mod wake_lock;

pub use action::{
    Action, Confirmation, ExportWay, Loss, OnlineEntry, OnlineSheet, ProfileAction, Sheet,
};
pub use animator::{Seed, SeedState};
pub use board::BoardState;
pub use button::{Button, Icon, Tone, button, retry_button};
pub use context::{Context, Note};
pub use io::{Boot, Change, Device, Effect, FileKind, Input, Install, Key, Millis, Needs, Sound};
pub use lobby::{CODE_FIELD, SERVER_FIELD};
pub use new_game::{InviteOptions, NewGame, NewGameForm, NewGameTab};
pub use ogn::OGN_FIELD;
pub use page::{CLASS_LIST_FIELD, Page, Person, Row};
pub use parts::{Extras, OnlineCode, Part, PartState};
pub use portrait::{Mood, Portrait};
pub use projector::{ListedEntrant, ProjectedGame, Projector, ProjectorMain};
pub use scene::{Card, CardBody, Chart, ClockFace, Mark, ReviewPanel, ReviewedMove, Scene};
#[cfg(test)]
pub use timeline::animation_length;
pub use timeline::{Cue, Flight, SeedPlace};

pub use transfer::IMPORT_FIELD;

use activity::Activity;
use mancala_core::rules::{Hole, Ruleset};
use navigator::Navigator;
use situation::{Participant, Situation};

pub struct App {
    pub context: Context,
    navigator: Navigator,
    ending: Ending,
    /// How much of the screen has gone out of date since the view last asked.
    change: Change,
    /// The screen's serial at launch, if that was the home screen.
    landing: Option<u32>,
    /// What waits for the online code: a way into an online game, and a place in a queue to take up.
    awaited_entry: Option<OnlineEntry>,
    awaited_standby: Option<u32>,
    /// The online seat that last began to wait for the player, until they open it.
    latest_call: Option<u32>,
    /// The number on the app's icon.
    badge: Option<usize>,
    /// A sentence for each award that was not earned on the board, until a sheet has told it.
    untold_awards: Vec<String>,
    /// The date when a screen that shows it last looked.
    day_shown: u32,
    /// What the platform was last told of the screen's sleep.
    keeps_screen_on: Option<bool>,
    /// The export that this page has given to `Effect::CarryProgress`.
    carried_progress: Option<String>,
}

/// Whether the player has been shown the end of what is on the board.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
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
        let navigator = Navigator::new(activities::root(), &mut context);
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
