//! Positions of a reviewed game for its players to practise: those where the move played is surely
//! wrong, and it is known which moves are right.

use super::query::{MoveReport, QueryRunner};
use super::{Review, flaw, is_opening};
use mancala_core::engine::{Engine, Task};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};
use std::cmp::Reverse;

/// For each side.
const MOST_DRILLS: usize = 2;
/// The nodes after which a side's next position is not looked at, with and without a drill so far.
const BUDGETS: [u32; 2] = [500_000, 3_000_000];
/// What is asked of each move: a proof and then, failing that, two searches of different depths.
const QUESTIONS: [(Task, u32); 3] = [
    (Task::Solve { guess: 0 }, 30_000),
    (Task::Estimate { plies: 8 }, 60_000),
    (Task::Estimate { plies: 12 }, 150_000),
];
/// Both searches must find the move played this much worse than the best.
const CLEAR_GAP: i8 = 4;
/// A move that either search finds this near the best is right.
const NEARLY_AS_GOOD: i8 = 2;
/// Further behind than this, the right move only loses by less.
const HOPELESS: i8 = -8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub ply: usize,
    pub mover: Side,
    /// Every move that is right, the best first.
    pub answers: Vec<Pit>,
    pub claim: Claim,
}

/// What sets the right moves apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It is proven that they win, and that no other does.
    Wins,
    /// It is proven that they draw, and that every other loses.
    Draws,
    /// They look clearly better than the move played. This is no proof.
    LooksBetter,
}

/// A move and the answers to [`QUESTIONS`] so far. A proof answers them all.
struct Weighed(Pit, Vec<MoveReport>);

pub struct DrillSearch {
    record: Record,
    /// The moves that may give a drill, a side at a time, with the likeliest last.
    candidates: Vec<usize>,
    /// The legal moves of the last candidate.
    moves: Vec<Weighed>,
    drills: Vec<Drill>,
    /// By side.
    spent: [u32; 2],
    runner: QueryRunner,
}

impl DrillSearch {
    pub fn new(review: &Review) -> DrillSearch {
        let record = review.record().clone();
        let mut ranked = Vec::from_iter((0..record.moves().len()).filter_map(|ply| {
            let price = review.price(ply).filter(|it| it.lost.seeds() > 0)?;
            let (position, quality) = (record.positions()[ply], review.quality(ply)?);
            let best = review.value(ply)?.seeds() * if price.mover == Side::South { 1 } else { -1 };
            let is_visible =
                flaw::find(record.rules(), position, price.pit, price.better?).is_some();
            let rank = (quality as u8, best >= HOPELESS, is_visible, price.lost.seeds());
            Some((price.mover.index(), rank, ply))
        }));
        ranked.sort_unstable();
        DrillSearch {
            candidates: ranked.into_iter().map(|(.., ply)| ply).collect(),
            moves: Vec::new(),
            drills: Vec::new(),
            spent: [0; 2],
            runner: QueryRunner::new(record.rules()),
            record,
        }
    }

    /// Works for at most `nodes` nodes, and at the end gives the drills.
    pub fn step(&mut self, engine: &mut Engine<Vec<u64>>, nodes: u32) -> Option<Vec<Drill>> {
        let Some(&ply) = self.candidates.last() else { return Some(self.drills.clone()) };
        let game = self.record.truncated(ply);
        let mover = game.position().perspective();
        if self.moves.is_empty() {
            if !self.wants_more(mover) {
                self.candidates.pop();
                return None;
            }
            self.moves.extend(game.position().legal_moves().map(|pit| Weighed(pit, Vec::new())));
        }
        let Some(Weighed(pit, reports)) =
            self.moves.iter_mut().find(|it| it.1.len() < QUESTIONS.len())
        else {
            let moves = std::mem::take(&mut self.moves);
            self.drills.extend(drill(&self.record, ply, moves));
            self.candidates.pop();
            return None;
        };
        let (report, cost) =
            self.runner.step_after(engine, (&game, *pit), QUESTIONS[reports.len()], nodes)?;
        self.spent[mover.index()] += cost;
        let answered =
            if report.lower == report.upper { QUESTIONS.len() } else { reports.len() + 1 };
        reports.resize(answered, report);
        None
    }

    fn wants_more(&self, side: Side) -> bool {
        let found = self.drills.iter().filter(|drill| drill.mover == side).count();
        found < MOST_DRILLS && self.spent[side.index()] < BUDGETS[usize::from(found == 0)]
    }
}

fn drill(record: &Record, ply: usize, mut moves: Vec<Weighed>) -> Option<Drill> {
    moves.sort_by_key(|Weighed(_, reports)| Reverse(reports[2].value));
    let (played, mover) = (record.moves()[ply], record.positions()[ply].perspective());
    // Nobody could hold on to the opening's theoretical result.
    let proven = keeping_result(&moves).filter(|it| !it.1.contains(&played));
    let (claim, answers) = match proven.filter(|_| !is_opening(record, ply)) {
        Some(proven) => proven,
        None => (Claim::LooksBetter, clearly_better(&moves, played)?),
    };
    Some(Drill { ply, mover, answers, claim })
}

/// The moves that keep a win or else a draw, if it is proven of every move whether it does.
fn keeping_result(moves: &[Weighed]) -> Option<(Claim, Vec<Pit>)> {
    let surest = moves.iter().map(|it| it.1[0].lower).max()?;
    let (claim, needed) = if surest > 0 { (Claim::Wins, 1) } else { (Claim::Draws, 0) };
    let keeps = |it: &&Weighed| it.1[0].lower >= needed;
    let is_known = |it: &Weighed| match keeps(&it) {
        true => claim == Claim::Wins || it.1[0].upper == 0,
        false => it.1[0].upper < needed,
    };
    (surest >= 0 && moves.iter().all(is_known))
        .then(|| (claim, moves.iter().filter(keeps).map(|it| it.0).collect()))
}

/// The moves near the best, if both searches agree that one is, and that the move played is not.
fn clearly_better(moves: &[Weighed], played: Pit) -> Option<Vec<Pit>> {
    let shortfalls = |Weighed(_, reports): &Weighed| {
        let shortfall = |search: usize| {
            let best = moves.iter().filter_map(|it| it.1[search].value).max()?;
            Some(best.saturating_sub(reports[search].value?))
        };
        Some([shortfall(1)?, shortfall(2)?])
    };
    let mut answers = Vec::new();
    for (place, weighed) in moves.iter().enumerate() {
        let [shallow, deep] = shortfalls(weighed)?;
        let least = shallow.min(deep);
        if (weighed.0 == played && least < CLEAR_GAP) || (place == 0 && shallow > NEARLY_AS_GOOD) {
            return None;
        }
        answers.extend((least <= NEARLY_AS_GOOD).then_some(weighed.0));
    }
    Some(answers)
}

#[cfg(test)]
mod tests;
