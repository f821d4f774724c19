//! A pupil in a tournament.

use super::referee::TOURNAMENT;
use super::*;
use crate::online::TimeControl;
use crate::rules::{Outcome, Side, Variant};
use crate::tournament::{EntrantStatus, Format, Order, TournamentSettings, TypedText};

pub fn settings() -> TournamentSettings {
    TournamentSettings {
        title: TypedText::name("Torneio do 5º B").unwrap(),
        variant: Variant::Kalah,
        format: Format::Swiss,
        length: 2,
        clock: TimeControl::QUICK,
        allows_typed_names: true,
        is_wooden: false,
    }
}

impl Player {
    pub fn fill(&mut self, field: &str, text: &str) {
        self.element(field);
        self.send(Event::Edit(field.into(), text.into()));
    }

    pub fn organiser_orders(&mut self, order: Order) {
        self.referee.organise(order);
        self.rest();
    }
}

pub fn at_the_door(settings: TournamentSettings, more_of_link: &str) -> Player {
    Player::served_by(
        Referee::hosting(settings),
        &Phone::default(),
        &format!("?event={TOURNAMENT}{more_of_link}"),
    )
}

/// Ana, with these classmates after her.
fn entered(classmates: &[&str]) -> Player {
    let mut player = at_the_door(settings(), "");
    player.fill("entrant-name", " Ana ");
    player.tap("enter");
    classmates.iter().for_each(|name| player.referee.enter(name));
    player.rest();
    player
}

pub fn play_out(player: &mut Player) {
    for _ in 0..500 {
        if player.has("result") {
            return;
        }
        match player.playable().pop() {
            Some(pit) => player.tap(&pit),
            None => player.referee.classmates_move(),
        }
        player.rest();
    }
    panic!("the game never ended");
}

#[test]
fn each_game_opens_by_itself_and_a_reload_returns_to_it() {
    let mut player = entered(&["Bia", "Caio", "Davi"]);
    assert!(player.text("own-place-1").starts_with("Ana"));
    player.tap("solve-puzzle");
    player.organiser_orders(Order::StartRound(1));
    assert!(
        player.text("detail").starts_with("Round 1: ")
            && player.heard().iter().any(|it| it.starts_with("Round 1: "))
    );
    assert!(!player.has("hint") && !player.ui.app.board().situation.allows_previews);
    let counts = player.counts();
    player.reload();
    player.rest();
    assert_eq!((player.counts(), player.depth), (counts, 2));
    play_out(&mut player);
    assert!(!player.has("rematch"));
    player.tap("back-to-tournament tournament-games");
    let own =
        player.referee.tournament().games.iter().position(|it| it.side_of(0).is_some()).unwrap();
    player.tap(&format!("table-{}", own + 1));
    assert!(player.has("chart"), "a finished game opens in the review");

    // Even from the home screen, and after a reload there.
    player.tap("home");
    player.reload();
    player.organiser_orders(Order::Result(1 - own as u16, Some(Outcome::Draw), 0));
    player.organiser_orders(Order::StartRound(2));
    assert!(player.text("detail").starts_with("Round 2: "));
    for game in [2, 3] {
        player.organiser_orders(Order::Result(game, Some(Outcome::Won(Side::North)), 0));
    }
    assert!(player.text("result").contains("By the organiser’s decision"));
    player.tap("back-to-tournament");
    assert!(
        player.text("tournament-1").contains("is over")
            && player.text("own-place-1").contains("Ana")
    );
}

#[test]
fn the_code_works_in_an_invites_field_and_with_no_name_to_give_that_is_all() {
    let referee = Referee::hosting(TournamentSettings { allows_typed_names: false, ..settings() });
    let mut player = Player::served_by(referee, &Phone::default(), "");
    player.tap("new-game tab-online");
    player.fill("join-code", "tvw xya");
    player.tap("join");
    assert!(player.has("own-place-1") && player.depth == 1);
    player.reload();
    assert_eq!(player.referee.tournament().entrants.len(), 1);
    player.organiser_orders(Order::Remove(0));
    assert!(player.text("note").contains("taken your name off"));
    player.reload();
    assert_eq!(player.referee.tournament().entrant_ids().count(), 0, "they must not slip back in");
    player.organiser_orders(Order::Delete);
    assert!(
        player.text("note").contains("was deleted")
            && !player.file("seats").unwrap().contains("event")
    );
}

#[test]
fn a_name_that_cannot_be_drawn_gets_an_answer_and_stays_in_the_field() {
    let mut player = at_the_door(settings(), "");
    for (name, answer) in [("さくら", "Latin letters"), ("Ana 😀", "emoji"), (" ", "Type a name")]
    {
        player.fill("entrant-name", name);
        player.tap("enter");
        assert!(
            player.text("note").contains(answer) && player.referee.tournament().entrants.is_empty()
        );
        assert_eq!(player.element("entrant-name").1.role, crate::view::Role::Field(name.into()));
    }
    player.organiser_orders(Order::Add(vec![TypedText::name("Zoë Łęcka").unwrap(); 2]));
    assert_eq!(player.text("pick-1"), "Zoë Łęcka (2)");
    player.tap("pick-1");
    assert!(player.text("own-place-1").starts_with("Zoë Łęcka (2)"));
}

#[test]
fn a_pause_stops_the_board_and_a_pupil_who_never_moves_can_come_back() {
    let mut player = entered(&["Bia"]);
    player.organiser_orders(Order::StartRound(1));
    while player.playable().is_empty() {
        player.referee.classmates_move();
        player.rest();
    }
    player.organiser_orders(Order::Pause(true));
    player.watch(3_600_000);
    player.rest();
    assert!(player.playable().is_empty() && player.text("detail").contains("paused"));
    player.tap("to-tournament solve-puzzle");
    player.organiser_orders(Order::Pause(false));
    player.watch(100_000);
    player.rest();
    assert!(player.text("detail").contains("or you lose"));
    player.watch(30_000);
    player.rest();
    player.tap("back-to-tournament");
    assert_eq!(player.referee.tournament().entrant(0).status, EntrantStatus::SittingOut);
    player.tap("come-back-1");
    assert_eq!(player.referee.tournament().field().len(), 2);
}

#[test]
fn two_on_one_device_play_each_other_and_then_a_game_each() {
    let mut player = entered(&[]);
    player.tap("add-classmate");
    player.fill("entrant-name", "Alice");
    player.tap("enter");
    assert!(player.has("own-place-2") && player.depth == 1);
    player.organiser_orders(Order::StartRound(1));
    assert!(["Ana", "Alice"].iter().any(|name| player.text("status").contains(name)));
    player.finish();
    assert!(player.file("results").is_none(), "it is nobody's own win or loss");

    ["Bia", "Caio"].iter().for_each(|name| player.referee.enter(name));
    player.organiser_orders(Order::StartRound(2));
    while !player.has("next-game") {
        player.referee.classmates_move();
        player.rest();
    }
    assert!(["Ana", "Alice"].iter().any(|name| player.text("next-game").contains(name)));
    play_out(&mut player);
    player.tap("back-to-tournament");
    let other = if player.has("play-1") { "play-1" } else { "play-2" };
    player.tap(other);
    assert!(player.has("resign") && !player.has("result"));
}

#[test]
fn a_game_that_moves_to_a_wooden_board_leads_back_to_its_table() {
    let mut player = entered(&["Bia"]);
    player.organiser_orders(Order::StartRound(1));
    player.organiser_orders(Order::Wooden(0));
    assert!(
        player.text("tournament-3").starts_with("Table 1, on a wooden board")
            && !player.has("note")
    );
}
