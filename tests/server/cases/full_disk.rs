//! A disk that really fills: a small file system that only the server sees.

use super::client::{friends, play, rated, secret, start, wait_until};
use crate::harness::{Database, program};
use std::fs;
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;

#[test]
#[ignore = "needs user namespaces, to mount a file system"]
fn a_full_disk_refuses_moves_loses_none_and_recovers() {
    let mut database = Database::sqlite();
    let (disk, starter) = (database.folder.0.join("disk"), database.folder.0.join("start"));
    fs::create_dir(&disk).unwrap();
    database.url = format!("sqlite:{}/rooms.db", disk.display());
    // The log is on that disk too.
    let script = format!(
        "#!/bin/sh\nexec unshare --map-root-user --mount sh -c \
         'mount -t tmpfs -o size=16m none \"$0\" && exec \"$@\" 2>\"$0/log\"' '{}' '{}' \"$@\"",
        disk.display(),
        program().display()
    );
    fs::write(&starter, script).unwrap();
    fs::set_permissions(&starter, fs::Permissions::from_mode(0o755)).unwrap();
    let server = database.serve_program(&starter, &["--max-messages-per-second=1000"]);
    let disk = format!("/proc/{}/root{}", server.process.id(), disk.display());

    let (mut visitors, mut casual) = friends(&server, &server);
    play(&mut visitors, &mut casual, 3);
    let mut players = [0, 1].map(|player| server.member(player));
    let mut room = start(&mut players, 2, &rated("600+5"));
    play(&mut players, &mut room, 4);

    for name in ["log", "filler"] {
        let mut file =
            fs::File::options().create(true).append(true).open(format!("{disk}/{name}")).unwrap();
        let length =
            if name == "log" { 4096 - file.metadata().unwrap().len() % 4096 } else { u64::MAX };
        assert_eq!(io::copy(&mut io::repeat(b' ').take(length), &mut file).is_ok(), name == "log");
    }
    let (mover, request) = room.next_move();
    assert!(players[mover].ask(&request, "error disk-full").contains("disk is full"));
    visitors[0].ask(&format!("resign {} 1", casual.code), "error disk-full");
    wait_until(|| server.get("/healthz", "").ends_with("disk is full\n"));
    drop((players, visitors));

    fs::remove_file(format!("{disk}/filler")).unwrap();
    wait_until(|| server.is_healthy());
    let mut players = [0, 1].map(|player| server.member(player));
    for player in &mut players {
        assert_eq!(player.room(|_| true).record, room.record);
    }
    play(&mut players, &mut room, 2);

    // What it acknowledged before and after is in its files, as a kill would leave them.
    let copy = Database::sqlite();
    for name in ["rooms.db", "rooms.db-wal"] {
        fs::copy(format!("{disk}/{name}"), copy.folder.0.join(name)).unwrap();
    }
    let server = copy.serve(&[]);
    assert_eq!(server.seat("resume", 0, &casual.code).1.record, casual.record);
    let resumed = server.member(0).ask(&format!("resume {} {}", secret(2), room.code), "room");
    assert!(resumed.contains(&format!(" {} ", room.record)));
}
