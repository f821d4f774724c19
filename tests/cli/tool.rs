//! Runs `mancala-cli`, for the tests of its commands.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mancala-cli");

/// Starts it with a pipe for each of its three streams.
pub fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Whether it succeeded, what it printed, and its messages.
pub fn run(arguments: &[&str], input: &[u8]) -> (bool, String, String) {
    let mut child = spawn(arguments);
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

/// As [`run`], with the arguments in one line.
pub fn run_line(arguments: &str, input: &[u8]) -> (bool, String, String) {
    run(&Vec::from_iter(arguments.split(' ')), input)
}

pub fn answer(arguments: &str, input: &str) -> String {
    let (succeeded, output, messages) = run_line(arguments, input.as_bytes());
    assert!(succeeded && messages.is_empty(), "{arguments}: {messages}");
    output
}

/// The text of a number's or a list's value in a line of JSON.
pub fn field<'a>(line: &'a str, name: &str) -> &'a str {
    let (_, rest) = line.split_once(&format!("\"{name}\":")).expect(line);
    match rest.strip_prefix('[') {
        Some(list) => list.split(']').next().unwrap(),
        None => rest.split([',', '}']).next().unwrap(),
    }
}
