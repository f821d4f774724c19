//! Reloads, kills, damage and storage that fails.

use super::*;
use crate::io::Input;

const ONE_WIN: &str = "Easy: 1 won, 0 lost, 0 drawn";
const NO_GAMES: &str = "Easy: 0 won, 0 lost, 0 drawn";

#[test]
fn a_reload_mid_animation_and_mid_thought_resumes() {
    let mut player = Player::new("?play=hard");
    player.touch("south-1");
    player.work();
    player.reload();
    assert_eq!(player.counts(), [0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
    player.rest();
    assert!(player.text("status").starts_with("Your turn"));
    player.tap("undo");
    assert_eq!(player.counts()[0], 4);
}

#[test]
fn a_kill_between_any_two_writes_leaves_the_tally_true_to_the_board() {
    for writes in 0..9 {
        let (phone, winning) = nearly_won();
        let mut player = Player::on(&phone, "");
        phone.0.borrow_mut().writes_left = Some(writes);
        player.tap(&format!("{winning} undo"));
        phone.0.borrow_mut().writes_left = None;
        player.reload();
        let expected = if player.has("result") { ONE_WIN } else { NO_GAMES };
        assert_eq!(player.tally("easy"), expected, "killed after {writes} writes");
    }
}

#[test]
fn a_reset_asks_first_and_the_game_on_the_board_does_not_count_again() {
    let (phone, winning) = nearly_won();
    let mut player = Player::on(&phone, "");
    player.tap(&format!("{winning} home home-progress statistics reset cancel close close close"));
    assert_eq!(player.tally("easy"), ONE_WIN);
    player.tap("home home-progress statistics reset confirm");
    player.reload();
    player.tap("close close close");
    assert_eq!(player.tally("easy"), NO_GAMES);
    player.tap(&format!("undo {winning}"));
    assert_eq!(player.tally("easy"), ONE_WIN);
}

#[test]
fn two_tabs_keep_each_others_results_and_count_a_shared_game_once() {
    let (phone, winning) = nearly_won();
    let [mut first, mut second, mut third] = [(); 3].map(|()| Player::on(&phone, ""));
    first.tap(&winning);
    second.tap(&winning);
    third.tap("new-game level-medium start");
    third.finish();
    assert_eq!(first.tally("easy"), ONE_WIN);
    assert_eq!(first.tally("medium").matches('1').count(), 1);
}

#[test]
fn a_damaged_game_is_set_aside_and_costs_no_statistics() {
    let damages: [fn(&str) -> String; 4] = [
        |text| text[..text.len() / 2].into(),
        |text| text.replace("kalah4.S.", "kalah4.N."),
        |_| String::new(),
        |_| "{\"x\":[".into(),
    ];
    for damage in damages {
        let (phone, winning) = nearly_won();
        let mut player = Player::on(&phone, "");
        player.tap(&winning);
        let damaged = damage(&player.file("game").unwrap());
        phone.0.borrow_mut().files.insert("game".into(), damaged.clone());
        player.reload();
        assert!(player.text("note").contains("set aside"));
        player.tap("south-1");
        player.reload();
        assert!(!player.has("note"));
        assert_eq!(
            (player.file("game-damaged-1"), player.tally("easy")),
            (Some(damaged), ONE_WIN.into())
        );
    }
}

#[test]
fn a_newer_save_is_left_in_place_while_the_game_plays_on() {
    let phone = Phone::default();
    let newer = "mancala 99 anything\nat all";
    phone.0.borrow_mut().files.insert("game".into(), newer.into());
    let mut player = Player::on(&phone, "");
    assert!(player.text("note").contains("newer version"));
    player.finish();
    assert_eq!(player.file("game").as_deref(), Some(newer));
}

#[test]
fn a_whole_save_that_cannot_be_understood_is_left_in_place_too() {
    let (phone, winning) = nearly_won();
    let unknown = r#"[{"key":7,"rival":"hard","record":"bao2.S.12","north":false,"score":0}]"#;
    phone.store_body("history", 3, unknown);
    let mut player = Player::on(&phone, "");
    assert!(player.text("note").contains("newer version"));
    player.tap(&winning);
    assert_eq!(player.tally("easy"), ONE_WIN);
    assert!(player.file("history").unwrap().ends_with(unknown));
}

#[test]
fn with_storage_denied_or_full_it_says_so_once_and_plays_on() {
    for denied in [true, false] {
        let phone =
            Phone(Rc::new(RefCell::new(Disk { denied, writes_left: Some(0), ..Disk::default() })));
        let mut player = Player::on(&phone, "?lang=es&play=easy");
        assert!(player.text("note").starts_with("No se puede guardar"));
        player.finish();
        assert_eq!(player.heard().iter().filter(|text| text.contains("guardar")).count(), 1);
        assert_eq!(player.tally("easy").matches('1').count(), 1);
    }
}

#[test]
fn the_computer_replies_at_once_in_the_tab_that_the_player_switches_to() {
    let mut left = Player::new("");
    let mut shown = Player::on(&left.phone, "");
    shown.tell(Input::Visible(false));
    left.touch("south-1");
    shown.tell(Input::StorageChanged);
    shown.tell(Input::Visible(true));
    shown.rest();
    assert!(shown.text("status").starts_with("Your turn"));
}

#[test]
fn the_game_on_the_board_does_not_come_back_as_the_newest_after_fifty_others() {
    let (phone, winning) = nearly_won();
    let mut player = Player::on(&phone, "");
    player.tap(&winning);
    let saves = &mut player.ui.app.context.saves;
    let game = saves.game.finished().unwrap();
    for key in 1..=50 {
        saves.enter_result(&crate::save::FinishedGame { key, ..game.clone() }, false);
    }
    player.reload();
    let keys = Vec::from_iter(player.ui.app.saves().history.games().map(|it| it.key));
    assert_eq!((keys.len(), keys[0]), (50, 50));
}

#[test]
fn the_largest_study_outlasts_a_reload() {
    let mut player = Player::new("");
    let comment = "\"é\" ".repeat(50_000);
    player.tell(crate::io::Input::File(format!("1. F {{{comment}}} f 2. B *")));
    player.tap("moves analyse-here");
    player.reload();
    assert!(player.has("lines") && !player.files().keys().any(|key| key.contains("damaged")));
}
