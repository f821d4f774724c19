//! What every screen may use: the saves, the online client, the searcher and the player's ear.

use super::news::News;
use super::searches::OpenSearches;
use crate::board::Animator;
use crate::io::{Boot, Effect, Install, Millis, Sound};
use crate::parts::{Part, PartState, Parts};
use crate::save::{BoardLook, Device, OfflineGame, Saves, Settings, Speed};
use crate::ui::{Action, Field, Note};
use mancala_coach::search::{
    Found, Question, SearchId, SearchRequest, answer_as_beginner, answer_at_once,
};
use mancala_core::rules::Ruleset;
use mancala_core::rules::Variant;
use mancala_net::online::{Address, Online};
use mancala_text::Language;
use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::mem::discriminant;

/// Something that has happened, or is asked for, which the shell handles once the code that
/// posted it has returned.
pub enum Message {
    Do(Action),
    Tell(News),
    Found(Found),
    /// The navigation stack has changed.
    Navigated,
    /// It has changed so that another screen is on the board.
    FrontChanged,
    /// The record has gained moves, to be animated, or has changed in some other way.
    BoardChanged,
    /// The board is to show the record at once. It is still the same game.
    BoardJumped,
    /// Another game is on the board.
    NewBoard,
    /// The screen reader should hear the message over the board.
    Brief,
}

pub struct Context {
    pub boot: Boot,
    pub language: Language,
    pub saves: Saves,
    pub online: Online,
    /// Whether the client has been given the stored seats, which takes its code.
    pub has_started_online: bool,
    pub note: Option<Note>,
    pub parts: Parts,
    pub install: Install,
    pub animator: Animator,
    pub(super) searches: OpenSearches,
    pub now: Millis,
    pub visible: bool,
    pub update_ready: bool,
    /// Moves are shown seed by seed, each at a tap.
    pub is_stepping: bool,
    /// The tags of the languages that the device can speak by itself, joined by commas.
    pub(super) voices: String,
    has_spoken: bool,
    /// The site is on a host that only serves files.
    pub has_no_server: bool,
    pub rng: fastrand::Rng,
    pub(super) typed: Vec<(Field, String)>,
    /// The date that the screen shows, if it depends on one.
    pub(super) day_shown: Cell<Option<u32>>,
    /// What features keep between their screens: one value of each type.
    memos: Vec<Box<dyn Any>>,
    pub effects: Vec<Effect>,
    pub(super) messages: VecDeque<Message>,
}

impl Context {
    pub fn new(boot: Boot, device: Box<dyn Device>, now: Millis) -> Context {
        let mut saves = Saves::open(device);
        // A kill between saving a game's last move and saving its result is mended here.
        saves.enter_offline_result();
        let mut seed = [0; 8];
        saves.device.random(&mut seed);
        let parts = Parts::new(&boot.absent_parts);
        let chosen = chosen_language(&boot, &saves.settings);
        let mut languages = [chosen].into_iter().chain(Language::ALL);
        let language = languages.find(|&it| parts.has(Part::Language(it))).unwrap_or(chosen);
        let mut context = Context {
            boot,
            language,
            online: Online::default(),
            has_started_online: false,

            note: None,

            animator: Animator::new(&OfflineGame::default().record, now),
            searches: OpenSearches::default(),
            now,
            visible: true,
            update_ready: false,
            is_stepping: false,
            voices: String::new(),
            has_spoken: false,
            has_no_server: false,
            rng: fastrand::Rng::with_seed(u64::from_le_bytes(seed)),
            typed: Vec::new(),

            install: Install::Unavailable,
            day_shown: Cell::new(None),
            memos: Vec::new(),
            effects: vec![Effect::Language(language)],
            messages: VecDeque::new(),
            saves,
            parts,
        };
        context.apply_settings();
        context.reload_training();
        context
    }

    /// Queues a message. One that carries nothing is handled once, however often it is posted.
    pub fn post(&mut self, message: Message) {
        let carries_something =
            matches!(message, Message::Do(_) | Message::Tell(_) | Message::Found(_));
        let is_same = |queued: &Message| discriminant(queued) == discriminant(&message);
        if carries_something || !self.messages.iter().any(is_same) {
            self.messages.push_back(message);
        }
    }

    /// Does this as if the player had asked for it, once the caller has returned.
    pub fn act(&mut self, action: Action) {
        self.post(Message::Do(action));
    }

    /// Tells the features, once the caller has returned.
    pub fn tell(&mut self, news: News) {
        self.post(Message::Tell(news));
    }

    /// Today's date where the player is, as days since 1 January 1970. A screen that asks is laid out
    /// again when it changes.
    pub fn today(&self) -> u32 {
        let today = self.saves.device.local_day();
        self.day_shown.set(Some(today));
        today
    }

    /// The value of a feature's own type, if it has kept one.
    pub fn recall<T: Any>(&self) -> Option<&T> {
        self.memos.iter().find_map(|memo| memo.downcast_ref())
    }

    /// The same, to change. It begins as the type's default.
    pub fn memo<T: Any + Default>(&mut self) -> &mut T {
        if self.recall::<T>().is_none() {
            self.memos.push(Box::new(T::default()));
        }
        self.memos.iter_mut().find_map(|memo| memo.downcast_mut()).expect("it has just been added")
    }
}

/// Telling the player.
impl Context {
    pub fn sound(&mut self, sound: Sound) {
        if !self.visible || self.saves.settings.muted {
            return;
        }
        self.effects.push(if self.wears_pocket() {
            Effect::Beep(sound)
        } else {
            Effect::Sound(sound)
        });
        let is_notable = matches!(
            sound,
            Sound::Capture | Sound::Chain(_) | Sound::Half | Sound::Won | Sound::LowTime
        );
        if is_notable && self.can_vibrate() && !self.saves.settings.no_vibration {
            self.effects.push(Effect::Vibrate);
        }
    }

    pub fn can_vibrate(&self) -> bool {
        self.boot.can_vibrate && !self.boot.reduced_motion
    }

    pub fn has_voice(&self) -> bool {
        self.voices.split(',').any(|tag| Language::find(tag) == Some(self.language))
    }

    /// Reads the text aloud, in the place of whatever was being read. An empty one only stops that.
    pub fn speak(&mut self, text: String) {
        if std::mem::replace(&mut self.has_spoken, !text.is_empty()) || self.has_spoken {
            self.effects.push(Effect::Speak(self.language, text));
        }
    }

    /// Says something to the screen reader alone.
    pub fn announce(&mut self, text: String) {
        self.effects.push(Effect::Announce(text));
    }

    pub fn remark(&mut self, text: String) {
        self.announce(text.clone());
        self.note = Some(Note { text, urgent: false });
    }

    /// A remark takes the place of the line under the headline, so it must give way to news.
    pub fn drop_remark(&mut self) {
        self.note.take_if(|note| !note.urgent);
    }

    pub fn warn(&mut self, text: String) {
        self.announce(text.clone());
        self.note = Some(Note { text, urgent: true });
    }
}

/// The settings.
impl Context {
    pub fn change_settings(&mut self, change: impl FnMut(&mut Settings)) {
        self.saves.change(|saves| &mut saves.settings, change);
        self.apply_settings();
    }

    /// The player has started on something, so this is no first visit any more.
    pub fn note_first_step(&mut self) {
        if !self.saves.settings.tutorial_offered {
            self.change_settings(|settings| settings.tutorial_offered = true);
        }
    }

    /// Puts the saved settings into force.
    pub fn apply_settings(&mut self) {
        let language = self.chosen_language();
        self.download(Part::Language(language));
        if self.language != language && self.parts.has(Part::Language(language)) {
            self.language = language;
            self.effects.push(Effect::Language(language));
        }
        let site = self.boot.site.as_ref().and_then(|site| site.parse().ok());
        self.online.set_home(self.server(), site);
        self.online.page.clone_from(&self.boot.page);
    }

    /// The language that the player wants. Until it has been downloaded, another is in force.
    pub fn chosen_language(&self) -> Language {
        chosen_language(&self.boot, &self.saves.settings)
    }

    /// Pocket's code is among the extras.
    pub fn wears_pocket(&self) -> bool {
        self.saves.settings.board == BoardLook::Pocket && self.parts.extras().is_some()
    }

    pub fn speed(&self) -> Speed {
        let system = if self.boot.reduced_motion { Speed::Still } else { Speed::Normal };
        self.saves.settings.speed.unwrap_or(system)
    }

    /// How many times the normal speed the animation runs, if it runs at all.
    pub fn pace(&self) -> Option<f32> {
        match self.speed() {
            // A clock waits only as long as the normal speed takes.
            Speed::Slow if self.online.game().is_some_and(|game| game.terms.clock.is_some()) => {
                Some(1.0)
            }
            Speed::Slow => Some(0.6),
            Speed::Normal => Some(1.0),
            Speed::Fast => Some(1.9),
            Speed::Still => self.steps().then_some(1.0),
        }
    }

    /// Whether moves are shown seed by seed now. Nobody online is kept waiting for that.
    pub fn steps(&self) -> bool {
        self.is_stepping && self.online.game().is_none()
    }

    /// The server for new rooms: the player's choice, or else the default.
    pub fn server(&self) -> Option<Address> {
        self.saves.settings.server.parse().ok().or_else(|| self.boot.server.as_ref()?.parse().ok())
    }

    /// Outside a browser the player can name a server, and a game that they hold has its own.
    pub fn offers_online(&self) -> bool {
        (self.server().is_some() && !self.has_no_server)
            || self.boot.site.is_none()
            || self.online.held().iter().any(|held| held.game.is_some())
    }

    /// The games on offer, of which there is at least one.
    pub fn games(&self) -> &[Variant] {
        if self.boot.games.is_empty() { Variant::ALL } else { &self.boot.games }
    }

    /// Where shared links lead: an arcade's page, the site that served the game, or else the server.
    pub fn site(&self) -> Option<String> {
        self.boot
            .page
            .clone()
            .or(self.boot.site.clone())
            .or_else(|| self.server().map(|it| it.to_string()))
    }
}

/// The parts that are downloaded later.
impl Context {
    /// Does nothing if the part is here, is on its way, or has failed and awaits a retry.
    pub fn download(&mut self, part: Part) {
        if self.parts.state(part) == PartState::NotAskedFor {
            self.parts.set(part, PartState::Downloading);
            self.effects.push(Effect::Download(part));
        }
    }

    /// Only the extras use the training, so its reader need not be in the first download.
    pub fn reload_training(&mut self) {
        if let Some(extras) = self.parts.extras() {
            extras.run(|| self.saves.reload_training());
        }
    }

    /// Tries again all that has failed to download or to start.
    pub fn retry(&mut self) {
        while let Some(part) = self.parts.any_failed() {
            self.parts.set(part, PartState::NotAskedFor);
            self.download(part);
        }
        self.retry_searches();
    }
}

/// The searcher.
impl Context {
    /// The answer comes to `Screen::found`, with the id given here.
    pub fn ask(&mut self, question: Question) -> SearchId {
        // Kalah's Easy and Medium need no searcher, so they play before it has arrived, and if it fails.
        let answer = match self.parts.extras() {
            Some(extras) => extras.run(|| answer_at_once(&question)),
            None => answer_as_beginner(&question),
        };
        if answer.is_none() {
            self.retry_searches();
        }
        let id = self.searches.open(question.clone());
        match answer {
            Some(answer) => self.post(Message::Found(Found { id, answer })),
            None => self.effects.push(Effect::Search(SearchRequest::Ask(id, question))),
        }
        id
    }

    pub fn hurry(&mut self, id: SearchId) {
        self.searches.hurry(id);
        self.effects.push(Effect::Search(SearchRequest::Hurry(id)));
    }

    pub fn cancel(&mut self, id: SearchId) {
        if self.searches.close(id) {
            self.effects.push(Effect::Search(SearchRequest::Cancel(id)));
        }
    }

    pub fn cancel_all_searches(&mut self) {
        while let Some(id) = self.searches.any() {
            self.cancel(id);
        }
    }

    /// Gives back the memory that Perfect or a review took. A wasm module's never shrinks, so the
    /// whole searcher goes.
    pub fn free_search_memory(&mut self) {
        if std::mem::take(&mut self.searches.holds_all_memory) {
            self.cancel_all_searches();
            self.effects.push(Effect::StopSearcher);
        }
    }

    /// `rules` are those of the game on the board, on which it depends what can still be played.
    pub fn searcher_failed(&mut self, rules: Ruleset) {
        self.searches.count_failure();
        if self.searches.has_given_up() {
            self.announce(self.language.searcher_failure(rules));
        } else {
            self.ask_again();
        }
    }

    fn retry_searches(&mut self) {
        if self.searches.try_again() {
            self.ask_again();
        }
    }

    fn ask_again(&mut self) {
        for request in self.searches.requests() {
            self.effects.push(Effect::Search(request));
        }
    }
}

fn chosen_language(boot: &Boot, settings: &Settings) -> Language {
    settings.language.or_else(|| Language::find(&boot.languages)).unwrap_or(Language::English)
}
