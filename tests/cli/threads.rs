//! `solve --threads`, and what ends a solve early.

use crate::tool::{self, answer, field, run_line};
use mancala::rules::{Pit, Position, Ruleset, Side};

/// Positions of random games, each the first of its game with at most so many seeds in play.
fn positions(rules: Ruleset, count: usize, seeds: u8) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(30);
    let game = || {
        let next =
            |at: &Position| at.play(rules, rng.choice(Vec::from_iter(at.legal_moves()))?).ok();
        let mut game = std::iter::successors(Some(rules.start(Side::South)), next);
        game.find(|at| at.in_play() <= seeds && at.to_move().is_some())
    };
    std::iter::repeat_with(game).flatten().take(count).collect()
}

/// With little memory the threads overwrite one another's entries all the time, and more threads than cores are
/// interrupted at any moment.
fn agree_with_one_thread(name: &str, count: usize, seeds: u8) {
    let rules: Ruleset = name.parse().unwrap();
    let positions = positions(rules, count, seeds);
    let input = String::from_iter(positions.iter().map(|at| format!("{at}\n")));
    let solve =
        |flags: &str| answer(&format!("solve - --no-book --json --rules {name}{flags}"), &input);
    let alone = solve("");
    for flags in [" --threads 2", " --threads 5 --memory 1"] {
        let together = solve(flags);
        assert_eq!(together.lines().count(), count);
        for ((at, alone), together) in positions.iter().zip(alone.lines()).zip(together.lines()) {
            assert_eq!(field(together, "value"), field(alone, "value"), "{name} {at}{flags}");
            let line = field(together, "line")
                .split(',')
                .map(|pit| Pit::new(pit.parse().unwrap()).unwrap());
            let end = line.fold(*at, |at, pit| at.play(rules, pit).unwrap());
            assert_eq!(
                end.margin(at.to_move().unwrap()).to_string(),
                field(alone, "value"),
                "{name} {at}"
            );
        }
    }
}

#[test]
fn threads_agree_with_one_thread() {
    for (name, seeds) in [("kalah4", 33), ("avalanche4", 31), ("mangala4", 24)] {
        agree_with_one_thread(name, 12, seeds);
    }
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn a_thousand_threaded_solves_agree_with_one_thread() {
    for (name, count, seeds) in
        [("kalah4", 500, 37), ("avalanche4", 400, 34), ("mangala4", 100, 27)]
    {
        agree_with_one_thread(name, count, seeds);
    }
}

#[test]
fn refuses_threads_that_it_cannot_use() {
    for (arguments, cause) in [
        ("solve --threads 0", "1..=64"),
        ("solve --threads 65", "1..=64"),
        ("solve --threads 2 --rules oware4", "oware4 is solved on one thread only"),
    ] {
        let (succeeded, _, messages) = run_line(arguments, b"");
        assert!(!succeeded && messages.contains(cause), "{arguments}: {messages}");
    }
}

/// Linux tells whether a program is listening for a signal yet, and how much of its memory it has touched.
#[cfg(target_os = "linux")]
#[test]
fn a_long_solve_fills_its_memory_and_ctrl_c_ends_it_with_its_bounds() {
    for (flags, seeds, least_kilobytes) in [
        ("--seeds 6 --threads 1", 6, 140_000),
        ("--seeds 6 --threads 2", 6, 140_000),
        ("--rules oware4 --nodes 9000000000", 4, 0),
    ] {
        let line = format!("solve --memory 150 {flags}");
        let mut solve = tool::spawn(&Vec::from_iter(line.split(' ')));
        let id = solve.id().to_string();
        let status = |name: &str, radix| {
            let text = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap();
            let value = text.split(name).nth(1).and_then(|rest| rest.split_whitespace().next());
            u64::from_str_radix(value.unwrap(), radix).unwrap()
        };
        while status("SigCgt:", 16) & 0b10 == 0 || status("VmRSS:", 10) < least_kilobytes {
            assert_eq!(solve.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        std::process::Command::new("sh").args(["-c", "kill -INT $0", &id]).status().unwrap();
        let output = solve.wait_with_output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0), "{messages}");
        let row = format!("{seeds},").repeat(6);
        assert!(messages.contains(&format!("stopped at {row}0,{row}0 S: between")), "{messages}");
    }
}
