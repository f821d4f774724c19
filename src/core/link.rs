//! Links into the game: a query string, or a whole address, read into what it asks for.

use crate::engine::Level;
use crate::record::{Record, RecordError, fair_starts};
use crate::rules::{NotationError, Ruleset, Side};

/// Longer than any link that the game makes, with room for what chat apps append.
const MAX_LENGTH: usize = 4096;

/// What a link opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A game against the computer, who is North.
    Computer(Level, Record),
    Friend(Record),
    Invite(Ruleset),
    Quick,
    /// An invite, which `online` reads for itself.
    Join,
    /// A shared game to review or, with no moves, a position to analyse.
    Game(Record),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    /// The parameter with this name has a value that means nothing.
    Parameter(&'static str),
    /// It asks for a fair start under rules that have none.
    NoFairStart,
    Position(NotationError),
    Game(RecordError),
}

/// A parameter's value, as the link spells it.
pub fn raw_parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// A link taken apart. Unknown parameters are ignored, since chat apps add their own.
pub struct Link<'a> {
    query: &'a str,
}

impl<'a> Link<'a> {
    pub fn new(text: &'a str) -> Link<'a> {
        let text = text.trim();
        Link { query: text.split_once('?').map_or(text, |(_, query)| query) }
    }

    /// A parameter's decoded value.
    pub fn parameter(&self, name: &str) -> Option<String> {
        let value = raw_parameter(self.query, name)?;
        Some(without_trailing_marks(&percent_decoded(value)).to_owned())
    }

    /// The side that a shared game is seen from.
    pub fn near_side(&self) -> Side {
        let is_north = self.parameter("side").is_some_and(|it| it.eq_ignore_ascii_case("north"));
        if is_north { Side::North } else { Side::South }
    }

    /// The index of the move before which a shared game opens, if the link names one.
    pub fn ply(&self) -> Option<usize> {
        self.parameter("move")?.parse::<usize>().ok()?.checked_sub(1)
    }

    /// What the link opens, or `None` if it asks for nothing.
    pub fn target(&self) -> Result<Option<Target>, LinkError> {
        if self.query.len() > MAX_LENGTH {
            return Err(LinkError::TooLong);
        }
        if self.parameter("join").is_some() {
            return Ok(Some(Target::Join));
        }
        if let Some(game) = self.parameter("game") {
            return Ok(Some(Target::Game(game.parse().map_err(LinkError::Game)?)));
        }
        let Some(play) = self.parameter("play") else {
            return Ok(match self.parameter("position") {
                Some(_) => Some(Target::Game(self.record()?)),
                None => None,
            });
        };
        Ok(Some(match play.to_ascii_lowercase().as_str() {
            "friend" => Target::Friend(self.record()?),
            "invite" => Target::Invite(self.rules()?),
            "quick" => Target::Quick,
            level => {
                let level = level.parse().map_err(|_| LinkError::Parameter("play"))?;
                Target::Computer(level, self.record()?)
            }
        }))
    }

    pub fn rules(&self) -> Result<Ruleset, LinkError> {
        let Some(name) = self.parameter("rules") else { return Ok(Ruleset::STANDARD) };
        name.to_ascii_lowercase().parse().map_err(|_| LinkError::Parameter("rules"))
    }

    /// Whether the game is to be dealt a fair start. A position is a start already.
    pub fn asks_for_fair_start(&self) -> Result<bool, LinkError> {
        match self.parameter("start").map(|start| start.to_ascii_lowercase()).as_deref() {
            None if self.rules().is_ok_and(fair_starts::are_default_for) => {
                Ok(self.parameter("position").is_none())
            }
            None | Some("classic") => Ok(false),
            Some("fair") => Ok(self.parameter("position").is_none()),
            Some(_) => Err(LinkError::Parameter("start")),
        }
    }

    /// A position says who moves, so beside one `first` is only checked.
    fn record(&self) -> Result<Record, LinkError> {
        let rules = self.rules()?;
        if self.asks_for_fair_start()? && !fair_starts::exist_for(rules) {
            return Err(LinkError::NoFairStart);
        }
        let first = match self.parameter("first").map(|who| who.to_ascii_lowercase()).as_deref() {
            None | Some("me") => Side::South,
            Some("computer") => Side::North,
            Some(_) => return Err(LinkError::Parameter("first")),
        };
        let start = match self.parameter("position") {
            Some(text) => rules.parse_position(&text).map_err(LinkError::Position)?,
            None => rules.start(first),
        };
        Ok(Record::from_position(rules, start))
    }
}

/// The query of a link that holds `record` whole, seen from `near` and open before move `ply`.
pub fn game_query(record: &Record, near: Side, ply: usize) -> String {
    // A chat would take a last dot for a full stop.
    let mut query = format!("?game={}", record.to_string().trim_end_matches('.'));
    if near == Side::North {
        query += "&side=north";
    }
    if ply < record.moves().len() {
        query += &format!("&move={}", ply + 1);
    }
    query
}

/// A chat leaves the sentence's punctuation, or its own marks for bold and italics, on a link's end.
fn without_trailing_marks(value: &str) -> &str {
    let is_mark = |mark: char| {
        // A board literal ends with its own bracket.
        mark.is_whitespace()
            || ".,;:!?)]}\"'*_~`…”’»".contains(mark)
            || (mark == '>' && !value.contains('<'))
    };
    value.trim_start().trim_end_matches(is_mark)
}

fn percent_decoded(text: &str) -> String {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        rest = tail;
        match (first, tail.first().and_then(digit), tail.get(1).and_then(digit)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &tail[2..];
            }
            (b'+', ..) => bytes.push(b' '),
            _ => bytes.push(*first),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn target(text: &str) -> Result<Option<Target>, LinkError> {
        Link::new(text).target()
    }

    #[test]
    fn reads_each_kind_of_link() {
        let record = |text: &str| text.parse::<Record>().unwrap();
        for (text, expected) in [
            ("?play=HARD&first=computer", Target::Computer(Level::Hard, record("kalah4.N."))),
            ("play=friend&rules=kalah6e&utm=x", Target::Friend(record("kalah6e.S."))),
            (
                "https://a.example/m/?play=friend&position=1%2C0,0,0,0,0,0,2,0,0,0,0,0,0+n#help",
                Target::Friend(record("kalah4.1_0_0_0_0_0_0_2_0_0_0_0_0_0_N.")),
            ),
            ("?play=quick", Target::Quick),
            ("?join=AB#seat=12", Target::Join),
            ("?game=kalah4.S.36", Target::Game(record("kalah4.S.36"))),
            ("(https://a.example/?game=kalah4.S.3625).", Target::Game(record("kalah4.S.3625"))),
            ("<?game=kalah4.N>,", Target::Game(record("kalah4.N."))),
            ("*?play=friend&rules=kalah5*!", Target::Friend(record("kalah5.S."))),
            ("?position=<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>.", Target::Game(record("kalah4.S."))),
        ] {
            assert_eq!(target(text), Ok(Some(expected)), "{text}");
        }
        assert_eq!(target("?lang=pt&%zz=%"), Ok(None));
    }

    #[test]
    fn names_the_cause_of_a_bad_link() {
        assert_eq!(target("?play=chess"), Err(LinkError::Parameter("play")));
        assert_eq!(target("?play=easy&first=you"), Err(LinkError::Parameter("first")));
        assert_eq!(
            target("?play=easy&position=1,2"),
            Err(LinkError::Position(NotationError::WrongLength(2)))
        );
        assert_eq!(target("?game=kalah4.S.7"), Err(LinkError::Game(RecordError::NotAMove(1))));
        assert_eq!(target("?play=easy&start=odd"), Err(LinkError::Parameter("start")));
        assert_eq!(target("?play=friend&start=fair&rules=kalah5"), Err(LinkError::NoFairStart));
        assert_eq!(target(&"x".repeat(5000)), Err(LinkError::TooLong));
    }
}
