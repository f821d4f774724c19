//! What an owner reads in the metrics, and removes from the command line.

use super::client::{PONG, Room, play, profile_secret, rated, secret, start, wait_until};
use crate::harness::Database;
use sqlx::{AssertSqlSafe, Row};

on_both_databases!(
    the_metrics_count_games_players_waits_and_endings,
    removes_a_profile_and_a_tournament
);

impl Database {
    /// Every row but the service clock's, spelled alike for both kinds of database.
    pub fn contents(&self) -> Vec<String> {
        let tables = match self.is_sqlite() {
            true => "SELECT name FROM sqlite_schema WHERE type = 'table'",
            false => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
        };
        let mut lines = self.with_connection(async |connection| {
            let mut lines = Vec::new();
            let tables: Vec<String> =
                sqlx::query_scalar(tables).fetch_all(&mut *connection).await.unwrap();
            for table in tables {
                let select = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
                for row in select.fetch_all(&mut *connection).await.unwrap() {
                    let cell = |at: usize| {
                        let number = row.try_get::<i64, _>(at).ok();
                        (number, row.try_get::<f64, _>(at).ok(), row.try_get::<String, _>(at).ok())
                    };
                    lines.push(format!(
                        "{table} {:?}",
                        (0..row.len()).map(cell).collect::<Vec<_>>()
                    ));
                }
            }
            lines
        });
        assert!(lines.len() > 3);
        // A restore leaves its mark there.
        lines.retain(|line| !line.starts_with("cluster"));
        lines.sort();
        lines
    }
}

fn the_metrics_count_games_players_waits_and_endings(database: Database) {
    let server = database.serve(&["--max-messages-per-second=1000"]);
    let mut players = [0, 1].map(|player| server.member(player));
    for seat in [0, 2] {
        let mut room = start(&mut players, seat, &rated("600+5"));
        play(&mut players, &mut room, 2);
        players[0].send(&format!("resign {} 1", room.code));
        players[0].room(Room::is_over);
    }

    let [first, second] = &mut players;
    first.ask(&format!("quick {} kalah", secret(4)), "queued");
    first.ask(&format!("leave {}", secret(4)), "left");
    first.ask(&format!("quick {} avalanche", secret(5)), "queued");
    second.send(&format!("quick {} avalanche", secret(6)));
    let is_quick = |room: &Room| room.terms.contains("quick");
    std::thread::scope(|scope| {
        scope.spawn(|| first.room(is_quick));
        second.room(is_quick);
    });
    first.ask(&format!("leave {}", secret(5)), "left");
    second.ask(&format!("quick {} oware", secret(7)), "queued");

    let expected = [
        r#"daily_games{game="oware"} 2"#,
        r#"daily_players{game="oware"} 2"#,
        r#"daily_players{game="kalah"} 0"#,
        r#"endings_total{game="oware",how="resigned"} 2"#,
        r#"endings_total{game="avalanche",how="abandoned"} 1"#,
        r#"queue_seconds_count{game="avalanche",outcome="paired"} 2"#,
        r#"queue_seconds_count{game="kalah",outcome="left"} 1"#,
        r#"queue_waiting{game="oware"} 1"#,
    ];
    wait_until(|| {
        second.send(PONG);
        let metrics = server.get("/metrics", "");
        assert!(!metrics.contains(&second.id));
        expected.iter().all(|line| metrics.contains(&format!("mancala_{line}\n")))
    });
}

fn removes_a_profile_and_a_tournament(database: Database) {
    assert!(database.order(&["remove-profile", "1"]).is_err(), "there is no database yet");
    let server = database.serve(&[]);
    let mut players = [0, 1].map(|player| server.member(player));
    for seat in [0, 2] {
        let mut room = start(&mut players, seat, &rated("600+5"));
        play(&mut players, &mut room, 2);
        if seat == 0 {
            players[1].send(&format!("resign {} 1", room.code));
            players[1].room(Room::is_over);
        }
    }
    database.execute("UPDATE ratings SET listed = 1, deviation = 50");
    let leaders = database.order(&["leaders"]).unwrap();
    let leader = leaders.lines().find(|line| line.starts_with("oware\t1\t")).unwrap();
    assert!(leader.ends_with(&players[0].id), "{leaders}");

    database.order(&["remove-profile", &players[0].id]).unwrap();
    assert_eq!(database.number("SELECT count(*) FROM games WHERE south IS NULL"), 2);
    assert!(
        database
            .order(&["remove-profile", &players[0].id])
            .unwrap_err()
            .contains("no such profile")
    );
    let link = format!("https://a.example/?open=profile#profile={}", profile_secret(1));
    database.order(&["remove-profile", &link]).unwrap();
    assert!(
        database
            .contents()
            .iter()
            .all(|row| !row.starts_with("profiles") && !row.starts_with("games"))
    );

    let mut organiser = server.visitor();
    let host = format!("event host {} \"A,kalah,swiss,5,180+2,yes,no", secret(9));
    let code = organiser.ask(&host, "event state").split(' ').nth(2).unwrap().to_lowercase();
    organiser.ask("event order 1 add \"Zuleide", "event done");
    database.order(&["remove-event", &format!("https://a.example/?event={code}")]).unwrap();
    organiser.hear("error expired event:");
    assert!(!database.contents().concat().contains("Zuleide"));
    assert!(database.order(&["remove-event", &code]).unwrap_err().contains("no tournament"));
}

#[test]
#[ignore = "waits for the reread that a node makes every 30 s"]
fn a_removed_profile_is_signed_out_of_a_server_on_sqlite() {
    let database = Database::sqlite();
    let server = database.serve(&[]);
    let mut player = server.member(0);
    database.order(&["remove-profile", &player.id]).unwrap();
    let is_told = (0..8).any(|_| {
        player.send(PONG);
        player.next_whole().starts_with("error no-profile")
    });
    assert!(is_told);
}
