//! `solve`: exact values.

use super::input::PositionArgs;
use super::memory::{default_memory, megabytes};
use super::output::{Failure, JsonObject, Output, signed};
use super::progress::{self, SLICE};
use super::solver::Solver;
use mancala_core::engine::{Engine, Report, Task, UNLIMITED_PLIES};
use mancala_core::record::Record;
use mancala_core::rules::{PITS, Pit, Position};
use std::time::Instant;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: PositionArgs,
    /// Also give the value of every move
    #[arg(long)]
    each_move: bool,
    /// Megabytes for the tables [default: the game's 35]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory: Option<u32>,
    /// Threads that prove together. With more than one, the nodes and the choice among equal moves vary
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// Prove everything, and take nothing from the opening book
    #[arg(long)]
    no_book: bool,
    /// In Oware, whose values are mostly out of reach: when to give up and print the bounds
    #[arg(long, value_name = "N", default_value_t = 100_000_000)]
    nodes: u64,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let rules = args.positions.rules.ruleset()?;
    if args.threads > 1 && rules.variant().can_repeat() {
        return Err(Failure::Refused(format!("{rules} is solved on one thread only")));
    }
    let memory = args.memory.map_or_else(default_memory, megabytes)?;
    let mut solver = Solver::new(rules, memory, args.threads.into());
    solver.engine.use_book(!args.no_book);
    args.positions.each(|position| {
        if rules.variant().can_repeat() {
            return solve_within(&mut solver.engine, Record::from_position(rules, position), &args);
        }
        let began = Instant::now();
        let report = solver.solve(position, UNLIMITED_PLIES);
        let (value, mut nodes) = (report.lower, report.nodes);
        let line: Vec<u8> = solver.engine.line().iter().map(|pit| pit.number()).collect();

        let mut text = format!("value {}", signed(value));
        let mut json =
            JsonObject::default().with("value", value).with("move", line.first().copied());
        if let Some(pit) = report.pit {
            text += &format!(", move {pit}");
        }
        if args.each_move {
            let values = each_move(&mut solver, position, report, &mut nodes);
            text += &format!(
                ", moves {}",
                values.map(|value| value.map_or("-".into(), signed)).join(" ")
            );
            json = json.with("moves", values);
        }
        print_answer(args.output, text, json, line, nodes, began)
    })
}

/// Answers as [`run`] does, but with bounds in place of a value that is not proven in time.
fn solve_within(engine: &mut Engine<Vec<u64>>, game: Record, args: &Args) -> Result<(), Failure> {
    let (began, mut nodes) = (Instant::now(), 0);
    let mut try_task = |earlier: &[Position], position, task| {
        engine.start_after(game.rules(), earlier, position, task);
        let left = |engine: &Engine<_>| args.nodes.saturating_sub(engine.report().nodes);
        while left(engine) > 0 && engine.step(left(engine).min(SLICE.into()) as u32).is_none() {
            progress::show(position, engine.report());
        }
        progress::hide();
        nodes += engine.report().nodes;
        (engine.report(), Vec::from_iter(engine.line().iter().map(|pit| pit.number())))
    };
    let (report, line) =
        try_task(&[], game.position(), Task::Line { guess: 0, plies: UNLIMITED_PLIES });
    let Report { lower, upper, pit, .. } = report;
    let mut text = match report.value() {
        Some(value) => format!("value {}", signed(value)),
        None => format!("not solved: between {} and {}", signed(lower), signed(upper)),
    };
    text.extend(pit.map(|pit| format!(", move {pit}")));
    let mut json = JsonObject::default().with("value", report.value());
    json = json.with("lower", lower).with("upper", upper).with("move", pit.map(Pit::number));
    if args.each_move {
        let values = Pit::ALL.map(|pit| {
            let child = game.position_after(pit).ok()?;
            let (report, _) = try_task(game.positions(), child, Task::Solve { guess: 0 });
            let is_movers = child.perspective() == game.position().perspective();
            Some(report.value().map(|value| if is_movers { value } else { -value }))
        });
        let word = |value: Option<Option<i8>>| {
            value.map_or("-".into(), |it| it.map_or("?".into(), signed))
        };
        text += &format!(", moves {}", values.map(word).join(" "));
        json = json.with("moves", values.map(Option::flatten));
    }
    print_answer(args.output, text, json, line, nodes, began)
}

fn print_answer(
    output: Output,
    mut text: String,
    json: JsonObject,
    line: Vec<u8>,
    nodes: u64,
    began: Instant,
) -> Result<(), Failure> {
    let millis = began.elapsed().as_millis() as u64;
    text += &format!(" ({nodes} nodes, {millis} ms)");
    if !line.is_empty() {
        text += &line.iter().fold("\n  line".to_owned(), |text, pit| format!("{text} {pit}"));
    }
    output.print(text, json.with("line", line).with("nodes", nodes).with("millis", millis))
}

/// The value of each move of a solved position.
fn each_move(
    solver: &mut Solver,
    position: Position,
    solved: Report,
    nodes: &mut u64,
) -> [Option<i8>; PITS] {
    Pit::ALL.map(|pit| {
        let (mover, child) = (position.to_move()?, position.play(solver.rules, pit).ok()?);
        let sign = match child.to_move() {
            None => return Some(child.margin(mover)),
            _ if solved.pit == Some(pit) => return solved.value(),
            Some(side) if side == mover => 1,
            Some(_) => -1,
        };
        let report = solver.finish(child, Task::Solve { guess: sign * solved.lower });
        *nodes += report.nodes;
        Some(sign * report.lower)
    })
}
