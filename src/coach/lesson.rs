//! The tutorial's lessons. Each is judged by what a move does, not by which pit it was.

mod boards;

use super::goal::Goal;
use super::tactics::{Threat, largest, threats};
use super::{Slip, Verdict};
use mancala_core::record::Record;
use mancala_core::rules::{
    IllegalMove, MoveSummary, Outcome, PITS, Pit, Position, Ruleset, Side, Tradition, Variant,
};

/// A goal for South, and small positions in which to reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Sow a pit that drops a seed in your store.
    Sowing,
    /// Make the last seed fall in your store.
    ExtraTurn,
    /// Earn [`Lesson::CHAIN`] extra turns in a row.
    Chain,
    /// Capture some of the opponent's seeds.
    Capture,
    /// The opponent [threatens](Lesson::threat) a pile: leave them nothing to capture.
    Defence,
    /// The opponent is ahead, but their next move empties their row and ends the game. Keep your
    /// seeds in your own row, and win with them.
    Ending,

    // Oware's. `Guard` is judged as `Defence` is, and every other from here on by its `Goal`.
    Cross,
    Take,
    Run,
    Guard,
    GrandSlam,
    Feed,
    Lap,

    // Avalanche's.
    PickUp,
    ExtraTurnByPickUp,
    FarSide,
    TwiceRound,
    RoundTrip,

    // What differs in Mangala.
    OneStays,
    Even,
    /// Empty your own row in this turn, and so take all that is left.
    RunOut,

    // What differs in Ouri.
    Singles,
    TakeAll,
}

/// What a lesson is made of, apart from its words and the judging of its goal.
struct LessonData {
    /// Saved progress holds this, so it never changes. No two lessons share one, in any game.
    id: &'static str,
    rules: Ruleset,
    /// `None` if [`Lesson::judge`] has a rule of its own for it.
    goal: Option<Goal>,
}

impl Lesson {
    /// The lessons of every game. Each game's are in the order taught.
    pub const ALL: [Lesson; 23] = [
        Lesson::Sowing,
        Lesson::ExtraTurn,
        Lesson::Chain,
        Lesson::Capture,
        Lesson::Defence,
        Lesson::Ending,
        Lesson::Cross,
        Lesson::Take,
        Lesson::Run,
        Lesson::Guard,
        Lesson::GrandSlam,
        Lesson::Feed,
        Lesson::Lap,
        Lesson::PickUp,
        Lesson::ExtraTurnByPickUp,
        Lesson::FarSide,
        Lesson::TwiceRound,
        Lesson::RoundTrip,
        Lesson::OneStays,
        Lesson::Even,
        Lesson::RunOut,
        Lesson::Singles,
        Lesson::TakeAll,
    ];
    /// The extra turns that [`Lesson::Chain`] asks for.
    pub const CHAIN: usize = 3;

    /// Each has so many boards: one that shows its idea, and then those to try it on.
    pub const BOARDS: usize = 3;

    fn data(self) -> LessonData {
        let kalah = |id| LessonData { id, rules: Ruleset::STANDARD, goal: None };
        let oware = |id, goal| LessonData { id, rules: Variant::Oware.standard_rules(), goal };
        let avalanche =
            |id, goal| LessonData { id, rules: Variant::Avalanche.standard_rules(), goal };
        let mangala = |id, goal| LessonData { id, rules: Tradition::Mangala.rules(), goal };
        let ouri = |id, goal| LessonData { id, rules: Tradition::Ouri.rules(), goal };
        match self {
            Self::Sowing => kalah("kalah-sowing"),
            Self::ExtraTurn => kalah("kalah-extra"),
            Self::Chain => kalah("kalah-chain"),
            Self::Capture => kalah("kalah-capture"),
            Self::Defence => kalah("kalah-defence"),
            Self::Ending => kalah("kalah-ending"),
            Self::Cross => oware("oware-cross", Some(Goal::CrossOver)),
            Self::Take => oware("oware-take", Some(Goal::Take(2))),
            Self::Run => oware("oware-run", Some(Goal::Take(7))),
            Self::Guard => oware("oware-guard", None),
            Self::GrandSlam => oware("oware-slam", Some(Goal::Take(2))),
            Self::Feed => oware("oware-feed", Some(Goal::CrossOver)),
            Self::Lap => oware("oware-lap", Some(Goal::Take(2))),
            Self::PickUp => avalanche("avalanche-pick-up", Some(Goal::PickUp)),
            Self::ExtraTurnByPickUp => avalanche("avalanche-extra", Some(Goal::ExtraTurn)),
            Self::FarSide => avalanche("avalanche-far", Some(Goal::PickUpOnFarSide)),
            Self::TwiceRound => avalanche("avalanche-twice", Some(Goal::Store(2))),
            Self::RoundTrip => avalanche("avalanche-round", Some(Goal::ExtraTurn)),
            Self::OneStays => mangala("mangala-stays", Some(Goal::ExtraTurnLeavingOne)),
            Self::Even => mangala("mangala-even", Some(Goal::TakeEven)),
            Self::RunOut => mangala("mangala-run-out", None),
            Self::Singles => ouri("ouri-singles", Some(Goal::Take(2))),
            Self::TakeAll => ouri("ouri-slam", Some(Goal::TakeAll)),
        }
    }

    /// The lessons of a game or of a tradition, in the order taught. House rules have their game's.
    pub fn of(rules: Ruleset) -> Vec<Lesson> {
        Lesson::ALL.into_iter().filter(|lesson| lesson.rules() == rules.plain()).collect()
    }

    /// The lesson's name in saves, which is the same in every version.
    pub fn id(self) -> &'static str {
        self.data().id
    }

    pub fn from_id(id: &str) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.id() == id)
    }

    /// The rules that the lesson teaches.
    pub fn rules(self) -> Ruleset {
        self.data().rules
    }

    pub(super) fn start(self, board: usize) -> Position {
        let counts = boards::of(self)[board.min(Lesson::BOARDS - 1)];
        self.rules().position(counts, Side::South).expect("a lesson has few seeds")
    }

    /// The capture that the opponent threatens, in a lesson that is about one.
    pub fn threat(self, record: &Record) -> Option<Threat> {
        largest(threats(record.rules(), record.position(), Side::North))
            .filter(|_| matches!(self, Lesson::Defence | Lesson::Guard))
    }

    /// Judges the next move of a record that holds the right moves so far.
    pub(super) fn judge(self, record: &Record, pit: Pit) -> Result<Verdict, IllegalMove> {
        let (rules, position) = (record.rules(), record.position());
        let summary = position.summarize(rules, pit)?;
        let MoveSummary { seeds, landing, after, .. } = summary;
        let needed = (PITS - pit.index()) as u8;
        let mut replies = Vec::new();
        let slip = match self {
            Lesson::Sowing | Lesson::ExtraTurn | Lesson::Chain if seeds < needed => {
                Some(Slip::FellShort { landing, seeds, needed })
            }
            Lesson::ExtraTurn | Lesson::Chain if !summary.extra_turn => {
                Some(Slip::WentPast { landing, seeds, needed })
            }
            Lesson::Sowing | Lesson::ExtraTurn => None,
            Lesson::Chain => match spoiled(rules, position, pit, after) {
                None if record.moves().len() + 1 < Lesson::CHAIN => {
                    return Ok(Verdict::Right(replies));
                }
                spoiled => spoiled.map(Slip::Spoiled),
            },
            Lesson::Capture => missed_capture(position, summary),
            Lesson::Defence | Lesson::Guard => {
                largest(threats(rules, after, Side::North)).map(Slip::Exposed)
            }
            Lesson::Ending => {
                replies.extend(after.legal_moves());
                let is_won = replies.iter().all(|&reply| {
                    let end = after.play(rules, reply);
                    end.is_ok_and(|end| end.outcome() == Some(Outcome::Won(Side::South)))
                });
                (!is_won).then_some(Slip::GaveAway(summary.given_away()))
            }
            Lesson::RunOut if !runs_out(&summary, rules) => Some(Slip::RowNotEmptied),
            Lesson::RunOut if summary.extra_turn => return Ok(Verdict::Right(replies)),
            _ => self.data().goal.and_then(|goal| goal.slip(&summary)),
        };
        Ok(slip.map_or(Verdict::Solved(replies), Verdict::Wrong))
    }
}

/// Another pit that earned an extra turn before `played` was sown, and does not after.
fn spoiled(rules: Ruleset, before: Position, played: Pit, after: Position) -> Option<Pit> {
    let earns =
        |position: Position, pit| position.summarize(rules, pit).is_ok_and(|it| it.extra_turn);
    before.legal_moves().find(|&pit| pit != played && earns(before, pit) && !earns(after, pit))
}

/// Whether the move, or the extra turns that it earns, can end the game with the mover taking the rest.
fn runs_out(summary: &MoveSummary, rules: Ruleset) -> bool {
    let mut next = summary.after.legal_moves().flat_map(|pit| summary.after.summarize(rules, pit));
    summary.swept[Side::South.index()] > 0
        || (summary.extra_turn && next.any(|it| runs_out(&it, rules)))
}

fn missed_capture(before: Position, summary: MoveSummary) -> Option<Slip> {
    let landing = summary.landing;
    // Empty capture stores the last seed alone, which takes nothing from the opponent.
    if summary.captured() > 1 {
        None
    } else if landing.side() == Side::North || landing.pit().is_none() {
        Some(Slip::OutsideRow(landing))
    } else if before.seeds(landing) > 0 {
        Some(Slip::NotEmpty(landing))
    } else {
        Some(Slip::NothingOpposite(landing))
    }
}

#[cfg(test)]
mod tests;
