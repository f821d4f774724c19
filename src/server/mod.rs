//! The server: the site, and the rooms in which people play online.

mod config;
mod site;

use axum::{Router, routing::get};
use clap::Parser;
use config::Config;
use std::process::ExitCode;

/// Runs `mancala-server` with the process's arguments, until it is told to stop.
pub fn main() -> ExitCode {
    let config = Config::parse();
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
    let router = Router::new().route("/healthz", get(async || "ok\n")).merge(site);
    let failed = |cause| format!("cannot listen on {}: {cause}", config.listen);
    let listener = tokio::net::TcpListener::bind(&config.listen).await.map_err(failed)?;
    println!("http://{}", listener.local_addr().map_err(failed)?);
    axum::serve(listener, router).await.map_err(failed)
}
