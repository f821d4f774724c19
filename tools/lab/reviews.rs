//! `lab reviews`: how the review judges each of the computer's players.

use super::players::{Player, Table, read_player};
use mancala_cli::best::ThinkingArgs;
use mancala_cli::input::RuleArgs;
use mancala_cli::memory::default_engine;
use mancala_cli::output::{Failure, print};
use mancala_coach::ladder::Character;
use mancala_coach::{Assessment, Claim};
use mancala_core::rules::Side;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,
    /// Games of each player against the next, from random moves up the ladder
    #[arg(long, default_value_t = 30)]
    games: usize,
    /// The players, from the weakest, in the place of the whole ladder
    #[arg(value_parser = read_player)]
    players: Vec<Player>,
    #[command(flatten)]
    thinking: ThinkingArgs,
}

#[derive(Clone, Default)]
struct Findings {
    accuracies: Vec<u8>,
    losses: u32,
    /// The losses that gave a position to practise, and those that gave a proven one.
    drilled: u32,
    proven: u32,
}

pub fn run(Args { rules, games, players, thinking }: Args) -> Result<(), Failure> {
    let rules = rules.ruleset()?;
    let rivals = Character::ladder(rules.variant()).into_iter().map(Player::Rival);
    let rivals = if players.is_empty() { rivals.collect() } else { players };
    let players = [vec![Player::Random], rivals].concat();
    let (mut table, mut findings) =
        (Table::new(rules, thinking)?, vec![Findings::default(); players.len()]);
    for (lower, player) in players.iter().enumerate() {
        let seats = Side::ALL.into_iter().cycle().take(games);
        for (&next, seat) in players.get(lower + 1).into_iter().cycle().zip(seats) {
            let start = table.deal(false);
            let game = table.play(start, [*player, next], seat);
            let (mut engine, mut assessment) = (default_engine()?, Assessment::new(game.clone()));
            while !assessment.step(&mut engine, u32::MAX) {}
            let report = assessment.report();
            for (found, side) in findings[lower..].iter_mut().zip([seat, seat.other()]) {
                found.accuracies.extend(report.accuracy(side).map(|it| it.percent));
                if game.position().margin(side) < 0 {
                    let mut drills = report.drills.iter().filter(|drill| drill.mover == side);
                    found.losses += 1;
                    found.drilled += u32::from(drills.clone().next().is_some());
                    found.proven += u32::from(drills.any(|it| it.claim != Claim::LooksBetter));
                }
            }
        }
        let Findings { accuracies, losses, drilled, proven } = &mut findings[lower];
        accuracies.sort_unstable();
        let quartile = |it: usize| accuracies.get(accuracies.len() * it / 4).copied().unwrap_or(0);
        print(format_args!(
            "{}: median {} (quartiles {} and {}, {} games); of {losses} losses, {drilled} give a \
             mistake and {proven} a proven one",
            player.name(),
            quartile(2),
            quartile(1),
            quartile(3),
            accuracies.len()
        ))?;
    }
    Ok(())
}
