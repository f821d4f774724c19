use super::testing::{RULES, hard_opening, only_move};
use super::*;
use crate::Value;
use mancala_core::engine::{Engine, Level, Task};
use mancala_core::rules::{Pit, Side};

/// Every answer until the searcher has nothing left to do. A slice takes a millisecond.
fn answers(searcher: &mut Searcher) -> Vec<Found> {
    let mut found = Vec::new();
    for now in 0.. {
        if !searcher.is_busy() {
            break;
        }
        found.extend(searcher.step(now));
    }
    found
}

#[test]
fn a_question_takes_the_place_of_the_one_before() {
    let mut searcher = Searcher::default();
    searcher.request(SearchRequest::Ask(SearchId(1), hard_opening()));
    assert_eq!(searcher.step(0), None);
    searcher.request(SearchRequest::Ask(SearchId(2), only_move()));
    // A cancellation that arrives late must not stop the question that followed it.
    searcher.request(SearchRequest::Cancel(SearchId(1)));
    let [Found { id, answer: Answer::Hint(hint) }] = &answers(&mut searcher)[..] else { panic!() };
    assert_eq!((*id, hint.pit), (SearchId(2), Pit::ALL[1]));
}

#[test]
fn a_cancelled_question_gets_no_answer_and_a_hurried_one_does() {
    let mut searcher = Searcher::default();
    searcher.request(SearchRequest::Ask(SearchId(1), hard_opening()));
    searcher.request(SearchRequest::Cancel(SearchId(1)));
    assert_eq!(answers(&mut searcher), []);
    searcher.request(SearchRequest::Ask(SearchId(2), hard_opening()));
    searcher.request(SearchRequest::Hurry(SearchId(2)));
    let found = answers(&mut searcher);
    assert!(matches!(found[..], [Found { id: SearchId(2), answer: Answer::Move(_) }]));
}

#[test]
fn preparing_waits_behind_a_question() {
    let mut searcher = Searcher::default();
    searcher.request(SearchRequest::Ask(SearchId(1), only_move()));
    searcher.request(SearchRequest::Ask(SearchId(2), Question::Prepare(RULES)));
    let ids: Vec<_> = answers(&mut searcher).iter().map(|found| found.id).collect();
    assert_eq!(ids, [SearchId(1), SearchId(2)]);
}

#[test]
fn a_review_reports_as_it_goes_and_only_its_last_report_is_final() {
    let mut searcher = Searcher::default();
    let record = "kalah4.S.36251413154361122".parse().unwrap();
    searcher.request(SearchRequest::Ask(SearchId(7), Question::Review(record)));
    let found = answers(&mut searcher);
    let (last, earlier) = found.split_last().unwrap();
    assert!(!earlier.is_empty() && earlier.iter().all(|found| !found.answer.is_final()));
    let Answer::Review(report) = &last.answer else { panic!() };
    assert_eq!((report.progress, report.value(0)), (100, Some(Value::Exact(8))));
}

#[test]
fn easy_and_medium_are_answered_at_once_with_the_engines_move() {
    let mut engine = Box::new(Engine::new([0; 0]));
    for game in 0..200 {
        let level = [Level::Easy, Level::Medium][game % 2];
        let rules = RULES.with_empty_capture(game % 4 < 2);
        let mut position = rules.start(Side::South);
        for seed in 1000 * game as u64.. {
            engine.start(rules, position, Task::Choose { level, seed, from_start: true });
            let pit = std::iter::repeat_with(|| engine.step(7)).flatten().next().unwrap().pit;
            let question = Question::Move {
                game: mancala_core::record::Record::from_position(rules, position),
                level,
                seed,
                from_start: true,
            };
            assert_eq!(answer_at_once(&question), pit.map(Answer::Move));
            let Some(pit) = pit else { break };
            position = position.play(rules, pit).unwrap();
        }
    }
    for question in [hard_opening(), only_move(), Question::Prepare(RULES)] {
        assert_eq!(answer_at_once(&question), None);
    }
}
