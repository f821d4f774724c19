//! The context's side of the online client: its inputs in, and its effects carried out.

use super::context::Context;
use super::news::News;
use crate::io::Effect;
use crate::save::{EarlyEnd, FinishedGame, Rival, Score, checksum};
use mancala_net::online::{self, Ending, Finished, Forfeit, Input, OnlineGame, Random};

impl Context {
    /// Gives the client the stored seats, as soon as its code is here.
    pub fn start_online(&mut self) {
        if self.parts.online().is_some() && !std::mem::replace(&mut self.has_started_online, true) {
            self.saves.reload_seats();
            self.update_online(Input::Stored(&self.saves.seats.held.clone()));
        }
    }

    /// Passes an input to the online client, carries out its effects and posts its events.
    pub fn tell_online(&mut self, input: Input) {
        // The client stores its whole list of seats, so it must first know of other windows' seats.
        self.take_up_saved_seats();
        self.update_online(input);
    }

    pub fn take_up_saved_seats(&mut self) {
        if self.has_started_online && self.saves.reload_seats() {
            self.update_online(Input::Stored(&self.saves.seats.held.clone()));
        }
    }

    fn update_online(&mut self, input: Input) {
        let Some(code) = self.parts.online().filter(|_| self.has_started_online) else { return };
        code.run(|| {
            for effect in self.online.update(input, self.now) {
                match effect {
                    online::Effect::Count(finished) => self.count_online_game(&finished),
                    online::Effect::Persist(text) => {
                        self.saves.change(|saves| &mut saves.seats, |it| it.held.clone_from(&text));
                    }
                    // A host that has said that it has no server is not asked again.
                    online::Effect::Connect(url)
                        if self.has_no_server
                            && self.server().is_some_and(|it| it.socket_url() == url) => {}
                    online::Effect::Connect(url) => self.effects.push(Effect::Connect(url)),
                    online::Effect::Send(text) => self.effects.push(Effect::Send(text)),
                    online::Effect::Close => self.effects.push(Effect::Disconnect),
                    online::Effect::Event(event) => self.tell(News::Online(event)),
                }
            }
        });
    }

    fn count_online_game(&mut self, finished: &Finished) {
        let mut games = self.online.held().iter().filter_map(|held| held.game.as_ref());
        let is_at_one_device = games.any(|it| it.id == finished.id && self.has_both_sides(it));
        // Neither of these is a game that this device's player won or lost.
        if !is_at_one_device && !matches!(finished.ending, Some(Ending::Ruled(_))) {
            self.saves.enter_result(&finished_game(finished), !finished.is_of_tournament);
        }
    }

    /// Whether two who share this device have been paired with each other.
    pub fn has_both_sides(&self, game: &OnlineGame) -> bool {
        let view = self.online.tournament();
        view.is_some_and(|it| {
            it.tournament.game_in(game.code).is_some_and(|game| it.has_both_sides(game))
        })
    }

    pub fn online_random(&mut self) -> Random {
        Random::new(|bytes| self.saves.device.random(bytes))
    }
}

fn finished_game(Finished { id, side, record, outcome, ending, .. }: &Finished) -> FinishedGame {
    FinishedGame {
        key: checksum(&id.to_le_bytes()),
        rival: Rival::Online,
        record: record.clone(),
        side: *side,
        score: Score::of(*outcome, *side),
        early_end: ending.map(|ending| match ending {
            Ending::Forfeit(_, Forfeit::Time) => EarlyEnd::Time,
            Ending::Forfeit(_, Forfeit::Idle) => EarlyEnd::Inactivity,
            Ending::Forfeit(_, Forfeit::Resigned) | Ending::Aborted(_) => EarlyEnd::Resignation,
            Ending::DrawAgreed | Ending::Ruled(_) => EarlyEnd::Agreement,
        }),
        retried: false,
    }
}
