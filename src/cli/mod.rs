//! The `mancala-cli` program.
