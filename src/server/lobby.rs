//! Making, joining, leaving and deleting rooms. Each is safe to repeat with the same key, and none
//! takes a lock that another player's request needs.

use super::connections::Peer;
use super::locks::lock;
use super::node::{Failure, Node};
use super::random::random;
use super::rates::{Asker, Holder};
use super::store::Removed;
use super::time::{DATABASE_TIMEOUT, within};
use mancala_core::rules::Side;
use mancala_net::protocol::{Code, Exit, Refusal};
use mancala_net::room::{Admission, Context, Entrant, Room, SeatKey};
use std::sync::Arc;

impl Node {
    /// The key's room, which `build` makes for a code if it had none.
    pub async fn create(
        &self,
        key: &SeatKey,
        asker: Asker,
        now: u64,
        build: impl Fn(Code, &Context) -> Result<Room, Refusal>,
    ) -> Result<Arc<Room>, Failure> {
        let _turn = self.key_locks.lock(key).await;
        loop {
            if let Some(room) = self.store.room_of(key).await? {
                return Ok(Arc::new(room));
            }
            let room = build(Code::from_random(random()?), &self.context(now))?;
            self.count_new_room(asker, None)?;
            if let Some(room) = self.insert(room, now).await? {
                self.check_not_blocked(&room, now).await?;
                self.tell_profiles_of(&room);
                return Ok(room);
            }
        }
    }

    /// Takes back a challenge that has crossed a block. Each is written before it looks for the
    /// other, so one of the two always sees the other.
    async fn check_not_blocked(&self, room: &Room, now: u64) -> Result<(), Failure> {
        if self.store.blocks(room.players).await?.contains(&true) {
            self.remove_if(room.code, |room| !room.has_started(), now).await?;
            return Err(Refusal::Unreachable.into());
        }
        Ok(())
    }

    /// Counts a new room against its holder's allowance or else the address's, or refuses it.
    ///
    /// A game with a move in it never makes way, so the rate a minute alone would let one address
    /// fill the server in hours. Once it is half full, each address is also held to its share,
    /// and to another once idle games have piled up.
    pub fn count_new_room(&self, asker: Asker, holder: Option<Holder>) -> Result<(), Failure> {
        if holder.is_none_or(|holder| self.rates.own_rooms.check_key(&holder).is_err()) {
            self.rates.new_rooms.spend(asker)?;
        }
        let (rates, half) = (&self.rates, self.limits.max_rooms / 2);
        let is_allowed = (rates.room_share.take(asker.peer) || self.store.rooms() < half)
            && (rates.idle_share.take(asker.peer) || self.store.idle_games() < half);
        if is_allowed { Ok(()) } else { Err(Refusal::TooManyRooms.into()) }
    }

    /// Adds a room, unless its code or its host's key has just been taken.
    pub async fn insert(&self, room: Room, now: u64) -> Result<Option<Arc<Room>>, Failure> {
        // One out for one in, so that a lowered cap is reached by expiry and not all at once.
        if self.store.rooms() >= self.limits.max_rooms
            && !self.announce_removal(self.store.remove_unplayed(now).await?)
        {
            return Err(Refusal::ServerFull.into());
        }
        let room = Arc::new(room);
        Ok(self.store.insert(room.clone()).await?.then_some(room))
    }

    /// The room with this code, if `is_allowed` to see it.
    pub async fn find(
        &self,
        code: Code,
        is_allowed: impl FnOnce(&Room) -> bool,
    ) -> Result<Arc<Room>, Failure> {
        match self.read(code).await? {
            Some(room) if is_allowed(&room) => Ok(room),
            // The same answer as for no room, or this would be a way to guess codes for free.
            Some(_) => Err(Refusal::Unknown.into()),
            None => Err(self.why_missing(code).await?.into()),
        }
    }

    /// The refusal for a code that no room or tournament has.
    pub async fn why_missing(&self, code: Code) -> sqlx::Result<Refusal> {
        Ok(if self.store.has_expired(code).await? { Refusal::Expired } else { Refusal::Unknown })
    }

    /// Tries a code, and counts it against the address if it is wrong. A full room counts
    /// as wrong too, or finding the codes in use would cost nothing.
    pub async fn count_guess<T>(
        &self,
        asker: Asker,
        guess: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        use Refusal::{Expired, Full, Unknown};
        self.rates.guesses.spend(asker)?;
        let result = guess.await;
        if !matches!(result, Err(Failure::Refused(Unknown | Expired | Full))) {
            self.rates.guesses.give_back(asker.peer);
        }
        result
    }

    /// The room, in which the guest has no seat yet if they must first agree to its terms.
    /// `entrant` gives the guest with their rating in the room's game, or says why they cannot play.
    pub async fn join(
        &self,
        key: &SeatKey,
        code: Code,
        has_consented: bool,
        (asker, now): (Asker, u64),
        entrant: impl Fn(&Room) -> Result<Entrant, Refusal>,
    ) -> Result<Arc<Room>, Failure> {
        let _turn = self.key_locks.lock(key).await;
        loop {
            if let Some(room) = self.store.room_of(key).await? {
                return Ok((room.code == code).then(|| Arc::new(room)).ok_or(Refusal::Unknown)?);
            }
            let guess = async {
                let before = self.find_to_join(code).await?;
                let (guest, mut room) = (entrant(&before)?, Room::clone(&before));
                let admission = room.join(&guest, has_consented, &self.context(now))?;
                Ok((before, room, guest, admission))
            };
            let (before, room, guest, admission) = self.count_guess(asker, guess).await?;
            if self
                .store
                .blocks([before.players[Side::South.index()], guest.player])
                .await?
                .contains(&true)
            {
                return Err(Refusal::Unreachable.into());
            }
            if admission != Admission::Seated {
                return Ok(before);
            }
            if let Some(room) = self.write(before, room, now).await? {
                return Ok(room);
            }
        }
    }

    /// A tournament's code is typed into the same field as a room's, so it gets its own answer.
    async fn find_to_join(&self, code: Code) -> Result<Arc<Room>, Failure> {
        match self.find(code, |room| !room.is_queueing()).await {
            Err(Failure::Refused(Refusal::Unknown)) if self.store.has_tournament(code).await? => {
                Err(Refusal::IsTournament.into())
            }
            found => found,
        }
    }

    /// Gives up the key's seat, if it has one. Gives the room if it is too late for that exit.
    pub async fn leave(
        &self,
        key: &SeatKey,
        exit: Exit,
        peer: Peer,
        now: u64,
    ) -> sqlx::Result<Option<Arc<Room>>> {
        // Clients repeat a leave on every socket until it is answered, so an error for one bad row
        // would keep its player out of all their other games.
        let Some(mut room) = self.skip_unreadable(self.store.room_of(key).await)? else {
            return Ok(None);
        };
        // A key with no room may still be in the queue, between one pairing and the next. The exit
        // is written before the room is sought again, and a seeker looks for an exit after taking a
        // room, so one of the two always sees the other.
        if room.as_ref().map_or_else(|| self.rates.seatless_leaves.take(peer), Room::is_queueing) {
            self.store.record_queue_exit(key, now).await?;
            room = self.store.room_of(key).await?;
        }
        match room {
            Some(room) => self.take_exit(room.code, |room| room.side_of(key), exit, now).await,
            None => Ok(None),
        }
    }

    /// Gives up the seat that `side_in` picks, or else gives the room, which has moved on.
    pub async fn take_exit(
        &self,
        code: Code,
        side_in: impl Fn(&Room) -> Option<Side>,
        exit: Exit,
        now: u64,
    ) -> sqlx::Result<Option<Arc<Room>>> {
        let leaver = |room: &Room| side_in(room).filter(|&side| room.allows_exit(side, exit));
        self.vacate(code, leaver, now).await?;
        Ok(self.read(code).await?.filter(|room| side_in(room) != leaver(room)))
    }

    /// Gives up the seat that `side_in` picks. A room whose game has not begun goes with it.
    pub async fn vacate(
        &self,
        code: Code,
        side_in: impl Fn(&Room) -> Option<Side>,
        now: u64,
    ) -> sqlx::Result<()> {
        let is_cancelled = |room: &Room| side_in(room).is_some_and(|it| room.is_cancelled_by(it));
        self.remove_if(code, is_cancelled, now).await?;
        let leave = |room: &mut Room, context: &Context| {
            side_in(room).is_some_and(|side| room.leave(side, context))
        };
        self.change(code, now, leave).await.map(drop)
    }

    /// Deletes the room if it is still as `is_to_go` wants.
    pub async fn remove_if(
        &self,
        code: Code,
        is_to_go: impl Fn(&Room) -> bool,
        now: u64,
    ) -> sqlx::Result<()> {
        while let Some(room) = self.read(code).await?.filter(|room| is_to_go(room)) {
            if self.announce_removal(self.store.remove(&room, now).await?) {
                break;
            }
        }
        Ok(())
    }

    /// Says whether anything was removed.
    pub fn announce_removal(&self, removed: Removed) -> bool {
        removed.codes.into_iter().for_each(|code| self.announce(code, None));
        removed.rows > 0
    }

    /// Records that a socket has gone from a seat, now or as soon as the database is back.
    pub async fn disconnect(&self, code: Code, side: Side, now: u64) {
        let disconnect = |room: &mut Room, context: &Context| {
            !self.followed_rooms.has_socket(code, side) && room.disconnect(side, context)
        };
        let record = async {
            // Nobody should be paired with a player who has gone.
            if self.change(code, now, disconnect).await?.is_some_and(|room| room.is_queueing()) {
                self.remove_if(code, Room::is_queueing, now).await?;
            }
            Ok(())
        };
        if self.skip_unreadable(within(DATABASE_TIMEOUT, record).await).is_err() {
            lock(&self.pending_disconnects).push((code, side));
        }
    }

    /// Tries again what [`Node::disconnect`] could not record.
    pub async fn retry_disconnects(&self, now: u64) {
        let seats = std::mem::take(&mut *lock(&self.pending_disconnects));
        let retries = seats.into_iter().map(|(code, side)| self.disconnect(code, side, now));
        futures_util::future::join_all(retries).await;
    }
}
