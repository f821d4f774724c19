//! Kalah's course, in which each right move is proven by the solver to be the only best.

use super::{Finder, HOPELESS, LEAST_GAIN, makes_its_point, own_moves};
use crate::games::ExactSolver;
use crate::tree::LARGE_WORDS;
use mancala_cli::output::Failure;
use mancala_coach::{Puzzle, Theme};
use mancala_core::engine::Task;
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Position, Ruleset, Side};
use std::cmp::Reverse;

const RULES: Ruleset = Ruleset::STANDARD;
/// The most moves that South must find.
const MOST_STEPS: usize = 4;
/// Proofs are costly, so an estimate first says where one is worth trying.
const GLANCE: Task = Task::Estimate { plies: 7 };
const PROOF: Task = Task::Solve { guess: 0 };

pub fn finder() -> Result<Finder, Failure> {
    let mut solver = ExactSolver::new(Ruleset::STANDARD, LARGE_WORDS)?;
    Ok(Box::new(move |start, is_wanted| {
        let (pit, value, gain) = best(&mut solver, start, GLANCE)?;
        let theme = Theme::shown_by(RULES, start, pit).filter(|&theme| is_wanted(theme))?;
        if theme != Theme::Ending {
            (gain >= LEAST_GAIN && value >= HOPELESS).then_some(())?;
            line(&mut solver, start, theme, GLANCE)?;
        }
        let (line, gain) = line(&mut solver, start, theme, PROOF)?;
        let gain = (theme != Theme::Ending).then_some(gain as u8);
        let shown = Theme::shown_by(RULES, start, line.moves()[0]);
        (shown == Some(theme)).then_some((theme, Puzzle { id: 0, line, gain }))
    }))
}

/// The best move, its value, and by how much it beats the next.
fn best(solver: &mut ExactSolver, position: Position, task: Task) -> Option<(Pit, i8, i8)> {
    let mut values = Vec::new();
    for pit in position.legal_moves() {
        let child = position.play(RULES, pit).ok()?;
        let report = solver.0.finish(child, task);
        let sign = if child.perspective() == position.perspective() { 1 } else { -1 };
        values.push((pit, sign * report.value().or(report.estimate)?));
    }
    values.sort_by_key(|&(_, value)| Reverse(value));
    let (pit, value) = *values.first()?;
    Some((pit, value, values.get(1).map_or(0, |next| value - next.1)))
}

/// Best play until the theme's point is made, and the first move's gain, if South has but one right
/// move at each step.
fn line(
    solver: &mut ExactSolver,
    start: Position,
    theme: Theme,
    task: Task,
) -> Option<(Record, i8)> {
    let (mut line, mut first_gain) = (Record::from_position(RULES, start), None);
    while !makes_its_point(&line, theme) {
        let (pit, value, gain) = best(solver, line.position(), task)?;
        let is_right = match theme {
            _ if line.position().to_move() == Some(Side::North) => true,
            _ if own_moves(&line).len() == MOST_STEPS => false,
            Theme::Ending => value > 0 && value - gain <= 0,
            _ if line.moves().is_empty() => gain >= LEAST_GAIN && value >= HOPELESS,
            _ => gain > 0,
        };
        line.play(pit).ok().filter(|()| is_right)?;
        first_gain.get_or_insert(gain);
    }
    (theme != Theme::Ending || own_moves(&line).len() > 1).then_some((line, first_gain?))
}
