//! What a move does as a whole, for whatever previews, describes or judges it.

use super::{Event, HOLES, Hole, IllegalMove, Pit, Position, Ruleset, Side};

/// A move's [`Event`]s, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveSummary {
    /// The pit played.
    pub from: Hole,
    /// The seeds that it held.
    pub seeds: u8,
    /// Where the last seed fell.
    pub landing: Hole,
    /// The seeds dropped in each hole, by [`Hole::index`].
    pub drops: [u8; HOLES],
    pub capture: Option<Capture>,
    /// Whether the mover plays again. A move that ends the game earns no extra turn.
    pub extra_turn: bool,
    /// If the move ended the game with seeds left in a row: its owner, who stores them, and how
    /// many.
    pub swept: Option<(Side, u8)>,
    pub after: Position,
}

/// Seeds that a move takes to the mover's store from the pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capture {
    /// Where the last seed fell.
    pub landing: Hole,
    /// The pit across from it.
    pub opposite: Hole,
    /// All that is stored, the last seed included.
    pub seeds: u8,
}

impl MoveSummary {
    /// The seeds that the capture stored, or 0 if there was none.
    pub fn captured(&self) -> u8 {
        self.capture.map_or(0, |capture| capture.seeds)
    }

    /// The seeds dropped in the opponent's row.
    #[cfg(any(feature = "gui", test))]
    pub fn given_away(&self) -> u8 {
        let opponent = self.from.side().other();
        Pit::ALL.iter().map(|&pit| self.drops[Hole::of(opponent, pit).index()]).sum()
    }
}

impl Position {
    /// What playing `pit` would do.
    pub(crate) fn summarize(self, rules: Ruleset, pit: Pit) -> Result<MoveSummary, IllegalMove> {
        let from = Hole::of(self.check(pit)?, pit);
        let (mut landing, mut drops) = (from, [0; HOLES]);
        let (mut capture, mut extra_turn, mut swept) = (None, false, None);
        let after = self.play_by_seed(rules, pit, |event| match event {
            Event::Lift { .. } => {}
            Event::Drop(hole) => {
                drops[hole.index()] += 1;
                landing = hole;
            }
            Event::Capture { landing, opposite, seeds } => {
                capture = Some(Capture { landing, opposite, seeds });
            }
            Event::ExtraTurn => extra_turn = true,
            Event::Sweep { from, seeds } => swept.get_or_insert((from.side(), 0)).1 += seeds,
        })?;
        let seeds = self.seeds(from);
        Ok(MoveSummary { from, seeds, landing, drops, capture, extra_turn, swept, after })
    }
}
