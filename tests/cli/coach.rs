//! `mancala-cli review` and `mancala-cli puzzles`, run as a person would run them.

use crate::tool::run;

#[test]
fn reviews_a_list_and_a_link_alike_and_goes_on_past_a_bad_line() {
    let position = "0,0,0,0,1,1,21,1,0,0,1,0,4,19 N";
    let game = "kalah4.0_0_0_0_1_1_21_1_0_0_1_0_4_19_N.65";
    let input = format!("6 5\r\n6 9\r\nhttps://a.example/?game={game}\r\n");
    let (ok, output, messages) =
        run(&["review", "--json", "--position", position, "-"], input.as_bytes());
    let exact = |seeds: i8| format!(r#"{{"seeds":{seeds},"exact":true}}"#);
    let (start, margin, lost, nothing) = (exact(-4), exact(4), exact(8), exact(0));
    let line = [
        format!(r#"{{"game":"{game}","start":{start},"moves":["#),
        format!(r#"{{"side":"N","move":6,"margin":{margin},"lost":{lost},"better":1}},"#),
        format!(r#"{{"side":"S","move":5,"margin":{margin},"lost":{nothing},"better":null}}],"#),
        r#""turning_point":{"number":1,"proven":true},"costliest":[1],"#.into(),
        r#""position":"1,1,1,0,0,2,21,1,0,0,1,0,0,20 N","accuracy":{"south":100,"north":10},"#.into(),
        r#""moments":[{"number":1,"side":"N","better":1,"flaw":"misses-capture","gave_up":"win","theme":"trap"}]}"#.into(),
    ];
    assert_eq!(output, (line.concat() + "\n").repeat(2));
    assert_eq!(messages, "mancala-cli: line 2: move 2 is not a pit from 1 to 6\n");
    assert!(!ok);
}

#[test]
fn the_default_seed_gives_the_game_its_puzzles() {
    let (ok, output, _) = run(&["puzzles", "--count", "1"], b"");
    assert!(ok && output.lines().count() == 2);
    assert!(include_str!("../../assets/puzzles.txt").starts_with(&output));
}

#[test]
fn a_move_between_two_proven_margins_costs_their_difference() {
    let (ok, output, _) = run(&["review", "kalah4.S.36251413154361122"], b"");
    let row = |number: usize| output.lines().nth(2 + number).unwrap().split_whitespace().take(5);
    assert!(ok && row(3).eq(["3", "North", "2", "+8", "0"]), "{output}");
    assert!(row(4).eq(["4", "North", "5", "+12", "4"]), "{output}");
}
