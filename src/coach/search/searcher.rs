//! Serves the app's questions with one engine, a slice at a time.

use super::tables::Tables;
use super::{AnalysisReport, Answer, Found, Question, SearchId, SearchRequest};
use crate::ladder::Personality;
use crate::{Analysis, Assessment, HintSearch, Refutation};
use mancala_core::engine::Task;
use mancala_core::rules::{Pit, Ruleset};

/// Nodes in one slice of work: well under a millisecond, and a few on a cheap phone.
const SLICE: u32 = 2_000;
/// A long job reports what it has found this often, in milliseconds.
const REPORT_INTERVAL: u64 = 250;
/// Each report costs a frame. Where a frame takes longer than the interval, drawing would starve
/// the search, so at least this many slices come between two reports.
const SLICES_BETWEEN_REPORTS: u32 = 80;

#[derive(Default)]
pub struct Searcher {
    tables: Tables,
    job: Option<(SearchId, Job)>,
    /// Worked on only while there is no job.
    preparing: Option<(SearchId, Ruleset)>,
    next_report_at: u64,
    slices_since_report: u32,
}

enum Job {
    /// The engine itself holds the state of this one.
    Move,
    RivalMove(Personality),
    /// `None` if the game is over.
    Hint(Option<HintSearch>),
    Review(Box<Assessment>),
    Analysis(Analysis),
    Refutation(Refutation),
}

impl Searcher {
    pub fn request(&mut self, request: SearchRequest) {
        match request {
            SearchRequest::Ask(id, question) => self.ask(id, question),
            SearchRequest::Hurry(id) => match &mut self.job {
                Some((current, Job::Move)) if *current == id => self.tables.engine.hurry(),
                Some((current, Job::Hint(Some(hint)))) if *current == id => hint.hurry(),
                _ => {}
            },
            SearchRequest::Cancel(id) => {
                self.job.take_if(|(current, _)| *current == id);
                self.preparing.take_if(|(current, _)| *current == id);
            }
        }
    }

    fn ask(&mut self, id: SearchId, question: Question) {
        // Preparing takes its memory when its turn comes, since growing drops the engine's task.
        if !matches!(question, Question::Prepare(_)) {
            self.tables.grow_for(&question);
        }
        let job = match question {
            Question::Prepare(rules) => return self.preparing = Some((id, rules)),
            Question::Move { game, level, seed, from_start } => {
                let (earlier, task) =
                    (game.earlier_positions(), Task::Choose { level, seed, from_start });
                self.tables.engine.start_after(game.rules(), earlier, game.position(), task);
                Job::Move
            }
            Question::RivalMove { game, rival, seed } => {
                let Some(personality) = rival.personality(game.rules().variant()) else { return };
                personality.start_search(&mut self.tables.engine, &game, seed);
                Job::RivalMove(personality)
            }
            Question::Hint(game) => Job::Hint(HintSearch::new(game)),
            Question::Review(record) => Job::Review(Box::new(Assessment::new(record))),
            Question::Refutation(game, horizon) => Job::Refutation(Refutation::new(game, horizon)),
            Question::Analysis(game) => Job::Analysis(Analysis::new(game)),
        };
        self.job = Some((id, job));
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || self.preparing.is_some()
    }

    /// The open question, if it is for the computer's move.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn owed_move(&self) -> Option<SearchId> {
        self.job
            .as_ref()
            .filter(|(_, job)| matches!(job, Job::Move | Job::RivalMove(_)))
            .map(|&(id, _)| id)
    }

    /// Works for one slice, and gives an answer if that produced one. `now` is in milliseconds.
    pub fn step(&mut self, now: u64) -> Option<Found> {
        let Some((id, job)) = &mut self.job else { return self.prepare() };
        self.slices_since_report += 1;
        let report_is_due =
            self.slices_since_report >= SLICES_BETWEEN_REPORTS && now >= self.next_report_at;
        let engine = &mut *self.tables.engine;
        let answer = match job {
            Job::Move => engine.step(SLICE)?.pit.map_or(Answer::Done, Answer::Move),
            Job::RivalMove(rival) => rival.step(engine)?.pit.map_or(Answer::Done, Answer::Move),
            Job::Hint(Some(hint)) => Answer::Hint(hint.step(engine, SLICE)?),
            Job::Refutation(refutation) => Answer::Refutation(refutation.step(engine, SLICE)?),
            Job::Hint(None) => Answer::Done,
            Job::Review(assessment) => (assessment.step(engine, SLICE) || report_is_due)
                .then(|| Answer::Review(assessment.report()))?,
            Job::Analysis(analysis) => (analysis.step(engine, SLICE) || report_is_due)
                .then(|| Answer::Analysis(analysis_report(analysis)))?,
        };
        let id = *id;
        (self.next_report_at, self.slices_since_report) = (now + REPORT_INTERVAL, 0);
        if answer.is_final() {
            self.job = None;
        }
        Some(Found { id, answer })
    }

    fn prepare(&mut self) -> Option<Found> {
        let (id, rules) = self.preparing?;
        self.tables.grow_for(&Question::Prepare(rules));
        self.preparing.take_if(|_| self.tables.engine.prepare(rules, SLICE))?;
        Some(Found { id, answer: Answer::Done })
    }
}

fn analysis_report(analysis: &Analysis) -> AnalysisReport {
    let choice = |pit| Some((pit, analysis.choice(pit)?.clone()));
    AnalysisReport {
        choices: Pit::ALL.into_iter().filter_map(choice).collect(),
        progress: analysis.progress(),
        is_finished: analysis.is_finished(),
    }
}
