//! A file for each subject. `client.rs` speaks the protocol for them all.

/// Makes a test on SQLite and a test on PostgreSQL of each function.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(crate::harness::Database::sqlite()) })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(crate::harness::Database::postgres()) })*
        }
    };
}

mod backups;
mod client;
mod clocks;
mod erasure;
mod frozen;
mod full_disk;
mod games;
mod keeping;
mod leaving;
mod limits;
mod migration;
mod nodes;
mod notices;
mod outages;
mod owner;
mod people;
mod program;
mod proxy;
mod queue;
mod restores;
mod tournaments;
