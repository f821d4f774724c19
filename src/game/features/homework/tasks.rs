//! A homework's tasks, as its link lists them, and how each has gone on this device.

use crate::features::exercise::Topic;
use crate::features::lesson;
use crate::save::{Route, Saves, checksum};
use mancala_coach::{Lesson, Puzzle};
use mancala_core::rules::Variant;
use mancala_text::Language;
use std::fmt;

/// More would be no homework, and would make a QR code too fine to scan.
pub const MOST_TASKS: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Lesson(Lesson),
    Puzzle(u16),
}

/// What is noted of a task. Neither is ever taken back, and nothing is noted once it is done.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    Slipped,
    Done,
}

#[derive(Clone, Default)]
pub struct Homework {
    pub tasks: Vec<Task>,
    /// The ids that mean nothing, as they were written.
    pub unknown: Vec<String>,
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Task::Lesson(lesson) => f.write_str(lesson.id()),
            Task::Puzzle(id) => id.fmt(f),
        }
    }
}

impl Task {
    fn read(id: &str) -> Option<Task> {
        let puzzle = id.parse().ok().filter(|&id| Puzzle::variant_of(id).is_some());
        puzzle
            .map(Task::Puzzle)
            .or_else(|| Lesson::from_id(&id.to_ascii_lowercase()).map(Task::Lesson))
    }

    pub fn route(self) -> Route {
        match self {
            Task::Lesson(lesson) => lesson::route(lesson, 0),
            Task::Puzzle(id) => Topic::Set(id).route(),
        }
    }

    pub fn game(self) -> Option<Variant> {
        match self {
            Task::Lesson(lesson) => Some(lesson.rules().variant()),
            Task::Puzzle(id) => Puzzle::variant_of(id),
        }
    }

    pub fn title(self, say: Language) -> String {
        match self {
            Task::Lesson(lesson) => say.lesson_named(&say.lesson(lesson)[0]),
            Task::Puzzle(id) => match Puzzle::theme_of(id).zip(self.game()) {
                Some(((theme, place), game)) => format!("{} {place}", say.theme(theme, game)),
                None => say.puzzle_number(Puzzle::number_of(id)),
            },
        }
    }
}

impl Homework {
    /// People part ids by commas, spaces and semicolons. One that comes twice is asked once.
    pub fn read(ids: &str) -> Homework {
        let mut homework = Homework::default();
        for id in ids.split([',', ';', ' ']).filter(|id| !id.is_empty()) {
            match Task::read(id) {
                Some(task) if homework.tasks.contains(&task) => {}
                Some(task) => homework.tasks.push(task),
                None => homework.unknown.push(id.into()),
            }
        }
        homework
    }

    pub fn ids(&self) -> String {
        Vec::from_iter(self.tasks.iter().map(Task::to_string)).join(",")
    }

    /// What begins each of its marks in the saves.
    fn prefix(&self) -> String {
        format!("{:08x}:", checksum(self.ids().as_bytes()))
    }

    /// Each task's marks, as whether it has slipped and whether it is done.
    pub fn marks(&self, saves: &Saves) -> Vec<[bool; 2]> {
        let prefix = self.prefix();
        let has = |task, mark| saves.training.homework.contains(&entry(&prefix, task, mark));
        self.tasks.iter().map(|&task| [Mark::Slipped, Mark::Done].map(|it| has(task, it))).collect()
    }

    pub fn note(&self, task: Task, mark: Mark, saves: &mut Saves) {
        let [new, done] = [mark, Mark::Done].map(|mark| entry(&self.prefix(), task, mark));
        if !saves.training.homework.iter().any(|known| [&new, &done].contains(&known)) {
            saves.change(|saves| &mut saves.training, |it| it.add_homework(&new));
        }
    }

    /// Whether it has been wiped here, for another pupil or another go. Its card then says so.
    pub fn is_repeated(&self, saves: &Saves) -> bool {
        saves.training.homework.contains(&(self.prefix() + "again"))
    }

    pub fn start_again(&self, saves: &mut Saves) {
        saves.change(
            |saves| &mut saves.training,
            |training| {
                training.homework.retain(|mark| !mark.starts_with(&self.prefix()));
                training.add_homework(&(self.prefix() + "again"));
                // The last pupil's slips in a puzzle that they left open are not the next one's.
                for task in &self.tasks {
                    if let Task::Puzzle(id) = *task {
                        training.close_attempt(id.into());
                    }
                }
            },
        );
    }
}

fn entry(prefix: &str, task: Task, mark: Mark) -> String {
    format!("{prefix}{task}:{}", ["slipped", "done"][mark as usize])
}
