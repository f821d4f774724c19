//! One address that opens rooms for hours.

use super::world::{START, start_node};
use crate::connections::Peer;
use crate::node::Node;
use crate::session::Session;
use mancala_net::protocol::{Refusal, Reply};
use mancala_net::room::DAY;
use std::sync::Arc;
use std::time::Duration;

/// Opens a game and makes a move in it, so that it never makes way.
async fn start_game(node: &Arc<Node>, peer: Peer, number: u64, now: u64) -> Result<(), Refusal> {
    let mut sessions = [(); 2].map(|()| Session::new(node.clone(), peer));
    let mut ask = async |side: usize, text: &str| {
        sessions[side].receive(Some("hello 2 mancala"), now).await;
        match sessions[side].receive(Some(text), now).await.remove(0) {
            Reply::Room(room) => Ok(room.code),
            Reply::Refused(refusal, _) => Err(refusal),
            other => panic!("{other:?}"),
        }
    };
    let code =
        ask(0, &format!("create a{number:031x} kalah4,invite,classic,host,-,unrated,public"))
            .await?;
    ask(1, &format!("join b{number:031x} {code}")).await?;
    ask(0, &format!("move {code} 1 0 1")).await.map(drop)
}

#[tokio::test]
async fn one_address_cannot_fill_the_server_with_played_games() {
    let node = start_node(&["--max-rooms=40", "--max-rooms-per-minute=1"]).await;
    let mut now = START;
    let [hog, neighbour] = [1, 2].map(|host| Peer([192, 0, 2, host].into()));
    let mut results = Vec::new();
    for minute in 0..60 {
        now += 60_000;
        node.rates.clock.advance(Duration::from_secs(60));
        node.beat(now).await.unwrap();
        results.push(start_game(&node, hog, minute, now).await);
    }
    // Its share is 10 rooms, which binds only once the server is half full.
    assert_eq!(results[..20], [Ok(()); 20]);
    assert_eq!(results[20..], [Err(Refusal::TooManyRooms); 40]);
    assert_eq!(start_game(&node, neighbour, 100, now).await, Ok(()));
}

#[tokio::test]
async fn one_address_cannot_pile_up_idle_games() {
    let node = start_node(&["--max-rooms=20", "--max-rooms-per-minute=1"]).await;
    let mut now = START;
    let [hog, neighbour] = [1, 2].map(|host| Peer([192, 0, 2, host].into()));
    for fortnight in 0..20 {
        for game in 0..4 {
            let _ = start_game(&node, hog, 4 * fortnight + game, now).await;
        }
        now += 14 * DAY;
        node.rates.clock.advance(Duration::from_millis(14 * DAY));
        node.sweep(now).await.unwrap();
    }
    // It gets 20 at once and 20 a year, which is 14 more by its last try.
    assert_eq!((node.store.rooms(), node.store.idle_games()), (0, 34));
    assert_eq!(start_game(&node, neighbour, 1_000, now).await, Ok(()));
}
