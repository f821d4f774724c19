//! The lists that players read, a backup and a restore, with a million finished games stored.

use crate::client::{Client, word};
use crate::game::Game;
use crate::harness::{Database, Server};
use crate::{NO_LIMITS, percentiles};
use std::time::Instant;

const GAMES: u32 = 1_000_000;
const PROFILES: u32 = 100_000;
/// The profiles that ask. One game in five has one of them, so each has a thousand.
const READERS: u32 = 200;

/// Makes the readers, and one real game for the others to copy.
#[tokio::main(flavor = "current_thread")]
async fn begin(server: &Server) {
    for reader in 0..READERS {
        Client::member(&server.address, reader).await.hear(|it| it.starts_with("profile")).await;
    }
    let mut game = Game::start([&server.address; 2], 0).await;
    while game.number == 1 {
        game.move_once().await;
    }
}

fn fill(database: &Database) {
    let numbers = |count| {
        format!(
            "WITH RECURSIVE numbers (n) AS
             (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {count})"
        )
    };
    let (profiles, games) = (numbers(PROFILES), numbers(GAMES));
    let now = database.number("SELECT max(seen_at) FROM profiles");
    database.execute(&format!(
        "CREATE TABLE readers AS SELECT row_number() OVER () - 1 AS number, id FROM profiles;
         CREATE INDEX readers_number ON readers (number);
         {profiles} INSERT INTO profiles (id, secret_hash, name, seen_at)
             SELECT n + 1, 'hash' || n, (SELECT min(name) FROM profiles), {now} FROM numbers;
         {profiles} INSERT INTO ratings
             SELECT n + 1, 'kalah', 1000 + n * 7919 % 1000, 60, 0.06, 20, 0, {now}, 1, 3, {now}, {now}
             FROM numbers;
         {games} INSERT INTO games
             SELECT real_game.id - ((n + 1) * 1000 << 20), code, terms, play,
                 coalesce(readers.id, 1 + n * 31 % {PROFILES}), 1 + n * 7919 % {PROFILES}, winner, 1
             FROM (SELECT * FROM games LIMIT 1) AS real_game CROSS JOIN numbers
             LEFT JOIN readers ON number = n % (5 * {READERS});
         ANALYZE"
    ));
    assert!(database.number("SELECT count(*) FROM games") > GAMES.into());
}

#[tokio::main(flavor = "current_thread")]
async fn ask(server: &Server) {
    let mut times = [(); 3].map(|()| Vec::new());
    for reader in 0..READERS {
        let mut client = Client::member(&server.address, reader).await;
        client.hear(|message| message.starts_with("profile")).await;
        let mut time = async |index: usize, request: String| {
            let began = Instant::now();
            let list = client.ask(request.clone(), &request).await;
            times[index].push(began.elapsed());
            assert_eq!(list.split(' ').count(), 22, "{request} gave less than a page");
            list
        };
        let first_page = time(0, "games -".into()).await;
        time(1, format!("games {}", word(&first_page, 21).split(',').next().unwrap())).await;
        time(2, "leaders kalah".into()).await;
    }
    println!("list                p50       p99       max");
    for (name, times) in ["games", "older games", "leaderboard"].iter().zip(times) {
        let [p50, p99, max] = percentiles(times);
        println!("{name:<13} {p50:>9.1?} {p99:>9.1?} {max:>9.1?}");
    }
}

pub fn measure(database: &Database) {
    begin(&database.serve(&NO_LIMITS));
    fill(database);
    ask(&database.serve(&NO_LIMITS));
    let bytes = match database.url.strip_prefix("sqlite:") {
        Some(path) => std::fs::metadata(path).unwrap().len() as i64,
        None => database.number("SELECT pg_database_size(current_database())"),
    };
    println!("the database takes {} MB", bytes / 1_000_000);
    let file = database.file("backup").display().to_string();
    for order in ["backup", "restore"] {
        let began = Instant::now();
        database.order(&[order, &file]).unwrap();
        println!("{order} takes {:.1?}", began.elapsed());
    }
}
