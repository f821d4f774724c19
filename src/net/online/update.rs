//! The client's one entry point: each input, and the work that follows every input.

use super::client::Online;
use super::directory::Browsing;
use super::seats::Seat;
use super::socket::ServerSocket;
use super::types::{Connection, Effect, Event, Input};
use super::view::{View, held};
use super::{old_seats, stored};
use crate::matchplay::ActionKind;
use crate::protocol::{ProfileRequest, Request};

impl Online {
    #[must_use]
    pub fn update(&mut self, input: Input, now: u64) -> Vec<Effect> {
        self.handle(input, now);
        self.tidy_followed();
        self.tidy_seats();
        self.update_socket(now);
        let view = self.next_view();
        let mut events = view.events_since(&self.view);
        // The tab that stored a call has told of it, or it is old news from before this launch.
        events.retain(|event| !matches!((event, input), (Event::Called(..), Input::Stored(_))));
        self.view = view;
        self.announce_games();
        self.effects.extend(events.into_iter().map(Effect::Event));
        let text = stored::encode(&self.seats);
        if text != self.stored {
            self.stored.clone_from(&text);
            self.effects.insert(0, Effect::Persist(text));
        }
        self.effects.sort_by_key(|effect| !matches!(effect, Effect::Count(_)));
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, input: Input, now: u64) {
        match input {
            Input::Browse(browsing) if browsing == self.browsing => {}
            Input::Browse(browsing) => {
                self.browsing = browsing;
                self.full_game.take_if(|_| browsing != Some(Browsing::Lobby));
                if self.directory.games_before.take().is_some() {
                    self.directory.games = None;
                }
            }
            Input::Create(terms, random) => self.create(terms, random),
            Input::Challenge(player, terms, random) => self.challenge(player, terms, random),
            Input::Join(text, random) => self.join(text, random),
            Input::Accept(random) => self.accept(random),
            Input::Watch(text) => self.watch(text),
            Input::Quick(queue, random) => self.quick(queue, random),
            Input::StandBy => {
                if let Some(waiting) = &mut self.waiting {
                    waiting.stands_by = true;
                }
            }
            Input::ResumeStandby(id) => self.resume_standby(id),
            Input::Resume(id) => self.resume(Some(id)),
            Input::ResumeLast => self.resume(None),
            Input::Cancel => self.cancel(),
            Input::Play(pit) => self.act(|ply| ActionKind::Move { ply, pit }),
            Input::Seen => self.seat_mut().into_iter().for_each(|seat| seat.news = None),
            Input::Resign => self.seat_mut().into_iter().for_each(Seat::give_up_game),
            Input::Claim => self.claim(now),
            Input::Rematch => self.act(|_| ActionKind::Rematch),
            Input::Draw => self.act(|ply| ActionKind::Draw { ply }),
            Input::DeclineDraw => self.act(|ply| ActionKind::DeclineDraw { ply }),
            Input::React(reaction) => self.react(reaction, now),
            Input::AboutNotices(text) if self.is_signed_in_at_home() => {
                self.effects.push(Effect::Send(text.to_owned()))
            }
            Input::AboutNotices(_) => {}
            Input::Hide => self.hide(),
            Input::DismissError => self.error = None,
            Input::Rename(name) => self.send_now(Request::Rename(name)),
            Input::Block(player, is_blocked) => self.send_now(Request::Block(player, is_blocked)),
            Input::OlderGames => {
                if let Some(games) = self.directory.games.take() {
                    self.directory.games_before = games.last().map(|game| game.id);
                }
            }
            Input::UseProfile(link) => self.use_profile(link),
            Input::Import(text) => self.import(text),
            Input::ReplaceSecret(random) => {
                self.change_profile(ProfileRequest::Rekey(random.profile))
            }
            Input::DeleteProfile => self.change_profile(ProfileRequest::Delete),
            Input::Host(settings, random) => self.host(settings, random),
            Input::Attend(text, random) => self.attend(text, random),
            Input::Reattend(id) => self.reattend(id),
            Input::HideTournament(id) => self.hide_tournament(id),
            Input::ForgetTournament => self.forget_tournament(),
            Input::Order(order, random) => self
                .tournament_code
                .into_iter()
                .for_each(|code| (code.give_order)(self, order, random)),
            Input::AskForRecords(game) => self.ask_for_records(game),
            Input::Opened => self.opened(now),
            Input::Received(text) => self.received(text, now),
            Input::Closed => self.closed(now),
            Input::Nudge => self.nudge(now),
            Input::Tick => {}
            Input::Stored(text) => self.merge_stored(text),
        }
    }

    /// Adopts what another tab stored, without losing anything of the open seat. The stored actions
    /// go first, so that two tabs which disagree come to the same choice.
    fn merge_stored(&mut self, text: &str) {
        let mine = std::mem::replace(&mut self.seats, stored::decode(text));
        // Old lines differ from whatever is encoded next, so they are written again at once.
        let is_old = text.lines().any(|line| old_seats::upgrade(line).is_some());
        self.stored = if is_old { text.to_owned() } else { stored::encode(&self.seats) };
        for seat in mine.all {
            let is_open = self.open == Some(seat.id);
            match self.seats.get_mut(seat.id) {
                Some(stored) if stored.is_left() && is_open => self.fall_back(None),
                Some(stored) => {
                    stored.merge(&seat);
                    stored.pending.extend(seat.pending.into_iter().filter(|_| is_open));
                }
                None if seat.is_of_tournament => self.seats.all.push(seat),
                None if is_open => self.seats.put_first(seat),
                None => {}
            }
        }
    }

    fn tidy_seats(&mut self) {
        // The profile can bring a room before the secret that asked for it has its answer, and a
        // player can open their own invite on a second device. The room keeps one seat.
        let all = &self.seats.all;
        let twin_of = |seat: &Seat| {
            let is_twin = |other: &&Seat| {
                let is_better = other.secret().is_some() || other.snapshot.is_some();
                let is_same_room = (&other.server, other.code()) == (&seat.server, seat.code());
                other.id != seat.id
                    && is_same_room
                    && is_better
                    && !other.is_leaving()
                    && !other.is_watching()
            };
            let is_by_profile = seat.secret().is_none() && !seat.is_watching();
            Some((seat.id, all.iter().find(is_twin).filter(|_| is_by_profile)?.id))
        };
        if let Some((spare, kept)) = all.iter().find_map(twin_of) {
            self.seats.remove(spare);
            self.open = self.open.map(|open| if open == spare { kept } else { open });
        }
        let is_waiting = |id| self.seats.get(id).is_some_and(|seat| seat.queue().is_some());
        self.waiting.take_if(|waiting| !is_waiting(waiting.id));
        self.seats
            .all
            .iter_mut()
            .filter(|seat| !seat.pending.is_empty())
            .for_each(|it| _ = it.predict());
        self.finish_parting();
        let open = self.open;
        self.seats.all.retain(|seat| !seat.is_gone || seat.news.is_some() || open == Some(seat.id));
    }

    fn next_view(&mut self) -> View {
        let connection = self.socket.as_ref().map_or(Connection::Idle, ServerSocket::connection);
        let asked =
            self.socket.as_ref().and_then(ServerSocket::open).map_or(&[][..], |open| &open.seats);
        let mut all = Vec::new();
        for seat in self.seats.all.iter_mut().filter(|seat| !seat.is_left()) {
            let is_live = asked.iter().any(|asked| asked.id == seat.id && asked.version > 0);
            let waiting = self.waiting.filter(|waiting| waiting.id == seat.id);
            // Another tab's place in a queue is none of this tab's business.
            if seat.queue().is_none() || waiting.is_some() {
                all.push(held(seat, waiting.map(|it| it.status).unwrap_or_default(), is_live));
            }
        }
        all.iter_mut().for_each(|held| self.correct_result(held));
        all.sort_by_key(|held| (held.call.is_none(), held.id));
        View { open: self.open, held: all, connection, error: self.error }
    }
}
