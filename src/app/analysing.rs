//! The analysis board: any position, set up or played through, with each pit's value.

use super::{Activity, AnalysisAction, App};
use crate::coach::{Analysis, Choice};
use crate::game::Record;
use crate::rules::{HOLES, Hole, Pit, Position, Side};

pub struct Analysing {
    pub(super) record: Record,
    pub analysis: Analysis,
    pub draft: Option<Draft>,
}

/// A position being set up. It may be impossible on the way.
#[derive(Clone, Copy)]
pub struct Draft {
    pub counts: [u8; HOLES],
    pub to_move: Side,
    pub chosen: Hole,
}

impl Analysing {
    fn new(record: Record) -> Analysing {
        let analysis = Analysis::new(record.rules(), record.position());
        Analysing { record, analysis, draft: None }
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Record)) {
        change(&mut self.record);
        self.analysis = Analysis::new(self.record.rules(), self.record.position());
    }

    pub(super) fn is_working(&self) -> bool {
        self.draft.is_none() && !self.analysis.is_finished()
    }

    pub fn choices(&self) -> impl Iterator<Item = (Pit, &Choice)> {
        Pit::ALL.into_iter().filter_map(|pit| Some((pit, self.analysis.choice(pit)?)))
    }

    pub fn best(&self) -> Option<(Pit, &Choice)> {
        self.choices().max_by_key(|(_, choice)| choice.value.seeds())
    }

    pub(super) fn message(&self, app: &App) -> (String, String) {
        let say = app.language;
        if let Some(draft) = self.draft {
            return (say.setting_up(), say.about_setting_up(draft.counts.iter().sum()));
        }
        let position = self.record.position();
        let Some(mover) = position.to_move() else {
            return (
                say.game_over(),
                position.outcome().map(|end| app.verdict(end)).unwrap_or_default(),
            );
        };
        let best = self.best().map(|(_, choice)| {
            let (chain, margin) = (say.chain(&choice.chain), say.margin(choice.value));
            match self.choices().all(|(_, choice)| choice.value.is_exact()) {
                true => say.best_line(&chain, &margin),
                false => say.likely_line(&chain, &margin),
            }
        });
        let progress = self.is_working().then(|| say.reviewing(self.analysis.progress()));
        (
            app.whose_turn(mover),
            [best, progress].into_iter().flatten().collect::<Vec<_>>().join(" "),
        )
    }
}

impl App {
    pub fn draft(&self) -> Option<Draft> {
        let Activity::Analysis(analysing) = &self.activity else { return None };
        analysing.draft
    }

    pub(super) fn analyse(&mut self, record: Record) {
        self.switch_to(Activity::Analysis(Box::new(Analysing::new(record))));
    }

    pub(super) fn act_in_analysis(&mut self, action: AnalysisAction) {
        if let AnalysisAction::Open(record) = action {
            return self.analyse(record);
        }
        self.table.skip(self.now);
        let Activity::Analysis(analysing) = &mut self.activity else { return };
        let (say, rules, position) =
            (self.language, analysing.record.rules(), analysing.record.position());
        match (action, &mut analysing.draft) {
            (AnalysisAction::Edit(true), draft) => {
                let to_move = position.to_move().unwrap_or(Side::South);
                let chosen = Hole::of(Side::South, Pit::ALL[0]);
                *draft = Some(Draft { counts: position.counts(), to_move, chosen });
            }
            (AnalysisAction::Edit(false), Some(draft)) => {
                match Position::new(draft.counts, draft.to_move) {
                    Ok(position) => self.analyse_set_up(Record::from_position(rules, position)),
                    Err(error) => self.warn(say.impossible(&say.notation_error(error))),
                }
            }
            (AnalysisAction::Add(seeds), Some(draft)) => {
                let mut counts = draft.counts;
                counts[draft.chosen.index()] =
                    counts[draft.chosen.index()].saturating_add_signed(seeds);
                let count = counts[draft.chosen.index()];
                match Position::new(counts, draft.to_move) {
                    Ok(_) => {
                        draft.counts = counts;
                        self.announce(say.seeds(count));
                    }
                    Err(error) => self.warn(say.impossible(&say.notation_error(error))),
                }
            }
            (AnalysisAction::SwapTurn, Some(draft)) => {
                draft.to_move = draft.to_move.other();
                let side = draft.to_move;
                self.announce(self.whose_turn(side));
            }
            (AnalysisAction::EmptyCapture(on), _) => {
                analysing.change(|record| {
                    *record = Record::from_position(rules.with_empty_capture(on), position)
                });
            }
            _ => {}
        }
    }

    /// Analyses a position that the player gave, unless there is nothing to play in it.
    pub(super) fn analyse_set_up(&mut self, record: Record) {
        match record.position().to_move() {
            Some(_) => self.analyse(record),
            None => self.warn(self.language.impossible(&self.language.empty_row())),
        }
    }
}
