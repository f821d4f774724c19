//! The exported items that programs rely on, each with its exact type. The compiler does the checking.

use mancala::engine::{Engine, Level, MEMORY_WORDS, Report, Task};
use mancala::rules::{
    Event, HOLES, Hole, IllegalMove, MAX_SEEDS, NotationError, Outcome, PITS, Pit, Position,
    Ruleset, Side,
};
use std::cmp::Ordering;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

/// Functions that have exactly these types.
macro_rules! functions {
    ($($function:path: $signature:ty;)*) => {$(
        #[allow(clippy::type_complexity, reason = "spelling the type out is the check")]
        let _: $signature = $function;
    )*};
}

/// Functions that have exactly these types, and that a `const fn` may call.
macro_rules! const_functions {
    ($($function:path: fn($($name:ident: $type:ty),*) -> $result:ty;)*) => {$({
        const fn call($($name: $type),*) -> $result {
            $function($($name),*)
        }
        let _: [fn($($type),*) -> $result; 2] = [$function, call];
    })*};
}

/// Constants that have exactly these types.
macro_rules! constants {
    ($($constant:path: $type:ty;)*) => {$({
        const _: $type = $constant;
    })*};
}

/// Variants, each built from all of its fields, so that a new field is noticed as well.
macro_rules! variants {
    ($type:ident { $($variant:ident { $($field:tt: $value:expr),* }),* $(,)? }) => {$(
        let _ = $type::$variant { $($field: $value),* };
    )*};
}

/// Public fields that have exactly these types, and that can be written.
macro_rules! fields {
    ($type:ident { $($field:ident: $field_type:ty),* $(,)? }) => {$(
        let _: fn(&mut $type) -> &mut $field_type = |value| &mut value.$field;
    )*};
}

/// Types that have these traits, and also those that the compiler gives to plain data.
macro_rules! traits {
    ($($type:ty: $($trait:path),*;)*) => {$(
        traits!(@each $type: Send, Sync, Unpin, UnwindSafe, RefUnwindSafe $(, $trait)*);
    )*};
    (@each $type:ty: $($trait:path),*) => {$({
        fn implemented<T: $trait + 'static>() {}
        implemented::<$type>();
    })*};
}

const _: [fn(); 4] = [rules, engine, game, programs];

#[allow(clippy::type_complexity, reason = "the signatures are spelled out on purpose")]
fn rules() {
    constants! {
        PITS: usize;
        HOLES: usize;
        MAX_SEEDS: u8;
        Side::ALL: [Side; 2];
        Pit::ALL: [Pit; 6];
        Ruleset::STANDARD: Ruleset;
        Ruleset::SEEDS: RangeInclusive<u8>;
    }
    const_functions! {
        Side::other: fn(side: Side) -> Side;
        Side::index: fn(side: Side) -> usize;
        Pit::new: fn(number: u8) -> Option<Pit>;
        Pit::number: fn(pit: Pit) -> u8;
        Pit::index: fn(pit: Pit) -> usize;
        Hole::of: fn(side: Side, pit: Pit) -> Hole;
        Hole::store: fn(side: Side) -> Hole;
        Hole::side: fn(hole: Hole) -> Side;
        Hole::pit: fn(hole: Hole) -> Option<Pit>;
        Hole::index: fn(hole: Hole) -> usize;
        Position::to_move: fn(position: Position) -> Option<Side>;
        Ruleset::with_empty_capture: fn(rules: Ruleset, on: bool) -> Ruleset;
        Ruleset::seeds: fn(rules: Ruleset) -> u8;
        Ruleset::empty_capture: fn(rules: Ruleset) -> bool;
    }
    functions! {
        Pit::from_digit: fn(char) -> Option<Pit>;
        Hole::all: fn() -> _;
        Hole::opposite: fn(Hole) -> Option<Hole>;
        Hole::next: fn(Hole, Side) -> Hole;
        Position::new: fn([u8; 14], Side) -> Result<Position, NotationError>;
        Position::seeds: fn(Position, Hole) -> u8;
        Position::store: fn(Position, Side) -> u8;
        Position::counts: fn(Position) -> [u8; 14];
        Position::total: fn(Position) -> u8;
        Position::in_play: fn(Position) -> u8;
        Position::margin: fn(Position, Side) -> i8;
        Position::outcome: fn(Position) -> Option<Outcome>;
        Position::legal_moves: fn(Position) -> _;
        Position::play: fn(Position, Ruleset, Pit) -> Result<Position, IllegalMove>;
        Position::play_by_seed: fn(Position, Ruleset, Pit, fn(Event)) -> Result<_, IllegalMove>;
        Ruleset::with_seeds: fn(Ruleset, u8) -> Option<Ruleset>;
        Ruleset::start: fn(Ruleset, Side) -> Position;
    }
    // These two return types have no name, but a caller can rely on their automatic traits.
    fn is_plain<T>(_: impl Iterator<Item = T> + Send + Sync + Unpin + UnwindSafe + 'static) {}
    fn is_clone(_: impl Clone) {}
    is_plain::<Hole>(Hole::all());
    is_plain::<Pit>(Ruleset::STANDARD.start(Side::South).legal_moves());
    is_clone(Ruleset::STANDARD.start(Side::South).legal_moves());

    let (pit, hole) = (Pit::ALL[0], Hole::store(Side::South));
    variants!(Side { South {}, North {} });
    variants!(Outcome { Won { 0: Side::North }, Draw {} });
    variants!(IllegalMove { GameOver {}, EmptyPit { 0: pit } });
    variants!(Event {
        Lift { from: hole, seeds: 4u8 },
        Drop { 0: hole },
        Capture { landing: hole, opposite: hole, seeds: 2u8 },
        ExtraTurn {},
        Sweep { from: hole, seeds: 3u8 },
    });
    variants!(NotationError {
        WrongLength { 0: 3usize },
        NotACount { 0: 2usize },
        UnknownSide {},
        TooManySeeds { 0: 73u32 },
        NotOver {},
        BadLiteral {},
        UnknownRules {},
    });
    // `Side` and `Outcome` are not `non_exhaustive`, so they may gain no variant.
    let _ = |(Outcome::Won(Side::South | Side::North) | Outcome::Draw): Outcome| ();

    traits! {
        Side: Clone, Copy, Debug, PartialEq, Eq, Hash, Display;
        Pit: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display;
        Hole: Clone, Copy, Debug, PartialEq, Eq, Hash;
        Position: Clone, Copy, Debug, PartialEq, Eq, Hash, Display, FromStr<Err = NotationError>;
        Ruleset: Clone, Copy, Debug, PartialEq, Eq, Hash, Default, Display,
            FromStr<Err = NotationError>;
        Outcome: Clone, Copy, Debug, PartialEq, Eq, Hash;
        Event: Clone, Copy, Debug, PartialEq, Eq;
        IllegalMove: Clone, Copy, Debug, PartialEq, Eq, Display, Error;
        NotationError: Clone, Copy, Debug, PartialEq, Eq, Display, Error;
    }
}

fn engine() {
    constants! {
        MEMORY_WORDS: usize;
        Level::ALL: &[Level];
    }
    const_functions! {
        Level::name: fn(level: Level) -> &'static str;
        Level::thinking_millis: fn(level: Level) -> u32;
    }
    functions! {
        Report::value: fn(&Report) -> Option<i8>;
        Report::result: fn(&Report) -> Option<Ordering>;
    }
    engine_in_any_memory::<Vec<u64>>();
    fields!(Report {
        pit: Option<Pit>,
        lower: i8,
        upper: i8,
        estimate: Option<i8>,
        depth: u8,
        nodes: u64,
    });
    variants!(Level { Easy {}, Medium {}, Hard {}, Perfect {} });
    variants!(Task {
        Choose { level: Level::Easy, seed: 1u64, from_start: true },
        Solve { guess: 2i8 },
        Line { guess: 3i8, plies: 4u8 },
        AtLeast { value: 5i8 },
        Estimate { plies: 6u8 },
    });
    traits! {
        Engine<Vec<u64>>: ;
        Level: Clone, Copy, Debug, PartialEq, Eq, Hash, FromStr<Err = &'static str>;
        Task: Clone, Copy, Debug, PartialEq, Eq;
        Report: Clone, Copy, Debug, PartialEq, Eq;
    }
}

/// Generic, so that a new bound on the memory is noticed.
fn engine_in_any_memory<M: AsMut<[u64]>>() {
    functions! {
        Engine::new: fn(M) -> Engine<M>;
        Engine::start: fn(&mut Engine<M>, Ruleset, Position, Task);
        Engine::step: fn(&mut Engine<M>, u32) -> Option<Report>;
        Engine::hurry: fn(&mut Engine<M>);
        Engine::report: fn(&Engine<M>) -> Report;
        Engine::line: fn(&Engine<M>) -> &[Pit];
        Engine::use_book: fn(&mut Engine<M>, bool);
        Engine::prepare: fn(&mut Engine<M>, Ruleset, u32) -> bool;
    }
}

fn game() {
    use mancala::game::{Record, RecordError};
    functions! {
        Record::new: fn(Ruleset, Side) -> Record;
        Record::from_position: fn(Ruleset, Position) -> Record;
        Record::rules: fn(&Record) -> Ruleset;
        Record::start: fn(&Record) -> Position;
        Record::is_set_up: fn(&Record) -> bool;
        Record::position: fn(&Record) -> Position;
        Record::positions: fn(&Record) -> &[Position];
        Record::moves: fn(&Record) -> &[Pit];
        Record::play: fn(&mut Record, Pit) -> Result<(), IllegalMove>;
        Record::truncate: fn(&mut Record, usize);
    }
    variants!(RecordError {
        Shape {},
        Notation { 0: NotationError::NotOver },
        NotAMove { 0: 1usize },
        Illegal { 0: 2usize, 1: IllegalMove::GameOver },
    });
    traits! {
        Record: Clone, Debug, PartialEq, Eq, Hash, Display, FromStr<Err = RecordError>;
        RecordError: Clone, Copy, Debug, PartialEq, Eq, Display, Error;
    }
}

fn programs() {
    #[cfg(feature = "cli")]
    functions! { mancala::cli::main: fn() -> std::process::ExitCode; }
    #[cfg(feature = "gui")]
    functions! { mancala::platform::main: fn() -> std::process::ExitCode; }
    #[cfg(feature = "server")]
    functions! { mancala::server::main: fn() -> std::process::ExitCode; }
}
