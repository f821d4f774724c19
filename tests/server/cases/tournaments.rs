//! A class plays a tournament on real nodes, with the default limits, while nodes are killed.

use super::client::{Client, secret, wait_until};
use crate::harness::{Database, Server};
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Side};
use std::collections::{BTreeMap, BTreeSet};
use std::net::TcpStream;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::{self, Message};

on_both_databases!(
    a_class_finishes_five_rounds_through_kills,
    only_the_organiser_rules_and_deleting_leaves_no_name,
    results_are_taken_in_with_nobody_there
);

const PUPILS: usize = 40;
const ORGANISER: usize = 1_000;

/// The words of `event state`.
struct State(Vec<String>);

impl State {
    fn read(text: &str) -> State {
        State(text.split(' ').map(str::to_owned).collect())
    }

    fn list(&self, word: usize) -> Vec<Vec<&str>> {
        self.0[word]
            .split(';')
            .filter(|&item| item != "-")
            .map(|item| item.split(',').collect())
            .collect()
    }

    /// `ID,ROUND,SOUTH,NORTH,ROOM,HAS_RECORD,RESULT`.
    fn games(&self) -> Vec<Vec<&str>> {
        self.list(12)
    }

    fn own_room(&self) -> Option<&str> {
        let id = self.list(11).iter().position(|entrant| entrant[2] == self.0[4])?.to_string();
        self.games()
            .iter()
            .find(|game| game[6] == "-" && game[2..4].contains(&&*id))
            .map(|game| game[4])
    }
}

fn host(server: &Server, clock: &str) -> (Client, String) {
    let mut organiser = server.visitor();
    let request = format!("event host {} \"5º%20B,kalah,swiss,5,{clock},yes,no", secret(ORGANISER));
    let code = State::read(&organiser.ask(&request, "event state")).0[2].clone();
    (organiser, code)
}

fn attend(server: &Server, who: usize, code: &str) -> (Client, State) {
    let mut member = server.visitor();
    let state = member.ask(&format!("event attend {} {code}", secret(who)), "event state");
    (member, State::read(&state))
}

fn enter(server: &Server, who: usize, code: &str, name: &str) -> Client {
    let mut pupil = attend(server, who, code).0;
    pupil.ask(&format!("event order {who} enter 1.2.3 \"{name}"), "event done");
    pupil
}

#[derive(Default)]
struct Classroom {
    addresses: Mutex<Vec<String>>,
    /// By room, the longest record that anyone has been shown.
    shown: Mutex<BTreeMap<String, Record>>,
    /// Every pairing that anyone has been shown: its round, its two entrants and its room.
    pairings: Mutex<BTreeSet<Vec<String>>>,
    moves: AtomicUsize,
    is_over: AtomicBool,
}

impl Classroom {
    /// Plays until the lesson is over or the socket fails.
    fn attend(&self, pupil: usize, code: &str) -> Option<()> {
        let addresses = self.addresses.lock().unwrap().clone();
        let address = &addresses[pupil % addresses.len()];
        let stream = TcpStream::connect(address).ok()?;
        let mut socket = tungstenite::client(format!("ws://{address}/ws"), stream).ok()?.0;
        let mut outbox = vec![
            "hello 2 mancala".to_owned(),
            format!("event attend {} {code}", secret(pupil)),
            format!("event order {pupil} enter 1.2.3 \"Aluno%20{pupil}"),
        ];
        let (mut followed, mut last_move) = (String::new(), String::new());
        while !self.is_over.load(SeqCst) {
            for text in outbox.drain(..) {
                // Slower than the default limit on one socket.
                std::thread::sleep(Duration::from_millis(55));
                socket.send(Message::text(text)).ok()?;
            }
            let text = socket.read().ok()?.into_text().ok()?;
            let words: Vec<&str> = text.split(' ').collect();
            match words[..] {
                ["ping"] => outbox.push("pong - 0".into()),
                ["event", "state", ..] => {
                    let state = State::read(&text);
                    let pairings = state
                        .games()
                        .into_iter()
                        .map(|game| game[1..5].iter().map(|&it| it.into()).collect());
                    self.pairings.lock().unwrap().extend(pairings);
                    if let Some(room) = state.own_room().filter(|&room| room != followed) {
                        followed = room.to_owned();
                        outbox.push(format!("follow {room}"));
                    }
                }
                ["room", room, ..] => {
                    let record: Record = words[13].parse().unwrap();
                    let (ply, position) = (record.moves().len(), record.position());
                    self.note(room, record);
                    let pit = fastrand::Rng::with_seed((pupil * 1000 + ply) as u64)
                        .choice(Vec::from_iter(position.legal_moves()));
                    let is_mine = position.to_move()
                        == Some(if words[4] == "S" { Side::South } else { Side::North });
                    if let Some(next) = pit
                        .map(|pit| format!("move {room} 1 {ply} {pit}"))
                        .filter(|it| is_mine && *it != last_move)
                    {
                        self.moves.fetch_add(1, SeqCst);
                        last_move.clone_from(&next);
                        outbox.push(next);
                    }
                }
                ["error", reason, ..] => {
                    assert!(["unavailable", "rejected"].contains(&reason), "{text}")
                }
                _ => {}
            }
        }
        Some(())
    }

    fn note(&self, room: &str, record: Record) {
        let mut shown = self.shown.lock().unwrap();
        let known = shown.entry(room.to_owned()).or_insert(record.clone());
        assert!(
            record.moves().iter().zip(known.moves()).all(|(new, old)| new == old),
            "{room} lost a move"
        );
        if record.moves().len() > known.moves().len() {
            *known = record;
        }
    }

    /// `ENTRANT,PLACE,POINTS,BUCHHOLZ,SEEDS`, from the games as the pupils saw them.
    fn standings(&self) -> BTreeSet<String> {
        let (mut points, mut seeds, mut opponents) =
            ([0; PUPILS], [0; PUPILS], vec![Vec::new(); PUPILS]);
        for pairing in self.pairings.lock().unwrap().iter() {
            let end = self.shown.lock().unwrap()[&pairing[3]].position();
            let pair = [1, 2].map(|word| pairing[word].parse::<usize>().unwrap());
            for side in Side::ALL {
                let id = pair[side.index()];
                points[id] += match end.outcome().unwrap() {
                    Outcome::Won(winner) => 2 * u32::from(winner == side),
                    Outcome::Draw => 1,
                };
                seeds[id] += i32::from(end.store(side)) - i32::from(end.store(side.other()));
                opponents[id].push(pair[side.other().index()]);
            }
        }
        assert!(opponents.iter().all(|met| met.len() == 5 && BTreeSet::from_iter(met).len() == 5));
        let merit = |id: usize| {
            (points[id], opponents[id].iter().map(|&it| points[it]).sum::<u32>(), seeds[id])
        };
        let row = |id| {
            let (place, (points, buchholz, seeds)) =
                (1 + (0..PUPILS).filter(|&it| merit(it) > merit(id)).count(), merit(id));
            format!("{id},{place},{points},{buchholz},{seeds}")
        };
        (0..PUPILS).map(row).collect()
    }
}

/// Lets the pupils go home, even when the test has failed.
struct Bell<'a>(&'a Classroom);

impl Drop for Bell<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, SeqCst);
    }
}

fn a_class_finishes_five_rounds_through_kills(database: Database) {
    let (class, count) = (Classroom::default(), if database.is_sqlite() { 1 } else { 2 });
    let list = |nodes: &[Server]| {
        *class.addresses.lock().unwrap() = nodes.iter().map(|it| it.address.clone()).collect()
    };
    let last = std::thread::scope(|scope| {
        let mut nodes: Vec<Server> = (0..count).map(|_| database.serve(&[])).collect();
        let (code, _bell) = (host(&nodes[0], "180+2").1, Bell(&class));
        let kill = |nodes: &mut Vec<Server>| {
            drop(nodes.remove(0));
            nodes.push(database.serve(&[]));
            list(nodes);
        };
        list(&nodes);
        for pupil in 0..PUPILS {
            let (class, code) = (&class, code.clone());
            scope.spawn(move || {
                while class.attend(pupil, &code).is_none() && !class.is_over.load(SeqCst) {
                    std::thread::sleep(Duration::from_millis(100));
                }
            });
        }
        let wait_for = |nodes: &[Server], is_wanted: &dyn Fn(&State) -> bool| {
            let ((mut organiser, mut state), began) =
                (attend(&nodes[0], ORGANISER, &code), Instant::now());
            while !is_wanted(&state) {
                assert!(began.elapsed() < Duration::from_secs(120));
                state = State::read(&organiser.hear("event state"));
            }
            state
        };
        let mut state = wait_for(&nodes, &|state| state.list(11).len() == PUPILS);
        for round in 1..=5 {
            // Two of the organiser's devices ask at once, and in one round a node dies as they do.
            let mut devices = [0, count - 1].map(|node| attend(&nodes[node], ORGANISER, &code).0);
            for (device, organiser) in devices.iter_mut().enumerate() {
                organiser.send(&format!("event order {round}0{device} round {round}"));
            }
            if round == 4 {
                kill(&mut nodes);
                attend(&nodes[0], ORGANISER, &code)
                    .0
                    .ask(&format!("event order {round}00 round {round}"), "e");
            }
            if round == 2 {
                let moves = class.moves.load(SeqCst);
                wait_until(|| class.moves.load(SeqCst) > moves + 200);
                kill(&mut nodes);
            }
            state = wait_for(&nodes, &|state| {
                state.games().iter().filter(|game| game[6] != "-").count() == 20 * round
            });
            if round == 2 {
                kill(&mut nodes);
            }
        }
        let shown = &class.shown;
        wait_until(|| {
            shown.lock().unwrap().values().filter(|it| it.position().outcome().is_some()).count()
                == 100
        });
        state
    });
    assert_eq!(
        (last.games().len(), class.pairings.lock().unwrap().len()),
        (100, 100),
        "a round was paired twice"
    );
    assert_eq!(
        BTreeSet::from_iter(last.list(13).iter().map(|row| row[..5].join(","))),
        class.standings()
    );
    assert_eq!(database.number("SELECT count(*) FROM games"), 100);
    assert_eq!(database.number("SELECT count(*) FROM rooms"), 100);
    assert!(!database.log().contains("refused a client"));
}

fn only_the_organiser_rules_and_deleting_leaves_no_name(database: Database) {
    let nodes = [database.serve(&[]), database.serve(&["--max-events-per-day=1"])];
    let (mut organiser, code) = host(&nodes[0], "180+2");
    let [mut ana, mut bia] =
        [(1, "=1+1"), (2, "<b>Íris")].map(|(who, name)| enter(&nodes[1], who, &code, name));
    organiser.ask("event order 11 round 1", "event done");
    let (mut stranger, seen) = attend(&nodes[1], 3, &code);
    assert!(!seen.0.concat().contains("Íris") && seen.games().is_empty());
    let room = attend(&nodes[1], 1, &code).1.own_room().unwrap().to_owned();
    let version = database.number("SELECT version FROM events");
    for order in ["result 0 S 0", "pause yes", "remove 1", "rename 1 -", "round 2", "delete"] {
        for member in [&mut ana, &mut stranger] {
            member.ask(&format!("event order 9 {order}"), "error forbidden order:9");
        }
    }
    stranger.ask("event records 0", "error forbidden");
    stranger.ask(&format!("follow {room}"), "error no-profile");
    stranger.ask(&format!("join {} {code}", secret(3)), "error is-event");
    assert_eq!(database.number("SELECT version FROM events"), version);

    // A pupil who is moved loses the seat at once, on any node, and the game waits for them.
    ana.ask(&format!("follow {room}"), "room");
    organiser.ask("event order 12 move 0", "event done");
    ana.hear(&format!("error expired room:{room}"));
    stranger.ask("event order 13 pick 0", "event done");
    stranger.ask(&format!("follow {room}"), "error no-profile");
    organiser.ask("event order 17 admit 1,0", "event done");
    while State::read(&stranger.hear("event state")).0[4] == "visitor" {}
    stranger.ask(&format!("follow {room}"), "room");
    // The two now share one device, and play each other on it.
    organiser.ask("event order 14 move 1", "event done");
    stranger.ask("event order 15 pick 1", "event done");
    organiser.ask("event order 18 admit 2,1", "event done");
    stranger.hear("error expired room");
    stranger.send(&format!("follow {room}"));
    let mut game = stranger.room(|it| it.presence == "here/here");
    for ply in 1..=8 {
        stranger.send(&game.next_move().1);
        game = stranger.room(|it| it.record.moves().len() == ply);
    }

    let host_again = |who| format!("event host {} \"A,oware,arena,5,180+2,no,no", secret(who));
    bia.ask(&host_again(4), "event state");
    bia.ask(&host_again(5), "error too-many-requests event:");
    organiser.ask("event order 16 delete", "error expired event:");
    assert_eq!(database.number("SELECT count(*) FROM events WHERE body LIKE '%ris%'"), 0);
    assert_eq!(database.number("SELECT count(*) FROM rooms"), 0);
    nodes[1].visitor().ask(&format!("event attend {} {code}", secret(1)), "error expired");
    let log = database.log();
    assert!(["=1+1", "ris", &code, &secret(ORGANISER)].iter().all(|it| !log.contains(it)), "{log}");
}

fn results_are_taken_in_with_nobody_there(database: Database) {
    let flags = ["--claim-seconds=1"];
    let server = database.serve(&flags);
    let (mut organiser, code) = host(&server, "5+0");
    let pupils = [(1, "Ana"), (2, "Bia")].map(|(who, name)| enter(&server, who, &code, name));
    organiser.ask("event order 11 round 1", "event done");
    drop((organiser, pupils));
    wait_until(|| database.number("SELECT count(*) FROM games") == 1);
    // A server sweeps as it starts.
    let _another = database.serve(&flags);
    wait_until(|| {
        database.number(
            "SELECT count(*) FROM events WHERE in_motion = 0 AND body LIKE '%no-show nobody 0%'",
        ) == 1
    });
}

#[test]
fn a_tournament_keeps_its_house_rules_through_a_restart() {
    let database = Database::sqlite();
    let host = format!("event host {} \"A,kalah5npt,swiss,1,-,yes,no", secret(0));
    let state = database.serve(&[]).visitor().ask(&host, "event state");
    let (server, code) = (database.serve(&[]), state.split(' ').nth(2).unwrap());
    let mut people = [0, 1, 2].map(|person| {
        let mut client = server.visitor();
        assert!(
            client
                .ask(&format!("event attend {} {code}", secret(person)), "event state")
                .contains(",kalah5npt,")
        );
        client
    });
    for (pupil, client) in people.iter_mut().enumerate().skip(1) {
        client.ask(&format!("event order {pupil} enter 1.2.{pupil} -"), "event done");
    }
    people[0].ask("event order 3 round 1", "event done");
    wait_until(|| {
        database.number("SELECT count(*) FROM rooms WHERE play LIKE '1 kalah5npt.%'") == 1
    });
}
