use super::*;
use crate::record::ogn;
use crate::rules::{Side, Variant};

const ANNOTATED: &str = "[South \"Ama\"]\n[Result \"25-10\"]\n\n\
    1. F f {a comment} 2. B!? e (2... a {too quiet} 3. A (3. C b) b) (2... d) 3. B {the end} 25-10";

fn opened(text: &str) -> Study {
    let game = ogn::read(text).unwrap().remove(0).unwrap();
    Study::read(&game.record, &game.to_text())
}

/// Each line from the start to its end, with its comments.
fn lines(study: &Study, place: Place) -> Vec<String> {
    let below = study.children(place).iter().flat_map(|&child| {
        let head = format!("{}{}", study.pit(child), study.comment(child));
        lines(study, child).into_iter().map(move |rest| format!("{head} {rest}"))
    });
    let lines = Vec::from_iter(below.map(|line| line.trim().to_owned()));
    if lines.is_empty() { vec![String::new()] } else { lines }
}

#[test]
fn variations_and_comments_come_in_and_go_out() {
    let mut study = opened(ANNOTATED);
    let expected = [
        "6 6a comment 2 5 2the end",
        "6 6a comment 2 1too quiet 1 2",
        "6 6a comment 2 1too quiet 3 2",
        "6 6a comment 2 4",
    ];
    assert_eq!(lines(&study, Place::default()), expected);
    study.follow(&[Pit::ALL[5], Pit::ALL[0], Pit::ALL[0]]);
    let text = study.to_text();
    assert!(text.contains("[South \"Ama\"]\n[Result \"25-10\"]"), "{text}");
    assert!(
        text.contains(
            "1. F f {a comment} (1... a 2. A) 2. B!? e (2... a {too quiet} 3. A (3. C b) b+2)"
        ),
        "{text}"
    );
    assert_eq!(lines(&opened(&text), Place::default()), lines(&study, Place::default()));
}

#[test]
fn a_result_goes_when_the_line_that_it_was_of_does() {
    let mut study = opened(ANNOTATED);
    study.remove(study.end_of_line(Place::default()));
    assert!(!study.to_text().contains("25-10") && study.to_text().contains("Ama"));
}

#[test]
fn a_variation_that_cannot_be_played_is_kept_as_it_was_written() {
    let study = opened("1. F f 2. B (2. F f {empty pits}) (see Ama's book) e");
    assert_eq!(lines(&study, Place::default()), ["6 6 2 5"]);
    assert!(study.to_text().contains("B (2. F f {empty pits}) (see Ama's book) e"));
}

#[test]
fn any_tree_of_any_game_is_read_back_as_it_was_written() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (&variant, first) in Variant::ALL.iter().cycle().zip(Side::ALL.into_iter().cycle()).take(60)
    {
        let start = Record::new(variant.standard_rules(), first);
        let (mut study, mut place) = (Study::new(&start), Place::default());
        for _ in 0..rng.usize(..300) {
            let moves = Vec::from_iter(study.record(place).position().legal_moves());
            place = match rng.choice(moves).filter(|_| rng.u8(..5) > 1) {
                Some(pit) => study.add(place, pit).unwrap_or(place),
                None => study.parent(place).unwrap_or(place),
            };
        }
        let again = Study::read(&start, &study.to_text());
        assert_eq!(
            lines(&again, Place::default()),
            lines(&study, Place::default()),
            "{}",
            study.to_text()
        );
    }
}

#[test]
fn it_takes_no_variation_that_it_could_not_read_back() {
    let start = Record::new(Variant::Oware.standard_rules(), Side::South);
    let (mut study, mut place, mut depth) = (Study::new(&start), Place::default(), 0);
    loop {
        let moves = Vec::from_iter(study.record(place).position().legal_moves());
        study.add(place, moves[0]).unwrap();
        let Some(next) = study.add(place, moves[moves.len() / 2]) else { break };
        (place, depth) = (next, depth + usize::from(moves.len() > 1));
    }
    assert_eq!(depth, ogn::MAX_NESTING);
    assert_eq!(lines(&opened(&study.to_text()), Place::default()), lines(&study, Place::default()));
}
