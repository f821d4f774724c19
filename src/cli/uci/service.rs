//! `uci`: plays Oware as Master, for a program that drives it.

use super::position::read_position;
use crate::cli::lines::{Lines, decode};
use crate::cli::memory::default_engine;
use crate::cli::output::{Failure, print};
use crate::engine::{Engine, Level, Report, Task};
use crate::game::{Record, ogn};
use crate::rules::{Side, Variant};
use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

/// Nodes between looks at the clock and the input: a fraction of a millisecond.
const SLICE: u32 = 2_000;

struct Service {
    engine: Engine<Vec<u64>>,
    /// `None` after a position that was refused, so that no move is given for another one.
    game: Option<Record>,
    input: Receiver<String>,
    /// Commands that came during a search, and wait for its end.
    waiting: VecDeque<String>,
    rng: fastrand::Rng,
}

pub fn run() -> Result<(), Failure> {
    let mut service = Service {
        engine: default_engine()?,
        game: Some(Record::new(Variant::Oware.standard_rules(), Side::South)),
        input: read_in_background(),
        waiting: VecDeque::new(),
        rng: fastrand::Rng::with_seed(crate::cli::best::fresh_seed()),
    };
    while let Some(line) = service.waiting.pop_front().or_else(|| service.input.recv().ok()) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["uci", ..] => {
                print(concat!("id name Mancala ", env!("CARGO_PKG_VERSION")))?;
                print("id author The Mancala authors\nuciok")?;
            }
            ["isready", ..] => {
                while !service.engine.prepare(Variant::Oware.standard_rules(), u32::MAX) {}
                print("readyok")?;
            }
            ["position", ref words @ ..] => {
                let game = read_position(words);
                if let Err(cause) = &game {
                    print(format_args!("info string {cause}"))?;
                }
                service.game = game.ok();
            }
            ["go", ref words @ ..] => service.go(words)?,
            ["quit", ..] => break,
            [] | ["ucinewgame" | "setoption" | "debug" | "register" | "stop" | "ponderhit", ..] => {
            }
            [other, ..] => print(format_args!("info string {other} is not a command"))?,
        }
    }
    Ok(())
}

/// The lines of standard input, which must be heard while the engine thinks.
fn read_in_background() -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || -> io::Result<()> {
        let mut lines = Lines::new(decode(io::stdin().lock())?);
        while let Some(line) = lines.read()? {
            // A line that cannot be read may have been a position, so it counts as a bad one.
            if sender.send(line.unwrap_or_else(|_| "position".into())).is_err() {
                break;
            }
        }
        Ok(())
    });
    receiver
}

impl Service {
    fn go(&mut self, words: &[&str]) -> Result<(), Failure> {
        let Some(game) = &self.game else { return print("bestmove 0000") };
        let number = |name: &str| -> Option<u64> {
            words.iter().skip_while(|&&word| word != name).nth(1)?.parse().ok()
        };
        let (depth, mover) = (number("depth"), game.position().perspective());
        let usual = depth.is_none().then_some(Level::Perfect.thinking_millis().into());
        let time = number("movetime").or(usual).map(Duration::from_millis);
        // These two may not answer until they are told to.
        let mut is_held = words.contains(&"infinite") || words.contains(&"ponder");

        let task =
            Task::Choose { level: Level::Perfect, seed: self.rng.u64(..), from_start: false };
        self.engine.start_after(game.rules(), game.earlier_positions(), game.position(), task);
        let (mut began, mut told, mut is_stopped) = (Instant::now(), 0, false);
        // Commands that came during an earlier search may hold the `stop` for this one.
        let mut unread = std::mem::take(&mut self.waiting);
        let report = loop {
            // Small slices at first, or a shallow depth would be overshot.
            let slice = (self.engine.report().nodes / 16).clamp(1, SLICE.into()) as u32;
            let (is_done, report) = (self.engine.step(slice).is_some(), self.engine.report());
            if report.depth > std::mem::replace(&mut told, report.depth) {
                print(info(report, mover, began))?;
            }
            let input = match unread.pop_front() {
                Some(line) => Ok(line),
                None if is_done && is_held => {
                    self.input.recv().map_err(|_| TryRecvError::Disconnected)
                }
                None => self.input.try_recv(),
            };
            // A `stop` that follows another `go` is for that search, unless this one cannot end
            // without it.
            let is_go = |line: &String| line.split_whitespace().next() == Some("go");
            let is_for_this_search = is_held || !self.waiting.iter().any(is_go);
            match input.as_deref() {
                Ok("isready") => print("readyok")?,
                Ok("ponderhit") if is_for_this_search => (is_held, began) = (false, Instant::now()),
                Ok("stop") if is_for_this_search => (is_held, is_stopped) = (false, true),
                Ok(line) => {
                    if line == "quit" && is_held {
                        (is_held, is_stopped) = (false, true);
                    }
                    self.waiting.push_back(line.into());
                }
                Err(TryRecvError::Disconnected) => is_stopped |= is_held,
                Err(TryRecvError::Empty) => {}
            }
            let has_reached_limit = is_done
                || depth.is_some_and(|depth| u64::from(report.depth) >= depth)
                || time.is_some_and(|time| began.elapsed() >= time);
            if (is_stopped || (has_reached_limit && !is_held)) && (is_done || report.depth > 0) {
                break report;
            }
        };
        self.waiting.extend(unread);
        match report.pit {
            Some(pit) => print(format_args!("bestmove {}", ogn::write_move(mover, pit))),
            None => print("bestmove 0000"),
        }
    }
}

/// The score is in hundredths of a seed.
fn info(Report { depth, estimate, nodes, pit, .. }: Report, mover: Side, began: Instant) -> String {
    let (score, millis) = (100 * i32::from(estimate.unwrap_or(0)), began.elapsed().as_millis());
    let line = pit.map(|pit| format!(" pv {}", ogn::write_move(mover, pit))).unwrap_or_default();
    format!("info depth {depth} score cp {score} nodes {nodes} time {millis}{line}")
}
