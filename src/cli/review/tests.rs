use super::super::Command;
use super::*;
use clap::Parser;

fn read(words: &[&str]) -> Result<String, String> {
    let command = Command::try_parse_from(["mancala-cli", "review"].iter().chain(words));
    let Ok(Command::Review(args)) = command else { panic!("{words:?} is refused") };
    match args.read(&args.words.join(" ")) {
        Ok(record) => Ok(record.to_string()),
        Err(failure) => Err(format!("{failure:?}")),
    }
}

#[test]
fn reads_a_game_as_people_write_it() {
    for text in [
        "3625",
        "3 6 2 5",
        "3, 6, 2, 5.",
        "3-6; 2-5",
        "[3,6,2,5]",
        "36 / 25",
        "3 -> 6 -> 2 -> 5",
        "1. 3 2. 6 3. 2 4. 5",
        "1.36 25",
        "1- 3 6 2- 2 5",
        "1) 3-6\r\n2) 2-5",
        "S3 s6 N: 2 5",
        "kalah4.S.3625",
        "kalah4.S.3625.",
        "?game=kalah4.S.3625",
        " <https://a.example/m/?lang=pt&game=kalah4.S.3625&utm_source=chat> ",
        "https://a.example/?game=kalah4.S.3625.",
    ] {
        assert_eq!(read(&[text]).as_deref(), Ok("kalah4.S.3625"), "{text}");
    }
}

#[test]
fn options_set_the_rules_and_the_start() {
    for (words, record) in [
        (&["--first", "North", "3", "6"][..], "kalah4.N.36"),
        (&["1", "--seeds", "6", "--empty-capture"], "kalah6e.S.1"),
        (
            &["--position", "1,1,0,0,0,0,0,2,0,0,0,0,0,0", "1"],
            "kalah4.1_1_0_0_0_0_0_2_0_0_0_0_0_0_S.1",
        ),
        (&["--empty-capture", "?game=kalah5e.N.2"], "kalah5e.N.2"),
    ] {
        assert_eq!(read(words).as_deref(), Ok(record));
    }
}

#[test]
fn names_the_cause_of_a_bad_game() {
    for (words, cause) in [
        (&["3 7"][..], "move 2 is not a pit"),
        (&["1.2.3"], "looks like numbering"),
        (&["1. 3 2."], "no move follows it"),
        (&["3 N"], "move 2 is not a pit"),
        (&["NaN"], "move 1 is not a pit"),
        (&["3 null"], "move 2 is not a pit"),
        (&["3 N/A 2"], "move 2 is not a pit"),
        (&["3 6 Sim"], "move 3 is not a pit"),
        (&["3 3"], "move 2 is illegal: pit 3 is empty"),
        (&["S3 N6"], "move 2 is South's, not North's"),
        (&["4,4,4,4,4,4,0,4,4,4,4,4,4,0 S"], "--position"),
        (&["kalah9.S.1"], "kalah3 to kalah6"),
        (&["https://a.example/?join=ABCDEF"], "holds no game"),
        (&["?game=kalah4.S.33"], "move 2 is illegal"),
        (&["--empty-capture", "?game=kalah4.S.3"], "the options differ"),
        (&["--first", "n", "kalah4.S.3"], "the options differ"),
    ] {
        assert!(read(words).unwrap_err().contains(cause), "{words:?}: {:?}", read(words));
    }
}

#[test]
fn prints_a_review() {
    let assessment = assess("kalah4.0_0_0_0_1_1_21_1_0_0_1_0_4_19_N.65".parse().unwrap()).unwrap();
    let text = "\
kalah4.0_0_0_0_1_1_21_1_0_0_1_0_4_19_N.65
move  side   pit  margin  lost  better
      start           -4
   1  North    6      +4     8       1
   2  South    5      +4     0
The margin is South's at the end under best play, and ~ marks an estimate. Exact moves: 2 of 2.
Turning point: move 1, where North's pit 6 turned a win for North into a win for South.
North's costliest while the game was open: move 1, which lost 8.
Accuracy: South 100%, North 10%.
Unfinished: South 21, North 20.";
    assert_eq!(to_text(assessment.review(), &assessment.report()), text);
    assert_eq!(margin(Value::Estimate(4)), "~+4");
}
