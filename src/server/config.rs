//! The server's flags.

use clap::Parser;
use std::path::PathBuf;

/// Serves the Mancala site and its online games.
#[derive(Debug, Parser)]
#[command(name = "mancala-server", version)]
pub struct Config {
    /// Where to listen; 0.0.0.0:8080 serves the whole network, and port 0 takes any free port
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// sqlite:PATH, or postgres://... for several nodes
    #[arg(long, value_name = "URL", default_value = "sqlite:mancala.db")]
    #[arg(env = "MANCALA_DATABASE", hide_env_values = true)]
    pub database: String,

    /// The site's folder [default: web beside this program]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,

    /// Another server that the site's pages may connect to, like wss://play.example.org
    #[arg(long, value_name = "ORIGIN")]
    pub allow_server: Vec<String>,
}
