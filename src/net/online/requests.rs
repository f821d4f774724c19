//! Brings the socket into line with what the client wants: opens it, and sends all that it has not
//! been sent yet.

use super::address::Address;
use super::client::Online;
use super::directory::{Browsing, Directory};
use super::error::Error;
use super::seats::Seat;
use super::socket::{OpenSocket, ServerSocket, TIMEOUT, send};
use super::types::Notice;
use crate::protocol::{ProfileRequest, Query, Refusal, Request, SeatRequest};

/// The counts of who is playing and waiting are asked for this often, while they are shown.
const LOBBY_INTERVAL: u64 = 3_000;

/// A player with a profile stays connected this long after leaving the online screens, since that
/// is when an opponent is likeliest to challenge them.
const LINGER: u64 = 10 * 60_000;

impl Online {
    /// For what is of no use later, and so is dropped if there is no connection.
    pub(super) fn send_now(&mut self, request: Request) {
        if self.open_socket().is_some() {
            send(request, &mut self.effects);
        }
    }

    /// What to ask for a seat, unless its room is gone or it is another tab's place in a queue.
    fn request_for(&self, seat: &Seat) -> Option<Request> {
        match seat.request {
            _ if seat.is_gone => None,
            Request::Seat(secret, SeatRequest::Quick(queue)) if self.open != Some(seat.id) => self
                .waiting
                .filter(|waiting| waiting.id == seat.id)
                .map(|_| Request::Seat(secret, SeatRequest::Standby(queue))),
            request => Some(request),
        }
    }

    /// The server to be connected to, and whether the player is waiting for it. What is on the
    /// screen comes first, and then what has yet to be sent.
    fn wanted_server(&self) -> Option<(&Address, bool)> {
        let is_browsing = self.browsing.is_some_and(|it| it != Browsing::Home);
        let followed = self.followed.as_ref();
        let is_attending = followed.is_some_and(|it| it.is_shown);
        let on_screen =
            self.server().filter(|_| self.open.is_some() || is_browsing || is_attending);
        let live = || {
            self.seats.all.iter().filter(|it| it.awaits_news() && self.request_for(it).is_some())
        };
        let unsent = live().find(|seat| !seat.pending.is_empty() || seat.queue().is_some());
        let changing = self.seats.profiles.iter().find(|profile| profile.is_changing());
        let urgent = [
            self.candidate.as_ref().map(|profile| &profile.server),
            on_screen,
            unsent.map(|seat| &seat.server),
            changing.map(|profile| &profile.server),
        ];
        // A server that has gone for good must not keep the home server's games from being live.
        let quiet = live().max_by_key(|seat| Some(&seat.server) == self.home.as_ref());
        let at_home = self.own_profile().filter(|_| self.browsing.is_some()).map(|it| &it.server);
        let urgent = urgent.into_iter().flatten().next().map(|server| (server, true));
        let lingering = self.lingering.as_ref().map(|(server, _)| server);
        let awaits_results = |open: &OpenSocket| {
            open.profile.is_some() && (open.results_due.is_some() || !open.has_asked_for_results)
        };
        let counting = self.socket.as_ref().filter(|it| it.open().is_some_and(awaits_results));
        let quiet = followed
            .filter(|it| it.next_try.is_none())
            .map(|it| &it.server)
            .or(at_home)
            .or(quiet.map(|seat| &seat.server))
            .or(lingering)
            .or(counting.map(|socket| &socket.server))
            .or(followed.map(|it| &it.server));
        urgent.or(quiet.map(|server| (server, false)))
    }

    pub(super) fn update_socket(&mut self, now: u64) {
        // A link's profile has the only socket, so it must not wait for ever.
        let dead = self.socket.as_ref().filter(|it| it.keeps_failing()).map(|it| &it.server);
        if self.candidate.take_if(|it| Some(&it.server) == dead).is_some() {
            self.notice(Notice::ProfileUnreachable);
        }
        self.give_way_if_unreachable(now);
        let is_online = self.open.is_some() || self.browsing.is_some_and(|it| it != Browsing::Home);
        let server =
            self.candidate.as_ref().map(|it| &it.server).or(self.server().filter(|_| is_online));
        if let Some(server) = server.filter(|server| self.profile_for(server).is_some()) {
            self.lingering = Some((server.clone(), now + LINGER));
        }
        self.lingering.take_if(|(server, until)| {
            now >= *until || self.seats.profile(server).is_none() && self.candidate.is_none()
        });
        let wanted =
            self.wanted_server().filter(|_| self.error != Some(Error::Refused(Refusal::Version)));
        let wanted = wanted.map(|(server, is_urgent)| (server.clone(), is_urgent));
        // A socket that is about to close gets a last try at whatever it has not sent.
        self.send_requests(now);
        let is_wanted =
            |socket: &ServerSocket| wanted.as_ref().is_some_and(|it| it.0 == socket.server);
        if let Some(mut socket) = self.socket.take_if(|socket| !is_wanted(socket)) {
            socket.close(&mut self.effects);
            self.directory = Directory::default();
        }
        let Some((server, is_urgent)) = wanted else { return };
        let jitter = self.seats.all.first().map_or(0, |seat| seat.id);
        let socket = self.socket.get_or_insert_with(|| ServerSocket::new(server, jitter));
        socket.tick(is_urgent, now, &mut self.effects);
    }

    fn send_requests(&mut self, now: u64) {
        if self.sign_in(now) {
            // A result must be known before the news that its room has gone.
            self.ask_for_results(now);
            // The tournament goes first, since only a socket that attends it can follow its seats.
            self.tournament_code.into_iter().for_each(|code| (code.ask)(self, now));
            self.send_for_seats(now);
            self.ask_for_list(now);
        }
    }

    /// Says whether the socket is open, and ready for requests that depend on the profile.
    fn sign_in(&mut self, now: u64) -> bool {
        let Some(server) = self.socket.as_ref().map(|socket| &socket.server) else { return false };
        let profile = self.profile_for(server);
        let is_in_doubt = self.candidate.is_some() || profile.is_some_and(|it| it.is_changing());
        let wanted = profile.map(|profile| profile.message());
        let Some(socket) = &mut self.socket else { return false };
        let Some(open) = socket.open_mut() else { return false };
        match (open.profile, wanted) {
            (asked, _) if asked == wanted => {}
            (None, Some(request)) => {
                (open.profile, open.profile_due) = (wanted, Some(now + TIMEOUT));
                send(request, &mut self.effects);
            }
            (
                Some(Request::Profile(secret, ProfileRequest::Register(_))),
                Some(Request::Profile(same, ProfileRequest::SignIn)),
            ) if secret == same => open.profile = wanted,
            // A `profile` does not say which request it answers, so another needs a new socket.
            _ => {
                socket.restart(&mut self.effects);
                return false;
            }
        }
        !is_in_doubt
    }

    fn ask_for_results(&mut self, now: u64) {
        let Some(socket) = &mut self.socket else { return };
        let Some(profile) = self.seats.profile(&socket.server) else { return };
        if let Some(open) = socket.open_mut().filter(|open| open.results_due.is_none())
            && !std::mem::replace(&mut open.has_asked_for_results, true)
        {
            open.results_due = Some(now + TIMEOUT);
            send(Request::Query(Query::Results(profile.results_mark)), &mut self.effects);
        }
    }

    /// Asks for each seat, and sends whatever its player has done: a move, an offer or a resignation.
    fn send_for_seats(&mut self, now: u64) {
        let server = self.socket.as_ref().map(|socket| socket.server.clone());
        let is_here = |seat: &&Seat| {
            Some(&seat.server) == server.as_ref()
                && (!seat.is_of_tournament || self.tournament_code.is_some())
        };
        let mut wanted: Vec<(&Seat, Request)> = self
            .seats
            .all
            .iter()
            .filter(is_here)
            .filter_map(|it| Some((it, self.request_for(it)?)))
            .collect();
        // A queue is left before it is entered again, and then the open seat goes first.
        let leaves: Vec<_> = wanted.extract_if(.., |(seat, _)| seat.is_leaving()).collect();
        let Some(open) = self.socket.as_mut().and_then(ServerSocket::open_mut) else { return };
        open.seats
            .retain(|asked| leaves.iter().chain(&wanted).any(|(seat, _)| seat.id == asked.id));
        for (seat, request) in leaves.into_iter().chain(wanted) {
            let is_new = open.seats.iter().all(|asked| asked.id != seat.id);
            let asked = open.entry(seat.id, request);
            if is_new || asked.request != request {
                (asked.request, asked.due) = (request, Some(now + TIMEOUT));
                send(request, &mut self.effects);
            }
            // One action at a time, and only once the room is known as it now is.
            let next =
                seat.pending.first().copied().filter(|_| asked.version > 0 && !seat.is_leaving());
            if asked.sent.map(|(action, _)| action) != next {
                asked.sent = next.map(|action| (action, now + TIMEOUT));
                if let Some((code, action)) = seat.code().zip(next) {
                    send(Request::Act(code, action), &mut self.effects);
                }
            }
        }
    }

    fn ask_for_list(&mut self, now: u64) {
        let is_about_it = self.socket.as_ref().map(|socket| &socket.server) == self.server();
        let browsing = self.browsing.filter(|_| is_about_it);
        let wanted = browsing.and_then(|it| self.directory.query(it, self.has_profile()));
        let has_profile = self.has_profile();
        let Some(open) = self.socket.as_mut().and_then(ServerSocket::open_mut) else { return };
        let is_fresh = |(query, again): (Query, Option<u64>)| {
            Some(query) == wanted && again.is_none_or(|at| now < at)
        };
        if !open.query.is_some_and(is_fresh) {
            let is_repeat = open.query.is_some_and(|(query, _)| Some(query) == wanted);
            open.query = wanted
                .map(|query| (query, (query == Query::Lobby).then_some(now + LOBBY_INTERVAL)));
            if let Some(query) = wanted {
                send(Request::Query(query), &mut self.effects);
            }
            // The lobby offers the other lists only once they hold something.
            if wanted == Some(Query::Lobby) {
                send(Request::Query(Query::Overview), &mut self.effects);
                if has_profile && !is_repeat {
                    send(Request::Query(Query::Opponents), &mut self.effects);
                }
            }
        }
    }
}
