//! `match`: one player against another, with seats alternating.

use super::best::{Computer, ThinkingArgs};
use super::input::PositionArgs;
use super::output::{Failure, JsonObject, Output, progress_bar};
use super::uci::UciPlayer;
use fastrand::Rng;
use mancala_core::engine::Level;
use mancala_core::record::Record;
use mancala_core::rules::{IllegalMove, Pit, Ruleset, Side, Variant};
use std::str::FromStr;

#[derive(clap::Args)]
pub struct Args {
    /// random, easy, medium, hard, perfect or master; or, in Oware, "uci:PROGRAM ARGUMENTS"
    player: Entry,
    /// The same, for the other seat
    opponent: Entry,
    #[command(flatten)]
    positions: PositionArgs,
    /// Games to play. The player moves first in every other one
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Begin each pair of games with this many random moves, played once from each seat
    #[arg(long, value_name = "N", default_value_t = 0)]
    opening: u8,
    #[command(flatten)]
    thinking: ThinkingArgs,
    #[command(flatten)]
    output: Output,
}

enum Contestant {
    Random,
    Computer(Level),
    Outside(UciPlayer),
}

/// A contestant as the command line names it.
#[derive(Clone)]
enum Entry {
    Random,
    Computer(Level),
    Outside(String),
}

impl FromStr for Entry {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Entry, Self::Err> {
        match (name.parse(), name.strip_prefix("uci:")) {
            (Ok(level), _) => Ok(Entry::Computer(level)),
            (_, Some(command)) => Ok(Entry::Outside(command.into())),
            _ if name.eq_ignore_ascii_case("random") => Ok(Entry::Random),
            _ => Err("a player is random, easy, medium, hard or perfect, or master or uci:PROGRAM"),
        }
    }
}

impl Entry {
    fn name(&self, rules: Ruleset) -> &str {
        match self {
            Entry::Random => "random",
            // Scripts read this name, so it does not follow what the game calls the level.
            Entry::Computer(Level::Perfect) if !rules.is_orthodox_kalah() => "master",
            Entry::Computer(level) => level.name(),
            Entry::Outside(command) => command,
        }
    }

    fn start(&self, rules: Ruleset) -> Result<Contestant, Failure> {
        match self {
            Entry::Random => Ok(Contestant::Random),
            Entry::Computer(level) => Ok(Contestant::Computer(*level)),
            Entry::Outside(_) if rules != Variant::Oware.standard_rules() => {
                Err(Failure::refused("an outside program plays only with --rules oware4"))
            }
            Entry::Outside(command) => UciPlayer::start(command).map(Contestant::Outside),
        }
    }
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Args { player, opponent, positions, games, opening, thinking, output } = args;
    let rules = positions.rules.ruleset()?;
    let mut players = Players {
        computer: Computer::new(thinking)?,
        contestants: [player.start(rules)?, opponent.start(rules)?],
        millis: thinking.millis.unwrap_or(Level::Perfect.thinking_millis()),
    };
    let (player, opponent) = (player.name(rules), opponent.name(rules));
    positions.each(|start| {
        let first = start.to_move().ok_or(Failure::refused(IllegalMove::GameOver))?;
        let (seed, bar) = (thinking.seed(), progress_bar(games.into()));
        let (mut rng, mut tally) = (Rng::with_seed(seed), [0u32; 3]);
        let mut opened = Record::from_position(rules, start);
        for game in 0..games {
            let seat = if game % 2 == 0 { first } else { first.other() };
            if seat == first {
                opened.truncate(0);
                for _ in 0..opening {
                    random_move(&opened, &mut rng).and_then(|pit| opened.play(pit).ok());
                }
            }
            let end = players.play_out(opened.clone(), seat, &mut rng)?.position();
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

fn random_move(game: &Record, rng: &mut Rng) -> Option<Pit> {
    rng.choice(game.position().legal_moves().collect::<Vec<_>>())
}

struct Players {
    computer: Computer,
    /// The player, and then the opponent.
    contestants: [Contestant; 2],
    /// An outside program's thinking time.
    millis: u32,
}

impl Players {
    /// Plays a game to its end, with the player in `seat`.
    fn play_out(&mut self, mut game: Record, seat: Side, rng: &mut Rng) -> Result<Record, Failure> {
        for contestant in &mut self.contestants {
            if let Contestant::Outside(program) = contestant {
                program.new_game()?;
            }
        }
        let from_start = !game.is_set_up() || game.has_fair_start();
        while let Some(mover) = game.position().to_move() {
            let pit = match &mut self.contestants[usize::from(mover != seat)] {
                Contestant::Random => random_move(&game, rng),
                Contestant::Computer(level) => {
                    self.computer.choose(&game, *level, rng.u64(..), from_start).pit
                }
                Contestant::Outside(program) => Some(program.choose(&game, self.millis)?),
            };
            pit.and_then(|pit| game.play(pit).ok()).expect("a legal move");
        }
        Ok(game)
    }
}

/// Wilson's 95% interval, which stays sensible near 0 and 1. Draws make it a little too wide.
fn wilson_interval(score: f64, games: f64) -> (f64, f64) {
    let weight = 1.96 * 1.96 / games;
    let centre = score + weight / 2.0;
    let spread = (weight * score * (1.0 - score) + weight * weight / 4.0).sqrt();
    (((centre - spread) / (1.0 + weight)).max(0.0), ((centre + spread) / (1.0 + weight)).min(1.0))
}
