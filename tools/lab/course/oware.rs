//! Oware's course, in which each right move is proven by a search of every line to the puzzle's end.

use super::{Finder, HOPELESS, LEAST_GAIN, makes_its_point};
use mancala_cli::memory::default_memory;
use mancala_cli::output::Failure;
use mancala_cli::solver::Solver;
use mancala_coach::horizon::{self, Aim};
use mancala_coach::{Puzzle, Theme};
use mancala_core::engine::Task;
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Position, Side, Variant};
use std::cmp::Reverse;

/// The most moves that South must find.
const MOST_STEPS: usize = 3;

pub fn finder() -> Result<Finder, Failure> {
    let rules = Variant::Oware.standard_rules();
    let mut solver = Solver::new(rules, default_memory()?, 1);
    Ok(Box::new(move |start, is_wanted| {
        let mut themes = start.legal_moves().filter_map(|pit| Theme::shown_by(rules, start, pit));
        let aim =
            if themes.find(|&it| is_wanted(it))? == Theme::Ending { Aim::Win } else { Aim::Seeds };
        (1..=MOST_STEPS).find_map(|steps| {
            let (line, gain) = line(Record::from_position(rules, start), 2 * steps, aim)?;
            let theme =
                Theme::shown_by(rules, start, line.moves()[0]).filter(|&it| is_wanted(it))?;
            let is_fit = makes_its_point(&line, theme)
                && line.moves().len().div_ceil(2) == steps
                && match aim {
                    Aim::Win => steps > 1,
                    Aim::Seeds => {
                        line.position().to_move().is_some() && is_sound(&mut solver, &line)
                    }
                };
            let gain = (aim == Aim::Seeds).then_some(gain as u8);
            is_fit.then_some((theme, Puzzle { id: 0, line, gain }))
        })
    }))
}

/// Best play for so many plies, and the first move's gain, if South has but one right move at each step.
fn line(mut line: Record, plies: usize, aim: Aim) -> Option<(Record, i16)> {
    let mut first_gain = None;
    while let Some(mover) = line.position().to_move().filter(|_| line.moves().len() < plies) {
        let left = plies - line.moves().len();
        let pit = horizon::best_move(&line, left, aim)?;
        if mover == Side::South {
            let mut scores = horizon::scores(&line, left, aim);
            scores.sort_by_key(|&(_, score)| Reverse(score));
            let gain = scores[0].1 - scores.get(1)?.1;
            let least = match aim {
                // Only a win beside no other is ahead by more than all the seeds.
                Aim::Win => i16::from(line.start().total()),
                Aim::Seeds if first_gain.is_none() => LEAST_GAIN.into(),
                Aim::Seeds => 1,
            };
            (gain >= least).then_some(())?;
            first_gain.get_or_insert(gain);
        }
        line.play(pit).ok()?;
    }
    let is_won = line.position().outcome() == Some(Outcome::Won(Side::South));
    (aim == Aim::Seeds || is_won).then_some((line, first_gain?))
}

/// Whether the engine, which looks much further, also plays each of South's moves. A gain that is
/// paid back just after the puzzle's end would teach a bad move.
fn is_sound(solver: &mut Solver, line: &Record) -> bool {
    let agrees = |(&position, &pit): (&Position, _)| {
        let report = solver.finish(position, Task::Estimate { plies: 16 });
        report.pit == Some(pit) && report.estimate >= Some(HOPELESS)
    };
    line.positions().iter().zip(line.moves()).step_by(2).all(agrees)
}
