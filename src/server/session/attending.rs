//! The tournament that the socket attends: its requests, its news, and the seats that it gives.

use super::state::{Attending, Credential, Seat, Session};
use crate::mailbox::News;
use crate::node::Failure;
use crate::rates::Holder;
use mancala_net::protocol::{
    Code, GameId, Order, Refusal, Reply, Role, Subject, Tournament, TournamentReply,
    TournamentRequest,
};

/// Enough for all who share a device to pick a wrong name twice.
const MAX_ENTRIES_OF_A_SOCKET: usize = 3 * Tournament::MAX_PER_DEVICE;

impl Session {
    pub(super) async fn ask_about_tournament(
        &mut self,
        request: TournamentRequest,
        now: u64,
    ) -> Result<(), Failure> {
        // Attending is counted once it is known who attends.
        if !matches!(request, TournamentRequest::Details | TournamentRequest::Attend(..)) {
            self.count_request(self.place_held(), now)?;
        }
        match request {
            TournamentRequest::Host(secret, settings) => {
                let credential = Credential::from(secret);
                let code =
                    self.node.host(&credential.key, settings, (self.asker(now), now)).await?;
                self.attend(credential, code, now).await
            }
            TournamentRequest::Attend(secret, code) => self.attend(secret.into(), code, now).await,
            TournamentRequest::Order(number, order) => self.give_order(number, order, now).await,
            TournamentRequest::Records(game) => Ok(self.send_records(game)?),
            TournamentRequest::Details => {
                self.wants_tournament_details = true;
                Ok(())
            }
        }
    }

    /// Who the socket is in the tournament that it attends, unless it is only a visitor.
    fn place_held(&self) -> Option<Holder> {
        let Attending { pass, credential } = self.attending.as_deref()?;
        let role = self.node.followed_tournaments.get(pass.code)?.arbiter.role_of(&credential.key);
        (role != Role::Visitor).then(|| Holder::Place(credential.key.clone()))
    }

    async fn attend(
        &mut self,
        credential: Credential,
        code: Code,
        now: u64,
    ) -> Result<(), Failure> {
        let node = self.node.clone();
        let known = node.store.tournament(code, node.followed_tournaments.get(code)).await?;
        let role = known.map(|it| it.arbiter.role_of(&credential.key));
        // Those who are in are never refused, whatever their classmates have typed.
        let is_in = role.is_some_and(|role| role != Role::Visitor);
        self.count_request(is_in.then(|| Holder::Place(credential.key.clone())), now)?;
        if !is_in {
            let guess = async {
                if role.is_some() { Ok(()) } else { Err(node.why_missing(code).await?.into()) }
            };
            node.count_guess(self.asker(now), guess).await?;
        }
        self.attending = None;
        let is_organiser = role == Some(Role::Organiser);
        let pass = node.followed_tournaments.enter(code, is_organiser, &self.mailbox);
        self.attending = Some(Box::new(Attending { pass, credential }));
        node.tend_tournament(code, now).await?;
        self.send_tournament(now).await;
        if is_organiser {
            self.send_boards();
        }
        Ok(())
    }

    async fn give_order(&mut self, number: u32, order: Order, now: u64) -> Result<(), Failure> {
        let Attending { pass, credential } = self.attending.as_deref().ok_or(Refusal::Forbidden)?;
        let (code, key) = (pass.code, credential.key.clone());
        // A socket is one device, or it could take every place by attending with ever new secrets.
        let is_entry = matches!(order, Order::Enter(..) | Order::Pick(_));
        let entries = || self.entries.iter().filter(|entry| is_entry && entry.0 == code);
        if entries().any(|entry| entry.1 != key) || entries().count() >= MAX_ENTRIES_OF_A_SOCKET {
            return Err(Refusal::TooManyRequests.into());
        }
        self.node.give_order(code, &key, (number, order), (self.asker(now), now)).await?;
        self.entries.extend(is_entry.then_some((code, key)));
        self.send_tournament(now).await;
        self.say(TournamentReply::Done(number));
        Ok(())
    }

    fn send_records(&mut self, game: Option<GameId>) -> Result<(), Refusal> {
        let Attending { pass, credential } = self.attending.as_deref().ok_or(Refusal::Forbidden)?;
        let arbiter =
            self.node.followed_tournaments.get(pass.code).ok_or(Refusal::Expired)?.arbiter;
        let records = arbiter.records_for(arbiter.role_of(&credential.key), game)?;
        self.say(TournamentReply::Records(records));
        Ok(())
    }

    fn say(&mut self, reply: TournamentReply) {
        self.replies.push(Reply::Tournament(Box::new(reply)));
    }

    /// Tells the client of its tournament as it now is, and takes back the seats that are no longer its.
    pub(super) async fn send_tournament(&mut self, now: u64) {
        let Some(Attending { pass, credential }) = self.attending.as_deref() else { return };
        self.mailbox.forget(News::Tournament);
        let (arbiter, Credential { key, tag }) = (
            self.node.followed_tournaments.get(pass.code).map(|it| it.arbiter),
            credential.clone(),
        );
        let is_lost = |seat: &Seat| {
            seat.hold.is_some()
                && seat.hold != arbiter.as_ref().and_then(|it| it.hold(&key, seat.code()))
        };
        for seat in self.seats.iter().filter(|seat| is_lost(seat)) {
            self.replies.push(Reply::Refused(Refusal::Expired, Subject::Room(seat.code())));
        }
        self.release_seats(is_lost, now).await;
        let Some(arbiter) = arbiter else {
            self.attending = None;
            return self.replies.push(Reply::Refused(Refusal::Expired, Subject::Tournament(tag)));
        };
        let (keep_days, context) =
            (self.node.days_to_keep(&arbiter, now) as u32, self.node.context(now));
        if self.wants_tournament_details {
            self.say(TournamentReply::Details(arbiter.details(&key)));
        }
        self.say(TournamentReply::State(arbiter.snapshot(&key, tag, keep_days, &context)));
    }

    pub(super) fn send_boards(&mut self) {
        let Some(attending) = &self.attending else { return };
        self.mailbox.forget(News::Boards);
        self.say(TournamentReply::Boards(
            self.node.followed_tournaments.boards(attending.pass.code),
        ));
    }

    /// Takes the seat in this room that the tournament gives the device. False if it gives none.
    pub(super) async fn follow_tournament_game(
        &mut self,
        code: Code,
        now: u64,
    ) -> Result<bool, Failure> {
        let Some(Attending { pass, credential }) = self.attending.as_deref() else {
            return Ok(false);
        };
        let node = self.node.clone();
        let arbiter = node.followed_tournaments.get(pass.code).map(|it| it.arbiter);
        let Some((hold, arbiter)) =
            arbiter.and_then(|it| Some((it.hold(&credential.key, code)?, it)))
        else {
            return Ok(false);
        };
        // The client may have heard of the pairing before its room was made.
        if node.read(code).await?.is_none() {
            node.tend_tournament(pass.code, now).await?;
        }
        let room = node.find(code, |room| arbiter.owns(room)).await?;
        let seat = Credential { key: arbiter.seat_key(code, hold.side), tag: credential.tag };
        self.add_seat(room, Some(seat), now).await?;
        self.seats
            .iter_mut()
            .filter(|seat| seat.code() == code)
            .for_each(|it| it.hold = Some(hold));
        // Sending the room connects the other side too, if the device has both.
        node.change(code, now, |room, context| room.connect(hold.side, context)).await?;
        self.send_room(code, now).await.map(|()| true)
    }
}
