//! The games that can be played on the board, and what differs between them.

/// A game of the mancala family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Kalah,
    Oware,
    Avalanche,
}

/// What a game offers, for menus and for the notation of its rules.
impl Variant {
    /// Every game, in the order that a menu lists them.
    pub const ALL: &[Variant] = &[Variant::Kalah, Variant::Oware, Variant::Avalanche];

    /// The word that begins the name of its rules, as in `kalah4`.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Kalah => "kalah",
            Variant::Oware => "oware",
            Variant::Avalanche => "avalanche",
        }
    }

    /// The game that has this [name](Variant::name).
    pub fn named(name: &str) -> Option<Variant> {
        Variant::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// Whether a capture takes a run of small pits, and not one pile.
    pub const fn captures_runs(self) -> bool {
        match self {
            Variant::Kalah | Variant::Avalanche => false,
            Variant::Oware => true,
        }
    }

    /// Whether a sowing drops seeds in the mover's store.
    pub const fn sows_stores(self) -> bool {
        match self {
            Variant::Kalah | Variant::Avalanche => true,
            Variant::Oware => false,
        }
    }

    /// Whether a position can come back, which ends the game.
    #[cfg(feature = "std")]
    pub const fn can_repeat(self) -> bool {
        match self {
            Variant::Kalah | Variant::Avalanche => false,
            Variant::Oware => true,
        }
    }
}
