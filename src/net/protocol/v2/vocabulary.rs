//! The word for each value. A new word may go only to a socket that has asked for it, since a
//! released client cannot read it.

use super::spelling::{NONE, Read, Spell, join};
use crate::matchplay::{DrawOffer, Ending, FirstMove, Forfeit, Pairing, Terms, TimeControl};
use crate::protocol::TournamentRules;
use crate::protocol::words::{Words, value_of};
use crate::protocol::{
    ClockRun, Clocks, EndedGame, GameRating, Name, Opponent, PastGame, Player, Presence, Queue,
    Rating, Reaction, Refusal, Subject, Viewer,
};
use mancala_core::record::Record;
use mancala_core::rules::Side::{North, South};
use mancala_core::rules::{Outcome, Pit, Ruleset, Side, Variant};

/// For a type that has a fixed word for each value. A value that has none does not compile.
macro_rules! named {
    ($list:ident: $kind:ty = $($word:literal $($path:ident)::+ $(($($field:tt)+))?),+ $(,)?) => {
        const $list: &[(&str, $kind)] = &[$(($word, $($path)::+ $(($($field)+))?)),+];

        impl Spell for $kind {
            fn spell(&self, text: &mut String) {
                text.push_str(match *self { $($($path)::+ $(($($field)+))? => $word),+ });
            }
        }

        impl Read for $kind {
            fn read(word: &str) -> Result<Self, Refusal> {
                value_of($list, word)
            }
        }
    };
}

pub(super) use named;

named!(ANSWERS: bool = "yes" true, "no" false);
named!(SIDES: Side = "S" South, "N" North);
named!(GAMES: Variant =
    "kalah" Variant::Kalah, "oware" Variant::Oware, "avalanche" Variant::Avalanche);
named!(QUEUES: Queue =
    "casual" Queue::Casual,
    "kalah" Queue::Rated(Variant::Kalah),
    "oware" Queue::Rated(Variant::Oware),
    "avalanche" Queue::Rated(Variant::Avalanche),
);
named!(PAIRINGS: Pairing =
    "invite" Pairing::Invite,
    "challenge" Pairing::Challenge,
    "quick" Pairing::Quick,
    "event" Pairing::Tournament,
);
named!(FIRST_MOVES: FirstMove =
    "host" FirstMove::Host, "guest" FirstMove::Guest, "random" FirstMove::Random);
named!(VIEWERS: Viewer =
    "S" Viewer::Seat(South),
    "N" Viewer::Seat(North),
    "invited" Viewer::Invited,
    "spectator" Viewer::Spectator,
);
named!(PRESENCES: Presence =
    "awaited" Presence::Awaited,
    "here" Presence::Here,
    "away" Presence::Away,
    "left" Presence::Left,
);
named!(ENDINGS: Ending =
    "S-resigned" Ending::Forfeit(South, Forfeit::Resigned),
    "N-resigned" Ending::Forfeit(North, Forfeit::Resigned),
    "S-idle" Ending::Forfeit(South, Forfeit::Idle),
    "N-idle" Ending::Forfeit(North, Forfeit::Idle),
    "S-time" Ending::Forfeit(South, Forfeit::Time),
    "N-time" Ending::Forfeit(North, Forfeit::Time),
    "S-aborted" Ending::Aborted(South),
    "N-aborted" Ending::Aborted(North),
    "agreed" Ending::DrawAgreed,
    "S-awarded" Ending::Ruled(Some(Outcome::Won(South))),
    "N-awarded" Ending::Ruled(Some(Outcome::Won(North))),
    "draw-awarded" Ending::Ruled(Some(Outcome::Draw)),
    "annulled" Ending::Ruled(None),
);
named!(REACTIONS: Reaction =
    "good-luck" Reaction::GoodLuck,
    "nice-move" Reaction::NiceMove,
    "wow" Reaction::Wow,
    "oops" Reaction::Oops,
    "thanks" Reaction::Thanks,
    "good-game" Reaction::GoodGame,
);
named!(REFUSALS: Refusal =
    "version" Refusal::Version,
    "rules" Refusal::Rules,
    "unknown" Refusal::Unknown,
    "expired" Refusal::Expired,
    "full" Refusal::Full,
    "rejected" Refusal::Rejected,
    "malformed" Refusal::Malformed,
    "too-long" Refusal::TooLong,
    "too-fast" Refusal::TooFast,
    "too-many-guesses" Refusal::TooManyGuesses,
    "too-many-rooms" Refusal::TooManyRooms,
    "too-many-connections" Refusal::TooManyConnections,
    "server-full" Refusal::ServerFull,
    "unavailable" Refusal::Unavailable,
    "disk-full" Refusal::DiskFull,
    "no-profile" Refusal::NoProfile,
    "by-profile" Refusal::HeldByProfile,
    "private" Refusal::Private,
    "unreachable" Refusal::Unreachable,
    "too-many-games" Refusal::TooManyGames,
    "too-many-requests" Refusal::TooManyRequests,
    "is-event" Refusal::IsTournament,
    "forbidden" Refusal::Forbidden,
    "door-closed" Refusal::DoorClosed,
    "event-full" Refusal::TournamentFull,
    "name-taken" Refusal::NameTaken,
);

const STARTS: [(&str, bool); 2] = [("classic", false), ("fair", true)];
const STAKES: [(&str, bool); 2] = [("unrated", false), ("rated", true)];
const AUDIENCES: [(&str, bool); 2] = [("private", false), ("public", true)];

/// The word after `error`, which the server's logs and metrics use too.
pub fn refusal_name(refusal: Refusal) -> &'static str {
    REFUSALS.iter().find(|named| named.1 == refusal).map_or(NONE, |named| named.0)
}

impl Spell for Ruleset {
    fn spell(&self, text: &mut String) {
        self.to_string().as_str().spell(text);
    }
}

impl Spell for TournamentRules {
    fn spell(&self, text: &mut String) {
        self.to_string().as_str().spell(text);
    }
}

impl Read for TournamentRules {
    fn read(word: &str) -> Result<Self, Refusal> {
        word.parse().map_err(|_| Refusal::Rules)
    }
}

impl Read for Ruleset {
    fn read(word: &str) -> Result<Self, Refusal> {
        word.parse().map_err(|_| Refusal::Rules)
    }
}

impl Spell for Record {
    fn spell(&self, text: &mut String) {
        join('.', &[&self.rules(), &self.start_and_moves().as_str()], text);
    }
}

impl Read for Record {
    fn read(word: &str) -> Result<Self, Refusal> {
        let (rules, moves) = word.split_once('.').ok_or(Refusal::Malformed)?;
        Record::from_start_and_moves(Ruleset::read(rules)?, moves).map_err(|_| Refusal::Malformed)
    }
}

impl Spell for Pit {
    fn spell(&self, text: &mut String) {
        text.push_str(&self.to_string());
    }
}

impl Read for Pit {
    fn read(word: &str) -> Result<Self, Refusal> {
        Pit::new(u8::read(word)?).ok_or(Refusal::Malformed)
    }
}

impl Spell for TimeControl {
    fn spell(&self, text: &mut String) {
        match self {
            TimeControl::Live { seconds, increment } => join('+', &[seconds, increment], text),
            TimeControl::Days(days) => join('d', &[days, &""], text),
        }
    }
}

impl Read for TimeControl {
    fn read(word: &str) -> Result<Self, Refusal> {
        if let Some(days) = word.strip_suffix('d') {
            return u8::read(days).map(TimeControl::Days);
        }
        let mut parts = Words::parted_by('+', word);
        Ok(TimeControl::Live { seconds: parts.read()?, increment: parts.read()? })
    }
}

impl Spell for Terms {
    fn spell(&self, text: &mut String) {
        let start = STARTS[usize::from(self.has_fair_start)].0;
        let stakes = STAKES[usize::from(self.is_rated)].0;
        let audience = AUDIENCES[usize::from(self.allows_watching)].0;
        let Terms { rules, pairing, first, clock, .. } = self;
        join(',', &[rules, pairing, &start, first, clock, &stakes, &audience], text);
    }
}

impl Read for Terms {
    fn read(word: &str) -> Result<Self, Refusal> {
        let mut parts = Words::parted_by(',', word);
        Ok(Terms {
            rules: parts.read()?,
            pairing: parts.read()?,
            has_fair_start: value_of(&STARTS, parts.word()?)?,
            first: parts.read()?,
            clock: parts.read()?,
            is_rated: value_of(&STAKES, parts.word()?)?,
            allows_watching: value_of(&AUDIENCES, parts.word()?)?,
        })
    }
}

impl Spell for Name {
    fn spell(&self, text: &mut String) {
        join('.', &[&self.face, &self.noun, &self.adjective], text);
    }
}

impl Read for Name {
    /// A place past the end of a list is read as another, and so fails the check of the spelling.
    fn read(word: &str) -> Result<Self, Refusal> {
        let mut parts = Words::parted_by('.', word);
        Ok(Name::picked_by([parts.read()?, parts.read()?, parts.read()?]))
    }
}

impl Spell for Rating {
    fn spell(&self, text: &mut String) {
        self.points.spell(text);
        text.extend(self.is_provisional.then_some('?'));
    }
}

impl Read for Rating {
    fn read(word: &str) -> Result<Self, Refusal> {
        let points = i16::read(word.trim_end_matches('?'))?;
        Ok(Rating { points, is_provisional: word.ends_with('?') })
    }
}

impl Spell for Subject {
    fn spell(&self, text: &mut String) {
        match self {
            Subject::Nothing => text.push_str(NONE),
            Subject::Seat(tag) => join(':', &[&"seat", tag], text),
            Subject::Room(code) => join(':', &[&"room", code], text),
            Subject::Profile(tag) => join(':', &[&"profile", tag], text),
            Subject::Tournament(tag) => join(':', &[&"event", tag], text),
            Subject::Order(number) => join(':', &[&"order", number], text),
        }
    }
}

impl Read for Subject {
    fn read(word: &str) -> Result<Self, Refusal> {
        let mut parts = Words::parted_by(':', word);
        Ok(match parts.word()? {
            "seat" => Subject::Seat(parts.read()?),
            "room" => Subject::Room(parts.read()?),
            "profile" => Subject::Profile(parts.read()?),
            "event" => Subject::Tournament(parts.read()?),
            "order" => Subject::Order(parts.read()?),
            NONE => Subject::Nothing,
            _ => return Err(Refusal::Malformed),
        })
    }
}

/// For a struct whose word is its fields, joined by commas.
macro_rules! as_fields {
    ($($kind:ident { $($field:ident),+ })+) => {$(
        impl Spell for $kind {
            fn spell(&self, text: &mut String) {
                join(',', &[$(&self.$field),+], text);
            }
        }

        impl Read for $kind {
            fn read(word: &str) -> Result<Self, Refusal> {
                let mut parts = Words::parted_by(',', word);
                Ok($kind { $($field: parts.read()?),+ })
            }
        }
    )+};
}

pub(super) use as_fields;

as_fields! {
    Player { id, name, rating }
    Clocks { left, run }
    DrawOffer { side, ply, is_open }
    Opponent { id, name, wins, losses, draws, is_blocked }
    PastGame { id, days_ago, side, opponent, record, ending, rating_change }
    EndedGame { code, number, side, record, ending, rating_changes }
    GameRating { game, rating, games }
}

/// A pause is spelled as an absent number.
impl Spell for ClockRun {
    fn spell(&self, text: &mut String) {
        match self {
            ClockRun::After(millis) => millis.spell(text),
            ClockRun::Paused => text.push_str(NONE),
        }
    }
}

impl Read for ClockRun {
    fn read(word: &str) -> Result<Self, Refusal> {
        Ok(Option::read(word)?.map_or(ClockRun::Paused, ClockRun::After))
    }
}
