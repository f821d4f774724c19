//! The seats that this device holds, and their stored text.
//!
//! A line is `1|SERVER|REQUEST|SNAPSHOT|ACTION|ACTION...`, in the protocol's own words.

use super::Address;
use crate::protocol::{Action, Code, Deed, Play, Presence, Reply, Request, Secret, Snapshot, Want};
use std::fmt::{self, Write};

const VERSION: &str = "1";
const MAX_SEATS: usize = 16;

#[derive(Clone, Debug)]
pub struct Seat {
    pub server: Address,
    pub secret: Secret,
    /// What to ask of the server on connecting.
    pub want: Want,
    /// The room as last seen, so that a reload shows it at once and can replay what was missed.
    pub snapshot: Option<Snapshot>,
    /// What the player has done and the server has not confirmed, oldest first.
    pub pending: Vec<Action>,
}

impl Seat {
    pub fn code(&self) -> Option<Code> {
        match self.want {
            Want::Join(code) | Want::Resume(code) => Some(code),
            _ => None,
        }
    }

    pub fn request(&self) -> Request {
        Request::Seat(self.secret, self.want)
    }

    pub fn is_quick(&self) -> bool {
        self.want == Want::Quick || self.snapshot.as_ref().is_some_and(|room| room.quick)
    }

    /// Whether the server has said that the game is over.
    pub fn is_over(&self) -> bool {
        self.snapshot.as_ref().is_some_and(|room| room.play.outcome().is_some())
    }

    /// Drops the pending actions that are confirmed or no longer possible, and gives the game with
    /// the others applied.
    pub fn rebase(&mut self) -> Option<Play> {
        let room = self.snapshot.as_ref()?;
        let mut play = room.play.clone();
        let is_open = matches!(room.opponent, Presence::Here | Presence::Away);
        // Once another tab has played a different move, the moves that followed ours mean nothing.
        let mut diverged = false;
        self.pending.retain(|&action| {
            if let Deed::Move { ply, pit } = action.deed {
                let played = play.record.moves().get(ply).filter(|_| action.game == play.game);
                diverged |= played.is_some_and(|&played| played != pit);
                if diverged {
                    return false;
                }
            }
            is_open && play.apply(room.side, action)
        });
        Some(play)
    }

    /// Takes in what another tab stored for this seat. The stored actions go first, so that two
    /// tabs which disagree come to the same choice.
    pub fn merge(&mut self, mine: &Seat) {
        let version = |seat: &Seat| seat.snapshot.as_ref().map(|room| room.version);
        if self.want != Want::Leave && version(mine) >= version(self) {
            self.want = mine.want;
            self.snapshot.clone_from(&mine.snapshot);
        }
        self.pending.extend_from_slice(&mine.pending);
    }

    fn read(line: &str) -> Option<Seat> {
        let mut fields = line.split('|');
        fields.next().filter(|&version| version == VERSION)?;
        let server = fields.next()?.parse().ok()?;
        let Request::Seat(secret, want) = fields.next()?.parse().ok()? else { return None };
        let snapshot = match fields.next().map(str::parse) {
            Some(Ok(Reply::Room(snapshot))) => Some(snapshot),
            _ => None,
        };
        let pending = fields.filter_map(|action| action.parse().ok()).collect();
        Some(Seat { server, secret, want, snapshot, pending })
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}|{}|{}", self.server, self.request())?;
        if let Some(room) = &self.snapshot {
            // What is true only while connected is not kept.
            let opponent = match room.opponent {
                Presence::Here => Presence::Away,
                other => other,
            };
            write!(f, "|{}", Snapshot { opponent, claim_in: None, ..room.clone() })?;
        }
        self.pending.iter().try_for_each(|action| write!(f, "|{action}"))
    }
}

#[derive(Debug, Default)]
pub struct Seats {
    /// The most recently opened first.
    pub all: Vec<Seat>,
    /// Lines that this version cannot read, kept for the version that wrote them.
    foreign: String,
}

impl Seats {
    pub fn read(text: &str) -> Seats {
        let mut seats = Seats::default();
        for line in text.lines().filter(|line| !line.is_empty()).take(2 * MAX_SEATS) {
            match Seat::read(line) {
                Some(seat) => seats.all.push(seat),
                None => seats.foreign = seats.foreign + line + "\n",
            }
        }
        seats
    }

    pub fn get(&self, secret: Secret) -> Option<&Seat> {
        self.all.iter().find(|seat| seat.secret == secret)
    }

    pub fn get_mut(&mut self, secret: Secret) -> Option<&mut Seat> {
        self.all.iter_mut().find(|seat| seat.secret == secret)
    }

    pub fn remove(&mut self, secret: Secret) {
        self.all.retain(|seat| seat.secret != secret);
    }

    /// When there are too many, the oldest with no game to lose goes, or else the oldest.
    pub fn put_first(&mut self, seat: Seat) {
        self.remove(seat.secret);
        while self.all.len() >= MAX_SEATS {
            let spent = self.all.iter().rposition(|seat| seat.snapshot.is_none() || seat.is_over());
            self.all.remove(spent.unwrap_or(self.all.len() - 1));
        }
        self.all.insert(0, seat);
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for seat in &self.all {
            seat.fmt(f)?;
            f.write_char('\n')?;
        }
        f.write_str(&self.foreign)
    }
}
