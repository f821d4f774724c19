//! The computer's players, and games between them.

use fastrand::Rng;
use mancala_cli::best::{Computer, ThinkingArgs};
use mancala_cli::memory::default_engine;
use mancala_cli::output::Failure;
use mancala_coach::ladder::{Character, Personality, Sight, Style};
use mancala_core::engine::{Engine, Level};
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::{Ruleset, Side};

#[derive(Clone, Copy, PartialEq)]
pub enum Player {
    Random,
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

pub fn read_player(text: &str) -> Result<Player, &'static str> {
    let custom = || {
        let [sight, style, lean, doubt] = text.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        let plies = || sight[1..].parse().ok().filter(|plies| (1..=30).contains(plies));
        let sight = match sight.get(..1)? {
            "c" => Sight::Counting(plies()?),
            "s" => Sight::Searching(plies()?),
            "t" => Sight::Thinking(sight[1..].parse().ok()?),
            _ => return None,
        };
        let (style, lean) = (STYLES.iter().find(|it| it.0 == style)?.1, lean.parse().ok()?);
        Some(Player::Custom(Personality { sight, style, lean, doubt: doubt.parse().ok()? }))
    };
    let rival = Character::from_id(text).map(Player::Rival);
    let level = text.parse().ok().map(Player::Level);
    rival.or(level).or_else(custom).ok_or("a player is a rival, a level, or SIGHT:STYLE:LEAN:DOUBT")
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Player::Random => "random",
            Player::Rival(rival) => rival.id(),
            Player::Level(level) => level.name(),
            Player::Custom(_) => "custom",
        }
    }
}

/// Where games are played, one after another from one seed.
pub struct Table {
    rules: Ruleset,
    rng: Rng,
    computer: Computer,
    /// One for each seat, so that no rival learns from the other's tables.
    engines: [Engine<Vec<u64>>; 2],
}

impl Table {
    pub fn new(rules: Ruleset, thinking: ThinkingArgs) -> Result<Table, Failure> {
        let (rng, computer) = (Rng::with_seed(thinking.seed()), Computer::new(thinking)?);
        Ok(Table { rules, rng, computer, engines: [default_engine()?, default_engine()?] })
    }

    /// The game's usual start or, if asked for and there are any, a fair one.
    pub fn deal(&mut self, is_fair: bool) -> Record {
        let (rules, classic) = (self.rules, self.rules.start(Side::South));
        let dealt = fair_starts::deal(rules, Side::South, classic, &mut self.rng);
        let dealt = dealt.filter(|_| is_fair || fair_starts::are_default_for(rules));
        Record::from_position(rules, dealt.unwrap_or(classic))
    }

    /// Plays a game to its end, with the first of the players in `seat`.
    pub fn play(&mut self, mut game: Record, players: [Player; 2], seat: Side) -> Record {
        while let Some(mover) = game.position().to_move() {
            let seed = self.rng.u64(..);
            let player = match players[usize::from(mover != seat)] {
                Player::Rival(rival) => (rival.personality(self.rules.variant()))
                    .map_or(Player::Level(Level::Perfect), Player::Custom),
                other => other,
            };
            let pit = match player {
                Player::Custom(personality) => {
                    personality.choose(&mut self.engines[usize::from(mover != seat)], &game, seed)
                }
                Player::Level(level) => self.computer.choose(&game, level, seed, true).pit,
                _ => self.rng.choice(Vec::from_iter(game.position().legal_moves())),
            };
            pit.and_then(|pit| game.play(pit).ok()).expect("a legal move");
        }
        game
    }
}
