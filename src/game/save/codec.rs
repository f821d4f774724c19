//! How rules, sides and records are spelled in a save.
//!
//! This is apart from their notation and from the wire's, so that a change to either cannot alter
//! what is stored.

use mancala_core::record::Record;
use mancala_core::rules::{Ruleset, Side, Variant};

fn name_of(variant: Variant) -> &'static str {
    match variant {
        Variant::Kalah => "kalah",
        Variant::Oware => "oware",
        Variant::Avalanche => "avalanche",
    }
}

pub fn write_rules(rules: Ruleset) -> String {
    let house_rule = if rules.empty_capture() { "e" } else { "" };
    format!("{}{}{house_rule}", name_of(rules.variant()), rules.seeds())
}

pub fn read_rules(text: &str) -> Option<Ruleset> {
    Variant::ALL.iter().find_map(|&variant| {
        let rest = text.strip_prefix(name_of(variant))?;
        let seeds = rest.strip_suffix('e').unwrap_or(rest).parse().ok()?;
        let rules = variant.standard_rules().with_empty_capture(rest.ends_with('e'));
        rules.with_seeds(seeds).filter(|&rules| write_rules(rules) == text)
    })
}

pub fn write_record(record: &Record) -> String {
    format!("{}.{}", write_rules(record.rules()), record.start_and_moves())
}

pub fn read_record(text: &str) -> Option<Record> {
    let (rules, rest) = text.split_once('.')?;
    Record::from_start_and_moves(read_rules(rules)?, rest).ok()
}

pub fn read_side(text: &str) -> Option<Side> {
    match text {
        "S" => Some(Side::South),
        "N" => Some(Side::North),
        _ => None,
    }
}
