//! Several online games at once, and waiting in the queue while doing something else.

use super::online::{idle, meeting};
use super::*;
use crate::io::{Effect, Input};
use crate::parts::Part;
use crate::ui::Event;
use mancala_core::rules::Side;
use mancala_net::matchplay::ActionKind;
use mancala_net::protocol::{Presence, Request, SeatRequest};

/// The id and the name of each row.
pub fn rows(player: &mut Player) -> Vec<(String, String)> {
    let elements = player.screen().controls().filter_map(|widget| widget.element.as_ref());
    elements
        .filter(|it| it.id.starts_with("resume-"))
        .map(|it| (it.id.clone(), it.name.clone()))
        .collect()
}

fn last_count(player: &Player) -> (Option<&Effect>, Option<&Effect>) {
    let last = |is_it: fn(&&Effect) -> bool| player.effects.iter().rfind(is_it);
    (last(|it| matches!(it, Effect::Title(_))), last(|it| matches!(it, Effect::Badge(_))))
}

#[test]
fn the_list_the_title_the_badge_and_home_follow_every_game() {
    let mut player = meeting("");
    let mut codes = Vec::new();
    for link in
        ["?play=invite", "?play=invite&rules=oware4&clock=10+5", "?play=invite&rules=kalah3"]
    {
        player.tell(Input::Link(link.into()));
        codes.push(player.referee.room.as_ref().unwrap().code);
    }
    player.tap("close new-game tab-online");
    assert!(rows(&mut player).iter().all(|row| row.1.starts_with("Waiting for your friend")));
    for &code in &codes[..2] {
        player.referee.turn_to(code, Side::South);
        player.referee.opponent_is(Presence::Here);
    }
    player.rest();
    let listed = rows(&mut player);
    assert!(
        listed[..2].iter().all(|row| row.1.starts_with("Brave Rocket. Your turn")),
        "{listed:?}"
    );
    let timed = listed.iter().find(|row| row.1.contains("Oware")).unwrap();
    assert_eq!(
        timed.1,
        format!("Brave Rocket. Your turn · Oware · 0 × 0. 10:00. Game {}", codes[1])
    );
    assert_eq!(
        last_count(&player),
        (Some(&Effect::Title("(2) Your turn! · Mancala".into())), Some(&Effect::Badge(2)))
    );
    player.tap("sheet-home");
    assert_eq!(player.text("home-online"), "Online. 2 games wait for you");

    player.tap(&format!(
        "home-online {} south-1 next-game confirm south-1 leave new-game tab-online",
        timed.0
    ));
    assert_eq!(
        last_count(&player),
        (Some(&Effect::Title("Mancala".into())), Some(&Effect::Badge(0)))
    );
    player.referee.reply();
    idle(&mut player, 65);
    assert!(
        rows(&mut player)[0].1.contains("Your turn · Oware · 0 × 0. 9:0"),
        "{:?}",
        rows(&mut player)
    );

    player.referee.opponent(ActionKind::Resign);
    player.rest();
    assert!(rows(&mut player).iter().any(|row| row.1.starts_with("Brave Rocket. Win · Oware")));
    assert_eq!(player.phone.stored::<crate::save::History>().games().count(), 1);
}

#[test]
fn a_rematch_offer_shows_during_a_review() {
    let mut player = super::clocks::under_way("?play=invite");
    player.tap("resign confirm");
    player.press("review");
    player.referee.opponent(ActionKind::Rematch);
    player.pump();
    assert_eq!(player.text("note"), "Brave Rocket wants a rematch!");
    player.tap("open-online rematch");
    assert_eq!(player.referee.room.as_ref().unwrap().game.number, 2);
}

#[test]
fn a_qr_code_is_whole_on_a_phone_on_its_side() {
    for (width, height) in [(640.0, 320.0), (568.0, 320.0), (320.0, 568.0)] {
        let mut player = meeting("?play=invite&lang=pt");
        player.send(Event::Resize(viewport(width, height)));
        let (qr, window) =
            (player.element("invite-qr").0, player.screen().scroll.map(|it| it.window));
        assert!(window.is_none_or(|it| qr.y >= it.y && qr.bottom() <= it.bottom()), "{width}");
    }
}

#[test]
fn a_player_who_waits_with_the_computer_or_a_puzzle_is_asked_before_the_board_changes() {
    for (meanwhile, game) in
        [("play-computer", "kalah"), ("solve-puzzle", "oware"), ("solve-puzzle", "avalanche")]
    {
        let mut player = meeting("");
        player.tap(&format!("new-game tab-online game game-{game} quick-match {meanwhile}"));
        player.reload();
        player.rest();
        assert!(!player.playable().is_empty() && !player.has("resign"), "{game}");
        assert!(meanwhile != "play-computer" || player.text("north-player") == "Computer · Easy");
        let is_standby =
            |request: &Request| matches!(request, Request::Seat(_, SeatRequest::Standby(_)));
        assert!(player.referee.heard.last().is_some_and(is_standby) && player.has("open-queue"));

        let board = player.counts();
        player.referee.queue.has_opponent = true;
        player.referee.report_queue();
        player.rest();
        assert_eq!(
            (player.text("note"), player.counts()),
            ("Someone has come! Play online now?".into(), board)
        );
        player.referee.queue.has_opponent = false;
        player.tap("open-online");
        assert!(!player.referee.heard.last().is_some_and(is_standby));
        super::online::matched(&mut player, Side::South);
        assert!(player.has("resign") && player.has("south-clock") == (game != "kalah"));
    }
}

#[test]
fn an_invite_link_waits_for_the_online_code_and_needs_no_extras() {
    let mut player = Player::new("");
    player.boot.absent_parts = vec![Part::Online, Part::Extras];
    player.reload();
    player.tell(Input::Link(format!("?join={}", super::referee::CODE)));
    player.tell(Input::Downloaded(Part::Extras, false));
    player.tap("retry-download");
    player.tell(Input::Downloaded(Part::Online, true));
    assert_eq!(player.text("status"), "Opponent’s turn");

    player.reload();
    assert!(!player.has("resign"));
    player.tell(Input::Downloaded(Part::Online, true));
    assert!(player.has("resign"));
}

#[test]
fn a_rematch_can_be_declined() {
    let mut player = super::clocks::under_way("?play=invite");
    player.tap("resign confirm");
    player.referee.opponent(ActionKind::Rematch);
    player.rest();
    assert_eq!(last_count(&player).1, Some(&Effect::Badge(1)));
    player.tap("decline-rematch");
    assert_eq!(last_count(&player).1, Some(&Effect::Badge(0)));
    assert!(player.ui.app.context.online.held().is_empty());
}

#[test]
fn a_game_whose_minutes_are_running_keeps_its_button_even_after_a_reload() {
    for (clock, cannot_wait) in [("3+2", true), ("3d", false)] {
        let mut player = super::clocks::under_way(&format!("?play=invite&clock={clock}"));
        player.tap(if cannot_wait { "leave confirm" } else { "leave" });
        player.reload();
        player.rest();
        assert_eq!(player.has("open-online"), cannot_wait, "{clock}");
    }
}

#[test]
fn a_seat_that_is_opened_after_a_slow_reload_is_not_replaced_by_the_old_one() {
    let mut player = super::clocks::under_way("?play=invite");
    player.tap("resign confirm");
    player.press("review");
    player.boot.absent_parts = vec![Part::Online, Part::Extras];
    player.reload();
    player.tell(Input::Downloaded(Part::Online, true));
    player.tell(Input::Link("?play=quick".into()));
    player.rest();
    assert!(player.has("play-computer"));
}
