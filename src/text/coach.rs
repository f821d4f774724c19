//! Puts the coach's findings into words.

use super::{Language, item, signed};
use mancala_coach::{Grade, Hint, Lesson, Price, Prospect, Reason, Slip, Theme, Value};
use mancala_core::rules::{Pit, Variant};

/// A turn of Avalanche can have dozens of moves, which no message has room for.
const MOST_TOLD: usize = 12;

impl Language {
    pub fn hint_text(self, hint: Hint) -> String {
        let reason = hint.reason.map(|reason| match reason {
            Reason::OnlyMove => self.only_move(),
            Reason::ExtraTurn => self.earns_extra_turn(),
            Reason::Capture(seeds) => self.captures(seeds),
            Reason::Rescue { seeds, .. } => self.rescues(seeds),
            Reason::Defence(seeds) => self.stops_capture(seeds),
            Reason::Stores(seeds) => self.stores(seeds),
        });
        // A move with no reason that the player can see is explained by how it compares.
        let reason = reason.or_else(|| {
            matches!(hint.prospect, Prospect::Loses | Prospect::LooksBest)
                .then(|| self.looks_best())
        });
        let outcome = match hint.prospect {
            Prospect::WinsBy(seeds) => Some(self.wins_by(seeds)),
            Prospect::WinsByAtLeast(seeds) => Some(self.wins_by_at_least(seeds)),
            Prospect::HoldsDraw => Some(self.holds_draw()),
            Prospect::LosesLeast(seeds) if reason.is_none() => Some(self.loses_least(seeds)),
            Prospect::LosesLeast(seeds) => Some(self.loses_by(seeds)),
            Prospect::Loses => Some(self.loses()),
            Prospect::LooksBest => None,
        };
        [Some(self.try_pit()), reason, outcome].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The title, the idea that is shown, and the task.
    pub fn lesson(self, lesson: Lesson) -> [String; 3] {
        match lesson {
            Lesson::Sowing => [self.sowing_title(), self.sowing_idea(), self.sowing_task()],
            Lesson::ExtraTurn => [self.extra_turn(), self.extra_idea(), self.extra_task()],
            Lesson::Chain => [self.chain_title(), self.chain_idea(), self.chain_task()],
            Lesson::Capture => [self.capture_title(), self.capture_idea(), self.capture_task()],
            Lesson::Defence => [self.defence_title(), self.defence_idea(), self.defence_task()],
            Lesson::Ending => [self.ending_title(), self.ending_idea(), self.ending_task()],
            Lesson::Cross => [self.sowing_title(), self.cross_idea(), self.cross_task()],
            Lesson::Take => [self.capture_title(), self.take_idea(), self.take_task()],
            Lesson::Run => [self.chain_title(), self.run_idea(), self.run_task()],
            Lesson::Guard => [self.defence_title(), self.guard_idea(), self.guard_task()],
            Lesson::GrandSlam => [self.slam_title(), self.slam_idea(), self.slam_task()],
            Lesson::Feed => [self.feed_title(), self.feed_idea(), self.feed_task()],
            Lesson::Lap => [self.lap_title(), self.lap_idea(), self.lap_task()],
            Lesson::PickUp => [self.pick_up_title(), self.pick_up_idea(), self.pick_up_task()],
            Lesson::ExtraTurnByPickUp => {
                [self.extra_turn(), self.relay_extra_idea(), self.relay_extra_task()]
            }
            Lesson::OneStays => [self.one_stays(), self.one_stays_idea(), self.extra_task()],
            Lesson::Even => [self.even_title(), self.even_idea(), self.take_task()],
            Lesson::RunOut => [self.ending_title(), self.run_out_idea(), self.run_out_task()],
            Lesson::Singles => [self.singles_title(), self.singles_idea(), self.singles_task()],
            Lesson::TakeAll => [self.take_all_title(), self.take_all_idea(), self.take_all_task()],
            Lesson::FarSide => [self.far_side_title(), self.far_side_idea(), self.far_side_task()],
            Lesson::TwiceRound => [self.twice_title(), self.twice_idea(), self.twice_task()],
            Lesson::RoundTrip => {
                [self.round_trip_title(), self.round_trip_idea(), self.round_trip_task()]
            }
        }
    }

    pub fn theme(self, theme: Theme, game: Variant) -> String {
        match theme {
            Theme::Chain if game.captures_runs() => self.runs_theme(),
            _ => item(&self.theme_titles(), theme as usize),
        }
    }

    pub fn theme_idea(self, theme: Theme, game: Variant) -> String {
        match theme {
            Theme::Chain if game.captures_runs() => self.runs_idea(),
            Theme::BigPit if game.captures_runs() => self.big_pit_idea_oware(),
            Theme::Opening if game.captures_runs() => self.opening_idea_oware(),
            _ => item(&self.theme_ideas(), theme as usize),
        }
    }

    pub fn slip(self, slip: Slip) -> String {
        match slip {
            Slip::FellShort { seeds, needed, .. } => self.fell_short(seeds, needed),
            Slip::WentPast { seeds, needed, .. } => self.went_past(seeds, needed),
            Slip::Spoiled(_) => self.spoiled(),
            Slip::NotEmpty(_) => self.not_empty(),
            Slip::NothingOpposite(_) => self.nothing_opposite(),
            Slip::OutsideRow(_) => self.outside_row(),
            Slip::Exposed(threat) => self.exposed(threat.seeds),
            Slip::GaveAway(seeds) => self.gave_away(seeds),
            Slip::DoesNotWin => self.does_not_win(),
            Slip::GainsLess => self.gains_less(),
            Slip::TooSlow => self.too_slow(),
            Slip::MissedStore => self.missed_store(),
            Slip::NotEven => self.not_even(),
            Slip::RowNotEmptied => self.row_not_emptied(),
            Slip::LeftSome => self.left_some(),
            Slip::StayedHome => self.stayed_home(),
            Slip::NotTwoOrThree(_) => self.not_two_or_three(),
            Slip::TookOnly(seeds) => self.took_only(seeds),
            Slip::GrandSlam => self.would_take_all(),
            Slip::Stopped(hole) if hole.pit().is_none() => self.stopped_in_store(),
            Slip::Stopped(_) => self.stopped_in_empty_pit(),
        }
    }

    pub fn grade(self, grade: Grade) -> String {
        match grade {
            Grade::Easy => self.easy(),
            Grade::Medium => self.medium(),
            Grade::Hard => self.hard(),
        }
    }

    pub fn price(self, name: &str, price: Price) -> String {
        let verdict = match price.lost {
            Value::Exact(0) => self.was_best(name, price.pit),
            Value::Estimate(0) => self.seems_best(name, price.pit),
            Value::Exact(seeds) => self.cost(name, price.pit, seeds),
            Value::Estimate(seeds) => self.seems_to_cost(name, price.pit, seeds),
        };
        price.better.map_or(verdict.clone(), |pit| format!("{verdict} {}", self.better(pit)))
    }

    pub fn chain(self, pits: &[Pit]) -> String {
        match pits {
            [] => String::new(),
            [pit] => self.lone_pit(*pit),
            [pit, rest @ ..] => {
                let told: Vec<String> = rest.iter().take(MOST_TOLD).map(Pit::to_string).collect();
                let more = if rest.len() > MOST_TOLD { "…" } else { "" };
                self.pit_and_then(*pit, &(told.join(", ") + more))
            }
        }
    }

    /// Only a proven value is called a win, a loss or a draw.
    pub fn margin(self, value: Value) -> String {
        match value {
            Value::Exact(0) => self.draw(),
            Value::Exact(seeds @ 1..) => self.ahead(seeds.unsigned_abs()),
            Value::Exact(seeds) => self.behind(seeds.unsigned_abs()),
            Value::Estimate(seeds) => self.estimate(&signed(seeds.into())),
        }
    }
}

/// A value as a bare number, with a question mark if it is an estimate.
pub fn figure(value: Value) -> String {
    signed(value.seeds().into()) + if value.is_exact() { "" } else { "?" }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mancala_coach::HintSearch;
    use mancala_core::engine::Engine;
    use mancala_core::rules::Ruleset;

    fn hint_in(position: &str) -> String {
        let mut search = HintSearch::new(mancala_core::record::Record::from_position(
            Ruleset::STANDARD,
            position.parse().unwrap(),
        ))
        .unwrap();
        let mut engine = Engine::new(vec![0; 1 << 16]);
        let hint = std::iter::repeat_with(|| search.step(&mut engine, 5000)).flatten().next();
        Language::English.hint_text(hint.unwrap())
    }

    #[test]
    fn a_hint_in_a_lost_position_says_that_it_is_lost() {
        for (position, reason) in [
            ("0,0,0,1,2,1,5,3,3,3,0,0,0,30 S", "extra turn"),
            ("1,0,0,0,0,0,5,3,3,3,0,0,0,30 S", "only move"),
            ("1,0,0,0,0,3,5,3,0,0,0,4,0,30 S", "captures"),
        ] {
            let hint = hint_in(position);
            assert!(hint.contains(reason) && hint.contains("It loses by"), "{position}: {hint}");
        }
    }
}
