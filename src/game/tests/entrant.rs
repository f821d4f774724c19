//! A pupil in a tournament.

use super::referee::TOURNAMENT;
use super::*;
use crate::parts::Part;
use crate::ui::Event;
use mancala_core::rules::{Outcome, Side, Variant};
use mancala_net::online::TimeControl;
use mancala_net::tournament::{EntrantStatus, Format, Order, TournamentSettings, TypedText};

pub fn settings() -> TournamentSettings {
    TournamentSettings {
        title: TypedText::name("Torneio do 5º B").unwrap(),
        game: Variant::Kalah.into(),
        format: Format::Swiss,
        length: 2,
        clock: Some(TimeControl::QUICK),
        allows_typed_names: true,
        is_wooden: false,
    }
}

impl Player {
    pub fn fill(&mut self, field: &str, text: &str) {
        self.element(field);
        self.send(Event::Edit(field.into(), text.into()));
    }

    /// Whether anything on the screen says this.
    pub fn reads(&mut self, words: &str) -> bool {
        self.elements().iter().any(|element| element.name.contains(words))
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
fn the_board_behind_the_pages_is_that_of_the_tournaments_game() {
    let mut player =
        at_the_door(TournamentSettings { game: Variant::Oware.into(), ..settings() }, "");
    player.rest();
    assert_eq!(player.ui.app.board().situation.record.rules(), Variant::Oware.standard_rules());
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
        assert_eq!(player.element("entrant-name").1.role, Role::Field(name.into()));
    }
    player.organiser_orders(Order::Add(vec![TypedText::name("Zoë Łęcka").unwrap(); 2]));
    assert_eq!(player.text("pick-1"), "Zoë (2)");
    player.tap("pick-1");
    assert!(player.text("own-place-1").starts_with("Zoë (2)"));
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

/// Ana and Alice on one device, with these classmates after them.
fn sharing(classmates: &[&str]) -> Player {
    let mut player = entered(&[]);
    player.tap("add-classmate");
    player.fill("entrant-name", "Alice");
    player.tap("enter");
    assert!(player.has("own-place-2") && player.depth == 1);
    classmates.iter().for_each(|name| player.referee.enter(name));
    player
}

#[test]
fn two_on_one_device_play_each_other_at_one_board() {
    let mut player = sharing(&[]);
    player.organiser_orders(Order::StartRound(1));
    assert!(["Ana", "Alice"].iter().any(|name| player.text("status").contains(name)));
    player.finish();
    assert!(player.file("results").is_none(), "it is nobody's own win or loss");
}

#[test]
fn two_on_one_device_with_a_game_each_are_called_in_turn() {
    let mut player = sharing(&["Bia", "Caio"]);
    let all_play_all = TournamentSettings { format: Format::AllPlayAll, ..settings() };
    player.organiser_orders(Order::Settings(all_play_all));
    player.organiser_orders(Order::StartRound(1));
    let games = player.referee.tournament().games.clone();
    assert!(games.iter().all(|it| it.side_of(0).and(it.side_of(1)).is_none()), "{games:?}");
    let first = player.text("detail");
    for _ in 0..3 {
        player.referee.classmates_move();
        player.rest();
        assert!(!player.has("next-game") && !player.has("note"), "only one of them is called");
    }
    player.tap("to-tournament");
    assert!(player.has("play-1") != player.has("play-2"));
    assert!(player.reads("when the device is free"));
    let own = if player.has("play-1") { "play-1" } else { "play-2" };
    player.tap(own);
    player.tap("resign confirm");
    player.watch(5_000);
    player.referee.classmates_move();
    player.rest();
    assert!(player.has("result"), "the first has time to see her result");
    player.watch(6_000);
    player.referee.classmates_move();
    player.rest();
    assert!(player.has("resign") && !player.has("result") && player.text("detail") != first);
}

#[test]
fn a_late_pupil_shows_a_number_and_is_told_the_organisers_answer() {
    let mut player = at_the_door(settings(), "");
    ["Bia", "Caio"].iter().for_each(|name| player.referee.enter(name));
    player.organiser_orders(Order::StartRound(1));
    player.tap("enter-generated withdraw-1");
    assert!(player.has("enter-generated") && !player.has("note"));
    player.tap("enter-generated");
    player.organiser_orders(Order::Decline(None));
    assert!(player.text("note").contains("not accepted"));
    player.fill("entrant-name", "Bia");
    player.tap("enter");
    player.reload();
    player.rest();
    assert!(player.text("invite-code") == "3" && player.reads("Show this number"));
    player.organiser_orders(Order::Admit(vec![(3, Some(0))]));
    assert!(player.has("resign"), "her game goes on here");
}

#[test]
fn a_wrong_pick_can_be_undone() {
    let mut player = at_the_door(settings(), "");
    let class = ["Ana Souza", "Bia Lima"].map(|name| TypedText::name(name).unwrap());
    player.organiser_orders(Order::Add(class.into()));
    assert_eq!(player.text("pick-1"), "Bia");
    player.tap("pick-1 not-me-1");
    assert!(player.has("pick-1") && !player.has("note"));
    player.tap("pick-0");
    assert!(player.text("own-place-1").starts_with("Ana") && !player.has("own-place-2"));
}

#[test]
fn a_pupil_whom_the_organiser_switched_off_is_told_whom_to_ask() {
    let mut player = entered(&["Bia"]);
    player.organiser_orders(Order::SitOut(0, true));
    assert!(!player.has("come-back-1") && player.reads("Ask the organiser"));
}

#[test]
fn a_phone_is_told_of_a_wooden_game_and_of_a_bye_whatever_it_shows() {
    let mut player = entered(&["Bia", "Caio"]);
    let wooden = TournamentSettings { is_wooden: true, length: 3, ..settings() };
    player.organiser_orders(Order::Settings(wooden));
    let mut byes = 0;
    for round in 1..=3 {
        player.tap("solve-puzzle");
        player.organiser_orders(Order::StartRound(round));
        let open = *player.referee.tournament().open_games().next().unwrap();
        byes += usize::from(open.side_of(0).is_none());
        assert!(player.reads(if open.side_of(0).is_some() { "wooden board" } else { "a bye" }));
        player.organiser_orders(Order::Result(open.id, Some(Outcome::Draw), 0));
    }
    assert_eq!(byes, 1);
}

#[test]
fn a_corrected_result_replaces_the_one_on_the_phone() {
    let mut player = entered(&["Bia"]);
    player.organiser_orders(Order::StartRound(1));
    let side = player.referee.tournament().games[0].side_of(0).unwrap();
    player.organiser_orders(Order::Result(0, Some(Outcome::Won(side)), 0));
    assert!(player.text("result").contains("You w"));
    player.organiser_orders(Order::Result(0, Some(Outcome::Won(side.other())), 0));
    assert!(!player.reads("You w") && player.reads("Bia won"));
    player.tap("back-to-tournament solve-puzzle");
    player.organiser_orders(Order::Result(0, Some(Outcome::Draw), 0));
    assert!(player.text("note").contains("corrected"));
}

/// An entrant who has reloaded with a move unsent, and the moves that the server had before it.
fn reloaded_with_a_move(absent_parts: Vec<Part>) -> (Player, usize) {
    let mut player = entered(&["Bia"]);
    player.organiser_orders(Order::StartRound(1));
    while player.playable().is_empty() {
        player.referee.classmates_move();
        player.rest();
    }
    let (before, pit) = (player.referee.moves_in_first_game(), player.playable().remove(0));
    player.referee.down = true;
    player.referee.drop_socket();
    player.tap(&pit);
    player.boot.absent_parts = absent_parts;
    player.reload();
    player.referee.down = false;
    player.watch(5_000);
    player.rest();
    (player, before)
}

#[test]
fn a_move_made_with_no_connection_outlives_a_reload() {
    let (player, before) = reloaded_with_a_move(Vec::new());
    assert_eq!(player.referee.moves_in_first_game(), before + 1);
}

#[test]
fn that_move_also_waits_for_the_tournaments_code() {
    let (mut player, before) = reloaded_with_a_move(vec![Part::Extras]);
    assert_eq!(player.referee.moves_in_first_game(), before);
    player.tell(Input::Downloaded(Part::Extras, true));
    player.watch(5_000);
    player.rest();
    assert_eq!(player.referee.moves_in_first_game(), before + 1);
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
