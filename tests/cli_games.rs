//! `mancala-cli` with Oware and Avalanche: their commands, UCI and OGN files.

#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

const TOOL: &str = env!("CARGO_BIN_EXE_mancala-cli");

/// Whether it succeeded, what it printed, and its messages.
fn run_with(arguments: &[&str], input: &str) -> (bool, String, String) {
    let mut command = Command::new(TOOL);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn says(arguments: &str, expected: &str) {
    let (_, output, messages) = run_with(&Vec::from_iter(arguments.split(' ')), "");
    assert!((output.clone() + &messages).contains(expected), "{arguments}: {output}{messages}");
}

#[test]
fn every_command_takes_the_new_rules() {
    let chase = "1,0,0,0,0,0,23,1,0,0,0,0,0,23";
    says(&format!("play --rules oware4 {chase} 112233445566"), "0,0,0,0,0,0,24,0,0,0,0,0,0,24 -");
    says(&format!("perft --rules oware4 {chase} --depth 12"), "1");
    says(&format!("perft --rules oware4 {chase} --depth 13"), "0");
    says(
        &format!("solve --rules oware4 {chase} --each-move"),
        "value 0, move 1, moves 0 - - - - -",
    );
    says("solve --rules oware4 --nodes 9999", "not solved: between -48 and +48");
    says("play --rules oware4 1,0,0,0,0,2,0,0,0,0,0,0,0,0 1", "pit 1 does not feed");
    says("best --rules oware4 0,4,0,5,3,0,18,1,2,1,1,1,1,11 --level easy", "move 4");
    says("solve --rules avalanche4 0,0,0,0,1,1,20,1,0,0,0,0,0,20", "value +1");
    says("match master easy --rules avalanche4 --games 2 --millis 0", "master scores");
    says("review --rules avalanche4 --position 0,0,0,0,1,1,20,1,0,0,0,0,0,20 6", "Exact moves: 1");
    says("starts --rules avalanche4 --json", ",0 S\"}");
    says("starts --rules oware4", "oware4 has no fair starts");
    says("puzzles --rules avalanche4", "avalanche4 has no puzzles");
}

#[test]
fn uci_answers_each_search_and_names_a_bad_position() {
    let (_, output, _) = run_with(
        &["uci"],
        "uci\r\nucinewgame\nposition fen 0-4-0-5-3-0-1-2-1-1-1-1-18-11-S\ngo depth 3\n\
         position startpos moves FfF\ngo movetime 1\n\
         position startpos moves F\ngo infinite\nstop\nquit\n",
    );
    let told: Vec<&str> = output.lines().filter(|line| !line.starts_with("info depth")).collect();
    let refusal = "info string move 3 (F) is illegal: pit 6 is empty";
    assert_eq!(told[2..6], ["uciok", "bestmove D", refusal, "bestmove 0000"]);
    assert!(matches!(told[6].strip_prefix("bestmove "), Some("a" | "b" | "c" | "d" | "e" | "f")));
}

#[test]
fn a_match_drives_an_outside_program() {
    let (outside, flags) =
        (format!("uci:{TOOL} uci"), "--rules oware4 --games 2 --millis 1 --opening 4");
    let arguments = ["match", &outside, "random"].into_iter().chain(flags.split(' '));
    let (succeeded, output, _) = run_with(&Vec::from_iter(arguments), "");
    assert!(succeeded && output.contains("won 2, drew 0, lost 0"), "{output}");
    says("match easy uci:no-such-program --rules oware4", "cannot start no-such-program");
    says("match easy uci:true", "only with --rules oware4");
}

#[test]
fn a_file_is_reviewed_game_by_game() {
    let path = format!("{}/games.OGN", env!("CARGO_TARGET_TMPDIR"));
    let text = "\u{feff}1. F f 2. F *\r\n[FEN \"0-0-1-0-3-2-0-1-1-0-1-0-24-15-S\"] F c";
    std::fs::write(&path, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    let (succeeded, output, messages) = run_with(&["review", &path], "");
    assert!(!succeeded && output.contains("Final score: South 30, North 18."), "{output}");
    assert!(messages.contains("game 1: move 3 (F) is illegal: pit 6 is empty"), "{messages}");
    assert!(messages.contains("game 2: the game ends with move 1"), "{messages}");
    says("review missing.ogn", "cannot read missing.ogn");
}
