//! Exporting progress and importing it on another device.

use super::*;
use crate::io::{Effect, FileKind, Input};
use crate::save::{Export, OfflineGame, Rival, Training, checksum};
use crate::ui::Event;
use mancala_coach::ladder::Character;

const FIXTURE: &str = include_str!("../../../tests/fixtures/export-1.txt");

impl Player {
    fn open_transfer(&mut self) {
        if !self.has("transfer-sheet") {
            self.tap("home home-progress transfer");
        }
    }

    fn export(&mut self) -> String {
        self.open_transfer();
        self.tap("export-file");
        let Some(Effect::SaveFile(FileKind::Progress, text)) =
            self.effects.iter().rfind(|it| matches!(it, Effect::SaveFile(..)))
        else {
            panic!()
        };
        text.clone()
    }

    fn import(&mut self, text: &str) -> String {
        self.open_transfer();
        self.tell(Input::File(text.into()));
        self.text("note")
    }

    fn easy_wins(&self) -> u32 {
        let easy = Rival::Computer(mancala_core::engine::Level::Easy);
        self.phone
            .stored::<crate::save::Results>()
            .tally(easy, mancala_core::rules::Ruleset::STANDARD)[0]
    }
}

/// A device with so many wins over Easy. No two numbers give the same device.
fn with_wins(wins: u32) -> Player {
    let phone = playing(Character::Capybara, DECIDED);
    phone.0.borrow_mut().draws = 1000 * u64::from(wins);
    let mut player = Player::on(&phone, "");
    for id in 0..wins {
        phone.store(|game: &mut OfflineGame| {
            *game = OfflineGame {
                id: 10 * wins + id,
                rival: crate::save::Rival::Computer(mancala_core::engine::Level::Easy),
                record: DECIDED.parse().unwrap(),
                ..OfflineGame::default()
            };
        });
        player.reload();
        player.tap("finish-game");
    }
    player
}

#[test]
fn importing_merges_and_doing_it_again_changes_nothing() {
    let mut player = with_wins(2);
    assert!(player.import(FIXTURE).starts_with("Done!"));
    let files = player.files();
    assert_eq!(player.import(FIXTURE), "All of that was here already.");
    assert_eq!((player.files(), player.easy_wins()), (files, 5));
    player.tap("close");
    assert_eq!(player.text("ladder-kalah"), "Kalah: 6 of 36 stars. Next rival: Tuco");
    assert_eq!(
        [player.text("best-streak"), player.text("strength")],
        ["Most days: 4", "Puzzle strength: 940"]
    );
    player.tap("close home-progress history");
    assert!(player.has("game-3") && !player.has("game-4"));
}

#[test]
fn results_count_once_by_whatever_way_round_they_travel() {
    let [mut a, mut b, mut c] = [1, 2, 4].map(with_wins);
    let old = a.export();
    b.import(&old);
    c.import(&b.export());
    a.import(&c.export());
    b.import(&a.export());
    for player in [&mut a, &mut b, &mut c] {
        player.import(&old);
        assert_eq!(player.easy_wins(), 7);
    }
}

#[test]
fn a_game_in_progress_comes_along_but_never_replaces_one() {
    let text = Player::on(&playing(Character::Toucan, DECIDED), "").export();
    let (mut idle, mut busy) = (Player::new(""), with_wins(1));
    busy.tap("rematch south-1");
    let own = busy.file("game");
    for player in [&mut idle, &mut busy] {
        player.import(&text);
        player.tap("sheet-home continue");
    }
    assert_eq!((idle.text("north-player"), busy.file("game")), ("Tuco".into(), own));
    assert!(idle.has("finish-game"));
}

#[test]
fn text_works_as_chats_and_editors_leave_it() {
    let wrapped: Vec<String> =
        FIXTURE.trim().chars().collect::<Vec<_>>().chunks(70).map(String::from_iter).collect();
    for text in
        [format!("\u{feff}{}\r\n", wrapped.join("\r\n")), format!("[10:42] Ana: {FIXTURE} bjs")]
    {
        let mut player = Player::new("");
        player.open_transfer();
        player.send(Event::Edit("import-text".into(), text));
        player.tap("import");
        assert_eq!(player.easy_wins(), 3);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_nothing_changes() {
    let body = FIXTURE.trim().splitn(4, ' ').last().unwrap();
    let sealed =
        |body: String| format!("mancala-progress 1 {:08x} {body}", checksum(body.as_bytes()));
    let many: Vec<String> = (0..40_000).map(|id| id.to_string()).collect();
    let mut player = with_wins(1);
    player.export();
    let files = player.files();
    for (text, cause) in [
        (String::new(), "not progress"),
        ("1. F f".into(), "not progress"),
        (FIXTURE[..FIXTURE.len() / 2].into(), "damaged"),
        (FIXTURE.replace("940", "999"), "damaged"),
        (sealed(body.replace("\"awards\"", "\"prizes\"")), "damaged"),
        (FIXTURE.replace("progress 1 ", "progress 3 "), "newer version"),
        (format!("{FIXTURE}{}", " ".repeat(Export::MAX_LENGTH)), "too large"),
        (
            sealed(body.replace("\"puzzles\":[", &format!("\"puzzles\":[{},", many.join(",")))),
            "too large",
        ),
    ] {
        let note = player.import(&text);
        assert!(note.contains(cause) && note.ends_with("Nothing has changed."), "{note}");
        assert_eq!(player.files(), files);
    }
}

#[test]
fn an_import_that_is_killed_is_completed_by_the_next() {
    let mut whole = with_wins(1);
    whole.import(FIXTURE);
    for writes in 0..9 {
        let mut player = with_wins(1);
        player.export();
        player.phone.0.borrow_mut().writes_left = Some(writes);
        player.import(FIXTURE);
        player.phone.0.borrow_mut().writes_left = None;
        player.reload();
        player.import(FIXTURE);
        for key in ["results", "history", "daily", "training", "puzzles", "lessons"] {
            assert_eq!(player.file(key), whole.file(key), "{key} after {writes}");
        }
    }
}

#[test]
fn the_reviews_of_one_day_keep_their_order() {
    let review = |key| crate::save::ReviewedGame {
        day: 9,
        key,
        old_accuracy: None,
        measured: true,
        accuracy: Some(key),
    };
    let theirs = Training { reviews: [3, 1, 2].map(review).into(), ..Training::default() };
    let mut ours = Training::default();
    ours.merge(&theirs);
    assert_eq!(ours, theirs);
}

#[test]
fn a_file_given_at_launch_is_imported() {
    let mut player = Player::new("");
    player.boot.file = Some(FIXTURE.into());
    player.reload();
    assert!(player.has("transfer-sheet") && player.text("note").starts_with("Done!"));
    assert_eq!(player.easy_wins(), 3);
}

#[test]
fn the_rules_chosen_for_each_game_come_along() {
    let (mut old, mut new) = (Player::new(""), Player::new(""));
    old.tap("new-game rules seeds-6 done start");
    old.tap("new-game game game-oware rules rules-ouri done start");
    new.import(&old.export());
    let rules = new.ui.app.saves().settings.rules.iter().map(|it| it.to_string());
    assert_eq!(Vec::from_iter(rules), ["kalah6", "ouri4"]);
}

#[test]
fn an_unfinished_game_takes_the_place_of_a_finished_one() {
    let (phone, winning) = nearly_won();
    let (mut old, mut new) = (Player::new("?play=friend"), Player::on(&phone, ""));
    old.tap("south-1");
    new.tap(&winning);
    new.import(&old.export());
    assert_eq!(new.phone.stored::<OfflineGame>().record.to_string(), "kalah4.S.1");
    assert_eq!(new.easy_wins(), 1);
}

#[test]
fn another_devices_slip_does_not_spoil_homework_that_is_done() {
    let with = |marks: &[&str]| {
        let mut training = Training::default();
        marks.iter().for_each(|mark| training.add_homework(mark));
        training
    };
    let mut ours = with(&["a:1:done"]);
    ours.merge(&with(&["a:1:slipped", "a:1:done", "a:2:slipped", "a:2:done"]));
    assert_eq!(ours, with(&["a:1:done", "a:2:slipped", "a:2:done"]));
}
