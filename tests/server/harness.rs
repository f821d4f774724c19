//! The real program, on a database of its own. The load benchmark uses this too.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, process, thread};

/// The folder of the build that is running, such as `target/debug`.
fn build_folder() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(2).unwrap().into()
}

/// The server of the same build.
pub fn program() -> PathBuf {
    let program = build_folder().join("mancala-server");
    assert!(program.exists(), "build the server first, or test with --workspace --all-features");
    program
}

/// A name that no other test, in this run or another, is using.
fn fresh_name() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("server_{}_{}", process::id(), NEXT.fetch_add(1, Ordering::Relaxed))
}

/// Removed when dropped, unless a test is failing.
pub struct Folder(pub PathBuf);

impl Folder {
    #[expect(clippy::new_without_default, reason = "it makes a folder on the disk")]
    pub fn new() -> Folder {
        let path = build_folder().with_file_name("tmp").join(fresh_name());
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Folder(path)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("kept {}", self.0.display());
        } else {
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

pub struct Database {
    pub url: String,
    /// Holds `log`, which all the database's servers write to, and SQLite's files.
    pub folder: Folder,
}

impl Database {
    pub fn sqlite() -> Database {
        let folder = Folder::new();
        Database { url: format!("sqlite:{}", folder.0.join("rooms.db").display()), folder }
    }

    pub fn postgres() -> Database {
        let advice = "this needs PostgreSQL: run it under tools/scripts/with-postgres.sh";
        Database::postgres_at(&env::var("MANCALA_TEST_POSTGRES").expect(advice))
    }

    pub fn postgres_at(url: &str) -> Database {
        let (name, folder) = (fresh_name(), Folder::new());
        let mut database = Database { url: url.to_owned(), folder };
        database.execute(&format!("CREATE DATABASE {name}"));
        database.url = format!("{}/{name}", url.rsplit_once('/').unwrap().0);
        database
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite:")
    }

    pub fn with_connection<T>(&self, work: impl AsyncFnOnce(&mut AnyConnection) -> T) -> T {
        sqlx::any::install_default_drivers();
        let create = if self.is_sqlite() { "?mode=rwc" } else { "" };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let url = format!("{}{create}", self.url);
            let mut connection = AnyConnection::connect(&url).await.unwrap();
            let result = work(&mut connection).await;
            connection.close().await.unwrap();
            result
        })
    }

    pub fn execute(&self, sql: &str) {
        let statements = sqlx::raw_sql(AssertSqlSafe(sql));
        self.with_connection(async |connection| statements.execute(connection).await.unwrap());
    }

    /// The result of a query for one number.
    pub fn number(&self, sql: &str) -> i64 {
        let select = sqlx::query_scalar(AssertSqlSafe(sql));
        self.with_connection(async |connection| select.fetch_one(connection).await.unwrap())
    }

    /// Adds games in progress, whose `created_at` counts from 1. The oldest `expired` have run out.
    pub fn add_rooms(&self, count: u32, expired: u32) {
        // The number's octal digits, spelled with the 2 to 9 of a code, and lowest first so that
        // the order of the codes is not the order of expiry.
        let digits = (0..6).map(|place| format!("CAST(2 + (n >> {}) % 8 AS TEXT)", 3 * place));
        let code = digits.collect::<Vec<_>>().join(" || ");
        let (terms, plain) = match self.number("SELECT count(*) FROM migrations") {
            1 => ("", ""),
            _ => (", terms", ", 'invite false host - false true'"),
        };
        self.execute(&format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
             INSERT INTO rooms (code, version, quick, started, south, north, south_on, north_on, play,
             turn_at, created_at, expires_at{terms}) SELECT {code} AS code, 9, 0, 1, 'south' || n, 'north' || n, 0, 0,
             '1 kalah4.S.36 - -', 0, n, CASE WHEN n <= {expired} THEN n ELSE 9000000000000 END{plain}
             FROM numbers ORDER BY code;
             UPDATE lobby SET rooms = rooms + {count}"
        ));
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.0.join(name)
    }

    /// Runs one of the server's commands, and gives what it printed.
    pub fn order(&self, words: &[&str]) -> Result<String, String> {
        let output =
            Command::new(program()).args(words).args(["--database", &self.url]).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.args(["--listen", "127.0.0.1:0", "--database", &self.url]);
        command
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        self.serve_program(&program(), flags)
    }

    pub fn serve_program(&self, program: &Path, flags: &[&str]) -> Server {
        let log = fs::File::options().create(true).append(true).open(self.folder.0.join("log"));
        let mut command = self.command(program);
        command.args(flags).stdout(Stdio::piped()).stderr(log.unwrap());
        let mut server = Server { process: command.spawn().unwrap(), address: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.address = line.trim().strip_prefix("http://").expect("it did not start").to_owned();
        server
    }
}

/// Killed with SIGKILL when dropped.
pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
