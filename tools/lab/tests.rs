//! The lab from outside.

use std::process::Command;

/// Runs a shell's line in which `lab` is the program. Gives whether it succeeded, and all that it printed.
fn run(line: &str) -> (bool, String) {
    let folder = std::env::current_exe().unwrap().with_file_name("../examples");
    let script = format!("PATH=\"$0:$PATH\"; {line} 2>&1");
    let output = Command::new("sh").args(["-c", &script]).arg(folder).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

fn answer(line: &str) -> String {
    let (succeeded, text) = run(line);
    assert!(succeeded, "{line}: {text}");
    text
}

#[test]
fn refuses_with_the_cause() {
    for (line, cause) in [
        ("lab duel x2:greedy:40:30 easy", "SIGHT:STYLE:LEAN:DOUBT"),
        ("ulimit -v 20000 && lab bench", "cannot get 35 MB of memory"),
        ("ulimit -v 20000 && lab verify", "cannot get 35 MB of memory"),
        ("ulimit -v 20000 && lab costs", "cannot get 27 MB of memory"),
        (
            "echo 100 1 1 1 1 1 1 1 1 | lab fit-order /dev/null",
            "line 1: not a line that `lab costs` prints",
        ),
    ] {
        let (succeeded, text) = run(line);
        assert!(!succeeded && text.contains(cause), "{line}: {text}");
    }
}

#[test]
fn refuses_a_file_that_it_did_not_write() {
    let path = format!("{}/not-starts.txt", env!("CARGO_TARGET_TMPDIR"));
    for command in ["starts", "starts --rules avalanche4"] {
        for (text, cause) in [
            ("notes\n", "a list of starts begins with"),
            ("mancala-starts 1\n444444444444\nnotes\n", "line 3 is not a start"),
        ] {
            std::fs::write(&path, text).unwrap();
            let (succeeded, messages) = run(&format!("lab {command} '{path}' --count 3"));
            assert!(!succeeded && messages.contains(cause), "{command}: {messages}");
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn the_book_is_proven_and_proofs_past_it_fit_their_budget() {
    assert!(answer("lab verify").contains("every way out is proven"));
    assert!(answer("lab sample --games 200").contains("200 games fit the budget"));
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn the_fair_starts_are_proven_and_perfect_loses_from_none() {
    for rules in ["kalah4", "avalanche4"] {
        let proven = answer(&format!("lab verify-starts --rules {rules}"));
        assert!(proven.contains("200 starts are draws that two or more moves keep"), "{proven}");
        let played = answer(&format!("lab sample --fair --games 400 --rules {rules}"));
        assert!(played.contains("400 games fit the budget"), "{played}");
    }
}
