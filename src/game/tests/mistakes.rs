//! "Your mistakes", and the accuracies that reviews leave in the saves.

use super::*;
use crate::features::review::review_key;
use crate::save::{History, Mistake, ReviewedGame, Training};
use mancala_coach::ladder::Character;
use mancala_core::rules::Side;

fn mistakes(player: &Player) -> Vec<Mistake> {
    player.phone.stored::<Training>().mistakes
}

/// Answers the mistake that is next in the queue.
fn mend(player: &mut Player) -> String {
    let game = player.ui.app.board().situation.record.to_string();
    let mistake = mistakes(player).into_iter().find(|it| it.game == game).unwrap();
    player.tap(&format!("south-{}", &mistake.keepers[..1]));
    let said = player.text("detail");
    player.tap("next");
    said
}

#[test]
fn slow_a_mistake_is_asked_until_found_at_the_first_try_and_once_more_days_later() {
    let mut player = Player::on(&playing(Character::Toucan, DECIDED), "");
    player.tap("finish-game home home-calendar mistakes");
    let [first, _] = &mistakes(&player)[..] else { panic!() };
    let counts = player.counts();
    player.tap(&format!("south-{}", &DECIDED[first.game.len()..][..1]));
    assert_eq!(player.text("status"), "Not quite");
    let shown = player.ui.app.board().situation.record.clone();
    assert_eq!(shown.position().to_move(), Some(Side::South), "the reply is played too");
    player.tap("try-again");
    assert_eq!(player.counts(), counts);
    player.reload();
    assert!(mend(&mut player).starts_with("This one will come"), "it was not the first try");
    for _ in 0..2 {
        assert!(mend(&mut player).ends_with("in a few days."));
    }
    assert!(player.text("detail").starts_with("That is all for today"));
    // Reviewing the game again does not bring them back.
    player.tap("home close review back home home-calendar");
    player.travel(2 * 24, 0);
    assert_eq!(player.text("mistakes"), "Your mistakes. Another chance at your own games");
    player.travel(3 * 24, 0);
    assert_eq!(player.text("mistakes"), "Your mistakes. 2 to mend");
    player.tap("mistakes");
    for _ in 0..2 {
        mend(&mut player);
    }
    player.travel(300 * 24, 0);
    player.reload();
    assert!(player.text("detail").starts_with("Nothing to mend"));
}

#[test]
fn one_that_is_not_proven_is_never_said_to_be_and_takes_any_move_that_is_as_good() {
    let phone = Phone::default();
    let game = "oware4.S.66".to_owned();
    let mistake = Mistake {
        game,
        keepers: "31".into(),
        estimate: true,
        theme: Some("opening".into()),
        ..Mistake::default()
    };
    phone.store(|training: &mut Training| training.mistakes = vec![mistake.clone()]);
    let mut player = Player::on(&phone, "?open=daily");
    player.tap("mistakes");
    assert!(player.text("detail").contains("looks much better") && !player.has("practise-theme"));
    player.tap("south-2");
    assert_eq!(player.text("detail"), "Another move looks better.");
    player.tap("try-again south-1");
    assert_eq!(player.text("status"), "Well done!");
    player.tap("practise-theme");
    assert_eq!(player.text("status"), "Sound openings");
}

#[test]
fn slow_an_old_accuracy_is_kept_off_the_chart_and_measured_again_where_its_game_remains() {
    let mut player = Player::on(&playing(Character::Toucan, DECIDED), "");
    player.tap("finish-game");
    let game = player.phone.stored::<History>().games().next().unwrap().record.clone();
    let old = |key, percent| ReviewedGame {
        day: 1,
        key,
        old_accuracy: Some(percent),
        measured: false,
        accuracy: None,
    };
    let reviews = vec![old(1, 80), old(review_key(&game, Side::South), 90)];
    player.phone.store(|training: &mut Training| training.reviews = reviews.clone());
    player.reload();
    player.tap("home home-progress");
    assert!(player.text("accuracy-trend").starts_with("Review your games"));
    assert!(player.text("old-accuracies").contains("2 games measured the old way"));
    player.tap("remeasure");
    let [gone, kept] = &player.phone.stored::<Training>().reviews[..] else { panic!() };
    assert_eq!((gone, kept.old_accuracy), (&reviews[0], Some(90)));
    let percent = kept.accuracy.unwrap();
    assert!(
        player.text("accuracy-trend").starts_with(&format!("1 game reviewed · mean {percent}%"))
    );
    assert!(player.text("old-accuracies").ends_with("(mean 80%).") && !player.has("remeasure"));
}
