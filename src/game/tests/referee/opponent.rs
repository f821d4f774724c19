//! What a test does as the player's opponent.

use super::Referee;
use mancala_core::rules::Side;
use mancala_net::matchplay::{Action, ActionKind, Ending, FirstMove, Pairing, Terms};
use mancala_net::protocol::{Code, Presence, Reaction, Reply};
use mancala_net::room::{Context, Entrant, Room, SeatKey};

impl Referee {
    fn entrant(&self) -> Entrant {
        Entrant { key: SeatKey("opponent".to_owned()), player: self.rival }
    }

    /// Applies a transition, which is given the opponent's side, to the room that the test plays in.
    fn play(&mut self, apply: impl FnOnce(&mut Room, Side, &Context) -> bool) -> bool {
        let Some((code, side)) = self.focus else { return false };
        self.change(code, |room, context| apply(room, side.other(), context))
    }

    /// The test plays in this room from now on.
    pub fn turn_to(&mut self, code: Code, players_side: Side) {
        self.focus = Some((code, players_side));
        self.show(code);
    }

    pub fn invite(&mut self, terms: Terms) -> Code {
        self.add_room(self.entrant(), terms).code
    }

    pub fn challenge(&mut self, terms: Terms) {
        let (code, player) =
            (self.invite(Terms { pairing: Pairing::Challenge, ..terms }), self.player());
        self.change(code, |room, _| room.set_player(Side::North, player));
        self.focus = Some((code, Side::North));
        self.follow(code, Side::North, None);
    }

    /// A game between two others, in which the test plays both sides by turning to each.
    pub fn game_of_others(&mut self, terms: Terms, guest: Entrant) -> Code {
        let code = self.invite(terms);
        self.change(code, |room, context| room.join(&guest, true, context).is_ok());
        self.focus = Some((code, Side::North));
        code
    }

    /// Starts the quick match that the player is queueing for, with the player on `side`. South begins.
    pub fn open(&mut self, side: Side) {
        let index =
            self.rooms.iter().rposition(Room::is_queueing).expect("the player is not queueing");
        let place = self.rooms.remove(index);
        let tag = self.followed.iter().find(|it| it.0 == place.code).and_then(|it| it.2);
        self.followed.retain(|it| it.0 != place.code);
        let mut both = [Entrant { key: place.host, player: place.players[0] }, self.entrant()];
        both.rotate_left(side.index());
        let ([host, guest], context) = (both, self.context());
        let room = self.add_room(host, Terms { first: FirstMove::Host, ..place.terms });
        room.seat_guest(&guest, &context);
        assert!(room.start(&context));
        let code = room.code;
        self.focus = Some((code, side));
        self.follow(code, side, tag);
    }

    /// The server has been restored from a backup, and the opponent has yet to come back.
    pub fn restore(&mut self) {
        self.play(|room, side, context| {
            room.missing[side.index()] = true;
            room.disconnect(side, context)
        });
    }

    /// Tells the player in the queue what `queue` now says.
    pub fn report_queue(&mut self) {
        self.show(self.focus.unwrap().0);
    }

    /// The opponent joins, connects, disconnects or leaves to make it so.
    pub fn opponent_is(&mut self, presence: Presence) {
        let entrant = self.entrant();
        if self
            .room
            .as_ref()
            .is_none_or(|room| room.viewer == mancala_net::protocol::Viewer::Invited)
        {
            return;
        }
        self.play(|room, _, context| {
            !room.has_started() && room.join(&entrant, true, context).is_ok()
        });
        self.play(|room, side, context| match presence {
            Presence::Awaited => unreachable!("a seat is never freed"),
            Presence::Here => room.connect(side, context),
            Presence::Away => room.disconnect(side, context),
            Presence::Left => room.leave(side, context),
        });
    }

    /// The opponent tries an action, which the room may refuse.
    pub fn opponent(&mut self, kind: ActionKind) {
        self.play(|room, side, context| {
            room.act(side, Action { game: room.game.number, kind }, 0, context)
        });
    }

    pub fn react(&mut self, reaction: Reaction) {
        if let Some((code, _)) = self.focus {
            self.say(Reply::Reaction(code, reaction));
        }
    }

    /// The opponent resigns, and the result changes the ratings by so much, by side.
    pub fn resign_rated(&mut self, changes: [i16; 2]) {
        self.play(|room, side, context| {
            room.game.rating_changes = Some(changes);
            room.players
                .iter_mut()
                .flatten()
                .zip(changes)
                .for_each(|(it, by)| it.rating.points += by);
            room.act(side, Action { game: room.game.number, kind: ActionKind::Resign }, 0, context)
        });
    }

    /// The player acts on another device.
    pub fn elsewhere(&mut self, kind: ActionKind) {
        self.play(|room, side, context| {
            room.act(side.other(), Action { game: room.game.number, kind }, 0, context)
        });
    }

    /// The player accepts the challenge on another device.
    pub fn accept_elsewhere(&mut self) {
        let guest = Entrant { key: SeatKey("elsewhere".to_owned()), player: self.player() };
        self.play(|room, _, context| room.join(&guest, true, context).is_ok());
    }

    /// The server deletes the room.
    pub fn expire(&mut self) {
        let (code, _) = self.focus.unwrap();
        self.rooms.retain(|room| room.code != code);
    }

    /// How games have ended early, in any room.
    pub fn endings(&self) -> Vec<Ending> {
        self.rooms.iter().filter_map(|room| room.game.ending).collect()
    }

    /// The opponent plays their whole turn, if it is theirs.
    pub fn reply(&mut self) {
        let sow = |room: &mut Room, side: Side, context: &Context| {
            let (game, record) = (room.game.number, &room.game.record);
            let Some(pit) = record.position().legal_moves().next() else { return false };
            let kind = ActionKind::Move { ply: record.moves().len(), pit };
            room.act(side, Action { game, kind }, 0, context)
        };
        while self.play(sow) {}
    }
}
