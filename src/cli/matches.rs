//! `match`: one player against another, with seats alternating.

use super::best::{Computer, ThinkingArgs};
use super::input::PositionArgs;
use super::output::{Failure, JsonObject, Output, progress_bar};
use crate::engine::Level;
use crate::rules::{IllegalMove, Position, Ruleset, Side};
use fastrand::Rng;
use std::{fmt, str::FromStr};

#[derive(clap::Args)]
pub struct Args {
    /// random, easy, medium, hard or perfect
    player: Contestant,
    /// The same, for the other seat
    opponent: Contestant,
    #[command(flatten)]
    positions: PositionArgs,
    /// Games to play. The player moves first in every other one
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    thinking: ThinkingArgs,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy)]
enum Contestant {
    Random,
    Computer(Level),
}

impl FromStr for Contestant {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Contestant, Self::Err> {
        match name.parse() {
            Ok(level) => Ok(Contestant::Computer(level)),
            Err(_) if name.eq_ignore_ascii_case("random") => Ok(Contestant::Random),
            Err(_) => Err("a player is random, easy, medium, hard or perfect"),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Contestant::Random => "random",
            Contestant::Computer(level) => level.name(),
        })
    }
}

pub fn run(
    Args { player, opponent, positions, games, thinking, output }: Args,
) -> Result<(), Failure> {
    let (rules, mut computer) = (positions.rules.ruleset(), Computer::new(thinking)?);
    positions.each(|start| {
        let first = start.to_move().ok_or(Failure::refused(IllegalMove::GameOver))?;
        let (seed, bar) = (thinking.seed(), progress_bar(games.into()));
        let (mut rng, mut tally) = (Rng::with_seed(seed), [0u32; 3]);
        for game in 0..games {
            let seat = if game % 2 == 0 { first } else { first.other() };
            let players = Side::ALL.map(|side| if side == seat { player } else { opponent });
            let end = play_out(&mut computer, rules, start, players, &mut rng);
            tally[(1 - end.margin(seat).signum()) as usize] += 1;
            bar.set_message(format!("+{} ={} -{}", tally[0], tally[1], tally[2]));
            bar.inc(1);
        }
        drop(bar);

        let [wins, draws, losses] = tally;
        let score = (f64::from(wins) + f64::from(draws) / 2.0) / f64::from(games);
        let (low, high) = wilson_interval(score, games.into());
        let text = format!(
            "{player} scores {:.1}% against {opponent} (95% interval {:.1}% to {:.1}%): \
             won {wins}, drew {draws}, lost {losses}, with seed {seed}",
            100.0 * score,
            100.0 * low,
            100.0 * high,
        );
        let json =
            JsonObject::default().with("games", games).with("wins", wins).with("draws", draws);
        let json =
            json.with("losses", losses).with("score", score).with("low", low).with("high", high);
        output.print(text, json.with("seed", seed.to_string()))
    })
}

fn play_out(
    computer: &mut Computer,
    rules: Ruleset,
    start: Position,
    players: [Contestant; 2],
    rng: &mut Rng,
) -> Position {
    let from_start = Side::ALL.iter().any(|&first| start == rules.start(first));
    let mut position = start;
    while let Some(mover) = position.to_move() {
        let pit = match players[mover.index()] {
            Contestant::Random => rng.choice(position.legal_moves().collect::<Vec<_>>()),
            Contestant::Computer(level) => {
                computer.choose(rules, position, level, rng.u64(..), from_start).pit
            }
        };
        position = pit.and_then(|pit| position.play(rules, pit).ok()).expect("a legal move");
    }
    position
}

/// Wilson's 95% interval, which stays sensible near 0 and 1. Draws make it a little too wide.
fn wilson_interval(score: f64, games: f64) -> (f64, f64) {
    let weight = 1.96 * 1.96 / games;
    let centre = score + weight / 2.0;
    let spread = (weight * score * (1.0 - score) + weight * weight / 4.0).sqrt();
    (((centre - spread) / (1.0 + weight)).max(0.0), ((centre + spread) / (1.0 + weight)).min(1.0))
}
