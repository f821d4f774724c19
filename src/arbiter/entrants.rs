//! Entering a tournament, and the organiser's changes to who is in it.

use super::state::Arbiter;
use crate::protocol::{
    Competitor, EntrantDevice, EntrantId, EntrantStatus, Name, Refusal, Tournament, TypedText,
};
use crate::room::{Context, SeatKey};
use crate::rules::Outcome;

impl Arbiter {
    pub(super) fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Competitor, Refusal> {
        let entrant = self.tournament.entrants.get_mut(usize::from(id));
        entrant.filter(|it| it.status != EntrantStatus::Removed).ok_or(Refusal::Rejected)
    }

    pub(super) fn enter(
        &mut self,
        key: &SeatKey,
        name: Name,
        typed_name: Option<TypedText>,
    ) -> Result<(), Refusal> {
        let tournament = &self.tournament;
        // A pupil who types a name that is waiting for them has picked it.
        let is_theirs = |&id: &EntrantId| {
            let names = tournament.entrant(id).typed_name.as_ref().zip(typed_name.as_ref());
            tournament.can_be_picked(id)
                && names.is_some_and(|(listed, typed)| listed.is_like(typed))
        };
        let waiting = tournament.entrant_ids().find(is_theirs);
        if let Some(id) = waiting {
            return self.pick(key, id);
        }
        if !tournament.is_door_open {
            return Err(Refusal::DoorClosed);
        }
        if typed_name.is_some() && !tournament.settings.allows_typed_names {
            return Err(Refusal::Forbidden);
        }
        let device = self.number_device(key)?;
        self.admit(name, typed_name, device)
    }

    pub(super) fn pick(&mut self, key: &SeatKey, id: EntrantId) -> Result<(), Refusal> {
        if !self.tournament.can_be_picked(id) {
            let is_listed = self.tournament.entrant(id).device == EntrantDevice::Listed;
            return Err(if is_listed { Refusal::DoorClosed } else { Refusal::NameTaken });
        }
        let device = self.number_device(key)?;
        let entrant = self.entrant_mut(id)?;
        (entrant.device, entrant.status) = (device, EntrantStatus::Playing);
        Ok(())
    }

    /// The device of this key, for one more entrant.
    fn number_device(&mut self, key: &SeatKey) -> Result<EntrantDevice, Refusal> {
        let entrants_on = |number: usize| self.tournament.on_device(number as u16).count();
        let known = self.devices.iter().position(|other| other == key);
        let number = known.or_else(|| (0..).find(|&number| entrants_on(number) == 0)).unwrap_or(0);
        if entrants_on(number) >= Tournament::MAX_PER_DEVICE {
            return Err(Refusal::Rejected);
        }
        match self.devices.get_mut(number) {
            Some(spare) => spare.clone_from(key),
            None => self.devices.push(key.clone()),
        }
        Ok(EntrantDevice::Numbered(number as u16))
    }

    pub(super) fn add_to_list(
        &mut self,
        names: &[TypedText],
        context: &Context,
    ) -> Result<(), Refusal> {
        let mut rng = self.rng(context);
        for typed in names {
            let name = Name::picked_by([(); 3].map(|()| rng.u8(..)));
            self.admit(name, Some(typed.clone()), EntrantDevice::Listed)?;
        }
        Ok(())
    }

    fn admit(
        &mut self,
        mut name: Name,
        typed_name: Option<TypedText>,
        device: EntrantDevice,
    ) -> Result<(), Refusal> {
        let tournament = &mut self.tournament;
        if tournament.entrant_ids().count() >= Tournament::MAX_ENTRANTS
            || tournament.entrants.len() >= Tournament::MAX_EVER_ENTERED
        {
            return Err(Refusal::TournamentFull);
        }
        // In a class of 35, two are more likely than not to have been given the same two words.
        let words = |name: Name| (name.noun, name.adjective);
        while tournament.entrant_ids().any(|id| words(tournament.entrant(id).name) == words(name)) {
            name.adjective = (name.adjective + 1) % Name::WORDS;
            name.noun = (name.noun + u8::from(name.adjective == 0)) % Name::WORDS;
        }
        let status = EntrantStatus::Playing;
        tournament.entrants.push(Competitor { name, typed_name, device, status });
        Ok(())
    }

    pub(super) fn remove(&mut self, id: EntrantId, context: &Context) -> Result<(), Refusal> {
        *self.entrant_mut(id)? = Competitor::NOBODY;
        let open = self.tournament.open_games().find_map(|it| Some((it.id, it.side_of(id)?)));
        match open {
            Some((game, side)) => self.rule(game, Some(Outcome::Won(side.other())), 0, context),
            None => Ok(()),
        }
    }

    pub(super) fn go_without_device(&mut self, id: EntrantId) -> Result<(), Refusal> {
        self.entrant_mut(id)?.device = EntrantDevice::Without;
        let open = self.tournament.open_games().find(|game| game.side_of(id).is_some());
        open.map(|game| game.id).map_or(Ok(()), |game| self.move_to_wooden_board(game))
    }
}
