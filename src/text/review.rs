//! Puts a review's moments into words. Only a proven result is said to have been kept.

use super::Language;
use mancala_coach::{Accuracy, Flaw, Moment, Stake, Value};
use mancala_core::rules::Pit;

impl Language {
    /// `name` is the mover's, unless the mover is "you". Pits go by their numbers only if those `are_shown`.
    pub fn moment(self, moment: &Moment, name: Option<&str>, are_shown: bool) -> String {
        let number = moment.ply + 1;
        let deed = match moment.flaw {
            Flaw::Exposed(seeds) => self.left_exposed(seeds),
            Flaw::MissedCapture(seeds) => self.missed_capture(seeds),
            Flaw::MissedExtraTurn => self.missed_extra_turn(),
            Flaw::OpenedTurn(seeds) => self.opened_turn(seeds),
            Flaw::MissedStores(seeds) => self.missed_stores(seeds),
            Flaw::Ending => self.miscounted(),
            Flaw::Hidden if !are_shown => self.chose_badly(),
            Flaw::Hidden => self.played_pit(&self.the_pit(moment.line.first().copied())),
        };
        let better = self.the_pit(moment.better.filter(|_| are_shown));
        let remedy = match moment.stake {
            Stake::Win => self.kept_the_win(&better),
            Stake::Draw => self.kept_the_draw(&better),
            Stake::Seeds(Value::Exact(seeds)) => self.was_better_by(&better, seeds),
            Stake::Seeds(Value::Estimate(_)) => self.looks_better(&better),
        };
        match name {
            Some(name) => self.they_on_move(number, name, &deed, &remedy),
            None => self.you_on_move(number, &deed, &remedy),
        }
    }

    fn the_pit(self, pit: Option<Pit>) -> String {
        pit.map_or_else(|| self.another_pit(), |pit| self.numbered_pit(pit))
    }

    /// Goes with the moment's line on the board.
    pub fn why(self, moment: &Moment) -> String {
        let Some(&pit) = moment.line.first() else { return String::new() };
        match moment.flaw {
            Flaw::Exposed(seeds) => self.why_exposed(pit, seeds),
            Flaw::OpenedTurn(seeds) => self.why_opened(pit, seeds),
            Flaw::MissedExtraTurn => self.why_no_extra_turn(pit),
            Flaw::MissedCapture(_) | Flaw::MissedStores(_) => self.why_less(pit),
            Flaw::Ending => self.why_ending(pit),
            Flaw::Hidden => String::new(),
        }
    }

    /// Goes with the better move on the board.
    pub fn why_better(self, moment: &Moment) -> String {
        let reason = match (moment.flaw, moment.stake) {
            (Flaw::Exposed(_) | Flaw::OpenedTurn(_), _) => self.gives_less(),
            (Flaw::MissedCapture(seeds), _) => self.captures(seeds),
            (Flaw::MissedStores(seeds), _) => self.stores(seeds),
            (Flaw::MissedExtraTurn, _) => self.earns_extra_turn(),
            (_, Stake::Win) => self.wins_by_force(),
            (_, Stake::Draw) => self.holds_draw(),
            (_, Stake::Seeds(Value::Exact(seeds))) => self.pays_later(seeds),
            (_, Stake::Seeds(Value::Estimate(_))) => self.looks_best(),
        };
        format!("{} {reason}", self.with_pit(&self.the_pit(moment.better)))
    }

    pub fn seeds_lost(self, lost: Value) -> String {
        self.cost_seeds(&self.amount(lost))
    }

    /// A value in words, for a player who has not asked for figures.
    pub fn amount(self, lost: Value) -> String {
        let seeds = self.seeds(lost.seeds().unsigned_abs());
        if lost.is_exact() { seeds } else { self.about(&seeds) }
    }

    /// For a screen reader, which would not say the mark of an estimate.
    pub fn accuracy_sentence(self, name: &str, accuracy: Accuracy) -> String {
        let percent = format!("{}%", accuracy.percent);
        let percent = if accuracy.is_exact { percent } else { self.about(&percent) };
        let Accuracy { best, slips, blunders, .. } = accuracy;
        let labels = [self.accuracy(), self.best_moves(), self.slips(), self.blunders()];
        let [a, b, c, d] = &labels;
        format!("{name}. {a}: {percent}. {b}: {best}. {c}: {slips}. {d}: {blunders}.")
    }
}
