//! The text in a room's `play` column: `NUMBER RULES.START.MOVES FORFEIT OFFER`.
//!
//! It looks like the end of protocol 1's `room` message, but is free to gain words that the
//! protocol never will. A word that has been stored must always be read.

use crate::game::Record;
use crate::protocol::{Forfeit, GameState};
use crate::rules::{Ruleset, Side};

/// The rules that a row can hold, each with its stored name.
fn known_rules() -> impl Iterator<Item = (String, Ruleset)> {
    let kinds = (3..=6).flat_map(|seeds| [(seeds, ""), (seeds, "e")]);
    kinds.filter_map(|(seeds, suffix)| {
        let rules = Ruleset::STANDARD.with_seeds(seeds)?.with_empty_capture(suffix == "e");
        Some((format!("kalah{seeds}{suffix}"), rules))
    })
}

/// `None` if the game's rules have no stored name.
pub fn encode(game: &GameState) -> Option<String> {
    let (rules, _) = known_rules().find(|&(_, rules)| rules == game.record.rules())?;
    let forfeit = match game.forfeit {
        None => "-".to_owned(),
        Some((loser, Forfeit::Resigned)) => format!("{}-resigned", letter(loser)),
        Some((loser, Forfeit::Idle)) => format!("{}-idle", letter(loser)),
    };
    let (moves, offer) = (game.record.start_and_moves(), game.offer.map_or("-", letter));
    Some(format!("{} {rules}.{moves} {forfeit} {offer}", game.number))
}

pub fn decode(text: &str) -> Option<GameState> {
    let [number, record, forfeit, offer] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (rules_name, moves) = record.split_once('.')?;
    let (_, rules) = known_rules().find(|(name, _)| name == rules_name)?;
    Some(GameState {
        number: number.parse().ok()?,
        record: Record::from_start_and_moves(rules, moves).ok()?,
        forfeit: match forfeit.split_once('-')? {
            ("", "") => None,
            (loser, "resigned") => Some((side(loser)?, Forfeit::Resigned)),
            (loser, "idle") => Some((side(loser)?, Forfeit::Idle)),
            _ => return None,
        },
        offer: if offer == "-" { None } else { Some(side(offer)?) },
    })
}

fn letter(side: Side) -> &'static str {
    match side {
        Side::South => "S",
        Side::North => "N",
    }
}

fn side(word: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| letter(side) == word)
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
        ] {
            assert_eq!(encode(&decode(text).unwrap()).unwrap(), text);
        }
        for text in
            ["", "1 kalah4.S. -", "1 oware4.S. - -", "1 kalah4.S.33 - -", "1 kalah4.S. S- -"]
        {
            assert_eq!(decode(text), None, "{text}");
        }
    }
}
