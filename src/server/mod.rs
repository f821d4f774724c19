//! The `mancala-server` program.
