//! Flags and ratings on real nodes, through kills and a restart of the database.

use super::client::{Client, Room, play, rated, start, wait_until};
use super::nodes::OwnPostgres;
use crate::harness::{Database, Server};
use std::time::Duration;

on_both_databases!(flags_fall_once_with_nobody_connected);

/// Every game has one row, and each of its players' ratings has counted it once.
fn assert_stored_and_rated_once(database: &Database, games: i64) {
    let number = |sql: &str| database.number(&format!("SELECT CAST(({sql}) AS BIGINT)"));
    assert_eq!(number("SELECT count(*) FROM games WHERE counted = 1"), games);
    assert_eq!(number("SELECT count(DISTINCT code) FROM games"), games);
    assert_eq!(number("SELECT count(*) FROM games"), games);
    assert_eq!(number("SELECT sum(games) FROM ratings"), 2 * games);
    assert_eq!(number("SELECT sum(wins + losses + draws) FROM opponents"), 2 * games);
}

fn flags_fall_once_with_nobody_connected(database: Database) {
    let nodes = [database.serve(&[]), database.serve(&[])];
    // One player is in every game, so the flags also meet at that player's rating.
    let mut players = [nodes[0].member(0), nodes[0].visitor()];
    for game in 1..=10 {
        players[1] = nodes[0].member(game);
        let mut room = start(&mut players, 2 * game, &rated("5+0"));
        play(&mut players, &mut room, 2);
    }
    drop(players);
    wait_until(|| database.number("SELECT count(*) FROM rooms WHERE play LIKE '% S-time %'") == 10);
    assert_stored_and_rated_once(&database, 10);
    let mut loser = nodes[1].member(0);
    assert!(loser.heard.last().unwrap().ends_with(",10"), "{:?}", loser.heard);
    assert_eq!(loser.ask("games -", "games").matches("S-time,-").count(), 10);
}

/// A game, and the room as its players were last shown it.
struct Table {
    players: [Client; 2],
    room: Room,
}

/// Both players come back on new sockets, and must find every move that they were shown.
fn sit_down(nodes: &[Server], number: usize, shown: &Room) -> Table {
    let mut players = [0, 1].map(|side| nodes[side].member(2 * number + side));
    let [_, room] = players.each_mut().map(|player| player.room(|_| true));
    assert!(room.record.moves().starts_with(shown.record.moves()), "{room:?} lacks {shown:?}");
    assert_eq!(room.ending, "-");
    Table { players, room }
}

#[test]
fn kills_and_a_restart_of_the_database_lose_no_move_and_rate_each_game_once() {
    const TABLES: usize = 12;
    let postgres = OwnPostgres::start();
    let database = Database::postgres_at(&postgres.url);
    let serve = || database.serve(&["--max-messages-per-second=1000"]);
    let mut nodes = vec![serve(), serve()];
    let open_table = |number: usize| {
        let mut players = [0, 1].map(|side| nodes[side].member(2 * number + side));
        let room = start(&mut players, 2 * number, &rated("600+0"));
        Table { players, room }
    };
    let mut tables: Vec<Table> = (0..TABLES).map(open_table).collect();
    let mut whole = tables[0].room.record.clone();
    while let Some(pit) = whole.position().legal_moves().last() {
        whole.play(pit).unwrap();
    }

    for round in 0..3 {
        // A third of the games are at their last move, which is on its way when the blow falls.
        for (number, Table { players, room }) in tables.iter_mut().enumerate() {
            let left = whole.moves().len().saturating_sub(room.record.moves().len() + 1);
            play(players, room, if number % 3 == round { left } else { left.min(2) });
        }
        for Table { players, room } in tables.iter_mut().filter(|table| !table.room.is_over()) {
            let (mover, request) = room.next_move();
            players[mover].send(&request);
        }
        if round == 1 {
            postgres.control(&["stop", "--mode=immediate"]);
            std::thread::sleep(Duration::from_secs(5));
            postgres.control(&["start"]);
            let beaten_at = || database.number("SELECT coalesce(min(beaten_at), 0) FROM nodes");
            let before = beaten_at();
            wait_until(|| {
                beaten_at() > before + 5_000 && database.number("SELECT count(*) FROM nodes") == 2
            });
        } else {
            drop(nodes.remove(round / 2));
            nodes.insert(round / 2, serve());
        }
        tables = tables
            .iter()
            .enumerate()
            .map(|(number, it)| sit_down(&nodes, number, &it.room))
            .collect();
    }
    for Table { players, room } in &mut tables {
        play(players, room, 2_000);
        assert!(room.record == whole && room.changes != "-", "{room:?}");
    }
    assert_stored_and_rated_once(&database, TABLES as i64);
}

#[test]
fn a_server_that_is_down_for_longer_than_the_clock_flags_nobody() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut players = [0, 1].map(|player| server.member(player));
    let mut room = start(&mut players, 0, &rated("6+0"));
    play(&mut players, &mut room, 2);
    drop(server);
    std::thread::sleep(Duration::from_secs(9));

    let server = database.serve(&[]);
    std::thread::sleep(Duration::from_secs(1));
    let mut south = server.member(0);
    let after = south.room(|_| true);
    assert!(after.ending == "-" && after.clocks.unwrap()[0] > 3_000, "{after:?}");
    assert_eq!(south.room(Room::is_over).ending, "S-time");
}
