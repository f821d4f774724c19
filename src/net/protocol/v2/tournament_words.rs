//! The words that version 2 has for the parts of a tournament.

use super::spelling::{NONE, Read, Spell, join};
use super::vocabulary::{as_fields, named};
use crate::protocol::words::{Words, name_of, value_of};
use crate::protocol::{
    Competitor, EntrantDevice, EntrantId, EntrantStatus, Format, GameRecord, GameResult, Knock,
    KnockId, LiveBoard, Refusal, ResultSource, Role, Standing, TournamentGame, TournamentSettings,
    TypedText,
};
use mancala_core::rules::{HOLES, Outcome, Side};

named!(FORMATS: Format =
    "swiss" Format::Swiss, "all-play-all" Format::AllPlayAll, "arena" Format::Arena);
named!(STATUSES: EntrantStatus =
    "in" EntrantStatus::Playing, "out" EntrantStatus::SittingOut, "removed" EntrantStatus::Removed);
named!(OUTCOMES: Outcome =
    "S" Outcome::Won(Side::South), "N" Outcome::Won(Side::North), "draw" Outcome::Draw);
named!(SOURCES: ResultSource =
    "played" ResultSource::Played,
    "no-show" ResultSource::NoShow,
    "organiser" ResultSource::Organiser,
    "bye" ResultSource::Bye,
);

const DEVICES: [(&str, EntrantDevice); 3] = [
    ("listed", EntrantDevice::Listed),
    ("moving", EntrantDevice::Moving),
    ("none", EntrantDevice::Without),
];
const ROLES: [(&str, Role); 2] = [("organiser", Role::Organiser), ("visitor", Role::Visitor)];
/// The marks that part words and fields. The percent sign is written first and read last.
const ESCAPES: [(&str, &str); 4] = [("%", "%25"), (" ", "%20"), (",", "%2C"), (";", "%3B")];

/// It begins with a quotation mark, so that no text can be taken for [`NONE`].
impl Spell for TypedText {
    fn spell(&self, text: &mut String) {
        let escape = |text: String, (mark, escape)| text.replace(mark, escape);
        text.push('"');
        text.push_str(&ESCAPES.into_iter().fold(self.as_str().to_owned(), escape));
    }
}

impl Read for TypedText {
    fn read(word: &str) -> Result<Self, Refusal> {
        let escaped = word.strip_prefix('"').ok_or(Refusal::Malformed)?.to_owned();
        let unescape = |text: String, (mark, escape)| text.replace(escape, mark);
        TypedText::as_sent(ESCAPES.into_iter().rev().fold(escaped, unescape))
            .ok_or(Refusal::Malformed)
    }
}

impl Spell for (KnockId, Option<EntrantId>) {
    fn spell(&self, text: &mut String) {
        join(',', &[&self.0, &self.1], text);
    }
}

impl Read for (KnockId, Option<EntrantId>) {
    fn read(word: &str) -> Result<Self, Refusal> {
        let mut parts = Words::parted_by(',', word);
        Ok((parts.read()?, parts.read()?))
    }
}

impl Spell for EntrantDevice {
    fn spell(&self, text: &mut String) {
        match self {
            EntrantDevice::Numbered(number) => number.spell(text),
            other => text.push_str(name_of(&DEVICES, *other).unwrap_or(NONE)),
        }
    }
}

impl Read for EntrantDevice {
    fn read(word: &str) -> Result<Self, Refusal> {
        value_of(&DEVICES, word).or_else(|_| u16::read(word).map(EntrantDevice::Numbered))
    }
}

impl Spell for Role {
    fn spell(&self, text: &mut String) {
        match self {
            Role::Device(number) => number.spell(text),
            other => text.push_str(name_of(&ROLES, *other).unwrap_or(NONE)),
        }
    }
}

impl Read for Role {
    fn read(word: &str) -> Result<Self, Refusal> {
        value_of(&ROLES, word).or_else(|_| u16::read(word).map(Role::Device))
    }
}

impl Spell for GameResult {
    fn spell(&self, text: &mut String) {
        join(':', &[&self.source, &self.outcome, &self.margin], text);
    }
}

impl Read for GameResult {
    fn read(word: &str) -> Result<Self, Refusal> {
        let mut parts = Words::parted_by(':', word);
        Ok(GameResult { source: parts.read()?, outcome: parts.read()?, margin: parts.read()? })
    }
}

impl Spell for [u8; HOLES] {
    fn spell(&self, text: &mut String) {
        join('.', &self.each_ref().map(|count| count as &dyn Spell), text);
    }
}

impl Read for [u8; HOLES] {
    fn read(word: &str) -> Result<Self, Refusal> {
        Words::parted_by('.', word).read_rest()?.try_into().map_err(|_| Refusal::Malformed)
    }
}

/// A list as one word, whose items are parted by semicolons.
pub struct Items<'a, T>(pub &'a [T]);

impl<T: Spell> Spell for Items<'_, T> {
    fn spell(&self, text: &mut String) {
        match self.0 {
            [] => text.push_str(NONE),
            items => join(';', &Vec::from_iter(items.iter().map(|it| it as &dyn Spell)), text),
        }
    }
}

impl Words<'_> {
    pub(super) fn read_items<T: Read>(&mut self) -> Result<Vec<T>, Refusal> {
        match self.word()? {
            NONE => Ok(Vec::new()),
            word => Words::parted_by(';', word).read_rest(),
        }
    }
}

as_fields! {
    TournamentSettings { title, game, format, length, clock, allows_typed_names, is_wooden }
    Competitor { name, typed_name, device, status }
    TournamentGame { id, round, south, north, room, has_record, result }
    LiveBoard { game, counts, to_move, seconds, is_connected }
    Knock { id, entrant, name, typed_name }
    GameRecord { game, record }
    Standing { entrant, place, points, tie_break, seeds, wins, draws, losses }
}
