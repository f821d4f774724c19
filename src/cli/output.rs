//! Answers for people and for programs, progress bars, and failures.

use indicatif::{ProgressBar, ProgressStyle};
use nanoserde::SerJson;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command, or its answer to one line, stopped short.
#[derive(Debug)]
pub enum Failure {
    /// What was asked cannot be done, for this reason.
    Refused(String),
    /// Reading, writing or getting memory failed, so no later line can be answered either.
    Broken(String),
    /// Some lines were refused, and each has had its message.
    BadLines,
    /// The reader closed the pipe, as `head` does.
    Closed,
}

impl Failure {
    pub fn refused(cause: impl Display) -> Failure {
        Failure::Refused(cause.to_string())
    }

    /// Prints the cause, if it has not been printed yet.
    pub fn report(&self) {
        if let Failure::Refused(cause) | Failure::Broken(cause) = self {
            warn(cause);
        }
    }
}

/// Prints a message on standard error.
pub fn warn(message: impl Display) {
    // If standard error is closed, there is nowhere to report that either.
    let _ = writeln!(io::stderr(), "mancala-cli: {message}");
}

#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl Output {
    /// Prints an answer in whichever form was asked for.
    pub fn print(self, text: impl Display, json: JsonObject) -> Result<(), Failure> {
        if self.json { print(format_args!("{{{}}}", json.0)) } else { print(text) }
    }
}

/// Prints a line at once.
pub fn print(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Closed,
        _ => Failure::Broken(format!("cannot write the answer: {error}")),
    })
}

/// A JSON object. Unlike a derived one, it keeps a field whose value is `null`.
#[derive(Default)]
pub struct JsonObject(String);

impl JsonObject {
    pub fn with(mut self, name: &str, value: impl SerJson) -> JsonObject {
        let comma = if self.0.is_empty() { "" } else { "," };
        self.0 += &format!("{comma}\"{name}\":{}", value.serialize_json());
        self
    }
}

/// A bar on standard error, if that is a terminal. It erases itself when it is dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

/// A value with its sign: +8, 0, -2.
pub fn signed(value: i8) -> String {
    if value == 0 { "0".into() } else { format!("{value:+}") }
}

/// Reports any failure, and gives the status to exit with.
pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    match result {
        Ok(()) | Err(Failure::Closed) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            ExitCode::FAILURE
        }
    }
}
