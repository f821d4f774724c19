//! What belongs to this device alone, and so is never imported.

use super::Saved;
use super::json::Object;
use nanoserde::SerJson;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
pub struct Visits {
    /// Random, and 0 until the first export. It keeps this device's results from being counted twice.
    pub device: u32,
    /// The days on which the player has come back, and the last of them.
    pub days: u32,
    pub last_day: u32,
    pub install_offered: bool,
    /// The installed app has taken in the progress that it was installed with.
    pub has_received_progress: bool,
    pub pocket_offered: bool,
    /// A bit for each tip that has been shown.
    pub tips: u32,
    /// The name of the game that was last picked, if any has been.
    pub picked: Option<String>,
}

impl Saved for Visits {
    const KEY: &str = "visits";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<Visits> {
        let form = Object::read(body)?;
        Some(Visits {
            device: form.get("device")?,
            days: form.get("days")?,
            last_day: form.get("last_day")?,
            install_offered: form.get("install_offered")?,
            has_received_progress: form.get("has_received_progress") == Some(true),
            picked: form.get("picked")?,
            tips: form.get("tips").unwrap_or_default(),
            pocket_offered: form.get("pocket_offered") == Some(true),
        })
    }
}
