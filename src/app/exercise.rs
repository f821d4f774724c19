//! A lesson or a puzzle on the board.

use super::{Activity, App, LearnAction, Sound, Topic};
use crate::coach::{Attempt, Grade, Lesson, Puzzle, Slip, Verdict};
use crate::game::Record;
use crate::rules::{Pit, Ruleset};
use crate::text::Language;

pub struct Exercise {
    pub topic: Topic,
    attempt: Attempt,
    /// The attempt so far and, until it is taken back, the wrong move: seeing it is the lesson.
    pub(super) shown: Record,
    pub slip: Option<Slip>,
    pub solved: bool,
    pub revealed: Option<Pit>,
}

impl Exercise {
    fn new(topic: Topic) -> Option<Exercise> {
        let attempt = match topic {
            Topic::Lesson(index) => Attempt::lesson(*Lesson::ALL.get(index)?, Ruleset::STANDARD),
            Topic::Puzzle(id) => Attempt::puzzle(&Puzzle::get(id)?),
        };
        let shown = attempt.record().clone();
        Some(Exercise { topic, attempt, shown, slip: None, solved: false, revealed: None })
    }

    pub fn is_open(&self) -> bool {
        self.slip.is_none() && !self.solved
    }

    pub(super) fn retry(&mut self) {
        self.slip = None;
        self.shown.clone_from(self.attempt.record());
    }

    pub(super) fn reveal(&mut self) {
        self.retry();
        self.revealed = self.attempt.answer();
    }

    pub(super) fn message(&self, say: Language, moving: bool) -> (String, String) {
        let (title, task, praise) = match self.topic {
            Topic::Lesson(index) => {
                let [title, task, praise] = say.lesson(Lesson::ALL[index]);
                (format!("{}/{} · {title}", index + 1, Lesson::ALL.len()), task, praise)
            }
            Topic::Puzzle(id) => {
                let task = if self.attempt.record().moves().is_empty() {
                    say.puzzle_task()
                } else {
                    say.puzzle_go_on()
                };
                (
                    say.puzzle_title(id + 1, &say.grade(Puzzle::grade_of(id))),
                    task,
                    say.puzzle_solved(),
                )
            }
        };
        match (self.slip, self.revealed) {
            _ if moving => (title, String::new()),
            (Some(slip), _) => (say.not_quite(), say.slip(slip)),
            _ if self.solved => (say.well_done(), praise),
            (None, Some(pit)) => (title, say.try_pit(pit)),
            (None, None) => (title, task),
        }
    }
}

impl App {
    fn today(&self) -> u32 {
        self.device.local_day()
    }

    /// Today's puzzle, and whether it has been solved today.
    pub fn daily_puzzle(&self) -> (u16, bool) {
        (Puzzle::daily(self.today()), self.saves.progress.daily == self.today())
    }

    /// A grade's puzzles, each with whether it has been solved.
    pub fn puzzles(&self, grade: Grade) -> impl Iterator<Item = (u16, bool)> {
        let ids = (0..Puzzle::COUNT).filter(move |&id| Puzzle::grade_of(id) == grade);
        ids.map(|id| (id, self.saves.progress.puzzles.contains(&id.into())))
    }

    /// What follows a topic: the next lesson, or the next unsolved puzzle of its grade.
    pub fn after(&self, topic: Topic) -> Option<Topic> {
        match topic {
            Topic::Lesson(index) => {
                (index + 1 < Lesson::ALL.len()).then_some(Topic::Lesson(index + 1))
            }
            Topic::Puzzle(current) => {
                let open = self
                    .puzzles(Puzzle::grade_of(current))
                    .filter(|&(id, solved)| !solved && id != current);
                open.min_by_key(|&(id, _)| id.wrapping_sub(current))
                    .map(|(id, _)| Topic::Puzzle(id))
            }
        }
    }

    pub(super) fn act_in_exercise(&mut self, action: LearnAction) {
        match (action, &mut self.activity) {
            (LearnAction::Begin(topic), _) => {
                if let Some(exercise) = Exercise::new(topic) {
                    self.leave_online();
                    self.switch_to(Activity::Exercise(Box::new(exercise)));
                }
            }
            (LearnAction::Retry, Activity::Exercise(exercise)) => exercise.retry(),
            (LearnAction::Retry, _) => {}
        }
    }

    pub(super) fn attempt(&mut self, pit: Pit) {
        let Activity::Exercise(exercise) = &mut self.activity else { return };
        let Ok(verdict) = exercise.attempt.play(pit) else { return };
        exercise.retry();
        exercise.revealed = None;
        match verdict {
            Verdict::Right(_) => {}
            Verdict::Wrong(slip) => {
                exercise.slip = exercise.shown.play(pit).ok().map(|()| slip);
                self.sound(Sound::Refused);
            }
            Verdict::Solved(_) => {
                exercise.solved = true;
                let topic = exercise.topic;
                self.note_solved(topic);
            }
        }
    }

    fn note_solved(&mut self, topic: Topic) {
        let today = self.today();
        self.save(
            |saves| &mut saves.progress,
            |progress| match topic {
                Topic::Lesson(index) => {
                    progress.lessons += u32::from(progress.lessons == index as u32)
                }
                Topic::Puzzle(id) => {
                    if !progress.puzzles.contains(&id.into()) {
                        progress.puzzles.push(id.into());
                    }
                    if id == Puzzle::daily(today) {
                        progress.daily = today;
                    }
                }
            },
        );
    }
}
