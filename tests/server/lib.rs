//! `mancala-server` from outside. Run under `tools/scripts/with-postgres.sh`.

#![cfg(unix)]

#[cfg(test)]
mod cases;
pub mod harness;
