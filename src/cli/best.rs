//! `best`: the game's computer player.

use super::input::PositionArgs;
use super::memory::default_engine;
use super::output::{Failure, JsonObject, Output, signed};
use mancala_core::engine::{Engine, Level, Report, Task};
use mancala_core::record::Record;
use mancala_core::rules::{IllegalMove, Pit, Ruleset, Side};
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

/// Nodes between looks at the clock.
const SLICE: u32 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: PositionArgs,
    /// easy, medium, hard, or the top level: perfect or master
    #[arg(long, default_value = "hard")]
    level: Level,
    #[command(flatten)]
    thinking: ThinkingArgs,
    /// The position is not from a game from the start, so Perfect stops when its time is up
    #[arg(long)]
    set_up: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args, Clone, Copy)]
pub struct ThinkingArgs {
    /// Makes the choice among equal moves repeatable [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Thinking time. Standard Kalah's Hard still looks ten plies ahead, and Perfect still finishes its proof
    /// [default: the game's]
    #[arg(long, value_name = "N")]
    pub millis: Option<u32>,
}

impl ThinkingArgs {
    pub fn seed(self) -> u64 {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The engine as the game runs it: with the same memory, against the clock.
pub struct Computer {
    engine: Engine<Vec<u64>>,
    millis: Option<u32>,
}

impl Computer {
    pub fn new(thinking: ThinkingArgs) -> Result<Computer, Failure> {
        Ok(Computer { engine: default_engine()?, millis: thinking.millis })
    }

    /// Builds Oware's endgame table, as the game does while its player thinks. Kalah's proofs
    /// build theirs as they go.
    fn prepare(&mut self, rules: Ruleset) {
        while rules.variant().can_repeat() && !self.engine.prepare(rules, u32::MAX) {}
    }

    pub fn choose(&mut self, game: &Record, level: Level, seed: u64, from_start: bool) -> Report {
        if level == Level::Perfect {
            self.prepare(game.rules());
        }
        let (began, millis) = (Instant::now(), self.millis.unwrap_or(level.thinking_millis()));
        let task = Task::Choose { level, seed, from_start };
        self.engine.start_after(game.rules(), game.earlier_positions(), game.position(), task);
        loop {
            if began.elapsed().as_millis() >= millis.into() {
                self.engine.hurry();
            }
            if let Some(report) = self.engine.step(SLICE) {
                return report;
            }
        }
    }
}

pub fn run(Args { positions, level, thinking, set_up, output }: Args) -> Result<(), Failure> {
    let (rules, mut computer) = (positions.rules.ruleset()?, Computer::new(thinking)?);
    positions.each(|position| {
        let from_start = !set_up && position.total() == rules.start(Side::South).total();
        let game = Record::from_position(rules, position);
        let report = computer.choose(&game, level, thinking.seed(), from_start);
        let pit = report.pit.ok_or(Failure::refused(IllegalMove::GameOver))?;
        let result =
            report.result().map(|result| ["loss", "draw", "win"][(result as i8 + 1) as usize]);
        let known = match (report.value(), result, report.estimate) {
            (Some(value), ..) => format!("value {}, ", signed(value)),
            (_, Some(result), _) => format!("a proven {result}, "),
            (.., Some(estimate)) => format!("about {}, ", signed(estimate)),
            _ => String::new(),
        };
        let Report { depth, nodes, .. } = report;
        let json = JsonObject::default().with("move", Pit::number(pit)).with("depth", depth);
        let json = json.with("nodes", nodes).with("value", report.value());
        let json = json.with("result", result.map(String::from)).with("estimate", report.estimate);
        output.print(format_args!("move {pit} ({known}depth {depth}, {nodes} nodes)"), json)
    })
}
