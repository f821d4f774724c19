//! A player's attempt at a lesson or a puzzle. The player is South, and nothing here searches.

use super::{Lesson, Puzzle, Slip, Verdict};
use mancala_core::record::Record;
use mancala_core::rules::{IllegalMove, Pit, Side};

#[derive(Clone, Debug)]
enum Exercise {
    Lesson(Lesson),
    /// A puzzle's whole line.
    Puzzle(Record),
}

#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: Exercise,
    record: Record,
    solved: bool,
}

impl Attempt {
    pub fn lesson(lesson: Lesson, board: usize) -> Attempt {
        let record = Record::from_position(lesson.variant().standard_rules(), lesson.start(board));
        Attempt { exercise: Exercise::Lesson(lesson), record, solved: false }
    }

    pub fn puzzle(puzzle: &Puzzle) -> Attempt {
        let mut record = puzzle.line.clone();
        record.truncate(0);
        Attempt { exercise: Exercise::Puzzle(puzzle.line.clone()), record, solved: false }
    }

    /// The start, and the right moves and their replies so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// How many moves the player has in all, in a puzzle that counts them. Oware's do, because a
    /// slower win can seldom be ruled out there.
    pub fn moves_allowed(&self) -> Option<usize> {
        let Exercise::Puzzle(line) = &self.exercise else { return None };
        line.rules().variant().can_repeat().then(|| line.moves().len().div_ceil(2))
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
        let line = match &self.exercise {
            _ if self.solved => return Err(IllegalMove::GameOver),
            Exercise::Lesson(lesson) => return lesson.judge(&self.record, pit),
            Exercise::Puzzle(line) => line,
        };
        self.record.position().play(self.record.rules(), pit)?;
        let ply = self.record.moves().len();
        if line.moves().get(ply) != Some(&pit) {
            let slip =
                if self.moves_allowed().is_some() { Slip::TooSlow } else { Slip::DoesNotWin };
            return Ok(Verdict::Wrong(slip));
        }
        let rest = &line.moves()[ply + 1..];
        let mut movers = line.positions()[ply + 1..][..rest.len()].iter().map(|it| it.to_move());
        Ok(match movers.position(|mover| mover == Some(Side::South)) {
            Some(replies) => Verdict::Right(rest[..replies].to_vec()),
            None => Verdict::Solved(rest.to_vec()),
        })
    }
}
