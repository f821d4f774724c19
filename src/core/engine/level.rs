//! The levels of play.

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays on instinct.
    Easy,
    /// Looks a few moves ahead, and sometimes slips.
    Medium,
    /// Looks further: in standard Kalah, at least ten plies ahead.
    Hard,
    /// Never gives up a win or a draw in standard Kalah or Avalanche. Under other rules it is only the strongest
    /// level, and is called Master.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

    /// The name in links, saves and commands.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "perfect"][self as usize]
    }

    /// How long the level thinks before it should be told to [hurry](super::Engine::hurry).
    pub const fn thinking_millis(self) -> u32 {
        [0, 0, 500, 1000][self as usize]
    }
}

impl core::str::FromStr for Level {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Level, Self::Err> {
        // The top level has two names, and either will do in any game.
        let name = if name.eq_ignore_ascii_case("master") { "perfect" } else { name };
        let level = Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
        level.copied().ok_or("the level must be easy, medium, hard, perfect or master")
    }
}
