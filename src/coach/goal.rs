//! Goals that one move reaches or misses, judged by its summary alone.

use super::Slip;
use mancala_core::rules::{MoveSummary, Side};

/// What South's move must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Drop a seed in the opponent's row.
    CrossOver,
    /// Capture at least this many by Oware's rule.
    Take(u8),
    /// Lift a pit on the way, in either row.
    PickUp,
    PickUpOnFarSide,
    ExtraTurn,
    /// The same, where the first seed stays in its pit.
    ExtraTurnLeavingOne,
    /// Capture by making an even count.
    TakeEven,
    /// Capture the whole of the other row.
    TakeAll,
    /// Drop at least this many in the store.
    Store(u8),
}

impl Goal {
    /// Why the move misses the goal, if it does.
    pub fn slip(self, summary: &MoveSummary) -> Option<Slip> {
        let unless = |is_reached: bool| (!is_reached).then_some(Slip::Stopped(summary.landing));
        match self {
            Goal::CrossOver => (summary.given_away() == 0).then_some(Slip::StayedHome),
            Goal::Take(_) if summary.is_grand_slam => Some(Slip::GrandSlam),
            Goal::Take(wanted) => match summary.captured() {
                0 => Some(Slip::NotTwoOrThree(summary.landing)),
                seeds => (seeds < wanted).then_some(Slip::TookOnly(seeds)),
            },
            Goal::PickUp => unless(summary.pick_ups != [0, 0]),
            Goal::PickUpOnFarSide => unless(summary.pick_ups[Side::North.index()] > 0),
            Goal::ExtraTurn => unless(summary.extra_turn),
            Goal::ExtraTurnLeavingOne => (!summary.extra_turn).then_some(Slip::MissedStore),
            Goal::TakeEven => (summary.captured() == 0).then_some(Slip::NotEven),
            Goal::TakeAll => (!summary.extra_turn).then_some(Slip::LeftSome),
            Goal::Store(seeds) => unless(summary.sown_in_store() >= seeds),
        }
    }
}
