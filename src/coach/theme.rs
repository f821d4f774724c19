//! The themes of the course, and how each is recognised in a position and its best move.

use super::flaw::{self, Flaw};
use super::tactics::{largest, threats};
use mancala_core::rules::{Hole, MoveSummary, Pit, Position, Ruleset, Side, Variant};

/// A capture of fewer seeds from a row is not worth a theme.
const NOTABLE_CAPTURE: u8 = 3;
/// An ending of more seeds than this cannot be counted out.
pub(super) const COUNTABLE_SEEDS: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Extra turns one after another or, in Oware, a capture of several pits.
    Chain,
    /// A move that prepares a capture.
    Trap,
    /// A move that escapes a capture which most others allow.
    Dodge,
    /// A pit that goes right round the board: playing it, or getting it ready.
    BigPit,
    /// Keeping the seeds in one's own row, while it holds most of them.
    Hoard,
    /// Giving nothing to an opponent who has almost nothing.
    Starve,
    Opening,
    Ending,
}

impl Theme {
    /// A game's themes, in the order taught.
    pub const fn of(variant: Variant) -> &'static [Theme] {
        use Theme::*;
        match variant {
            Variant::Kalah => &[Chain, Dodge, Trap, BigPit, Hoard, Ending, Opening],
            Variant::Oware => &[Chain, Dodge, Trap, BigPit, Starve, Ending, Opening],
            Variant::Avalanche => &[],
        }
    }

    /// The course is of each game's own rules, and would mislead under others.
    fn is_taught_for(self, rules: Ruleset) -> bool {
        rules.is_orthodox() && Theme::of(rules.variant()).contains(&self)
    }

    /// Its name in `data-id`s and in the tool's JSON.
    pub fn id(self) -> &'static str {
        ["chain", "trap", "dodge", "big-pit", "hoard", "starve", "opening", "ending"][self as usize]
    }

    /// The theme of a position whose best move is `best`. Where several hold, it is the rarest.
    pub fn shown_by(rules: Ruleset, position: Position, best: Pit) -> Option<Theme> {
        use Theme::*;
        let played = Played { rules, position, best: position.summarize(rules, best).ok()? };
        [Ending, Opening, Starve, BigPit, Chain, Trap, Dodge, Hoard]
            .into_iter()
            .find(|theme| theme.is_taught_for(rules) && played.shows(*theme))
    }

    /// What to practise for having played `played` in the place of `better`. A flaw that can be seen
    /// on the board says more than the position does.
    pub fn of_mistake(
        rules: Ruleset,
        position: Position,
        played: Pit,
        better: Pit,
    ) -> Option<Theme> {
        let shown = Theme::shown_by(rules, position, better);
        let theme = match flaw::find(rules, position, played, better).map(|found| found.0) {
            Some(Flaw::Exposed(_)) => Theme::Dodge,
            Some(Flaw::MissedExtraTurn) => Theme::Chain,
            Some(Flaw::MissedCapture(_)) => {
                shown.filter(|it| matches!(it, Theme::Chain | Theme::BigPit)).unwrap_or(Theme::Trap)
            }
            _ => shown?,
        };
        theme.is_taught_for(rules).then_some(theme)
    }
}

/// Whether the sowing goes right round, and comes back into the mover's own row. In Oware it must
/// pass its own pit, and so reach the other row a second time.
pub fn goes_round(summary: &MoveSummary) -> bool {
    let Some(pit) = summary.from.pit() else { return false };
    match summary.after.variant().sows_stores() {
        true => summary.seeds + pit.number() >= 14,
        false => summary.seeds >= 12,
    }
}

struct Played {
    rules: Ruleset,
    position: Position,
    best: MoveSummary,
}

impl Played {
    fn shows(&self, theme: Theme) -> bool {
        let (Played { position, best, .. }, mover) = (self, self.position.perspective());
        let is_quiet = best.captured() == 0 && !best.extra_turn;
        let keeps_seeds_home = is_quiet
            && best.given_away() + best.sown_in_store() == 0
            && self.others().any(|other| other.given_away() > 0);
        match theme {
            Theme::Ending => position.in_play() <= COUNTABLE_SEEDS,
            Theme::Opening => {
                let most_stored = if position.variant().sows_stores() { 5 } else { 0 };
                position.total() - position.in_play() <= most_stored
                    && position.counts().iter().all(|&seeds| seeds <= 8)
            }
            Theme::Starve => keeps_seeds_home && row(*position, mover.other()) <= 4,
            Theme::Hoard => {
                keeps_seeds_home && row(*position, mover) >= 2 * row(*position, mover.other())
            }
            Theme::BigPit => {
                let strikes = |it: &MoveSummary| goes_round(it) && it.captured() > 0;
                strikes(best) || (best.captured() == 0 && self.follow_ups().any(|it| strikes(&it)))
            }
            Theme::Chain if position.variant().captures_runs() => {
                best.taken.iter().filter(|&&seeds| seeds > 0).count() >= 2
            }
            Theme::Chain => best.extra_turn && self.follow_ups().any(|next| next.extra_turn),
            Theme::Trap => {
                let now = self.others().map(|other| other.taken_from_row()).max().unwrap_or(0);
                let next = self.follow_ups().map(|next| next.taken_from_row()).max().unwrap_or(0);
                best.captured() == 0 && next >= NOTABLE_CAPTURE && next > now
            }
            Theme::Dodge => {
                let exposing = self.others().filter(|it| self.allows(it) >= NOTABLE_CAPTURE);
                is_quiet && self.allows(best) == 0 && 2 * exposing.count() > self.others().count()
            }
        }
    }

    fn others(&self) -> impl Iterator<Item = MoveSummary> {
        moves(self.rules, self.position).filter(|other| other.from != self.best.from)
    }

    /// What the mover could play after the best move, were it their turn again.
    fn follow_ups(&self) -> impl Iterator<Item = MoveSummary> {
        let after = self.best.after;
        let again = after.with_counts(after.counts(), self.position.perspective());
        again.into_iter().flat_map(|again| moves(self.rules, again))
    }

    /// The largest capture that a move leaves to the opponent. After an extra turn there is none yet.
    fn allows(&self, summary: &MoveSummary) -> u8 {
        let opponent = self.position.perspective().other();
        let threat = largest(threats(self.rules, summary.after, opponent));
        threat.filter(|_| !summary.extra_turn).map_or(0, |threat| threat.seeds)
    }
}

fn moves(rules: Ruleset, position: Position) -> impl Iterator<Item = MoveSummary> {
    position.legal_moves().filter_map(move |pit| position.summarize(rules, pit).ok())
}

fn row(position: Position, side: Side) -> u8 {
    Pit::ALL.map(|pit| position.seeds(Hole::of(side, pit))).iter().sum()
}

#[cfg(test)]
mod tests;
