//! `lab ladder` and `lab duel`: matches between the computer's players.

use super::players::{Player, Table, read_player};
use mancala_cli::best::ThinkingArgs;
use mancala_cli::input::RuleArgs;
use mancala_cli::output::{Failure, print};
use mancala_coach::ladder::Character;
use mancala_core::engine::Level;
use mancala_core::rules::Side;
use std::fmt;

#[derive(clap::Args)]
pub struct MatchArgs {
    #[command(flatten)]
    rules: RuleArgs,
    /// Games in each match. Each start is played from both seats
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Games in a match of a player that thinks with the engine's tables, and so is slow [default: --games]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    slow_games: Option<u32>,
    /// Deals fair starts, even in a game whose usual start is the classic one
    #[arg(long)]
    fair: bool,
    #[command(flatten)]
    thinking: ThinkingArgs,
}

#[derive(clap::Args)]
pub struct DuelArgs {
    /// A rival, a level, or SIGHT:STYLE:LEAN:DOUBT, such as c2:greedy:40:30 (counting),
    /// s6:hoarder:8:6 (searching) or t200:greedy:0:0 (thinking for 200,000 nodes)
    #[arg(value_parser = read_player)]
    player: Player,
    #[arg(value_parser = read_player)]
    opponent: Player,
    #[command(flatten)]
    args: MatchArgs,
}

/// The first player's wins, draws and losses.
struct Tally([u32; 3]);

impl Tally {
    /// In points of rating. One more draw is counted, so that a clean sweep is not infinite.
    fn lead(&self) -> f64 {
        let [won, drawn, lost] = self.0.map(f64::from);
        400.0 * ((2.0 * won + drawn + 1.0) / (2.0 * lost + drawn + 1.0)).log10()
    }
}

impl fmt::Display for Tally {
    /// The score, and the half-width of its 95% interval.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([won, drawn, lost], games) = (self.0, f64::from(self.0.iter().sum::<u32>()));
        let score = (f64::from(won) + f64::from(drawn) / 2.0) / games;
        let variance = (f64::from(won) + f64::from(drawn) / 4.0) / games - score * score;
        let (score, error) = (100.0 * score, 196.0 * (variance / games).sqrt());
        write!(f, "{score:.1}% ±{error:.1} (+{won} ={drawn} -{lost})")
    }
}

/// Each rival's rating is that of the one before, and the difference that their match shows.
pub fn run(args: MatchArgs) -> Result<(), Failure> {
    let mut ratings = vec![(Character::ALL[0], f64::from(Character::LOWEST_RATING))];
    for step in Character::ladder(args.rules.ruleset()?.variant()).windows(2) {
        let tally = play_match(&args, [Player::Rival(step[1]), Player::Rival(step[0])])?;
        let rating = ratings[ratings.len() - 1].1 + tally.lead();
        ratings.push((step[1], rating));
        print(format_args!(
            "{} against {}: {tally}, rating {rating:.0}",
            step[1].id(),
            step[0].id()
        ))?;
    }
    // A level is rated by the last rival that it beats, and the first that it does not.
    let mut rung = 0;
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let mut performances = Vec::new();
        for (place, &(rival, rating)) in ratings.iter().enumerate().skip(rung) {
            let lead = play_match(&args, [Player::Level(level), Player::Rival(rival)])?.lead();
            performances.push(rating + lead);
            rung = place;
            if lead < 0.0 {
                break;
            }
        }
        let nearest = &performances[performances.len().saturating_sub(2)..];
        let rating = nearest.iter().sum::<f64>() / nearest.len() as f64;
        print(format_args!("{}: rating {rating:.0}", level.name()))?;
    }
    Ok(())
}

pub fn duel(DuelArgs { player, opponent, args }: DuelArgs) -> Result<(), Failure> {
    let result = play_match(&args, [player, opponent])?;
    print(format_args!("{} against {}: {result}", player.name(), opponent.name()))
}

fn play_match(args: &MatchArgs, players: [Player; 2]) -> Result<Tally, Failure> {
    let mut table = Table::new(args.rules.ruleset()?, args.thinking)?;
    let (mut start, mut tally) = (table.deal(args.fair), [0; 3]);
    let variant = start.rules().variant();
    let is_slow = matches!(players[0], Player::Rival(rival) if rival.uses_tables(variant));
    let games = args.slow_games.filter(|_| is_slow).unwrap_or(args.games);
    for seat in Side::ALL.into_iter().cycle().take(games as usize) {
        let end = table.play(start.clone(), players, seat).position();
        tally[(1 - end.margin(seat).signum()) as usize] += 1;
        if seat == Side::North {
            start = table.deal(args.fair);
        }
    }
    Ok(Tally(tally))
}
