//! A teacher's homework, from picking it to the pupil's card.

use super::*;
use crate::io::Effect;

fn tasks(player: &mut Player) -> Vec<String> {
    (1..).map_while(|number| Some(player.find(&format!("task-{number}"))?.1.name)).collect()
}

/// Passes a lesson's two boards by trying its answers on a copy.
fn pass_lesson(player: &mut Player, id: &str) {
    for board in 1..mancala_coach::Lesson::BOARDS {
        player.tap("next");
        let attempt =
            mancala_coach::Attempt::lesson(mancala_coach::Lesson::from_id(id).unwrap(), board);
        player.watch(20_000);
        player.rest();
        assert!(
            player.elements().iter().all(|it| !it.name.contains("This one")),
            "an answer is shown"
        );
        player.tap(&format!("south-{}", attempt.answer().unwrap()));
    }
}

#[test]
fn a_teacher_gets_one_link_and_a_pupil_ends_on_a_card_of_first_tries() {
    let mut teacher = Player::new("?open=learn");
    teacher.tap("set-homework");
    assert!(!teacher.element("make-link").1.enabled);
    teacher.tap("pick-kalah-sowing unfold-dodge pick-2023 pick-2024 pick-2022 pick-2024");
    teacher.reload();
    teacher.tap("make-link");
    let link = teacher.text("homework-link");
    assert_eq!(link, "https://mancala.example/?puzzles=kalah-sowing,2023,2022");
    assert!(teacher.has("homework-link-sheet-qr"));

    let mut pupil = Player::new(&link);
    pupil.tap("start-homework");
    assert_eq!(pupil.text("status"), "1/3 · Sowing");
    pass_lesson(&mut pupil, "kalah-sowing");
    pupil.tap("next");
    assert_eq!((pupil.text("status"), pupil.puzzle().id), ("2/3 · Homework".into(), 2023));
    pupil.slip();
    // Neither a reload nor the link again wipes the slip.
    pupil.reload();
    let mut pupil = Player::on(&pupil.phone, &link);
    pupil.tap("start-homework");
    for _ in 0..2 {
        pupil.solve_unaided();
        pupil.tap("next");
    }
    pupil.tap("task-2");
    pupil.solve_unaided();
    pupil.tap("back share-link");
    assert_eq!(
        pupil.text("homework-result"),
        "2 of 3 at the first try. 3 of 3 solved · 15 January"
    );
    let text = "Mancala · Homework\n⭐ 2 of 3 at the first try\n3 of 3 solved · 15 January\n\
        ⭐ Lesson: Sowing\n✅ Dodging a capture 2\n⭐ Dodging a capture 1";
    assert_eq!(
        pupil.effects.iter().rfind(|it| matches!(it, Effect::Share(_))),
        Some(&Effect::Share(text.into()))
    );
    assert!(pupil.file("seats").is_none(), "no server was asked");

    pupil.tap("homework-again confirm task-3");
    pupil.solve_unaided();
    pupil.tap("next");
    assert!(
        pupil
            .text("homework-result")
            .ends_with("1 of 3 solved · 15 January · done again on this device")
    );
}

#[test]
fn a_hint_or_a_wrong_try_in_a_lesson_is_no_first_try() {
    for help in ["hint", "south-3"] {
        let mut pupil = Player::new("?puzzles=kalah-sowing");
        pupil.tap(&format!("start-homework next {help} restart"));
        pass_lesson(&mut pupil, "kalah-sowing");
        pupil.tap("next");
        assert_eq!(tasks(&mut pupil), ["Lesson: Sowing. Kalah · After a slip or a hint"]);
    }
}

#[test]
fn an_unknown_id_is_named_and_the_rest_opens_in_its_order() {
    let mut pupil = Player::new("?puzzles=3001,%20banana;7,7,99999,Oware-Take,5001.");
    let titles = [
        "Puzzle 2. Oware",
        "Puzzle 8. Kalah",
        "Lesson: Capturing. Oware",
        "Runs of captures 1. Oware",
    ];
    assert_eq!(tasks(&mut pupil), titles);
    assert_eq!(pupil.text("note"), "Not known in this link: banana, 99999");
    pupil.tap("start-homework skip");
    assert_eq!(pupil.puzzle().id, 7);

    let mut pupil = Player::new("?puzzles=banana");
    assert!(pupil.text("note").ends_with("banana") && !pupil.has("start-homework"));
    let many = Vec::from_iter((0..41).map(|id| id.to_string())).join(",");
    let mut pupil = Player::new(&format!("?puzzles={many}"));
    assert!(pupil.elements().iter().any(|it| it.name == "A homework can have up to 40 tasks."));
}

#[test]
fn a_task_still_counts_after_the_app_is_closed_in_the_middle_of_it() {
    let mut pupil = Player::new("?puzzles=2023,2022");
    pupil.tap("start-homework");
    pupil.boot.site = None;
    pupil.reload();
    pupil.solve_unaided();
    pupil.tap("next");
    assert_eq!(pupil.text("status"), "2/2 · Homework");
}
