//! Nothing that the player did is lost without a question.

use super::online::{hosting, matched};
use super::teaching::best;
use super::*;
use crate::io::Input;
use crate::ui::Event;
use mancala_core::rules::Side;
use mancala_net::matchplay::{Ending, Forfeit};
use mancala_net::protocol::Presence;

#[test]
fn a_stale_tab_takes_up_the_newer_game_and_does_not_overwrite_it() {
    for id in ["south-2", "hint", "undo"] {
        let mut stale = Player::new("?play=friend");
        stale.tap("south-3");
        let mut other = Player::on(&stale.phone, "");
        other.tap("south-1 north-1");
        stale.tap(id);
        assert_eq!(stale.counts(), other.counts(), "{id}");
        assert!(stale.text("note").contains("another tab"));
        let played = other.counts();
        other.reload();
        assert_eq!(other.counts(), played, "{id}");
    }
}

#[test]
fn a_stale_tab_asks_before_discarding_the_game_that_another_began() {
    let mut stale = Player::new("");
    Player::on(&stale.phone, "").tap("south-3");
    stale.tap("new-game start");
    assert!(stale.has("question"));
}

#[test]
fn each_tab_reloads_its_own_online_game() {
    let mut first = Player::new("?play=invite&rules=kalah5");
    let mut second =
        Player::served_by(first.referee.hand_over(), &first.phone, "?play=invite&rules=kalah6");
    for (player, seeds) in [(&mut first, 5), (&mut second, 6)] {
        player.referee.down = true;
        player.reload();
        assert_eq!(player.counts()[0], seeds);
    }
}

#[test]
fn a_reload_leaves_a_closed_invite_behind_the_offline_game() {
    let mut player = Player::new("?play=invite");
    player.tap("close south-3");
    player.reload();
    assert!(player.has("undo") && !player.has("invite"));
    player.referee.opponent_is(Presence::Here);
    player.rest();
    assert!(player.has("open-online"));
}

#[test]
fn the_friends_score_outlasts_a_new_game_until_they_drop_it() {
    let mut player = Player::new("?play=friend&position=0,0,0,0,0,1,30,1,0,0,0,0,0,16");
    player.finish();
    player.tap("new-game start");
    assert_eq!(player.text("south-player"), "Player 1 · 1 win");
    player.tap("new-game tab-computer start new-game tab-friend start");
    assert_eq!(player.text("south-player"), "Player 1 · 1 win");
    player.tap("new-game keep-score start");
    assert_eq!(player.text("south-player"), "Player 1");
}

#[test]
fn leaving_a_quick_match_by_any_way_asks_first_and_then_resigns() {
    let ways: [fn(&mut Player); 5] = [
        |player| player.tap("new-game tab-computer start"),
        |player| player.tap("new-game tab-online create-invite"),
        |player| player.tap("leave"),
        |player| _ = player.back(),
        |player| player.tell(Input::Link("?game=kalah4.S.36".into())),
    ];
    for leave in ways {
        let mut player = Player::new("?play=quick");
        matched(&mut player, Side::South);
        player.tap("south-1");
        player.referee.reply();
        player.rest();
        let pits = player.playable();
        leave(&mut player);
        assert_eq!(player.text("question"), "Leave and resign?");
        player.tap("cancel");
        assert_eq!(player.playable(), pits);
        leave(&mut player);
        player.tap("confirm");
        assert_eq!(player.referee.endings(), [Ending::Forfeit(Side::South, Forfeit::Resigned)]);
        let mut player = Player::on(&player.phone, "?play=quick");
        assert!(player.has("queue"));
        player.tap("close");
        assert_eq!(player.tally("online"), "Online: 0 won, 1 lost, 0 drawn");
    }
}

#[test]
fn a_wrong_code_leaves_the_online_game_open() {
    for is_quick in [false, true] {
        let mut player = Player::new(if is_quick { "?play=quick" } else { "" });
        if is_quick {
            matched(&mut player, Side::South)
        } else {
            hosting(&mut player)
        }
        player.tap("south-3 new-game tab-online");
        let board = player.counts();
        player.send(Event::Edit("join-code".into(), "HHHHHH".into()));
        player.tap(if is_quick { "join confirm" } else { "join" });
        assert_eq!(player.text("note"), "There is no game with that code.");
        player.tap("close");
        assert!(player.has("resign") && player.counts() == board);
        player.tap("south-1");
        assert_eq!(player.referee.room.as_ref().unwrap().game.record.to_string(), "kalah4.S.31");
    }
}

#[test]
fn lessons_count_in_whatever_order_they_are_solved() {
    let mut player = Player::new("?lesson=kalah-extra");
    player.follow_hand_through_lessons();
    player.tap("learn");
    assert_eq!(player.text("learn-sheet-2"), "Lessons · 5 of 6 done");
    player.tap("tutorial");
    assert!(player.text("status").starts_with("1/6"));
}

fn assert_survives_a_reload(player: &mut Player) {
    player.rest();
    let shown =
        |player: &mut Player| (player.counts(), player.text("status"), player.text("detail"));
    let before = shown(player);
    player.reload();
    player.rest();
    assert_eq!(shown(player), before);
}

#[test]
fn a_reload_keeps_a_position_being_set_up() {
    let mut player = Player::new("?position=0,0,0,0,1,1,21,1,0,0,1,0,4,19");
    player.tap("edit add-seed swap-turn");
    assert_survives_a_reload(&mut player);
    player.tap("done north-1");
    assert_survives_a_reload(&mut player);
}

#[test]
fn a_reload_keeps_a_puzzle_in_progress() {
    let mut player = Player::new("");
    player.tap("home home-calendar puzzle-run hint");
    let pit = best(&mut player);
    player.tap(&pit);
    assert!(!player.has("next"), "the puzzle should take more than one move");
    assert_survives_a_reload(&mut player);
}

#[test]
fn a_reload_keeps_a_shared_game_at_its_move() {
    let mut player = Player::new("?game=kalah4.0_0_0_0_6_1_24_1_0_0_0_0_2_19_N.6");
    player.tap("previous");
    assert_survives_a_reload(&mut player);
}

#[test]
fn a_window_that_is_told_of_no_saves_keeps_the_seats_of_another() {
    let mut first = Player::new("");
    first.referee = Player::on(&first.phone, "?play=invite&rules=kalah5").referee.hand_over();
    first.tell(Input::Link("?play=invite".into()));
    let seats = first.file("seats").unwrap();
    assert!(seats.contains("kalah5") && seats.contains("kalah4"), "{seats}");
}

#[test]
fn a_study_waits_beneath_the_game_of_a_friend_who_joined_during_it() {
    for ids in ["home home-calendar puzzle-run", "learn analysis edit add-seed"] {
        let mut player = Player::new("?play=friend&position=0,0,0,0,1,1,21,1,0,0,1,0,4,19");
        player.tell(Input::Link("?play=invite".into()));
        player.tap(&format!("close {ids}"));
        let study = (player.counts(), player.text("status"));
        player.referee.opponent_is(Presence::Away);
        player.rest();
        player.tap("open-online south-1 leave");
        assert_eq!((player.counts(), player.text("status")), study);
    }
}

#[test]
fn a_new_question_takes_the_place_of_the_one_that_is_open() {
    let mut player = Player::new("?play=friend");
    player.tap("south-1");
    for link in ["?play=easy", "?play=medium"] {
        player.tell(Input::Link(link.into()));
    }
    player.tap("cancel");
    assert!(!player.has("question"));
}
