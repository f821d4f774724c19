//! The lessons of Oware and Avalanche, judged again from each move's events.

use super::*;

fn taken(events: &[Event]) -> Vec<u8> {
    let seeds =
        |event: &Event| if let Event::Take { seeds, .. } = event { Some(*seeds) } else { None };
    events.iter().filter_map(seeds).collect()
}

/// Whether the move does what the lesson's words ask for.
fn does_the_task(lesson: Lesson, board: usize, pit: Pit) -> bool {
    let (rules, start) = (lesson.rules(), lesson.start(board));
    let (moved, after) = (events(rules, start, pit), start.play(rules, pit).unwrap());
    let is_far = |hole: &Hole| hole.side() == Side::North;
    let lifts_far = moved.iter().any(|it| matches!(it, Event::Lift { from, .. } if is_far(from)));
    let lifts = moved.iter().filter(|it| matches!(it, Event::Lift { .. })).count();
    match lesson {
        Lesson::Cross | Lesson::Feed => {
            moved.iter().any(|it| matches!(it, Event::Drop(at) if is_far(at)))
        }
        Lesson::Take | Lesson::GrandSlam => !taken(&moved).is_empty(),
        Lesson::Run => taken(&moved).len() == 3,
        Lesson::Lap => !taken(&moved).is_empty() && start.seeds(Hole::of(Side::South, pit)) >= 12,
        Lesson::Guard => {
            after.legal_moves().all(|reply| taken(&events(rules, after, reply)).is_empty())
        }
        Lesson::PickUp => lifts > 1,
        Lesson::ExtraTurnByPickUp => lifts > 1 && moved.contains(&Event::ExtraTurn),
        Lesson::FarSide => lifts_far,
        Lesson::TwiceRound => after.store(Side::South) == 2,
        Lesson::RoundTrip => lifts_far && moved.contains(&Event::ExtraTurn),
        _ => unreachable!("{lesson:?} is Kalah's"),
    }
}

#[test]
fn each_lesson_has_one_answer_and_it_does_what_the_task_says() {
    for variant in [Variant::Oware, Variant::Avalanche] {
        assert!(Lesson::of(variant.standard_rules()).len() >= 5);
        for (lesson, board) in boards_of(variant) {
            let mut answers = 0;
            for pit in lesson.start(board).legal_moves() {
                let verdict = Attempt::lesson(lesson, board).play(pit).unwrap();
                let is_solved = matches!(verdict, Verdict::Solved(_));
                assert_eq!(
                    is_solved,
                    does_the_task(lesson, board, pit),
                    "{lesson:?} {pit}: {verdict:?}"
                );
                answers += usize::from(is_solved);
            }
            assert_eq!(answers, 1, "{lesson:?}");
        }
    }
}

#[test]
fn each_lesson_of_a_tradition_has_one_answer_and_it_shows_what_differs() {
    for lesson in Lesson::ALL.into_iter().filter(|it| it.rules().tradition().is_some()) {
        for board in 0..Lesson::BOARDS {
            let (rules, start, mut attempt) =
                (lesson.rules(), lesson.start(board), Attempt::lesson(lesson, board));
            let is_right = |&pit: &Pit| !matches!(attempt.clone().play(pit), Ok(Verdict::Wrong(_)));
            assert_eq!(start.legal_moves().filter(is_right).count(), 1, "{lesson:?} {board}");
            let mut moved = Vec::new();
            while let Some(pit) = attempt.answer() {
                moved.extend(events(rules, attempt.record().position(), pit));
                attempt.play(pit).unwrap();
            }
            let shows = match lesson {
                Lesson::OneStays => {
                    matches!(moved[..], [Event::Lift { from, .. }, Event::Drop(to), .., Event::ExtraTurn] if from == to)
                }
                Lesson::Even => matches!(taken(&moved)[..], [2 | 4 | 6]),
                Lesson::RunOut => {
                    attempt.record().position().outcome() == Some(Outcome::Won(Side::South))
                }
                Lesson::Singles => {
                    !taken(&moved).is_empty()
                        && start.play(rules, Pit::ALL[5])
                            == Err(IllegalMove::SingleSeed(Pit::ALL[5]))
                }
                _ => !taken(&moved).is_empty() && moved.contains(&Event::ExtraTurn),
            };
            assert!(shows, "{lesson:?} {board}");
        }
    }
}
