//! Positions for the tests, and a plain solver that shares no code with the engine.

use crate::Assessment;
use crate::ladder::Character;
use crate::search::ReviewReport;
use fastrand::Rng;
use mancala_core::engine::Engine;
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Pit, Position, Ruleset, Side};
use std::collections::HashMap;

pub fn engine() -> Engine<Vec<u64>> {
    Engine::new(vec![0; 1 << 18])
}

pub fn any_rules(rng: &mut Rng) -> Ruleset {
    Ruleset::STANDARD.with_seeds(rng.u8(Ruleset::SEEDS)).unwrap().with_empty_capture(rng.bool())
}

/// An unfinished position with so many seeds in play, and stores that are near each other.
pub fn any_position(rng: &mut Rng, in_play: u8) -> Position {
    loop {
        let mut counts = [0; HOLES];
        (counts[6], counts[13]) = (rng.u8(8..12), rng.u8(8..12));
        (0..in_play).for_each(|_| counts[rng.usize(..6) + 7 * rng.usize(..2)] += 1);
        let position = Position::new(counts, Side::ALL[rng.usize(..2)]).unwrap();
        if position.to_move().is_some() {
            return position;
        }
    }
}

/// Plays a game to its end at random.
pub fn play_out(rng: &mut Rng, mut record: Record) -> Record {
    while let Some(pit) = rng.choice(record.position().legal_moves().collect::<Vec<Pit>>()) {
        record.play(pit).unwrap();
    }
    record
}

pub fn events(rules: Ruleset, position: Position, pit: Pit) -> Vec<mancala_core::rules::Event> {
    let mut events = Vec::new();
    position.play_by_seed(rules, pit, |event| events.push(event)).unwrap();
    events
}

/// Minimax over the whole game tree, for positions of a dozen seeds or so.
pub struct Oracle {
    rules: Ruleset,
    /// The mover's margin still to come, by the position with its stores emptied.
    known: HashMap<Position, i8>,
}

impl Oracle {
    pub fn new(rules: Ruleset) -> Oracle {
        Oracle { rules, known: HashMap::new() }
    }

    /// A side's final margin under best play.
    pub fn value(&mut self, position: Position, side: Side) -> i8 {
        let Some(mover) = position.to_move() else { return position.margin(side) };
        let mut counts = position.counts();
        (counts[6], counts[13]) = (0, 0);
        let rows = position.with_counts(counts, mover).unwrap();
        let to_come = self.known.get(&rows).copied().unwrap_or_else(|| {
            let best = rows.legal_moves().map(|pit| self.value_of(rows, pit)).max().unwrap();
            self.known.insert(rows, best);
            best
        });
        position.margin(side) + if side == mover { to_come } else { -to_come }
    }

    /// A move's final margin for its mover.
    pub fn value_of(&mut self, position: Position, pit: Pit) -> i8 {
        self.value(position.play(self.rules, pit).unwrap(), position.to_move().unwrap())
    }
}

/// A game between two of the lower rivals, who err as beginners do.
pub fn beginners_game(rules: Ruleset, rng: &mut Rng) -> Record {
    let classic = rules.start(Side::South);
    let dealt = mancala_core::record::fair_starts::deal(rules, Side::South, classic, rng);
    let mut game = Record::from_position(rules, dealt.filter(|_| rng.bool()).unwrap_or(classic));
    let players =
        [(); 2].map(|_| Character::ALL[rng.usize(..3)].personality(rules.variant()).unwrap());
    while let Some(mover) = game.position().to_move() {
        game.play(players[mover.index()].counted_move(&game, rng.u64(..)).unwrap()).unwrap();
    }
    game
}

/// The game from where so many seeds are left.
pub fn ending_of(whole: &Record, most_in_play: u8) -> Record {
    let first = whole.positions().iter().position(|it| it.in_play() <= most_in_play).unwrap();
    let mut record = Record::from_position(whole.rules(), whole.positions()[first]);
    whole.moves()[first..].iter().for_each(|&pit| record.play(pit).unwrap());
    record
}

pub fn assessed(record: &Record) -> ReviewReport {
    let (mut engine, mut assessment) = (engine(), Assessment::new(record.clone()));
    while !assessment.step(&mut engine, 50_000) {}
    assessment.report()
}
