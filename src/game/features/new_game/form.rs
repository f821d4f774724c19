//! The choices that make an offline game, and the game that follows the last one.

use crate::save::{OfflineGame, Rival};
use fastrand::Rng;
use mancala_coach::ladder::Character;
use mancala_core::engine::Level;
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::{Ruleset, Side, Variant};
use mancala_net::online::{FirstMove, Terms, TimeControl};

/// An offline game to be started.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub game: OfflineGame,
    /// Whether the friends' running score goes on.
    pub keeps_series: bool,
    /// Whether a fair start takes the place of the one in `game`, with the same side to move.
    pub deals_fair_start: bool,
}

impl NewGame {
    pub fn new(rival: Rival, record: Record) -> NewGame {
        let game = OfflineGame::new(rival, record);
        NewGame { game, keeps_series: true, deals_fair_start: false }
    }

    /// Goes on from a position that has been studied, and so does not count. Against the computer
    /// the player is always South, so the board is turned round for one who has the other `side`.
    pub fn going_on(game: &Record, side: Side, rival: Rival) -> Option<NewGame> {
        let mut record = game.clone();
        if side == Side::North {
            record = Record::from_position(record.rules(), record.start().turned_round());
            game.moves().iter().try_for_each(|&pit| record.play(pit)).ok()?;
        }
        let mut new_game = NewGame::new(rival, record);
        new_game.game.retried = true;
        Some(new_game)
    }

    /// A game on the ladder. The harder start is a fair one where the classic start is a known win,
    /// and otherwise the second seat.
    pub fn on_ladder(rival: Character, variant: Variant, is_harder: bool) -> NewGame {
        let rules = variant.standard_rules();
        let has_won_start = fair_starts::are_optional_for(rules);
        let first = if is_harder && !has_won_start { Side::North } else { Side::South };
        let deals_fair_start = fair_starts::are_default_for(rules) || (is_harder && has_won_start);
        NewGame {
            deals_fair_start,
            ..NewGame::new(Rival::Character(rival), Record::new(rules, first))
        }
    }

    /// Another game like `last`. Friends take turns at moving first. A fair start is played from
    /// both seats before another is dealt.
    pub fn rematch(last: &OfflineGame) -> NewGame {
        let (rules, start) = (last.record.rules(), last.record.start());
        if let Rival::Character(rival) = last.rival {
            return NewGame::on_ladder(rival, rules.variant(), last.has_harder_start());
        }
        if last.record.has_fair_start() && !last.is_return_game {
            let mut next =
                NewGame::new(last.rival, Record::from_position(rules, start.turned_round()));
            next.game.is_return_game = true;
            return next;
        }
        let mut next = NewGameForm::like(last).game();
        if last.rival == Rival::Friend {
            next.game.record = Record::new(rules, start.to_move().unwrap_or(Side::South).other());
        }
        next
    }

    /// The game as it begins, when it takes the place of `last`.
    pub fn begin_after(self, last: &OfflineGame, rng: &mut Rng) -> OfflineGame {
        let NewGame { mut game, keeps_series, deals_fair_start } = self;
        // The score is carried through games against the computer too, so that none wipes it.
        if keeps_series {
            game.series = last.series_with_result();
        }
        // A retry stands for the game that it repeats, so no start is played a third time.
        if game.retried {
            game.is_return_game = last.is_return_game || last.record.start() != game.record.start();
        }
        let rules = game.record.rules();
        if deals_fair_start
            && let Some(first) = game.record.start().to_move()
            && let Some(start) = fair_starts::deal(rules, first, last.record.start(), rng)
        {
            game.record = Record::from_position(rules, start);
        }
        game
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewGameTab {
    Computer,
    Friend,
    Online,
}

/// The choices in the new-game sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NewGameForm {
    pub tab: NewGameTab,
    pub level: Level,
    pub first: Side,
    pub rules: Ruleset,
    /// Kept while house rules have no fair starts, so that it returns with the standard ones.
    pub wants_fair_start: bool,
    pub keeps_series: bool,
    pub invite: InviteOptions,
}

/// The choices that only an online game has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InviteOptions {
    pub first: FirstMove,
    pub clock: Option<TimeControl>,
    pub is_rated: bool,
    pub allows_watching: bool,
}

impl Default for NewGameForm {
    fn default() -> NewGameForm {
        NewGameForm::like(&OfflineGame::default())
    }
}

impl NewGameForm {
    /// The choices that would give another game like this one.
    pub fn like(game: &OfflineGame) -> NewGameForm {
        let (rules, wants_fair_start) = (game.record.rules(), game.record.has_fair_start());
        let first = match game.record.start().to_move() {
            // The player chose who began the first game of the pair.
            Some(side) if wants_fair_start && game.is_return_game => side.other(),
            Some(side) if wants_fair_start || !game.record.is_set_up() => side,
            _ => Side::South,
        };
        let (tab, level, first) = match game.rival {
            Rival::Computer(level) => (NewGameTab::Computer, level, first),
            Rival::Character(_) => (NewGameTab::Computer, Level::Easy, Side::South),
            _ => (NewGameTab::Friend, Level::Easy, Side::South),
        };
        let invite = InviteOptions {
            first: FirstMove::Host,
            clock: None,
            is_rated: false,
            allows_watching: true,
        };
        NewGameForm { tab, level, first, rules, wants_fair_start, keeps_series: true, invite }
    }

    /// These choices for another game, with its usual start.
    pub fn for_game(self, rules: Ruleset) -> NewGameForm {
        if rules.variant() == self.rules.variant() {
            return self;
        }
        NewGameForm { rules, wants_fair_start: fair_starts::are_default_for(rules), ..self }
    }

    /// The terms of an invite.
    pub fn terms(self) -> Terms {
        let InviteOptions { first, clock, is_rated, allows_watching } = self.invite;
        let (has_fair_start, plain) = (self.wants_fair_start, Terms::invite(self.rules));
        Terms { has_fair_start, first, clock, is_rated, allows_watching, ..plain }.made_playable()
    }

    pub fn deals_fair_start(self) -> bool {
        self.wants_fair_start && fair_starts::exist_for(self.rules)
    }

    pub fn game(self) -> NewGame {
        let (rival, first, keeps_series) = match self.tab {
            NewGameTab::Friend => (Rival::Friend, Side::South, self.keeps_series),
            _ => (Rival::Computer(self.level), self.first, true),
        };
        let game = OfflineGame::new(rival, Record::new(self.rules, first));
        NewGame { game, keeps_series, deals_fair_start: self.deals_fair_start() }
    }
}
