//! `mancala-cli` from outside.

mod coach;
mod commands;
mod games;
mod threads;
mod tool;
