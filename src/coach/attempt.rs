//! A player's attempt at a lesson or a puzzle. The player is South, and nothing here searches.

use super::{Lesson, Puzzle, Slip, Verdict};
use mancala_core::record::Record;
use mancala_core::rules::{IllegalMove, Pit, Side};

#[derive(Clone, Debug)]
enum Exercise {
    Lesson(Lesson),
    Puzzle(Puzzle),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: Exercise,
    record: Record,
    solved: bool,
}

impl Attempt {
    pub fn lesson(lesson: Lesson, board: usize) -> Attempt {
        let record = Record::from_position(lesson.rules(), lesson.start(board));
        Attempt { exercise: Exercise::Lesson(lesson), record, solved: false }
    }

    pub fn puzzle(puzzle: &Puzzle) -> Attempt {
        let mut record = puzzle.line.clone();
        record.truncate(0);
        Attempt { exercise: Exercise::Puzzle(puzzle.clone()), record, solved: false }
    }

    /// The start, and the right moves and their replies so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A right move, for a player who gives up. `None` once it is solved.
    pub fn answer(&self) -> Option<Pit> {
        let is_right = |&pit: &Pit| !matches!(self.judge(pit), Ok(Verdict::Wrong(_)) | Err(_));
        Pit::ALL.into_iter().find(is_right)
    }

    /// Judges a move and, if it is right, adds it and the replies to the record.
    /// Once the attempt is solved, every move is refused as after the end of a game.
    pub fn play(&mut self, pit: Pit) -> Result<Verdict, IllegalMove> {
        let verdict = self.judge(pit)?;
        if let Verdict::Right(replies) | Verdict::Solved(replies) = &verdict {
            self.record.play(pit)?;
            replies.iter().try_for_each(|&reply| self.record.play(reply))?;
        }
        self.solved = matches!(verdict, Verdict::Solved(_));
        Ok(verdict)
    }

    fn judge(&self, pit: Pit) -> Result<Verdict, IllegalMove> {
        let puzzle = match &self.exercise {
            _ if self.solved => return Err(IllegalMove::GameOver),
            Exercise::Lesson(lesson) => return lesson.judge(&self.record, pit),
            Exercise::Puzzle(puzzle) => puzzle,
        };
        self.record.position().play(self.record.rules(), pit)?;
        let (line, ply) = (&puzzle.line, self.record.moves().len());
        if line.moves().get(ply) != Some(&pit) {
            return Ok(Verdict::Wrong(match (puzzle.gain, puzzle.horizon()) {
                (Some(_), _) => Slip::GainsLess,
                (None, Some(_)) => Slip::TooSlow,
                (None, None) => Slip::DoesNotWin,
            }));
        }
        let rest = &line.moves()[ply + 1..];
        let mut movers = line.positions()[ply + 1..][..rest.len()].iter().map(|it| it.to_move());
        Ok(match movers.position(|mover| mover == Some(Side::South)) {
            Some(replies) => Verdict::Right(rest[..replies].to_vec()),
            None => Verdict::Solved(rest.to_vec()),
        })
    }
}
