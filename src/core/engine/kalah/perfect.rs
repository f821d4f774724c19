//! The Perfect level. It first proves who wins, then uses the time left to pick among the moves
//! that keep that result.

use super::context::SearchContext;
use super::lookahead::MIN_PLIES;
use super::moves::PitSet;
use super::solver::{Solver, ValueCheck};
use crate::engine::task::{Report, UNLIMITED_PLIES};
use crate::rules::{PITS, Pit, Position, Side};

/// The endgame table, in seeds in play, that is built before a proof that must finish.
pub const REQUIRED_ENDGAME_SEEDS: i32 = 13;
/// A proof this few seeds above the table is small, so late in a game less of it is needed.
pub const ENDGAME_GAP: i32 = 8;
/// While a proof may never finish, it alternates with looking ahead, this many nodes each.
const TURN_NODES: u32 = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Looks as far as Hard must, for a first guess and a move to fall back on.
    Estimate,
    /// Proves a win, a draw or a loss.
    Result,
    /// Proves the exact value.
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
    must_prove: bool,
    stage: Stage,
    /// The nodes spent alternating between proving and looking ahead.
    spent: u32,
    solver: Solver,
    check: Option<ValueCheck>,
    /// The moves that are proven to keep the value.
    equals: PitSet,
    /// For each move, the chance in sixtieths that a random reply keeps the opponent's win.
    reply_odds: [u32; PITS],
}

impl Perfect {
    pub fn new(position: Position, mover: Side, must_prove: bool) -> Perfect {
        Perfect {
            position,
            mover,
            must_prove,
            stage: Stage::Estimate,
            spent: 0,
            solver: Solver::exact(position, 0),
            check: None,
            equals: PitSet::default(),
            reply_odds: [0; _],
        }
    }

    /// What is proven, with what looking ahead adds to it.
    pub fn report(&self, ahead: Report) -> Report {
        let Report { lower, upper, pit, .. } = self.solver.report();
        let estimate = ahead.estimate.map(|estimate| estimate.max(lower).min(upper));
        Report { lower, upper, pit: pit.or(ahead.pit), estimate, ..ahead }
    }

    /// Gives the moves to choose from, once there is nothing more that it must or may learn.
    pub fn run(&mut self, context: &mut SearchContext, hurried: bool) -> Option<PitSet> {
        loop {
            let must =
                self.stage == Stage::Estimate || self.stage == Stage::Result && self.must_prove;
            if self.stage == Stage::Done || hurried && !must {
                return Some(self.choices(context));
            }
            self.stage = self.advance(context)?;
        }
    }

    /// Works on the current stage, and gives the next when it is over.
    fn advance(&mut self, context: &mut SearchContext) -> Option<Stage> {
        let (rules, value) = (context.rules, self.solver.report().lower);
        Some(match self.stage {
            Stage::Estimate => {
                if !context.look_ahead(MIN_PLIES) {
                    return None;
                }
                let guess = context.lookahead.report().estimate?;
                self.solver = Solver::exact(self.position, guess).within(-1, 1);
                Stage::Result
            }
            Stage::Result => {
                self.solver = self.prove_result(context).then(|| self.solver.without_window())?;
                Stage::Margin
            }
            Stage::Margin => self.solver.run(context).then(|| self.next_equal_stage(None))?,
            Stage::Equal(pit) => {
                if self.solver.report().pit == Some(pit)
                    || self.holds(
                        context,
                        self.position.play(rules, pit).ok(),
                        self.mover,
                        value,
                    )?
                {
                    self.equals = self.equals.with(pit);
                }
                self.next_equal_stage(Some(pit))
            }
            Stage::Reply(pit, reply) => {
                let next = self
                    .position
                    .play(rules, pit)
                    .ok()
                    .filter(|next| next.to_move() == Some(self.mover.other()));
                if let Some(next) = next {
                    if self.holds(context, next.play(rules, reply).ok(), self.mover.other(), 1)? {
                        self.reply_odds[pit.index()] += 60 / next.legal_moves().count() as u32;
                    }
                } else {
                    // The opponent does not reply to an extra turn, so it counts as even odds.
                    self.reply_odds[pit.index()] = 30;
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

    fn prove_result(&mut self, context: &mut SearchContext) -> bool {
        if self.must_prove {
            let seeds =
                REQUIRED_ENDGAME_SEEDS.min(i32::from(self.position.in_play()) - ENDGAME_GAP);
            return context.build_endgame(seeds) && self.solver.run(context);
        }
        while context.budget > 0 {
            let turn = context.budget.min(TURN_NODES - self.spent % TURN_NODES);
            let rest = core::mem::replace(&mut context.budget, turn) - turn;
            let looking = self.spent / TURN_NODES % 2 == 1 && !context.look_ahead(UNLIMITED_PLIES);
            let proven = !looking && self.solver.run(context);
            self.spent = self.spent.wrapping_add(turn - context.budget);
            context.budget += rest;
            if proven {
                return true;
            }
        }
        false
    }

    /// The stage that follows the search for equal moves up to `pit`.
    fn next_equal_stage(&self, pit: Option<Pit>) -> Stage {
        let lost = self.solver.report().upper < 0;
        match (
            self.position.legal_moves().find(|&next| Some(next) > pit),
            self.equals.iter().next(),
        ) {
            (Some(next), _) => Stage::Equal(next),
            (None, Some(first)) if lost && self.equals != PitSet::only(first) => {
                Stage::Reply(first, Pit::ALL[0])
            }
            _ => Stage::Done,
        }
    }

    /// Whether `side` is sure of `value` after a move. It is not, if the move is illegal.
    fn holds(
        &mut self,
        context: &mut SearchContext,
        after: Option<Position>,
        side: Side,
        value: i8,
    ) -> Option<bool> {
        let Some(after) = after else { return Some(false) };
        let holds =
            self.check.get_or_insert_with(|| ValueCheck::new(after, side, value)).run(context)?;
        self.check = None;
        Some(holds)
    }

    /// The best moves known. In a lost game, those of them that leave the fewest winning replies.
    fn choices(&self, context: &SearchContext) -> PitSet {
        let Some(proven) = self.solver.report().pit else { return context.lookahead.best() };
        let equals = self.equals.with(proven);
        // Replies that are only partly counted would make a move look harder than it is.
        let reply_odds =
            |pit: Pit| if self.stage == Stage::Done { self.reply_odds[pit.index()] } else { 0 };
        let hardest = equals.iter().map(reply_odds).min();
        equals.iter().filter(|&pit| Some(reply_odds(pit)) == hardest).collect()
    }
}
