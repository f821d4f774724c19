//! The ways into a session: a message, news, a ping that is due, and the end of the socket.

use super::line::Message;
use super::state::Session;
use super::wire::longest_message;
use crate::mailbox::News;
use crate::node::Failure;
use crate::store::is_disk_full;
use mancala_net::protocol::{Code, Refusal, Reply, Request, RoomRequest, Secret, Subject, v2};

impl Session {
    /// The answer to a message or, given `None`, to a frame that says nothing.
    pub async fn receive(&mut self, text: Option<&str>, now: u64) -> Vec<Reply> {
        let (result, subject) = match self.decode(text) {
            Ok(Some(message)) if self.line.is_empty() => return self.answer(message, now).await,
            Ok(Some(message)) => (self.line.join(message).map_err(Failure::from), Subject::Nothing),
            Ok(None) => (Ok(()), Subject::Nothing),
            Err(refusal) => (Err(refusal.into()), text.map_or(Subject::Nothing, seat_named_in)),
        };
        self.take_replies(result, subject, now)
    }

    /// Carries out a request, or keeps it to be tried again.
    async fn answer(&mut self, message: Message, now: u64) -> Vec<Reply> {
        let (mut result, subject) = match message.clone() {
            Message::Game(request) => (self.handle(request, now).await, request.subject()),
            Message::Notices(request) => {
                (Box::pin(self.ask_about_notices(request, now)).await, Subject::Nothing)
            }
            Message::Tournament(request) => {
                let subject = request.subject();
                (Box::pin(self.ask_about_tournament(request, now)).await, subject)
            }
        };
        if matches!(result, Err(Failure::HeldBack(_))) && self.line.hold_back(message, now) {
            result = Ok(());
        } else {
            self.line.move_on();
            self.call_next();
        }
        self.take_replies(result, subject, now)
    }

    fn call_next(&self) {
        if !self.line.is_empty() {
            self.mailbox.post(News::Turn);
        }
    }

    /// Waits until there is news. The caller then sends what [`Session::on_change`] gives.
    pub async fn changed(&self) {
        self.mailbox.wait().await;
    }

    pub async fn on_change(&mut self, now: u64) -> Vec<Reply> {
        let result = match self.mailbox.take() {
            Some(News::Room(code)) => self.send_room(code, now).await,
            Some(News::Watched(_)) => {
                self.send_watched(now);
                Ok(())
            }
            Some(News::Reaction(code, reaction)) => {
                self.replies.push(Reply::Reaction(code, reaction));
                Ok(())
            }
            Some(News::Profile) => self.refresh_profile(now).await,
            Some(News::Seated(code)) => self.follow_if_held(code, now).await,
            Some(News::Gap) => self.catch_up(now).await,
            Some(News::Tournament) => {
                self.send_tournament(now).await;
                Ok(())
            }
            Some(News::Boards) => {
                self.send_boards();
                Ok(())
            }
            Some(News::Turn) => match self.line.take_due(now) {
                Some(message) => return Box::pin(self.answer(message, now)).await,
                None => Ok(()),
            },
            None => Ok(()),
        };
        self.take_replies(result, Subject::Nothing, now)
    }

    pub fn ping(&mut self, now: u64) -> Vec<Reply> {
        self.call_next();
        self.replies.push(Reply::Ping);
        self.take_replies(Ok(()), Subject::Nothing, now)
    }

    /// Takes the socket out of its seats and out of the queue. The seats are still the player's.
    pub async fn disconnect(&mut self, now: u64) {
        self.stop_searching(false, now);
        (self.watched, self.attending) = (None, None);
        self.release_seats(|_| true, now).await;
    }

    fn take_replies(
        &mut self,
        result: Result<(), Failure>,
        subject: Subject,
        now: u64,
    ) -> Vec<Reply> {
        match result {
            Ok(()) => {}
            Err(Failure::Refused(refusal) | Failure::HeldBack(refusal)) => {
                self.replies.push(Reply::Refused(refusal, subject))
            }
            Err(Failure::Database(cause)) => {
                self.node.note_failure(&cause);
                if self.node.rates.may_warn() {
                    tracing::error!(%cause, "the database failed a request");
                }
                let refusal =
                    if is_disk_full(&cause) { Refusal::DiskFull } else { Refusal::Unavailable };
                self.replies.push(Reply::Refused(refusal, Subject::Nothing));
            }
        }
        if self.replies.contains(&Reply::Ping) {
            self.lag.pinged(now);
        }
        std::mem::take(&mut self.replies)
    }

    fn decode(&mut self, text: Option<&str>) -> Result<Option<Message>, Refusal> {
        self.messages.check().map_err(|_| Refusal::TooFast)?;
        let Some(text) = text else { return Ok(None) };
        let is_about_notices = v2::is_about_notices(text);
        if text.len() > longest_message(&self.node.limits, is_about_notices) {
            return Err(Refusal::TooLong);
        }
        if !self.is_greeted && text != v2::HELLO {
            let version = text.strip_prefix("hello ").and_then(|rest| rest.split(' ').next());
            let is_greeting = version.is_some_and(|version| version.parse::<u32>().is_ok());
            return Err(if is_greeting { Refusal::Version } else { Refusal::Malformed });
        }
        self.is_greeted = true;
        Ok(Some(match v2::is_about_tournament(text) {
            true => Message::Tournament(v2::decode_tournament_request(text)?),
            false if is_about_notices => Message::Notices(v2::decode_notice_request(text)?),
            false => Message::Game(v2::decode_request(text)?),
        }))
    }

    async fn handle(&mut self, request: Request, now: u64) -> Result<(), Failure> {
        if matches!(request, Request::Act(..) | Request::Pong(..)) {
            self.conduct.answered(&self.node.rates);
        }
        match request {
            Request::Hello => {
                // The ping is so that the lag is known before the first move.
                self.replies.extend([Reply::Welcome, Reply::Ping]);
                Ok(())
            }
            Request::Seat(secret, request) => self.ask_for_seat(secret.into(), request, now).await,
            Request::Room(code, RoomRequest::Follow) => self.follow(code, now).await,
            Request::Room(code, RoomRequest::Quit(exit)) => self.quit(code, exit, now).await,
            Request::Room(code, RoomRequest::Watch) => self.watch(code, now).await,
            Request::Room(code, RoomRequest::Unwatch) => {
                self.unwatch(code);
                Ok(())
            }
            Request::Room(code, RoomRequest::React(it)) => self.react(code, it, now).await,
            Request::Act(code, action) => self.act(code, action, now).await,
            Request::Pong(code, version) => self.pong(code, version, now).await,
            Request::Profile(secret, request) => {
                self.ask_for_profile(secret.into(), request, now).await
            }
            Request::Rename(name) => self.rename(name, now).await,
            Request::Block(player, is_blocked) => self.block(player, is_blocked, now).await,
            Request::Query(query) => self.query(query, now).await,
        }
    }

    async fn pong(&mut self, code: Option<Code>, version: u64, now: u64) -> Result<(), Failure> {
        self.lag.answered(now);
        self.continue_search(now).await?;
        let Some(code) = code else { return Ok(()) };
        let is_behind =
            self.node.followed_rooms.get(code).is_some_and(|room| room.version != version);
        match (self.seat(code), self.watched.as_ref().filter(|it| it.code == code)) {
            (Some(_), _) if is_behind => self.send_room(code, now).await,
            (None, Some(_)) if is_behind => {
                self.send_watched(now);
                Ok(())
            }
            // The client has missed the room's going. Reconnecting puts the two in step.
            (None, None) => Err(Refusal::Unavailable.into()),
            _ => Ok(()),
        }
    }
}

/// The seat in a request that could not be read whole, such as one for rules that we do not have.
fn seat_named_in(text: &str) -> Subject {
    let secret = text.split(' ').nth(1).and_then(|word| word.parse::<Secret>().ok());
    secret.map_or(Subject::Nothing, |secret| Subject::Seat(secret.tag()))
}
