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
fn any_numbering_and_any_name_of_the_game_is_understood() {
    let is_misread = |text: &&str| {
        let games = read(text).unwrap_or_default();
        !matches!(&games[..], [Ok(game)] if game.record.to_string() == "oware4.S.6625")
    };
    let texts = [
        "1- F f\n2- B e",
        "1-F f 2-B e",
        "1 - F f\n2 - B e",
        "1 – F f 2 – B e",
        "1: F f\n2: B e",
        "1.- F f 2.- B e",
        "1º F f 2º B e",
        "01. F f 02. B e",
        "1. F 2. f 3. B 4. e",
        "1\tF\tf\n2\tB\te",
        "1;F;f\n2;B;e",
        "1. F f; 2. B e",
        "F/f | B/e",
        "\"F\",\"f\",\"B\",\"e\"",
        "[Variant \"Awelé\"] FfBe",
        "[Variant \"AWALE\u{301}\"] FfBe",
        "[Variant \"Oware (Awel\u{fffd})\"] FfBe",
        "[Variant \"Wari\"] FfBe",
        "[Round \"1\"] 1. F f 2. B e ; 3. A",
        "FfBe ; bad\n; A",
        "1. F f ; a remark\n2. B e ; e agora?",
    ];
    assert_eq!(Vec::from_iter(texts.into_iter().filter(is_misread)), [""; 0]);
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
fn what_a_text_says_beside_its_moves_is_written_again() {
    let won = "[FEN \"0-0-1-0-3-2-0-1-1-0-1-0-24-15-S\"]";
    for (text, ending) in [
        ("F f 1 - 0", "[Result \"1-0\"]\n\n1. F f 1-0\n"),
        ("[Result \"1/2-1/2\"] F f", "[Result \"1/2-1/2\"]\n\n1. F f 1/2-1/2\n"),
        ("[result \"Sul\"] F f", "[Result \"Sul\"]\n\n1. F f *\n"),
        ("# Ana\n# Bia :}\nF f ; ends\n", "\n1. F {Ana\nBia :)} f {ends} *\n"),
        ("F 0-48 {resigns}\n\n# the end", "\n1. F {resigns} {the end} 0-48\n"),
        (&format!("{won} F c C *"), "\n1. F+2 {cC} 30-18\n"),
    ] {
        let rewritten = |text: &str| read(text).unwrap().remove(0).unwrap().to_text();
        assert!(rewritten(text).ends_with(ending), "{}", rewritten(text));
        assert_eq!(rewritten(&rewritten(text)), rewritten(text));
    }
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
        ("1. F a 2. F", OgnError::Illegal(2, 'F', empty)),
        ("FaF", OgnError::Illegal(3, 'F', empty)),
        ("1. FaF", OgnError::Illegal(3, 'F', empty)),
        ("1. F f 2. B 5 3. C", OgnError::NotAMove(2, '5')),
        ("[Variant \"Oware Grand Slam\"] F", OgnError::Variant("Oware Grand Slam".into())),
        ("[Variant \"Калах\"] F", OgnError::Variant("Калах".into())),
        ("GIF89a\u{1}\0*", OgnError::NotText),
        ("%PDF-1.7\n1 0 obj", OgnError::NotText),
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
