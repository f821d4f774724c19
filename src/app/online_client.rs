//! The context's side of the online client: its inputs in, and its effects carried out.

use super::context::{Context, Message};
use super::io::Effect;
use crate::game::Record;
use crate::online::{self, Input, Phase, Random};
use crate::tournament::Order;

/// Every game from the classic start opens in a few ways, which belong to no game in particular.
const COMMON_PLIES: usize = 4;

impl Context {
    /// Gives the client the stored seats, as soon as its code is here.
    pub(super) fn start_online(&mut self) {
        if self.parts.extras().is_some() && !std::mem::replace(&mut self.has_started_online, true) {
            self.saves.reload_seats();
            self.update_online(Input::Stored(&self.saves.seats.held.clone()));
        }
    }

    /// Passes an input to the online client, carries out its effects and posts its events.
    pub(super) fn tell_online(&mut self, input: Input) {
        // The client stores its whole list of seats, so it must first know of other windows' seats.
        self.take_up_saved_seats();
        self.update_online(input);
    }

    pub(super) fn take_up_saved_seats(&mut self) {
        if self.has_started_online && self.saves.reload_seats() {
            self.update_online(Input::Stored(&self.saves.seats.held.clone()));
        }
    }

    fn update_online(&mut self, input: Input) {
        let Some(extras) = self.parts.extras().filter(|_| self.has_started_online) else { return };
        extras.run(|| {
            for effect in self.online.update(input, self.now) {
                match effect {
                    online::Effect::Persist(text) => {
                        self.saves.change(|saves| &mut saves.seats, |it| it.held.clone_from(&text));
                    }
                    online::Effect::Connect(url) => self.effects.push(Effect::Connect(url)),
                    online::Effect::Send(text) => self.effects.push(Effect::Send(text)),
                    online::Effect::Close => self.effects.push(Effect::Disconnect),
                    online::Effect::Event(event) => self.post(Message::Online(event)),
                }
            }
        });
    }

    pub(super) fn online_random(&mut self) -> Random {
        Random::new(|bytes| self.saves.device.random(bytes))
    }

    pub(super) fn give_order(&mut self, order: &Order) {
        let random = self.online_random();
        self.tell_online(Input::Order(order, random));
    }

    /// Whether a record passes through a position of a rated game or a tournament's that the player
    /// has going, seen from either side. The engine then gives no help with it.
    pub(super) fn is_from_rated_game(&self, record: &Record) -> bool {
        let running = self.online.held().iter().filter(|held| held.phase == Phase::Playing);
        let mut rated = running.filter_map(|held| held.game.as_ref());
        rated.any(|game| {
            let common = if game.record.is_set_up() { 0 } else { COMMON_PLIES };
            let positions = game.record.positions().iter().skip(common);
            let mut both_ways = positions.flat_map(|it| [*it, it.turned_round()]);
            game.terms.forbid_help()
                && !game.is_watched()
                && both_ways.any(|it| record.positions().contains(&it))
        })
    }

    /// The same, and tells the player if so.
    pub(super) fn refuses_help_with(&mut self, record: &Record) -> bool {
        let is_refused = self.is_from_rated_game(record);
        if is_refused {
            self.warn(self.language.off_while_rated());
        }
        is_refused
    }
}
