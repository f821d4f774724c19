//! `mancala-cli`, run as people and scripts run it.

use crate::tool::{self, answer, field, run_line as run};
use std::io::{BufRead, BufReader, Write};

const START: &str = "4,4,4,4,4,4,0,4,4,4,4,4,4,0 S";

#[test]
fn plays_moves_from_the_start_or_a_position() {
    let after = "4,4,0,5,5,0,2,5,5,5,5,4,4,0 N";
    let from_position = format!("play {START} 3,6");
    for arguments in ["play 3 6", "play 36", "play 3,6", "play 3, 6", &from_position, "play - 3 6"]
    {
        assert_eq!(answer(arguments, START), format!("{after}\n"), "{arguments}");
    }
    assert_eq!(answer("play 3 6 --json", ""), format!("{{\"position\":\"{after}\"}}\n"));
    let like_moves = "4,4,4,4,4,4,1,4,4,4,4,4,4,1";
    assert_eq!(answer(&format!("play {like_moves}"), ""), format!("{like_moves} S\n"));
    assert_eq!(answer("play --seeds 3", ""), START.replace('4', "3") + "\n");
    let captured = answer("play 1,0,0,0,0,2,0,3,0,0,0,0,2,0 1 --empty-capture", "");
    assert_eq!(captured, "0,0,0,0,0,2,1,3,0,0,0,0,2,0 N\n");
}

#[test]
fn numbering_is_never_taken_for_moves() {
    let after = answer("play 3625", "");
    for moves in ["1- 3 6 2- 2 5", "1: 3 2: 6 3: 2 4: 5", "1. S3 S6 2. N2 N5"] {
        assert_eq!(answer(&format!("play {moves}"), ""), after, "{moves}");
        assert_eq!(tool::run(&["play", moves], b"").1, after, "{moves}");
    }
    // In this ending a review is quick.
    let review = "review - --position 0,0,0,0,1,1,21,1,0,0,1,0,4,19,N";
    assert_eq!(answer(review, "1- 6 2- 5"), answer(review, "65"));
    for (arguments, cause) in [("play 1-3 2-6", "may be numbering"), ("play 1. 3 2. 3", "\"2. 3\"")]
    {
        assert!(run(arguments, b"").2.contains(cause), "{arguments}");
    }
}

#[test]
fn rules_are_named_whole_or_by_their_parts() {
    assert_eq!(answer("play --rules KALAH3", ""), answer("play --seeds 3", ""));
    let capture = "play 1,0,0,0,0,2,0,3,0,0,0,0,2,0 1";
    for rules in ["--rules kalah5e", "--rules kalah5 --empty-capture"] {
        assert_eq!(answer(&format!("{capture} {rules}"), ""), "0,0,0,0,0,2,1,3,0,0,0,0,2,0 N\n");
    }
}

#[test]
fn lists_the_fair_starts_and_solve_finds_two_drawing_moves() {
    assert_eq!(answer("starts", ""), answer("starts --rules kalah4", ""));
    for rules in ["--rules kalah4", "--rules avalanche4"] {
        let [plain, json] =
            ["", " --json"].map(|form| answer(&format!("starts {rules}{form}"), ""));
        let as_json: Vec<_> =
            plain.lines().map(|line| format!("{{\"position\":\"{line}\"}}")).collect();
        assert!(as_json.len() >= 200 && json.lines().eq(&as_json));
        let solved = answer(
            &format!("solve - --each-move --no-book --json {rules}"),
            plain.lines().last().unwrap(),
        );
        assert_eq!(field(&solved, "value"), "0");
        assert!(field(&solved, "moves").split(',').filter(|&value| value == "0").count() >= 2);
    }
}

#[test]
fn refuses_with_the_cause() {
    for (arguments, cause) in [
        ("play 3 3", "move 2 is illegal: pit 3 is empty"),
        ("play 3 7", "move 2 is not a pit"),
        ("play 4,4,4,4,4,4,0 S", "expected 14 counts, found 7"),
        ("solve 1,2,3", "expected 14 counts, found 3"),
        ("solve Cargo.toml", "write - < Cargo.toml"),
        ("solve --memory 0", "--memory"),
        ("best 0,0,0,0,0,0,24,0,0,0,0,0,0,24", "the game is over"),
        ("best --level superb", "easy, medium, hard, perfect or master"),
        ("perft --depth 1 --seeds 7", "3 to 6 seeds"),
        ("play --rules chess", "oware4"),
        ("play --rules kalah4 --seeds 5", "cannot be used with"),
        ("review kalah5.S.1 --rules kalah4", "the options differ"),
        ("starts --rules kalah5", "kalah5 has no fair starts"),
    ] {
        let (succeeded, output, messages) = run(arguments, b"");
        assert!(
            !succeeded && output.is_empty() && messages.contains(cause),
            "{arguments}: {messages}"
        );
    }
}

fn check_perft(rows: impl Iterator<Item = &'static str>) {
    for (depth, sequences) in rows.map(|row| row.split_once('\t').unwrap()) {
        let output = answer(&format!("perft --json --depth {depth}"), "");
        assert_eq!(field(&output, "sequences"), sequences);
    }
}

#[test]
fn counts_the_known_sequences() {
    check_perft(include_str!("../vectors/perft.tsv").lines().skip(1).take(9));
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn counts_the_known_long_sequences() {
    check_perft(include_str!("../vectors/perft.tsv").lines().skip(10));
}

#[test]
fn solves_every_move_of_the_known_positions() {
    let rows = include_str!("../vectors/solved.tsv").lines().skip(1);
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').collect()).collect();
    let input: String = rows.iter().map(|row| format!("{}\n", row[0])).collect();
    let output = answer("solve - --each-move --no-book --json --memory 8", &input);
    assert_eq!(output.lines().count(), rows.len());
    for (row, line) in rows.iter().zip(output.lines()) {
        let moves: Vec<_> =
            row[2].split(',').map(|value| if value == "-" { "null" } else { value }).collect();
        assert_eq!((field(line, "value"), field(line, "moves")), (row[1], &*moves.join(",")));
        assert_eq!(moves[field(line, "move").parse::<usize>().unwrap() - 1], row[1], "{}", row[0]);
    }
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn solves_every_opening_move() {
    let input = format!("{START}\n4,4,0,5,5,5,1,4,4,4,4,4,4,0 S");
    let output = answer("solve - --each-move --no-book --json", &input);
    let moves: Vec<_> = output.lines().map(|line| field(line, "moves")).collect();
    assert_eq!(moves, ["-14,-10,8,-2,-8,4", "-6,0,null,2,4,8"]);
}

#[test]
fn a_finished_game_has_a_value_and_no_move() {
    let output = answer("solve 0,0,0,0,0,0,20,0,0,0,0,0,0,28 - --json", "");
    assert_eq!((field(&output, "value"), field(&output, "move")), ("-8", "null"));
}

#[test]
fn best_keeps_hard_at_its_floor_with_no_time() {
    let output = answer("best --level hard --millis 0 --seed 1 --json", "");
    assert!(["3", "6"].contains(&field(&output, "move")), "only these win");
    assert_eq!(field(&output, "depth"), "10");
}

#[test]
fn reads_files_as_they_are_saved() {
    let text = format!(
        "sep=;\n```\n# Posições\n\n{START}  # the start\n;;;\n{}\n",
        START.replace(',', ";")
    );
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let files: [Vec<u8>; _] = [
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.chars().map(|latin1| latin1 as u8).collect(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        [b"\xef\xbb\xbf# Posi\xe7\xf5es\n", text.as_bytes()].concat(),
        format!("# {}\n{text}", "é".repeat(5000)).into(),
        windows.into(),
    ];
    for file in files {
        assert_eq!(run("play -", &file), (true, format!("{START}\n{START}\n"), String::new()));
    }
}

#[test]
fn a_file_with_only_a_byte_order_mark_is_empty() {
    for file in [&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"] {
        assert_eq!(run("play -", file), (true, String::new(), String::new()));
    }
}

#[test]
fn broken_utf16_is_refused_line_by_line() {
    let start = format!("{START}\n");
    let units = [0xfeff, 0xd800, b'\n'.into()].into_iter().chain(start.encode_utf16());
    let file: Vec<u8> = units.flat_map(u16::to_le_bytes).chain([b'4']).collect();
    let (succeeded, output, messages) = run("play -", &file);
    assert_eq!((succeeded, output), (false, start));
    assert!(messages.contains("line 1: not text") && messages.contains("line 3: not text"));
}

#[test]
fn a_first_line_of_one_character_is_answered_at_once() {
    let mut child = tool::spawn(&["play", "-"]);
    child.stdin.as_mut().unwrap().write_all(b"x\n").unwrap();
    let message = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(message.contains("line 1"), "{message}");
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

/// Other systems do not enforce `ulimit -v`.
#[cfg(target_os = "linux")]
#[test]
fn with_little_memory_a_command_uses_less_or_says_that_it_cannot() {
    let ending = "1,0,0,3,6,0,14,0,0,0,0,0,2,22";
    for (arguments, status, expected) in [
        (&*format!("solve {ending}"), 0, "value +2"),
        (&format!("best --level perfect {ending}"), 0, "value +2"),
        (&format!("review 1 --position {ending}"), 0, "Exact moves: 1 of 1"),
        ("match easy random --games 2", 0, "easy scores"),
        ("puzzles --count 0", 0, "mancala-puzzles 1"),
        ("solve --memory 30", 1, "cannot get 30 MB of memory"),
    ] {
        let script = format!("ulimit -v 20000 && exec \"$0\" {arguments} 2>&1");
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, tool::PROGRAM]).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {text}");
        assert!(text.contains(expected), "{arguments}: {text}");
        assert_eq!(text.contains("memory is short"), status == 0, "{arguments}: {text}");
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let long = "4,".repeat(100_000);
    let input =
        [b"1,2\r\n\xff\xff4\r\n", long.as_bytes(), b"\r\n", START.as_bytes(), b"\r\nx1\n#REF!,4"]
            .concat();
    let messages = "mancala-cli: line 1: expected 14 counts, found 2\n\
        mancala-cli: line 2: not text in UTF-8 or UTF-16: save the file in one of those\n\
        mancala-cli: line 3: longer than 4096 characters\n\
        mancala-cli: line 5: item 1 is not a whole number of seeds\n\
        mancala-cli: line 6: #REF! is a spreadsheet's error, not a number of seeds\n";
    assert_eq!(run("play -", &input), (false, format!("{START}\n"), messages.into()));
}

#[test]
fn answers_each_line_at_once_and_stops_quietly_when_nobody_listens() {
    let mut child = tool::spawn(&["perft", "-", "--depth", "1"]);
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(input, "{START}").unwrap();
    assert_eq!(lines.next().unwrap().unwrap(), "6");
    drop(lines);
    while writeln!(input, "{START}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

/// The score in percent, which must lie within its own interval.
fn score(players: &str, games: u32) -> f64 {
    let output = answer(&format!("match {players} --games {games} --millis 0 --seed 1 --json"), "");
    let [low, score, high] =
        ["low", "score", "high"].map(|name| field(&output, name).parse::<f64>().unwrap());
    assert!(low < score && score <= high && high - low < 2.0 / f64::from(games).sqrt(), "{output}");
    100.0 * score
}

#[test]
fn each_level_beats_the_one_below() {
    assert!((65.0..=90.0).contains(&score("easy random", 400)));
    assert!(score("medium easy", 400) >= 80.0);
    assert!(score("hard medium", 400) >= 85.0);
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn perfect_beats_hard() {
    // Hard wins most games in which it moves first, since the start is a win. This is two deviations above even.
    assert!(score("perfect hard", 600) >= 54.0);
}
