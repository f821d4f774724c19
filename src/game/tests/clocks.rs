//! Terms, clocks, draws and ratings on the screen.

use super::online::{hosting, idle, matched, meeting};
use super::*;
use crate::board::timeline::animation_length;
use crate::io::{Effect, Input, Sound};
use mancala_core::rules::{Pit, Ruleset, Side};
use mancala_net::matchplay::{ActionKind, FirstMove, Terms, TimeControl};
use mancala_net::protocol::Presence;

/// The host of an invite from this link, after each side's first turn.
pub fn under_way(link: &str) -> Player {
    let mut player = meeting(link);
    player.referee.opponent_is(Presence::Here);
    player.rest();
    while player.referee.room.as_ref().is_some_and(|room| !room.game.have_both_moved()) {
        player.playable().pop().into_iter().for_each(|pit| player.tap(&pit));
        player.referee.reply();
        player.rest();
    }
    player
}

#[test]
fn the_options_make_the_terms_and_a_rated_game_has_a_fair_start_and_a_clock() {
    let mut player = Player::new("");
    player.tap("new-game tab-online rules seeds-6 done terms clock-days clock-7d first-guest allow-watching done create-invite");
    let clock = Some(TimeControl::Days(7));
    let plain = Terms::invite(Ruleset::STANDARD.with_seeds(6).unwrap());
    let terms = Terms { clock, first: FirstMove::Guest, allows_watching: false, ..plain };
    assert_eq!(player.referee.room.as_ref().unwrap().terms, terms);

    player.tap("cancel terms clock-none rated");
    assert!(!player.element("fair-start").1.enabled && !player.element("clock-none").1.enabled);
    player.tap("done create-invite");
    let rated = Terms {
        rules: Ruleset::STANDARD,
        has_fair_start: true,
        is_rated: true,
        clock: Some(TimeControl::QUICK),
        ..terms
    };
    assert_eq!(player.referee.room.as_ref().unwrap().terms, rated);
}

#[test]
fn a_link_sets_the_terms_or_names_what_is_wrong_with_them() {
    let mut player =
        Player::new("?play=invite&rules=avalanche4&clock=3+2&first=guest&rated=yes&spectators=no");
    assert_eq!(
        player.text("terms"),
        "Avalanche · Fair start. 3 min each, and 2\u{a0}s more a turn. Rated, with no hints or previews. \
         Your opponent begins. Nobody can watch"
    );
    for clock in ["3", "0+0", "99d", "9999+1", "a+b"] {
        assert!(
            Player::new(&format!("?play=invite&clock={clock}")).text("note").contains("clock"),
            "{clock}"
        );
    }
    for (link, is_rated) in
        [("", false), ("&rules=kalah6", false), ("&rated=yes", true), ("&rules=oware4", true)]
    {
        let mut player = Player::new(&format!("?play=quick{link}"));
        matched(&mut player, Side::South);
        assert_eq!(player.referee.room.unwrap().terms.is_rated, is_rated, "{link}");
    }
}

#[test]
fn a_guest_sees_the_terms_before_any_seat_is_taken() {
    for answer in ["accept", "cancel", "close"] {
        let mut player = meeting("");
        let code = player.referee.invite(Terms {
            clock: Some(TimeControl::Days(3)),
            ..Terms::invite(Ruleset::STANDARD)
        });
        player.tell(Input::Link(format!("?join={code}")));
        player.reload();
        assert_eq!(player.text("other-player"), "Brave Rocket. Invites you to play");
        assert!(
            player.text("terms").contains("3 days for each turn") && player.referee.room.is_none()
        );
        player.tap(answer);
        assert_eq!(player.has("north-clock"), answer == "accept");
        assert_eq!(player.ui.app.context.online.held().len(), usize::from(answer == "accept"));
    }
}

#[test]
fn a_clock_runs_warns_once_and_ends_the_game() {
    let mut player = under_way("?play=invite&rules=oware4&clock=3+2");
    assert_eq!(player.text("north-clock"), "Brave Rocket, clock: 3:02");
    idle(&mut player, 100);
    assert!(player.text("south-clock").starts_with("You, clock: 1:2") && !player.has("note"));
    idle(&mut player, 70);
    assert_eq!(player.text("note"), "You are low on time!");
    idle(&mut player, 16);
    assert_eq!(player.effects.iter().filter(|&it| *it == Effect::Sound(Sound::LowTime)).count(), 1);
    assert!(player.text("result").starts_with("Brave Rocket won. On time."));
    assert_eq!(player.text("south-clock"), "You, clock: 0:00");
    player.rest();
    assert!(player.ui.needs().timer.is_none_or(|at| at > player.now + 5_000));
}

#[test]
fn a_game_with_no_first_move_counts_down_and_is_aborted_with_no_result() {
    let mut player = meeting("");
    player.tap("new-game tab-online rated-match");
    matched(&mut player, Side::North);
    idle(&mut player, 30);
    assert!(player.text("detail").starts_with("With no first move within"));
    player.tap("resign");
    assert_eq!(player.text("question"), "Abort this game?");
    idle(&mut player, 32);
    assert_eq!(player.text("result"), "Game aborted. Nobody wins or loses.");
    player.tap("leave");
    assert_eq!(player.tally("online"), "Online: 0 won, 0 lost, 0 drawn");
}

#[test]
fn a_declined_draw_is_told_to_whoever_offered_it() {
    let mut player = under_way("?play=invite");
    let ply = player.referee.room.as_ref().unwrap().game.record.moves().len();
    player.tap("talk offer-draw");
    player.referee.opponent(ActionKind::DeclineDraw { ply });
    player.rest();
    assert_eq!(player.text("note"), "The draw was declined. The game goes on.");
    assert_eq!(player.heard().last(), Some(&"The draw was declined. The game goes on."));
}

#[test]
fn a_draw_is_offered_declined_and_agreed() {
    let mut player = under_way("?play=invite");
    let ply = player.referee.room.as_ref().unwrap().game.record.moves().len();
    player.referee.opponent(ActionKind::Draw { ply });
    player.rest();
    player.tap("answer-draw decline-draw");
    assert!(!player.has("answer-draw") && !player.has("result"));
    player.tap("talk offer-draw");
    assert_eq!(player.text("detail"), "You have offered a draw.");
    player.referee.opponent(ActionKind::Draw { ply });
    player.rest();
    assert_eq!(player.text("result"), "Draw. By agreement.");
    player.tap("leave home home-progress history");
    assert!(player.text("game-1").starts_with("Draw · By agreement"));

    let mut player = Player::new("");
    hosting(&mut player);
    player.tap("south-1");
    player.referee.reply();
    player.tap("talk");
    assert!(player.element("offer-draw").1.enabled && player.element("react-1").1.enabled);
}

#[test]
fn a_rated_game_shows_its_change_and_gets_no_help_until_it_ends() {
    let mut player = under_way("?play=invite&rated=yes&clock=3d");
    assert!(player.text("north-player").contains("1710"));
    let board = player.ui.app.board();
    assert!(
        mancala_core::rules::Hole::all().all(|hole| board.preview(hole).is_none())
            && board.player().is_some()
    );
    let record = player.referee.room.as_ref().unwrap().game.record.clone();
    let (position, turned) = (record.position(), record.position().turned_round());
    let links = [
        format!("?game={record}"),
        format!("?position={position}"),
        format!("?play=perfect&position={turned}"),
    ];
    player.tap("leave");
    for link in &links {
        player.tell(Input::Link(link.clone()));
        assert!(!player.ui.needs().work, "{link}");
        let said = if player.has("note") { player.text("note") } else { player.text("detail") };
        assert!(said.starts_with("This position is from a rated game"), "{link}: {said}");
    }
    player.tell(Input::Link("?game=kalah4.S.36".into()));
    assert!(player.has("chart"));

    player.referee.resign_rated([261, -18]);
    player.tap("home home-online");
    let row = super::game_list::rows(&mut player).remove(0);
    player.tap(&row.0);
    assert!(player.text("result").ends_with("Your rating: 1761? (+261)"));
    player.touch("review");
    assert!(player.has("chart"));
}

#[test]
fn the_server_allows_for_the_whole_of_every_moves_animation() {
    let (mut rng, mut allowed, mut shown) = (fastrand::Rng::with_seed(1), 0.0, 0.0);
    for rules in ["kalah4", "kalah6e", "oware4", "avalanche4", "avalanche6"].repeat(60) {
        let mut record = mancala_core::record::Record::new(rules.parse().unwrap(), Side::South);
        loop {
            let pit: Pit = rng.choice(record.position().legal_moves().collect::<Vec<_>>()).unwrap();
            record.play(pit).unwrap();
            if record.position().outcome().is_some() {
                break;
            }
            let ply = record.moves().len() - 1;
            let (allowance, length) = (
                mancala_net::room::animation::length(&record, ply) as f32,
                animation_length(&record, ply),
            );
            assert!(allowance >= length, "{record}: {allowance} for {length}");
            (allowed, shown) = (allowed + allowance, shown + length);
        }
    }
    assert!(allowed < 1.35 * shown, "{allowed} for {shown}");
}

#[test]
fn the_computer_does_not_answer_a_position_of_a_rated_game() {
    let mut player = under_way("?play=invite&rules=oware4&rated=yes&clock=3d");
    for _ in 0..2 {
        player.referee.reply();
        player.rest();
        let pit = player.playable().pop().unwrap();
        player.tap(&pit);
    }
    let record = player.referee.room.as_ref().unwrap().game.record.clone();
    let mut before = record.clone();
    before.truncate(record.moves().len() - 1);
    player.tap("leave");
    let game = &mut player.ui.app.context.saves;
    game.change(|saves| &mut saves.game, |game| game.record = before.clone());
    player.reload();
    player.tap(&format!("south-{}", record.moves().last().unwrap()));
    assert!(player.text("note").starts_with("This position is from a rated game"));
    assert_eq!(player.ui.app.context.saves.game.record, before);
}

#[test]
fn a_restored_game_says_why_it_waits_and_can_be_given_up_with_no_result() {
    let mut player = under_way("?play=invite&clock=3+2&rated=yes");
    player.referee.restore();
    player.rest();
    assert!(player.text("detail").contains("until both players are back"));
    assert!(player.playable().is_empty());
    player.referee.opponent_is(Presence::Here);
    player.rest();
    assert!(!player.text("detail").contains("are back"));

    player.referee.restore();
    player.rest();
    player.tap("resign");
    assert_eq!(player.text("confirm"), "Abort");
    player.tap("confirm");
    assert_eq!(player.referee.endings(), [mancala_net::matchplay::Ending::Aborted(Side::South)]);
}
