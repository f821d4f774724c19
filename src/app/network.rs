//! Online play: passes wishes and socket events to `online`, and carries out what it answers.

use super::{Activity, App, Effect, Field, Millis, OnlineAction, Sheet, Tab};
use crate::online::{self, Address, Finished, Input, Phase};
use crate::save::{Played, Rival, Score};

/// How long a quick match is sought before the computer is offered instead.
const QUEUE_PATIENCE: Millis = 15_000;

impl App {
    /// The server for new rooms: the player's choice, or else the default.
    pub fn server(&self) -> Option<Address> {
        self.saves.settings.server.parse().ok().or_else(|| self.boot.server.as_ref()?.parse().ok())
    }

    pub(super) fn find_server(&mut self) {
        let site = self.boot.site.as_ref().and_then(|site| site.parse().ok());
        self.online.set_home(self.server(), site);
    }

    pub(super) fn send(&mut self, input: Input) {
        for effect in self.online.update(input, self.now) {
            match effect {
                online::Effect::Persist(text) => {
                    self.save(|saves| &mut saves.seats, |seats| seats.held.clone_from(&text));
                }
                online::Effect::Connect(url) => self.effects.push(Effect::Connect(url)),
                online::Effect::Send(text) => self.effects.push(Effect::Send(text)),
                online::Effect::Close => self.effects.push(Effect::Disconnect),
                online::Effect::Finished(Finished { id, side, record, outcome, .. }) => {
                    let (key, score) =
                        (crc32fast::hash(&id.to_le_bytes()), Score::of(outcome, side));
                    self.enter_result(
                        &Played { key, rival: Rival::Online, record, side, score },
                        true,
                    );
                }
            }
        }
    }

    fn secret(&mut self) -> online::Random {
        let mut bytes = online::Random::default();
        self.device.random(&mut bytes);
        bytes
    }

    pub(super) fn act_online(&mut self, action: OnlineAction) {
        match action {
            OnlineAction::Invite => {
                let secret = self.secret();
                self.enter_room(Input::Create(self.setup.rules, secret));
            }
            OnlineAction::Quick => {
                let secret = self.secret();
                self.enter_room(Input::Quick(secret));
            }
            OnlineAction::Resume(id) => self.enter_room(Input::Resume(id)),
            OnlineAction::Cancel => self.send(Input::Cancel),
            OnlineAction::Close => {
                self.leave_online();
                self.switch_to(Activity::Offline);
            }
            OnlineAction::Resign => {
                self.sheets.clear();
                self.send(Input::Resign);
            }
            OnlineAction::Claim => self.send(Input::Claim),
        }
    }

    pub(super) fn join(&mut self, text: &str) {
        let secret = self.secret();
        self.enter_room(Input::Join(text, secret));
    }

    /// If no seat comes of it, `steer_online` goes on to the Online tab, which says why.
    pub(super) fn enter_room(&mut self, wish: Input) {
        self.send(Input::DismissError);
        self.send(wish);
        // A mistyped code must not disturb the game that is open.
        if let (Some(error), Some(_)) = (self.online.error(), self.online.phase()) {
            self.warn(self.language.online_error(error));
            return self.send(Input::DismissError);
        }
        self.show_online();
    }

    fn show_online(&mut self) {
        self.parked = false;
        self.switch_to(Activity::Online);
        self.remember_open(true);
    }

    /// The seat stays connected, out of sight, while a friend may yet come or a move is unsent.
    pub(super) fn leave_online(&mut self) {
        self.parked = matches!(self.online.phase(), Some(Phase::Waiting(_)))
            || self.online.game().is_some_and(|game| game.unconfirmed);
        if !self.parked {
            self.send(Input::Close);
            self.remember_open(false);
        }
    }

    /// Returns from a review or the like to the game that it was opened from.
    pub(super) fn go_back(&mut self) {
        let was_online = self.online.phase().is_some() && !self.parked;
        self.switch_to(if was_online { Activity::Online } else { Activity::Offline });
    }

    fn remember_open(&mut self, open: bool) {
        if self.saves.seats.open != open {
            self.save(|saves| &mut saves.seats, |seats| seats.open = open);
        }
    }

    pub(super) fn set_server(&mut self) {
        let typed = self.typed(Field::Server).trim().to_owned();
        if !typed.is_empty() && typed.parse::<Address>().is_err() {
            return self.warn(self.language.bad_address());
        }
        self.save_settings(|settings| settings.server.clone_from(&typed));
        self.send(Input::DismissError);
        self.sheets.retain(|sheet| *sheet != Sheet::Server);
    }

    /// Keeps the screen and the connection in step with the seat, and says what has changed.
    pub(super) fn steer_online(&mut self) {
        // A game that begins, by a friend's arrival or a rematch, comes to the front.
        let playing = self.online.game().filter(|_| self.online.phase() == Some(Phase::Playing));
        let begun =
            playing.map(|game| game.id).filter(|&id| self.latest_game.replace(id) != Some(id));
        self.note.take_if(|note| begun.is_some() && !note.urgent);
        if begun.is_some() && !matches!(self.activity, Activity::Online) {
            self.show_online();
        } else if self.parked {
            self.leave_online();
        }
        if matches!(self.activity, Activity::Online) && self.online.phase().is_none() {
            self.remember_open(false);
            self.switch_to(Activity::Offline);
            self.setup.tab = Tab::Online;
            self.sheets.push(Sheet::NewGame);
        }
        let watching = self.setup.tab == Tab::Online && self.sheets.contains(&Sheet::NewGame);
        if std::mem::replace(&mut self.watching, watching) != watching {
            self.send(Input::Watch(watching));
            if !watching && self.online.phase().is_none() {
                self.send(Input::DismissError);
            }
        }
        let news = self.online_news();
        if news != self.last_news {
            self.last_news.clone_from(&news);
            let all_well = matches!(self.activity, Activity::Online)
                && self.online.phase() == Some(Phase::Playing);
            news.or(all_well.then(|| self.language.both_connected()))
                .into_iter()
                .for_each(|news| self.announce(news));
        }
    }

    /// What the player most needs to know of the connection and the opponent, if anything.
    pub fn online_news(&self) -> Option<String> {
        let say = self.language;
        if let Some(error) = self.online.error() {
            return Some(say.online_error(error));
        }
        let game = self.online.game().filter(|_| !self.parked);
        Some(match self.online.connection() {
            online::Connection::Idle => return None,
            online::Connection::Connecting => say.connecting(),
            online::Connection::Reconnecting if game.is_some_and(|game| game.unconfirmed) => {
                say.reconnecting_with_move()
            }
            online::Connection::Reconnecting => say.reconnecting(),
            online::Connection::Unreachable => say.unreachable(),
            online::Connection::Connected if self.countdown() == Some(0) => {
                match game?.record.position().to_move() == Some(game?.side) {
                    true => say.out_of_time(),
                    false => say.claimable(),
                }
            }
            online::Connection::Connected => match (game?.opponent, game?.offer) {
                (online::Presence::Left, _) => say.opponent_left(),
                (online::Presence::Away, _) if game?.quick => say.opponent_away_briefly(),
                (online::Presence::Away, _) => say.opponent_away(),
                (_, Some(side)) if side == game?.side => say.rematch_sent(),
                (_, Some(_)) => say.rematch_wanted(),
                (_, None) => return None,
            },
        })
    }

    /// All that the screen shows of `online`, to tell whether a message changed anything.
    pub(super) fn online_look(&self) -> impl PartialEq + use<> {
        let online = &self.online;
        (online.connection(), online.phase(), online.game().cloned(), online.error())
    }

    pub fn queue_is_slow(&self) -> bool {
        self.queue_deadline().is_some_and(|deadline| deadline <= self.now)
    }

    fn queue_deadline(&self) -> Option<Millis> {
        let Phase::Queueing { since } = self.online.phase()? else { return None };
        Some(since + QUEUE_PATIENCE)
    }

    /// Whole seconds until the player to move in a quick match can be claimed against.
    pub fn countdown(&self) -> Option<u64> {
        Some(self.online.game()?.claim_at?.saturating_sub(self.now).div_ceil(1000))
    }

    /// When something online next changes on the screen by itself.
    pub(super) fn next_online_change(&self) -> Option<Millis> {
        let claim_at = self.online.game().and_then(|game| game.claim_at);
        let second = claim_at
            .zip(self.countdown())
            .map(|(at, left)| at.saturating_sub(left.saturating_sub(1) * 1000));
        second.or(self.queue_deadline()).filter(|&at| at > self.now)
    }
}
