//! The seats that this device holds.

use super::address::Address;
use super::game::News;
use super::own_profile::OwnProfile;
use super::pass::Pass;
use crate::matchplay::{Action, ActionKind, Ending, GameState};
use crate::protocol::{
    Code, Exit, MAX_SEATS, Presence, Queue, Request, RoomRequest, SeatRequest, Secret, Snapshot,
    Viewer,
};

#[derive(Clone, Debug)]
pub struct Seat {
    /// The tag of the secret that it began with or, if the profile brought it, its code's number.
    pub id: u32,
    pub server: Address,
    /// What to ask of the server on connecting: a `Request::Seat` or a `Request::Room`.
    pub request: Request,
    /// The room as last seen, so that a reload shows it at once and can replay what was missed.
    pub snapshot: Option<Snapshot>,
    /// When this tab was sent that snapshot, if it was.
    pub heard_at: Option<u64>,
    /// What the player has done and the server has not confirmed, oldest first.
    pub pending: Vec<Action>,
    /// The tournament gives it anew to each tab that attends.
    pub is_of_tournament: bool,
    pub news: Option<News>,
    /// The server no longer has the room, so the seat is kept only for its news.
    pub is_gone: bool,
    /// The player has left, and the seat is to be given up once nothing is pending.
    pub is_parting: bool,
}

impl Seat {
    pub fn new(server: Address, request: Request) -> Seat {
        let id = match request {
            Request::Seat(secret, _) => secret.tag(),
            Request::Room(code, _) => code.number(),
            _ => 0,
        };
        Seat {
            id,
            server,
            request,
            snapshot: None,
            heard_at: None,
            pending: Vec::new(),
            is_of_tournament: false,
            news: None,
            is_gone: false,
            is_parting: false,
        }
    }

    pub fn secret(&self) -> Option<Secret> {
        if let Request::Seat(secret, _) = self.request { Some(secret) } else { None }
    }

    /// `None` for a seat that is held by the profile alone, or only watched.
    pub fn asks(&self) -> Option<SeatRequest> {
        if let Request::Seat(_, request) = self.request { Some(request) } else { None }
    }

    pub fn code(&self) -> Option<Code> {
        use SeatRequest::{Accept, Join, Resume};
        match self.request {
            Request::Seat(_, Join(code) | Accept(code) | Resume(code)) => Some(code),
            Request::Room(code, _) => Some(code),
            _ => self.snapshot.as_ref().map(|room| room.code),
        }
    }

    /// The queue in which it is a place, until it has a room.
    pub fn queue(&self) -> Option<Queue> {
        if let Some(SeatRequest::Quick(queue)) = self.asks() { Some(queue) } else { None }
    }

    /// The way out that it asks the server for.
    pub fn exit(&self) -> Option<Exit> {
        match self.request {
            Request::Seat(_, SeatRequest::Leave(exit))
            | Request::Room(_, RoomRequest::Quit(exit)) => Some(exit),
            _ => None,
        }
    }

    pub fn is_leaving(&self) -> bool {
        self.exit().is_some()
    }

    /// Whether the player is done with it, although the server may not know yet.
    pub fn is_left(&self) -> bool {
        self.is_leaving() || self.is_parting
    }

    /// Whether it asks for a seat that the player had already, and not for a new one.
    pub fn is_returning(&self) -> bool {
        matches!(self.asks(), None | Some(SeatRequest::Resume(_)))
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.request, Request::Room(_, RoomRequest::Watch))
    }

    /// Whether it only shows an invite's terms, and the server keeps nothing for it.
    pub fn is_preview(&self) -> bool {
        matches!(self.asks(), Some(SeatRequest::Join(_))) && self.snapshot.is_some()
    }

    pub fn is_quick(&self) -> bool {
        let is_match = self.snapshot.as_ref().is_some_and(|room| room.terms.is_quick());
        self.queue().is_some() || (is_match && !self.is_watching())
    }

    /// Whether the server has said that the game is over.
    pub fn is_over(&self) -> bool {
        self.snapshot.as_ref().is_some_and(|room| room.game.is_over())
    }

    /// Whether the server has something to tell it or to confirm, even while it is out of sight.
    pub fn awaits_news(&self) -> bool {
        let has_offered = |room: &Snapshot| room.game.rematch_offer == Some(room.viewer.side());
        let is_live = !self.is_over() || self.snapshot.as_ref().is_some_and(has_offered);
        !self.is_gone && (is_live || self.is_leaving() || !self.pending.is_empty())
    }

    /// Queues an action, which `kind` builds from the game as shown. `predict` drops it if it is
    /// not allowed.
    pub fn act(&mut self, kind: impl FnOnce(&GameState) -> ActionKind) {
        if let Some(game) = self.predict().filter(|_| !self.is_gone) {
            self.pending.push(Action { game: game.number, kind: kind(&game) });
        }
    }

    /// An abort is a request of its own, so that on a stale screen it cannot become a loss.
    pub fn give_up_game(&mut self) {
        let Some((terms, is_held)) = self.snapshot.as_ref().map(|it| (it.terms, it.is_held()))
        else {
            return;
        };
        self.act(|game| match game.would_abort(terms) || is_held {
            true => ActionKind::Abort,
            false => ActionKind::Resign,
        });
    }

    /// Drops the pending actions that are confirmed or no longer possible, and gives the game with
    /// the others applied.
    pub fn predict(&mut self) -> Option<GameState> {
        let room = self.snapshot.as_ref()?;
        let (mut game, side) = (room.game.clone(), room.viewer.side());
        let is_open = room.viewer == Viewer::Seat(side)
            && matches!(room.opponent(), Presence::Here | Presence::Away)
            && !room.is_paused();
        // Once another tab has played a different move, the moves that followed ours mean nothing.
        let mut diverged = false;
        self.pending.retain(|&action| {
            match action.kind {
                ActionKind::Move { ply, pit } => {
                    let played =
                        game.record.moves().get(ply).filter(|_| action.game == game.number);
                    diverged |= played.is_some_and(|&played| played != pit);
                    if diverged {
                        return false;
                    }
                }
                // The start and the clocks are the server's to give, so only it can begin a rematch.
                ActionKind::Rematch => {
                    game.rematch_offer
                        .take_if(|offerer| action.game == game.number && *offerer != side);
                }
                kind if kind.gives_up() && room.is_held() && action.game == game.number => {
                    return game.ending.replace(Ending::Aborted(side)).is_none();
                }
                _ => {}
            }
            is_open && game.apply(side, action, room.terms)
        });
        Some(game)
    }

    /// Takes in what this tab knows of a seat that another has stored.
    pub fn merge(&mut self, mine: &Seat) {
        let version = |seat: &Seat| seat.snapshot.as_ref().map(|room| room.version);
        if self.is_leaving() || self.is_gone {
            return;
        }
        if version(mine) >= version(self) {
            // At the same version the stored request stands, or two tabs would write in turn for ever.
            if version(mine) > version(self) {
                (self.request, self.news) = (mine.request, mine.news);
            }
            (self.snapshot, self.heard_at) = (mine.snapshot.clone(), mine.heard_at);
        } else if let Some((newer, older)) = self.snapshot.as_mut().zip(mine.snapshot.as_ref()) {
            // Who is here is not stored, and our own socket is about to say.
            for (stored, known) in newer.presence.iter_mut().zip(older.presence) {
                if (*stored, known) == (Presence::Away, Presence::Here) {
                    *stored = known;
                }
            }
        }
    }

    /// Whether it has a game or an invite of the player's own that would be lost with it.
    fn is_in_use(&self) -> bool {
        let is_own = |room: &Snapshot| matches!(room.viewer, Viewer::Seat(_));
        self.snapshot.as_ref().is_some_and(is_own)
            && !(self.is_over() || self.is_left() || self.is_gone)
    }
}

/// All that is stored.
#[derive(Debug, Default)]
pub struct Seats {
    /// The most recently opened first.
    pub all: Vec<Seat>,
    pub profiles: Vec<OwnProfile>,
    pub passes: Vec<Pass>,
}

impl Seats {
    pub fn get(&self, id: u32) -> Option<&Seat> {
        self.all.iter().find(|seat| seat.id == id)
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut Seat> {
        self.all.iter_mut().find(|seat| seat.id == id)
    }

    pub fn remove(&mut self, id: u32) {
        self.all.retain(|seat| seat.id != id);
    }

    pub fn profile(&self, server: &Address) -> Option<&OwnProfile> {
        self.profiles.iter().find(|profile| profile.server == *server)
    }

    /// Whether another seat can be kept without losing one that is in use.
    pub fn has_space(&self) -> bool {
        self.all.iter().filter(|seat| seat.is_in_use()).count() < MAX_SEATS
    }

    pub fn put_first(&mut self, seat: Seat) {
        self.remove(seat.id);
        // A room that is only watched is not stored, and must push no seat out.
        if !seat.is_watching() {
            self.make_space();
        }
        self.all.insert(0, seat);
    }

    /// Adds a seat that the profile has brought, if there is space.
    pub fn put_last(&mut self, seat: Seat) -> bool {
        let has_space = self.get(seat.id).is_none() && self.make_space();
        self.all.extend(has_space.then_some(seat));
        has_space
    }

    /// Drops the oldest seats that are not in use, first the finished games that have been seen, until another fits.
    fn make_space(&mut self) -> bool {
        while self.all.len() >= MAX_SEATS {
            // The first may be the one on the screen.
            let spare = (1..self.all.len()).rev().filter(|&index| !self.all[index].is_in_use());
            let worth = |seat: &Seat| (seat.news.is_some(), !seat.is_over());
            let Some(index) = spare.min_by_key(|&index| worth(&self.all[index])) else {
                return false;
            };
            self.all.remove(index);
        }
        true
    }
}
