//! The seats that this device holds.

use super::address::Address;
use crate::protocol::{
    Action, ActionKind, Code, GameState, Presence, Request, SeatRequest, Secret, Snapshot,
};

pub const MAX_SEATS: usize = 16;

#[derive(Clone, Debug)]
pub struct Seat {
    pub server: Address,
    pub secret: Secret,
    /// What to ask of the server on connecting.
    pub request: SeatRequest,
    /// The room as last seen, so that a reload shows it at once and can replay what was missed.
    pub snapshot: Option<Snapshot>,
    /// What the player has done and the server has not confirmed, oldest first.
    pub pending: Vec<Action>,
}

impl Seat {
    pub fn code(&self) -> Option<Code> {
        match self.request {
            SeatRequest::Join(code) | SeatRequest::Resume(code) => Some(code),
            _ => None,
        }
    }

    /// The message that returns to this seat, or gives it up.
    pub fn message(&self) -> Request {
        Request::Seat(self.secret, self.request)
    }

    pub fn is_quick(&self) -> bool {
        self.request == SeatRequest::Quick || self.snapshot.as_ref().is_some_and(|room| room.quick)
    }

    /// Whether the server has said that the game is over.
    pub fn is_over(&self) -> bool {
        self.snapshot.as_ref().is_some_and(|room| room.game.outcome().is_some())
    }

    /// Whether this is the host of an invite in which nothing has been played, guest or no guest.
    pub fn awaits_hosts_first_move(&self) -> bool {
        self.unplayed_invite().is_some_and(|room| room.game.to_move() == Some(room.side))
    }

    /// The room, if it is an invite whose first game has had no move and no result.
    pub fn unplayed_invite(&self) -> Option<&Snapshot> {
        self.snapshot.as_ref().filter(|Snapshot { quick, game, .. }| {
            !quick && game.number == 1 && game.record.moves().is_empty() && game.forfeit.is_none()
        })
    }

    /// The id of one of the games played in this seat.
    pub fn game_id(&self, game: &GameState) -> u64 {
        u64::from(self.secret.tag()) << 20 ^ u64::from(game.number)
    }

    /// Drops the pending actions that are confirmed or no longer possible, and gives the game with
    /// the others applied.
    pub fn predict(&mut self) -> Option<GameState> {
        let room = self.snapshot.as_ref()?;
        let mut game = room.game.clone();
        let is_open = matches!(room.opponent, Presence::Here | Presence::Away);
        // Once another tab has played a different move, the moves that followed ours mean nothing.
        let mut diverged = false;
        self.pending.retain(|&action| {
            if let ActionKind::Move { ply, pit } = action.kind {
                let played = game.record.moves().get(ply).filter(|_| action.game == game.number);
                diverged |= played.is_some_and(|&played| played != pit);
                if diverged {
                    return false;
                }
            }
            // A stranger's offer lapses if they drop out, so only the server can begin the rematch.
            let accepts_offer = action == Action { game: game.number, kind: ActionKind::Rematch }
                && game.offer == Some(room.side.other());
            if room.quick && accepts_offer {
                game.offer = None;
            }
            is_open && game.apply(room.side, action)
        });
        Some(game)
    }

    /// Takes in what another tab stored for this seat. The stored actions go first, so that two
    /// tabs which disagree come to the same choice.
    pub fn merge(&mut self, mine: &Seat) {
        let version = |seat: &Seat| seat.snapshot.as_ref().map(|room| room.version);
        if self.request != SeatRequest::Leave && version(mine) >= version(self) {
            self.request = mine.request;
            self.snapshot.clone_from(&mine.snapshot);
        }
        self.pending.extend_from_slice(&mine.pending);
    }
}

#[derive(Debug, Default)]
pub struct Seats {
    /// The most recently opened first.
    pub all: Vec<Seat>,
    /// Lines that this version cannot read, kept for the version that wrote them.
    pub unknown_lines: String,
}

impl Seats {
    pub fn get(&self, secret: Secret) -> Option<&Seat> {
        self.all.iter().find(|seat| seat.secret == secret)
    }

    pub fn get_mut(&mut self, secret: Secret) -> Option<&mut Seat> {
        self.all.iter_mut().find(|seat| seat.secret == secret)
    }

    pub fn remove(&mut self, secret: Secret) {
        self.all.retain(|seat| seat.secret != secret);
    }

    /// When there are too many, the one with the least to lose goes, and of those the oldest.
    pub fn put_first(&mut self, seat: Seat) {
        self.remove(seat.secret);
        let at_stake = |seat: &Seat| match &seat.snapshot {
            Some(room) if room.opponent == Presence::Awaited => 1,
            Some(_) if !seat.is_over() => 2,
            _ => 0,
        };
        while self.all.len() >= MAX_SEATS {
            let least = (0..self.all.len()).rev().min_by_key(|&index| at_stake(&self.all[index]));
            self.all.remove(least.unwrap_or_default());
        }
        self.all.insert(0, seat);
    }
}
