//! The referee's one tournament. `arbiter` makes every judgement, and the test plays everyone else.

use super::{Referee, key_of};
use mancala_arbiter::Arbiter;
use mancala_net::matchplay::{Action, ActionKind};
use mancala_net::protocol::{
    Code, Knock, Name, Order, Refusal, Reply, Role, Subject, Tournament, TournamentReply,
    TournamentRequest, TournamentSettings, TypedText, Viewer,
};
use mancala_net::room::{Room, SeatKey};

pub const TOURNAMENT: &str = "TVWXYA";

impl Referee {
    /// A tournament that the test organises.
    pub fn hosting(settings: TournamentSettings) -> Referee {
        let arbiter =
            Arbiter::new(TOURNAMENT.parse().unwrap(), SeatKey("organiser".into()), settings);
        Referee { arbiter: arbiter.ok(), ..Referee::default() }
    }

    pub fn tournament(&self) -> &Tournament {
        &self.arbiter.as_ref().unwrap().tournament
    }

    #[track_caller]
    pub fn organise(&mut self, order: Order) {
        let organiser = self.arbiter.as_ref().unwrap().organiser.clone();
        self.give_order(&organiser, self.next_number(), &order).unwrap();
    }

    fn next_number(&self) -> u32 {
        self.arbiter
            .as_ref()
            .unwrap()
            .orders_done
            .first()
            .map_or(0, |last| last.wrapping_add(1 << 16))
    }

    /// Someone on a device of their own.
    pub fn enter(&mut self, name: &str) {
        let count = self.tournament().entrants.len();
        let order = Order::Enter(Name::picked_by([count as u8; 3]), TypedText::name(name).ok());
        self.order_from(&format!("device {count}"), order);
        if let Some(&(_, Knock { id, .. })) = self.arbiter.as_ref().unwrap().door.knocks.last() {
            self.organise(Order::Admit(vec![(id, None)]));
        }
    }

    #[track_caller]
    pub fn order_from(&mut self, device: &str, order: Order) {
        self.give_order(&SeatKey(device.into()), self.next_number(), &order).unwrap();
    }

    pub fn moves_in_first_game(&self) -> usize {
        self.rooms[0].game.record.moves().len()
    }

    /// Makes one move in each game, for whoever is not at the player's device.
    pub fn classmates_move(&mut self) {
        for room in self.rooms.clone() {
            let (record, Some(side)) = (&room.game.record, room.game.to_move()) else { continue };
            let (ply, pit) =
                (record.moves().len(), record.position().legal_moves().next().unwrap());
            if self.viewer_in(&room) != Some(Viewer::Seat(side)) {
                let action = Action { game: 1, kind: ActionKind::Move { ply, pit } };
                self.change(room.code, |room, context| room.act(side, action, 0, context));
            }
        }
        self.tend_tournament();
    }

    /// Whatever a classmate or the teacher might do, whether or not it is allowed just now.
    pub fn something_happens_in_class(&mut self, rng: &mut fastrand::Rng) {
        let Some(Arbiter { organiser, tournament, .. }) = self.arbiter.clone() else { return };
        let (entrant, game) = (
            rng.u16(..=tournament.entrants.len() as u16),
            tournament.open_games().next().map_or(0, |it| it.id),
        );
        let (key, order) = match rng.u8(..24) {
            0..3 => (
                SeatKey(format!("device {}", rng.u8(..6))),
                Order::Enter(Name::picked_by([1; 3]), None),
            ),
            3..7 => (organiser, Order::StartRound(tournament.round() + 1)),
            7..10 => (organiser, Order::Result(game, None, 0)),
            10 => (organiser, Order::Pause(!tournament.is_paused)),
            11 => (
                organiser,
                [Order::Move(entrant), Order::Remove(entrant), Order::Wooden(game)][rng.usize(..3)]
                    .clone(),
            ),
            12 => (organiser, Order::DropRound(tournament.round())),
            13 => (organiser, Order::SitOut(entrant, false)),
            14..17 => {
                let knocks = self.arbiter.as_ref().unwrap().details(&organiser).knocks;
                (organiser, Order::Admit(knocks.iter().map(|it| (it.id, it.entrant)).collect()))
            }
            _ => return self.classmates_move(),
        };
        _ = self.give_order(&key, self.next_number(), &order);
    }

    /// The seat that the tournament gives the player now.
    pub(super) fn viewer_in(&self, room: &Room) -> Option<Viewer> {
        let hold = self.arbiter.as_ref()?.hold(&key_of(self.attending?), room.code)?;
        Some(Viewer::Seat(room.game.to_move().filter(|_| hold.has_both_sides).unwrap_or(hold.side)))
    }

    fn tell(&mut self, reply: TournamentReply) {
        self.say(Reply::Tournament(Box::new(reply)));
    }

    pub(super) fn answer_about_tournament(
        &mut self,
        request: TournamentRequest,
    ) -> Result<(), Refusal> {
        match request {
            TournamentRequest::Host(secret, settings) => {
                let code = TOURNAMENT.parse().unwrap();
                self.arbiter = Some(Arbiter::new(code, key_of(secret), settings)?);
                return self.answer_about_tournament(TournamentRequest::Attend(secret, code));
            }
            TournamentRequest::Attend(secret, code) => {
                self.arbiter.as_ref().filter(|it| it.code == code).ok_or(Refusal::Unknown)?;
                (self.attending, self.boards) = (Some(secret), Vec::new());
                self.show_tournament();
                self.tend_tournament();
            }
            TournamentRequest::Order(number, order) => {
                self.give_order(&key_of(self.attending.unwrap()), number, &order)?;
                self.tell(TournamentReply::Done(number));
            }
            TournamentRequest::Details => {}
            TournamentRequest::Records(game) => {
                let arbiter = self.arbiter.as_ref().unwrap();
                let records =
                    arbiter.records_for(arbiter.role_of(&key_of(self.attending.unwrap())), game)?;
                self.tell(TournamentReply::Records(records));
            }
        }
        Ok(())
    }

    fn give_order(&mut self, key: &SeatKey, number: u32, order: &Order) -> Result<(), Refusal> {
        let after = self.arbiter.as_ref().ok_or(Refusal::Expired)?.after_order(
            key,
            (number, order),
            &self.context(),
        )?;
        self.arbiter = after.or(self.arbiter.take()).filter(|_| *order != Order::Delete);
        self.tend_tournament();
        self.show_tournament();
        Ok(())
    }

    pub(super) fn tend_tournament(&mut self) {
        let (Some(before), context) = (self.arbiter.clone(), self.context()) else { return };
        self.rooms.retain(|room| !before.rooms_to_close.contains(&room.code));
        for code in before.live_rooms() {
            if self.find(code).is_err() {
                self.rooms.extend(before.new_room(code, &context));
            }
            self.change(code, |room, context| before.steer(room, context));
        }
        let mut after = Arbiter { rooms_to_close: Vec::new(), ..before.clone() };
        after.advance(self.rooms.iter(), &[], &context);
        let boards: Vec<_> =
            self.rooms.iter().filter_map(|room| after.board(room, &context)).collect();
        if self.attending.is_some_and(|it| after.role_of(&key_of(it)) == Role::Organiser)
            && boards != self.boards
        {
            self.boards = boards.clone();
            self.tell(TournamentReply::Boards(boards));
        }
        if after != before {
            self.arbiter = Some(after);
            self.tend_tournament();
            self.show_tournament();
        }
    }

    fn show_tournament(&mut self) {
        let Some(secret) = self.attending else { return };
        let is_held = |code: Code| {
            self.find(code)
                .is_ok_and(|room| !room.terms.is_tournament() || self.viewer_in(room).is_some())
        };
        let lost = self.followed.iter().filter(|it| it.1 != Viewer::Spectator && !is_held(it.0));
        for code in lost.map(|it| it.0).collect::<Vec<_>>() {
            self.followed.retain(|it| it.0 != code);
            self.say(Reply::Refused(Refusal::Expired, Subject::Room(code)));
        }
        let Some(arbiter) = &self.arbiter else {
            return self.say(Reply::Refused(Refusal::Expired, Subject::Tournament(secret.tag())));
        };
        let snapshot = arbiter.snapshot(&key_of(secret), secret.tag(), 30, &self.context());
        self.tell(TournamentReply::Details(arbiter.details(&key_of(secret))));
        self.tell(TournamentReply::State(snapshot));
    }
}
