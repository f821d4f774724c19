//! Principal variation search to a fixed depth, with late moves reduced.
//!
//! The stack is an array, so that the search can stop after any node and go on later.

use super::game::{Child, Children, ONE_SEED, Oware, lead};
use super::path::Path;
use super::score_table::{Entry, ScoreTable};
use crate::rules::{Board, MAX_SEEDS, PITS};

pub const MAX_PLIES: u8 = 96;
/// What a player adds to a result that is in sight, so as to prefer a sure win to a hopeful lead.
pub const WIN_BONUS: i32 = 2 * MAX_SEEDS as i32 * ONE_SEED;
const INFINITY: i32 = 2 * WIN_BONUS;
/// With this many plies to go, a node is worth a look in the table and a careful order of moves.
const TABLE_DEPTH: i32 = 2;
const SORTING_DEPTH: i32 = 3;
/// Near the horizon, a node that seems this far above its window for each ply to go is cut off.
const FUTILITY_DEPTH: i32 = 3;
const FUTILITY_MARGIN: i32 = 3 * ONE_SEED / 2;

/// What the search reads and writes beside its own stack.
pub struct Tables<'a> {
    pub game: &'a Oware,
    /// `None` for a level that plays without the endgame table.
    pub endgame: Option<&'a [u64]>,
    pub scores: ScoreTable<'a>,
    pub path: &'a mut Path,
}

/// How the move being tried is searched. One that beats alpha is searched again, the next way.
#[derive(Clone, Copy, Default, PartialEq)]
enum Probe {
    Reduced,
    NullWindow,
    #[default]
    Full,
}

/// A position whose moves are being tried.
#[derive(Clone, Copy, Default)]
struct Frame {
    board: Board,
    children: Children,
    depth: i32,
    alpha: i32,
    beta: i32,
    best: i32,
    best_pit: u8,
    has_raised_alpha: bool,
    tried: i32,
    probe: Probe,
}

pub struct AlphaBeta {
    stack: [Frame; MAX_PLIES as usize],
    height: usize,
    /// [`WIN_BONUS`] when playing, and 0 when estimating the margin.
    pub win_bonus: i32,
    /// Added to the score of each move at the root.
    pub bias: [i32; PITS],
    /// Whether any line has been cut short. If none has, a deeper search would find nothing new.
    pub cut_short: bool,
}

impl AlphaBeta {
    pub fn new() -> AlphaBeta {
        let stack = [Frame::default(); _];
        AlphaBeta { stack, height: 0, win_bonus: 0, bias: [0; _], cut_short: false }
    }

    /// Begins to search an unfinished game, with `first` as the move to try first.
    pub fn ask(&mut self, tables: &mut Tables, board: Board, plies: u8, first: Option<u8>) {
        (self.height, self.cut_short) = (0, false);
        self.push(tables, board, plies.into(), (-INFINITY, INFINITY), first);
    }

    /// The best of the root's moves that have been searched in full, if any has.
    pub fn best_pit(&self) -> Option<u8> {
        self.stack[0].has_raised_alpha.then_some(self.stack[0].best_pit)
    }

    /// Searches while `budget` lasts, and gives the score once it is known.
    pub fn run(&mut self, tables: &mut Tables, budget: &mut u32) -> Option<i32> {
        loop {
            // 1. Visit the move being tried. That gives its score, or pushes a frame for it.
            *budget = budget.checked_sub(1)?;
            let frame = &self.stack[self.height - 1];
            let child = frame.children.current();
            let (depth, window) = frame.child_search(child, self.bias_of(child));
            let has_stored = child.board.in_play() != frame.board.in_play();
            let mut known = self.visit(tables, child, has_stored, depth, window);

            // 2. Pass the score up, through every frame that it finishes.
            while let Some(score) = known {
                let child = self.stack[self.height - 1].children.current();
                let score = child.sign() * score + self.bias_of(child);
                let is_finished = self.stack[self.height - 1].back_up(child.pit, score);
                known = is_finished.then(|| self.pop(tables));
                if self.height == 0 {
                    return known;
                }
            }
        }
    }

    #[inline(always)]
    fn bias_of(&self, child: Child) -> i32 {
        if self.height == 1 { self.bias[usize::from(child.pit)] } else { 0 }
    }

    #[inline(always)]
    fn visit(
        &mut self,
        tables: &mut Tables,
        Child { board, over, .. }: Child,
        has_stored: bool,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        if over || (!has_stored && tables.path.repeats(board)) {
            return Some(self.result(lead(board.swept()), 0));
        }
        // The endgame table knows no history, so it is trusted only where a capture has just made
        // the history irrelevant. Elsewhere the search goes on, and so finds the way to a capture.
        if has_stored && let Some(score) = self.look_up(tables, board) {
            return Some(score);
        }
        if depth <= 0 {
            self.cut_short = true;
            return Some(self.judge(tables, board));
        }
        let (mut first, is_null_window) = (None, beta - alpha == 1);
        if depth >= TABLE_DEPTH
            && let Some(entry) = tables.scores.get(self.key(board))
        {
            let settles = (entry.is_lower_bound && entry.score >= beta)
                || (entry.is_upper_bound && entry.score <= alpha);
            if settles && entry.depth >= depth && is_null_window {
                self.cut_short = true;
                return Some(entry.score);
            }
            first = Some(entry.pit);
        }
        if is_null_window && depth <= FUTILITY_DEPTH {
            let score = self.judge(tables, board);
            if score - depth * FUTILITY_MARGIN >= beta {
                self.cut_short = true;
                return Some(score);
            }
        }
        self.push(tables, board, depth, (alpha, beta), first);
        None
    }

    #[inline(always)]
    fn push(
        &mut self,
        tables: &mut Tables,
        board: Board,
        depth: i32,
        (alpha, beta): (i32, i32),
        first: Option<u8>,
    ) {
        self.stack[self.height].children.clear();
        for pit in tables.game.moves(board) {
            let child = tables.game.play(board, pit);
            let priority = match first {
                Some(first) if first == child.pit => INFINITY,
                _ if depth >= SORTING_DEPTH => child.sign() * self.judge(tables, child.board),
                _ => child.sign() * lead(child.board) + 8 * i32::from(child.again),
            };
            self.stack[self.height].children.add(child, priority);
        }
        let frame = &mut self.stack[self.height];
        (frame.board, frame.depth, frame.alpha, frame.beta) = (board, depth, alpha, beta);
        (frame.best, frame.has_raised_alpha) = (-INFINITY, false);
        (frame.tried, frame.probe) = (0, Probe::Full);
        self.height += 1;
        tables.path.push(board);
    }

    /// Ends the top frame, and gives its score.
    #[inline(always)]
    fn pop(&mut self, tables: &mut Tables) -> i32 {
        self.height -= 1;
        tables.path.pop();
        let Frame { board, depth, beta, best, best_pit, has_raised_alpha, .. } =
            self.stack[self.height];
        // The root's score is biased.
        if depth >= TABLE_DEPTH && self.height > 0 {
            let (is_lower_bound, is_upper_bound) = (has_raised_alpha, best < beta);
            let entry = Entry { score: best, is_lower_bound, is_upper_bound, depth, pit: best_pit };
            tables.scores.put(self.key(board), entry);
        }
        best
    }

    /// Scores with the bonus and without it are kept apart.
    #[inline(always)]
    pub fn key(&self, board: Board) -> u64 {
        board.mixed() ^ self.win_bonus as u64
    }

    /// The score of a final margin. The winner likes it a little better with fewer seeds left, and
    /// so does not put off a capture for ever.
    #[inline(always)]
    fn result(&self, margin: i32, in_play: i32) -> i32 {
        margin * ONE_SEED + margin.signum() * (self.win_bonus - in_play)
    }

    #[inline(always)]
    fn look_up(&self, tables: &Tables, board: Board) -> Option<i32> {
        let to_come = tables.game.look_up(tables.endgame?, board)?;
        Some(self.result(lead(board) + to_come, board.in_play()))
    }

    /// A position's score with no search.
    #[inline(always)]
    fn judge(&self, tables: &Tables, board: Board) -> i32 {
        if let Some(score) = self.look_up(tables, board) {
            return score;
        }
        let all = board.in_play() * ONE_SEED;
        lead(board) * ONE_SEED + tables.game.evaluate(board).min(all).max(-all)
    }
}

impl Frame {
    /// The depth and the window to search the current move with, as its own mover sees them.
    #[inline(always)]
    fn child_search(&self, child: Child, bias: i32) -> (i32, (i32, i32)) {
        let reduction = match self.probe {
            Probe::Reduced => 1 + i32::from(self.tried >= 2 && self.depth >= 6),
            _ => 0,
        };
        let beta = if self.probe == Probe::Full { self.beta } else { self.alpha + 1 };
        let (alpha, beta) = (self.alpha - bias, beta - bias);
        (self.depth - 1 - reduction, if child.again { (alpha, beta) } else { (-beta, -alpha) })
    }

    /// Takes in the current move's score, and tells whether that finishes the frame.
    #[inline(always)]
    fn back_up(&mut self, pit: u8, score: i32) -> bool {
        match self.probe {
            Probe::Reduced if score > self.alpha => {
                self.probe = Probe::NullWindow;
                return false;
            }
            Probe::NullWindow if score > self.alpha && score < self.beta => {
                self.probe = Probe::Full;
                return false;
            }
            _ => {}
        }
        if score > self.best {
            (self.best, self.best_pit) = (score, pit);
        }
        if score > self.alpha {
            (self.alpha, self.has_raised_alpha) = (score, true);
        }
        self.tried += 1;
        self.probe = if self.depth >= SORTING_DEPTH { Probe::Reduced } else { Probe::NullWindow };
        score >= self.beta || !self.children.advance()
    }
}
