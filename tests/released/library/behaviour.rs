//! What the exported items answer. Left out is what a better library may change: node counts,
//! estimates, the choice among equal moves, and the `Debug` text of a position, rules or a record.

use mancala::engine::{Engine, Level, MEMORY_WORDS, Report, Task};
use mancala::rules::{HOLES, Hole, MAX_SEEDS, PITS, Pit, Position, Ruleset, Side};
use std::fmt::{Debug, Display};

/// A value as its text, or an error as its variant and its text.
fn shown(result: Result<impl Display, impl Debug + Display>) -> String {
    result.map_or_else(|error| format!("{error:?}: {error}"), |value| value.to_string())
}

fn every_ruleset() -> impl Iterator<Item = Ruleset> {
    let sizes = (0..10).filter_map(|seeds| Ruleset::default().with_seeds(seeds));
    sizes.flat_map(|rules| [rules, rules.with_empty_capture(true)])
}

pub fn places() {
    println!("{PITS} pits, {HOLES} holes, {MAX_SEEDS} seeds, {:?} a pit", Ruleset::SEEDS);
    for side in Side::ALL {
        println!("{side} {} {} {} {:?}", side.other(), side.index(), side as u8, Hole::store(side));
        println!("{:?}", Pit::ALL.map(|pit| Hole::of(side, pit).index()));
    }
    for pit in Pit::ALL {
        println!("[{pit:>3}] {} {} {:?}", pit.number(), pit.index(), pit.cmp(&Pit::ALL[2]));
    }
    println!("{:?}", [0, 1, 6, 7, 255].map(Pit::new));
    println!("{:?}", ['0', '1', '6', '7', 'a'].map(Pit::from_digit));
    for hole in Hole::all() {
        let next = Side::ALL.map(|sower| hole.next(sower));
        let (index, side, pit) = (hole.index(), hole.side(), hole.pit());
        println!("{index} {side} {pit:?} {:?} {next:?}", hole.opposite());
    }
}

pub fn notation() {
    for text in [
        "4,4,4,4,4,4,0,4,4,4,4,4,4,0 S",
        "4 4 4 4 4 4 0 4 4 4 4 4 4 0",
        "\u{feff}\"1;2;3;4;5;6;7;6;5;4;3;2;1;0\";north",
        "4.0\t4\t4\t4\t4\t4\t0\t4\t4\t4\t4\t4\t4\t0n",
        "<6,1,2,3,3,3,3,3,3,4,4,4,4,4,4>",
        "0,0,0,0,0,0,20,1,2,3,0,0,0,22 N",
        "0,0,0,0,0,0,24,0,0,0,0,0,0,24 -",
        "6,6,6,6,6,6,0,6,6,6,6,6,6,1 S",
        "4,4,4,4,4,4,0,4,4,4,4,4,4,0 -",
        "4,4,4,4,4,4,0,4,4,4,4,4,4,0 X",
        "4,-4,4,4,4,4,0,4,4,4,4,4,4,0 S",
        "<5,0,0,4,4,4,4,4,4,4,4,4,4>",
        "1,2,3",
        "",
    ] {
        println!("{text:?} is {}", shown(text.parse::<Position>()));
    }
    for counts in [[0; HOLES], [5; HOLES], [255; HOLES]] {
        println!("{}", shown(Position::new(counts, Side::North)));
    }
    for text in ["kalah3", "kalah4", "kalah6e", "kalah2", "kalah7", "Kalah4", "kalah4x", ""] {
        // The error's text lists the known rules, and so may grow.
        println!("{text:?} is {:?}", text.parse::<Ruleset>().map(|rules| rules.to_string()));
    }
}

/// Plays a whole game under each ruleset from each side, trying every pit at every turn.
pub fn games() {
    for rules in every_ruleset() {
        let is_standard = rules == Ruleset::STANDARD;
        println!("{rules} {} {} {is_standard}", rules.seeds(), rules.empty_capture());
        for first in Side::ALL {
            let mut position = rules.start(first);
            for ply in 0.. {
                describe(rules, position);
                let moves: Vec<Pit> = position.legal_moves().collect();
                if moves.is_empty() {
                    break;
                }
                let pit = moves[(ply * ply + first.index()) % moves.len()];
                position = position.play(rules, pit).expect("the move is legal");
            }
        }
    }
}

fn describe(rules: Ruleset, position: Position) {
    let seeds: Vec<u8> = Hole::all().map(|hole| position.seeds(hole)).collect();
    let stores = Side::ALL.map(|side| (position.store(side), position.margin(side)));
    println!("{position} {:?} {seeds:?} {stores:?}", position.counts());
    let (total, in_play) = (position.total(), position.in_play());
    let reads_back = position.to_string().parse() == Ok(position);
    println!("  {total} {in_play} {:?} {:?} {reads_back}", position.to_move(), position.outcome());
    for pit in Pit::ALL {
        let mut events = Vec::new();
        let by_seed = position.play_by_seed(rules, pit, |event| events.push(event));
        let at_once = position.play(rules, pit);
        println!("  {pit}: {} {} {events:?}", shown(at_once), at_once == by_seed);
    }
}

pub fn levels() {
    for &level in Level::ALL {
        println!("{} {} {}", level.name(), level as u8, level.thinking_millis());
    }
    for name in ["easy", "Medium", "HARD", "perfect", "random", ""] {
        println!("{name:?} is {:?}", name.parse::<Level>());
    }
}

pub fn searches() {
    println!("{MEMORY_WORDS} words");
    let mut memory = vec![0; 1 << 16];
    let mut engine = Engine::new(&mut memory[..]);
    for rules in [Ruleset::STANDARD, Ruleset::STANDARD.with_empty_capture(true)] {
        while !engine.prepare(rules, 100_000) {}
        for text in [
            "1,0,0,3,6,0,14,0,0,0,0,0,2,22 S",
            "2,0,3,1,0,2,19,1,2,0,3,1,0,14 S",
            "2,0,3,1,0,2,14,1,2,0,3,1,0,19 N",
            "0,0,0,1,2,1,5,3,3,3,0,0,0,30 S",
            "0,0,0,0,0,1,23,1,0,0,0,0,0,23 N",
            "0,0,0,0,0,0,20,0,0,0,0,0,0,28 -",
        ] {
            println!("{rules} {text}");
            search(&mut engine, rules, text.parse().expect("the position is valid"));
        }
    }

    // The book knows the opening position at once, and a search of it does not end soon.
    let start = Ruleset::STANDARD.start(Side::South);
    for allowed in [true, false] {
        engine.use_book(allowed);
        let task = Task::Choose { level: Level::Perfect, seed: 1, from_start: true };
        engine.start(Ruleset::STANDARD, start, task);
        println!("book {allowed}: {:?}", engine.step(1_000).map(|report| report.value()));
    }
}

fn finish(engine: &mut Engine<&mut [u64]>, rules: Ruleset, at: Position, task: Task) -> Report {
    engine.start(rules, at, task);
    engine.hurry();
    loop {
        if let Some(report) = engine.step(1_000) {
            assert_eq!(report, engine.report());
            return report;
        }
    }
}

/// Gives one position every kind of task.
fn search(engine: &mut Engine<&mut [u64]>, rules: Ruleset, position: Position) {
    let is_legal = |report: Report| report.pit.map(|pit| position.play(rules, pit).is_ok());
    let solved = finish(engine, rules, position, Task::Solve { guess: 0 });
    let Report { lower, upper, .. } = solved;
    println!("  {lower} {upper} {:?} {:?} {:?}", solved.value(), solved.result(), is_legal(solved));

    for value in [lower, lower + 1] {
        let report = finish(engine, rules, position, Task::AtLeast { value });
        println!("  at least {value}: {} {}", report.lower >= value, report.upper < value);
    }

    let report = finish(engine, rules, position, Task::Line { guess: 0, plies: u8::MAX });
    let end = engine.line().iter().try_fold(position, |position, &pit| position.play(rules, pit));
    let starts_well = engine.line().first().copied() == report.pit;
    println!("  the line ends at {}, {starts_well}", shown(end));

    let report = finish(engine, rules, position, Task::Estimate { plies: 2 });
    let Report { estimate, depth, nodes, .. } = report;
    println!("  estimated: {} {depth} {} {:?}", estimate.is_some(), nodes > 0, is_legal(report));

    for &level in Level::ALL {
        let task = Task::Choose { level, seed: 7, from_start: true };
        println!("  {level:?}: {:?}", is_legal(finish(engine, rules, position, task)));
    }
}

#[cfg(feature = "std")]
pub fn records() {
    use mancala::game::{Record, RecordError};
    use mancala::rules::NotationError;

    for text in [
        "kalah4.S.36",
        "kalah5e.N.",
        "kalah3.N",
        "kalah4.0_0_0_0_1_1_21_1_0_0_1_0_4_19_N.65",
        "kalah4.4_4_4_4_4_4_0_4_4_4_4_4_4_0_N.1",
        "kalah4.0_0_0_0_0_1_24_1_0_0_0_0_0_22_S.61",
        "kalah4.S.33",
        "kalah4.S.37",
        "kalah4.1_2.",
        "kalah4",
    ] {
        println!("{text:?} is {}", shown(text.parse::<Record>()));
    }
    let unknown = Err(RecordError::Notation(NotationError::UnknownRules));
    println!("{}", "kalah9.S.1".parse::<Record>() == unknown);

    let set_up = "2,0,3,1,0,2,19,1,2,0,3,1,0,14 S".parse().expect("the position is valid");
    let pairs = every_ruleset()
        .map(|rules| [Record::new(rules, Side::North), Record::from_position(rules, set_up)]);
    for mut record in pairs.flatten() {
        for pit in Pit::ALL.into_iter().chain(Pit::ALL) {
            println!("  {:?}", record.play(pit));
        }
        for plies in [99, 2, 0] {
            record.truncate(plies);
            let reads_back = record.to_string().parse().as_ref() == Ok(&record);
            let positions: Vec<String> = record.positions().iter().map(|p| p.to_string()).collect();
            println!("{record} {} {} {reads_back}", record.rules(), record.is_set_up());
            println!("  {} to {} {:?}", record.start(), record.position(), record.moves());
            println!("  {positions:?}");
        }
    }
}
