//! Climbing the ladder: stars, opening the next rival, challenges, and the top.

use super::*;
use crate::io::{Effect, Input};
use crate::save::{Awards, OfflineGame, Rival};
use crate::ui::Element;
use mancala_coach::ladder::Character;
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::{Outcome, Ruleset, Side, Variant};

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
    assert!(player.has("rematch"));
    let mut further = Player::on(&playing(Character::Toucan, DECIDED), "");
    further.tap("finish-game");
    assert!(further.text("third-star").ends_with("From a fair start (a dealt board)"));
    player.tap("next-rival");
    assert_eq!(
        (player.text("rival-sheet"), player.text("start")),
        ("Snooze · Kalah".into(), "Play".into())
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
    assert_eq!(player.text("start"), "Take short cut");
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
fn slow_every_rival_of_every_game_answers_a_move() {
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
    phone.store(|game: &mut OfflineGame| {
        game.rival = Rival::Computer(mancala_core::engine::Level::Hard)
    });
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
    player.tap("tutorial-offer next south-6 next south-4 back");
    assert!(player.text("detail").starts_with("“Hi!") && !player.has("tutorial-offer"));
}

fn rival_state(player: &mut Player, id: &str) -> String {
    player.tap("home home-ladder");
    let state = player.text(&format!("rival-{id}"));
    player.tap("close close");
    state
}

#[test]
fn resetting_the_statistics_locks_no_rival_and_wipes_no_rivals_record() {
    let row = |rival: &str| {
        format!(
            r#"{{"rival":"{rival}","rules":"kalah4","tally":[1,2,0],"counted":[],"cleared":[]}}"#
        )
    };
    let mut old = Player::new("");
    old.phone.store_body("results", 1, &format!("[{},{}]", row("medium"), row("capybara")));
    old.reload();
    let mut new = Player::on(&playing(Character::Capybara, DECIDED), "");
    new.tap("finish-game");
    new.phone.store(|game: &mut OfflineGame| {
        *game = OfflineGame::new(Rival::named("medium").unwrap(), DECIDED.parse().unwrap());
    });
    new.reload();
    new.tap("finish-game");
    for mut player in [old, new] {
        player.tap("home home-progress statistics reset confirm close close");
        player.reload();
        assert_eq!(player.tally("medium"), "Medium: 0 won, 0 lost, 0 drawn");
        player.tap("home home-progress transfer export-text close close close");
        let Some(Effect::Copy(export)) =
            player.effects.iter().find(|it| matches!(it, Effect::Copy(_))).cloned()
        else {
            panic!("nothing was exported")
        };
        let mut other_device = Player::new("");
        other_device.phone.store(|visits: &mut crate::save::Visits| visits.device = 7);
        other_device.tell(Input::File(export));
        other_device.back();
        for player in [&mut player, &mut other_device] {
            assert!(rival_state(player, "toucan").ends_with("Next rival"));
            assert!(player.tally("capybara-kalah4").starts_with("Capi: 1 won"));
        }
    }
}

#[test]
fn the_statistics_hold_the_ladders_games_and_each_table_names_its_game() {
    let mut player = Player::on(&playing(Character::Capybara, DECIDED), "");
    player.tap("finish-game home home-progress statistics");
    let headings = player.elements().into_iter().filter(|it| !it.inert);
    let headings = headings.filter(|it| it.role == Role::Heading).map(|it| it.name);
    assert_eq!(headings.collect::<Vec<_>>(), ["Kalah", "Rivals · Kalah"]);
    assert_eq!(player.text("tally-capybara-kalah4"), "Capi: 1 won, 0 lost, 0 drawn");
    assert!(!player.element("reset").1.enabled);
}

/// Links that would show the engine's view of [`DECIDED`]: the analysis of its position, of that
/// position with other stores, and of the one after a move; and the review of it played on.
fn links_to_help() -> Vec<String> {
    let mut game: Record = DECIDED.parse().unwrap();
    let mut counts = game.position().counts();
    let same = game.position().to_string();
    (counts[6], counts[13]) = (0, 0);
    let other_stores = game.position().with_counts(counts, Side::South).unwrap().to_string();
    game.play(game.position().legal_moves().next().unwrap()).unwrap();
    let positions = [same, other_stores, game.position().to_string()];
    let mut links = Vec::from(positions.map(|it| format!("?position={}", it.replace(' ', "+"))));
    links.push(format!("?game={game}"));
    links
}

fn shows_values(player: &mut Player) -> bool {
    player.rest();
    let is_value = |it: &Element| it.name.contains("Best move") || it.id == "south-accuracy";
    player.elements().iter().any(is_value)
}

#[test]
fn a_challenge_gets_no_help_by_any_door() {
    let phone = playing(Character::Caiman, DECIDED);
    let mut player = Player::on(&phone, "");
    player.tap("learn analysis");
    assert!(!shows_values(&mut player) && !player.has("take-help"));
    player.tap("edit south-store add-seed done");
    assert!(!shows_values(&mut player));
    for link in links_to_help() {
        assert!(!shows_values(&mut Player::on(&phone, &link)), "{link}");
    }
    assert!(shows_values(&mut Player::on(&phone, "?position=0,0,0,0,1,1,21,1,0,0,1,0,4,19")));
    // The first move is a move like any other.
    let mut player = Player::on(&playing(Character::Caiman, "kalah4.S"), "");
    player.tap("learn analysis");
    assert!(!shows_values(&mut player));
}

#[test]
fn values_of_a_ladder_game_are_shown_only_as_a_hint_that_the_player_agrees_to() {
    for link in links_to_help() {
        for agrees in [false, true] {
            let phone = playing(Character::Capybara, DECIDED);
            let (mut player, mut other_tab) = (Player::on(&phone, ""), Player::on(&phone, &link));
            assert!(!shows_values(&mut other_tab), "{link}");
            if agrees {
                other_tab.press("take-help");
                other_tab.work();
                assert!(!other_tab.has("take-help"));
            }
            player.tap("finish-game");
            assert_eq!(stars(&phone, Character::Capybara), [true, !agrees, false], "{link}");
        }
    }
}

#[test]
fn a_ladder_game_with_no_move_yet_leaves_other_games_open_to_review() {
    let phone = playing(Character::Capybara, "kalah4.S");
    let mut player = Player::on(&phone, "?game=kalah4.S.36");
    assert!(shows_values(&mut player) && !player.has("take-help"));
}

#[test]
fn values_on_the_screen_go_when_another_tab_reaches_their_position() {
    let mut analyst = Player::new(&links_to_help()[0]);
    assert!(shows_values(&mut analyst));
    analyst.phone.store(|game| {
        *game = OfflineGame::new(Rival::Character(Character::Capybara), DECIDED.parse().unwrap());
    });
    analyst.tell(Input::StorageChanged);
    assert!(!shows_values(&mut analyst));
    analyst.tap("take-help");
    assert!(shows_values(&mut analyst));
}

#[test]
fn undo_after_finishing_quickly_goes_back_to_before_it_and_costs_no_star() {
    let mut player = Player::on(&playing(Character::Capybara, DECIDED), "");
    let before = player.counts();
    player.tap("finish-game");
    player.reload();
    player.tap("undo");
    assert_eq!(player.counts(), before);
    player.tap("finish-game");
    assert!(player.text("result").contains("2 of 3 stars"));
}

#[test]
fn an_achievement_is_not_announced_over_a_game_that_did_not_earn_it() {
    let (phone, winning) = nearly_won();
    let mut player = Player::on(&phone, "");
    // The page is reloaded while the winning move is still being played out.
    player.press(&winning);
    player.reload();
    player.tell(Input::Link("?play=easy&position=0,0,0,0,0,1,0,1,0,0,0,0,0,40".into()));
    player.finish();
    assert!(player.text("result").starts_with("Computer won") && !player.has("news"));
    player.tap("home");
    assert!(player.text("note").contains("First harvest"));
}
