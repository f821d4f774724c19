//! The first games: what is explained once, what a rival says, and the ways to a stranger.

use super::*;
use crate::ui::Look;
use mancala_coach::ladder::Character;

fn drawn_text(player: &mut Player) -> String {
    let lines = player.screen().widgets.iter().filter_map(|it| {
        if let Look::Text { lines, .. } = &it.look { Some(lines.join(" ")) } else { None }
    });
    Vec::from_iter(lines).join(" | ")
}

/// How long the move that this tap plays takes.
fn time_of(player: &mut Player, pit: &str) -> Millis {
    player.press(pit);
    let start = player.now;
    while player.ui.app.board().is_moving() {
        player.watch(20);
    }
    player.now - start
}

#[test]
fn a_first_visit_plays_capi_in_one_tap_and_names_no_pit_by_a_number_that_is_not_shown() {
    let mut player = Player::new("");
    assert_eq!(player.text("north-player"), "Capi");
    player.press("south-1");
    assert_eq!(player.text("detail"), "You sowed 4 seeds.");
    assert!(player.heard().iter().any(|it| it.contains("pit 1")));
    player.rest();
    player.tap("hint");
    assert!(
        player.text("detail").starts_with("Play the starred pit. ")
            && !player.text("detail").contains("error")
    );
}

#[test]
fn slow_a_child_who_only_follows_the_hand_mostly_wins_their_first_game() {
    let wins = (0..10).filter(|&seed| {
        let phone = Phone::default();
        phone.0.borrow_mut().draws = 1000 * seed;
        let mut player = Player::on(&phone, "?open=ladder");
        player.tap("rival-capybara start");
        while !player.has("result") {
            player.follow_hand();
        }
        assert!(player.has("hand"), "the first result points the way on");
        player.text("result").starts_with("You won")
    });
    let wins = wins.count();
    println!("{wins} of 10");
    assert!(wins >= 7, "{wins} of 10");
}

#[test]
fn the_first_extra_turn_and_the_first_capture_are_slowed_and_explained_once() {
    for (position, pit, words) in [
        ("", "south-3", "extra turn"),
        ("&position=1,0,4,4,4,4,0,4,4,4,4,4,4,0", "south-1", "A capture"),
    ] {
        let (phone, link) = (Phone::default(), format!("?play=friend{position}"));
        let mut player = Player::on(&phone, &link);
        let first = time_of(&mut player, pit);
        assert!(player.text("detail").contains(words), "{}", player.text("detail"));
        player.tap("undo");
        player.reload();
        let second = time_of(&mut player, pit);
        assert!(
            first > 2 * second - 100 && !player.text("detail").contains("last seed"),
            "{first} {second}"
        );
    }
}

#[test]
fn slow_the_preview_and_skipping_are_each_shown_once() {
    let (mut player, mut seen) = (Player::new(""), Vec::new());
    for _ in 0..4 {
        while !player.has("result") {
            let pit = player.playable().remove(0);
            player.tap(&pit);
            seen.extend(player.find("detail").map(|it| it.1.name));
        }
        player.tap("new-game start");
    }
    for tip in ["Hold a pit", "In a hurry"] {
        assert_eq!(seen.iter().filter(|it| it.starts_with(tip)).count(), 1, "{tip}");
    }
}

#[test]
fn a_rival_reacts_to_a_capture_on_their_plate_and_falls_silent() {
    let mut player =
        Player::on(&playing(Character::Caiman, "kalah4.1_0_4_4_4_4_0_4_4_4_4_4_4_0_S"), "");
    time_of(&mut player, "south-1");
    assert!(drawn_text(&mut player).contains("My lunch!"));
    player.rest();
    player.watch(2_600);
    assert!(!drawn_text(&mut player).contains("My lunch!") && player.ui.needs().timer.is_none());
}

#[test]
fn a_review_shows_no_figure_with_a_sign_until_the_list_of_moves_is_opened() {
    let mut player = Player::new(&format!("?game={DECIDED}"));
    player.send(Event::Resize(viewport(1280.0, 720.0)));
    player.rest();
    for step in ["moment-1", "next-mistake", "next", "next"] {
        assert!(!drawn_text(&mut player).contains('−'), "before {step}");
        player.tap(step);
    }
    player.tap("moves");
    assert!(drawn_text(&mut player).contains('−'));
}

#[test]
fn a_quick_match_is_the_plain_game_and_the_other_queue_is_offered_when_someone_waits_there() {
    let mut player = Player::new("");
    player.tap("new-game tab-online");
    assert!(["opponents", "leaders", "watch"].iter().all(|id| !player.has(id)));
    player.tap("quick-match");
    let terms = |player: &Player| match player.ui.app.context.online.phase() {
        Some(mancala_net::online::Phase::Queueing { terms, .. }) => {
            (terms.is_rated, terms.has_fair_start)
        }
        other => panic!("{other:?}"),
    };
    assert!(terms(&player) == (false, false) && !player.has("other-queue"));
    player.referee.lobby.waiting[0] = 1;
    super::online::idle(&mut player, 20);
    player.tap("other-queue");
    assert!(terms(&player) == (true, true) && !player.has("other-queue"));
    assert!(drawn_text(&mut player).contains("drawn from 200"));
    player.referee.casual_waiting = 1;
    super::online::idle(&mut player, 20);
    assert!(player.text("other-queue").starts_with("Quick match"));
}

#[test]
fn a_dealt_board_is_seen_to_come_from_the_usual_one() {
    let mut player = Player::new("?play=friend&start=fair");
    let resting = |player: &Player| {
        let mut counts = [0; 14];
        for seed in player.ui.app.context.animator.seeds() {
            if let crate::board::SeedState::Resting(place) = seed.state {
                counts[place.hole.index()] += 1;
            }
        }
        counts
    };
    assert_eq!((resting(&player), player.text("status")), (START, "Dealing…".into()));
    player.rest();
    assert_eq!(resting(&player).to_vec(), player.counts());
    assert!(player.counts() != START && player.text("detail").starts_with("A dealt board"));
}
