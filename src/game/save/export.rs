//! All of a player's progress as one line of text: `mancala-progress VERSION CRC32 JSON`.
//!
//! The checksum leaves out white space, which chats and editors add and take away.

use super::json::{Object, is_well_formed};
use super::{
    Awards, DailyResults, History, Lessons, OfflineGame, OldProgress, Puzzles, Results, Saved,
    Settings, Training, checksum,
};

const MARK: &str = "mancala-progress";
/// Raise it whenever the saves' version is raised, since it holds their bodies.
const VERSION: u32 = 2;
const LONGEST_FIELD: usize = 130_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Export {
    /// `Visits::device` of the device that it is from.
    pub device: u32,
    pub results: Results,
    pub history: History,
    pub puzzles: Puzzles,
    pub lessons: Lessons,
    pub awards: Awards,
    pub daily: DailyResults,
    pub training: Training,
    pub settings: Settings,
    pub game: OfflineGame,
    /// The online profiles, as the online client writes them. It merges them too.
    pub profiles: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotAnExport,
    Damaged,
    TooLong,
    Newer,
}

fn field<T: Saved>(value: &T) -> String {
    format!("\"{}\":{}", T::KEY, value.encode())
}

/// The checksum holds, so what cannot be decoded was written on purpose, by a later version.
fn part<T: Saved>(form: &Object) -> Result<T, ImportError> {
    T::decode(form.value(T::KEY).ok_or(ImportError::Damaged)?).ok_or(ImportError::Newer)
}

impl Export {
    /// In bytes. Ten years of daily play make about a fifth of it.
    pub const MAX_LENGTH: usize = 400_000;

    /// Whether the text seems meant as an export, whole or not.
    pub fn resembles(text: &str) -> bool {
        text.contains(MARK)
    }

    fn fields(&self) -> [String; 10] {
        // These three are private and no progress, so they never leave the device.
        let (server, notices, nicknames) = Default::default();
        let settings = Settings { server, notices, nicknames, ..self.settings.clone() };
        [
            format!("\"device\":{}", self.device),
            field(&self.results),
            field(&self.history),
            field(&self.puzzles),
            field(&self.lessons),
            field(&self.awards),
            field(&self.daily),
            field(&self.training),
            field(&settings),
            field(&self.game),
        ]
    }

    pub fn write(&self) -> String {
        let mut fields = self.fields().join(",");
        if !self.profiles.is_empty() {
            // An export has no white space, so the profiles' goes as characters that they never hold.
            let profiles = self.profiles.replace(' ', "^").replace('\n', ";");
            fields += &format!(",\"profiles\":\"{profiles}\"");
        }
        let body = format!("{{{fields}}}");
        let packed: String = body.split_whitespace().collect();
        format!("{MARK} {VERSION} {:08x} {packed}", checksum(packed.as_bytes()))
    }

    /// Words before and after it, as a chat adds, are ignored.
    pub fn read(text: &str) -> Result<Export, ImportError> {
        if text.len() > Export::MAX_LENGTH {
            return Err(ImportError::TooLong);
        }
        let mut words = text.split_once(MARK).ok_or(ImportError::NotAnExport)?.1.split_whitespace();
        let version: u32 =
            words.next().and_then(|it| it.parse().ok()).ok_or(ImportError::Damaged)?;
        if version > VERSION {
            return Err(ImportError::Newer);
        }
        let rest: String = words.collect();
        let is_whole = |(sum, body): &(&str, &str)| {
            u32::from_str_radix(sum, 16) == Ok(checksum(body.as_bytes())) && is_well_formed(body)
        };
        let sealed =
            rest.rfind('}').and_then(|end| rest[..=end].split_at_checked(8)).filter(is_whole);
        let form = sealed.and_then(|(_, body)| Object::read(body)).ok_or(ImportError::Damaged)?;
        let mut export = Export {
            device: form.get("device").filter(|&id| id != 0).ok_or(ImportError::Damaged)?,
            results: part(&form)?,
            history: part(&form)?,
            puzzles: if version == 1 { Puzzles::default() } else { part(&form)? },
            lessons: part(&form)?,
            awards: part(&form)?,
            daily: part(&form)?,
            training: part(&form)?,
            settings: part(&form)?,
            game: part(&form)?,
            profiles: form
                .get::<String>("profiles")
                .unwrap_or_default()
                .replace('^', " ")
                .replace(';', "\n"),
        };
        if version == 1 {
            let old: OldProgress = part(&form)?;
            old.add_lessons_to(&mut export.lessons);
            old.add_puzzles_to(&mut export.puzzles);
            old.add_date_to(&mut export.daily);
        }
        Ok(export)
    }

    /// Adds what `other` has and this lacks. Doing so again changes nothing. It is refused if a save
    /// would grow far beyond what play can make of it.
    pub fn merged(mut self, other: &Export) -> Result<Export, ImportError> {
        self.results.merge(self.device, &other.results, other.device);
        self.history.merge(&other.history);
        self.puzzles.merge(&other.puzzles);
        self.lessons.merge(&other.lessons);
        self.awards.merge(&other.awards);
        self.awards.merge(&self.awards.missing_wins(&other.results));
        self.daily.merge(&other.daily);
        self.training.merge(&other.training);
        self.settings.merge(&other.settings);
        if !self.game.is_under_way() && other.game.is_under_way() {
            self.game = other.game.clone();
        }
        let fits = self.fields().iter().all(|field| field.len() < LONGEST_FIELD);
        if fits { Ok(self) } else { Err(ImportError::TooLong) }
    }
}
