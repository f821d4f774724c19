//! The player's preferences.

use super::json::Object;
use super::slot::Saved;
use crate::text::Language;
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
    /// `None` follows the system, here and in `speed`.
    pub language: Option<Language>,
    pub speed: Option<Speed>,
    pub muted: bool,
    pub face_to_face: bool,
    /// The server's address as the player gave it, or empty for the default.
    pub server: String,
    pub tutorial_offered: bool,
}

#[derive(SerJson)]
struct Form {
    language: String,
    speed: String,
    muted: bool,
    face_to_face: bool,
    server: String,
    tutorial_offered: bool,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Still];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "off"][self as usize]
    }
}

impl Saved for Settings {
    const KEY: &str = "settings";

    fn encode(&self) -> String {
        let &Settings { muted, face_to_face, tutorial_offered, .. } = self;
        let language = self.language.map_or("", Language::code).into();
        let (speed, server) = (self.speed.map_or("", Speed::name).into(), self.server.clone());
        Form { language, speed, muted, face_to_face, server, tutorial_offered }.serialize_json()
    }

    fn decode(body: &str) -> Option<Settings> {
        let form = Object::read(body)?;
        let speed: String = form.get("speed")?;
        Some(Settings {
            language: Language::find(&form.get::<String>("language")?),
            speed: Speed::ALL.into_iter().find(|known| known.name() == speed),
            muted: form.get("muted")?,
            face_to_face: form.get("face_to_face")?,
            server: form.get("server")?,
            tutorial_offered: form.get("tutorial_offered")?,
        })
    }
}
