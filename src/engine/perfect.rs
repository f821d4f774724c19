//! The Perfect level: first the result, whatever that takes, then what its time allows.

use super::moves::Pits;
use super::player::HARD_PLIES;
use super::solver::{Check, Solver};
use super::{Report, Tools};
use crate::rules::{PITS, Pit, Position, Side};

/// The endgame table that proofs count on. It is built first if it is not there.
pub const FOUNDATION_SEEDS: i32 = 13;
/// A proof this few seeds above the table is small, so late in a game less of it is needed.
pub const FOUNDATION_GAP: i32 = 8;
/// While a proof may never finish, it takes turns of this many nodes with looking ahead.
const TURN_NODES: u32 = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Looks as far as Hard must, for a first guess and a move to fall back on.
    Glance,
    /// Proves a win, a draw or a loss.
    Result,
    Margin,
    /// Checks whether this move keeps the value too.
    Equal(Pit),
    /// Checks whether, after this move of a lost game, this reply keeps the opponent's win.
    Reply(Pit, Pit),
    Done,
}

pub struct Perfect {
    position: Position,
    mover: Side,
    /// Whether the result must be proven even when time is up.
    bound_to_prove: bool,
    stage: Stage,
    /// The nodes spent taking turns.
    spent: u32,
    solver: Solver,
    check: Option<Check>,
    equals: Pits,
    /// For each move, the chance in sixtieths that a reply picked blindly keeps the opponent's win.
    ease: [u32; PITS],
}

impl Perfect {
    pub fn new(position: Position, mover: Side, bound_to_prove: bool) -> Perfect {
        Perfect {
            position,
            mover,
            bound_to_prove,
            stage: Stage::Glance,
            spent: 0,
            solver: Solver::exact(position, 0),
            check: None,
            equals: Pits::default(),
            ease: [0; _],
        }
    }

    /// What is proven, with what looking ahead adds to it.
    pub fn report(&self, ahead: Report) -> Report {
        let Report { lower, upper, pit, .. } = self.solver.report();
        let estimate = ahead.estimate.map(|estimate| estimate.max(lower).min(upper));
        Report { lower, upper, pit: pit.or(ahead.pit), estimate, ..ahead }
    }

    /// Gives the moves to choose from, once there is nothing more that it must or may learn.
    pub fn run(&mut self, tools: &mut Tools, hurried: bool) -> Option<Pits> {
        loop {
            let must =
                self.stage == Stage::Glance || self.stage == Stage::Result && self.bound_to_prove;
            if self.stage == Stage::Done || hurried && !must {
                return Some(self.choices(tools));
            }
            self.stage = self.advance(tools)?;
        }
    }

    /// Works on the current stage, and gives the next when it is over.
    fn advance(&mut self, tools: &mut Tools) -> Option<Stage> {
        let (rules, value) = (tools.rules, self.solver.report().lower);
        Some(match self.stage {
            Stage::Glance => {
                let guess =
                    tools.look_ahead(HARD_PLIES).then(|| tools.lookahead.report().estimate)??;
                self.solver = Solver::exact(self.position, guess).within(-1, 1);
                Stage::Result
            }
            Stage::Result => {
                self.solver =
                    self.prove_result(tools).then(|| self.solver.within(i8::MIN, i8::MAX))?;
                Stage::Margin
            }
            Stage::Margin => self.solver.run(tools).then(|| self.after(None))?,
            Stage::Equal(pit) => {
                if self.solver.report().pit == Some(pit)
                    || self.holds(tools, self.position.play(rules, pit).ok(), self.mover, value)?
                {
                    self.equals = self.equals.with(pit);
                }
                self.after(Some(pit))
            }
            Stage::Reply(pit, reply) => {
                let next = self
                    .position
                    .play(rules, pit)
                    .ok()
                    .filter(|next| next.to_move() == Some(self.mover.other()));
                if let Some(next) = next {
                    if self.holds(tools, next.play(rules, reply).ok(), self.mover.other(), 1)? {
                        self.ease[pit.index()] += 60 / next.legal_moves().count() as u32;
                    }
                } else {
                    // An extra turn only puts the question off, so it counts as middling.
                    self.ease[pit.index()] = 30;
                }
                let next_reply = Pit::new(reply.number() + 1).map(|reply| Stage::Reply(pit, reply));
                let next_pit = self.equals.iter().find(|&next| next > pit);
                next_reply
                    .or(next_pit.map(|pit| Stage::Reply(pit, Pit::ALL[0])))
                    .unwrap_or(Stage::Done)
            }
            Stage::Done => Stage::Done,
        })
    }

    fn prove_result(&mut self, tools: &mut Tools) -> bool {
        if self.bound_to_prove {
            let seeds = FOUNDATION_SEEDS.min(i32::from(self.position.in_play()) - FOUNDATION_GAP);
            return tools.build_endgame(seeds) && self.solver.run(tools);
        }
        while tools.budget > 0 {
            let turn = tools.budget.min(TURN_NODES - self.spent % TURN_NODES);
            let rest = core::mem::replace(&mut tools.budget, turn) - turn;
            let looking = self.spent / TURN_NODES % 2 == 1 && !tools.look_ahead(u8::MAX);
            let proven = !looking && self.solver.run(tools);
            self.spent = self.spent.wrapping_add(turn - tools.budget);
            tools.budget += rest;
            if proven {
                return true;
            }
        }
        false
    }

    /// The stage that follows the search for equal moves up to `pit`.
    fn after(&self, pit: Option<Pit>) -> Stage {
        let lost = self.solver.report().upper < 0;
        match (
            self.position.legal_moves().find(|&next| Some(next) > pit),
            self.equals.iter().next(),
        ) {
            (Some(next), _) => Stage::Equal(next),
            (None, Some(first)) if lost && self.equals != Pits::only(first) => {
                Stage::Reply(first, Pit::ALL[0])
            }
            _ => Stage::Done,
        }
    }

    /// Whether `side` is sure of `value` after a move. It is not, if the move is illegal.
    fn holds(
        &mut self,
        tools: &mut Tools,
        after: Option<Position>,
        side: Side,
        value: i8,
    ) -> Option<bool> {
        let Some(after) = after else { return Some(false) };
        let holds = self.check.get_or_insert_with(|| Check::new(after, side, value)).run(tools)?;
        self.check = None;
        Some(holds)
    }

    fn choices(&self, tools: &Tools) -> Pits {
        let Some(proven) = self.solver.report().pit else { return tools.lookahead.best() };
        let equals = self.equals.with(proven);
        // Replies that are only partly counted would make a move look harder than it is.
        let ease = |pit: Pit| if self.stage == Stage::Done { self.ease[pit.index()] } else { 0 };
        let hardest = equals.iter().map(ease).min();
        equals.iter().filter(|&pit| Some(ease(pit)) == hardest).collect()
    }
}
