//! Sequences of requests that the real client does not make, on sessions that read news only
//! when a test says so.

mod allowances;
mod blocks;
mod leaderboard;

use super::world::{START, start_node};
use crate::connections::Peer;
use crate::node::Node;
use crate::session::{Credential, Session};
use futures_util::FutureExt;
use mancala_core::rules::Side;
use mancala_net::protocol::{Code, Name, Presence, Refusal, Reply, Secret, Snapshot};
use mancala_net::room::SeatKey;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

const PEER: Peer = Peer(IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1)));
const PLAIN: &str = "kalah4,invite,classic,host,-,unrated,public";

async fn node() -> Arc<Node> {
    start_node(&["--max-messages-per-second=100000"]).await
}

fn secret(number: u32) -> String {
    format!("{number:08x}{number:024x}")
}

struct Socket {
    session: Session,
    /// The time of its next request.
    now: u64,
}

impl Socket {
    async fn open(node: &Arc<Node>) -> Socket {
        let session = Session::new(node.clone(), PEER);
        let mut socket = Socket { session, now: START };
        socket.ask("hello 2 mancala".into()).await;
        socket
    }

    async fn with_profile(node: &Arc<Node>, number: u32) -> Socket {
        let mut socket = Socket::open(node).await;
        socket.ask(format!("register {} 1.2.3", secret(number))).await;
        socket
    }

    async fn ask(&mut self, request: String) -> Vec<Reply> {
        self.session.receive(Some(&request), self.now).await
    }

    async fn refusal(&mut self, request: String) -> Option<Refusal> {
        self.ask(request).await.iter().find_map(|reply| match reply {
            Reply::Refused(refusal, _) => Some(*refusal),
            _ => None,
        })
    }

    async fn room(&mut self, request: String) -> Option<Snapshot> {
        self.ask(request).await.into_iter().find_map(|reply| match reply {
            Reply::Room(room) => Some(*room),
            _ => None,
        })
    }

    async fn read_news(&mut self) -> Vec<Reply> {
        let mut news = Vec::new();
        while self.session.changed().now_or_never().is_some() {
            news.extend(self.session.on_change(self.now).await);
        }
        news
    }

    async fn pong(&mut self) -> Option<Snapshot> {
        self.room("pong - 0".into()).await
    }

    async fn create(&mut self, seat: u32) -> Code {
        self.room(format!("create {} {PLAIN}", secret(seat))).await.unwrap().code
    }
}

/// Starts a rated game of Oware, whose seats have the secrets `seat` and the next.
async fn start_rated([south, north]: &mut [Socket; 2], seat: u32) -> Snapshot {
    let terms = "oware4,invite,classic,host,600+5,rated,public";
    let code = south.room(format!("create {} {terms}", secret(seat))).await.unwrap().code;
    north.room(format!("accept {} {code}", secret(seat + 1))).await.unwrap()
}

/// Sows the first pit that may be sown, so many times.
async fn play(players: &mut [Socket; 2], room: &mut Snapshot, moves: usize) {
    for _ in 0..moves {
        let (position, ply) = (room.game.record.position(), room.game.record.moves().len());
        let pit = position.legal_moves().next().unwrap();
        let request = format!("move {} {} {ply} {pit}", room.code, room.game.number);
        *room = players[position.to_move().unwrap().index()].room(request).await.unwrap();
    }
}

#[tokio::test]
async fn a_replaced_secret_keeps_no_place_in_a_rated_queue_and_gets_no_new_one() {
    let node = node().await;
    let (mut old, mut new) = (Socket::with_profile(&node, 1).await, Socket::open(&node).await);
    old.ask(format!("quick {} oware", secret(10))).await;
    assert_eq!(node.store.rooms(), 1);
    for _repeat in 0..2 {
        assert_eq!(new.refusal(format!("rekey {} {}", secret(1), secret(2))).await, None);
    }
    assert_eq!(old.refusal(format!("quick {} kalah", secret(11))).await, Some(Refusal::NoProfile));
    old.pong().await;
    assert_eq!(node.store.rooms(), 0);
}

#[tokio::test]
async fn a_crowd_on_standby_does_not_keep_two_players_apart() {
    let (node, mut sockets) = (node().await, Vec::new());
    for seat in 0..202 {
        let mut socket = Socket::open(&node).await;
        let request = if seat < 200 { "standby" } else { "quick" };
        let now = START + u64::from(seat);
        socket.session.receive(Some(&format!("{request} {} casual", secret(seat))), now).await;
        socket.pong().await;
        sockets.push(socket);
    }
    assert_eq!(node.store.rooms(), 201);
}

#[tokio::test]
async fn standing_by_just_after_a_pairing_starts_no_game() {
    let node = node().await;
    let (mut host, mut guest) = (Socket::open(&node).await, Socket::open(&node).await);
    host.ask(format!("quick {} casual", secret(1))).await;
    guest.ask(format!("quick {} casual", secret(2))).await;
    host.session.on_change(START).await;
    guest.ask(format!("standby {} casual", secret(2))).await;
    assert_eq!((host.pong().await, guest.pong().await), (None, None));
}

#[tokio::test]
async fn a_rematch_is_no_way_round_the_limit_on_games() {
    let node = node().await;
    let (mut host, mut guest) = (Socket::with_profile(&node, 1).await, Socket::open(&node).await);
    let code = host.create(10).await;
    for request in [format!("join {} {code}", secret(11)), format!("resign {code} 1")] {
        guest.ask(request).await;
    }
    for seat in 20..36 {
        host.create(seat).await;
    }
    assert_eq!(host.refusal(format!("rematch {code} 1")).await, Some(Refusal::TooManyGames));
    host.ask(format!("leave {}", secret(20))).await;
    assert_eq!(host.refusal(format!("rematch {code} 1")).await, None);
}

#[tokio::test]
async fn a_profile_cannot_heap_up_finished_rooms_without_end() {
    let node = node().await;
    let (mut host, mut guest) = (Socket::with_profile(&node, 1).await, Socket::open(&node).await);
    for seat in 10..1_010 {
        let code = host.create(seat).await;
        guest.ask(format!("join {} {code}", secret(seat + 5_000))).await;
        guest.ask(format!("resign {code} 1")).await;
    }
    for mut socket in [host, Socket::with_profile(&node, 1).await] {
        let refusal = socket.refusal(format!("create {} {PLAIN}", secret(2))).await;
        assert_eq!(refusal, Some(Refusal::TooManyRooms));
    }
}

#[tokio::test]
async fn a_conflict_in_the_database_does_not_stop_the_clocks() {
    let node = node().await;
    let mut database =
        <sqlx::AnyConnection as sqlx::Connection>::connect("sqlite::memory:").await.unwrap();
    let twice =
        sqlx::raw_sql("CREATE TABLE once (n BIGINT UNIQUE); INSERT INTO once VALUES (1), (1)");
    let conflict = twice.execute(&mut database).await.unwrap_err();
    let mut is_waiting = Vec::new();
    for (now, failure) in [(START + 1_000, conflict), (START + 2_000, sqlx::Error::PoolTimedOut)] {
        node.note_failure(&failure);
        node.beat(now).await.unwrap();
        is_waiting.push(node.context(now).cluster.clock.at > now);
    }
    assert_eq!(is_waiting, [false, true]);
}

async fn presence(node: &Node, code: Code) -> [Presence; 2] {
    let room = node.store.room(code).await.unwrap().unwrap();
    Side::ALL.map(|side| room.presence(side, &node.context(START)))
}

fn key(number: u32) -> SeatKey {
    Credential::from(secret(number).parse::<Secret>().unwrap()).key
}

#[tokio::test]
async fn two_pupils_on_one_device_are_both_here_after_its_old_socket_closes() {
    let node = node().await;
    let mut organiser = Socket::open(&node).await;
    organiser.ask(format!("event host {} \"A,kalah,swiss,1,180+2,yes,no", secret(1))).await;
    let event = node.store.tournament_of(&key(1)).await.unwrap().unwrap();
    let (mut old, mut new) = (Socket::open(&node).await, Socket::open(&node).await);
    for socket in [&mut old, &mut new] {
        socket.ask(format!("event attend {} {event}", secret(2))).await;
    }
    for order in ["1 enter 1.2.3 \"Ana", "2 enter 4.5.6 \"Bia"] {
        assert_eq!(old.refusal(format!("event order {order}")).await, None);
    }
    assert_eq!(organiser.refusal("event order 3 round 1".into()).await, None);
    let code = node.followed_tournaments.get(event).unwrap().arbiter.live_rooms().next().unwrap();
    for socket in [&mut old, &mut new] {
        socket.ask(format!("follow {code}")).await;
        assert_eq!(presence(&node, code).await, [Presence::Here; 2]);
    }
    old.session.disconnect(START).await;
    new.read_news().await;
    assert_eq!(presence(&node, code).await, [Presence::Here; 2]);
    new.session.disconnect(START).await;
    assert_eq!(presence(&node, code).await, [Presence::Away; 2]);
}

#[tokio::test]
async fn leaving_by_a_void_secret_does_not_leave_the_player_here_for_ever() {
    let node = node().await;
    let mut host = Socket::with_profile(&node, 1).await;
    let code = host.create(10).await;
    host.ask(format!("rekey {} {}", secret(1), secret(2))).await;
    host.ask(format!("leave {}", secret(10))).await;
    host.session.disconnect(START).await;
    assert_eq!(presence(&node, code).await[0], Presence::Away);
}

#[tokio::test]
async fn a_right_code_is_no_guess_even_if_the_player_has_too_many_games() {
    let node = start_node(&["--max-guesses-per-minute=1"]).await;
    let (mut host, mut guest) = (Socket::open(&node).await, Socket::open(&node).await);
    let code = host.create(1).await;
    for seat in 10..26 {
        guest.create(seat).await;
    }
    for _ in 0..6 {
        let refusal = guest.refusal(format!("join {} {code}", secret(2))).await;
        assert_eq!(refusal, Some(Refusal::TooManyGames));
    }
}

#[tokio::test]
async fn a_player_who_is_renamed_while_waiting_plays_under_the_new_name() {
    let node = node().await;
    let mut host = Socket::with_profile(&node, 1).await;
    let mut guest = Socket::with_profile(&node, 2).await;
    host.session.receive(Some(&format!("quick {} oware", secret(10))), START - 1).await;
    guest.ask(format!("standby {} oware", secret(11))).await;
    guest.ask("rename 4.5.6".into()).await;
    guest.read_news().await;
    guest.ask(format!("quick {} oware", secret(11))).await;
    let room = node.store.room_of(&key(10)).await.unwrap().unwrap();
    assert_eq!(room.players[1].map(|player| player.name), Some(Name::picked_by([4, 5, 6])));
}
