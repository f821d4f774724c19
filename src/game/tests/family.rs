//! House rules, Mangala, Ouri and the direction of sowing, as a family meets them.

use super::variants::watch_move;
use super::*;
use crate::board::Cue;
use crate::io::Input;
use crate::ui::{hole_with_id, rule_picture};
use mancala_coach::Lesson;
use mancala_core::rules::{Rule, Ruleset, Side, Tradition, Variant};
use mancala_text::Language;

fn at(rules: &str, position: &str) -> Player {
    Player::new(&format!("?play=friend&rules={rules}&position={position}")).past_the_tips()
}

fn rules_of(player: &Player) -> String {
    player.ui.app.board().situation.record.rules().to_string()
}

#[test]
fn the_answers_make_the_rules_which_are_named_and_remembered() {
    let mut player = Player::new("");
    player.tap("new-game level-perfect rules empty-capture no-captures play-on empty-row-takes seeds-5 done start");
    assert_eq!(rules_of(&player), "kalah5npt");
    assert_eq!(
        player.text("south-player"),
        "You · 5 seeds, no captures, play on, empty row takes all"
    );
    assert_eq!(player.text("north-player"), "Computer · Master");

    // Neither the ladder, another game nor a reload makes the family answer again.
    player.tap("home home-ladder rival-capybara start");
    assert_eq!(rules_of(&player), "kalah4");
    player.reload();
    player.tap("new-game game game-oware rules rules-ouri done game game-kalah start");
    assert_eq!(rules_of(&player), "kalah5npt");
    player.tap("new-game game game-oware tab-online create-invite");
    assert!(player.text("terms").contains("Ouri"));
}

#[test]
fn every_answer_has_a_picture_of_its_own() {
    let outcome = |rule, rules| rule_picture::of(rule, rules).played.unwrap().after.counts();
    for rules in Ruleset::all().filter(|it| it.offers_house_rules()) {
        for (rule, _) in Rule::HOUSE {
            assert_ne!(
                outcome(rule, rules.with(rule, true)),
                outcome(rule, rules.with(rule, false)),
                "{rules} {rule:?}"
            );
        }
    }
    for tradition in Tradition::ALL {
        let (game, rules) = tradition.description();
        for &rule in rules.iter().filter(|&&it| it != Rule::SinglesWait) {
            assert_ne!(
                outcome(rule, tradition.rules()),
                outcome(rule, game.standard_rules()),
                "{rule:?}"
            );
        }
    }
}

#[test]
fn a_rules_sheet_says_only_what_is_true_of_its_set() {
    for rules in
        Ruleset::all().filter(|it| it.variant() != Variant::Avalanche && *it != Ruleset::STANDARD)
    {
        let sheet =
            Language::English.help_for(rules).into_iter().flat_map(|it| it.1).collect::<String>();
        let is_kalah = rules.variant() == Variant::Kalah;
        for (words, is_true) in [
            (
                "the pit opposite has seeds",
                is_kalah && rules.has_captures() && !rules.empty_capture(),
            ),
            ("always goes to your store", rules.empty_capture()),
            ("There are no captures", !rules.has_captures()),
            ("as soon as either row is empty", is_kalah && !rules.has(Rule::PlayOn)),
            ("can be filled again", rules.has(Rule::PlayOn)),
            ("what is left in their own row", is_kalah && !rules.has(Rule::EmptyRowTakesAll)),
            ("whoever ran out takes", rules.has(Rule::EmptyRowTakesAll)),
            ("first seed stays", rules.has(Rule::FirstSeedStays)),
            ("even count", rules.has(Rule::EvenCapture)),
            ("single seed may not", rules.has(Rule::SinglesWait)),
            ("captures nothing", !is_kalah && !rules.has(Rule::GrandSlamCaptures)),
            ("no extra turns", !is_kalah && !rules.has(Rule::GrandSlamCaptures)),
            ("whoever starts wins", false),
        ] {
            assert_eq!(sheet.contains(words), is_true, "{rules}: {words}");
        }
    }
}

#[test]
fn what_is_particular_to_a_set_is_seen_on_the_board() {
    let hole = |id| hole_with_id(id).unwrap();
    let mut player = at("mangala4", "1,0,0,0,0,4,0,2,3,0,1,0,2,0");
    assert_eq!(
        watch_move(&mut player, "south-6").0,
        [Cue::Stays(hole("south-6")), Cue::Take(hole("north-2"), 4)]
    );

    let mut player = at("kalah4t", "0,0,0,0,0,1,20,0,2,0,3,0,0,22");
    assert_eq!(watch_move(&mut player, "south-6").0, [Cue::Sweep(Some(Side::South))]);
    assert_eq!(player.counts(), [0, 0, 0, 0, 0, 0, 26, 0, 0, 0, 0, 0, 0, 22]);
    assert!(player.heard().iter().any(|it| it.contains("Player 1 ran out, and takes 5 more.")));

    let mut player = at("kalah4p", "0,0,0,0,0,2,20,0,2,0,3,0,0,21");
    player.tap("south-6");
    assert!(player.text("detail").ends_with("A row is empty, but the game goes on."));

    let mut player = at("ouri4", "1,0,0,4,0,2,9,1,2,0,0,0,0,9");
    player.tap("south-1");
    assert!(player.text("note").starts_with("A single seed waits."));
    player.tap("south-6");
    assert!(player.text("detail").ends_with("Capture of 5. All taken: play again, and feed."));
    assert_eq!(player.playable(), ["south-4"]);
}

#[test]
fn clockwise_is_the_mirror_image_and_changes_no_record() {
    for size in [viewport(320.0, 568.0), viewport(900.0, 500.0)] {
        let mut player = Player::new("?play=friend");
        player.send(crate::ui::Event::Resize(size));
        let turn = |player: &mut Player| {
            let [a, b, c] =
                ["south-1", "south-6", "north-1"].map(|id| player.element(id).0.centre());
            ((b - a).x * (c - b).y - (b - a).y * (c - b).x).signum()
        };
        let before = turn(&mut player);
        player.tap("new-game rules clockwise done close south-3");
        player.reload();
        player.send(crate::ui::Event::Resize(size));
        assert_eq!((before, turn(&mut player)), (-1.0, 1.0));
        assert_eq!(player.ui.app.board().situation.record.to_string(), "kalah4.S.3");
    }
}

#[test]
fn a_traditions_lessons_end_in_a_game_of_it() {
    for rules in Tradition::ALL.map(Tradition::rules) {
        let mut player = Player::new("");
        player.tell(Input::Link(format!("?lesson={}", Lesson::of(rules)[0].id())));
        player.follow_hand_through_lessons();
        assert!(
            Lesson::of(rules).iter().all(|it| player.ui.app.context.saves.lessons.has(it.id()))
        );
        assert_eq!(rules_of(&player), rules.to_string());
    }
}

#[test]
fn a_tournament_takes_a_tradition() {
    let mut teacher = Player::new("?open=tournament");
    teacher.tap("rules-mangala4 create-tournament");
    assert_eq!(teacher.referee.tournament().settings.game.to_string(), "mangala4");
    teacher.reload();
    assert!(teacher.elements().iter().any(|it| it.name.contains("Mangala")));
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn every_set_plays_a_whole_game_with_a_hint_that_counts_and_can_be_reviewed() {
    for rules in Ruleset::all().filter(|it| !it.is_orthodox()) {
        let mut player = Player::new(&format!("?play=medium&rules={rules}"));
        player.tap("hint");
        assert!(player.text("detail").starts_with("Play the starred pit."), "{rules}");
        player.finish();
        player.reload();
        assert_eq!(player.tally(&format!("medium-{rules}")).matches('1').count(), 1, "{rules}");
        player.tap("home home-progress history game-1 previous");
        assert!(player.text("chart").contains("values are exact"), "{rules}");
    }
}

#[test]
fn each_games_rules_outlast_a_look_at_another_game() {
    let mut player = Player::new("");
    player.tap("new-game rules play-on done start home home-oware home-kalah home-friend");
    assert_eq!(rules_of(&player), "kalah4p");
}

#[test]
fn learn_explains_the_game_that_it_is_about() {
    let mut player = Player::new("");
    player.tap("new-game game game-oware close learn help");
    let oware = Language::English.help_for(Variant::Oware.standard_rules()).remove(0).1.remove(0);
    assert!(player.elements().iter().any(|it| it.name == oware));
}
