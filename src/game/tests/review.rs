//! The review's verdict, its moments, and the ways from one mistake to another.

use super::*;
use crate::save::{OfflineGame, Training};
use crate::ui::board_view::hole_id;
use crate::ui::{Event, Point};
use mancala_coach::ladder::Character;

fn at_verdict() -> Player {
    let mut player = Player::on(&playing(Character::Toucan, DECIDED), "");
    player.tap("finish-game review");
    player
}

fn marked(player: &mut Player, word: &str) -> Vec<String> {
    let ids = mancala_core::rules::Hole::all().map(hole_id);
    ids.filter(|id| player.text(id).contains(word)).collect()
}

#[test]
fn it_opens_on_a_verdict_whose_accuracy_is_kept_once() {
    let mut player = at_verdict();
    let kept = player.phone.stored::<Training>().reviews;
    let percent = format!("{}%. Best moves: 10.", kept[0].accuracy.unwrap());
    assert!(player.text("south-accuracy").contains(&percent), "{}", player.text("south-accuracy"));
    assert!(player.text("north-accuracy").starts_with("Tuco. Accuracy: "));
    assert_eq!(
        player.text("moment-3"),
        "On move 22 you missed an extra turn: another pit kept the win."
    );
    assert_eq!(
        player.text("detail"),
        "The game turned at move 23. Your costliest was move 1 (16 seeds)."
    );
    player.tap("back review share");
    let mut friend = Player::new(&player.text("game-link"));
    friend.rest();
    assert!(friend.text("moment-1").contains("Player"));
    assert_eq!((player.phone.stored::<Training>().reviews, friend.file("training")), (kept, None));
}

#[test]
fn a_moment_marks_both_moves_plays_each_out_and_offers_a_retry() {
    let whole: Record = DECIDED.parse().unwrap();
    let mut ending = Record::from_position(whole.rules(), whole.positions()[19]);
    whole.moves()[19..].iter().for_each(|&pit| ending.play(pit).unwrap());
    let mut player = Player::on(&playing(Character::Toucan, &ending.to_string()), "");
    player.tap("finish-game review");
    assert!(
        player
            .text("moment-1")
            .starts_with("On move 1 you left 4 seeds open to capture: another pit ")
    );
    player.tap("moment-1");
    let before = player.counts();
    assert_eq!(
        [marked(&mut player, "The move played"), marked(&mut player, "Best move")],
        [["south-3"], ["south-1"]]
    );
    player.tap("why");
    assert_eq!(player.text("detail"), "After pit 3, the other side can capture 4.");
    assert!(player.counts()[13] >= before[13] + 5);
    player.tap("better");
    assert_eq!((player.counts()[0], player.counts()[13]), (0, before[13]));
    player.tap("retry-moment");
    assert!(player.counts() == before && player.phone.stored::<OfflineGame>().retried);
}

#[test]
fn next_and_previous_mistake_visit_the_players_own() {
    let mut player = at_verdict();
    let mut visited = Vec::new();
    while player.element("next-mistake").1.enabled {
        player.tap("next-mistake");
        assert_eq!(marked(&mut player, "The move played")[0][..5], *"south");
        visited.push(player.text("status"));
    }
    assert_eq!(visited.len(), 9);
    player.tap("previous-mistake");
    assert_eq!(player.text("status"), visited[7]);
}

#[test]
fn any_listed_move_branches_into_analysis_and_comes_back() {
    let mut player = at_verdict();
    player.tap("moves");
    assert_eq!(player.text("listed-move-15"), "Move 15, You: pit 4. Blunder. Cost 10 seeds");
    player.tap("listed-move-30 moves analyse-here");
    let (counts, pit) = (player.counts(), player.playable().remove(0));
    player.tap(&format!("{pit} back"));
    assert_eq!((player.counts(), player.text("status")), (counts, "Move 30 of 47".into()));
}

#[test]
fn on_a_desktop_a_game_has_the_whole_width_and_a_review_has_a_panel() {
    let mut player = Player::on(&playing(Character::Toucan, DECIDED), "");

    player.send(Event::Resize(viewport(1280.0, 720.0)));
    assert!(player.element("south-store").0.right() > 1100.0);
    player.tap("finish-game review moment-1 move-6");
    assert!(player.element("move-6").0.x > player.element("south-store").0.right());
    assert!(player.has("south-accuracy") && player.text("status") == "Move 6 of 47");
}

#[test]
fn the_chart_takes_a_tap_while_a_move_is_being_played_out() {
    let mut player = at_verdict();
    player.tap("previous previous previous");
    player.press("next");
    assert!(player.ui.app.board().is_moving());
    let chart = player.element("chart").0;
    player.touch_at(Point { x: chart.x + 9.0, ..chart.centre() });
    assert_eq!(player.text("status"), "Move 1 of 47");
}

/// The verdict on a game that the player played against a rival.
fn verdict_on(record: &str) -> Player {
    let mut player = Player::on(&playing(Character::Toucan, record), "");
    player.back();
    player.tap("review");
    player
}

fn cards(player: &mut Player) -> Vec<String> {
    (1..=3).filter_map(|it| Some(player.find(&format!("moment-{it}"))?.1.name)).collect()
}

#[test]
fn a_rout_is_not_praised_and_its_costliest_move_is_named() {
    let mut player = verdict_on("kalah4.S.13416151136211443615145626");
    assert!(!player.has("no-moments"), "{}", player.text("no-moments"));
    assert!(player.text("detail").ends_with("move 1. It was the costliest (22 seeds)."));
    assert_eq!(
        cards(&mut player)[0],
        "On move 1 you missed an extra turn: another pit was better by 22."
    );
}

#[test]
fn a_costly_opening_move_with_no_visible_flaw_is_a_blunder_and_shows_the_better_one() {
    let mut player = Player::new("?game=kalah4.S.31");
    player.rest();
    let card = player.text("moment-1");
    assert!(card.starts_with("On move 2 Player 1 missed the best move: another pit "), "{card}");
    player.tap("moment-1 better");
    assert_eq!((player.counts()[5], player.has("retry-moment")), (0, true));
    player.tap("moves");
    assert!(player.text("listed-move-2").contains("Blunder. Cost"));
}

#[test]
fn the_costliest_move_and_the_one_that_lost_the_game_each_have_a_card() {
    let mut player = verdict_on("kalah4.S.3632244632635412636324416");
    let cards = cards(&mut player);
    assert!(cards[0].starts_with("On move 7 ") && cards[1].starts_with("On move 13 "), "{cards:?}");
    player.tap("moves");
    assert!(player.text("listed-move-7").ends_with("Blunder. Cost 28 seeds"));
}

#[test]
fn a_cheap_move_that_is_called_a_blunder_says_that_it_changed_the_result() {
    let mut player = Player::new("?game=kalah4.0_0_0_0_1_1_21_1_0_0_1_0_4_19_N.4");
    player.tap("moves");
    assert!(player.text("listed-move-1").ends_with("Blunder. It let the win go. Cost 4 seeds"));
}

#[test]
fn praise_is_for_a_player_who_chose_well_and_did_not_lose() {
    for (record, words) in [
        ("0_0_0_0_2_1_23_0_0_0_0_0_1_21_S.656", "No mistake of yours stands out. Well played!"),
        ("0_0_0_0_2_1_20_0_0_0_0_0_1_24_S.656", "No mistake of yours stands out."),
        ("0_0_0_0_0_1_24_0_0_0_0_0_1_22_S.6", "There was no choice to judge."),
    ] {
        let mut game: Record = format!("kalah4.{record}").parse().unwrap();
        game = played_out(game, &mut fastrand::Rng::with_seed(0));
        assert_eq!(verdict_on(&game.to_string()).text("no-moments"), words);
    }
}

#[test]
fn the_charts_key_describes_the_bars_that_are_drawn() {
    let mut rng = fastrand::Rng::with_seed(2);
    let game = played_out("oware4.S".parse().unwrap(), &mut rng);
    let mut player = Player::new(&format!("?game={}", game.truncated(40)));
    for (width, key) in [(320.0, "Faint bar"), (900.0, "Hollow bar")] {
        player.send(Event::Resize(viewport(width, 568.0)));
        let is_key = |look: &Look| matches!(look, Look::Text { lines, .. } if lines.concat().starts_with(key));
        assert!(player.screen().widgets.iter().any(|widget| is_key(&widget.look)), "{key}");
    }
}
