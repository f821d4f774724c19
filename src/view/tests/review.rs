//! The review's verdict, its moments, and the ways from one mistake to another.

use super::*;
use crate::ladder::Character;
use crate::save::{OfflineGame, Training};

fn at_verdict() -> Player {
    let mut player = Player::on(&playing(Character::Toucan, DECIDED), "");
    player.tap("finish-game review");
    player
}

fn marked(player: &mut Player, word: &str) -> Vec<String> {
    let ids = crate::rules::Hole::all().map(crate::view::board::hole_id);
    ids.filter(|id| player.text(id).contains(word)).collect()
}

#[test]
fn it_opens_on_a_verdict_whose_accuracy_is_kept_once() {
    let mut player = at_verdict();
    let kept = player.phone.stored::<Training>().reviews;
    let percent = format!("{}%. Best moves: 10.", kept[0].accuracy.unwrap());
    assert!(player.text("south-accuracy").contains(&percent), "{}", player.text("south-accuracy"));
    assert!(player.text("north-accuracy").starts_with("Tuco. Accuracy: "));
    assert_eq!(player.text("moment-3"), "On move 22 you missed an extra turn: pit 6 kept the win.");
    // The first move lost a theoretical win, and is not what the review leads with.
    assert!(!player.text("moment-1").contains("move 1 "));
    player.tap("back review share");
    let mut friend = Player::new(&player.text("game-link"));
    friend.rest();
    assert!(friend.text("moment-1").contains("Player"));
    assert_eq!((player.phone.stored::<Training>().reviews, friend.file("training")), (kept, None));
}

#[test]
fn a_moment_marks_both_moves_plays_each_out_and_offers_a_retry() {
    let mut player = at_verdict();
    assert!(
        player.text("moment-2").starts_with("On move 20 you left 4 seeds open to capture: pit 1 ")
    );
    player.tap("moment-2");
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
    assert_eq!(visited.len(), 7);
    player.tap("previous-mistake");
    assert_eq!(player.text("status"), visited[5]);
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
fn a_desktop_has_the_moves_and_the_review_beside_the_board() {
    let mut player = Player::on(&playing(Character::Toucan, DECIDED), "");
    assert!(!player.has("move-37"));
    player.send(Event::Resize(viewport(1280.0, 720.0)));
    assert!(player.element("move-37").0.x > player.element("south-store").0.right());
    player.tap("finish-game review moment-1 move-16");
    assert!(player.has("south-accuracy") && player.text("status") == "Move 16 of 47");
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
