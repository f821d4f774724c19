//! A move a day: notices, telling a friend, and how a slow game reads.

use super::clocks::under_way;
use super::*;
use crate::io::{Effect, Input, NoticeEffect, NoticeSupport};
use mancala_net::matchplay::ActionKind;
use mancala_net::protocol::{NoticeRequest, Presence};

/// The player has moved, and the friend is not there.
fn waiting(support: NoticeSupport) -> Player {
    let mut player = under_way("?play=invite&clock=1d");
    (player.boot.notices, player.boot.can_share) = (support, true);
    player.reload();
    player.referee.opponent_is(Presence::Away);
    player.rest();
    assert!(!player.has("notify") && !player.has("nudge"));
    while let Some(pit) = player.playable().pop() {
        player.tap(&pit);
    }
    player
}

fn asked(player: &mut Player) -> Vec<NoticeEffect> {
    player.rest();
    let effects = std::mem::take(&mut player.effects).into_iter();
    effects.filter_map(|it| if let Effect::Notices(it) = it { Some(it) } else { None }).collect()
}

#[test]
fn the_browser_is_asked_only_after_a_tap_and_notices_can_be_turned_off() {
    let mut player = waiting(NoticeSupport::Push);
    assert_eq!(asked(&mut player), []);
    player.tap("notify");
    assert_eq!(asked(&mut player), [NoticeEffect::Ask]);
    player.tell(Input::NoticesAllowed(true));
    assert_eq!(asked(&mut player), [NoticeEffect::Subscribe("KEY".into())]);
    player.tell(Input::Subscription("https://push.example/a key auth".into()));
    player.rest();
    assert!(player.text("note").starts_with("Done!") && !player.has("notify"));
    let Some(NoticeRequest::On(device, Some(push))) = player.referee.heard_of_notices.pop() else {
        panic!()
    };
    assert_eq!((&*push.endpoint, &*push.language), ("https://push.example/a", "en"));

    // A reload renews it, and takes the notice of the game on the screen away.
    player.reload();
    let effects = asked(&mut player);
    assert!(
        effects.contains(&NoticeEffect::Subscribe("KEY".into()))
            && !effects.contains(&NoticeEffect::Ask)
    );
    assert!(effects.iter().any(|it| matches!(it, NoticeEffect::Clear(_))));
    player.tap("menu notify");
    assert_eq!(asked(&mut player), [NoticeEffect::Stop]);
    assert!(player.referee.heard_of_notices.contains(&NoticeRequest::Off(device)));
}

#[test]
fn a_refusal_or_a_failure_is_told_and_leaves_them_off() {
    let mut player = waiting(NoticeSupport::Push);
    player.tap("notify");
    player.tell(Input::NoticesAllowed(false));
    assert!(player.text("note").starts_with("Notices are blocked."));
    player.tap("notify");
    player.tell(Input::NoticesAllowed(true));
    player.tell(Input::Subscription(String::new()));
    assert!(player.text("note").contains("could not") && player.has("notify"));
}

#[test]
fn an_iphone_is_first_told_of_the_home_screen() {
    let mut player = waiting(NoticeSupport::AfterInstall);
    player.tell(Input::CanInstall(crate::io::Install::ByHand));
    player.tap("menu sound close notify");
    assert!(player.effects.contains(&Effect::Reload), "the app must start with today's progress");
    assert!(player.has("install-sheet") && asked(&mut player).is_empty());
}

#[test]
fn android_checks_only_while_a_slow_game_waits() {
    let mut player = waiting(NoticeSupport::Check);
    player.tap("notify");
    player.tell(Input::NoticesAllowed(true));
    let checks = |player: &mut Player| {
        asked(player).iter().filter(|it| matches!(it, NoticeEffect::Check(_))).count()
    };
    assert_eq!(checks(&mut player), 1);
    player.referee.opponent(ActionKind::Resign);
    player.rest();
    player.reload();
    assert_eq!(checks(&mut player), 0);
}

#[test]
fn only_a_game_that_is_in_sight_is_said_to_be_seen() {
    let mut player = waiting(NoticeSupport::None);
    player.tell(Input::Visible(false));
    player.referee.heard_of_notices.clear();
    player.referee.reply();
    player.wait(6_000);
    assert_eq!(player.referee.heard_of_notices, []);
    player.tell(Input::Visible(true));
    player.rest();
    assert!(matches!(player.referee.heard_of_notices[..], [NoticeRequest::Seen(_)]));
}

#[test]
fn a_slow_game_tells_the_last_move_and_offers_to_tell_the_friend() {
    let mut player = waiting(NoticeSupport::None);
    assert!(
        player.text("detail").starts_with("You sowed")
            && !player.text("north-player").contains("away")
    );
    assert!(!player.has("notify"));
    player.tap("nudge");
    let Some(Effect::Share(message)) =
        player.effects.iter().rfind(|it| matches!(it, Effect::Share(_)))
    else {
        panic!()
    };
    assert!(
        message.starts_with("I have moved!")
            && message.contains("?join=")
            && !message.contains('#')
    );
    player.referee.reply();
    player.reload();
    player.rest();
    assert!(player.text("detail").contains(" sowed ") && !player.text("detail").starts_with("You"));
}

#[test]
fn a_nickname_is_shown_and_stays_on_the_device() {
    let mut player = waiting(NoticeSupport::None);
    let name = player.text("north-player");
    for (typed, shown) in [("  Vó  Zélia ", "Vó Zélia"), ("", &name)] {
        player.tap("talk give-nickname");
        player.send(crate::ui::Event::Edit("nickname".into(), typed.into()));
        player.tap("save-nickname close");
        player.reload();
        player.rest();
        assert_eq!(player.text("north-player"), shown);
    }
    assert!(
        !format!("{:?}{:?}", player.referee.heard, player.referee.heard_of_notices)
            .contains("Zélia")
    );
}

#[test]
fn notices_that_are_turned_off_with_no_connection_are_forgotten_at_the_next() {
    let mut player = waiting(NoticeSupport::Check);
    player.tap("notify");
    player.tell(Input::NoticesAllowed(true));
    player.rest();
    super::away::go_offline(&mut player);
    player.tap("menu notify");
    let offs = |player: &Player| {
        player
            .referee
            .heard_of_notices
            .iter()
            .filter(|it| matches!(it, NoticeRequest::Off(_)))
            .count()
    };
    assert_eq!(offs(&player), 0);
    super::away::reconnect(&mut player);
    assert_eq!(offs(&player), 1);
}

#[test]
fn an_export_holds_neither_a_nickname_nor_the_secret_for_notices() {
    let mut player = waiting(NoticeSupport::Check);
    player.tap("notify");
    player.tell(Input::NoticesAllowed(true));
    player.tap("talk give-nickname");
    player.send(crate::ui::Event::Edit("nickname".into(), "Zelia".into()));
    player.tap("save-nickname close home home-progress transfer export-text");
    let Some(Effect::Copy(text)) = player.effects.iter().rfind(|it| matches!(it, Effect::Copy(_)))
    else {
        panic!()
    };
    let (own, exported) = (
        &player.ui.app.context.saves.settings,
        crate::save::Export::read(text).ok().unwrap().settings,
    );
    assert!(!own.notices.is_empty() && own.nicknames.contains("Zelia"));
    assert_eq!([exported.notices, exported.nicknames], ["", ""]);
}
