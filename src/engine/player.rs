//! How each level chooses its move.

use super::moves::{Child, Pits};
use super::solver::Solver;
use super::{Level, Report, Tools};
use crate::rules::{Position, Ruleset};
use fastrand::Rng;

/// How often Easy notices an extra turn or a capture, in percent.
const EASY_NOTICES: u32 = 55;
const MEDIUM_PLIES: u8 = 4;
/// How often Medium plays on instinct, in percent.
const MEDIUM_SLIPS: u32 = 20;
/// Hard looks this far however slow the device.
const HARD_PLIES: u8 = 10;

pub struct Player {
    style: Style,
    rng: Rng,
    hurried: bool,
    report: Report,
}

enum Style {
    /// Looks ahead this far, and if it is `eager` further until it is hurried.
    Ahead {
        plies: u8,
        eager: bool,
    },
    Perfect(Solver, bool),
    Chosen,
}

impl Player {
    pub fn new(
        rules: Ruleset,
        position: Position,
        level: Level,
        seed: u64,
        from_start: bool,
    ) -> Player {
        let mut rng = Rng::with_seed(seed);
        let mut report = Report::unknown(position);
        let style = match level {
            _ if position.legal_moves().count() == 1 => Style::Chosen,
            Level::Easy => Style::Chosen,
            Level::Medium if rng.u32(..100) < MEDIUM_SLIPS => Style::Chosen,
            Level::Medium => Style::Ahead { plies: MEDIUM_PLIES, eager: false },
            Level::Perfect if from_start && rules == Ruleset::STANDARD => {
                Style::Perfect(Solver::exact(position, 0).within(-1, 1), false)
            }
            Level::Hard | Level::Perfect => Style::Ahead { plies: HARD_PLIES, eager: true },
        };
        if let Style::Chosen = style {
            report.pit = instinct(rules, position, &mut rng).pick(&mut rng);
        }
        Player { style, rng, hurried: false, report }
    }

    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    pub fn report(&self) -> Report {
        self.report
    }

    pub fn run(&mut self, tools: &mut Tools) -> bool {
        match &mut self.style {
            Style::Ahead { plies, eager } => {
                tools.lookahead.limit(if *eager && !self.hurried { u8::MAX } else { *plies });
                let done = tools.lookahead.run(&mut tools.budget);
                self.report = tools.lookahead.report();
                if !done {
                    return false;
                }
                self.report.pit = tools.lookahead.best().pick(&mut self.rng);
            }
            Style::Perfect(solver, proven) => {
                tools.lookahead.limit(HARD_PLIES);
                *proven = tools.lookahead.run(&mut tools.budget) && solver.run(tools);
                if !*proven {
                    return false;
                }
                self.report = solver.report();
                self.report.pit = self.report.pit.or(tools.lookahead.report().pit);
            }
            Style::Chosen => {}
        }
        self.style = Style::Chosen;
        true
    }
}

/// The moves that catch a beginner's eye: extra turns and captures if they notice any, or else all.
fn instinct(rules: Ruleset, position: Position, rng: &mut Rng) -> Pits {
    let board = position.board().rows();
    let (mut all, mut tempting) = (Pits::default(), Pits::default());
    for pit in position.legal_moves() {
        let child = Child::of(board, pit.index(), rules.empty_capture());
        all = all.with(pit);
        if child.again || child.gain > 1 {
            tempting = tempting.with(pit);
        }
    }
    if tempting.0 != 0 && rng.u32(..100) < EASY_NOTICES { tempting } else { all }
}
