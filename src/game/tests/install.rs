//! From Safari into the app that iOS installs, which has storage of its own.

use super::*;
use crate::features::daily::daily_boast;
use crate::io::{Effect, Input, Install};
use crate::parts::Part;
use crate::save::{Results, Rival};
use mancala_core::rules::Ruleset;
use mancala_core::rules::Variant;

fn in_safari(player: &mut Player) {
    player.effects.clear();
    player.reload();
    player.tell(Input::CanInstall(Install::ByHand));
}

/// The browser keeps the first that a page gives.
fn carried(player: &Player) -> String {
    let text = |effect: &Effect| match effect {
        Effect::CarryProgress(text) => Some(text.clone()),
        _ => None,
    };
    player.effects.iter().find_map(text).unwrap()
}

fn open_app(phone: &Phone, progress: &str, absent_parts: Vec<Part>) -> Player {
    let mut app = Player::served_by(Referee::out_of_reach(), phone, "");
    app.tab = BrowserTab::open(phone);
    (app.boot.carried_progress, app.boot.absent_parts) = (Some(progress.into()), absent_parts);
    app.reload();
    app
}

fn easy_wins(phone: &Phone) -> u32 {
    phone
        .stored::<Results>()
        .tally(Rival::Computer(mancala_core::engine::Level::Easy), Ruleset::STANDARD)[0]
}

/// Someone who has a profile, has won a game and has begun another, all in this visit.
fn about_to_install() -> Player {
    let (phone, winning) = nearly_won();
    let mut player = Player::on(&phone, "");
    in_safari(&mut player);
    player.tap(&format!("{winning} new-game tab-online create-invite cancel"));
    player.tap("tab-friend start south-3 menu sound close home home-progress transfer install");
    player
}

fn progress_at_install() -> (Player, String) {
    let mut player = about_to_install();
    assert!(player.effects.contains(&Effect::Reload), "what the page carries is out of date");
    in_safari(&mut player);
    assert!(player.has("install-sheet") && !player.effects.contains(&Effect::Reload));
    let progress = carried(&player);
    (player, progress)
}

#[test]
fn the_app_starts_with_all_that_was_played_up_to_installing_and_takes_it_once() {
    let (safari, progress) = progress_at_install();
    let phone = Phone::default();
    phone.0.borrow_mut().draws = 1000;
    let mut app = open_app(&phone, &progress, Vec::new());
    assert_eq!(app.text("note"), "Your progress has come from the browser.");
    assert_eq!(app.ui.app.board().situation.record.to_string(), "kalah4.S.3");
    assert_eq!((easy_wins(&phone), app.file("settings")), (1, safari.file("settings")));
    let links = [&safari, &app].map(|it| it.ui.app.context.online.profile_link());
    assert!(links[0].is_some() && links[0] == links[1]);

    app.tap("home home-progress statistics reset confirm");
    assert!(!open_app(&phone, &progress, Vec::new()).has("note"));
    assert_eq!(easy_wins(&phone), 0);
}

#[test]
fn a_kill_or_late_extras_at_the_first_launch_lose_none_of_it() {
    let (_, progress) = progress_at_install();
    for writes in 0..12 {
        let phone = Phone::default();
        phone.0.borrow_mut().draws = 1000;
        phone.0.borrow_mut().writes_left = Some(writes);
        open_app(&phone, &progress, Vec::new());
        phone.0.borrow_mut().writes_left = None;
        let mut app = open_app(&phone, &progress, vec![Part::Extras]);
        app.tell(Input::Downloaded(Part::Extras, true));
        assert_eq!(easy_wins(&phone), 1, "after {writes}");
        assert_eq!(app.ui.app.board().situation.record.to_string(), "kalah4.S.3");
        assert!(app.ui.app.context.online.has_profile());
    }
}

#[test]
fn an_app_that_was_given_nothing_says_once_where_the_progress_is() {
    for progress in ["", "mancala-progress 2 cut sh"] {
        let phone = Phone::default();
        assert!(open_app(&phone, progress, Vec::new()).text("note").contains("under Progress"));
        assert!(!open_app(&phone, progress, Vec::new()).has("note"));
    }
}

#[test]
fn the_page_does_not_reload_over_what_it_could_not_save() {
    let mut player = Player::new("");
    in_safari(&mut player);
    player.phone.0.borrow_mut().writes_left = Some(0);
    player.tap("south-3 home home-progress transfer install");
    assert!(!player.effects.contains(&Effect::Reload) && !player.has("install-sheet"));
}

#[test]
fn a_refused_share_is_told_and_the_daily_result_can_be_copied() {
    let mut player = Player::new("");
    player.tap("home home-daily");
    player.solve_with_hints();
    player.tap("home home-calendar share-daily");
    player.tell(Input::NotShared);
    assert_eq!(player.text("note"), "Sharing did not work. Use Copy.");
    player.tap("copy-daily");
    let text = daily_boast(Variant::Kalah, &player.ui.app.context).unwrap();
    assert!(player.effects.contains(&Effect::Copy(text)));
}
