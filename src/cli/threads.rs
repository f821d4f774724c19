//! Several threads that prove one question together, over tables that they share without locks.
//!
//! Each searches the whole proof. Where a position's first move was not enough, they take different ones of the rest.

use mancala_core::engine::team::{EndgameTable, Proof, ProofTables, Prover, Team};
use mancala_core::rules::{Board, Ruleset};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};
use std::thread;

/// The nodes after which a thread looks whether another has answered what it is searching.
const SLICE: u32 = 500;

pub struct Threads {
    memory: Vec<AtomicU64>,
    endgame: EndgameTable,
    provers: Vec<Prover>,
    /// The position and the need that the provers are working on.
    question: Option<(Board, i32)>,
}

impl Threads {
    /// So many threads for rules of Kalah's family, in `memory`, which must be all zeros.
    pub fn new(rules: Ruleset, memory: Vec<u64>, count: usize) -> Threads {
        let mut provers = Vec::from_iter((0..count).map(|_| Prover::default()));
        provers.iter_mut().for_each(|prover| prover.reset(rules));
        let endgame = EndgameTable::new(rules, memory.len());
        let memory = memory.into_iter().map(AtomicU64::new).collect();
        Threads { memory, endgame, provers, question: None }
    }

    fn build_layer(&mut self) {
        let blocks_left = AtomicI32::new(self.endgame.blocks());
        together(&mut self.provers, |_, _| {
            while let block @ 0.. = blocks_left.fetch_sub(1, Relaxed) - 1 {
                self.endgame.fill_block(&self.memory, block);
            }
        });
        self.endgame.finish_layer();
    }
}

impl Team for Threads {
    fn prove(&mut self, board: Board, need: i32, budget: u32) -> (Option<Proof>, u64) {
        if self.question.replace((board, need)) != Some((board, need)) {
            self.provers.iter_mut().for_each(|prover| prover.ask(board, need));
        }
        let so_far = self.endgame.proof_nodes;
        while self.endgame.nodes_until_next_layer(so_far, board.in_play()) == 0 {
            self.build_layer();
        }
        let budget =
            self.endgame.nodes_until_next_layer(so_far, board.in_play()).min(budget.into());
        let (answer, spent, count) = (OnceLock::new(), AtomicU64::new(0), self.provers.len());
        together(&mut self.provers, |number, prover| {
            let tables = ProofTables::new(&self.memory, &self.endgame, number, count);
            while answer.get().is_none() && spent.load(Relaxed) < budget {
                let mut left = SLICE;
                prover.catch_up(&tables);
                if let Some(proof) = prover.run(&tables, &mut left) {
                    answer.get_or_init(|| proof);
                }
                spent.fetch_add((SLICE - left).into(), Relaxed);
            }
        });
        let (answer, spent) = (answer.into_inner(), spent.into_inner());
        self.question = self.question.filter(|_| answer.is_none());
        self.endgame.proof_nodes += spent;
        (answer, spent)
    }
}

/// Does `work` with each prover and its number, all at once.
fn together(provers: &mut [Prover], work: impl Fn(usize, &mut Prover) + Sync) {
    let Some((first, others)) = provers.split_first_mut() else { return };
    thread::scope(|scope| {
        for (number, prover) in (1..).zip(others) {
            // If the system refuses a thread, the others do its share: any one can do all the work.
            let work = &work;
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(number, prover));
        }
        work(0, first);
    });
}
