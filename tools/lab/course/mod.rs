//! `lab course`: composes a game's course from the games of the ladder's rivals.

mod kalah;
mod oware;

use super::players::{Player, Table};
use mancala_cli::best::ThinkingArgs;
use mancala_cli::input::RuleArgs;
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_coach::ladder::Character;
use mancala_coach::{Puzzle, Theme, goes_round};
use mancala_core::record::Record;
use mancala_core::rules::{MoveSummary, Position, Side, Variant};
use std::collections::{HashMap, HashSet};

/// The right move is worth this much more than any other, at least.
const LEAST_GAIN: i8 = 3;
/// A puzzle in which the right move is this far behind teaches only how to lose.
const HOPELESS: i8 = -4;
/// With more seeds in play than this, which is half, a position is from the opening or the middle.
const LATE_SEEDS: u8 = 24;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    thinking: ThinkingArgs,
}

/// Gives the puzzle at a position, if there is one whose theme is wanted.
type Finder = Box<dyn FnMut(Position, &dyn Fn(Theme) -> bool) -> Option<(Theme, Puzzle)>>;

pub fn run(Args { rules, thinking }: Args) -> Result<(), Failure> {
    let variant = rules.ruleset()?.variant();
    let mut find: Finder = match variant {
        Variant::Kalah => kalah::finder()?,
        Variant::Oware => oware::finder()?,
        Variant::Avalanche => return Err(Failure::refused("Avalanche has no course")),
    };
    let (mut table, count) =
        (Table::new(variant.standard_rules(), thinking)?, Puzzle::course_ids(variant).len());
    let (mut found, mut seen) = (HashMap::<Theme, Vec<Puzzle>>::new(), HashSet::new());
    let (bar, rivals) = (progress_bar(count as u64), Character::ALL[2..9].iter().cycle());
    for (&south, &north) in rivals.clone().zip(rivals.step_by(3)) {
        let start = table.deal(false);
        let game = table.play(start, [south, north].map(Player::Rival), Side::South);
        // Two puzzles from one game would look alike.
        let mut starts = game.earlier_positions().iter().map(|it| it.with_south_to_move());
        let puzzle = starts.find_map(|start| {
            let is_wanted = |theme| has_room(found.get(&theme).map_or(&[], |it| it), theme, start);
            let is_fit = start.legal_moves().count() >= 3 && start.sure_winner().is_none();
            (is_fit && seen.insert(start)).then(|| find(start, &is_wanted))?
        });
        if let Some((theme, puzzle)) = puzzle {
            found.entry(theme).or_default().push(puzzle);
            bar.inc(1);
        }
        if found.values().map(Vec::len).sum::<usize>() == count {
            break;
        }
    }
    drop(bar);
    print(Puzzle::HEADING)?;
    Theme::of(variant).iter().try_for_each(|theme| {
        let mut puzzles = found.remove(theme).unwrap_or_default();
        // The demonstration is the plainest, and the puzzles grow harder.
        puzzles.sort_by_key(|it| (it.line.moves().len(), std::cmp::Reverse(it.gain)));
        puzzles.iter().try_for_each(|puzzle| print(puzzle.to_line()))
    })
}

/// Fewer than half of a theme's puzzles come late in a game, unless the theme is the ending.
fn has_room(found: &[Puzzle], theme: Theme, start: Position) -> bool {
    let is_late = |start: Position| theme != Theme::Ending && start.in_play() <= LATE_SEEDS;
    let late = found.iter().filter(|puzzle| is_late(puzzle.line.start())).count();
    let all = usize::from(Puzzle::IN_THEME);
    found.len() <= all && (!is_late(start) || late < all / 3)
}

/// South's moves in a line.
fn own_moves(line: &Record) -> Vec<MoveSummary> {
    let moves = line.positions().iter().zip(line.moves());
    let own = moves.filter(|(position, _)| position.to_move() == Some(Side::South));
    own.filter_map(|(position, &pit)| position.summarize(line.rules(), pit).ok()).collect()
}

/// Whether the line has come to the point of its theme.
fn makes_its_point(line: &Record, theme: Theme) -> bool {
    let own = own_moves(line);
    let Some(last) = own.last() else { return false };
    match theme {
        Theme::Chain if line.rules().variant().sows_stores() => {
            own.len() >= 3 && own[..own.len() - 1].iter().all(|it| it.extra_turn)
        }
        Theme::Trap | Theme::Starve => last.taken_from_row() >= 3,
        Theme::BigPit => goes_round(last) && last.captured() > 0,
        Theme::Ending => line.position().sure_winner() == Some(Side::South),
        Theme::Chain | Theme::Dodge | Theme::Hoard | Theme::Opening => true,
    }
}
