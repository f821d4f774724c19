//! The changes to who is in a tournament, and to who plays.

use super::state::Arbiter;
use mancala_core::rules::Outcome;
use mancala_net::protocol::{
    Competitor, EntrantDevice, EntrantId, EntrantStatus, Name, Refusal, Role, Tournament, TypedText,
};
use mancala_net::room::Context;

impl Arbiter {
    pub(super) fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Competitor, Refusal> {
        let entrant = self.tournament.entrants.get_mut(usize::from(id));
        entrant.filter(|it| it.status != EntrantStatus::Removed).ok_or(Refusal::Rejected)
    }

    /// Only the organiser brings back someone whom she has switched off.
    pub(super) fn set_status(
        &mut self,
        id: EntrantId,
        status: EntrantStatus,
    ) -> Result<(), Refusal> {
        if status == EntrantStatus::Playing && self.benched.contains(&id) {
            return Err(Refusal::Forbidden);
        }
        self.entrant_mut(id)?.status = status;
        Ok(())
    }

    pub(super) fn sit_out(&mut self, id: EntrantId, is_out: bool, by: Role) -> Result<(), Refusal> {
        if by == Role::Organiser {
            _ = if is_out { self.benched.insert(id) } else { self.benched.remove(&id) };
        }
        self.set_status(id, if is_out { EntrantStatus::SittingOut } else { EntrantStatus::Playing })
    }

    pub(super) fn add_to_list(
        &mut self,
        names: &[TypedText],
        context: &Context,
    ) -> Result<(), Refusal> {
        let mut rng = self.rng(context);
        for typed in names {
            let name = Name::picked_by([(); 3].map(|()| rng.u8(..)));
            self.add_entrant(name, Some(tidied(typed)?))?;
        }
        Ok(())
    }

    pub(super) fn add_entrant(
        &mut self,
        mut name: Name,
        typed_name: Option<TypedText>,
    ) -> Result<EntrantId, Refusal> {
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
        let (device, status) = (EntrantDevice::Listed, EntrantStatus::Playing);
        tournament.entrants.push(Competitor { name, typed_name, device, status });
        Ok(tournament.entrants.len() as EntrantId - 1)
    }

    pub(super) fn remove(&mut self, id: EntrantId, context: &Context) -> Result<(), Refusal> {
        // Barring the device would not do, since a new secret costs nothing.
        self.door.is_guarded |= self.number_of(id).is_some();
        *self.entrant_mut(id)? = Competitor::NOBODY;
        self.drop_knocks_for(id);
        let open = self.tournament.open_games().find_map(|it| Some((it.id, it.side_of(id)?)));
        match open {
            Some((game, side)) => self.rule(game, Some(Outcome::Won(side.other())), 0, context),
            None => Ok(()),
        }
    }

    pub(super) fn move_everyone(&mut self) {
        for entrant in &mut self.tournament.entrants {
            if matches!(entrant.device, EntrantDevice::Numbered(_)) {
                entrant.device = EntrantDevice::Moving;
            }
        }
    }

    pub(super) fn go_without_device(&mut self, id: EntrantId) -> Result<(), Refusal> {
        self.entrant_mut(id)?.device = EntrantDevice::Without;
        let open = self.tournament.open_games().find(|game| game.side_of(id).is_some());
        open.map(|game| game.id).map_or(Ok(()), |game| self.move_to_wooden_board(game))
    }
}

/// A name comes off the wire just as it was sent.
pub(super) fn tidied(name: &TypedText) -> Result<TypedText, Refusal> {
    TypedText::tidy(name.as_str(), TypedText::MAX_NAME).map_err(|_| Refusal::Rejected)
}
