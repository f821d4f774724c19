//! Opening and leaving a tournament, and the orders that wait to be sent to it.

use super::address::Address;
use super::client::Online;
use super::error::Error;
use super::followed_tournament::FollowedTournament;
use super::links::Invite;
use super::pass::{Pass, PassKind};
use super::socket::TIMEOUT;
use super::tournament_view::TournamentView;
use super::types::{Effect, Random};
use crate::protocol::{
    Code, GameId, MAX_TOURNAMENT_REQUEST, Name, Order, Secret, TournamentRequest,
    TournamentSettings, TypedText, v2,
};

/// A school's shared computer sees many tournaments.
const MAX_PASSES: usize = 24;
/// How long a tournament whose server does not answer leaves the socket to another server. One that
/// this tab has heard from is tried again before a pupil's first move would be too late.
const RETRY: u64 = 10 * 60_000;
const RETRY_IN_CLASS: u64 = 60_000;
/// So many answers to knocks fit in [`MAX_TOURNAMENT_REQUEST`], however long their numbers.
const ANSWERS_IN_A_MESSAGE: usize = 14;

impl Online {
    pub fn tournament(&self) -> Option<&TournamentView> {
        self.followed.as_ref()?.view.as_ref()
    }

    /// The [`Pass::id`] of the tournament that is followed.
    pub fn open_pass(&self) -> Option<u32> {
        self.followed.as_ref().map(|followed| followed.secret.tag())
    }

    /// The most recently opened first.
    pub fn passes(&self) -> &[Pass] {
        &self.seats.passes
    }

    pub fn has_unsent_orders(&self) -> bool {
        self.followed.as_ref().is_some_and(|followed| !followed.orders.is_empty())
    }

    /// The link for entrants. It holds no secret.
    pub fn tournament_link(&self) -> Option<String> {
        Some(self.link_to_tournament(&self.followed.as_ref()?.server, self.tournament()?.code))
    }

    pub fn organisers_link(&self) -> Option<String> {
        Some(format!("{}#organiser={}", self.tournament_link()?, self.followed.as_ref()?.secret))
    }

    /// What an entrant on this device is called if they type no name.
    pub fn generated_name(&self) -> Option<Name> {
        let FollowedTournament { server, secret: Secret([.., face, noun, adjective]), .. } =
            self.followed.as_ref()?;
        let count = self.tournament().map_or(0, |it| it.pupils_here() as u8);
        let own = self.seats.profile(server).and_then(|it| it.name()).filter(|_| count == 0);
        Some(
            own.unwrap_or(Name::picked_by(
                [face, noun, adjective].map(|it| it.wrapping_add(count)),
            )),
        )
    }

    fn follow_tournament(&mut self, server: Address, secret: Secret, request: TournamentRequest) {
        self.stop_following();
        let (view, details, orders, announced, next_try) = Default::default();
        self.followed = Some(FollowedTournament {
            server,
            secret,
            request,
            is_shown: true,
            view,
            details,
            orders,
            announced,
            next_try,
        });
    }

    pub(super) fn stop_following(&mut self) {
        // Before the first attendance, the only seats of a tournament are those stored with a move.
        if self.followed.take().is_none() {
            return;
        }
        let seats = self.seats.all.iter().filter(|seat| seat.is_of_tournament);
        for id in seats.map(|seat| seat.id).collect::<Vec<_>>() {
            self.lose_seat(id, None);
        }
        if let Some(open) = self.open_socket() {
            (open.has_asked_for_tournament, open.tournament_due, open.order) = (false, None, None);
        }
    }

    pub(super) fn host(&mut self, settings: &TournamentSettings, random: Random) {
        let Some(server) = self.home.clone() else { return self.error = Some(Error::NoServer) };
        let request = TournamentRequest::Host(random.seat, settings.clone());
        self.follow_tournament(server, random.seat, request);
    }

    /// A device that opens the entrants' link is an entrant's, even if it is the organiser's too.
    pub(super) fn attend(&mut self, text: &str, random: Random) {
        let Invite { code, origin, seat: organiser } = match Invite::read_tournament(text) {
            Ok(invite) => invite,
            Err(error) => return self.error = Some(error),
        };
        let Some(server) = self.server_of(origin) else {
            return self.error = Some(Error::NoServer);
        };
        let is_same = |pass: &&Pass| match organiser {
            Some(secret) => pass.secret == secret,
            None => {
                (&pass.server, pass.code) == (&server, code) && pass.kind != PassKind::Organiser
            }
        };
        let known = self.seats.passes.iter().find(is_same).cloned();
        let kind = if organiser.is_some() { PassKind::Organiser } else { PassKind::New };
        let secret = organiser.unwrap_or(random.seat);
        self.keep_pass(known.unwrap_or(Pass { server, secret, code, kind, title: String::new() }));
        self.follow_pass(self.seats.passes[0].id());
    }

    /// An organiser's is the last to make way, since it may be the only hold on a tournament.
    pub(super) fn keep_pass(&mut self, pass: Pass) {
        let passes = &mut self.seats.passes;
        passes.retain(|other| other.secret != pass.secret);
        if passes.len() >= MAX_PASSES {
            let is_spare = |it: &Pass| it.kind != PassKind::Organiser || it.title.is_empty();
            passes.remove(passes.iter().rposition(is_spare).unwrap_or(passes.len() - 1));
        }
        passes.insert(0, pass);
    }

    /// The pass goes first, since of those that may call a player the first is the one followed.
    pub(super) fn reattend(&mut self, id: u32) {
        if let Some(pass) = self.seats.passes.iter().find(|pass| pass.id() == id) {
            self.keep_pass(pass.clone());
        }
        self.follow_pass(id);
    }

    fn follow_pass(&mut self, id: u32) {
        if let Some(followed) = self.followed.as_mut().filter(|it| it.secret.tag() == id) {
            followed.is_shown = true;
        } else if let Some(pass) = self.seats.passes.iter().find(|pass| pass.id() == id) {
            let request = TournamentRequest::Attend(pass.secret, pass.code);
            self.follow_tournament(pass.server.clone(), pass.secret, request);
        }
    }

    pub(super) fn hide_tournament(&mut self, id: u32) {
        if let Some(followed) = self.followed.as_mut().filter(|it| it.secret.tag() == id) {
            followed.is_shown = false;
        }
    }

    /// Out of sight, a tournament is followed only while it may call a player to a game.
    pub(super) fn tidy_followed(&mut self) {
        let is_playing = |pass: &&Pass| pass.kind == PassKind::Playing;
        let playing = self.seats.passes.iter().find(is_playing).map(Pass::id);
        let is_in_use = |it: &FollowedTournament| {
            it.is_shown
                || !it.orders.is_empty()
                || self.seat().is_some_and(|seat| seat.is_of_tournament)
        };
        if self.open_pass() != playing && !self.followed.as_ref().is_some_and(is_in_use) {
            self.stop_following();
            if let Some(id) = playing {
                self.follow_pass(id);
                self.hide_tournament(id);
            }
        }
    }

    /// A school's server may have gone for good, and must not keep the only socket from other games.
    pub(super) fn give_way_if_unreachable(&mut self, now: u64) {
        let Some(followed) = &mut self.followed else { return };
        let dead = self.socket.as_ref().filter(|it| it.keeps_failing()).map(|it| &it.server);
        let is_another_dead = dead.is_some_and(|server| *server != followed.server);
        followed.next_try.take_if(|at| now >= *at || is_another_dead);
        if dead == Some(&followed.server) && followed.next_try.is_none() {
            let wait = if followed.view.is_some() { RETRY_IN_CLASS } else { RETRY };
            followed.next_try = Some(now + wait);
        }
    }

    pub(super) fn give_order(&mut self, order: &Order, random: Random) {
        let Some(followed) = &mut self.followed else { return };
        let orders = match order {
            Order::Add(names) => in_messages(names),
            Order::Admit(answers) if answers.len() > ANSWERS_IN_A_MESSAGE => {
                answers.chunks(ANSWERS_IN_A_MESSAGE).map(|it| Order::Admit(it.into())).collect()
            }
            // A second tap, while the first is on its way.
            _ if followed.orders.back().is_some_and(|(_, last)| last == order) => Vec::new(),
            _ => vec![order.clone()],
        };
        let numbers = (0..).map(|index| random.seat.tag().wrapping_add(index));
        followed.orders.extend(numbers.zip(orders));
    }

    pub(super) fn ask_for_records(&mut self, game: Option<GameId>) {
        if self.open_socket().is_some_and(|open| open.has_asked_for_tournament) {
            send(&TournamentRequest::Records(game), &mut self.effects);
        }
    }

    pub(super) fn ask_for_tournament(&mut self, now: u64) {
        let Some((followed, socket)) = self.followed.as_ref().zip(self.socket.as_mut()) else {
            return;
        };
        let is_its_server = socket.server == followed.server;
        let Some(open) = socket.open_mut().filter(|_| is_its_server) else { return };
        if !std::mem::replace(&mut open.has_asked_for_tournament, true) {
            open.tournament_due = Some(now + TIMEOUT);
            send(&TournamentRequest::Details, &mut self.effects);
            send(&followed.request, &mut self.effects);
        }
        let next = followed.orders.front().filter(|_| open.tournament_due.is_none());
        if open.order.map(|(number, _)| number) != next.map(|(number, _)| *number) {
            open.order = next.map(|(number, _)| (*number, now + TIMEOUT));
            if let Some((number, order)) = next.cloned() {
                send(&TournamentRequest::Order(number, order), &mut self.effects);
            }
        }
    }

    pub(super) fn link_to_tournament(&self, server: &Address, code: Code) -> String {
        self.link(server, &format!("event={code}"))
    }
}

fn send(request: &TournamentRequest, effects: &mut Vec<Effect>) {
    effects.push(Effect::Send(v2::encode_tournament_request(request)));
}

/// A class list as orders that each fit in one message.
fn in_messages(names: &[TypedText]) -> Vec<Order> {
    let fits = |names: &[TypedText]| {
        let request = TournamentRequest::Order(u32::MAX, Order::Add(names.to_vec()));
        v2::encode_tournament_request(&request).len() <= MAX_TOURNAMENT_REQUEST
    };
    let (mut orders, mut rest) = (Vec::new(), names);
    while !rest.is_empty() {
        let count = 1 + (2..=rest.len()).take_while(|&count| fits(&rest[..count])).count();
        orders.push(Order::Add(rest[..count].to_vec()));
        rest = &rest[count..];
    }
    orders
}

#[cfg(test)]
mod tests {
    use crate::online::{Effect, Input, Online};

    #[test]
    fn a_tournament_on_a_dead_server_leaves_the_socket_to_the_games_at_home() {
        let secret = "0".repeat(32);
        let stored = format!(
            "2|https://home.example/|1|resume {secret} ACDEFH\n\
             2|https://school.example/|event|{secret}|TVWXYA|playing|A\n"
        );
        let mut online = Online::default();
        online.set_home("home.example".parse().ok(), None);
        let (mut effects, mut tried) = (online.update(Input::Stored(&stored), 0), Vec::new());
        for now in (0..120_000).step_by(250) {
            let connection = |it| if let Effect::Connect(url) = it { Some(url) } else { None };
            let url = effects.into_iter().find_map(connection);
            effects = online.update(if url.is_some() { Input::Closed } else { Input::Tick }, now);
            tried.extend(url.map(|url| url.contains("home")));
        }
        tried.dedup();
        assert_eq!(tried.get(..3), Some(&[false, true, false][..]), "each is tried in turn");
    }
}
