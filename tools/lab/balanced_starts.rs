//! `lab balanced-starts` and `lab verify-balance`: Avalanche's fair starts, which are sampled and
//! not proven.

use super::start_list::StartList;
use fastrand::Rng;
use mancala_cli::memory::zeroed;
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_core::engine::generic_lab::{Avalanche, Handicap, ONE_SEED, Search};
use mancala_core::engine::{Level, MEMORY_WORDS, Task};
use mancala_core::record::fair_starts;
use mancala_core::rules::{HOLES, PITS, Position, Ruleset, Side, Variant};
use std::path::PathBuf;

const RULES: Ruleset = Variant::Avalanche.standard_rules();
/// The player whose games choose the starts. It is far stronger than Hard, and unlike Master it
/// varies its games.
const JUDGE: Handicap = Handicap { plies: 10, noise: ONE_SEED / 2 };
/// After so many games between two judges, the first must have scored within so many
/// percent of half. The early steps only save time.
const TRIALS: [(u32, u32); 3] = [(10, 30), (30, 17), (100, 8)];

#[derive(clap::Args)]
pub struct Args {
    /// The list. Starts that it holds are kept, and the search goes on after them
    file: PathBuf,
    #[arg(long, default_value_t = 200)]
    count: usize,
}

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// Games from each start
    #[arg(long, default_value_t = 20)]
    games: u32,
    /// Has Master play them, and not the player that chose the starts
    #[arg(long)]
    master: bool,
    /// What Master may spend on a move
    #[arg(long, default_value_t = 100_000)]
    nodes: u32,
}

pub fn run(Args { file, count }: Args) -> Result<(), Failure> {
    let mut list = StartList::open(file, RULES)?;
    let mut player = SelfPlay::new(false, u32::MAX)?;
    // Too few of the full boards are even, so ever emptier ones follow.
    let mut boards: Vec<Position> = (18..=24).rev().flat_map(mirrored_boards).collect();
    let done = list.lines().last().and_then(|line| fair_starts::from_line(RULES, line));
    boards.drain(..boards.iter().position(|&board| Some(board) == done).map_or(0, |at| at + 1));
    let (mut boards, bar) = (boards.into_iter(), progress_bar(count as u64));
    while list.lines().len() < count {
        let board = boards.next().ok_or(Failure::refused("there are no more such boards"))?;
        if fair_starts::has_short_first_turn(RULES, board)
            && player.finds_even(board)
            && let Some(line) = fair_starts::to_line(board)
        {
            list.add(line)?;
            bar.set_position(list.lines().len() as u64);
        }
    }
    Ok(())
}

/// Plays other games than those that chose the starts.
pub fn verify(VerifyArgs { games, master, nodes }: VerifyArgs) -> Result<(), Failure> {
    let mut player = SelfPlay::new(master, nodes)?;
    let (starts, mut rng) = (Vec::from_iter(fair_starts::all(RULES)), Rng::with_seed(2));
    let each_game = starts.iter().flat_map(|&start| (0..games).map(move |_| start));
    let halves: u32 = each_game.map(|start| player.half_points(start, &mut rng)).sum();
    let all = starts.len() as u32 * games;
    let percent = 50.0 * f64::from(halves) / f64::from(all);
    print(format_args!("the first player scores {percent:.1}% in {all} games"))
}

/// Every board whose two rows are the same, with `seeds` in each and 1 to 8 a pit, in a fixed random
/// order. The stores share what is left of the 48.
fn mirrored_boards(seeds: u8) -> Vec<Position> {
    let board = |number: usize| {
        let mut counts = [24 - seeds; HOLES];
        for pit in 0..PITS {
            counts[pit] = 1 + (number >> (3 * pit)) as u8 % 8;
            counts[PITS + 1 + pit] = counts[pit];
        }
        Variant::Avalanche
            .standard_rules()
            .position(counts, Side::South)
            .ok()
            .filter(|board| board.total() == 48)
    };
    let mut boards: Vec<Position> = (0..1 << (3 * PITS)).filter_map(board).collect();
    Rng::with_seed(1).shuffle(&mut boards);
    boards
}

struct SelfPlay {
    search: Box<Search<Avalanche>>,
    memory: Vec<u64>,
    level: Level,
    nodes: u32,
}

impl SelfPlay {
    fn new(is_master: bool, nodes: u32) -> Result<SelfPlay, Failure> {
        let mut search = Box::new(Search::new(Avalanche));
        search.handicaps[Level::Hard as usize] = JUDGE;
        let level = if is_master { Level::Perfect } else { Level::Hard };
        Ok(SelfPlay { search, memory: zeroed(MEMORY_WORDS)?, level, nodes })
    }

    fn finds_even(&mut self, start: Position) -> bool {
        let (mut rng, mut played, mut halves) = (Rng::with_seed(1), 0, 0);
        TRIALS.into_iter().all(|(games, tolerance)| {
            halves += (played..games).map(|_| self.half_points(start, &mut rng)).sum::<u32>();
            played = games;
            (50 * halves).abs_diff(50 * games) <= tolerance * games
        })
    }

    /// What South scores in one game: 2 for a win, and 1 for a draw.
    fn half_points(&mut self, mut position: Position, rng: &mut Rng) -> u32 {
        // The rest of a game cannot change a result that the stores have settled.
        while position.in_play() >= position.margin(Side::South).unsigned_abs().max(1) {
            let task = Task::Choose { level: self.level, seed: rng.u64(..), from_start: false };

            self.search.start(position, &[], task);
            self.search.step(&mut self.memory, self.nodes);
            self.search.hurry();
            let pit = self.search.step(&mut self.memory, u32::MAX).and_then(|report| report.pit);
            position = pit.and_then(|pit| position.play(RULES, pit).ok()).expect("a legal move");
        }
        (1 + position.margin(Side::South).signum()) as u32
    }
}
