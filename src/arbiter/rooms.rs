//! Keeps a tournament and its games' rooms in step.
//!
//! Nothing here reacts to an event. Each function compares how things are with how they should be,
//! so any node can call it at any time, and finishes what a node that died has left half done.

use super::state::Arbiter;
use mancala_core::record::fair_starts;
use mancala_core::rules::Side;
use mancala_net::matchplay::{Pairing, Terms};
use mancala_net::protocol::{Code, EntrantDevice, LiveBoard, Presence, TournamentGame, Viewer};
use mancala_net::room::{Context, Room, SeatKey};

/// What a device may do in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub side: Side,
    /// The two players share the device, which then acts for whoever is to move.
    pub has_both_sides: bool,
}

impl Arbiter {
    pub fn live_rooms(&self) -> impl Iterator<Item = Code> {
        self.tournament.games.iter().filter_map(TournamentGame::live_room)
    }

    /// A key that no secret hashes to. The tournament says which device may use the seat, so a
    /// pupil changes device with no write to the room.
    pub fn seat_key(&self, room: Code, side: Side) -> SeatKey {
        SeatKey(format!("event-{}-{room}-{}", self.code, side.index()))
    }

    pub fn owns(&self, room: &Room) -> bool {
        room.host == self.seat_key(room.code, Side::South)
    }

    pub fn hold(&self, key: &SeatKey, room: Code) -> Option<Hold> {
        let (game, device) =
            (self.tournament.game_in(room)?, EntrantDevice::Numbered(self.device_of(key)?));
        let is_held = |&side: &Side| {
            game.entrant(side).is_some_and(|id| self.tournament.entrant(id).device == device)
        };
        let side = Side::ALL.into_iter().find(is_held)?;
        Some(Hold { side, has_both_sides: is_held(&side.other()) })
    }

    /// The room that a game needs.
    pub fn new_room(&self, code: Code, context: &Context) -> Option<Room> {
        let (game, tournament) = (self.tournament.game_in(code)?, &self.tournament);
        let start = tournament.starts.get(usize::from(game.round).checked_sub(1)?)?.clone();
        let terms = Terms {
            pairing: Pairing::Tournament,
            has_fair_start: fair_starts::exist_for(start.rules()),
            clock: tournament.settings.clock,
            ..Terms::invite(start.rules())
        };
        let keys = Side::ALL.map(|side| self.seat_key(code, side));
        let mut room = Room::of_tournament(code, keys, (terms, start), context);
        room.set_paused(self.must_wait(game), context);
        Some(room)
    }

    fn must_wait(&self, game: &TournamentGame) -> bool {
        self.tournament.is_paused || self.waiting.contains(&game.id)
    }

    /// Ends or pauses a room as the tournament wants, and says whether that changed it.
    pub fn steer(&self, room: &mut Room, context: &Context) -> bool {
        let Some(game) = self.tournament.game_in(room.code).filter(|_| self.owns(room)) else {
            return false;
        };
        match game.result {
            Some(result) => room.rule(result.outcome, context),
            None => room.set_paused(self.must_wait(game), context),
        }
    }

    /// Takes in the results of the `rooms` that have ended, and pairs or calls the next games.
    /// A game whose code is among the `unusable` is given another.
    pub fn advance<'a>(
        &mut self,
        rooms: impl Iterator<Item = &'a Room>,
        unusable: &[Code],
        context: &Context,
    ) {
        for room in rooms.filter(|room| room.game.is_over()) {
            self.take_result(room, context);
        }
        let mut rng = self.rng(context);
        for game in &mut self.tournament.games {
            if game.live_room().is_some_and(|code| unusable.contains(&code)) {
                game.room = game.result.is_none().then(|| Code::from_random(rng.u64(..)));
            }
        }
        self.pair_arena(context);
        self.call_games(context);
        self.close_door_if_over(context);
    }

    pub fn board(&self, room: &Room, context: &Context) -> Option<LiveBoard> {
        let game = self.tournament.game_in(room.code).filter(|_| room.is_playing())?.id;
        let seen = room.snapshot(Viewer::Spectator, context);
        Some(LiveBoard {
            game,
            counts: room.game.record.position().counts(),
            to_move: room.game.to_move(),
            seconds: seen
                .clocks
                .map_or([0; 2], |clocks| clocks.left.map(|left| left.div_ceil(1000) as u32)),
            is_connected: seen.presence.map(|it| it == Presence::Here),
        })
    }
}
