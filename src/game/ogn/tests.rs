use super::*;

fn records(text: &str) -> Vec<String> {
    read(text).unwrap().into_iter().map(|game| game.unwrap().record.to_string()).collect()
}

fn error(text: &str) -> OgnError {
    read(text).and_then(|mut games| games.remove(0)).err().expect(text)
}

fn random_game(seed: u64, first: Side) -> Record {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut record = Record::new(Variant::Oware.standard_rules(), first);
    while let Some(pit) = rng.choice(record.position().legal_moves().collect::<Vec<_>>()) {
        record.play(pit).unwrap();
    }
    record
}

#[test]
fn one_game_reads_the_same_however_it_is_saved_or_typed() {
    for text in [
        "[Variant \"Oware Abapa\"]\n[South \"A\"]\n\n1. F f 2. B e+2 *\n",
        "\u{feff}[Event \"x ] \\\" y\"]\r\n[variant “oware abapa”]\r\n\r\n1.F f\r\n2.B e+2\r\n\u{1a}",
        "[Round 1]\r1. F {a (fine} 1... f! (1... a (1... b {)}) 2. C) ; why B\r2. B $2 e?! 0-0",
        "FfBe",
        "F, f, B, e.",
        "1) F-f 2) B-e",
        "ffbe",
        "F F\n\nB E",
    ] {
        assert_eq!(records(text), ["oware4.S.6625"], "{text}");
    }
    assert_eq!(records("fF"), ["oware4.N.66"]);
}

#[test]
fn several_games_are_told_apart() {
    for text in [
        "[South \"a\"] 1. F f [South \"b\"] 1. A",
        "F f 25-23 A",
        "1. F f\n1. A",
        "# one\nFf\n# Bc\n\n# two\n# more\n\nA",
    ] {
        assert_eq!(records(text), ["oware4.S.66", "oware4.S.1"], "{text}");
    }
    let games = read("FfF * A *").unwrap();
    assert!(games[0].is_err() && games[1].is_ok());
}

#[test]
fn what_is_written_reads_back() {
    for seed in 0..200 {
        let record = random_game(seed, Side::ALL[seed as usize % 2]);
        let games = read(&write(&record, ["Zé \"]\\", ""])).unwrap();
        let [Ok(game)] = &games[..] else { panic!("{record}") };
        assert_eq!((&game.record, game.moves_after_end), (&record, 0));
    }
    let record: Record = "oware4.S.6625".parse().unwrap();
    assert!(write(&record, ["a", "b"]).ends_with("[Result \"*\"]\n\n1. F f 2. B e *\n"));
}

#[test]
fn moves_after_25_are_counted_and_left_out() {
    let games = read("[FEN \"0-0-1-0-3-2-0-1-1-0-1-0-24-15-S\"] 1. F+2 c 2. C").unwrap();
    let game = games[0].as_ref().unwrap();
    assert_eq!((game.record.position().store(Side::South), game.moves_after_end), (30, 2));
}

#[test]
fn a_refusal_names_its_cause() {
    let empty = IllegalMove::EmptyPit(Pit::ALL[5]);
    let starves = IllegalMove::DoesNotFeed(Pit::ALL[0]);
    for (text, expected) in [
        ("1. F a 2. F", OgnError::Illegal(3, 'F', empty)),
        ("[FEN \"1-0-0-0-0-2-0-0-0-0-0-0-22-23-S\"] A", OgnError::Illegal(1, 'A', starves)),
        ("F f b", OgnError::OutOfTurn(3, 'b')),
        ("F g", OgnError::NotAMove(2, 'g')),
        ("[Variant \"Kalah\"] F", OgnError::Variant("Kalah".into())),
        ("[FEN \"4-4-S\"]", OgnError::BadFen),
        ("F {", OgnError::Unclosed('{')),
        ("F (a", OgnError::Unclosed('(')),
        ("[South \"a]", OgnError::Unclosed('[')),
        (" {nothing} ", OgnError::NoGame),
        (&"(".repeat(MAX_NESTING + 1), OgnError::TooDeep),
        (&" ".repeat(MAX_LENGTH + 1), OgnError::TooLong),
    ] {
        assert_eq!(error(text), expected);
    }
}
