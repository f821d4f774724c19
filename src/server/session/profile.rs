//! The socket's profile: signing in, following its rooms, changing it, and its lists.

use super::seats::MAX_FOLLOWED;
use super::state::{Credential, Session, SignedIn};
use crate::account::Account;
use crate::node::Failure;
use crate::rates::Holder;
use futures_util::future::try_join_all;
use mancala_net::protocol::{Code, Name, PlayerId, ProfileRequest, Query, Refusal, Reply, Subject};
use mancala_net::room::{DAY, Room, SeatStatus};
use std::cmp::Reverse;
use std::sync::Arc;

impl Session {
    pub(super) async fn ask_for_profile(
        &mut self,
        credential: Credential,
        request: ProfileRequest,
        now: u64,
    ) -> Result<(), Failure> {
        let (node, key) = (self.node.clone(), &credential.key);
        if let Some(account) = self.account() {
            let is_repeated_rekey = matches!(request, ProfileRequest::Rekey(new)
                if Credential::from(new).key == account.key);
            if account.key != *key && !is_repeated_rekey {
                return Err(Refusal::Rejected.into());
            }
            if matches!(request, ProfileRequest::Register(_) | ProfileRequest::SignIn) {
                self.count_request(None, now)?;
            }
        }
        let (account, tag) = match request {
            ProfileRequest::Register(name) => {
                match node.register(key, name, self.asker(now), now).await? {
                    (account, true) => {
                        self.enrol(account, credential.tag, now);
                        return Ok(());
                    }
                    (account, false) => (account, credential.tag),
                }
            }
            ProfileRequest::SignIn => {
                (node.store.account(key).await?.ok_or(Refusal::NoProfile)?, credential.tag)
            }
            ProfileRequest::Rekey(new) => {
                self.count_request(None, now)?;
                let new = Credential::from(new);
                (node.rekey(key, &new.key, now).await?, new.tag)
            }
            ProfileRequest::Delete => {
                self.count_request(None, now)?;
                if let Some(account) = node.store.account(key).await? {
                    node.delete_profile(account.id, now).await?;
                }
                self.sign_out(now).await;
                self.replies.push(Reply::Left(Subject::Profile(credential.tag)));
                return Ok(());
            }
        };
        self.sign_in(account, tag, now).await
    }

    async fn sign_in(&mut self, account: Account, tag: u32, now: u64) -> Result<(), Failure> {
        if now > account.seen_at + DAY {
            self.node.store.mark_seen(account.id, now).await?;
        }
        self.enrol(account, tag, now);
        // The secret may have been replaced between the read and the enrolment.
        self.reload_profile(now).await?;
        self.follow_all(now).await
    }

    /// From now on, the socket hears of changes to the profile.
    fn enrol(&mut self, account: Account, tag: u32, now: u64) {
        self.replies.push(Reply::Profile(account.profile(now)));
        self.profile = None;
        let _enrolment = self.node.signed_in.enrol(account.id, &self.mailbox);
        self.profile = Some(Box::new(SignedIn { account, tag, rooms: 0, _enrolment }));
    }

    async fn sign_out(&mut self, now: u64) {
        self.profile = None;
        self.stop_searching(false, now);
        self.release_seats(|_| true, now).await;
    }

    /// Reads the profile again, and signs out if its secret no longer holds it.
    pub(super) async fn reload_profile(&mut self, now: u64) -> Result<(), Failure> {
        let Some(profile) = &mut self.profile else { return Ok(()) };
        match self.node.store.account(&profile.account.key).await? {
            Some(account) => profile.account = account,
            None => {
                self.replies
                    .push(Reply::Refused(Refusal::NoProfile, Subject::Profile(profile.tag)));
                self.sign_out(now).await;
            }
        }
        Ok(())
    }

    pub(super) async fn refresh_profile(&mut self, now: u64) -> Result<(), Failure> {
        self.reload_profile(now).await?;
        self.replies.extend(self.account().map(|account| Reply::Profile(account.profile(now))));
        Ok(())
    }

    /// Makes up for news that another node's notifications may have lost.
    pub(super) async fn catch_up(&mut self, now: u64) -> Result<(), Failure> {
        self.refresh_profile(now).await?;
        self.follow_all(now).await
    }

    /// Whether the profile has a place in the room that is worth showing.
    fn is_profiles(&self, room: &Room) -> bool {
        let side = self.profile_id().and_then(|id| room.side_of_player(id));
        !room.is_queueing() && side.is_some_and(|side| room.seats[side.index()] != SeatStatus::Left)
    }

    /// Follows the profile's rooms: those in play first, and then the latest.
    async fn follow_all(&mut self, now: u64) -> Result<(), Failure> {
        let Some(id) = self.profile_id() else { return Ok(()) };
        let node = self.node.clone();
        let mut rooms =
            node.skip_unreadable(node.store.rooms_of_player(id).await)?.unwrap_or_default();
        self.profile.iter_mut().for_each(|profile| profile.rooms = rooms.len());
        rooms.retain(|room| self.is_profiles(room) && self.seat(room.code).is_none());
        rooms.sort_by_key(|room| {
            (!room.is_playing(), room.game.is_over(), Reverse(room.expires_at))
        });
        rooms.truncate((MAX_FOLLOWED / 2).saturating_sub(self.seats.len()));
        let mut seats = Vec::new();
        for room in rooms {
            seats.push((room.code, self.add_seat(Arc::new(room), None, now).await?));
        }
        let connect = |&(code, side): &(Code, _)| {
            node.change(code, now, move |room, context| room.connect(side, context))
        };
        try_join_all(seats.iter().map(connect)).await?;
        for (code, _) in seats {
            self.send_room(code, now).await?;
        }
        Ok(())
    }

    pub(super) async fn follow(&mut self, code: Code, now: u64) -> Result<(), Failure> {
        if self.seat(code).is_some() {
            return self.send_room(code, now).await;
        }
        if self.follow_tournament_game(code, now).await? {
            return Ok(());
        }
        self.profile_id().ok_or(Refusal::NoProfile)?;
        let room = self.node.find(code, |room| self.is_profiles(room)).await?;
        self.take_seat(room, None, now).await
    }

    /// Follows a room that the profile has got through another socket.
    pub(super) async fn follow_if_held(&mut self, code: Code, now: u64) -> Result<(), Failure> {
        if self.seat(code).is_some() {
            return Ok(());
        }
        match self.follow(code, now).await {
            Err(Failure::Refused(_)) => Ok(()),
            result => result,
        }
    }

    /// Counts a request against its holder's allowance, and past that against the address's.
    pub(super) fn count_request(&self, holder: Option<Holder>, now: u64) -> Result<(), Failure> {
        let (rates, holder) = (&self.node.rates, holder.or(self.profile_id().map(Holder::Profile)));
        if holder.is_none_or(|holder| rates.own_requests.check_key(&holder).is_err()) {
            rates.requests.spend(self.asker(now))?;
        }
        Ok(())
    }

    /// The profile's id, for a request that costs the database some work.
    pub(super) fn counted_profile_id(&self, now: u64) -> Result<PlayerId, Failure> {
        let id = self.profile_id().ok_or(Refusal::NoProfile)?;
        self.count_request(None, now).map(|()| id)
    }

    /// The answer is the profile, which all its sockets are sent.
    pub(super) async fn rename(&mut self, name: Name, now: u64) -> Result<(), Failure> {
        Ok(self.node.rename(self.counted_profile_id(now)?, name, now).await?)
    }

    /// Blocking also ends any challenge or talk of a rematch between the two. A game goes on.
    pub(super) async fn block(
        &mut self,
        other: PlayerId,
        is_blocked: bool,
        now: u64,
    ) -> Result<(), Failure> {
        let (node, id) = (self.node.clone(), self.counted_profile_id(now)?);
        if !node.store.set_blocked(id, other, is_blocked).await? {
            return Err(Refusal::Unreachable.into());
        }
        let is_to_end =
            |room: &Room| is_blocked && !room.is_playing() && room.side_of_player(other).is_some();
        for room in node.store.rooms_of_player(id).await?.into_iter().filter(is_to_end) {
            node.vacate(room.code, |room| room.side_of_player(id).filter(|_| is_to_end(room)), now)
                .await?;
        }
        self.replies.push(Reply::Opponents(node.store.opponents(id).await?));
        Ok(())
    }

    pub(super) async fn query(&mut self, query: Query, now: u64) -> Result<(), Failure> {
        let store = &self.node.store;
        let reply = match query {
            Query::Lobby => Reply::Lobby(self.node.lobby()),
            Query::Overview => Reply::Overview(self.node.overview(now).await?),
            Query::Leaders(game) => {
                self.count_request(None, now)?;
                Reply::Leaders(game, store.leaders(game, now).await?)
            }
            Query::Games(before) => Reply::Games(
                before,
                store.past_games(self.counted_profile_id(now)?, before, now).await?,
            ),
            Query::Opponents => {
                Reply::Opponents(store.opponents(self.counted_profile_id(now)?).await?)
            }
            // The game asks unbidden, before it knows whether it is signed in, so this is never refused.
            Query::Results(mark) => match self.profile_id() {
                Some(id) => {
                    let (mark, games) = store.results(id, mark, now).await?;
                    Reply::Results(Some(mark), games)
                }
                None => Reply::Results(mark, Vec::new()),
            },
        };
        self.replies.push(reply);
        Ok(())
    }
}
