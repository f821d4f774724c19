//! An outside program as a player of Oware.

use crate::output::Failure;
use mancala_core::record::{Record, ogn};
use mancala_core::rules::Pit;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// How long past its thinking time the program may take over any answer.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct UciPlayer {
    command: String,
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl UciPlayer {
    /// `command` is a program and its arguments, with spaces between them. No shell reads it.
    pub fn start(command: &str) -> Result<UciPlayer, Failure> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().unwrap_or_default());
        let mut process =
            (program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn())
                .map_err(|error| Failure::Broken(format!("cannot start {command}: {error}")))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (input, lines) = pipes.expect("both were asked to be pipes");
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            // A program may print its name or its author's in any encoding.
            let mut lines = BufReader::new(lines).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        let mut player = UciPlayer { command: command.into(), process, input, output };
        player.ask("uci", "uciok", 0)?;
        Ok(player)
    }

    pub fn new_game(&mut self) -> Result<(), Failure> {
        self.ask("ucinewgame\nisready", "readyok", 0).map(drop)
    }

    pub fn choose(&mut self, game: &Record, millis: u32) -> Result<Pit, Failure> {
        let mut position = format!("position fen {}", ogn::write_fen(game.start()));
        if !game.moves().is_empty() {
            let moves = game.positions().iter().zip(game.moves());
            position += " moves ";
            position.extend(moves.map(|(from, &pit)| ogn::write_move(from.perspective(), pit)));
        }
        let answer = self.ask(&format!("{position}\ngo movetime {millis}"), "bestmove", millis)?;
        let chosen = answer.chars().next().and_then(ogn::read_move).map(|(_, pit)| pit);
        chosen.filter(|&pit| game.position().legal_moves().any(|legal| legal == pit)).ok_or_else(
            || self.failure(&format!("played {answer}, which is illegal after {position}")),
        )
    }

    /// Sends lines, and gives the rest of the first line that begins with `awaited`.
    fn ask(&mut self, lines: &str, awaited: &str, millis: u32) -> Result<String, Failure> {
        let sent = self.input.write_all(format!("{lines}\n").as_bytes());
        sent.map_err(|_| self.failure("has stopped"))?;
        let deadline = Instant::now() + PATIENCE + Duration::from_millis(millis.into());
        loop {
            let line = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line = line.map_err(|_| self.failure(&format!("did not answer with {awaited}")))?;
            if let Some(rest) = line.trim().strip_prefix(awaited) {
                return Ok(rest.trim().into());
            }
        }
    }

    fn failure(&self, what: &str) -> Failure {
        Failure::Broken(format!("{} {what}", self.command))
    }
}

impl Drop for UciPlayer {
    fn drop(&mut self) {
        // Each of these fails only if the program has ended already.
        _ = writeln!(self.input, "quit");
        _ = self.output.recv_timeout(Duration::from_millis(200));
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
