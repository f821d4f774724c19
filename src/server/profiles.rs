//! What making, renaming, rekeying and deleting a profile do, to it and to its rooms.

use super::account::{Abandons, Account};
use super::node::{Failure, Node};
use super::random::random;
use super::rates::Asker;
use mancala_core::rules::Side;
use mancala_net::protocol::{Name, Player, PlayerId, Refusal};
use mancala_net::room::{Room, SeatKey};

impl Node {
    /// The key's profile, and whether it has been made just now.
    pub async fn register(
        &self,
        key: &SeatKey,
        name: Name,
        asker: Asker,
        now: u64,
    ) -> Result<(Account, bool), Failure> {
        let mut is_new = false;
        loop {
            if let Some(account) = self.store.account(key).await? {
                return Ok((account, is_new));
            }
            self.rates.new_profiles.spend(asker)?;
            // Small enough for any client's numbers, and too large to find by trying.
            let id = random()? >> 11;
            let (key, abandons, skills) = (key.clone(), Abandons::default(), Vec::new());
            self.store
                .insert_account(Account { id, key, name, seen_at: now, abandons, skills })
                .await?;
            is_new = true;
        }
    }

    pub async fn rename(&self, id: PlayerId, name: Name, now: u64) -> sqlx::Result<()> {
        self.store.rename(id, name).await?;
        self.announce_profile(id);
        self.change_rooms_of(id, now, |room, side| {
            room.set_player(side, room.players[side.index()].map(|it| Player { name, ..it }))
        })
        .await
    }

    /// The profile under its new key, whether it got that now or by an earlier try. Whoever had the
    /// old secret may also have its seats' secrets, so those stop working too.
    pub async fn rekey(&self, old: &SeatKey, new: &SeatKey, now: u64) -> Result<Account, Failure> {
        self.store.rekey(old, new, now).await?;
        let account = self.store.account(new).await?.ok_or(Refusal::NoProfile)?;
        self.announce_profile(account.id);
        for place in
            self.store.rooms_of_player(account.id).await?.iter().filter(|it| it.is_queueing())
        {
            self.remove_if(place.code, Room::is_queueing, now).await?;
        }
        let salt = random()?;
        self.change_rooms_of(account.id, now, |room, side| {
            // No secret hashes to this.
            let void = SeatKey(format!("void-{}-{salt:x}", room.code));
            !room.is_queueing() && room.replace_key(side, void)
        })
        .await?;
        Ok(account)
    }

    /// Resigns its games, takes its name out of their rooms, and then deletes it. Stopped half way,
    /// it can be done again.
    pub async fn delete_profile(&self, id: PlayerId, now: u64) -> sqlx::Result<()> {
        for room in self.store.rooms_of_player(id).await? {
            self.vacate(room.code, |room| room.side_of_player(id), now).await?;
        }
        self.change_rooms_of(id, now, |room, side| room.set_player(side, None)).await?;
        self.store.delete_account(id, now).await?;
        self.announce_profile(id);
        Ok(())
    }

    async fn change_rooms_of(
        &self,
        id: PlayerId,
        now: u64,
        transition: impl Fn(&mut Room, Side) -> bool,
    ) -> sqlx::Result<()> {
        let rooms = self.store.rooms_of_player(id).await?;
        let changes = rooms.iter().map(|room| {
            self.change(room.code, now, |room, _| {
                room.side_of_player(id).is_some_and(|side| transition(room, side))
            })
        });
        futures_util::future::try_join_all(changes).await.map(drop)
    }
}
