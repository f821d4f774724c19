//! Reads the words after `position`.

use mancala_core::record::{Record, ogn};
use mancala_core::rules::{Side, Variant};

pub fn read_position(words: &[&str]) -> Result<Record, String> {
    let rules = Variant::Oware.standard_rules();
    let (start, moves) = match words {
        ["startpos", moves @ ..] => (rules.start(Side::South), moves),
        ["fen", fen, moves @ ..] => (ogn::read_fen(fen).ok_or("the FEN cannot be read")?, moves),
        _ => return Err("a position is startpos or fen FEN, and then moves".into()),
    };
    let mut game = Record::from_position(rules, start);
    let letters = moves.strip_prefix(&["moves"]).unwrap_or(moves).concat();
    for (number, letter) in (1..).zip(letters.chars()) {
        let is_movers = |&(side, _): &(Side, _)| game.position().to_move() != Some(side.other());
        let (_, pit) = ogn::read_move(letter)
            .filter(is_movers)
            .ok_or(format!("move {number} ({letter}) is not a pit of the side to move"))?;
        game.play(pit).map_err(|cause| format!("move {number} ({letter}) is illegal: {cause}"))?;
    }
    Ok(game)
}
