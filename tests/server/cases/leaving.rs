//! The requests that name the state which the player saw, and the list of results.

use super::client::{PLAIN, play, rated, secret, start};
use crate::harness::Database;

on_both_databases!(
    a_late_withdrawal_refusal_or_abort_ends_no_game,
    results_are_listed_in_pages_and_outlast_their_rooms,
);

fn a_late_withdrawal_refusal_or_abort_ends_no_game(database: Database) {
    let server = database.serve(&["--max-messages-per-second=1000"]);
    let mut players = [0, 1].map(|player| server.member(player));
    let invite = players[0].create(8, PLAIN).code;
    players[0].ask(&format!("withdraw {}", secret(8)), "left seat");
    players[1].ask(&format!("join {} {invite}", secret(9)), "error expired");

    let mut room = start(&mut players, 0, &rated("180+2"));
    let code = room.code.clone();
    for game in [1, 2] {
        while !room
            .record
            .earlier_positions()
            .iter()
            .any(|it| it.to_move() != room.record.start().to_move())
        {
            play(&mut players, &mut room, 1);
        }
        for request in [
            format!("withdraw {}", secret(0)),
            format!("withdraw {code}"),
            format!("turn-down {} {game}", secret(0)),
            format!("turn-down {code} {}", game + 1),
            format!("abort {code} {game}"),
        ] {
            players[0].ask(&request, "error rejected");
            let room = players[0].room(|_| true);
            assert_eq!((room.game, &*room.ending, &*room.presence), (game, "-", "here/here"));
        }
        players[0].send(&format!("resign {code} {game}"));
        for player in &mut players {
            player.room(|room| room.game == game && room.is_over());
            player.send(&format!("rematch {code} {game}"));
        }
        room = players[0].room(|room| room.game == game + 1);
    }
    players[0].send(&format!("abort {code} 3"));
    players[0].room(|room| room.ending == "S-aborted");
    players[0].ask(&format!("turn-down {code} 4"), "left room");
    players[1].room(|room| room.presence == "left/here");
}

fn results_are_listed_in_pages_and_outlast_their_rooms(database: Database) {
    let server = database.serve(&["--max-messages-per-second=1000"]);
    let mut players = [0, 1].map(|player| server.member(player));
    let mut room = start(&mut players, 0, &PLAIN.replace("kalah4", "oware4"));
    let code = room.code.clone();
    for game in 1..=22 {
        play(&mut players, &mut room, 2);
        players[1].send(&format!("resign {code} {game}"));
        for player in &mut players {
            player.room(|room| room.game == game && room.is_over());
            player.send(&format!("rematch {code} {game}"));
        }
        room = players[0].room(|room| room.game == game + 1);
    }
    database.execute("DELETE FROM rooms");

    let mut page = |mark: &str| {
        let text = players[0].ask(&format!("results {mark}"), "results");
        let words: Vec<&str> = text.split(' ').collect();
        assert!(words[2..].iter().all(|it| it.starts_with(&code) && it.ends_with(",N-resigned,-")));
        let numbers = words[2..].iter().map(|it| it.split(',').nth(1).unwrap().parse().unwrap());
        (words[1].to_owned(), numbers.collect::<Vec<u32>>())
    };
    let (mark, first) = page("0");
    assert_eq!((first, page(&mark).1), (Vec::from_iter(1..=20), vec![21, 22]));
    assert_eq!(page("-").1, Vec::from_iter(3..=22));
    assert_eq!(server.visitor().ask("results 0", "results"), "results 0");
}
