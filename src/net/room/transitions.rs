//! Every way in which a room changes. A method that returns `bool` says whether it changed it.

use super::context::{Context, DAY, HOUR};
use super::game_clock::MAX_LAG;
use super::state::{Entrant, Room, SeatKey, SeatStatus, Stage};
use crate::matchplay::{Action, ActionKind, Ending, FirstMove, GameState, Pairing, Terms};
use crate::protocol::{Code, Exit, Player, Presence, Refusal, Snapshot, Viewer};
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::Side;

/// A game with a clock ends by its flag, so its room must outlast any outage until then. A tournament's
/// with none ends when its organiser says.
const KEEP_RUNNING_CLOCK: u64 = 365 * DAY;

/// What comes of asking to join a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    Seated,
    AlreadySeated,
    /// The guest must first see the terms.
    NeedsConsent,
}

impl Room {
    pub fn new(code: Code, host: Entrant, terms: Terms, context: &Context) -> Room {
        let mut room = Room {
            code,
            version: 1,
            terms,
            stage: Stage::Waiting,
            host: host.key,
            seats: [SeatStatus::Connected(context.node), SeatStatus::Away],
            players: [host.player, None],
            game: GameState::new(1, terms.rules, Side::South),
            turn_at: 0,
            clock: None,
            missing: [false; 2],
            created_at: context.now,
            expires_at: 0,
        };
        room.restart_timers(context);
        room
    }

    /// The room with no tag and no spectators, which are not its own to know.
    pub fn snapshot(&self, viewer: Viewer, context: &Context) -> Snapshot {
        Snapshot {
            code: self.code,
            version: self.version,
            tag: None,
            viewer,
            terms: self.terms,
            players: self.players,
            presence: Side::ALL.map(|side| self.presence(side, context)),
            spectators: 0,
            idle_seconds: context.reading().saturating_sub(self.turn_at) / 1000,
            claim_in: self.claim_in(context),
            clocks: self.clocks(context),
            game: GameState { rematch_offer: self.open_offer(context), ..self.game.clone() },
        }
    }

    /// Seats someone who has given the room's code, unless the seat is theirs already.
    pub fn join(
        &mut self,
        guest: &Entrant,
        has_consented: bool,
        context: &Context,
    ) -> Result<Admission, Refusal> {
        let profiles_side = guest.player.and_then(|player| self.side_of_player(player.id));
        let is_kept_for_another =
            self.terms.pairing == Pairing::Challenge && profiles_side.is_none();
        if self.side_of(&guest.key).is_some() {
            Ok(Admission::AlreadySeated)
        } else if self.is_queueing() {
            Err(Refusal::Unknown)
        } else if profiles_side.is_some_and(|side| !self.is_free(side)) {
            Err(Refusal::HeldByProfile)
        } else if self.guest().is_some() || is_kept_for_another {
            Err(Refusal::Full)
        } else if !has_consented && self.terms.need_consent() {
            Ok(Admission::NeedsConsent)
        } else if self.terms.is_rated && guest.player.is_none() {
            Err(Refusal::NoProfile)
        } else {
            self.seat_guest(guest, context);
            self.start(context);
            Ok(Admission::Seated)
        }
    }

    /// Fills the free seat. The game has yet to be [started](Room::start).
    pub fn seat_guest(&mut self, guest: &Entrant, context: &Context) {
        self.stage = Stage::Paired { guest: guest.key.clone() };
        self.seats[Side::North.index()] = SeatStatus::Connected(context.node);
        self.players[Side::North.index()] = guest.player;
        self.restart_timers(context);
    }

    /// Puts the host of a place in the queue on standby, or takes them off it.
    pub fn set_standby(&mut self, is_on_standby: bool) -> bool {
        let wanted = if is_on_standby { Stage::Standby } else { Stage::Waiting };
        let changes = self.is_quick() && self.guest().is_none() && self.stage != wanted;
        if changes {
            self.stage = wanted;
        }
        changes
    }

    /// Starts the first game, if the guest is still there. The start is dealt only now, so that the
    /// host cannot study it while waiting.
    pub fn start(&mut self, context: &Context) -> bool {
        let Stage::Paired { guest } = &self.stage else { return false };
        if self.is_quick() && self.presence(Side::North, context) != Presence::Here {
            return false;
        }
        self.stage = Stage::Started { guest: guest.clone() };
        let first = match self.terms.first {
            FirstMove::Host => Side::South,
            FirstMove::Guest => Side::North,
            FirstMove::Random => Side::ALL[self.rng(context).usize(..2)],
        };
        let last = std::mem::replace(&mut self.game.record, Record::new(self.terms.rules, first));
        self.begin_game(&last, context);
        self.restart_timers(context);
        true
    }

    /// A fair start is played from both seats before another is dealt.
    fn begin_game(&mut self, last: &Record, context: &Context) {
        let (rules, first) = (self.terms.rules, self.game.to_move().unwrap_or(Side::South));
        let start = match self.terms.has_fair_start {
            true if self.game.number.is_multiple_of(2) => Some(last.start().turned_round()),
            true => fair_starts::deal(rules, first, last.start(), &mut self.rng(context)),
            false => None,
        };
        if let Some(start) = start {
            self.game.record = Record::from_position(rules, start);
        }
        self.start_clock(context);
    }

    fn rng(&self, context: &Context) -> fastrand::Rng {
        fastrand::Rng::with_seed(context.seed ^ u64::from(self.code.number()) << 32 ^ self.version)
    }

    /// Carries out a player's action, whose sender was last measured to have this `lag`. One that
    /// comes after the time is up lets the flag fall instead.
    pub fn act(&mut self, side: Side, action: Action, lag: u64, context: &Context) -> bool {
        let is_mover = self.game.to_move() == Some(side);
        let lag = if is_mover { lag.min(MAX_LAG) } else { MAX_LAG };
        let is_done = self.flag(lag, context) || self.apply(side, action, lag, context);
        let is_about_draw =
            matches!(action.kind, ActionKind::Draw { .. } | ActionKind::DeclineDraw { .. });
        // Talk of a draw must not put off a claim.
        if is_done && (!is_about_draw || self.game.is_over()) {
            self.restart_timers(context);
        }
        is_done
    }

    fn apply(&mut self, side: Side, action: Action, lag: u64, context: &Context) -> bool {
        // The opponent may never be back, so a held game can be given up, with no result.
        if action.kind.gives_up()
            && action.game == self.game.number
            && self.is_held()
            && self.is_paused()
            && !self.terms.is_tournament()
        {
            self.game.ending = Some(Ending::Aborted(side));
            return true;
        }
        let is_allowed = match action.kind {
            _ if self.is_paused() => false,
            ActionKind::Claim => self.claim_in(context) == Some(0),
            _ => true,
        };
        if !is_allowed || !self.has_started() || self.seats.contains(&SeatStatus::Left) {
            return false;
        }
        let mut game = GameState { rematch_offer: self.open_offer(context), ..self.game.clone() };
        if !game.apply(side, action, self.terms) {
            return false;
        }
        let is_move = matches!(action.kind, ActionKind::Move { .. });
        if is_move || game.is_over() {
            self.clock = self.charged(lag, context);
        }
        let last = std::mem::replace(&mut self.game, game);
        if is_move {
            self.press_clock(side, context);
        } else if self.game.number != last.number {
            self.begin_game(&last.record, context);
        }
        true
    }

    /// What a node does when [`Room::check_at`] has come, whether or not anybody is connected.
    pub fn check_flag(&mut self, context: &Context) -> bool {
        let is_changed = self.flag_or_reschedule(context);
        if is_changed && self.game.is_over() {
            self.restart_timers(context);
        }
        is_changed
    }

    /// The player has a socket on this node.
    pub fn connect(&mut self, side: Side, context: &Context) -> bool {
        if self.is_free(side) || self.seats[side.index()] == SeatStatus::Left {
            return false;
        }
        let here = SeatStatus::Connected(context.node);
        let has_arrived = std::mem::replace(&mut self.seats[side.index()], here) != here;
        self.come_back(side, context) || has_arrived
    }

    /// The player's last socket on this node has gone. The seat is still theirs.
    pub fn disconnect(&mut self, side: Side, context: &Context) -> bool {
        let was_here = self.seats[side.index()] == SeatStatus::Connected(context.node);
        if was_here {
            self.seats[side.index()] = SeatStatus::Away;
            // With a clock, a claim counts from the going, however long they had thought.
            if self.is_quick() && self.clock.is_some() && self.game.to_move() == Some(side) {
                self.turn_at = context.reading();
            }
        }
        was_here
    }

    /// Whether this player can still give up their seat in that way, or has given it up already.
    pub fn allows_exit(&self, side: Side, exit: Exit) -> bool {
        self.seats[side.index()] == SeatStatus::Left || exit.is_open(self.has_started(), &self.game)
    }

    /// Whether the room is to be deleted when this player leaves, with no winner or loser.
    ///
    /// A host who withdraws an invite may not have heard yet that the friend has joined, so until
    /// the first move there is no game to resign.
    pub fn is_cancelled_by(&self, side: Side) -> bool {
        let is_untouched = self.is_unplayed() && !self.game.is_over();
        !self.has_started() || (!self.is_quick() && side == Side::South && is_untouched)
    }

    /// Gives up the seat for good, which resigns a game in progress.
    pub fn leave(&mut self, side: Side, context: &Context) -> bool {
        if self.seats[side.index()] == SeatStatus::Left {
            return false;
        }
        self.act(side, Action { game: self.game.number, kind: ActionKind::Resign }, 0, context);
        self.game.rematch_offer = None;
        self.seats[side.index()] = SeatStatus::Left;
        self.restart_timers(context);
        true
    }

    /// Shows another profile in a seat, or none. Nobody may play themselves.
    pub fn set_player(&mut self, side: Side, player: Option<Player>) -> bool {
        let is_opponent = player.is_some_and(|it| self.player_id(side.other()) == Some(it.id));
        !is_opponent && std::mem::replace(&mut self.players[side.index()], player) != player
    }

    /// Takes a seat away from whoever knows its secret.
    pub fn replace_key(&mut self, side: Side, key: SeatKey) -> bool {
        match (side, &mut self.stage) {
            (Side::South, _) => self.host = key,
            (Side::North, Stage::Paired { guest } | Stage::Started { guest }) => *guest = key,
            (Side::North, Stage::Waiting | Stage::Standby) => return false,
        }
        true
    }

    /// Restarts the countdown to a claim, and the time for which the room keeps.
    pub(super) fn restart_timers(&mut self, context: &Context) {
        let keep = match self.seats {
            [SeatStatus::Left, SeatStatus::Left] => HOUR,
            _ if (self.clock.is_some() || self.terms.is_tournament()) && self.is_playing() => {
                KEEP_RUNNING_CLOCK
            }
            _ if self.is_quick() || self.terms.is_tournament() => DAY,
            _ => context.timeouts.keep,
        };
        let wanted = context.now + keep;
        // The expiry has an index, so a game gets an hour more, and its next moves leave it alone.
        if !self.is_playing() || self.game.record.moves().is_empty() {
            self.expires_at = wanted;
        } else if self.expires_at < wanted {
            self.expires_at = wanted + HOUR;
        }
        self.turn_at = context.reading();
    }
}
