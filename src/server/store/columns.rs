//! The texts in the columns of rooms, games and profiles.
//!
//! They look like the protocol's words, but are free to gain some that no protocol will. A word
//! that has been stored must always be read.

use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Ruleset, Side};
use mancala_net::matchplay::{
    DrawOffer, Ending, FirstMove, Forfeit, GameState, Pairing, Terms, TimeControl,
};
use mancala_net::protocol::{Name, Player, Rating};
use mancala_net::room::GameClock;

pub const NONE: &str = "-";
const FORFEITS: [(&str, Forfeit); 3] =
    [("resigned", Forfeit::Resigned), ("idle", Forfeit::Idle), ("time", Forfeit::Time)];
const PAIRINGS: [(&str, Pairing); 4] = [
    ("invite", Pairing::Invite),
    ("challenge", Pairing::Challenge),
    ("quick", Pairing::Quick),
    ("event", Pairing::Tournament),
];
const FIRST_MOVES: [(&str, FirstMove); 3] =
    [("host", FirstMove::Host), ("guest", FirstMove::Guest), ("random", FirstMove::Random)];
const WHOLE_ENDINGS: [(&str, Ending); 5] = [
    ("agreed", Ending::DrawAgreed),
    ("S_awarded", Ending::Ruled(Some(Outcome::Won(Side::South)))),
    ("N_awarded", Ending::Ruled(Some(Outcome::Won(Side::North)))),
    ("draw_awarded", Ending::Ruled(Some(Outcome::Draw))),
    ("annulled", Ending::Ruled(None)),
];
const SIDES: [(&str, Side); 2] = [("S", Side::South), ("N", Side::North)];

pub fn word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, named)| *named == value).map_or(NONE, |(word, _)| word)
}

pub fn value<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    words.iter().find(|(name, _)| *name == word).map(|&(_, value)| value)
}

/// Reads a word that may be [`NONE`]. The outer `None` means that it is damaged.
pub fn optional<T>(word: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    if word == NONE { Some(None) } else { read(word).map(Some) }
}

fn split<const PARTS: usize>(text: &str, separator: char) -> Option<[&str; PARTS]> {
    text.split(separator).collect::<Vec<_>>().try_into().ok()
}

pub fn side_name(side: Side) -> &'static str {
    word(&SIDES, side)
}

/// `NUMBER RULES.START.MOVES ENDING OFFER`, and then `DRAW CHANGES` if the game has either.
pub fn encode_play(game: &GameState) -> String {
    let ending = match game.ending {
        None => NONE.to_owned(),
        Some(Ending::Forfeit(loser, how)) => {
            format!("{}-{}", side_name(loser), word(&FORFEITS, how))
        }
        Some(Ending::Aborted(side)) => format!("{}-aborted", side_name(side)),
        Some(ending) => word(&WHOLE_ENDINGS, ending).to_owned(),
    };
    let offer = game.rematch_offer.map_or(NONE, side_name);
    let text = format!("{} {} {ending} {offer}", game.number, game.record);
    if (game.draw_offer, game.rating_changes) == (None, None) {
        return text;
    }
    let draw = game.draw_offer.map_or(NONE.to_owned(), |DrawOffer { side, ply, is_open }| {
        format!("{},{ply},{is_open}", side_name(side))
    });
    let changes =
        game.rating_changes.map_or(NONE.to_owned(), |[south, north]| format!("{south},{north}"));
    format!("{text} {draw} {changes}")
}

pub fn decode_play(text: &str) -> Option<GameState> {
    let short = || split(text, ' ').map(|[a, b, c, d]| [a, b, c, d, NONE, NONE]);
    let [number, record, ending, rematch_offer, draw, changes] = split(text, ' ').or_else(short)?;
    let (rules, moves) = record.split_once('.')?;
    Some(GameState {
        number: number.parse().ok()?,
        record: Record::from_start_and_moves(rules.parse().ok()?, moves).ok()?,
        ending: optional(ending, |word| match word.split_once('-') {
            None => value(&WHOLE_ENDINGS, word),
            Some((side, "aborted")) => value(&SIDES, side).map(Ending::Aborted),
            Some((side, how)) => {
                Some(Ending::Forfeit(value(&SIDES, side)?, value(&FORFEITS, how)?))
            }
        })?,
        rematch_offer: optional(rematch_offer, |word| value(&SIDES, word))?,
        draw_offer: optional(draw, |word| {
            let [side, ply, is_open] = split(word, ',')?;
            let ply = ply.parse::<u16>().ok()?.into();
            Some(DrawOffer { side: value(&SIDES, side)?, ply, is_open: is_open.parse().ok()? })
        })?,
        rating_changes: optional(changes, |word| {
            let [south, north] = split(word, ',')?;
            Some([south.parse().ok()?, north.parse().ok()?])
        })?,
    })
}

/// `PAIRING FAIR FIRST CLOCK RATED WATCHABLE`. The rules are in `play`.
pub fn encode_terms(terms: Terms) -> String {
    let Terms { has_fair_start, is_rated, allows_watching, .. } = terms;
    let (pairing, first) = (word(&PAIRINGS, terms.pairing), word(&FIRST_MOVES, terms.first));
    let clock = match terms.clock {
        None => NONE.to_owned(),
        Some(TimeControl::Live { seconds, increment }) => format!("{seconds}+{increment}"),
        Some(TimeControl::Days(days)) => format!("{days}+days"),
    };
    format!("{pairing} {has_fair_start} {first} {clock} {is_rated} {allows_watching}")
}

pub fn decode_terms(text: &str, rules: Ruleset) -> Option<Terms> {
    let [pairing, fair, first, clock, rated, watchable] = split(text, ' ')?;
    Some(Terms {
        rules,
        pairing: value(&PAIRINGS, pairing)?,
        has_fair_start: fair.parse().ok()?,
        first: value(&FIRST_MOVES, first)?,
        clock: optional(clock, |word| match word.split_once('+')? {
            (days, "days") => days.parse().ok().map(TimeControl::Days),
            (seconds, increment) => Some(TimeControl::Live {
                seconds: seconds.parse().ok()?,
                increment: increment.parse().ok()?,
            }),
        })?,
        is_rated: rated.parse().ok()?,
        allows_watching: watchable.parse().ok()?,
    })
}

pub fn encode_name(Name { face, noun, adjective }: Name) -> String {
    format!("{face}.{noun}.{adjective}")
}

pub fn decode_name(text: &str) -> Option<Name> {
    let [face, noun, adjective] = split(text, '.')?.map(|number| number.parse().ok());
    Some(Name::picked_by([face?, noun?, adjective?]))
}

/// South's and North's `ID,NAME,POINTS,PROVISIONAL`.
pub fn encode_players(players: [Option<Player>; 2]) -> String {
    let encode = |Player { id, name, rating }| {
        format!("{id},{},{},{}", encode_name(name), rating.points, rating.is_provisional)
    };
    players.map(|player| player.map_or(NONE.to_owned(), encode)).join(" ")
}

pub fn decode_players(text: &str) -> Option<[Option<Player>; 2]> {
    let decode = |word: &str| {
        let [id, name, points, provisional] = split(word, ',')?;
        let rating =
            Rating { points: points.parse().ok()?, is_provisional: provisional.parse().ok()? };
        Some(Player { id: id.parse().ok()?, name: decode_name(name)?, rating })
    };
    let [south, north] = split(text, ' ')?;
    Some([optional(south, decode)?, optional(north, decode)?])
}

/// South's time, North's, and the reading from which the mover's runs. ` paused` may follow.
pub fn encode_clock(
    GameClock { left: [south, north], runs_from, is_paused, .. }: GameClock,
) -> String {
    format!("{south} {north} {runs_from}{}", if is_paused { " paused" } else { "" })
}

/// The two times, the reading, and whether the clock is paused.
pub fn decode_clock(text: &str) -> Option<([u64; 2], u64, bool)> {
    let times = text.strip_suffix(" paused");
    let number = |word: &str| u64::try_from(word.parse::<i64>().ok()?).ok();
    let [south, north, runs_from] = split(times.unwrap_or(text), ' ')?.map(number);
    Some(([south?, north?], runs_from?, times.is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_back_each_stored_word_and_refuses_others() {
        for text in [
            "1 kalah4.S. - -",
            "2 kalah3e.N.41 S-resigned N",
            "3 kalah5e.S.26 N-resigned -",
            "4 kalah6.N.1 S-idle S",
            "5 kalah6e.S. N-idle -",
            "1 oware4.S.11 S-time - - -12,9",
            "1 oware4.S.11 agreed - N,2,true -",
            "1 avalanche5.N. N-aborted -",
            "1 oware4.S.11 N_awarded -",
            "1 oware4.S. annulled -",
        ] {
            assert_eq!(encode_play(&decode_play(text).unwrap()), text);
        }
        for text in
            ["", "1 kalah4.S. -", "1 oware5.S. - -", "1 kalah4.S.33 - -", "1 kalah4.S. S- -"]
        {
            assert_eq!(decode_play(text), None, "{text}");
        }
        for text in
            ["quick true random 600+5 true true", "challenge false guest 3+days false false"]
        {
            assert_eq!(encode_terms(decode_terms(text, Ruleset::STANDARD).unwrap()), text);
        }
        let players = "- 7,11.0.23,1500,true";
        assert_eq!(encode_players(decode_players(players).unwrap()), players);
    }
}
