//! The player's rating, and the further steps at the top of a ladder.

use super::*;
use crate::progress::{Standing, even_match, ratings};
use crate::save::{Awards, OfflineGame, RatedGames, Rival, Score, Training};
use mancala_coach::ladder::Character;
use mancala_core::rules::{Side, Variant};

fn rated(player: &Player) -> Vec<u16> {
    ratings(&player.ui.app.context.saves, Variant::Kalah)
}

#[test]
fn only_a_game_with_no_help_is_rated_and_only_once() {
    for (help, games) in [("", 1), ("hint ", 0), ("south-5 undo ", 0)] {
        let mut player = Player::on(&playing(Character::Capybara, DECIDED), "");
        player.tap(&format!("{help}finish-game"));
        player.reload();
        assert_eq!(rated(&player).len(), games, "{help}");
        player.tap("undo");
        player.finish();
        assert_eq!(rated(&player).len(), games, "{help}");
    }
    let (phone, last) = nearly_won();
    let mut player = Player::on(&phone, "");
    player.tap("undo");
    assert!(
        !phone.stored::<OfflineGame>().is_rated(),
        "an undo against a level is help too, before {last}"
    );
}

fn with_games(games: impl Iterator<Item = (Character, Score)>, first_id: u32) -> RatedGames {
    let mut rated = RatedGames::default();
    for (id, (rival, score)) in (first_id..).zip(games) {
        let game =
            OfflineGame::new(Rival::Character(rival), Record::new(Default::default(), Side::South));
        rated.add(&OfflineGame { id, ..game }, score, id);
    }
    rated
}

#[test]
fn a_player_who_follows_the_suggestions_is_soon_rated_near_their_strength() {
    let (mut rng, mut player) = (fastrand::Rng::with_seed(1), Player::new(""));
    let saves = &mut player.ui.app.context.saves;
    for strength in [450.0, 900.0, 1400.0] {
        let mut games = Vec::new();
        saves.change(|saves| &mut saves.training, |it| it.games = RatedGames::default());
        for _ in 0..30 {
            let rival = even_match(saves, Variant::Kalah).unwrap_or(Character::Capybara);
            let odds = 10_f32.powf((f32::from(rival.rating(Variant::Kalah)) - strength) / 400.0);
            let (before, wins) =
                (ratings(saves, Variant::Kalah).pop(), rng.f32() < 1.0 / (1.0 + odds));
            games.push((rival, if wins { Score::Won } else { Score::Lost }));
            saves.change(
                |saves| &mut saves.training,
                |it| it.games = with_games(games.iter().copied(), 0),
            );
            let after = ratings(saves, Variant::Kalah).pop();
            assert!(before.is_none() || before == after || (after > before) == wins);
        }
        let rating = f32::from(ratings(saves, Variant::Kalah).pop().unwrap());
        assert!((rating - strength).abs() < 160.0, "{rating} for {strength}");
    }
}

#[test]
fn two_devices_games_join_by_date_and_count_once() {
    let of = |first_id| with_games([(Character::Sloth, Score::Won); 3].into_iter(), first_id);
    let (mut late, early) = (of(2), of(0));
    for _ in 0..2 {
        late.merge(&early);
        assert_eq!(Vec::from_iter(late.of(Variant::Kalah).map(|it| it.0)), [0, 1, 2, 3, 4]);
    }
}

#[test]
fn the_rating_is_told_after_a_game_is_charted_and_suggests_a_rival() {
    let phone = playing(Character::Toucan, DECIDED);
    let lost = with_games([(Character::Tamarin, Score::Lost)].into_iter(), 1);
    phone.store(|training: &mut Training| training.games = lost.clone());
    let mut player = Player::on(&phone, "");
    player.tap("finish-game");
    let [before, now] = rated(&player)[..] else { panic!() };
    assert!(player.text("result").ends_with(&format!("Strength {now} (+{})", now - before)));
    player.tap("home home-progress");
    assert!(
        player
            .text("rating-kalah")
            .starts_with(&format!("Your strength at Kalah: {now}. Your match: "))
    );
    player.tap("rating-kalah");
    assert!(player.has("rated-you") && player.has("rated-hard") && player.has("rated-jaguar"));
    player.tap("even-match");
    let Rival::Character(rival) = phone.stored::<OfflineGame>().rival else { panic!() };
    let distance = |rival: Character| rival.rating(Variant::Kalah).abs_diff(now);
    assert!(Character::ALL.into_iter().all(|other| distance(other) >= distance(rival)));
}

#[test]
fn slow_a_star_from_the_owl_still_opens_the_top_and_her_next_step_has_stars_of_its_own() {
    let phone = Phone::default();
    phone.store(|awards: &mut Awards| awards.add_stars(Variant::Oware, Character::Owl, [true; 3]));
    let mut player = Player::on(&phone, "?open=home");
    let standing = Standing::of(&player.ui.app.context.saves, Variant::Oware);
    assert_eq!((standing.highest_open, standing.next), (Character::TOP, Character::OwlStep(2)));
    player.tap("home-oware home-ladder");
    assert!(
        player.text("rival-owl").ends_with("3 of 3 stars")
            && player.text("rival-jaguar").ends_with("0 of 3 stars")
    );
    for step in ["owl2", "owl10"] {
        player.tap(&format!("rival-{step} start"));
        player.finish();
        player.reload();
        assert_eq!(phone.stored::<OfflineGame>().rival.name(), step);
        player.tap("home home-ladder");
    }
    phone.store(|awards: &mut Awards| {
        awards.add_stars(Variant::Oware, Character::OwlStep(2), [true, false, false])
    });
    player.reload();
    assert!(player.text("rival-owl3").ends_with("Next rival"));
    assert_eq!(phone.stored::<Awards>().star_count(Variant::Oware), 4);
}
