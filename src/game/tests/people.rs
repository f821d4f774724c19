//! The profile, opponents, reactions, the leaderboard and watching.

use super::clocks::under_way;
use super::online::{RIVAL, idle, meeting};
use super::*;
use crate::io::{Effect, Input};
use mancala_core::rules::{Ruleset, Side, Variant};
use mancala_net::matchplay::{ActionKind, Ending, Forfeit, Terms};
use mancala_net::protocol::{
    self, Lobby, Name, Opponent, PastGame, Presence, Reaction, Request, RoomRequest,
};
use mancala_net::room::{Entrant, SeatKey};

/// A player with a profile and a past, at the Online tab.
pub fn regular(link: &str) -> Player {
    let mut player = meeting(link);
    player.tap("new-game tab-online create-invite cancel");
    let referee = &mut player.referee;
    let name = |number: u8| Name::picked_by([number, 12 + number, 8 + number]);
    let game = |number: u8| PastGame {
        id: 100 - u64::from(number),
        days_ago: u32::from(number) * 9,
        side: Side::ALL[usize::from(number % 2)],
        opponent: (number != 2).then(|| name(number)),
        record: format!("{}4.S.1", Variant::ALL[usize::from(number % 3)].name()).parse().unwrap(),
        ending: Some(Ending::Forfeit(Side::North, Forfeit::Resigned)),
        rating_change: Some(162 - 30 * i16::from(number)),
    };
    referee.games = (0..23).map(game).collect();
    let met = |id, name| Opponent { id, name, wins: 13, losses: 12, draws: 1, is_blocked: false };
    referee.opponents = vec![met(RIVAL.id, RIVAL.name), met(3, name(0))];
    referee.leaders = (0..20)
        .map(|number| protocol::Player { id: number.into(), name: name(number), ..RIVAL })
        .collect();
    player.tap("close new-game");
    player
}

/// Someone watching a game of Oware with a clock.
pub fn spectator(link: &str) -> Player {
    let mut player = meeting(link);
    let guest = protocol::Player { id: 3, name: Name::picked_by([4, 12, 8]), ..RIVAL };
    let terms = Terms {
        first: mancala_net::matchplay::FirstMove::Host,
        ..Terms::rated_quick(Variant::Oware)
    };
    let terms = Terms { pairing: mancala_net::matchplay::Pairing::Invite, ..terms };
    let code = player
        .referee
        .game_of_others(terms, Entrant { key: SeatKey("guest".into()), player: Some(guest) });
    player.referee.lobby = Lobby { playing: 1_234, waiting: [1, 0, 2], featured: Some(code) };
    player.referee.spectators = 12;
    player.tap("new-game tab-online");
    player
}

#[test]
fn a_profile_is_made_at_the_first_game_and_its_name_is_read_in_each_language() {
    let mut player = Player::new("");
    player.tap("new-game tab-online profile");
    assert!(
        player.text("profile-sheet-0").starts_with("Your profile is made")
            && player.referee.profile.is_none()
    );
    player.tap("close create-invite own-name face-5 next-noun previous-adjective");
    let before = player.referee.profile.as_ref().unwrap().1.name;
    player.tap("save-name");
    let name = player.referee.profile.as_ref().unwrap().1.name;
    assert_eq!(name, Name::picked_by([4, before.noun + 1, before.adjective + 23]));
    assert!(player.text("own-name").contains(&mancala_text::Language::English.person(name)));
    let names = mancala_text::Language::ALL.map(|say| say.person(RIVAL.name));
    assert_eq!(names, ["Foguete Valente", "Brave Rocket", "Cohete Valiente"]);
}

#[test]
fn a_profile_shows_its_ratings_and_pages_of_games_that_open_in_the_review() {
    let mut player = regular("");
    player.tap("profile");
    assert_eq!(player.text("rating-oware"), "Oware: 1500, provisional. 0 games");
    assert_eq!(
        player.text("past-game-1"),
        "Bright Sunflower. Win · Kalah · today. By resignation +162"
    );
    player.tap("older-games");
    assert!(player.has("past-game-3") && !player.has("past-game-4") && !player.has("older-games"));
    player.press("past-game-3");
    assert!(player.has("chart"));
    player.back();
    assert!(player.has("profile-sheet"));
}

#[test]
fn the_profiles_link_moves_it_and_each_loss_is_asked_about() {
    let mut player = regular("");
    player.tap("profile profile-device");
    let link = player.text("profile-link");
    assert!(player.has("profile-link-sheet-qr"));
    let mut other = Player::new(&link);
    assert_eq!(other.text("note"), "Your profile is now on this device.");

    player.tap("replace-secret confirm");
    assert!(player.text("profile-link") != link && player.text("note").starts_with("Done"));
    let new_link = player.text("profile-link");
    player.tell(Input::Link(link));
    assert_eq!(player.text("question"), "Switch profiles?");
    player.tap("confirm");
    assert_eq!(player.text("note"), "That profile is gone, or has a new link.");
    player.tap("profile-device");
    assert_eq!(player.text("profile-link"), new_link);

    player.tap("delete-profile confirm");
    assert_eq!(player.text("note"), "Your profile has been deleted.");
    assert!(player.referee.profile.is_none() && !player.file("seats").unwrap().contains("profile"));
}

#[test]
fn an_export_carries_the_profile() {
    let mut player = regular("");
    player.tap("sheet-home home-progress transfer export-text");
    let Some(Effect::Copy(export)) = player.effects.last().cloned() else { panic!() };
    let mut other = Player::new("");
    other.tell(Input::File(export.replace(',', ",\n")));
    let links = [&player, &other].map(|it| it.ui.app.context.online.profile_link());
    assert!(links[0].is_some() && links[0] == links[1]);
}

#[test]
fn an_opponent_is_challenged_or_blocked_and_a_challenge_is_answered() {
    let mut player = regular("");
    player.tap("opponents");
    assert_eq!(player.text("opponent-1"), "Brave Rocket. You 13 × 12 · 1 drawn");
    player.tap("opponent-2 block");
    assert!(!player.has("challenge") && player.referee.opponents[1].is_blocked);
    player.tap("close opponent-1 challenge");
    assert_eq!(player.text("other-player"), "Brave Rocket. Waiting for an answer");
    player.referee.opponent_is(Presence::Here);
    player.tap("south-1 leave");

    player.referee.challenge(Terms::invite(Ruleset::STANDARD));
    player.rest();
    assert_eq!(player.text("note"), "Brave Rocket invites you!");
    player.tap("open-online accept");
    assert_eq!(player.text("south-player"), "Brave Rocket");
    assert_eq!(player.text("status"), "Opponent’s turn");
}

#[test]
fn reactions_are_shown_for_a_moment_limited_and_can_be_muted() {
    let mut player = under_way("?play=invite");
    player.referee.react(Reaction::NiceMove);
    player.rest();
    assert_eq!(player.heard().last(), Some(&"Brave Rocket: Nice move!"));
    assert_eq!(player.ui.app.scene().speech, [None, Some("Nice move!".into())]);
    idle(&mut player, 5);
    assert_eq!(player.ui.app.scene().speech, [None, None]);

    player.tap("talk react-5 talk");
    assert!(matches!(
        player.referee.heard.last(),
        Some(Request::Room(_, RoomRequest::React(Reaction::Thanks)))
    ));
    assert!(!player.element("react-1").1.enabled);
    idle(&mut player, 3);
    assert!(player.element("react-1").1.enabled);
    player.tap("reactions close");
    player.referee.react(Reaction::Wow);
    player.rest();
    assert_eq!(player.ui.app.scene().speech[1], None);
}

#[test]
fn the_leaderboard_marks_the_player() {
    let mut player = regular("");
    player.tap("leaders leaders-oware");
    assert_eq!(player.text("leader-2"), "2. Jolly Cactus. You. 1710");
    assert_eq!(
        player.referee.heard.last(),
        Some(&Request::Query(protocol::Query::Leaders(Variant::Oware)))
    );
}

#[test]
fn a_spectator_sees_the_game_and_its_rematch_but_cannot_act_or_ask_the_engine() {
    let mut player = spectator("");
    assert_eq!(player.text("watch"), "Watch a game. 1234 playing now");
    player.tap("watch");
    player.referee.reply();
    player.reload();
    player.rest();
    assert_eq!(
        [player.text("status"), player.text("audience")],
        ["Bright Sunflower’s turn…", "12 watching"]
    );
    assert_eq!(player.text("south-clock"), "Brave Rocket, clock: 10:05");
    player.tap("north-1");
    assert_eq!(player.text("note"), "You are only watching.");
    assert!(
        ["hint", "review", "resign", "talk"].iter().all(|id| !player.has(id))
            && player.playable().is_empty()
    );

    let code = player.referee.room.as_ref().unwrap().code;
    for kind in [
        ActionKind::Move { ply: 1, pit: mancala_core::rules::Pit::ALL[0] },
        ActionKind::Resign,
        ActionKind::Rematch,
    ] {
        player.referee.turn_to(code, Side::South);
        player.referee.opponent(kind);
    }
    player.rest();
    assert!(
        player.text("result").starts_with("Brave Rocket won")
            && player.has("review")
            && !player.has("rematch")
    );
    player.referee.turn_to(code, Side::North);
    player.referee.opponent(ActionKind::Rematch);
    player.rest();
    assert!(!player.has("result"));
    player.tap("leave");
    assert!(
        player
            .referee
            .heard
            .iter()
            .all(|it| !matches!(it, Request::Act(..) | Request::Profile(..)))
    );
    assert_eq!(player.tally("online"), "Online: 0 won, 0 lost, 0 drawn");
}

#[test]
fn a_queue_of_any_length_is_shown() {
    let mut player = meeting("");
    player.referee.lobby.waiting.fill(u32::MAX);
    player.tap("new-game tab-online");
    assert!(player.text("rated-match").ends_with("4294967295 waiting"));
}
