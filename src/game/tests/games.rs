//! Offline games from start to finish.

use super::*;
use crate::board::{Seed, SeedState};
use crate::io::{Effect, Input, Needs, Sound};

#[test]
fn a_first_visit_plays_with_one_tap_and_then_sleeps() {
    let mut player = Player::new("").past_the_tips();
    assert_eq!(player.playable().len(), 6);
    player.touch("south-3");
    assert_eq!(player.counts(), [4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
    player.rest();
    assert_eq!(player.text("status"), "Your turn again");
    assert_eq!(
        player.heard()[1..],
        ["You sowed 4 from pit 3. Extra turn. You: 1. Capi: 0.", "Your turn again."]
    );
    // The hand comes once for a player who hesitates.
    assert!(!player.has("hand"));
    player.watch(10_000);
    assert!(player.text("hand").contains("You, pit"));
    assert_eq!(player.ui.needs(), Needs::default());
}

#[test]
fn every_level_plays_a_whole_game_from_either_seat_and_it_counts_once() {
    for (level, first) in
        [("easy", "me"), ("medium", "computer"), ("hard", "me"), ("perfect", "computer")]
    {
        let mut player = Player::new(&format!("?play={level}&first={first}"));
        player.finish();
        let counts = player.counts();
        assert_eq!(counts[6] + counts[13], 48);
        let [won, drawn, lost] = [counts[6] > 24, counts[6] == 24, counts[6] < 24].map(u8::from);
        player.reload();
        assert!(player.has("result"));
        assert!(
            player.tally(level).ends_with(&format!("{won} won, {lost} lost, {drawn} drawn")),
            "{level}"
        );
    }
}

#[test]
fn undo_takes_back_the_sowing_and_every_reply_down_to_the_start() {
    let mut player = Player::new("?play=medium");
    let mut boards = Vec::new();
    while !player.has("result") {
        boards.push(player.counts());
        let pit = player.playable().remove(0);
        player.tap(&pit);
    }
    player.reload();
    while let Some(board) = boards.pop() {
        player.tap("undo");
        assert_eq!(player.counts(), board);
    }
    assert!(!player.element("undo").1.enabled);
    assert_eq!(player.tally("medium"), "Medium: 0 won, 0 lost, 0 drawn");
}

#[test]
fn undo_and_a_new_game_cancel_the_thinking() {
    for cancel in ["undo", "new-game start confirm"] {
        let mut player = Player::new("?play=hard");
        player.touch("south-1");
        player.work();
        assert!(player.ui.needs().work);
        cancel.split(' ').for_each(|id| player.touch(id));
        assert!(!player.ui.needs().work);
        player.rest();
        assert_eq!(player.counts(), START);
    }
}

#[test]
fn friends_swap_who_starts_keep_score_and_undo_one_sowing() {
    let mut player = Player::new("?play=friend");
    player.tap("south-3 south-1 undo");
    assert_eq!(player.counts(), [4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
    player.finish();
    let winner = if player.counts()[6] > 24 { "south-player" } else { "north-player" };
    player.tap("rematch");
    player.reload();
    assert_eq!(player.text("status"), "Player 2’s turn");
    assert!(player.text(winner).ends_with("· 1 win"));
}

#[test]
fn a_game_in_progress_is_not_discarded_without_asking() {
    let mut player = Player::new("?play=friend");
    player.tap("south-1");
    let board = player.counts();
    let mut player = Player::on(&player.phone, "?play=hard");
    player.tap("cancel new-game start cancel");
    assert_eq!(player.counts(), board);
    player.tap("new-game start confirm");
    assert_eq!(player.counts(), START);
}

#[test]
fn set_up_games_do_not_count_and_house_rules_count_apart() {
    let mut player = Player::new("?play=easy&position=0,0,0,0,0,1,30,1,0,0,0,0,0,16");
    player.finish();
    assert_eq!(player.text("result"), "You won! You 31, Computer 17. Not counted in your progress");
    player.tap("new-game rules seeds-3 empty-capture done start");
    assert_eq!(player.text("south-player"), "You · 3 seeds, empty capture");
    player.finish();
    assert_eq!(player.tally("easy"), "Easy: 0 won, 0 lost, 0 drawn");
    assert_eq!(player.tally("easy-kalah3e").matches('1').count(), 1);
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_game_playable() {
    let mut player = Player::new("?play=easy&position=1,2,3&lang=pt");
    assert_eq!(
        player.text("note"),
        "Esse link não funciona: a posição precisa de 14 números, e tem 3."
    );
    assert_eq!(player.playable().len(), 6);
}

#[test]
fn seeds_are_conserved_in_flight_and_keep_their_places_over_a_reload() {
    let slots = |player: &Player| -> Vec<_> {
        let slot = |seed: Seed| match seed.state {
            SeedState::Resting(slot) => (seed.id, Some(slot)),
            SeedState::Flying(..) => (seed.id, None),
        };
        player.ui.app.board().animator.seeds().into_iter().map(slot).collect()
    };
    // A sowing of two laps, and then one of 13, which captures in its own pit.
    let mut player = Player::new("?play=friend&position=2,0,0,1,27,0,0,11,1,0,2,0,3,0");
    let mut flown = 0;
    for pit in ["south-5", "north-1"] {
        player.press(pit);
        while player.ui.app.board().is_moving() {
            let mut ids: Vec<u8> = slots(&player).iter().map(|(id, _)| *id).collect();
            ids.sort_unstable();
            assert_eq!(ids, (0..47).collect::<Vec<u8>>());
            flown += slots(&player).iter().filter(|(_, slot)| slot.is_none()).count();
            player.wait(16);
        }
    }
    assert!(flown > 100 && player.effects.contains(&Effect::Sound(Sound::Capture)));
    let before = slots(&player);
    player.reload();
    assert_eq!(slots(&player), before);
}

#[test]
fn reduced_motion_stills_the_board_and_mute_silences_it() {
    let mut player = Player::new("?play=friend");
    player.tell(Input::ReducedMotion(true));
    player.tap("menu sound close");
    player.touch("south-1");
    assert_eq!(player.playable().len(), 6);
    assert!(!player.effects.iter().any(|effect| matches!(effect, Effect::Sound(_))));
}
