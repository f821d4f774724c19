//! The first release's database becomes today's.

use super::client::{play, secret, wait_until};
use crate::harness::{Database, program};
use std::process::Stdio;
use std::time::Duration;

on_both_databases!(
    a_game_in_progress_goes_on_and_joins_a_profile,
    a_migration_that_is_killed_half_way_can_be_run_again,
);

fn a_game_in_progress_goes_on_and_joins_a_profile(database: Database) {
    database.execute(include_str!("../../fixtures/database-1.sql"));
    let server = database.serve(&["--max-messages-per-second=1000"]);
    let mut players = [0, 1].map(|player| server.member(player));
    for (seat, player) in players.iter_mut().enumerate() {
        player.send(&format!("resume {} ACDEFH", secret(seat)));
    }
    let [mut room, _] = players.each_mut().map(|it| it.room(|room| room.presence == "here/here"));
    assert_eq!(room.record.to_string(), "kalah5e.S.26");
    play(&mut players, &mut room, 200);
    assert!(players[0].ask("games -", "games").contains(&room.record.to_string()));
}

fn a_migration_that_is_killed_half_way_can_be_run_again(database: Database) {
    const ROOMS: u32 = 60_000;
    database.execute(include_str!("../../fixtures/database-1.sql"));
    database.add_rooms(ROOMS, 0);
    // It is under way from when SQLite's log has grown, or PostgreSQL has changed the rooms' table.
    let is_under_way = || match database.is_sqlite() {
        true => database.folder.0.join("rooms.db-wal").metadata().is_ok_and(|log| log.len() > 0),
        false => {
            let locks = "SELECT count(*) FROM pg_locks WHERE relation = 'rooms'::regclass
                AND mode = 'AccessExclusiveLock' AND granted
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
            database.number(locks) > 0
        }
    };
    // So that the migration lasts, and writes more than SQLite keeps in memory.
    database.execute("UPDATE rooms SET play = '1 kalah4.S. - -' WHERE south LIKE 'south%'");
    let mut victim =
        database.command(&program()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !is_under_way() {
        assert!(victim.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(2));
    }
    victim.kill().unwrap();
    victim.wait().unwrap();
    assert_eq!(database.number("SELECT count(*) FROM migrations"), 1, "the kill came too late");

    let server = database.serve(&[]);
    assert_eq!(database.number("SELECT count(*) FROM migrations"), 3);
    wait_until(|| {
        database.number("SELECT count(*) FROM rooms WHERE unplayed = 1") == i64::from(ROOMS) + 1
    });
    assert_eq!(server.seat("resume", 0, "ACDEFH").1.record.to_string(), "kalah5e.S.26");
}
