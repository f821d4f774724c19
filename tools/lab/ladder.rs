//! `lab ladder` and `lab duel`: matches between the ladder's rivals.

use fastrand::Rng;
use mancala_cli::best::{Computer, ThinkingArgs, read_level};
use mancala_cli::input::RuleArgs;
use mancala_cli::output::{Failure, print};
use mancala_coach::ladder::{Character, Personality, Sight, Style};
use mancala_core::engine::{Engine, Level};
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::{Ruleset, Side};

#[derive(clap::Args)]
pub struct MatchArgs {
    #[command(flatten)]
    rules: RuleArgs,
    /// Games in each match. Each start is played from both seats
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Deals fair starts, even in a game whose usual start is the classic one
    #[arg(long)]
    fair: bool,
    #[command(flatten)]
    thinking: ThinkingArgs,
}

#[derive(clap::Args)]
pub struct DuelArgs {
    /// A rival, a level, or SIGHT:STYLE:LEAN:DOUBT, such as c2:greedy:40:30 (counting) or
    /// s6:hoarder:8:6 (searching)
    #[arg(value_parser = read_player)]
    player: Player,
    #[arg(value_parser = read_player)]
    opponent: Player,
    #[command(flatten)]
    args: MatchArgs,
}

#[derive(Clone, Copy)]
enum Player {
    Rival(Character),
    Level(Level),
    Custom(Personality),
}

const STYLES: [(&str, Style); 8] = [
    ("generous", Style::Generous),
    ("small-pits", Style::SmallPits),
    ("big-pits", Style::BigPits),
    ("extra-turns", Style::ExtraTurns),
    ("greedy", Style::Greedy),
    ("hoarder", Style::Hoarder),
    ("defender", Style::Defender),
    ("attacker", Style::Attacker),
];

fn read_player(text: &str) -> Result<Player, &'static str> {
    let custom = || {
        let [sight, style, lean, doubt] = text.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        let plies = sight.get(1..)?.parse().ok().filter(|plies| (1..=30).contains(plies))?;
        let sight = match sight.get(..1)? {
            "c" => Sight::Counting(plies),
            "s" => Sight::Searching(plies),
            _ => return None,
        };
        let (style, lean) = (STYLES.iter().find(|it| it.0 == style)?.1, lean.parse().ok()?);
        Some(Player::Custom(Personality { sight, style, lean, doubt: doubt.parse().ok()? }))
    };
    let rival = Character::ALL.into_iter().find(|rival| rival.id() == text).map(Player::Rival);
    let level = read_level(text).ok().map(Player::Level);
    rival.or(level).or_else(custom).ok_or("a player is a rival, a level, or SIGHT:STYLE:LEAN:DOUBT")
}

pub fn run(args: MatchArgs) -> Result<(), Failure> {
    Character::ALL.windows(2).try_for_each(|step| {
        let result = play_match(&args, [Player::Rival(step[1]), Player::Rival(step[0])])?;
        print(format_args!("{} against {}: {result}", step[1].id(), step[0].id()))
    })
}

pub fn duel(DuelArgs { player, opponent, args }: DuelArgs) -> Result<(), Failure> {
    print(play_match(&args, [player, opponent])?)
}

/// The first player's score, in words.
fn play_match(args: &MatchArgs, players: [Player; 2]) -> Result<String, Failure> {
    let (rules, mut rng) = (args.rules.ruleset()?, Rng::with_seed(args.thinking.seed()));
    let (mut computer, mut engine) = (Computer::new(args.thinking)?, Engine::new(Vec::new()));
    let (mut game, mut tally) = (Record::new(rules, Side::South), [0_u32; 3]);
    for seat in Side::ALL.into_iter().cycle().take(args.games as usize) {
        game.truncate(0);
        if seat == Side::South {
            game = new_game(rules, args.fair, &mut rng);
        }
        while let Some(mover) = game.position().to_move() {
            let seed = rng.u64(..);
            let (personality, level) = match players[usize::from(mover != seat)] {
                Player::Rival(rival) => (rival.personality(rules.variant()), Level::Perfect),
                Player::Level(level) => (None, level),
                Player::Custom(personality) => (Some(personality), Level::Perfect),
            };
            let pit = match personality {
                Some(personality) => personality.choose(&mut engine, &game, seed),
                None => computer.choose(&game, level, seed, true).pit,
            };
            pit.and_then(|pit| game.play(pit).ok()).expect("a legal move");
        }
        tally[(1 - game.position().margin(seat).signum()) as usize] += 1;
    }
    let [won, drawn, lost] = tally;
    let percent = f64::from(2 * won + drawn) * 50.0 / f64::from(args.games);
    Ok(format!("{percent:.1}% (+{won} ={drawn} -{lost})"))
}

fn new_game(rules: Ruleset, is_fair: bool, rng: &mut Rng) -> Record {
    let classic = rules.start(Side::South);
    let dealt = fair_starts::deal(rules, Side::South, classic, rng);
    let dealt = dealt.filter(|_| is_fair || fair_starts::are_default_for(rules));
    Record::from_position(rules, dealt.unwrap_or(classic))
}
