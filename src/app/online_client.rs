//! The context's side of the online client: its inputs in, and its effects carried out.

use super::context::{Context, Message};
use super::io::Effect;
use crate::online::{self, Input, Random};
use crate::tournament::Order;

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
}
