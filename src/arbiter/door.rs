//! Getting into a tournament. Anyone may have the code, so wherever a stranger could take a pupil's
//! place the device only knocks, and the organiser decides.
//!
//! A knock has a number that its device shows and no other can have. A secret that the organiser
//! handed out would not do, since her screen is on the wall.

use super::state::Arbiter;
use mancala_net::protocol::{
    Competitor, EntrantDevice, EntrantId, EntrantStatus, Knock, KnockId, Name, Refusal, Tournament,
    TypedText,
};
use mancala_net::room::SeatKey;
use mancala_net::tournament::could_be;

impl Arbiter {
    pub(super) fn enter(
        &mut self,
        key: &SeatKey,
        name: Name,
        typed_name: Option<TypedText>,
    ) -> Result<(), Refusal> {
        let tournament = &self.tournament;
        let could_be_theirs = |&id: &EntrantId| {
            let names = typed_name.as_ref().zip(tournament.entrant(id).typed_name.as_ref());
            names.is_some_and(|(typed, known)| could_be(typed, known))
        };
        let namesakes: Vec<_> = tournament.entrant_ids().filter(could_be_theirs).collect();
        // A pupil who types a name that is waiting for them has picked it.
        if let [id] = namesakes[..]
            && tournament.can_be_picked(id)
        {
            return self.pick(key, id);
        }
        if !tournament.is_door_open {
            return Err(Refusal::DoorClosed);
        }
        if typed_name.is_some() && !tournament.settings.allows_typed_names {
            return Err(Refusal::Forbidden);
        }
        if self.door.is_guarded || !namesakes.is_empty() {
            return self.knock(key, Knock { id: 0, entrant: None, name, typed_name });
        }
        self.seat_newcomer(key, name, typed_name)
    }

    pub(super) fn pick(&mut self, key: &SeatKey, id: EntrantId) -> Result<(), Refusal> {
        let Competitor { name, device, .. } = *self.tournament.entrant(id);
        let is_listed = device == EntrantDevice::Listed;
        if !self.tournament.can_be_picked(id) {
            return Err(if is_listed { Refusal::DoorClosed } else { Refusal::NameTaken });
        }
        if is_listed && !self.door.is_guarded && self.device_of(key).is_none() {
            return self.seat(key, id);
        }
        self.knock(key, Knock { id: 0, entrant: Some(id), name, typed_name: None })
    }

    fn knock(&mut self, key: &SeatKey, knock: Knock) -> Result<(), Refusal> {
        if self.knocks_of(key).any(|earlier| Knock { id: 0, ..earlier.clone() } == knock) {
            return Ok(());
        }
        let seated = self.device_of(key).map_or(0, |it| self.tournament.on_device(it).count());
        if seated + self.knocks_of(key).count() >= Tournament::MAX_PER_DEVICE {
            return Err(Refusal::Rejected);
        }
        let door = &mut self.door;
        // The oldest makes way. Refusing the newest would let a flood shut a real pupil out for good.
        if door.knocks.len() >= Tournament::MAX_ENTRANTS {
            door.knocks.remove(0);
        }
        door.last_knock = door.last_knock.wrapping_add(1);
        door.knocks.push((key.clone(), Knock { id: door.last_knock, ..knock }));
        Ok(())
    }

    pub(super) fn knocks_of(&self, key: &SeatKey) -> impl Iterator<Item = &Knock> {
        self.door.knocks.iter().filter(move |(device, _)| device == key).map(|(_, knock)| knock)
    }

    /// Lets each device in as the entrant beside its knock, or as a new one. A knock that has been
    /// withdrawn meanwhile does not hold up the others.
    pub(super) fn admit(
        &mut self,
        answers: &[(KnockId, Option<EntrantId>)],
    ) -> Result<(), Refusal> {
        let mut outcome = Err(Refusal::Rejected);
        for &(id, entrant) in answers {
            let Some(index) = self.door.knocks.iter().position(|it| it.1.id == id) else {
                continue;
            };
            let (key, knock) = self.door.knocks.remove(index);
            match entrant {
                Some(entrant) => {
                    self.seat(&key, entrant)?;
                    self.drop_knocks_for(entrant);
                }
                None => self.seat_newcomer(&key, knock.name, knock.typed_name)?,
            }
            outcome = Ok(());
        }
        outcome
    }

    pub(super) fn drop_knocks_for(&mut self, entrant: EntrantId) {
        self.door.knocks.retain(|(_, knock)| knock.entrant != Some(entrant));
    }

    /// Takes back an entry, until it has a game. After that, it would be a way to stop one's clock.
    pub(super) fn undo_entry(&mut self, id: EntrantId) -> Result<(), Refusal> {
        if self.tournament.has_been_paired(id) {
            return Err(Refusal::Rejected);
        }
        // An entry that is undone still uses a place, so a stranger could otherwise use them all.
        self.door.is_guarded |= self.tournament.entrants.len() >= 2 * Tournament::MAX_ENTRANTS;
        match self.door.unlisted.remove(&id) {
            true => *self.entrant_mut(id)? = Competitor::NOBODY,
            false => self.entrant_mut(id)?.device = EntrantDevice::Listed,
        }
        Ok(())
    }

    fn seat(&mut self, key: &SeatKey, id: EntrantId) -> Result<(), Refusal> {
        let (device, is_benched) = (self.number_device(key)?, self.benched.contains(&id));
        let entrant = self.entrant_mut(id)?;
        entrant.device = device;
        if !is_benched {
            entrant.status = EntrantStatus::Playing;
        }
        Ok(())
    }

    fn seat_newcomer(
        &mut self,
        key: &SeatKey,
        name: Name,
        typed_name: Option<TypedText>,
    ) -> Result<(), Refusal> {
        let id = self.add_entrant(name, typed_name)?;
        self.door.unlisted.insert(id);
        self.seat(key, id)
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
}
