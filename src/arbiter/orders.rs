//! Who may give each order, and which part of the arbiter carries it out.

use super::entrants::tidied;
use super::state::{Arbiter, checked};
use mancala_net::protocol::{EntrantDevice, Format, Order, Refusal, Role, TournamentSettings};
use mancala_net::room::{Context, SeatKey};
use mancala_net::tournament::TournamentStage;

/// More than a whole class sends while one of them reconnects.
const ORDERS_REMEMBERED: usize = 128;

impl Arbiter {
    /// The tournament after this order, or `None` if the order has been carried out before.
    /// Whoever stores the tournament deletes it, once this has allowed an `Order::Delete`.
    pub fn after_order(
        &self,
        key: &SeatKey,
        (number, order): (u32, &Order),
        context: &Context,
    ) -> Result<Option<Arbiter>, Refusal> {
        // This comes first, since an order may have taken away the right to give it.
        if self.orders_done.contains(&number) {
            return Ok(None);
        }
        let is_allowed = match (order, self.role_of(key)) {
            (Order::Enter(..) | Order::Pick(_), role) => role != Role::Organiser,
            (_, Role::Organiser) => true,
            (Order::SitOut(id, _) | Order::UndoEntry(id), Role::Device(device)) => {
                self.number_of(*id) == Some(device)
            }
            (Order::Decline(id), _) => self.knocks_of(key).any(|knock| Some(knock.id) == *id),
            _ => false,
        };
        if !is_allowed {
            return Err(Refusal::Forbidden);
        }
        let mut next = self.clone();
        next.carry_out(key, order, context)?;
        next.call_games(context);
        if !matches!(order, Order::OpenDoor(_)) {
            next.close_door_if_over(context);
        }
        next.orders_done.insert(0, number);
        next.orders_done.truncate(ORDERS_REMEMBERED);
        Ok(Some(next))
    }

    /// Otherwise a newcomer would appear in the final standings, or give all-play-all more rounds.
    pub(super) fn close_door_if_over(&mut self, context: &Context) {
        self.tournament.is_door_open &=
            self.tournament.stage(self.elapsed(context)) != TournamentStage::Over;
    }

    fn carry_out(
        &mut self,
        key: &SeatKey,
        order: &Order,
        context: &Context,
    ) -> Result<(), Refusal> {
        match *order {
            Order::Enter(name, ref typed) => {
                self.enter(key, name, typed.as_ref().map(tidied).transpose()?)?
            }
            Order::Pick(id) => self.pick(key, id)?,
            Order::UndoEntry(id) => self.undo_entry(id)?,
            Order::Admit(ref answers) => self.admit(answers)?,
            Order::Decline(None) => self.door.knocks.clear(),
            Order::Decline(Some(id)) => self.door.knocks.retain(|(_, knock)| knock.id != id),
            Order::SitOut(id, is_out) => self.sit_out(id, is_out, self.role_of(key))?,
            Order::Settings(ref settings) => self.change_settings(settings, context)?,
            Order::OpenDoor(is_open) => self.tournament.is_door_open = is_open,
            Order::Pause(is_paused) => {
                self.tournament.is_paused = is_paused;
                self.set_stopwatch(self.elapsed(context), context);
            }
            Order::Add(ref names) => self.add_to_list(names, context)?,
            Order::Rename(id, ref typed) => {
                self.entrant_mut(id)?.typed_name = typed.as_ref().map(tidied).transpose()?
            }
            Order::Remove(id) => self.remove(id, context)?,
            Order::Move(id) => self.entrant_mut(id)?.device = EntrantDevice::Moving,
            Order::MoveAll => self.move_everyone(),
            Order::WithoutDevice(id) => self.go_without_device(id)?,
            Order::StartRound(round) => self.start_round(round, context)?,
            Order::DropRound(round) => self.drop_round(round, context)?,
            Order::Result(game, outcome, margin) => self.rule(game, outcome, margin, context)?,
            Order::Wooden(game) => self.move_to_wooden_board(game)?,
            Order::Delete => {}
        }
        Ok(())
    }

    /// The game and the format are fixed by the first round. The rest counts from the next game.
    fn change_settings(
        &mut self,
        new: &TournamentSettings,
        context: &Context,
    ) -> Result<(), Refusal> {
        let new = checked(new)?;
        let (old, round) = (&self.tournament.settings, self.tournament.round());
        let is_too_short = new.format != Format::Arena && (1..round).contains(&new.length);
        if round > 0 && ((old.game, old.format) != (new.game, new.format) || is_too_short) {
            return Err(Refusal::Rejected);
        }
        // Minutes that are added to an arena whose time is up count from now.
        if old.format == Format::Arena {
            self.set_stopwatch(self.elapsed(context).min(self.tournament.time_left(0)), context);
        }
        self.tournament.settings = new;
        Ok(())
    }
}
