//! The server: the site, and the rooms in which people play online. See `docs/server.md`.

mod config;
mod http;
mod hub;
mod limits;
mod lobby;
mod metrics;
mod node;
mod session;
#[cfg(test)]
mod simulation;
mod site;
mod socket;
mod store;
mod upkeep;

use clap::Parser;
use config::Config;
use node::Node;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, SystemTime};
use tokio::sync::watch;
use tokio::time::timeout;

/// How long sockets, and then the database, each get to finish when the server stops.
const GRACE: Duration = Duration::from_secs(3);

/// Runs `mancala-server` with the process's arguments, until it is told to stop.
pub fn main() -> ExitCode {
    let config = Config::parse();
    let logs = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false);
    if io::stderr().is_terminal() {
        logs.init()
    } else {
        logs.json().flatten_event(true).init()
    }

    let runtime = tokio::runtime::Runtime::new().map_err(|cause| cause.to_string());
    match runtime.and_then(|runtime| runtime.block_on(serve(config))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("mancala-server: {cause}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(config: Config) -> Result<(), String> {
    let site = site::router(config.web, &config.allow_server)?;
    let cannot_listen = |cause| format!("cannot listen on {}: {cause}", config.listen);
    let listener = http::listen(&config.listen).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let cannot_open = |cause| format!("cannot open the database: {cause}");
    let node = Node::start(&config.database, config.limits, now()).await.map_err(cannot_open)?;
    let stop_signal =
        stop_signal().map_err(|cause| format!("cannot watch for signals: {cause}"))?;
    allow_files(node.limits.max_connections);

    // Every connection holds a receiver, so the channel closes when the last one has finished.
    let (stop, stopping) = watch::channel(());
    let upkeep = tokio::spawn(upkeep::run(node.clone()));
    tokio::spawn(http::serve(listener, site, node.clone(), config.trust_forwarded, stopping));
    tracing::info!(%address, node = node.id, "listening");
    // Nobody need be reading.
    let _ = writeln!(io::stdout(), "http://{address}");

    stop_signal.await;
    tracing::info!("stopping");
    stop.send_replace(());
    let _ = timeout(GRACE, stop.closed()).await;
    upkeep.abort();
    if !matches!(timeout(GRACE, node.store.retire(node.id, now())).await, Ok(Ok(()))) {
        tracing::warn!("could not tell the database; other nodes will notice by themselves");
    }
    Ok(())
}

/// Milliseconds since 1970. Everything beneath the sockets and timers takes this as an argument.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// A process usually starts with 1,024 files, and may ask for more.
fn allow_files(connections: usize) {
    if let Ok(files) = rlimit::increase_nofile_limit(u64::MAX)
        && files < connections as u64
    {
        tracing::warn!(files, connections, "the limit on open files is below --max-connections");
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
