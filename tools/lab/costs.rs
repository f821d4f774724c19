//! `lab costs`: positions that real proofs pass through, with what each move costs to prove.

use super::games::{FamilyArgs, casual_game, look_ahead};
use fastrand::Rng;
use mancala_cli::memory::zeroed;
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_core::engine::MEMORY_WORDS;
use mancala_core::engine::lab::{cells, child};
use mancala_core::engine::team::{EndgameTable, Proof, ProofTables, Prover};
use mancala_core::rules::{Board, MAX_SEEDS, PITS, Ruleset};
use std::{fmt, str::FromStr};

/// A move that costs more than this many times the cheapest is not searched to its end.
pub const MAX_COST_RATIO: u32 = 8;
/// How many times a proof's stack is sampled, and how many nodes apart.
const SAMPLES: u32 = 400;
const NODES_PER_SAMPLE: u32 = 250;
/// Larger searches are too costly to learn from.
const MAX_WORK: u32 = 5000;
const TABLE_WORDS: u32 = 1 << 17;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    family: FamilyArgs,
    #[arg(long, default_value_t = 500_000)]
    count: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A position whose mover can store what they need.
pub struct Example {
    pub board: Board,
    pub need: i32,
    /// Each move's nodes: negative if it falls short, and 0 if it needs no search or is illegal.
    pub costs: [i32; PITS],
}

impl fmt::Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.board.mine, self.board.theirs, self.need)?;
        self.costs.iter().try_for_each(|cost| write!(f, " {cost}"))
    }
}

impl FromStr for Example {
    type Err = Failure;

    fn from_str(line: &str) -> Result<Example, Failure> {
        let read = || {
            let words: Vec<&str> = line.split(' ').collect();
            let [mine, theirs, need, costs @ ..] = &words[..] else { return None };
            let board = Board { mine: mine.parse().ok()?, theirs: theirs.parse().ok()? };
            let counts = [board.mine, board.theirs].map(u64::to_le_bytes);
            let seeds: u32 = counts.as_flattened().iter().map(|&count| u32::from(count)).sum();
            let costs: Option<Vec<i32>> = costs.iter().map(|cost| cost.parse().ok()).collect();
            let (need, costs) = (need.parse::<u8>().ok()?.into(), costs?.try_into().ok()?);
            (board == board.rows() && seeds <= MAX_SEEDS.into()).then_some(Example {
                board,
                need,
                costs,
            })
        };
        read().ok_or_else(|| Failure::refused("not a line that `lab costs` prints"))
    }
}

/// A prover whose table is cleared for each question, and is no larger than that needs.
struct CostMeter {
    rules: Ruleset,
    prover: Box<Prover>,
    endgame: EndgameTable,
    /// The endgame table's entries, and then the transpositions.
    memory: Vec<u64>,
}

impl CostMeter {
    fn new(rules: Ruleset) -> Result<CostMeter, Failure> {
        let mut endgame = EndgameTable::new(rules, MEMORY_WORDS);
        let mut memory = zeroed(endgame.words() + TABLE_WORDS as usize)?;
        endgame.build(cells(&mut memory), endgame.capacity(), &mut { u32::MAX });
        Ok(CostMeter { rules, prover: Box::default(), endgame, memory })
    }

    fn ask(&mut self, board: Board, need: i32, nodes: u32) {
        self.memory.truncate(self.endgame.words());
        self.memory.resize(self.endgame.words() + (2 * nodes).clamp(1024, TABLE_WORDS) as usize, 0);
        self.prover.reset(self.rules);
        self.prover.ask(board, need);
    }

    fn run(&mut self, mut nodes: u32) -> Option<Proof> {
        self.prover.run(&ProofTables::new(cells(&mut self.memory), &self.endgame, 0, 1), &mut nodes)
    }

    /// The costs, if there is a choice to learn from and a move succeeds within `cap` nodes.
    fn measure(&mut self, board: Board, need: i32, cap: u32) -> Option<Example> {
        self.ask(board, need, cap);
        let first = self.run(cap).filter(|proof| proof.share >= need)?.pit;
        let (mut cheapest, mut costs) = (None::<u32>, [0; PITS]);
        for pit in [first].into_iter().chain(board.moves().filter(|&pit| pit != first)) {
            let child = child(self.rules, board, pit);
            if child.over || board.in_play() - child.gain <= self.endgame.seeds() {
                continue;
            }
            let cap = cheapest.map_or(cap, |nodes| nodes * MAX_COST_RATIO);
            let next_need = child.need(need, board.in_play());
            self.ask(child.board, next_need, cap);
            let succeeds = self.run(cap).map(|proof| (proof.share >= next_need) == child.again);
            let nodes = self.prover.nodes as u32;
            costs[pit] = if succeeds == Some(false) { -(nodes as i32) } else { nodes as i32 };
            if succeeds == Some(true) {
                cheapest = Some(nodes.min(cheapest.unwrap_or(nodes)));
            }
        }
        let choices = costs.iter().filter(|&&cost| cost != 0).count();
        (cheapest.is_some() && choices > 1).then_some(Example { board, need, costs })
    }
}

pub fn run(Args { family: FamilyArgs { rules }, count, seed }: Args) -> Result<(), Failure> {
    let (mut meter, mut rng, bar) =
        (CostMeter::new(rules)?, Rng::with_seed(seed), progress_bar(count));
    while bar.position() < count {
        let (seeds, in_play) = (if rng.u8(..6) == 0 { 5 } else { 4 }, rng.u8(32..=46));
        let game = casual_game(rules, seeds, &mut rng);
        let Some(&root) = game.iter().find(|position| position.in_play() <= in_play) else {
            continue;
        };
        let guess = look_ahead(root, 8).report();
        let need = i32::from(guess.estimate.unwrap_or(0) - guess.lower) / 2 + rng.i32(-1..=2);
        meter.ask(root.packed(), need.clamp(1, root.in_play().into()), TABLE_WORDS);

        // Sampling finds a position in proportion to its work. Thinning out the large ones leaves
        // enough of each size, at a bearable cost.
        let mut seen = Vec::new();
        for _ in 0..SAMPLES {
            if meter.run(NODES_PER_SAMPLE).is_some() {
                break;
            }
            let path = meter.prover.path().filter(|&(.., work)| work < MAX_WORK);
            seen.extend(path.filter(|&(.., work)| rng.f32() < (work as f32 / 4.0).powf(-0.6)));
        }
        seen.sort_by_key(|&(board, need, _)| (board.mine, board.theirs, need));
        seen.dedup_by_key(|&mut (board, need, _)| (board, need));
        for (board, need, work) in seen {
            if let Some(example) = meter.measure(board, need, 200 + 10 * work) {
                print(example)?;
                bar.inc(1);
            }
        }
    }
    Ok(())
}
