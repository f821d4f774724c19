//! What a move does as a whole, for whatever previews, describes or judges it.

use super::{Event, HOLES, Hole, IllegalMove, Pit, Position, Ruleset};

/// A move's [`Event`]s, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSummary {
    /// The pit played.
    pub from: Hole,
    /// The seeds that it held.
    pub seeds: u8,
    /// Where the last seed fell.
    pub landing: Hole,
    /// The seeds dropped in each hole, by [`Hole::index`].
    pub drops: [u8; HOLES],
    pub capture: Option<Capture>,
    /// The seeds that Oware's and Mangala's captures took from each hole.
    pub taken: [u8; HOLES],
    /// Whether it would have captured all of the opponent's seeds, and so captured none.
    pub is_grand_slam: bool,
    /// How many pits of each side Avalanche's sowing lifted on its way, up to 255.
    pub pick_ups: [u8; 2],
    /// Whether the mover plays again. A move that ends the game earns no extra turn.
    pub extra_turn: bool,
    /// If the move ended the game, the seeds left in the rows that each side stores. By
    /// [`Side::index`](super::Side::index).
    pub swept: [u8; 2],
    pub after: Position,
}

/// Kalah's capture, of the last seed and the pit across from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    /// Where the last seed fell.
    pub landing: Hole,
    /// The pit across from it.
    pub opposite: Hole,
    /// All that is stored, the last seed included.
    pub seeds: u8,
}

impl MoveSummary {
    fn add(&mut self, event: Event) {
        match event {
            Event::Lift { .. } if self.drops == [0; HOLES] => {}
            Event::Lift { from, .. } => {
                let pick_ups = &mut self.pick_ups[from.side().index()];
                *pick_ups = pick_ups.saturating_add(1);
            }
            Event::Drop(hole) => {
                self.drops[hole.index()] += 1;
                self.landing = hole;
            }
            Event::Capture { landing, opposite, seeds } => {
                self.capture = Some(Capture { landing, opposite, seeds });
            }
            Event::Take { from, seeds } => self.taken[from.index()] = seeds,
            Event::GrandSlam => self.is_grand_slam = true,
            Event::ExtraTurn => self.extra_turn = true,
            Event::Sweep { from, seeds } => self.swept[from.side().index()] += seeds,
            Event::Forfeit { from, seeds } => self.swept[from.side().other().index()] += seeds,
        }
    }

    /// The seeds dropped in the mover's store.
    pub fn sown_in_store(&self) -> u8 {
        self.drops[Hole::store(self.from.side()).index()]
    }

    /// The seeds that captures stored, or 0 if there were none.
    pub fn captured(&self) -> u8 {
        self.capture.map_or(0, |capture| capture.seeds) + self.taken.iter().sum::<u8>()
    }

    /// The seeds that captures took from the opponent's row. Kalah's also stores the mover's own
    /// last seed, which does not count here.
    pub fn taken_from_row(&self) -> u8 {
        self.captured() - u8::from(self.capture.is_some())
    }

    /// The seeds dropped in the opponent's row, up to 255: a move of Avalanche may drop more.
    pub fn given_away(&self) -> u8 {
        let opponent = self.from.side().other();
        let drops = Pit::ALL.iter().map(|&pit| self.drops[Hole::of(opponent, pit).index()]);
        drops.fold(0, u8::saturating_add)
    }
}

impl Position {
    /// What playing `pit` would do.
    pub fn summarize(self, rules: Ruleset, pit: Pit) -> Result<MoveSummary, IllegalMove> {
        let from = Hole::of(self.under(rules).check(pit)?, pit);
        let mut summary = MoveSummary {
            from,
            seeds: self.seeds(from),
            landing: from,
            drops: [0; HOLES],
            capture: None,
            taken: [0; HOLES],
            is_grand_slam: false,
            pick_ups: [0; 2],
            extra_turn: false,
            swept: [0; 2],
            after: self,
        };
        summary.after = self.play_by_seed(rules, pit, |event| summary.add(event))?;
        Ok(summary)
    }
}
