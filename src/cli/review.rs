//! `review`: what each move of a game cost.

mod json;

use super::input::{RuleArgs, each_line};
use super::memory::default_engine;
use super::moves::{MoveList, side_name};
use super::ogn_file;
use super::output::{Failure, Output, progress_bar, signed};
use json::to_json;
use mancala_coach::search::ReviewReport;
use mancala_coach::{Assessment, Price, Review, TurningPoint, Value};
use mancala_core::link::{Link, LinkError, Target};
use mancala_core::record::Record;
use mancala_core::rules::{NotationError, Position, Ruleset, Side};

/// Nodes between updates of the progress bar.
const SLICE: u32 = 500_000;

#[derive(clap::Args)]
pub struct Args {
    /// The moves, each 1 to 6 (3 6 2, 3,6,2 or 362); a shared link, in quotes; a record
    /// (kalah4.S.362); a file of Oware games (FILE.ogn); or - to read one game a line from standard input
    #[arg(value_name = "GAME", required = true)]
    words: Vec<String>,
    /// Where a list of moves begins [default: the start]
    #[arg(long, value_name = "POSITION", value_parser = readable)]
    position: Option<String>,
    /// Who makes the first of a list of moves
    #[arg(long, value_name = "SIDE", value_parser = read_side, conflicts_with = "position")]
    first: Option<Side>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: Output,
}

/// Checks a position but keeps its text, because the rules to read it by are not known yet.
fn readable(text: &str) -> Result<String, NotationError> {
    text.parse::<Position>().map(|_| text.into())
}

fn read_side(text: &str) -> Result<Side, &'static str> {
    let is = |name: &str| text.eq_ignore_ascii_case(name);
    let side = Side::ALL.into_iter().find(|&side| is(side_name(side)) || is(&side.to_string()));
    side.ok_or("the side is south or north")
}

pub fn run(args: Args) -> Result<(), Failure> {
    let answer = |record: Record| {
        let assessment = assess(record)?;
        let (review, report) = (assessment.review(), &assessment.report());
        args.output.print(to_text(review, report), to_json(review, report))
    };
    match &args.words[..] {
        [dash] if dash == "-" => each_line(|text| answer(args.read(text)?)),
        [name] if ogn_file::is_named(name) => ogn_file::each_game(name, |record| {
            args.check_options(&record)?;
            answer(record)
        }),
        words => answer(args.read(&words.join(" "))?),
    }
}

impl Args {
    fn read(&self, text: &str) -> Result<Record, Failure> {
        let typed = text.trim().trim_matches(['"', '\'', '<', '>']);
        let text = typed.trim_end_matches('.');
        let record = if text.contains(['?', '=']) || text.contains("://") {
            read_link(text)?
        } else if Ruleset::named().any(|rules| text.starts_with(rules.name())) {
            text.parse().map_err(Failure::refused)?
        } else if text.contains('0') && text.parse::<Position>().is_ok() {
            let cause = "this is a position: give it with --position, and then the moves";
            return Err(Failure::refused(cause));
        } else {
            return self.read_moves(typed);
        };
        self.check_options(&record).map(|()| record)
    }

    fn position(&self, rules: Ruleset) -> Result<Option<Position>, Failure> {
        let read = |text: &String| rules.parse_position(text).map_err(Failure::refused);
        self.position.as_ref().map(read).transpose()
    }

    fn check_options(&self, record: &Record) -> Result<(), Failure> {
        let (asked, standard) = (self.rules.ruleset()?, Ruleset::STANDARD);
        let rules = record.rules();
        if self.rules.names_other_than(rules)
            || (asked.empty_capture() && !rules.empty_capture())
            || ![standard.seeds(), rules.seeds()].contains(&asked.seeds())
            || self.position(rules)?.is_some_and(|start| start != record.start())
            || self.first.is_some_and(|first| Some(first) != record.start().to_move())
        {
            let cause = "a link or a record holds its own rules and start, and the options differ";
            return Err(Failure::refused(cause));
        }
        Ok(())
    }

    fn read_moves(&self, text: &str) -> Result<Record, Failure> {
        let rules = self.rules.ruleset()?;
        let start = self.position(rules)?.unwrap_or(rules.start(self.first.unwrap_or(Side::South)));
        MoveList::read(text)?.play_on(Record::from_position(rules, start))
    }
}

fn read_link(text: &str) -> Result<Record, Failure> {
    Err(match Link::new(text).target() {
        Ok(Some(Target::Game(record))) => return Ok(record),
        Ok(_) => Failure::refused("the link holds no game: a shared one has game= in it"),
        Err(LinkError::TooLong) => Failure::refused("the link is longer than any game's"),
        Err(LinkError::Parameter(name)) => {
            Failure::Refused(format!("the link's {name}= has a value that means nothing"))
        }
        Err(LinkError::NoFairStart) => Failure::refused("the link's rules have no fair starts"),
        Err(LinkError::Position(cause)) => Failure::refused(cause),
        Err(LinkError::Game(cause)) => Failure::refused(cause),
    })
}

/// Each game gets a new engine, so that its review does not depend on the games before it.
fn assess(record: Record) -> Result<Assessment, Failure> {
    let (mut engine, mut assessment) = (default_engine()?, Assessment::new(record));
    let bar = progress_bar(100);
    while !assessment.step(&mut engine, SLICE) {
        bar.set_position(assessment.review().progress().into());
    }
    Ok(assessment)
}

/// Each move's price, and South's value after it.
fn moves(review: &Review) -> impl Iterator<Item = (Price, Value)> {
    (0..).map_while(|ply| review.price(ply).zip(review.value(ply + 1)))
}

fn marked(value: Value, number: String) -> String {
    if value.is_exact() { number } else { format!("~{number}") }
}

fn margin(value: Value) -> String {
    marked(value, signed(value.seeds()))
}

fn result(value: Value) -> &'static str {
    ["a win for North", "a draw", "a win for South"][(value.seeds().signum() + 1) as usize]
}

fn to_text(review: &Review, report: &ReviewReport) -> String {
    let record = review.record();
    let row = |[number, side, pit, value, lost, better]: [&str; 6]| {
        format!("{number:>4}  {side:5}  {pit:>3}  {value:>6}  {lost:>4}  {better:>6}")
    };
    let start = review.value(0).map(margin).unwrap_or_default();
    let mut lines = vec![
        record.to_string(),
        row(["move", "side", "pit", "margin", "lost", "better"]),
        row(["", "start", "", &start, "", ""]),
    ];
    for (number, (price, value)) in (1..).zip(moves(review)) {
        let lost = marked(price.lost, price.lost.seeds().to_string());
        let better = price.better.map(|pit| marked(price.lost, pit.to_string()));
        let (number, pit) = (format!("{number}"), price.pit.to_string());
        let better = better.unwrap_or_default();
        lines.push(row([&number, side_name(price.mover), &pit, &margin(value), &lost, &better]));
    }
    let exact = moves(review).filter(|(price, _)| price.lost.is_exact()).count();
    lines.push(format!(
        "The margin is South's at the end under best play, and ~ marks an estimate. \
         Exact moves: {exact} of {}.",
        record.moves().len()
    ));
    lines.extend(turning_point(review));
    lines.extend(Side::ALL.into_iter().filter_map(|side| costliest(review, side)));
    let accuracy =
        |side| report.accuracy(side).map_or("none".into(), |it| format!("{}%", it.percent));
    lines.push(format!(
        "Accuracy: South {}, North {}.",
        accuracy(Side::South),
        accuracy(Side::North)
    ));
    let end = record.position();
    let [south, north] = Side::ALL.map(|side| end.store(side));
    let score = if end.to_move().is_some() { "Unfinished" } else { "Final score" };
    lines.push(format!("{score}: South {south}, North {north}."));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn turning_point(review: &Review) -> Option<String> {
    let TurningPoint { ply, proven } = review.turning_point()?;
    let heading = if proven { "Turning point" } else { "Turning point (estimated)" };
    let Some(ply) = ply else {
        return Some(format!("{heading}: none, it was {} throughout.", result(review.value(0)?)));
    };
    let Price { mover, pit, .. } = review.price(ply)?;
    let (before, after) = (result(review.value(ply)?), result(review.value(ply + 1)?));
    let (number, mover) = (ply + 1, side_name(mover));
    Some(format!(
        "{heading}: move {number}, where {mover}'s pit {pit} turned {before} into {after}."
    ))
}

fn costliest(review: &Review, side: Side) -> Option<String> {
    let ply = review.costliest(side)?;
    let (number, lost) = (ply + 1, review.price(ply)?.lost);
    let (side, lost) = (side_name(side), marked(lost, lost.seeds().to_string()));
    Some(format!("{side}'s costliest while the game was open: move {number}, which lost {lost}."))
}

#[cfg(test)]
mod tests;
