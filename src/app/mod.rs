//! The game with no screen: actions, inputs and the time go in, and effects come out.
//!
//! [`App`] is the shell. It holds what all activities share, and knows the one on the board only
//! through the `Activity` trait. docs/architecture.md has the whole picture.

pub mod activities;

// What activities are made of.
mod action;
mod activity;
mod animator;
mod board;
mod button;
mod context;
mod io;
mod narration;
mod page;
mod parts;
mod saves;
mod scene;
mod searches;
mod situation;
mod timeline;

// The shell.
mod confirmations;
mod execute;
mod links;
mod lobby;
mod navigation;
mod navigator;
mod new_game;
mod ogn;
mod playback;
mod tap;
mod update;

pub use action::{Action, Confirmation, Loss, OnlineEntry, Sheet};
pub use animator::{Seed, SeedState};
pub use board::BoardState;
pub use button::{Button, Icon, Tone, button, retry_button};
pub use context::{Context, Note};
pub use io::{Boot, Change, Device, Effect, Input, Key, Millis, Needs, Sound};
pub use lobby::{CODE_FIELD, SERVER_FIELD};
pub use new_game::{NewGame, NewGameForm, NewGameTab};
pub use ogn::OGN_FIELD;
pub use page::{Page, Row};
pub use parts::{Part, PartState};
pub use scene::{Card, CardBody, Chart, Mark, Scene};
pub use timeline::{Cue, Flight, SeedPlace};

use crate::rules::Hole;
use activity::Activity;
use navigator::Navigator;
use situation::{Participant, Situation};

pub struct App {
    pub context: Context,
    navigator: Navigator,
    ending: Ending,
    /// How much of the screen has gone out of date since the view last asked.
    change: Change,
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
        let mut app = App { context, navigator, ending: Ending::Old, change: Change::Anything };
        app.adopt_link_language(&link);
        if let Some(text) = app.context.boot.ogn.take() {
            app.open_ogn(&text);
        } else if !app.follow_link(&link) {
            app.restore_tab();
        }
        app.retitle();
        app.handle_messages();
        app
    }

    /// The activity on the board, as the animation has got with it.
    pub fn board(&self) -> BoardState<'_> {
        let situation = self.navigator.front().situation(&self.context);
        BoardState { situation, animator: &self.context.animator, say: self.context.language }
    }

    /// What stands round the board.
    pub fn scene(&self) -> Scene {
        let board = self.board();
        let mut scene = self.navigator.front().scene(&board, &self.context);
        let record = board.situation.record;
        scene.remarks[board.near().index()].extend(board.say.special_terms(record));
        for hole in Hole::all().filter(|&hole| board.can_play(hole)) {
            if hole.pit().is_some_and(|pit| record.repeats(pit)) {
                scene.marks.insert(0, (hole, Mark::Trouble(board.say.repeats())));
            }
        }
        let offer_is_only_way_on = scene.offer_takes_focus && scene.offer.is_some();
        if let Some(offer) = self.offer_of_waiting_game().filter(|_| !offer_is_only_way_on) {
            (scene.offer, scene.offer_takes_focus) = (Some(offer), false);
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
        self.navigator.depth() > 0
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
