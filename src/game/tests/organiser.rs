//! The teacher's screen.

use super::*;
use crate::io::{Effect, FileKind, Input};
use crate::parts::Part;
use crate::ui::{Event, Widget};
use mancala_core::rules::{Outcome, Side};
use mancala_net::protocol::Role;
use mancala_net::room::SeatKey;
use mancala_net::tournament::{Order, TypedText};

const CLASS: &str = "5º B\nNº;Nome\n1;João Conceição\n2;=1+1\n3;<b>\n4;李明\n5;Ana\n6;Ana\n";

fn saved(player: &Player, wanted: FileKind) -> String {
    let file = |effect: &Effect| match effect {
        Effect::SaveFile(kind, text) if *kind == wanted => Some(text.clone()),
        _ => None,
    };
    player.effects.iter().rev().find_map(file).unwrap()
}

fn drawn_text(player: &mut Player) -> String {
    let text = |widget: &Widget| match &widget.look {
        Look::Text { lines, .. } => lines.concat(),
        _ => widget.element.as_ref().map(|it| it.name.clone()).unwrap_or_default(),
    };
    player.screen().widgets.iter().map(text).collect()
}

fn at_the_projector(link: &str) -> Player {
    let mut player = Player::new(link);
    player.send(Event::Resize(viewport(1280.0, 720.0)));
    player.tap("new-game tab-online organise");
    player
}

#[test]
fn a_tournament_wholly_on_wooden_boards_runs_from_a_pasted_list_to_its_files() {
    let mut player = at_the_projector("?lang=pt");
    assert_eq!(player.text("note"), "Leva uns 40 min");
    player.tap("wooden shorter shorter shorter create-tournament entrants class-list");
    player.tell(Input::File(CLASS.into()));
    assert!(
        drawn_text(&mut player).contains("Linha 6: O jogo só desenha letras do alfabeto latino")
    );
    assert!(
        player.referee.tournament().entrants.is_empty(),
        "nothing is used before it is checked"
    );
    assert_eq!(player.text("add-names"), "Adicionar 5 nomes");
    player.tap("add-names class-list");
    player.fill("class-list-text", CLASS);
    assert_eq!(player.text("add-names"), "Adicionar 0 nomes");
    player.tap("close close start-round board-1");
    player.fill("seeds", "30 x 20");
    player.tap("count-seeds");
    assert!(player.text("note").contains("somem 48"));
    player.fill("seeds", "30 x 18");
    player.tap("count-seeds board-2 drawn start-round board-1 north-won board-2 south-won");
    assert!(player.has("podium-3"));
    player.tap("tournament-games earlier-games table-2 north-won close results save-standings save-games print");
    assert_eq!(
        player.referee.tournament().games[1].result.unwrap().outcome,
        Some(Outcome::Won(Side::North))
    );

    let standings = saved(&player, FileKind::Standings);
    assert!(
        standings.starts_with("\u{feff}Lugar;Nome;Pontos;")
            && standings.matches("\r\n").count() == 6
    );
    assert!(
        [";'=1+1;", ";'<b>;", ";João Conceição;", ";Ana (2);", ";-12;"]
            .iter()
            .all(|it| standings.contains(it)),
        "{standings}"
    );
    assert_eq!(saved(&player, FileKind::TournamentGames).lines().count(), 7);
    let printout = saved(&player, FileKind::Printout);
    assert!(printout.contains("<td>&lt;b&gt;</td>") && !printout.contains("<b>"));
    player.tap("delete-tournament confirm");
    assert!(player.referee.arbiter.is_none() && player.has("organise"));
}

#[test]
fn the_private_link_works_on_another_device_and_is_not_on_the_screen() {
    let mut player = at_the_projector("");
    player.tap("create-tournament");
    assert!(player.text("tournament-link").ends_with("/?event=TVWXYA"));
    player.tap("more private-link copy-link");
    let Some(Effect::Copy(link)) = player.effects.last().cloned() else { panic!() };
    let secret = link.split_once("#organiser=").unwrap().1;
    assert!(!drawn_text(&mut player).contains(secret) && !player.has("private-link-sheet-qr"));
    player.tap("show-private-link");
    assert!(player.has("private-link-sheet-qr"));
    player.tap("close private-link");
    assert!(!drawn_text(&mut player).contains(secret));

    let mut other = Player::served_by(player.referee.hand_over(), &Phone::default(), &link);
    assert!(other.has("start-round"));
    other.tap("more forget-tournament confirm");
    assert!(other.depth == 0 && !other.file("seats").unwrap().contains(secret));
    let mut forger = Player::served_by(
        other.referee.hand_over(),
        &Phone::default(),
        &link.replace(secret, &"0".repeat(32)),
    );
    assert!(!forger.has("start-round") && forger.text("note").contains("damaged"));
}

#[test]
fn forty_entrants_and_their_games_can_be_read_from_the_back_of_the_room() {
    let mut player = at_the_projector("");
    player.tap("create-tournament");
    (0..40).for_each(|number| player.referee.enter(&format!("Guilherme {number}")));
    player.rest();
    let shown = |player: &mut Player, prefix: &str| {
        let ids = player.screen().widgets.iter().filter_map(|it| it.id());
        Vec::from_iter(ids.filter(|id| id.starts_with(prefix)).map(str::to_owned))
    };
    assert_eq!(shown(&mut player, "listed-").len(), 40);
    player.tap("start-round");
    let (mut boards, mut entrants) =
        (std::collections::HashSet::new(), std::collections::HashSet::new());
    for _ in 0..3 {
        boards.extend(shown(&mut player, "board-"));
        entrants.extend(shown(&mut player, "listed-"));
        for widget in &player.screen().widgets {
            assert!(
                !matches!(&widget.look, Look::Text { lines, style } if lines.concat().contains("Guilherme") && style.size < 22.0)
            );
        }
        player.watch(8_000);
    }
    assert_eq!((boards.len(), entrants.len()), (20, 40));
    let before = drawn_text(&mut player);
    player.referee.classmates_move();
    player.pump();
    assert_ne!(drawn_text(&mut player), before, "the boards are live");
}

#[test]
fn an_order_outlives_a_lost_connection_and_the_tools_are_fetched_only_for_an_organiser() {
    let mut player = Player::new("");
    player.boot.absent_parts = vec![Part::Organiser];
    player.reload();
    player.tap("new-game tab-online");
    assert!(!player.effects.contains(&Effect::Download(Part::Organiser)));
    player.tap("organise");
    assert!(player.effects.contains(&Effect::Download(Part::Organiser)));
    player.tell(Input::Downloaded(Part::Organiser, true));
    player.tap("create-tournament entrants");
    player.referee.down = true;
    player.referee.drop_socket();
    player.tap("door");
    assert!(
        player.text("note").contains("Reconnecting") && player.referee.tournament().is_door_open
    );
    player.referee.down = false;
    player.watch(5_000);
    player.rest();
    assert!(!player.referee.tournament().is_door_open);
}

#[test]
fn the_guide_gives_the_servers_own_time_for_keeping_names() {
    for (language, words) in [("pt", "apagados 30 dias"), ("en", "deleted 30 days")] {
        let mut player = at_the_projector(&format!("?lang={language}"));
        player.tap("guide");
        let text = drawn_text(&mut player);
        assert!(
            text.contains(words)
                && text.contains("--listen 0.0.0.0:8080")
                && !text.contains(['*', '#', '['])
        );
    }
}

/// These pupils are each on a device, in a tournament of this format.
fn with_class(format: &str, names: &[&str]) -> Player {
    let mut player = at_the_projector("");
    player.tap(&format!("format-{format} create-tournament"));
    names.iter().for_each(|name| player.referee.enter(name));
    player.rest();
    player
}

#[test]
fn whatever_would_end_a_running_game_asks_first() {
    for taps in ["board-1 to-wooden", "board-1 south-won", "entrants entrant-0 no-device", "seeds"]
    {
        let mut player = with_class("swiss", &["Ana", "Bia"]);
        player.tap("start-round");
        let before = player.referee.tournament().clone();
        if taps == "seeds" {
            player.tap("board-1");
            player.fill("seeds", "30");
        }
        player.tap(&taps.replace("seeds", "count-seeds"));
        assert_eq!(*player.referee.tournament(), before, "{taps}");
        player.tap("confirm");
        assert_ne!(player.referee.tournament().games, before.games, "{taps}");
        assert!(!player.has("confirm"));
    }
}

#[test]
fn the_teacher_sees_a_games_seeds() {
    let mut player = with_class("swiss", &["Ana", "Bia"]);
    player.tap("start-round");
    player.organiser_orders(Order::Result(0, Some(Outcome::Won(Side::North)), -12));
    player.tap("tournament-games table-1");
    assert!(player.reads("won 30 to 18"));
}

#[test]
fn a_round_does_not_start_unannounced_without_a_pupil_who_is_changing_device() {
    let mut player = with_class("swiss", &["Ana", "Bia", "Caio"]);
    player.organiser_orders(Order::Move(2));
    player.tap("start-round");
    assert!(player.referee.tournament().games.is_empty() && player.reads("Caio"));
    player.tap("confirm");
    assert_eq!(player.referee.tournament().games.len(), 1);
}

#[test]
fn a_whole_class_changes_devices_in_one_step_but_for_a_name_that_two_ask_for() {
    let mut player = with_class("swiss", &["Ana", "Bia", "Caio", "Davi"]);
    player.tap("start-round entrants move-class confirm");
    assert!(player.has("tournament-link"), "the QR code is up");
    player.referee.order_from("rude", Order::Pick(0));
    (0..4).for_each(|id| player.referee.order_from(&format!("tablet {id}"), Order::Pick(id)));
    player.rest();
    assert!(player.text("tournament-status").contains("5 requests"));
    player.tap("entrants admit-all confirm");
    assert_eq!(player.referee.tournament().field(), [1, 2, 3]);
    player.tap("request-2 admit-as-0");
    assert!(player.referee.tournament().field().len() == 4 && !player.has("request-1"));
    let role = |who: &str| player.referee.arbiter.as_ref().unwrap().role_of(&SeatKey(who.into()));
    assert!(role("rude") == Role::Visitor && role("tablet 0") != Role::Visitor);
}

#[test]
fn the_teacher_says_whether_a_name_that_is_typed_again_is_the_same_pupil() {
    let mut player = with_class("swiss", &["Ana Souza", "Bia"]);
    for device in ["second", "third", "fourth"] {
        let face = player.referee.tournament().entrant(0).name;
        player.referee.order_from(device, Order::Enter(face, TypedText::name("ana").ok()));
    }
    player.rest();
    player.tap("entrants request-1 admit-as-0 request-2 admit-new request-3 refuse");
    assert!(player.referee.tournament().entrants.len() == 3 && !player.has("request-3"));
    let role = |who: &str| player.referee.arbiter.as_ref().unwrap().role_of(&SeatKey(who.into()));
    assert!(role("device 0") == Role::Visitor && role("second") != Role::Visitor);
}

#[test]
fn when_only_absent_pupils_games_are_left_the_teacher_ends_the_tournament() {
    let mut player = with_class("all-play-all", &["Ana", "Bia", "Caio", "Davi"]);
    player.tap("start-round");
    for game in [0, 1] {
        player.organiser_orders(Order::Result(game, Some(Outcome::Draw), 0));
    }
    let first = player.referee.tournament().games[0];
    for id in [first.south, first.north.unwrap()] {
        player.organiser_orders(Order::SitOut(id, true));
    }
    assert!(!player.has("podium-1") && player.text("tournament-status").contains("1 of 3"));
    player.tap("end-tournament confirm");
    assert!(player.has("podium-1"));
}

/// The screens of both, with the longest names, for the tests of layout.
pub fn tour(language: &str, walk: &mut dyn FnMut(&mut Player, &str)) {
    let names = [
        "Maria Eduarda dos Santos de Albuquerque Cavalcanti Oliveira",
        "Wellington",
        "Bia",
        "Maximiliano-Washington",
    ];
    let mut player = Player::new(&format!("?lang={language}"));
    walk(
        &mut player,
        "new-game tab-online organise guide close format-all-play-all format-arena format-swiss",
    );
    player.fill("tournament-title", "Campeonato Municipal de Mancala 2027 5ºB");
    walk(&mut player, "shorter shorter shorter create-tournament entrants class-list");
    player.fill("class-list-text", &format!("{CLASS}7;{};Rita", names[0]));
    walk(&mut player, "add-names entrant-0 no-device entrant-1 remove-entrant cancel close close");
    (0..36).for_each(|number| player.referee.enter(names[number % 4]));
    walk(
        &mut player,
        "start-round pause-clocks resume-clocks tournament-code tournament-code tournament-games table-1 to-wooden cancel drawn confirm close",
    );
    walk(
        &mut player,
        "entrants entrant-6 move-device close close more drop-round cancel private-link show-private-link close",
    );
    walk(
        &mut player,
        "tournament-settings close forget-tournament cancel delete-tournament cancel close standings close",
    );
    walk(&mut player, "entrants move-class confirm");
    for id in 7..41 {
        player.referee.order_from(&format!("tablet {}", id.min(39)), Order::Pick(id));
    }
    let face = player.referee.tournament().entrant(0).name;
    player
        .referee
        .order_from("late", Order::Enter(face, TypedText::name("Zuleica Maximiliano").ok()));
    player.rest();
    let last = player.referee.arbiter.as_ref().unwrap().door.last_knock;
    walk(&mut player, &format!("entrants request-{last} close admit-all confirm close"));
    for _ in 0..2 {
        for game in player.referee.tournament().open_games().map(|it| it.id).collect::<Vec<_>>() {
            player.referee.organise(Order::Result(game, Some(Outcome::Won(Side::North)), -12));
        }
        player.rest();
        let next = if player.has("start-round") { "start-round" } else { "results" };
        walk(&mut player, next);
        if player.has("confirm") {
            walk(&mut player, "confirm");
        }
    }

    let mut player =
        super::entrant::at_the_door(super::entrant::settings(), &format!("&lang={language}"));
    player.organiser_orders(Order::Add(
        names.iter().flat_map(|it| mancala_net::tournament::TypedText::name(it)).collect(),
    ));
    walk(&mut player, "pick-3 add-classmate enter-generated sit-out-2");
    names.iter().for_each(|name| player.referee.enter(name));
    player.organiser_orders(Order::SitOut(5, true));
    player.organiser_orders(Order::StartRound(1));
    walk(&mut player, "to-tournament standings close tournament-games close play-1");
    player.organiser_orders(Order::Pause(true));
    walk(&mut player, "");
    player.organiser_orders(Order::Pause(false));
    super::entrant::play_out(&mut player);
    walk(
        &mut player,
        "back-to-tournament add-classmate pick-1 add-classmate enter-generated sheet-home home-online",
    );
}
