//! Who lands at home, the way there and back, and what a returning player is offered.

use super::*;
use crate::io::{Effect, Input, Install};
use crate::parts::Part;
use mancala_coach::ladder::Character;

/// A phone that has been played on, and has no game to resume.
fn returning() -> Phone {
    let phone = Phone::default();
    phone.store(|settings: &mut crate::save::Settings| settings.tutorial_offered = true);
    phone
}

/// A player on the third day on which they have come back.
pub fn regular(link: &str) -> Player {
    let phone = returning();
    for _ in 0..2 {
        Player::on(&phone, "");
        phone.0.borrow_mut().hours += 24;
    }
    Player::on(&phone, link)
}

#[test]
fn only_a_returning_player_with_no_game_in_progress_lands_at_home() {
    let (phone, winning) = nearly_won();
    assert_eq!(Player::new("").playable().len(), 6);
    let mut player = Player::on(&phone, "");
    assert!(!player.has("home-sheet"));
    player.tap(&winning);
    player.reload();
    assert!(player.has("result") && !player.has("home-sheet"));
    assert!(Player::on(&phone, "").has("home-sheet"));
    assert!(!Player::on(&phone, "?play=friend").has("home-sheet"));
    // Nobody has moved in that game, but it is still the one to go back to.
    assert!(!Player::on(&phone, "").has("home-sheet"));
}

#[test]
fn an_app_opens_at_home_and_back_leaves_it_from_there() {
    let mut player = Player::on(&returning(), "");
    player.tap("close");
    player.boot.site = None;
    player.reload();
    assert!(player.has("home-sheet") && !player.key(Key::Escape));
}

#[test]
fn home_is_one_tap_from_anywhere_and_loses_no_game() {
    let phone = playing(Character::Capybara, DECIDED);
    let mut player = Player::on(&phone, "");
    let counts = player.counts();
    for way in ["home", "learn tutorial home", "learn analysis edit home", "menu help sheet-home"] {
        player.tap(way);
        assert_eq!(
            (player.depth, player.screen().focus.as_deref()),
            (1, Some("continue")),
            "{way}"
        );
        player.tap("continue");
        assert_eq!(player.counts(), counts);
    }
    player.tap("home home-rival");
    assert_eq!((player.depth, player.counts()), (0, counts));
    player.tap("home home-oware home-rival");
    assert!(player.has("confirm"));
}

#[test]
fn a_study_opened_from_home_leads_back_there_and_follows_the_game_picked() {
    let mut player = Player::new("");
    player.tap("home home-oware home-learn tutorial");
    assert!(player.text("status").starts_with("1/7"));
    player.tap("back home-friend start");
    assert_eq!(player.text("south-player"), "Player 1 · Oware");
}

#[test]
fn going_home_from_a_quick_match_asks_first() {
    let mut player = Player::new("?play=quick");
    super::online::matched(&mut player, mancala_core::rules::Side::South);
    player.tap("home");
    assert_eq!(player.text("question"), "Abort this game?");
}

#[test]
fn installing_is_offered_once_after_a_few_visits_and_storage_is_asked_for() {
    let mut early = Player::on(&returning(), "");
    early.tell(Input::CanInstall(Install::ByPrompt));
    assert!(!early.has("install") && early.effects.contains(&Effect::KeepStorage));
    assert!(!Player::new("").effects.contains(&Effect::KeepStorage));

    let mut player = regular("");
    assert!(!player.has("install"));
    player.tell(Input::CanInstall(Install::ByPrompt));
    player.tap("install");
    assert!(player.effects.contains(&Effect::Install) && !player.has("install"));
    let mut later = Player::on(&player.phone, "");
    later.tell(Input::CanInstall(Install::ByPrompt));
    assert!(later.has("home-sheet") && !later.has("install"));
}

#[test]
fn a_game_is_played_without_the_extras_and_home_waits_for_them() {
    let mut player = Player::new("");
    player.boot.absent_parts = vec![Part::Extras];
    player.reload();
    player.finish();
    player.tap("review");
    assert_eq!(player.text("detail"), "Loading…");
    player.tap("home");
    player.tell(Input::Downloaded(Part::Extras, false));
    player.tap("retry-download");
    assert!(player.has("loading-sheet"));
    player.tell(Input::Downloaded(Part::Extras, true));
    assert!(player.has("home-rival"));
}

#[test]
fn what_version_1_0_saved_counts_towards_the_progress() {
    let phone = Phone::default();
    let results = include_str!("../../../tests/fixtures/save-1/results.txt");
    phone.0.borrow_mut().files.insert("results".into(), results.into());
    let puzzles: Vec<u32> = (0..30).collect();
    let progress =
        format!(r#"{{"lessons":6,"puzzles":{puzzles:?},"daily":{}}}"#, phone::FIRST_DAY - 1);
    phone.store_body("progress", 1, &progress);
    let mut player = Player::on(&phone, "");
    player.tap("home home-progress");
    for id in ["first-win", "lessons", "puzzles"] {
        assert!(player.text(&format!("achievement-{id}")).ends_with("Earned"), "{id}");
    }
    assert!(player.text("achievement-champion").ends_with("Not yet"));
    assert_eq!(
        [player.text("streak"), player.text("strength")],
        ["Days in a row: 1", "Puzzle strength: 940"]
    );
}

#[test]
fn the_game_that_was_picked_is_still_picked_at_the_next_visit() {
    let mut player = Player::new("");
    player.tap("home home-oware home-daily");
    let mut player = Player::on(&player.phone, "");
    assert_eq!(player.element("home-oware").1.role, Role::Toggle(true));
}
