//! `uci`: plays Oware as Master, for a program that drives it.

use super::limits::Limits;
use super::position::read_position;
use crate::lines::{Lines, decode};
use crate::memory::default_engine;
use crate::output::{Failure, print};
use mancala_core::engine::{Engine, Level, Report, Task};
use mancala_core::record::{Record, ogn};
use mancala_core::rules::{Side, Variant};
use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;

/// Nodes between looks at the clock and the input: a fraction of a millisecond.
const SLICE: u32 = 2_000;

struct Service {
    engine: Engine<Vec<u64>>,
    /// The endgame table takes seconds, so it is built a slice at a time, while idle or thinking.
    has_table: bool,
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
        has_table: false,
        game: Some(Record::new(Variant::Oware.standard_rules(), Side::South)),
        input: read_in_background(),
        waiting: VecDeque::new(),
        rng: fastrand::Rng::with_seed(crate::best::fresh_seed()),
    };
    while let Some(line) = service.next_command() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["uci", ..] => {
                print(concat!("id name Mancala ", env!("CARGO_PKG_VERSION")))?;
                print("id author The Mancala authors\nuciok")?;
            }
            ["isready", ..] => print("readyok")?,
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
    fn build_table(&mut self) {
        self.has_table =
            self.has_table || self.engine.prepare(Variant::Oware.standard_rules(), SLICE);
    }

    /// `None` at the end of the input.
    fn next_command(&mut self) -> Option<String> {
        while self.waiting.is_empty() && !self.has_table {
            match self.input.try_recv() {
                Err(TryRecvError::Empty) => self.build_table(),
                line => return line.ok(),
            }
        }
        self.waiting.pop_front().or_else(|| self.input.recv().ok())
    }

    fn go(&mut self, words: &[&str]) -> Result<(), Failure> {
        let Some(game) = self.game.clone() else { return print("bestmove 0000") };
        let mover = game.position().perspective();
        let Limits { depth, nodes, time } = Limits::read(words, mover);
        // These two may not answer until they are told to.
        let mut is_held = words.contains(&"infinite") || words.contains(&"ponder");

        let task =
            Task::Choose { level: Level::Perfect, seed: self.rng.u64(..), from_start: false };
        self.engine.start_after(game.rules(), game.earlier_positions(), game.position(), task);
        let (mut began, mut told, mut is_stopped) = (Instant::now(), (0, None), false);
        // Commands that came during an earlier search may hold the `stop` for this one.
        let mut unread = std::mem::take(&mut self.waiting);
        let report = loop {
            // Small slices at first, or a shallow depth would be overshot.
            let slice = (self.engine.report().nodes / 16).clamp(1, SLICE.into()) as u32;
            let (is_done, report) = (self.engine.step(slice).is_some(), self.engine.report());
            if slice == SLICE {
                self.build_table();
            }
            let news = (report.depth, report.pit);
            if report.depth > 0 && std::mem::replace(&mut told, news) != news {
                print(self.info(report, &game, began))?;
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
                || nodes.is_some_and(|nodes| report.nodes >= nodes)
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

    /// The score is in hundredths of a seed. The line's moves run together, as Aualé reads them.
    fn info(&mut self, report: Report, game: &Record, began: Instant) -> String {
        let Report { depth, estimate, nodes, mut pit, .. } = report;
        let (mut game, mut line) = (game.clone(), String::new());
        while let Some(next) = pit.filter(|_| line.len() < depth.into()) {
            let mover = game.position().perspective();
            if game.play(next).is_err() {
                break;
            }
            line.push(ogn::write_move(mover, next));
            pit = self.engine.remembered_move(game.position());
        }
        let (score, millis) = (100 * i32::from(estimate.unwrap_or(0)), began.elapsed().as_millis());
        format!("info depth {depth} score cp {score} nodes {nodes} time {millis} pv {line}")
    }
}
