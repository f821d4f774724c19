//! All that the coach has to say of a game, worked out one stage after another.

use super::choices::Choices;
use super::drill::DrillSearch;
use super::report::ReviewReport;
use super::{MomentSearch, Review};
use mancala_core::engine::Engine;
use mancala_core::record::Record;
use mancala_core::rules::Side;

pub struct Assessment {
    review: Review,
    stage: Stage,
    /// What the stages after the first have found.
    found: ReviewReport,
}

enum Stage {
    Values,
    Choices(Choices),
    Moments(MomentSearch),
    Drills(DrillSearch),
    Finished,
}

impl Assessment {
    pub fn new(record: Record) -> Assessment {
        Assessment { review: Review::new(record), stage: Stage::Values, found: Default::default() }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Works for at most `nodes` nodes, and tells whether it is finished.
    pub fn step(&mut self, engine: &mut Engine<Vec<u64>>, nodes: u32) -> bool {
        let (review, found) = (&mut self.review, &mut self.found);
        let next = match &mut self.stage {
            Stage::Values => {
                review.step(engine, nodes).then(|| Stage::Choices(Choices::new(review)))
            }
            Stage::Choices(choices) => choices.step(engine, nodes).then(|| {
                found.accuracies = Side::ALL.map(|side| review.accuracy(side, choices)).into();
                Stage::Moments(MomentSearch::new(review))
            }),
            Stage::Moments(search) => search.step(engine, nodes).map(|moments| {
                found.moments = moments;
                Stage::Drills(DrillSearch::new(review))
            }),
            Stage::Drills(search) => search.step(engine, nodes).map(|drills| {
                found.drills = drills;
                Stage::Finished
            }),
            Stage::Finished => None,
        };
        if let Some(next) = next {
            self.stage = next;
        }
        matches!(self.stage, Stage::Finished)
    }

    /// What is known so far. No move is given a name until all is known.
    pub fn report(&self) -> ReviewReport {
        let (review, moves) = (&self.review, self.review.record().moves().len());
        let so_far = ReviewReport {
            values: (0..=moves).map(|ply| review.value(ply)).collect(),
            prices: (0..moves).map(|ply| review.price(ply)).collect(),
            turning_point: review.turning_point(),
            progress: review.progress().min(99),
            ..ReviewReport::default()
        };
        let Stage::Finished = self.stage else { return so_far };
        let ReviewReport { accuracies, moments, drills, .. } = self.found.clone();
        ReviewReport {
            qualities: (0..moves).map(|ply| review.quality(ply)).collect(),
            stakes: (0..moves).map(|ply| review.stake(ply)).collect(),
            accuracies,
            moments,
            drills,
            progress: 100,
            is_finished: true,
            ..so_far
        }
    }
}
