//! What is particular to Oware and to Avalanche, as a player meets it.

use super::*;
use crate::board::{Cue, SeedState};
use crate::io::{Effect, Input, Millis};
use crate::ui::board_view::hole_id;
use crate::ui::{Event, hole_with_id};
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::{Hole, Side, Variant};

/// Two seeds chase each other round the board, until North's pit 6 would bring the start back.
const BEFORE_REPETITION: &str = "1_0_0_0_0_0_23_1_0_0_0_0_0_23_S.11223344556";

fn oware(position: &str) -> Player {
    Player::new(&format!("?play=friend&rules=oware4&position={position}"))
}

/// Plays a pit, and gives each cue in turn and how long the move took. No seed may get lost.
pub fn watch_move(player: &mut Player, pit: &str) -> (Vec<Cue>, Millis) {
    player.watch(GLANCE);
    let (mut cues, began, total) = (Vec::new(), player.now, player.counts().iter().sum::<u8>());
    player.touch(pit);
    while player.ui.app.board().is_moving() {
        let animator = player.ui.app.board().animator;
        let mut ids: Vec<u8> = animator.seeds().iter().map(|seed| seed.id).collect();
        ids.sort_unstable();
        assert_eq!(ids, Vec::from_iter(0..total));
        cues.extend(animator.cue().map(|(cue, _)| cue));
        player.wait(8);
    }
    let seeds = player.ui.app.board().animator.seeds();
    assert!(seeds.iter().all(|seed| matches!(seed.state, SeedState::Resting(_))));
    cues.dedup();
    (cues, player.now - began)
}

fn hole(id: &str) -> Hole {
    hole_with_id(id).unwrap()
}

#[test]
#[ignore = "long: run by ./build.sh test --full"]
fn every_level_of_every_game_plays_a_whole_game_that_counts_and_can_be_reviewed() {
    for (rules, name, top) in
        [("oware4", "Oware", "Master"), ("avalanche4", "Avalanche", "Perfect")]
    {
        for (level, label) in [("easy", "Easy"), ("hard", "Hard"), ("perfect", top)] {
            let mut player = Player::new("");
            let game = rules.trim_end_matches('4');
            player.tap(&format!("new-game game game-{game} level-{level} start"));
            assert_eq!(player.text("south-player"), format!("You · {name}"));
            assert_eq!(player.text("north-player"), format!("Computer · {label}"));
            player.finish();
            player.reload();
            assert_eq!(player.tally(&format!("{level}-{rules}")).matches('1').count(), 1);
            player.tap("home home-progress history");
            assert!(player.text("game-1").ends_with(&format!("{label} · {name}")));
            if level == "easy" {
                player.tap("game-1 previous");
                assert!(player.text("status").starts_with("Move "));
                assert!(player.text("chart").contains("values are exact"));
            }
        }
    }
}

#[test]
fn a_lap_shows_the_pit_that_it_skips_and_captures_go_backwards() {
    let mut player = oware("3,0,0,0,2,15,0,0,0,1,0,4,0,0").past_the_tips();
    let (cues, _) = watch_move(&mut player, "south-6");
    let takes = [("north-4", 2), ("north-3", 5), ("north-2", 7), ("north-1", 9)];
    assert_eq!(cues[0], Cue::Skip(hole("south-6")));
    assert_eq!(cues[1..], takes.map(|(id, seeds)| Cue::Take(hole(id), seeds)));
    assert_eq!(player.text("detail"), "Player 1 sowed 15 seeds. Capture of 9.");
    // In Kalah a lap skips nothing.
    let mut player = Player::new("?play=friend&position=3,0,0,0,2,15,0,0,0,1,0,4,0,0");
    assert_eq!(watch_move(&mut player, "south-6").0, []);
}

#[test]
fn a_grand_slam_says_why_nothing_was_taken() {
    let mut player = oware("1,0,0,0,0,2,0,1,2,0,0,0,0,0");
    assert!(player.text("south-6").ends_with("It would take all: no capture"));
    assert_eq!(watch_move(&mut player, "south-6").0, [Cue::GrandSlam(hole("north-2"))]);
    assert!(player.text("detail").ends_with("It would take all: no capture."));
}

#[test]
fn a_pit_that_does_not_feed_says_so() {
    let mut player = oware("1,0,0,0,0,2,0,0,0,0,0,0,0,0");
    assert_eq!(player.playable(), ["south-6"]);
    assert!(player.text("south-1").ends_with("Does not feed the other side"));
    player.tap("south-1");
    assert_eq!(player.text("note"), "The other row is empty: play a pit that reaches it.");
}

#[test]
fn each_ending_is_named_and_a_repetition_is_warned_of() {
    for (position, pit, ending) in [
        ("0,0,1,0,3,2,24,0,1,1,0,1,0,15", "south-6", "25 seeds reached"),
        ("0,0,0,0,0,1,24,0,2,0,0,0,0,21", "south-6", "No move could feed"),
    ] {
        let mut player = oware(position);
        player.tap(pit);
        assert!(
            player.text("detail").ends_with(&format!("{ending}. Each side keeps its own row."))
        );
    }
    let game: Record = format!("oware4.{BEFORE_REPETITION}").parse().unwrap();
    let mut player = oware(&game.start().to_string().replace(' ', "+"));
    for (position, pit) in game.positions().iter().zip(game.moves()) {
        let is_last = position == game.earlier_positions().last().unwrap();
        assert_eq!(player.text("detail").contains("about to come back"), is_last);
        player.tap(&hole_id(Hole::of(position.perspective(), *pit)));
    }
    assert!(player.heard().last().unwrap().contains("the marked pit repeats a position"));
    assert!(player.text("north-6").ends_with("Repeats a position, and ends the game"));
    assert_eq!(watch_move(&mut player, "north-6").0, [Cue::Sweep(None)]);
    assert!(player.text("detail").contains("The position came back."));
    assert_eq!(player.counts()[6], 24);
}

#[test]
fn every_pick_up_is_shown_and_no_move_takes_over_eight_seconds() {
    let rules = Variant::Avalanche.standard_rules().with_seeds(6).unwrap();
    let (mut rng, mut moves) = (fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..300 {
        let mut at = rules.start(Side::South);
        while let Some(pit) = rng.choice(at.legal_moves().collect::<Vec<_>>()) {
            let summary = at.summarize(rules, pit).unwrap();
            moves.push((summary.drops.iter().map(|&it| u32::from(it)).sum::<u32>(), at, summary));
            at = summary.after;
        }
    }
    let longest = rules.parse_position("9,5,6,5,9,1,0,6,5,6,5,7,8,0").unwrap();
    moves.push((448, longest, longest.summarize(rules, mancala_core::rules::Pit::ALL[0]).unwrap()));
    moves.sort_by_key(|&(drops, ..)| std::cmp::Reverse(drops));
    assert_eq!(moves[0].2.drops.iter().map(|&it| u32::from(it)).sum::<u32>(), 448);
    for &(_, at, summary) in moves.iter().step_by(1500).chain(&moves[..5]) {
        let position = at.to_string().replace(' ', "+");
        let mut player = Player::new(&format!("?play=friend&rules={rules}&position={position}"));
        let (cues, millis) = watch_move(&mut player, &hole_id(summary.from));
        let shown = cues.iter().filter(|cue| matches!(cue, Cue::PickUp(_))).count();
        assert!(shown + 3 > usize::from(summary.pick_ups[0] + summary.pick_ups[1]), "{at}");
        assert!(millis <= 8_100, "{at}: {millis}");
    }
}

#[test]
fn avalanche_deals_a_fair_start_unless_asked_not_to() {
    let rules = Variant::Avalanche.standard_rules();
    let mut player = Player::new("?play=friend&rules=avalanche4");
    assert!(fair_starts::contains(rules, player.ui.app.board().situation.record.start()));
    player.tap("new-game fair-start start");
    assert_eq!(player.text("detail"), "The classic start can be won on the first turn.");
    assert_eq!(player.counts(), Player::new("?play=easy&rules=avalanche4&start=classic").counts());
}

#[test]
fn hints_and_the_analysis_board_work_in_each_game() {
    for (rules, position, hint) in [
        ("oware4", "0,4,0,5,3,0,18,1,2,1,1,1,1,11", "It captures 7 seeds. It forces a win"),
        ("oware4", "1,1,2,4,0,0,12,4,0,2,4,3,4,11", "It stops a capture of"),
        ("avalanche4", "2,0,0,0,2,1,20,3,0,0,0,0,3,17", "It earns an extra turn. It forces a win"),
    ] {
        let mut player = Player::new(&format!("?play=easy&rules={rules}&position={position}"));
        player.tap("hint");
        assert!(player.text("detail").contains(hint), "{}", player.text("detail"));
    }
    let mut player = Player::new("?rules=oware4&position=0,0,0,0,1,2,22,1,1,0,0,0,1,20");
    player.rest();
    assert!(player.text("south-6").contains("Capture of 4"), "{}", player.text("south-6"));
    player.tap("edit south-6 add-seed done");
    assert_eq!(player.text("south-player"), "Player 1 · Oware");
    assert_eq!(player.counts()[5], 3);
}

#[test]
fn every_game_is_played_online() {
    for (link, game, rules) in [
        ("", "game-oware", "oware4"),
        ("", "game-avalanche", "avalanche4"),
        ("?play=invite&rules=oware4", "", "oware4"),
    ] {
        let mut player = Player::new(link);
        if link.is_empty() {
            player.tap(&format!("new-game tab-online game {game} create-invite"));
        }
        player.referee.opponent_is(mancala_net::protocol::Presence::Here);
        while !player.has("result") {
            player.referee.reply();
            player.rest();
            player.playable().pop().into_iter().for_each(|pit| player.tap(&pit));
        }
        let record = player.referee.room.take().unwrap().game.record;
        assert_eq!(
            (record.rules().to_string(), record.has_fair_start()),
            (rules.into(), rules == "avalanche4")
        );
        assert_eq!(player.counts(), record.position().counts());
    }
}

#[test]
fn a_game_is_saved_as_ogn_and_opens_again_from_a_file_or_pasted() {
    let mut player = Player::new("?play=friend&rules=oware4");
    player.finish();
    let end = player.counts();
    // `tap` would wait for the whole review, which takes minutes in this build.
    ["review", "share", "save-ogn"].into_iter().for_each(|id| player.press(id));
    let Some(Effect::SaveFile(_, text)) = player.effects.last().cloned() else { panic!() };
    assert!(text.contains("[South \"Player 1\"]"));

    let mut player = Player::new("");
    player.tell(Input::File(text.clone()));
    assert_eq!((player.counts(), player.text("status")), (end, "Review · Oware".into()));
    player.tell(Input::File(format!("{text}\n1. F f 2. F")));
    player.press("ogn-game-2");
    assert_eq!(player.text("note"), "Cannot open this: at move 2 (F), the pit is empty.");

    let mut player = Player::new("");
    player.tap("home home-progress history open-game");
    let typed = "[FEN \"0-0-1-0-3-2-0-1-1-0-1-0-24-15-S\"] ; a remark\nF c";
    player.send(Event::Edit("ogn-text".into(), typed.into()));
    player.press("open-ogn");
    assert_eq!(player.text("note"), "The text has 1 move after the game’s end, which is left out.");
}

#[test]
fn a_list_of_games_names_their_players_and_says_where_it_stops() {
    let mut player = Player::new("");
    player.tap("home home-progress history open-game");
    let games = "[South \"Mensah, Kofi\"] [North \"Ana\"] 1. F f * [South \"李\"] 1. A *";
    player.tell(Input::File(games.into()));
    assert!(player.text("ogn-game-1").contains("2 moves. Mensah Kofi – Ana"));
    assert!(!player.text("ogn-game-2").contains('–'));
    let is_cut = |player: &mut Player| {
        player.elements().iter().any(|it| it.name.starts_with("Only the first 300 games"))
    };
    assert!(!is_cut(&mut player));
    player.tell(Input::File("1. F *\n".repeat(301)));
    assert!(is_cut(&mut player) && player.has("ogn-game-300") && !player.has("ogn-game-301"));
}
