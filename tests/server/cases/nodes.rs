//! Several nodes on one PostgreSQL.

use super::client::{friends, play, secret, wait_until};
use super::games::{all_at_once, pairs_two_hundred};
use crate::harness::{Database, Server};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// A PostgreSQL that no other test uses, and so can be stopped.
pub struct OwnPostgres {
    script: Child,
    pub url: String,
    control: String,
}

impl OwnPostgres {
    pub fn start() -> OwnPostgres {
        let report = r#"echo "$MANCALA_TEST_POSTGRES"; echo "$MANCALA_TEST_POSTGRES_CTL"; cat"#;
        let mut command = Command::new(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../tools/scripts/with-postgres.sh"
        ));
        command.args(["sh", "-c", report]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut script = command.spawn().unwrap();
        let mut lines = BufReader::new(script.stdout.take().unwrap()).lines();
        let mut line = || lines.next().expect("PostgreSQL did not start").unwrap();
        OwnPostgres { script, url: line(), control: line() }
    }

    pub fn control(&self, arguments: &[&str]) {
        assert!(Command::new(&self.control).args(arguments).status().unwrap().success());
    }
}

impl Drop for OwnPostgres {
    /// Waiting closes the script's input, which ends it.
    fn drop(&mut self) {
        let _ = self.script.wait();
    }
}

fn start_together(database: &Database) -> Vec<Server> {
    all_at_once(2, |_, start| {
        start.wait();
        database.serve(&[])
    })
}

#[test]
fn a_game_survives_a_killed_node_and_a_crashed_database() {
    let postgres = OwnPostgres::start();
    let database = Database::postgres_at(&postgres.url);
    let mut nodes = start_together(&database);
    let (mut players, mut room) = friends(&nodes[0], &nodes[1]);
    play(&mut players, &mut room, 4);

    nodes.pop();
    players[0].room(|room| room.presence == "here/away");
    nodes.push(database.serve(&[]));
    let (north, resumed) = nodes[1].seat("resume", 1, &room.code);
    assert_eq!(resumed.record, room.record);
    players[1] = north;
    play(&mut players, &mut room, 4);

    postgres.control(&["stop", "--mode=immediate"]);
    let (mover, request) = room.next_move();
    players[mover].send(&request);
    let mut replies = std::iter::repeat_with(|| players[mover].reply());
    assert_eq!(replies.find(|reply| !reply.starts_with("room")).unwrap(), "error unavailable");
    wait_until(|| !nodes.iter().any(Server::is_healthy));

    postgres.control(&["start"]);
    wait_until(|| nodes.iter().all(Server::is_healthy));
    // The other player's socket has stayed open throughout.
    let (client, resumed) = nodes[mover].seat("resume", mover, &room.code);
    assert_eq!(resumed.record, room.record);
    players[mover] = client;
    play(&mut players, &mut room, 200);
    assert!(room.record.position().outcome().is_some());
}

#[test]
fn two_hundred_arrivals_on_two_nodes_make_a_hundred_games() {
    let database = Database::postgres();
    pairs_two_hundred(&start_together(&database));
}

#[test]
fn a_seat_in_two_tabs_on_two_nodes_is_here_until_both_close() {
    let database = Database::postgres();
    let nodes = start_together(&database);
    let ([mut first, mut guest], room) = friends(&nodes[0], &nodes[0]);
    let (mut second, _) = nodes[1].seat("resume", 0, &room.code);

    // The two tabs race, and exactly one move is made.
    first.send(&format!("move {} 1 0 1", room.code));
    second.send(&format!("move {} 1 0 2", room.code));
    let record = guest.room(|room| !room.record.moves().is_empty()).record;
    assert_eq!(nodes[0].seat("resume", 1, &room.code).1.record, record);

    drop(second);
    let resume = format!("resume {} {}", secret(1), room.code);
    wait_until(|| nodes[1].get("/metrics", "").contains("mancala_connections 0"));
    wait_until(|| nodes[0].visitor().reply_to(&resume).contains(" here/here "));
    drop(first);
    wait_until(|| nodes[0].visitor().reply_to(&resume).contains(" away/here "));
}

#[test]
fn two_processes_can_create_one_sqlite_file_together() {
    let database = Database::sqlite();
    assert!(start_together(&database).iter().all(Server::is_healthy));
}
