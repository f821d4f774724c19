//! The rooms of a tournament's games, on a virtual clock.

use super::*;
use mancala_net::matchplay::{Action, ActionKind, Ending};
use mancala_net::room::Room;

/// Each name is an entrant, whose device is its first letter.
fn playing(names: &[&str]) -> (Hall, Vec<Room>) {
    let mut hall = Hall::new(Format::Swiss, 3, false);
    for name in names {
        hall.enter(&name[..1], name).unwrap();
    }
    hall.start_round();
    let rooms = hall
        .arbiter
        .live_rooms()
        .map(|code| hall.arbiter.new_room(code, &hall.context()).unwrap())
        .collect();
    (hall, rooms)
}

fn pass(hall: &mut Hall, rooms: &mut [Room], milliseconds: u64) {
    for step in [0, milliseconds] {
        hall.now += step;
        let context = hall.context();
        for room in rooms.iter_mut() {
            room.check_flag(&context);
            hall.arbiter.steer(room, &context);
        }
        hall.arbiter.advance(rooms.iter(), &[], &context);
    }
}

fn play(hall: &Hall, room: &mut Room) -> bool {
    let (record, side) = (&room.game.record, room.game.to_move().unwrap());
    let (ply, pit) = (record.moves().len(), record.position().legal_moves().next().unwrap());
    room.act(side, Action { game: 1, kind: ActionKind::Move { ply, pit } }, 0, &hall.context())
}

#[test]
fn a_round_shares_one_fair_start_and_a_pupil_who_never_moves_loses_and_sits_out() {
    let (mut hall, mut rooms) = playing(&["Ana", "Bia", "Caio", "Davi"]);
    let start = rooms[0].game.record.clone();
    assert!(
        mancala_core::record::fair_starts::contains(start.rules(), start.start())
            && rooms[1].game.record == start
            && !rooms[0].terms.is_rated
    );
    while !rooms[0].game.is_over() {
        assert!(play(&hall, &mut rooms[0]));
    }
    rooms[1].connect(North, &hall.context());
    pass(&mut hall, &mut rooms, 119_000);
    assert_eq!(hall.stage(), TournamentStage::Playing);
    pass(&mut hall, &mut rooms, 2_000);
    let [played, missed] = hall.tournament().games[..] else { panic!() };
    assert_eq!(played.result.unwrap().margin, rooms[0].game.record.position().margin(South));
    assert_eq!(
        hall.arbiter.records_for(Role::Organiser, None).unwrap()[0].record,
        rooms[0].game.record
    );
    assert_eq!(missed.result.unwrap().source, ResultSource::NoShow);
    assert!(!hall.tournament().field().contains(&missed.south));
    assert!(!rooms[0].act(
        South,
        Action { game: 1, kind: ActionKind::Rematch },
        0,
        &hall.context()
    ));
    let mut both_absent = Hall { arbiter: hall.arbiter.clone(), ..hall };
    both_absent.order(Order::Result(missed.id, None, 0));
    assert_eq!(both_absent.tournament().field().len(), 3);
    // They were at a wooden board all along.
    hall.order(Order::Result(missed.id, Some(Outcome::Won(South)), 6));
    assert_eq!(hall.tournament().field().len(), 4);
}

#[test]
fn no_time_runs_in_a_pause_or_while_a_pupil_changes_device() {
    let (mut hall, mut rooms) = playing(&["Ana", "Bia"]);
    while !rooms[0].game.have_both_moved() {
        play(&hall, &mut rooms[0]);
    }
    pass(&mut hall, &mut rooms, 60_000);
    let left = |hall: &Hall, rooms: &[Room]| {
        hall.arbiter.board(&rooms[0], &hall.context()).unwrap().seconds
    };
    let before = left(&hall, &rooms);
    hall.order(Order::Pause(true));
    pass(&mut hall, &mut rooms, 20 * DAY);
    assert!(!play(&hall, &mut rooms[0]) && rooms[0].expires_at > hall.now + 30 * DAY);
    hall.order(Order::Move(0));
    hall.order(Order::Pause(false));
    pass(&mut hall, &mut rooms, 600_000);
    assert_eq!(hall.arbiter.hold(&key("A"), rooms[0].code), None);
    hall.move_to("new", 0);
    pass(&mut hall, &mut rooms, 3_000);
    assert!(hall.arbiter.hold(&key("new"), rooms[0].code).is_some());
    assert_eq!(left(&hall, &rooms), before);
    pass(&mut hall, &mut rooms, 200_000);
    assert_eq!(hall.tournament().games[0].result.unwrap().source, ResultSource::Played);
}

#[test]
fn the_organisers_result_ends_a_game_between_two_who_share_a_device() {
    let (mut hall, mut rooms) = playing(&["Ana", "Alice"]);
    assert!(hall.arbiter.hold(&key("A"), rooms[0].code).unwrap().has_both_sides);
    hall.order(Order::Result(0, Some(Outcome::Draw), 0));
    pass(&mut hall, &mut rooms, 0);
    assert_eq!(rooms[0].game.ending, Some(Ending::Ruled(Some(Outcome::Draw))));
    assert!(!hall.arbiter.is_in_motion(&hall.context()));
}

#[test]
fn a_game_whose_code_is_taken_gets_another() {
    let (mut hall, rooms) = playing(&["Ana", "Bia"]);
    let context = hall.context();
    hall.arbiter.advance([].into_iter(), &[rooms[0].code], &context);
    assert!(hall.arbiter.live_rooms().any(|code| code != rooms[0].code));
}

#[test]
fn if_both_are_absent_neither_gets_a_point() {
    let (mut hall, mut rooms) = playing(&["Ana", "Bia"]);
    pass(&mut hall, &mut rooms, 122_000);
    let nobody = GameResult { outcome: None, margin: 0, source: ResultSource::NoShow };
    assert_eq!(hall.tournament().games[0].result, Some(nobody));
    assert!(hall.tournament().field().is_empty());
    hall.order(Order::Result(0, Some(Outcome::Draw), 0));
    assert_eq!(hall.tournament().field().len(), 2);
}

#[test]
fn those_who_share_a_device_are_called_in_turn_and_never_forfeit_while_it_is_busy() {
    let names = ["Ana", "Alice", "Bia", "Beto", "Caio", "Cris", "Cauã", "Davi", "Duda", "Eva"];
    let (mut hall, mut rooms) = playing(&names);
    let devices = |hall: &Hall, room: &Room| {
        let holds = |who: &&str| hall.arbiter.hold(&key(who), room.code).is_some();
        Vec::from_iter(["A", "B", "C", "D", "E"].into_iter().filter(holds))
    };
    let (mut turns, mut running) = (0, Vec::new());
    while hall.stage() == TournamentStage::Playing {
        pass(&mut hall, &mut rooms, 4_000);
        let is_running = |room: &&Room| room.is_playing() && !room.is_paused();
        let before = std::mem::replace(
            &mut running,
            Vec::from_iter(rooms.iter().filter(is_running).map(|room| room.code)),
        );
        assert!(rooms.iter().all(|it| !(it.is_paused() && before.contains(&it.code))));
        let mut busy =
            Vec::from_iter(rooms.iter().filter(is_running).flat_map(|it| devices(&hall, it)));
        busy.sort_unstable();
        assert!(busy.windows(2).all(|pair| pair[0] != pair[1]), "two games at once on {busy:?}");
        rooms.iter_mut().filter(|it| it.is_playing()).for_each(|room| _ = play(&hall, room));
        turns += 1;
        assert!(turns < 1_000);
    }
    assert!(rooms.iter().all(|room| room.game.ending.is_none()), "each was played to its end");
}

#[test]
fn an_arena_pairs_those_who_share_a_device_one_at_a_time() {
    let mut hall = Hall::new(Format::Arena, 30, false);
    for name in ["Ana", "Alice", "Bia", "Beto"] {
        hall.enter(&name[..1], name).unwrap();
    }
    hall.start_round();
    for _ in 0..4 {
        hall.finish_round(&mut fastrand::Rng::with_seed(1));
        hall.now += 70_000;
        let context = hall.context();
        hall.arbiter.advance([].into_iter(), &[], &context);
        assert_eq!(hall.tournament().open_games().count(), 1);
    }
    let games_of =
        |id| hall.tournament().games.iter().filter(|it| it.side_of(id).is_some()).count();
    assert!((0..4).all(|id| games_of(id) == 3));
}
