//! Each sentence on the screen is true in every state that can show it.

use super::online::{hosting, idle, matched};
use super::*;
use crate::io::Input;
use mancala_core::rules::Side;
use mancala_net::matchplay::ActionKind;
use mancala_net::protocol::{Presence, Refusal};

#[test]
fn no_clock_runs_after_a_claimed_win_and_a_rematch_offer_shows() {
    let mut player = Player::new("?play=quick");
    matched(&mut player, Side::North);
    player.referee.opponent_is(Presence::Away);
    idle(&mut player, 61);
    player.tap("claim");
    assert_eq!(player.text("detail"), "Your opponent is away.");
    player.tap("rematch");
    assert!(player.text("detail").starts_with("Rematch offered"));
}

#[test]
fn an_expired_game_is_not_called_an_invite() {
    let mut player = Player::new("");
    hosting(&mut player);
    player.referee.refuse(Refusal::Expired);
    player.rest();
    assert!(player.text("note").starts_with("That game has expired"));

    let mut player = Player::new("?play=invite");
    player.referee.refuse(Refusal::Expired);
    player.rest();
    assert_eq!(player.text("note"), "Your invite has expired. Create another.");
}

#[test]
fn a_code_of_six_characters_is_told_which_ones_no_code_has() {
    for code in ["ACDEFO", "1CDEFH"] {
        let note = Player::new(&format!("?join={code}")).text("note");
        assert!(note.starts_with("A character is wrong"), "{note}");
    }
}

#[test]
fn a_resignation_is_shown_as_one_and_not_as_a_score() {
    let mut player = Player::new("");
    hosting(&mut player);
    player.tap("south-1");
    player.referee.reply();
    player.tap("resign confirm");
    assert_eq!(
        player.text("result"),
        "Opponent won. By resignation. Good game! Each one teaches a trick."
    );
    player.tap("leave home home-progress history");
    assert_eq!(player.text("game-1"), "Loss · By resignation. Online");
}

#[test]
fn a_retried_game_is_marked_in_the_history() {
    let mut player = Player::new("?game=kalah4.0_0_0_0_6_1_24_1_0_0_0_0_2_19_N.6");
    player.tap("previous retry");
    player.finish();
    player.tap("home home-progress history");
    assert!(player.text("game-1").ends_with("Hard · Retried, not counted"));
}

/// Whether each text that starts so is upside down, in the order drawn.
fn turned(player: &mut Player, start: &str) -> Vec<bool> {
    let is_turned = |look: &Look| match look {
        Look::Text { lines, style } if lines.join(" ").starts_with(start) => {
            Some(style.upside_down)
        }
        _ => None,
    };
    player.screen().widgets.iter().filter_map(|widget| is_turned(&widget.look)).collect()
}

#[test]
fn face_to_face_the_headline_faces_the_mover_and_the_result_faces_both() {
    let mut player = Player::new("?play=friend&position=0,0,0,0,0,2,30,1,0,0,0,0,0,15");
    player.tap("menu face-to-face close");
    assert_eq!(turned(&mut player, "Player 1’s turn"), [false]);
    player.finish();
    assert_eq!(turned(&mut player, "Player 1 won"), [true, false]);
    player.tap("rematch");
    assert_eq!(turned(&mut player, "Player 2’s turn"), [true]);
}

#[test]
fn face_to_face_a_six_and_a_nine_are_underlined() {
    let fills = |counts: &str| {
        let mut player = Player::new(&format!("?play=friend&position={counts}"));
        player.tap("menu face-to-face close");
        player.screen().widgets.iter().filter(|it| matches!(it.look, Look::Fill { .. })).count()
    };
    assert_eq!(fills("6,1,1,1,1,1,0,9,1,1,1,1,1,0"), fills("7,1,1,1,1,1,0,8,1,1,1,1,1,0") + 2);
}

#[test]
fn the_end_of_an_analysis_line_is_shared_by_a_link_that_opens() {
    let mut player = Player::new("?position=0,0,0,0,0,1,30,1,0,0,0,0,0,16");
    player.tap("south-6 share");
    let mut friend = Player::new(&player.text("game-link"));
    assert!(!friend.has("note"));
    assert_eq!(friend.counts(), player.counts());
}

#[test]
fn a_shared_game_opens_as_it_was_seen_and_at_the_same_move() {
    let mut player = Player::new("?play=quick");
    matched(&mut player, Side::North);
    player.referee.reply();
    player.tap("north-3");
    player.referee.opponent(ActionKind::Resign);
    player.rest();
    for id in ["review", "previous", "share"] {
        player.press(id);
    }
    let mut friend = Player::new(&player.text("game-link"));
    assert_eq!((friend.counts(), friend.text("status")), (player.counts(), player.text("status")));
    assert_eq!(friend.element("north-1").0, player.element("north-1").0);
}

#[test]
fn a_link_opens_with_the_punctuation_that_a_chat_left_on_it() {
    let mut player = Player::new("?game=kalah4.S.3625).");
    assert!(!player.has("note"));
    assert_eq!(player.counts(), Player::new("?game=kalah4.S.3625").counts());
}

#[test]
fn a_position_is_set_up_in_any_order_and_can_be_cleared_or_cancelled() {
    let mut player = Player::new("?position=1,0,0,0,0,1,34,1,0,0,0,0,1,34");
    let board = player.counts();
    player.tap("edit south-store add-seed");
    assert_eq!(player.counts()[6], 35);
    assert!(player.text("detail").contains("remove 1"));
    player.tap("done");
    assert!(player.text("note").contains("73 seeds"));
    player.tap("south-1 clear");
    assert_eq!(player.counts(), [0; 14]);
    player.tap("cancel");
    assert_eq!(player.counts(), board);
}

#[test]
fn perfect_prepares_while_the_player_thinks_after_a_change_of_rules() {
    let mut player = Player::new("?play=perfect");
    player.rest();
    player.tap("new-game rules empty-capture done");
    player.press("start");
    assert!(player.ui.needs().work);
}

#[test]
fn an_answer_to_the_player_gives_way_to_news_of_the_opponent() {
    let mut player = Player::new("?play=invite&clock=10+5");
    player.referee.opponent_is(Presence::Here);
    player.rest();
    player.tap("south-1 south-2");
    assert_eq!(player.text("note"), "It is not your turn yet.");
    player.referee.opponent_is(Presence::Away);
    player.rest();
    assert!(player.text("detail").starts_with("Your opponent is away"));
    player.tap("south-2");
    player.referee.opponent(ActionKind::Resign);
    player.rest();
    assert!(player.has("result") && !player.has("note"));
}

#[test]
fn a_guest_whose_host_withdraws_the_invite_is_told_that_it_may_be_cancelled() {
    let mut player = Player::new(&format!("?join={}", super::referee::CODE));
    player.referee.refuse(Refusal::Expired);
    player.rest();
    assert!(player.text("note").contains("was cancelled"));
}

#[test]
fn a_hint_in_another_tab_is_not_taken_for_a_move() {
    let mut player = Player::new("?play=friend&position=0,0,0,0,1,1,21,1,0,0,1,0,4,19");
    Player::on(&player.phone, "").tap("hint");
    player.tell(Input::StorageChanged);
    assert!(!player.has("note"));
}
