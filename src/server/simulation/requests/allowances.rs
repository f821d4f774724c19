//! A class of 35 behind one address, with the default limits, and a script that spends all it can.

use super::{PEER, PLAIN, START, Socket, key, secret, start_node};
use crate::connections::Peer;
use crate::node::Node;
use crate::rates::Asker;
use crate::simulation::world::World;
use mancala_core::rules::Ruleset;
use mancala_net::matchplay::Terms;
use mancala_net::online::{Input, Phase};
use mancala_net::protocol::{Refusal, Reply};
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

const SETTINGS: &str = "\"A,kalah,swiss,3,180+2,yes,no";
const PUPILS: u32 = 35;

/// A request against each of the address's allowances, given a fresh secret.
const MISCHIEF: [fn(String) -> String; 5] = [
    |secret| format!("join {secret} 222222"),
    |secret| format!("create {secret} {PLAIN}"),
    |secret| format!("register {secret} 1.2.3"),
    |secret| format!("event host {secret} {SETTINGS}"),
    |_| "event records -".to_owned(),
];

#[derive(Debug, PartialEq)]
enum Answer {
    None,
    Given,
    Refused(Refusal),
}

fn answer_in(replies: &[Reply]) -> Answer {
    let refusal = replies.iter().find_map(|reply| match reply {
        Reply::Refused(refusal, _) => Some(Answer::Refused(*refusal)),
        _ => None,
    });
    let is_silent = replies.iter().all(|reply| *reply == Reply::Ping);
    refusal.unwrap_or(if is_silent { Answer::None } else { Answer::Given })
}

impl Socket {
    /// What its task does as time passes.
    async fn wait_until(&mut self, now: u64) -> Answer {
        self.now = now;
        self.session.ping(now);
        answer_in(&self.read_news().await)
    }
}

struct School {
    node: Arc<Node>,
    now: u64,
    /// For each kind of mischief, the script's socket that awaits an answer.
    script: [Option<Socket>; 5],
    serial: u32,
    /// How many of the script's codes the server has looked up.
    guesses: u64,
}

impl School {
    async fn new() -> School {
        let node = start_node(&[]).await;
        School { node, now: START, script: Default::default(), serial: 1_000, guesses: 0 }
    }

    async fn socket(&self) -> Socket {
        Socket { now: self.now, ..Socket::open(&self.node).await }
    }

    /// The script goes first. It reconnects for each request, until one is held up. It waits for
    /// that one, and meanwhile sends more on sockets that it drops at once.
    async fn pass_a_second(&mut self) {
        use Refusal::{Forbidden, Unknown};
        self.now += 1_000;
        self.node.rates.clock.advance(Duration::from_secs(1));
        for (kind, mischief) in MISCHIEF.iter().enumerate() {
            if let Some(socket) = &mut self.script[kind] {
                let answer = socket.wait_until(self.now).await;
                self.guesses += u64::from(answer == Answer::Refused(Unknown));
                self.script[kind].take_if(|_| answer != Answer::None);
            }
            loop {
                self.serial += 1;
                let mut socket = self.socket().await;
                match answer_in(&socket.ask(mischief(secret(self.serial))).await) {
                    Answer::Refused(Unknown) => self.guesses += 1,
                    Answer::Given | Answer::Refused(Forbidden) => {}
                    Answer::Refused(_) => break,
                    Answer::None => {
                        self.script[kind].get_or_insert(socket);
                        break;
                    }
                }
            }
        }
    }

    /// Each socket asks, and none may be refused. Gives the seconds until the last is answered.
    async fn ask(&mut self, sockets: &mut [Socket], request: impl Fn(u32) -> String) -> u64 {
        let (began, mut answers) = (self.now, Vec::new());
        for (number, socket) in (0..).zip(&mut *sockets) {
            socket.wait_until(self.now).await;
            answers.push(answer_in(&socket.ask(request(number)).await));
        }
        while answers.contains(&Answer::None) && self.now < began + 20_000 {
            self.pass_a_second().await;
            for (socket, answer) in sockets.iter_mut().zip(&mut answers) {
                if *answer == Answer::None {
                    *answer = socket.wait_until(self.now).await;
                }
            }
        }
        assert!(answers.iter().all(|it| *it == Answer::Given), "{}: {answers:?}", request(0));
        (self.now - began) / 1_000
    }

    async fn class(&self) -> Vec<Socket> {
        futures_util::future::join_all((0..PUPILS).map(|_| self.socket())).await
    }
}

/// The longest that a newcomer waits, in seconds.
const WAIT: u64 = 4;

#[tokio::test]
async fn a_script_delays_newcomers_a_little_and_those_who_hold_a_place_not_at_all() {
    let mut school = School::new().await;
    for _ in 0..100 {
        school.pass_a_second().await;
    }

    let (teacher, mut class) = (&mut [school.socket().await], school.class().await);
    assert!(school.ask(teacher, |_| format!("event host {} {SETTINGS}", secret(99))).await <= WAIT);
    let code = school.node.store.tournament_of(&key(99)).await.unwrap().unwrap();
    let attend = |who| format!("event attend {} {code}", secret(who));
    assert!(school.ask(&mut class, attend).await <= WAIT);
    let enter = |who| format!("event order {who} enter 1.2.3 \"Ana{who}");
    assert!(school.ask(&mut class, enter).await <= WAIT);

    for number in 100..120 {
        school.pass_a_second().await;
        let teacher = &mut [school.socket().await];
        assert_eq!(school.ask(teacher, |_| attend(99)).await, 0);
        assert_eq!(school.ask(teacher, |_| format!("event order {number} door yes")).await, 0);
    }
    assert_eq!(school.ask(teacher, |_| "event order 200 round 1".into()).await, 0);
    assert_eq!(school.ask(&mut school.class().await, attend).await, 0);

    // After the tournament, the pupils play each other.
    let mut class = school.class().await;
    let register = |who| format!("register {} 1.2.3", secret(200 + who));
    assert!(school.ask(&mut class, register).await <= WAIT);
    assert_eq!(school.ask(&mut class, |_| "leaders kalah".into()).await, 0);
    let invite = |who| format!("create {} {PLAIN}", secret(300 + who));
    assert!(school.ask(&mut class, invite).await <= WAIT);

    // 300 at once and one a second, as docs/server.md says.
    assert!(school.guesses <= 300 + (school.now - START) / 1_000, "{}", school.guesses);
}

#[tokio::test]
async fn requests_behind_one_that_waits_keep_their_order_and_cannot_heap_up() {
    let mut school = School::new().await;
    school.pass_a_second().await;
    let mut pupil = school.socket().await;
    for request in [format!("register {} 1.2.3", secret(1)), "opponents".into()] {
        assert_eq!(answer_in(&pupil.ask(request).await), Answer::None);
    }
    pupil.now += WAIT * 1_000;
    pupil.session.ping(pupil.now);
    let replies = pupil.read_news().await;
    assert!(matches!(replies[..], [Reply::Profile(_), Reply::Opponents(_)]), "{replies:?}");

    let mut answers = Vec::new();
    for _ in 0..200 {
        school.node.rates.clock.advance(Duration::from_millis(50));
        answers.push(answer_in(&pupil.ask("watch 222222".into()).await));
    }
    assert_eq!(answers.last(), Some(&Answer::Refused(Refusal::TooFast)));
}

#[tokio::test]
async fn the_real_client_waits_its_turn_and_shows_no_error() {
    let mut world = World::new(2, 1).await;
    let asker = Asker { peer: Peer(Ipv4Addr::LOCALHOST.into()), has_waited: false };
    let (node, random) = (world.node.clone(), world.random());
    let rates = [&node.rates.guesses, &node.rates.new_rooms, &node.rates.new_profiles];
    world.give(0, Input::Create(Terms::invite(Ruleset::STANDARD), random));
    let mut has_joined = false;
    while world.phase(1) != Some(Phase::Playing) {
        assert!(world.now < START + 25_000, "{:?} {:?}", world.phase(0), world.phase(1));
        rates.iter().for_each(|allowance| while allowance.spend(asker).is_ok() {});
        world.run(100).await;
        assert!(world.players.iter().all(|player| player.online.error().is_none()));
        if let Some(link) = world.players[0].online.invite_link().filter(|_| !has_joined) {
            world.join(1, &link);
            has_joined = true;
        }
    }
    assert!(world.now > START + 8_000, "nobody had to wait");
}

#[tokio::test]
async fn an_address_is_held_to_its_days_tournaments_once_the_server_is_half_full() {
    let node = start_node(&["--max-events=6", "--max-events-per-day=1"]).await;
    let (mut socket, mut refusals) = (Socket::open(&node).await, Vec::new());
    for number in 0..4 {
        refusals.push(socket.refusal(format!("event host {} {SETTINGS}", secret(number))).await);
        node.rates.clock.advance(Duration::from_mins(5));
    }
    assert_eq!(refusals, [None, None, None, Some(Refusal::TooManyRequests)]);
}

#[tokio::test]
async fn a_class_is_not_kept_out_of_the_queue_for_ever_by_one_who_walks_out() {
    let node = start_node(&[]).await;
    let mut pupil = Socket::open(&node).await;
    let spend_all = || while node.rates.walkouts.take(PEER) {};
    spend_all();
    pupil.ask(format!("quick {} casual", secret(1))).await;
    for (seconds, places) in [(28, 0), (2, 1)] {
        node.rates.clock.advance(Duration::from_secs(seconds));
        pupil.now += seconds * 1_000;
        spend_all();
        pupil.pong().await;
        assert_eq!(node.store.rooms(), places);
    }
}

#[tokio::test]
async fn one_socket_cannot_take_every_opponent_by_keeping_its_matches_open() {
    let node = start_node(&[]).await;
    let (mut hog, mut others) = (Socket::open(&node).await, Vec::new());
    let mut taken = 0;
    for seat in 0..6 {
        let mut player = Socket::open(&node).await;
        player.ask(format!("quick {} casual", secret(seat))).await;
        hog.ask(format!("quick {} casual", secret(100 + seat))).await;
        hog.pong().await;
        player.read_news().await;
        player.pong().await;
        hog.read_news().await;
        let room = node.store.room_of(&key(100 + seat)).await.unwrap();
        taken += u32::from(room.is_some_and(|room| room.has_started()));
        others.push(player);
    }
    assert_eq!(taken, 1);
}
