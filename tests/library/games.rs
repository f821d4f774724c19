//! Oware, Avalanche and the family's rules: each against known answers, and their engines against a plain search.

use crate::*;
use mancala::engine::Level;
use mancala::game::Record;
use mancala::rules::{Event, Hole, IllegalMove, MAX_MOVES};

fn rules(name: &str) -> Ruleset {
    name.parse().unwrap()
}

/// The same position with the seats swapped.
fn turned(text: &str) -> String {
    let (counts, side) = text.split_once(' ').unwrap();
    let mut counts: Vec<&str> = counts.split(',').collect();
    counts.rotate_left(HOLES / 2);
    format!(
        "{} {}",
        counts.join(","),
        [("S", "N"), ("N", "S"), ("-", "-")].iter().find(|it| it.0 == side).unwrap().1
    )
}

#[test]
fn the_vectors_pass_from_both_seats() {
    let tables = [include_str!("../vectors/variants.tsv"), include_str!("../vectors/family.tsv")];
    for row in tables.into_iter().flat_map(rows) {
        let (rules, case) = (rules(row[0]), row[5]);
        for (from, to) in [(row[1].into(), row[4].into()), (turned(row[1]), turned(row[4]))] {
            let mut game = Record::from_position(rules, rules.parse_position(&from).unwrap());
            let legal: String = game.position().legal_moves().map(|pit| pit.to_string()).collect();
            assert_eq!(legal, row[2], "{case}");
            row[3].chars().for_each(|digit| game.play(Pit::from_digit(digit).unwrap()).unwrap());
            assert_eq!(game.position().to_string(), to, "{case}");
        }
    }
}

#[test]
fn perft_counts_match_from_both_seats() {
    fn count(rules: Ruleset, at: Position, depth: usize) -> u64 {
        let after = |pit| count(rules, at.play(rules, pit).unwrap(), depth - 1);
        if depth == 0 { 1 } else { at.legal_moves().map(after).sum() }
    }
    for (name, counts) in [
        ("oware4", &[6, 36, 190, 1_014, 5_219, 27_332, 139_157, 711_414][..]),
        ("avalanche4", &[6, 31, 156, 796, 3_969, 19_789, 97_805]),
        ("kalah4n", &[6, 35, 185, 949, 4_782, 23_964, 119_377]),
        ("mangala4", &[6, 36, 213, 1_233, 6_956, 38_116, 204_921]),
        ("ouri4", &[6, 36, 180, 900, 3_767, 16_126, 63_495]),
    ] {
        for ((depth, &expected), first) in
            (1..).zip(counts).flat_map(|it| Side::ALL.map(|side| (it, side)))
        {
            assert_eq!(count(rules(name), rules(name).start(first), depth), expected, "{name}");
        }
    }
}

#[test]
fn oware_tells_its_captures_backwards_its_grand_slams_and_its_duty_to_feed() {
    let oware = rules("oware4");
    let after_sowing = |text: &str, number| {
        let mut events = Vec::new();
        let from = oware.parse_position(text).unwrap();
        from.play_by_seed(oware, pit(number), |event| events.push(event))?;
        events.retain(|event| !matches!(event, Event::Lift { .. } | Event::Drop(_)));
        Ok(events)
    };
    let take = |number, seeds| Event::Take { from: Hole::of(Side::North, pit(number)), seeds };
    assert_eq!(after_sowing("1,0,0,0,0,2,0,1,2,4,0,0,0,0", 6), Ok(vec![take(2, 3), take(1, 2)]));
    assert_eq!(after_sowing("1,0,0,0,0,2,0,1,2,0,0,0,0,0", 6), Ok(vec![Event::GrandSlam]));
    let starves = Err(IllegalMove::DoesNotFeed(pit(1)));
    assert_eq!(after_sowing("1,0,0,0,0,2,0,0,0,0,0,0,0,0", 1), starves);
}

#[test]
fn a_game_of_oware_ends_at_the_limit_of_moves() {
    // Both sides avoid every capture and every ending, for as long as they can.
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = Record::new(rules("oware4"), Side::South);
    while game.moves().len() < MAX_MOVES {
        let (plies, mut pits) = (game.moves().len(), Vec::from_iter(game.position().legal_moves()));
        rng.shuffle(&mut pits);
        let is_quiet = |pit| {
            game.truncate(plies);
            game.play(pit).unwrap();
            game.position().in_play() == 48 || plies + 1 == MAX_MOVES
        };
        if !pits.into_iter().any(is_quiet) {
            game.truncate(plies.saturating_sub(10));
        }
    }
    assert!(game.position().outcome().is_some());
    assert_eq!(game.to_string().parse(), Ok(game));
}

/// Unlike `Rng::usize`, this draws the same numbers on 32-bit ARM.
fn below(rng: &mut fastrand::Rng, end: usize) -> usize {
    rng.u64(..end as u64) as usize
}

/// An unfinished game with so many seeds in play and `stored` in each store, a few moves old.
fn ending(
    rng: &mut fastrand::Rng,
    rules: Ruleset,
    in_play: u8,
    stored: u8,
    moves: usize,
) -> Record {
    loop {
        let mut counts = [0, 0, 0, 0, 0, 0, stored].repeat(2);
        (0..in_play).for_each(|_| counts[below(rng, 6) + 7 * below(rng, 2)] += 1);
        let text: Vec<String> = counts.iter().map(u8::to_string).collect();
        let mut game = Record::from_position(rules, rules.parse_position(&text.join(",")).unwrap());
        for _ in 0..moves {
            let moves = Vec::from_iter(game.position().legal_moves());
            if !moves.is_empty() {
                game.play(moves[below(rng, moves.len())]).unwrap();
            }
        }
        if game.position().to_move().is_some() {
            return game;
        }
    }
}

/// Alpha-beta on a record, with no table, for `side`. `None` if it runs out of `nodes`.
fn plain(
    game: &mut Record,
    side: Side,
    (mut low, mut high): (i8, i8),
    nodes: &mut u32,
) -> Option<i8> {
    let (at, plies) = (game.position(), game.moves().len());
    let Some(mover) = at.to_move() else { return Some(at.margin(side)) };
    *nodes = nodes.checked_sub(1).filter(|_| plies < 200)?;
    for pit in at.legal_moves() {
        game.play(pit).unwrap();
        let value = plain(game, side, (low, high), nodes);
        game.truncate(plies);
        if mover == side {
            low = low.max(value?)
        } else {
            high = high.min(value?)
        }
        if low >= high {
            break;
        }
    }
    Some(if mover == side { low } else { high })
}

fn start(engine: &mut Engine<Vec<u64>>, game: &Record, task: Task) {
    engine.start_after(game.rules(), game.earlier_positions(), game.position(), task);
}

/// One engine serves every position, so what its table learned on one path meets others.
#[test]
fn oware_and_ouri_prove_only_what_a_plain_search_finds_after_the_same_moves() {
    let mut engine = engine(256);
    while !engine.prepare(rules("oware4"), u32::MAX) {}
    proves_only_what_is_so(&mut engine, rules("oware4"));
    proves_only_what_is_so(&mut engine, rules("ouri4"));
}

fn proves_only_what_is_so(engine: &mut Engine<Vec<u64>>, rules: Ruleset) {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut solved, mut changed_by_history) = (0, 0);
    for round in 0..600 {
        let in_play = [2, 3, 4, 4, 6][round % 5];
        let (stored, moves) = (24 - u8::div_ceil(in_play, 2), round % (4 * usize::from(in_play)));
        let mut game = ending(&mut rng, rules, in_play, stored, moves);
        let mover = game.position().to_move().unwrap();
        let Some(value) = plain(&mut game, mover, (-99, 99), &mut 20_000) else { continue };
        start(engine, &game, Task::Line { guess: 0, plies: u8::MAX });
        let is_done = engine.step(300_000).is_some();
        let Report { lower, upper, .. } = engine.report();
        assert!(lower <= value && value <= upper, "{game}: {value} in {lower}..{upper}");
        if is_done && lower == upper {
            solved += 1;
            let mut fresh = Record::from_position(game.rules(), game.position());
            let without_history = plain(&mut fresh, mover, (-99, 99), &mut 20_000);
            changed_by_history += u32::from(without_history.is_some_and(|other| other != value));
            engine.line().iter().for_each(|&pit| game.play(pit).unwrap());
            assert_eq!((game.position().to_move(), game.position().margin(mover)), (None, value));
        }
    }
    assert!(solved > 200 && changed_by_history > 0, "{solved}, {changed_by_history}");
}

#[test]
fn avalanche_solves_endings_as_minimax_does_and_master_plays_them_exactly() {
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(1), engine(64));
    let (rules, mut minimax) = (rules("avalanche4"), Minimax::new(rules("avalanche4")));
    for seed in 0..60 {
        let at = ending(&mut rng, rules, 4 + seed as u8 % 7, 10, 0).position();
        let value = minimax.value(at);
        let solved = run(&mut engine, rules, at, Task::Solve { guess: rng.i8(-9..9) });
        assert_eq!(solved.value(), Some(value), "{at}");
        assert!(run(&mut engine, rules, at, Task::AtLeast { value: value + 1 }).upper <= value);
        let task = Task::Choose { level: Level::Perfect, seed, from_start: false };
        for report in [solved, run(&mut engine, rules, at, task)] {
            assert_eq!(minimax.worth(at, report.pit.unwrap()), value, "{at}");
        }
    }
}

/// One engine meets the same seeds under each set in turn, with standard Kalah's table built in between.
#[test]
fn every_set_of_kalah_solves_endings_as_minimax_does() {
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(1), engine(64));
    let names = ["", "e", "n"]
        .map(|capture| ["", "p", "t", "pt"].map(|end| format!("kalah4{capture}{end}")));
    let sets = names.as_flattened().iter().map(|name| rules(name)).chain([rules("mangala4")]);
    let mut solvers = Vec::from_iter(sets.map(Minimax::new));
    for seed in 0..24 {
        let text = ending(&mut rng, STANDARD, 3 + seed as u8 % 6, 10, 0).position().to_string();
        while !engine.prepare(STANDARD, u32::MAX) {}
        for minimax in &mut solvers {
            // A position that was read with no rules takes on those that it is given with.
            let (rules, at) = (minimax.0, position(&text));
            let value = minimax.value(at);
            let solved =
                run(&mut engine, rules, at, Task::Line { guess: rng.i8(-9..9), plies: u8::MAX });
            assert_eq!(solved.value(), Some(value), "{rules} {at}");
            let end = engine.line().iter().fold(at, |at, &pit| at.play(rules, pit).unwrap());
            assert_eq!((end.to_move(), end.margin(at.to_move().unwrap())), (None, value));
            let task = Task::Choose { level: Level::Perfect, seed, from_start: false };
            let chosen = run(&mut engine, rules, at, task).pit.unwrap();
            assert_eq!(minimax.worth(at, chosen).signum(), value.signum(), "{rules} {at}");
        }
    }
}

#[test]
fn the_opening_book_says_nothing_of_other_rules() {
    for name in ["kalah4n", "kalah4p", "kalah4t", "mangala4"] {
        let mut engine = engine(64);
        engine.start(rules(name), STANDARD.start(Side::South), Task::Solve { guess: 0 });
        assert_eq!((engine.step(10_000), engine.report().value()), (None, None), "{name}");
    }
}

#[test]
fn node_counts_are_pinned_however_the_work_is_sliced() {
    for slice in [7, 100_000] {
        let mut engine = engine(512);
        let mut nodes = |name: &str, text: &str, task| {
            while !engine.prepare(rules(name), slice) {}
            engine.start(rules(name), rules(name).parse_position(text).unwrap(), task);
            finish(&mut engine, slice).nodes
        };
        let counts = [
            nodes("oware4", "4,4,4,4,4,4,0,4,4,4,4,4,4,0", Task::Estimate { plies: 14 }),
            nodes("oware4", "1,0,2,3,0,4,16,2,1,0,0,3,1,15", Task::Estimate { plies: 16 }),
            nodes("oware4", "2,1,2,0,1,0,17,0,0,0,0,2,1,22", Task::AtLeast { value: 1 }),
            nodes("avalanche4", "4,4,4,4,4,4,0,4,4,4,4,4,4,0", Task::Estimate { plies: 10 }),
            nodes("avalanche4", "1,3,0,2,2,2,14,3,1,2,0,2,2,14", Task::Solve { guess: 0 }),
        ];
        assert_eq!(counts, [27_984, 5_337, 46, 25_366, 3_153]);
    }
}

#[test]
fn one_engine_serves_each_game_in_turn() {
    let mut shared = engine(128);
    for name in ["kalah4", "oware4", "avalanche4", "kalah4", "avalanche4", "oware4"] {
        let at = rules(name).parse_position("2,1,2,0,1,0,17,0,0,0,0,2,1,22").unwrap();
        let [used, fresh] = [&mut shared, &mut engine(128)]
            .map(|engine| run(engine, rules(name), at, Task::AtLeast { value: 1 }));
        assert_eq!(used, fresh, "{name}");
    }
}

#[test]
fn master_takes_a_repetition_that_wins_and_shuns_one_that_loses() {
    let (mut rng, mut engine, mut seen) = (fastrand::Rng::with_seed(2), engine(256), [0; 2]);
    for round in 0..3000 {
        let mut game = ending(&mut rng, rules("oware4"), 4, 22, 10 + round % 20);
        let (at, plies) = (game.position(), game.moves().len());
        let repeats = |pit| game.positions().contains(&at.play(game.rules(), pit).unwrap());
        let Some(repeating) = at.legal_moves().find(|&pit| repeats(pit)) else { continue };
        let mut result_of = |pit| {
            game.play(pit).unwrap();
            let result = plain(&mut game, at.to_move().unwrap(), (-1, 1), &mut 2_000);
            game.truncate(plies);
            result.map(i8::signum)
        };
        let Some(results) = at.legal_moves().map(&mut result_of).collect::<Option<Vec<_>>>() else {
            continue;
        };
        let result = |pit| results[at.legal_moves().position(|other| other == pit).unwrap()];
        start(
            &mut engine,
            &game,
            Task::Choose { level: Level::Perfect, seed: 1, from_start: false },
        );
        engine.step(50_000);
        engine.hurry();
        let chosen = finish(&mut engine, 100_000).pit.unwrap();
        if results.iter().any(|&other| other != result(repeating)) {
            assert_eq!(Some(&result(chosen)), results.iter().max(), "{game}");
            seen[usize::from(chosen == repeating)] += 1;
        }
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn each_level_scores_75_to_90_percent_against_the_one_below() {
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(7), engine(0));
    // Avalanche's classic start is decided on the first turn, and few games begin there.
    let fair = include_str!("../../assets/starts-avalanche4.txt").lines().skip(1).map(|line| {
        let mut row: Vec<u32> = line.chars().take(6).flat_map(|it| it.to_digit(10)).collect();
        row.push(24 - row.iter().sum::<u32>());
        let counts: Vec<String> = row.repeat(2).iter().map(u32::to_string).collect();
        rules("avalanche4").parse_position(&counts.join(",")).unwrap()
    });
    let classic = vec![rules("oware4").start(Side::South); 200];
    for (name, starts) in [("oware4", classic), ("avalanche4", fair.collect())] {
        let games = 2 * starts.len();
        for pair in Level::ALL[..3].windows(2) {
            let mut half_points = 0;
            for (at, seat) in starts.iter().flat_map(|&at| Side::ALL.map(|seat| (at, seat))) {
                let mut game = Record::from_position(rules(name), at);
                while let Some(mover) = game.position().to_move() {
                    let level = pair[usize::from(mover == seat)];
                    start(
                        &mut engine,
                        &game,
                        Task::Choose { level, seed: rng.u64(..), from_start: true },
                    );
                    game.play(finish(&mut engine, 100_000).pit.unwrap()).unwrap();
                }
                half_points += (1 + game.position().margin(seat).signum()) as usize;
            }
            assert!(
                (75..=90).contains(&(50 * half_points / games)),
                "{name} {pair:?} {half_points}"
            );
        }
    }
}

#[test]
fn a_slight_edge_in_an_opening_of_oware_is_estimated_as_a_draw() {
    let (mut engine, mut game) = (engine(256), Record::new(rules("oware4"), Side::South));
    for number in [6, 6, 2, 5, 2, 3] {
        game.play(pit(number)).unwrap();
        start(&mut engine, &game, Task::Estimate { plies: 12 });
        assert_eq!(finish(&mut engine, 100_000).estimate, Some(0), "{game}");
    }
}
