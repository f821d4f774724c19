//! Games from a fair start.

use super::*;
use mancala_core::record::fair_starts;
use mancala_core::rules::{Position, Ruleset, Side};

/// Where the game on the board began, which must be a fair start.
#[track_caller]
fn fair_start(player: &Player) -> Position {
    let start = player.ui.app.board().situation.record.start();
    assert!(fair_starts::contains(Ruleset::STANDARD, start), "{start}");
    start
}

#[test]
fn a_rematch_swaps_the_seats_and_the_next_deals_anew_even_over_reloads() {
    for (link, first) in [
        ("?play=friend&start=fair", Side::South),
        ("?play=easy&start=FAIR&first=computer", Side::North),
    ] {
        let mut player = Player::new(link);
        let dealt = fair_start(&player);
        assert_eq!(dealt.to_move(), Some(first));
        assert_eq!(player.text("detail"), "A dealt board, so that moving first is no advantage.");
        let rematch = |player: &mut Player| {
            player.rest();
            player.wait(1_500);
            player.finish();
            player.reload();
            player.tap("rematch");
            player.reload();
            fair_start(player)
        };
        assert_eq!(rematch(&mut player), dealt.turned_round());
        assert_eq!(player.text("detail"), "The same start, with the sides swapped.");
        let next = rematch(&mut player);
        assert!(next != dealt && next.to_move() == Some(first));
    }
}

#[test]
fn a_fair_game_counts_and_is_named_on_the_board_and_in_the_history() {
    let mut player = Player::new("");
    player.tap("new-game fair-start start");
    fair_start(&player);
    assert_eq!(player.text("south-player"), "You · Fair start");
    player.finish();
    assert!(player.text("result").ends_with("The rematch swaps sides"));
    assert_eq!(player.tally("easy").matches('1').count(), 1);
    player.tap("home home-progress history");
    assert!(player.text("game-1").ends_with("Easy · Fair start"));
}

#[test]
fn house_rules_suspend_the_choice_and_the_standard_ones_bring_it_back() {
    let mut player = Player::new("?play=friend&start=fair");
    player.tap("new-game rules seeds-5 done");
    assert!(!player.has("fair-start"));
    player.tap("rules seeds-4 done start");
    fair_start(&player);
    player.tap("new-game rules seeds-5 done start");
    assert_eq!(player.counts()[..7], [5, 5, 5, 5, 5, 5, 0]);
}

#[test]
fn the_computer_lets_the_player_see_the_board_before_it_moves() {
    let mut player = Player::new("?play=easy&start=fair&first=computer");
    let dealt = player.counts();
    while player.ui.app.board().is_moving() {
        player.watch(20);
    }
    player.watch(1_400);
    assert_eq!(player.counts(), dealt);
    player.watch(200);
    assert_ne!(player.counts(), dealt);
}

#[test]
fn perfect_is_asked_to_finish_its_proofs_but_not_in_a_retried_game() {
    let mut player = Player::new("?play=perfect&start=fair");
    assert!(player.ui.app.context.saves.game.is_from_start());
    player.finish();
    assert!(player.counts()[13] >= 24);
    player.tap("review previous previous previous retry");
    assert!(!player.ui.app.context.saves.game.is_from_start());
}

#[test]
fn a_link_says_when_its_rules_have_no_fair_start_and_a_position_outranks_one() {
    let mut player = Player::new("?play=easy&start=fair&rules=kalah6");
    assert_eq!(player.text("note"), "This link is not valid: those rules have no fair start.");
    let mut player = Player::new("?play=easy&start=fair&position=1,0,0,0,0,0,0,2,0,0,0,0,0,0");
    assert_eq!(player.counts(), [1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_retry_between_friends_is_said_not_to_count_and_keeps_its_place_in_the_pair() {
    let mut player = Player::new("?play=friend&start=fair");
    let dealt = fair_start(&player);
    for is_return_game in [false, true] {
        player.finish();
        player.tap("review previous retry");
        player.finish();
        assert!(player.text("result").contains("Not counted in the score"));
        player.tap("rematch");
        let next = fair_start(&player);
        assert_eq!((next == dealt.turned_round(), next == dealt), (!is_return_game, false));
    }
}
