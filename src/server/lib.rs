//! The server: the site, and the rooms in which people play online. See `docs/server.md`.

mod account;
pub mod census;
mod commands;
mod conduct;
mod config;
mod connections;
mod followed_rooms;
mod followed_tournaments;
mod http;
mod lobby;
mod locks;
mod mailbox;
mod matchmaker;
mod metrics;
mod node;
mod notices;
mod pairing;
pub mod previews;
mod profiles;
pub mod push;
mod random;
mod rates;
mod rating;
mod session;
mod signed_in;
#[cfg(test)]
mod simulation;
mod site;
mod socket;
pub mod store;
mod sweep;
mod time;
mod tournaments;
mod upkeep;

use clap::Parser;
use config::Config;
use node::Node;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;
use time::now;
use tokio::sync::watch;
use tokio::time::timeout;

/// How long sockets, and then the database, each get to finish when the server stops.
const STOP_TIMEOUT: Duration = Duration::from_secs(3);

/// Runs `mancala-server` with the process's arguments, until it is told to stop.
pub fn main() -> ExitCode {
    let mut config = Config::parse();
    // Reporting a failed write would panic, and the log may be on the disk that has just filled.
    let logs = tracing_subscriber::fmt().log_internal_errors(false);
    // A command says for itself how it went, and its long statements are nothing to warn of.
    let level = if config.command.is_some() { tracing::Level::ERROR } else { tracing::Level::INFO };
    let logs = logs.with_writer(io::stderr).with_target(false).with_max_level(level);
    if io::stderr().is_terminal() {
        logs.init()
    } else {
        logs.json().flatten_event(true).init()
    }

    let runtime = tokio::runtime::Runtime::new().map_err(|cause| cause.to_string());
    let work = async {
        let Some(command) = config.command.take() else { return serve(config).await };
        // A command that is dropped takes its drafts with it, as one that is killed cannot.
        let stopped = stop_signal().map_err(cannot_watch)?;
        let report = tokio::select! {
            report = commands::run(command, config) => report?,
            () = stopped => return Err("interrupted".to_owned()),
        };
        let _ = writeln!(io::stdout(), "{report}");
        Ok(())
    };
    match runtime.and_then(|runtime| runtime.block_on(work)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            let _ = writeln!(io::stderr(), "mancala-server: {cause}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(config: Config) -> Result<(), String> {
    let site = site::router(
        config.web,
        &config.allow_server,
        &config.allow_embedding,
        config.trust_forwarded,
    )?;
    let cannot_listen = |cause| format!("cannot listen on {}: {cause}", config.listen);
    let listener = http::listen(&config.listen).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let cannot_open = |cause| format!("cannot open the database: {cause}");
    let node = Node::start(&config.database, config.limits, now()).await.map_err(cannot_open)?;
    let stop_signal = stop_signal().map_err(cannot_watch)?;
    raise_file_limit(node.limits.max_connections);

    // Every connection holds a receiver, so the channel closes when the last one has finished.
    let (stop, stopping) = watch::channel(());
    let upkeep = tokio::spawn(upkeep::run(node.clone()));
    tokio::spawn(http::serve(listener, site, node.clone(), config.trust_forwarded, stopping));
    tracing::info!(%address, node = node.id, "listening");
    if address.ip().is_unspecified() {
        log_network_addresses(address.port());
    }
    // A closed standard output is no reason to stop.
    let _ = writeln!(io::stdout(), "http://{address}");

    stop_signal.await;
    tracing::info!("stopping");
    stop.send_replace(());
    let _ = timeout(STOP_TIMEOUT, stop.closed()).await;
    upkeep.abort();
    // If this fails, the next start does it.
    let _ = timeout(STOP_TIMEOUT, node.store.erase_deleted_names()).await;
    if !matches!(
        timeout(STOP_TIMEOUT, node.store.unregister_node(node.id, now())).await,
        Ok(Ok(()))
    ) {
        tracing::warn!("could not tell the database; other nodes will notice by themselves");
    }
    Ok(())
}

/// A teacher who serves a class from a laptop must open the game at an address that pupils can reach.
fn log_network_addresses(port: u16) {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    for interface in interfaces.iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback()) {
        tracing::info!("others on this network can open http://{}:{port}", interface.ip());
    }
}

/// A process usually starts with a limit of 1,024 open files, and may ask for more.
fn raise_file_limit(connections: usize) {
    if let Ok(files) = rlimit::increase_nofile_limit(u64::MAX)
        && files < connections as u64
    {
        tracing::warn!(files, connections, "the limit on open files is below --max-connections");
    }
}

fn cannot_watch(cause: io::Error) -> String {
    format!("cannot watch for signals: {cause}")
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
