//! Climbing the ladder: stars, opening the next rival, challenges, and the top.

use super::*;
use crate::game::{Record, fair_starts};
use crate::ladder::Character;
use crate::rules::{Outcome, Ruleset, Side, Variant};
use crate::save::{Awards, OfflineGame, Rival};

fn stars(phone: &Phone, rival: Character) -> [bool; 3] {
    phone.stored::<Awards>().stars(Variant::Kalah, rival)
}

/// A game played at random from `start` that ends so.
fn ending_in(outcome: Outcome, start: &Record) -> Record {
    let mut rng = fastrand::Rng::with_seed(3);
    loop {
        let game = played_out(start.clone(), &mut rng);
        if game.position().outcome() == Some(outcome) {
            return game;
        }
    }
}

#[test]
fn a_win_earns_its_stars_and_opens_the_next_rival() {
    let phone = playing(Character::Capybara, DECIDED);
    let mut player = Player::on(&phone, "");
    assert_eq!(player.text("north-player"), "Capi");
    player.tap("finish-game");
    assert!(player.text("result").contains("2 of 3 stars. “Lovely!"));
    assert_eq!(stars(&phone, Character::Capybara), [true, true, false]);
    assert_eq!(player.tally("easy"), "Easy: 0 won, 0 lost, 0 drawn");
    assert!(player.text("third-star").ends_with("From a fair start (a dealt board)"));
    player.tap("next-rival");
    assert_eq!(
        (player.text("rival-sheet"), player.text("start")),
        ("Snooze".into(), "Play".into())
    );
    player.tap("start-harder");
    let game: OfflineGame = phone.stored();
    assert!(game.rival == Rival::Character(Character::Sloth) && game.record.has_fair_start());
    player.tap("home home-ladder");
    assert!(player.text("rival-sloth").ends_with("Next rival"));
    assert!(player.text("rival-tamarin").ends_with("Locked"));
}

#[test]
fn a_hint_or_an_undo_costs_the_second_star_even_after_a_reload() {
    for help in ["hint", "undo"] {
        let phone = playing(Character::Capybara, DECIDED);
        let mut player = Player::on(&phone, "");
        player.tap(if help == "undo" { "south-4 undo" } else { "hint" });
        player.reload();
        player.tap("finish-game");
        assert_eq!(stars(&phone, Character::Capybara), [true, false, false], "{help}");
    }
}

#[test]
fn a_challenge_has_no_help_and_opens_all_below_it() {
    let phone = playing(Character::Caiman, DECIDED);
    let mut player = Player::on(&phone, "");
    let before = player.counts();
    player.key(Key::Char('u'));
    player.tap("hint undo");
    assert_eq!((player.counts(), phone.stored::<OfflineGame>().hints), (before, 0));
    player.tap("finish-game home home-ladder");
    assert!(player.text("rival-sloth").ends_with("0 of 3 stars"));
    assert!(player.text("rival-wolf").ends_with("Next rival"));
    player.tap("rival-owl");
    assert_eq!(player.text("start"), "Challenge");
}

#[test]
fn the_top_rival_asks_only_for_what_is_possible() {
    let (kalah, won) = (Ruleset::STANDARD, Outcome::Won(Side::South));
    let classic = Record::new(kalah, Side::South);
    let fair = Record::from_position(kalah, fair_starts::all(kalah).next().unwrap());
    let oware = |first| Record::new(Variant::Oware.standard_rules(), first);
    for (rival, start, outcome, expected) in [
        (Character::TOP, &classic, won, [true, true, false]),
        (Character::TOP, &classic, Outcome::Draw, [false; 3]),
        (Character::TOP, &fair, Outcome::Draw, [true; 3]),
        (Character::TOP, &oware(Side::South), Outcome::Draw, [true, true, false]),
        (Character::Owl, &fair, Outcome::Draw, [false; 3]),
        (Character::Owl, &oware(Side::North), won, [true; 3]),
    ] {
        let mut game = OfflineGame::new(Rival::Character(rival), ending_in(outcome, start));
        assert_eq!(game.stars(), Some((rival, expected)), "{}", game.record);
        game.retried = true;
        assert_eq!(game.stars(), None);
    }
}

#[test]
fn every_rival_of_every_game_answers_a_move() {
    for &variant in Variant::ALL {
        let mut player = Player::new("");
        for rival in Character::ALL {
            player.tap(&format!(
                "home home-{} home-ladder rival-{} start",
                variant.name(),
                rival.id()
            ));
            if player.has("confirm") {
                player.tap("confirm");
            }
            let has_answered = |phone: &Phone| {
                let record = phone.stored::<OfflineGame>().record;
                record.earlier_positions().iter().any(|it| it.to_move() == Some(Side::North))
            };
            while !has_answered(&player.phone) && !player.has("result") {
                let pit = player.playable().remove(0);
                player.tap(&pit);
                player.wait(1_000);
                player.rest();
            }
            assert_eq!(player.phone.stored::<OfflineGame>().record.rules().variant(), variant);
        }
    }
}

#[test]
fn a_win_over_a_level_opens_the_ladder_part_of_the_way() {
    let phone = playing(Character::Capybara, DECIDED);
    phone.store(|game: &mut OfflineGame| game.rival = Rival::Computer(crate::engine::Level::Hard));
    let mut player = Player::on(&phone, "");
    player.tap("finish-game ladder");
    assert!(player.text("rival-macaw").ends_with("Next rival"));
    assert!(player.text("rival-dolphin").ends_with("Locked"));
}

#[test]
fn a_kill_between_the_last_move_and_its_stars_loses_none() {
    for writes in 1..4 {
        let phone = playing(Character::Capybara, DECIDED);
        let mut player = Player::on(&phone, "");
        phone.0.borrow_mut().writes_left = Some(writes);
        player.tap("finish-game");
        phone.0.borrow_mut().writes_left = None;
        player.reload();
        assert_eq!(stars(&phone, Character::Capybara), [true, true, false]);
    }
}

#[test]
fn a_game_that_is_new_to_the_player_begins_with_its_rule_and_its_lessons() {
    let mut player = Player::new("");
    player.tap("home home-oware home-rival");
    assert!(player.text("detail").contains("make 2 or 3"));
    player.tap("tutorial-offer");
    player.solve_with_hints();
    player.tap("back");
    assert!(player.text("detail").starts_with("“Hi!") && !player.has("tutorial-offer"));
}
