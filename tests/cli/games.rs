//! `mancala-cli` with Oware and Avalanche: their commands, UCI and OGN files.

use crate::tool;
use crate::tool::{PROGRAM, run};
use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

fn says(arguments: &str, expected: &str) {
    let (_, output, messages) = run(&Vec::from_iter(arguments.split(' ')), b"");
    assert!((output.clone() + &messages).contains(expected), "{arguments}: {output}{messages}");
}

#[test]
fn every_command_takes_the_new_rules() {
    let chase = "1,0,0,0,0,0,23,1,0,0,0,0,0,23";
    says(&format!("play --rules oware4 {chase} 112233445566"), "0,0,0,0,0,0,24,0,0,0,0,0,0,24 -");
    says(&format!("perft --rules oware4 {chase} --depth 12 --json"), "\"sequences\":1}");
    says(&format!("perft --rules oware4 {chase} --depth 13 --json"), "\"sequences\":0}");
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
    says("starts --rules oware4", "oware4 has no fair starts");
    says("puzzles --rules avalanche4", "avalanche4 has no puzzles");
}

#[test]
fn uci_answers_each_search_and_names_a_bad_position() {
    let (_, output, _) = run(
        &["uci"],
        b"uci\r\nucinewgame\nposition fen 0-4-0-5-3-0-1-2-1-1-1-1-18-11-S\ngo depth 3\n\
         position startpos moves FfF\ngo movetime 1\n\
         position startpos moves F\ngo infinite\nstop\nquit\n",
    );
    let told: Vec<&str> = output.lines().filter(|line| !line.starts_with("info depth")).collect();
    let refusal = "info string move 3 (F) is illegal: pit 6 is empty";
    assert_eq!(told[2..6], ["uciok", "bestmove D", refusal, "bestmove 0000"]);
    assert!(matches!(told[6].strip_prefix("bestmove "), Some("a" | "b" | "c" | "d" | "e" | "f")));
}

/// Whether `count` lines that begin with `word` come within ten seconds. The input stays open,
/// because its end would stop a search too.
fn uci_says(commands: &str, word: &'static str, count: usize) -> bool {
    let mut child = tool::spawn(&["uci"]);
    child.stdin.as_mut().unwrap().write_all(commands.as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || {
        sender.send(lines.filter(|line| line.starts_with(word)).take(count).count())
    });
    let answered = answers.recv_timeout(Duration::from_secs(10)) == Ok(count);
    if !answered {
        child.kill().unwrap();
    }
    child.wait().unwrap().success() && answered
}

#[test]
fn uci_is_ready_at_once() {
    assert!(uci_says("uci\nisready\n", "readyok", 1));
}

#[test]
fn uci_keeps_to_the_clock_of_the_side_to_move() {
    let both = "position startpos\ngo wtime 200 btime 9000000\n\
                position startpos moves F\ngo wtime 9000000 btime -5 winc 9000000 binc 10\n";
    assert!(uci_says(&both.repeat(8), "bestmove", 16));
}

#[test]
fn uci_gives_a_whole_line_that_can_be_played() {
    let (_, output, _) = run(&["uci"], b"position startpos moves Ff\ngo depth 8\n");
    let [.., info, best] = output.lines().collect::<Vec<_>>()[..] else { panic!("{output}") };
    let line = info.split_once(" pv ").unwrap().1;
    assert!(line.len() >= 6 && best == format!("bestmove {}", &line[..1]), "{output}");
    let (_, output, _) = run(&["uci"], format!("position startpos moves Ff{line}\n").as_bytes());
    assert_eq!(output, "");
}

#[test]
fn uci_stops_the_search_that_a_stop_is_meant_for() {
    for (commands, searches) in [
        ("go infinite\n\ndebug on\nstop\n", 1),
        ("go depth 9\ngo infinite\nstop\n", 2),
        ("go depth 9\ngo ponder movetime 1\nponderhit\n", 2),
        ("go depth 9\ngo infinite\nquit\n", 2),
        ("go infinite\ngo infinite\nstop\nstop\n", 2),
    ] {
        assert!(uci_says(commands, "bestmove", searches), "{commands:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_outside_program_may_print_its_name_in_latin_1() {
    let script = "printf 'id name Aual\\351\\nuciok\\nreadyok\\n'; cat";
    let path = format!("{}/latin-1.sh", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, script).unwrap();
    let outside = format!("uci:sh {path}");
    // South's only move wins.
    let flags = "--rules oware4 --games 1 0,0,0,0,0,1,24,1,4,0,0,0,0,18";
    let arguments = ["match", "easy", &outside].into_iter().chain(flags.split(' '));
    let (succeeded, output, messages) = run(&Vec::from_iter(arguments), b"");
    assert!(succeeded && output.contains("won 1"), "{output}{messages}");
}

#[test]
fn a_match_drives_an_outside_program() {
    let (outside, flags) =
        (format!("uci:{PROGRAM} uci"), "--rules oware4 --games 2 --millis 1 --opening 4");
    let arguments = ["match", &outside, "random"].into_iter().chain(flags.split(' '));
    let (succeeded, output, _) = run(&Vec::from_iter(arguments), b"");
    assert!(succeeded && output.contains("won 2, drew 0, lost 0"), "{output}");
    says("match easy uci:no-such-program --rules oware4", "cannot start no-such-program");
    says("match easy uci:true", "only with --rules oware4");
}

#[test]
fn a_file_is_reviewed_game_by_game() {
    let path = format!("{}/games.OGN", env!("CARGO_TARGET_TMPDIR"));
    let text = "\u{feff}1. F f 2. F *\r\n[FEN \"0-0-1-0-3-2-0-1-1-0-1-0-24-15-S\"] F c";
    std::fs::write(&path, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    let (succeeded, output, messages) = run(&["review", &path], b"");
    assert!(!succeeded && output.contains("Final score: South 30, North 18."), "{output}");
    assert!(messages.contains("game 1: move 2 (F) is illegal: pit 6 is empty"), "{messages}");
    assert!(messages.contains("game 2: the game ends with move 1"), "{messages}");
    std::fs::write(&path, "fF * [FEN \"0-0-1-0-3-2-0-1-1-0-1-0-24-15-S\"] F").unwrap();
    let (succeeded, output, messages) = run(&["review", &path, "--first", "south"], b"");
    assert!(!succeeded && output.contains("Final score"), "{output}");
    assert!(messages.contains("game 1: ") && messages.contains("the options differ"), "{messages}");
    says("review missing.ogn", "cannot read missing.ogn");
}

#[test]
fn kalahs_house_rule_is_refused_with_another_game() {
    let (is_ok, _, message) =
        tool::run(&["play", "1", "--rules", "oware4", "--empty-capture"], b"");
    assert!(!is_ok && message.contains("--empty-capture is Kalah's"), "{message}");
}
