//! The player's preferences.

use super::json::Object;
use super::slot::Saved;
use super::{BoardLook, SeedLook};
use mancala_core::rules::{Ruleset, Variant};
use mancala_text::Language;
use nanoserde::SerJson;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Still,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system, here and in the next two.
    pub language: Option<Language>,
    pub speed: Option<Speed>,
    /// In percent.
    pub text_size: Option<u8>,
    pub muted: bool,
    pub face_to_face: bool,
    /// The server's address as the player gave it, or empty for the default.
    pub server: String,
    /// Also says that the player has been here before.
    pub tutorial_offered: bool,
    /// Holding or hovering over a pit shows nothing.
    pub hides_preview: bool,
    pub no_vibration: bool,
    /// Opponents' reactions are not shown.
    pub mutes_reactions: bool,
    /// The board is shown as its mirror image, which changes no record.
    pub is_clockwise: bool,
    /// The rules last chosen for each game for which any were.
    pub rules: Vec<Ruleset>,
    /// While notices are on, the secret by which the server knows this device. After they are turned off it
    /// has `off ` in front, until the server has been told.
    pub notices: String,
    /// Each line is an opponent's id, a space, and what the player calls them. No server is told.
    pub nicknames: String,
    pub board: BoardLook,
    pub seeds: SeedLook,
}

#[derive(SerJson)]
struct Form {
    language: String,
    speed: String,
    muted: bool,
    face_to_face: bool,
    server: String,
    tutorial_offered: bool,
    /// These are left out while they have their defaults.
    hides_preview: Option<bool>,
    no_vibration: Option<bool>,
    mutes_reactions: Option<bool>,
    clockwise: Option<bool>,
    /// Each ends in a comma, since an export keeps no spaces.
    rules: Option<String>,
    notices: Option<String>,
    nicknames: Option<String>,
    text_size: Option<u32>,
    board: Option<String>,
    seeds: Option<String>,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Still];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "off"][self as usize]
    }
}

impl Settings {
    /// What is kept of a server's address. A pasted link does for one, and may end in a secret.
    pub fn server_in(text: &str) -> String {
        text.split(['?', '#']).next().unwrap_or_default().trim().to_owned()
    }

    /// The rules that the player plays a game by.
    pub fn rules_for(&self, game: Variant) -> Ruleset {
        self.rules.iter().copied().find(|it| it.variant() == game).unwrap_or(game.standard_rules())
    }

    pub fn remember(&mut self, rules: Ruleset) {
        self.rules.retain(|it| it.variant() != rules.variant());
        self.rules.push(rules);
    }

    pub fn nickname(&self, opponent: u64) -> Option<&str> {
        let prefix = format!("{opponent} ");
        self.nicknames.split('\n').find_map(|line| line.strip_prefix(prefix.as_str()))
    }

    /// Takes another device's choices where none has been made here. The language, the size of text, the sound, the
    /// server, notices and nicknames suit a device, and stay.
    pub fn merge(&mut self, other: &Settings) {
        self.speed = self.speed.or(other.speed);
        self.hides_preview |= other.hides_preview;
        self.mutes_reactions |= other.mutes_reactions;
        self.is_clockwise |= other.is_clockwise;
        if self.rules.is_empty() {
            self.rules.clone_from(&other.rules);
        }
        self.tutorial_offered |= other.tutorial_offered;
        if (self.board, self.seeds) == Default::default() {
            (self.board, self.seeds) = (other.board, other.seeds);
        }
    }
}

impl Saved for Settings {
    const KEY: &str = "settings";

    fn encode(&self) -> String {
        let &Settings { muted, face_to_face, tutorial_offered, .. } = self;
        let language = self.language.map_or("", Language::code).into();
        let (speed, server) = (self.speed.map_or("", Speed::name).into(), self.server.clone());
        let form = Form {
            language,
            speed,
            muted,
            face_to_face,
            server,
            tutorial_offered,
            clockwise: self.is_clockwise.then_some(true),
            rules: (!self.rules.is_empty())
                .then(|| self.rules.iter().map(|it| format!("{it},")).collect()),
            notices: Some(self.notices.clone()).filter(|it| !it.is_empty()),
            nicknames: Some(self.nicknames.clone()).filter(|it| !it.is_empty()),
            text_size: self.text_size.map(u32::from),
            hides_preview: self.hides_preview.then_some(true),
            no_vibration: self.no_vibration.then_some(true),
            mutes_reactions: self.mutes_reactions.then_some(true),
            board: (self.board != BoardLook::default()).then(|| self.board.id().into()),
            seeds: (self.seeds != SeedLook::default()).then(|| self.seeds.id().into()),
        };
        form.serialize_json()
    }

    fn decode(body: &str) -> Option<Settings> {
        let form = Object::read(body)?;
        let speed: String = form.get("speed")?;
        let [board, seeds, rules, notices, nicknames] =
            ["board", "seeds", "rules", "notices", "nicknames"]
                .map(|name| form.get::<String>(name).unwrap_or_default());
        Some(Settings {
            language: Language::find(&form.get::<String>("language")?),
            speed: Speed::ALL.into_iter().find(|known| known.name() == speed),
            text_size: form.get::<u32>("text_size").map(|percent| percent.clamp(100, 200) as u8),
            muted: form.get("muted")?,
            face_to_face: form.get("face_to_face")?,
            server: Settings::server_in(&form.get::<String>("server")?),
            tutorial_offered: form.get("tutorial_offered")?,
            hides_preview: form.get("hides_preview") == Some(true),
            no_vibration: form.get("no_vibration") == Some(true),
            mutes_reactions: form.get("mutes_reactions") == Some(true),
            is_clockwise: form.get("clockwise") == Some(true),
            rules: rules.split(',').flat_map(str::parse).collect(),
            notices,
            nicknames,
            board: BoardLook::ALL.into_iter().find(|it| it.id() == board).unwrap_or_default(),
            seeds: SeedLook::ALL.into_iter().find(|it| it.id() == seeds).unwrap_or_default(),
        })
    }
}
