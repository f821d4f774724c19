//! What the player's games, puzzles and reviews have shown: their strength, accuracy and mistakes.

use super::json::{FromJson, Object};
use super::{DailyResult, Mistake, RatedGames, Saved, union};
use nanoserde::SerJson;

const KEPT_REVIEWS: usize = 100;
const KEPT_MISTAKES: usize = 60;
const KEPT_ATTEMPTS: usize = 100;
const KEPT_HOMEWORK: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
pub struct Training {
    /// On the scale of `Puzzle::difficulty`. It means nothing until a puzzle has been `rated`.
    pub strength: u32,
    pub rated: u32,
    /// The most puzzles of a run solved one after another with no slip or hint.
    pub best_run: u32,
    /// Oldest first.
    pub reviews: Vec<ReviewedGame>,
    /// In the order in which they will be asked.
    pub mistakes: Vec<Mistake>,
    /// Oldest first.
    pub attempts: Vec<OpenAttempt>,
    /// The puzzles of the course that have had a slip or a hint.
    pub missed: Vec<u32>,
    pub games: RatedGames,
    /// How each task of a homework went, oldest first, as `features/homework` spells it.
    pub homework: Vec<String>,
}

/// A puzzle that has had a slip or a hint, and has not been solved since.
#[derive(Clone, Debug, PartialEq, Eq, SerJson)]
pub struct OpenAttempt {
    puzzle: u32,
    /// As in [`DailyResult::steps`].
    steps: String,
}

#[derive(Clone, Debug, PartialEq, Eq, SerJson)]
pub struct ReviewedGame {
    /// The date of the review, in days since 1 January 1970.
    pub day: u32,
    pub key: u32,
    /// In percent, by the formula of saves 2, which gave even random moves over 70.
    #[nserde(rename = "accuracy")]
    pub old_accuracy: Option<u32>,
    /// Whether today's formula has been applied, which it cannot be once the game is gone.
    pub measured: bool,
    /// In percent, if it is `measured` and the player could have gone wrong.
    #[nserde(rename = "percent")]
    pub accuracy: Option<u32>,
}

impl Training {
    pub fn review_of(&self, key: u32) -> Option<&ReviewedGame> {
        self.reviews.iter().find(|review| review.key == key)
    }

    /// Gives a game that is known the accuracy of `review`, and tells whether it is known.
    fn measure_again(&mut self, review: &ReviewedGame) -> bool {
        let Some(known) = self.reviews.iter_mut().find(|it| it.key == review.key) else {
            return false;
        };
        if !known.measured {
            (known.measured, known.accuracy) = (review.measured, review.accuracy);
        }
        true
    }

    /// It goes before the reviews of the `later` games played since. It does nothing if the game has
    /// been measured before.
    pub fn add_review(&mut self, review: &ReviewedGame, later: usize, mistakes: &[Mistake]) {
        if self.review_of(review.key).is_some_and(|known| known.measured) {
            return;
        }
        if !self.measure_again(review) {
            self.reviews.insert(self.reviews.len().saturating_sub(later), review.clone());
        }
        self.reviews.drain(..self.reviews.len().saturating_sub(KEPT_REVIEWS));
        for mistake in mistakes {
            let is_new = self.mistakes.iter().all(|known| known.game != mistake.game);
            if is_new && self.mistakes.len() >= KEPT_MISTAKES {
                let oldest_solved = self.mistakes.iter().position(|mistake| mistake.solved);
                self.mistakes.remove(oldest_solved.unwrap_or(0));
            }
            self.add_mistake(mistake);
        }
    }

    fn add_mistake(&mut self, mistake: &Mistake) {
        let has_room = self.mistakes.len() < KEPT_MISTAKES;
        match self.mistakes.iter_mut().find(|known| known.game == mistake.game) {
            Some(known) => {
                known.solved |= mistake.solved;
                known.mended = known.mended.or(mistake.mended);
            }
            None if has_room => self.mistakes.push(mistake.clone()),
            None => {}
        }
    }

    /// Sends a mistake to the back of the queue.
    pub fn answer_mistake(&mut self, game: &str, is_first_try: bool, today: u32) {
        if let Some(index) = self.mistakes.iter().position(|mistake| mistake.game == game) {
            if is_first_try {
                self.mistakes[index].found_at_first_try(today);
            }
            self.mistakes[index..].rotate_left(1);
        }
    }

    /// These steps of a puzzle, each made as bad as it has been in any earlier attempt.
    pub fn worst_steps(&self, puzzle: u32, steps: &[u8]) -> Vec<u8> {
        let known = self.attempts.iter().find(|it| it.puzzle == puzzle);
        let known = known.map_or(&[][..], |it| it.steps.as_bytes());
        let worse = |index| steps.get(index).max(known.get(index)).copied();
        (0..).map_while(worse).collect()
    }

    pub fn add_attempt(&mut self, puzzle: u32, steps: &[u8]) {
        let steps = self.worst_steps(puzzle, steps);
        if steps.iter().all(|&step| step == DailyResult::AT_ONCE) {
            return;
        }
        let steps = String::from_utf8_lossy(&steps).into();
        match self.attempts.iter_mut().find(|it| it.puzzle == puzzle) {
            Some(known) => known.steps = steps,
            None => self.attempts.push(OpenAttempt { puzzle, steps }),
        }
        self.attempts.drain(..self.attempts.len().saturating_sub(KEPT_ATTEMPTS));
    }

    pub fn close_attempt(&mut self, puzzle: u32) {
        self.attempts.retain(|attempt| attempt.puzzle != puzzle);
    }

    pub fn add_homework(&mut self, mark: &str) {
        if !self.homework.iter().any(|known| known == mark) {
            self.homework.push(mark.into());
            self.homework.drain(..self.homework.len().saturating_sub(KEPT_HOMEWORK));
        }
    }

    /// The strength that rests on more puzzles is the one kept. Nothing of ours makes way for theirs.
    pub fn merge(&mut self, other: &Training) {
        (self.rated, self.strength) =
            (self.rated, self.strength).max((other.rated, other.strength));
        self.best_run = self.best_run.max(other.best_run);
        let latest = other.reviews.iter().rev().take(KEPT_REVIEWS).rev();
        let new: Vec<_> = latest.filter(|it| !self.measure_again(it)).cloned().collect();
        for review in new {
            let place = self.reviews.partition_point(|known| known.day <= review.day);
            if self.reviews.len() < KEPT_REVIEWS {
                self.reviews.insert(place, review);
            }
        }
        union(&mut self.missed, &other.missed);
        self.games.merge(&other.games);
        let room = KEPT_HOMEWORK.saturating_sub(self.homework.len());
        for mark in other.homework.iter().rev().take(room).rev() {
            // A task's first result stands, so their slip cannot spoil what is done here.
            if !self.homework.contains(&mark.replace(":slipped", ":done")) {
                self.add_homework(mark);
            }
        }
        other.mistakes.iter().for_each(|mistake| self.add_mistake(mistake));
        for attempt in &other.attempts {
            if self.attempts.len() < KEPT_ATTEMPTS {
                self.add_attempt(attempt.puzzle, attempt.steps.as_bytes());
            }
        }
    }
}

impl FromJson for OpenAttempt {
    fn from_json(json: &str) -> Option<OpenAttempt> {
        let form = Object::read(json)?;
        let steps = form.get("steps").filter(|steps: &String| steps.is_ascii())?;
        Some(OpenAttempt { puzzle: form.get("puzzle")?, steps })
    }
}

impl FromJson for ReviewedGame {
    fn from_json(json: &str) -> Option<ReviewedGame> {
        let form = Object::read(json)?;
        Some(ReviewedGame {
            day: form.get("day")?,
            key: form.get("key")?,
            old_accuracy: form.get("accuracy")?,
            measured: form.get("measured") == Some(true),
            accuracy: form.get("percent"),
        })
    }
}

impl Saved for Training {
    const KEY: &str = "training";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<Training> {
        let form = Object::read(body)?;
        Some(Training {
            strength: form.get("strength")?,
            rated: form.get("rated")?,
            best_run: form.get("best_run")?,
            reviews: form.get("reviews")?,
            mistakes: form.get("mistakes")?,
            attempts: form.get("attempts").unwrap_or_default(),
            missed: form.get("missed").unwrap_or_default(),
            games: RatedGames(form.get("games").unwrap_or_default()),
            homework: form.get("homework").unwrap_or_default(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_new_mistake_takes_the_place_of_an_old_one() {
        let mistake = |number: usize| Mistake { game: number.to_string(), ..Mistake::default() };
        let review =
            |key| ReviewedGame { day: 1, key, old_accuracy: None, measured: true, accuracy: None };
        let full: Vec<_> = (0..KEPT_MISTAKES).map(mistake).collect();
        let mut training = Training { mistakes: full.clone(), ..Training::default() };
        training.add_review(&review(1), 0, &[mistake(5)]);
        assert_eq!(training.mistakes, full);
        training.add_review(&review(2), 0, &[mistake(KEPT_MISTAKES)]);
        assert_eq!(training.mistakes, Vec::from_iter((1..=KEPT_MISTAKES).map(mistake)));
    }
}
