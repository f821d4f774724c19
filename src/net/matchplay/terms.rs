//! What is settled before a room's first game, and holds for all its games.

use mancala_core::record::fair_starts;
use mancala_core::rules::{Ruleset, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Ruleset,
    pub pairing: Pairing,
    pub has_fair_start: bool,
    /// Who begins the first game. After that the players take turns.
    pub first: FirstMove,
    pub clock: Option<TimeControl>,
    pub is_rated: bool,
    pub allows_watching: bool,
}

/// How the two players find each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// The host passes the code to a friend.
    Invite,
    /// The seat is kept for one of the host's earlier opponents.
    Challenge,
    /// The server pairs strangers from a queue.
    Quick,
    Tournament,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstMove {
    Host,
    Guest,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// So many seconds for the game, and so many more after each turn.
    Live { seconds: u16, increment: u8 },
    /// So many days for each turn.
    Days(u8),
}

impl TimeControl {
    /// Of every rated quick match. A child needs the time, and an absent player can be claimed
    /// against long before it runs out.
    pub const QUICK: TimeControl = TimeControl::Live { seconds: 600, increment: 5 };

    /// Each player's time at the start, in milliseconds.
    pub fn initial(self) -> u64 {
        match self {
            TimeControl::Live { seconds, .. } => u64::from(seconds) * 1000,
            TimeControl::Days(days) => u64::from(days) * 86_400_000,
        }
    }

    pub fn is_within_limits(self) -> bool {
        matches!(
            self,
            TimeControl::Live { seconds: 5..=3_600, increment: 0..=60 } | TimeControl::Days(1..=14)
        )
    }
}

impl Terms {
    /// What the queue `casual` plays.
    pub const CASUAL_QUICK: Terms = Terms {
        rules: Ruleset::STANDARD,
        pairing: Pairing::Quick,
        has_fair_start: false,
        first: FirstMove::Host,
        clock: None,
        is_rated: false,
        allows_watching: true,
    };

    /// An invite's default terms.
    pub fn invite(rules: Ruleset) -> Terms {
        let has_fair_start = fair_starts::are_default_for(rules);
        Terms { rules, pairing: Pairing::Invite, has_fair_start, ..Terms::CASUAL_QUICK }
    }

    pub fn rated_quick(variant: Variant) -> Terms {
        let (rules, first) = (variant.standard_rules(), FirstMove::Random);
        Terms { rules, first, is_rated: true, ..Terms::CASUAL_QUICK }.made_playable()
    }

    /// The nearest terms that a server accepts. A rated game has its game's standard rules, a fair
    /// start where there are any, and a clock, so that a loser cannot simply walk away.
    #[must_use]
    pub fn made_playable(mut self) -> Terms {
        self.clock = self.clock.filter(|clock| clock.is_within_limits());
        if self.is_rated {
            self.rules = self.rules.variant().standard_rules();
            self.has_fair_start = true;
            self.clock.get_or_insert(TimeControl::QUICK);
        }
        self.has_fair_start &= fair_starts::exist_for(self.rules);
        self
    }

    pub fn is_quick(self) -> bool {
        self.pairing == Pairing::Quick
    }

    pub fn is_tournament(self) -> bool {
        self.pairing == Pairing::Tournament
    }

    pub fn is_between_friends(self) -> bool {
        matches!(self.pairing, Pairing::Invite | Pairing::Challenge)
    }

    /// Whether it is a game between friends that may go on for days, with nobody waiting at the board.
    pub fn is_slow(self) -> bool {
        self.is_between_friends() && !matches!(self.clock, Some(TimeControl::Live { .. }))
    }

    /// Whether hints, previews and analysis are off while the game runs.
    pub fn forbid_help(self) -> bool {
        self.is_rated || self.is_tournament()
    }

    /// Whether a guest must be shown the terms, and agree to them, before the game starts.
    pub fn need_consent(self) -> bool {
        Terms { allows_watching: true, ..self } != Terms::invite(self.rules)
    }
}
