//! The game with no screen: actions, inputs and the time go in, and effects come out.

mod action;
mod analysing;
mod exercise;
mod hint;
mod io;
mod links;
mod motion;
mod narration;
mod network;
mod offline;
mod play;
mod refresh;
mod reviewing;
mod saves;
mod table;
mod update;

pub use action::{
    Action, AnalysisAction, Field, LearnAction, OnlineAction, ReviewAction, Setup, Sheet, Tab,
    Topic,
};
pub use analysing::Analysing;
pub use exercise::Exercise;
pub use io::{Boot, Change, Device, Effect, Input, Millis, Needs, Sound};
pub use motion::{Cue, Flight, Slot};
pub use play::Preview;
pub use reviewing::Reviewing;
pub use table::{Seed, Whereabouts};

use crate::engine::{Engine, MEMORY_WORDS};
use crate::online::{self, Online};
use crate::save::{Game, Speed};
use crate::text::Language;
use saves::Saves;
use table::Table;

/// What is on the board. The offline game waits, untouched, behind any of the others.
pub enum Activity {
    Offline,
    Online,
    Exercise(Box<Exercise>),
    Review(Box<Reviewing>),
    Analysis(Box<Analysing>),
}

/// An answer to the player, which stays until they next act.
pub struct Note {
    pub text: String,
    pub urgent: bool,
}

pub struct App {
    pub boot: Boot,
    pub language: Language,
    pub saves: Saves,
    pub activity: Activity,
    pub table: Table,
    pub online: Online,
    pub setup: Setup,
    pub note: Option<Note>,
    pub update_ready: bool,
    /// This is the first visit, and the player has yet to take up or pass over the tutorial.
    pub offers_tutorial: bool,
    sheets: Vec<Sheet>,
    typed: [String; 3],

    device: Box<dyn Device>,
    effects: Vec<Effect>,
    now: Millis,
    visible: bool,
    /// Since the view last asked.
    change: Change,
    rng: fastrand::Rng,

    /// Shared by the computer, hints, review and analysis, which never run together.
    engine: Box<Engine<Vec<u64>>>,
    engine_prepared: bool,
    thought: Option<offline::Thought>,
    hinting: Option<hint::Hinting>,
    refresh: refresh::Refresh,

    /// The online seat is still open, though the player has left its screen.
    parked: bool,
    /// The online game last seen being played.
    latest_game: Option<u64>,
    /// When the game on the board was seen to end.
    ended_at: Option<Millis>,
    /// What was last told to `online`, to the platform and to the screen reader.
    watching: bool,
    title: String,
    last_news: Option<String>,
    last_briefing: String,
}

impl App {
    pub fn new(boot: Boot, mut device: Box<dyn Device>, now: Millis) -> App {
        let mut seed = [0; 8];
        device.random(&mut seed);
        let mut app = App {
            language: Language::find(&boot.languages).unwrap_or(Language::English),
            boot,
            saves: Saves::default(),
            activity: Activity::Offline,
            table: Table::new(),
            online: Online::default(),
            setup: Setup::like(&Game::default()),
            note: None,
            update_ready: false,
            offers_tutorial: false,
            sheets: Vec::new(),
            typed: Default::default(),
            device,
            effects: Vec::new(),
            now,
            visible: true,
            change: Change::Anything,
            rng: fastrand::Rng::with_seed(u64::from_le_bytes(seed)),
            engine: Box::new(Engine::new(vec![0; MEMORY_WORDS])),
            engine_prepared: false,
            thought: None,
            hinting: None,
            refresh: refresh::Refresh::default(),
            parked: false,
            latest_game: None,
            ended_at: None,
            watching: false,
            title: String::new(),
            last_news: None,
            last_briefing: String::new(),
        };
        app.resume();
        app
    }

    /// Takes up where the saves left off, and then follows the link that opened the game.
    fn resume(&mut self) {
        self.effects.push(Effect::Language(self.language));
        let link = std::mem::take(&mut self.boot.link);
        self.take_language(&link);
        self.load_shared();
        self.load_game();
        self.enter_offline_result();
        self.online = Online::new(&self.saves.seats.held);
        self.setup = Setup::like(self.game());
        self.offers_tutorial = !self.saves.settings.tutorial_offered;
        self.find_server();
        self.switch_to(Activity::Offline);
        if !self.follow_link(&link) && self.saves.seats.open {
            self.enter_room(online::Input::ResumeLast);
        }
        self.settle();
    }

    /// Puts the settings into force.
    fn apply_settings(&mut self) {
        let system = Language::find(&self.boot.languages).unwrap_or(Language::English);
        let language = self.saves.settings.language.unwrap_or(system);
        if std::mem::replace(&mut self.language, language) != language {
            self.effects.push(Effect::Language(language));
        }
        self.find_server();
    }

    pub fn speed(&self) -> Speed {
        let system = if self.boot.reduced_motion { Speed::Still } else { Speed::Normal };
        self.saves.settings.speed.unwrap_or(system)
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        self.sheets.last()
    }

    pub fn typed(&self, field: Field) -> &str {
        &self.typed[field as usize]
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn take_change(&mut self) -> Change {
        std::mem::take(&mut self.change)
    }

    fn sound(&mut self, sound: Sound) {
        if self.visible && !self.saves.settings.muted {
            self.effects.push(Effect::Sound(sound));
        }
    }

    fn announce(&mut self, text: String) {
        self.effects.push(Effect::Announce(text));
    }

    fn remark(&mut self, text: String) {
        self.announce(text.clone());
        self.note = Some(Note { text, urgent: false });
    }

    fn warn(&mut self, text: String) {
        self.announce(text.clone());
        self.note = Some(Note { text, urgent: true });
    }
}
