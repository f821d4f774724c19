//! What each viewer is shown of a tournament. Full names reach the organiser alone: anyone with the
//! code can become an entrant, so an entrant is trusted with no more of a name than a visitor is.

use super::standings::standings;
use super::state::Arbiter;
use mancala_core::record::Record;
use mancala_net::protocol::{
    Competitor, GameId, GameRecord, Knock, Refusal, Role, Tournament, TournamentDetails,
    TournamentSnapshot,
};
use mancala_net::room::{Context, SeatKey};
use mancala_net::tournament::short_names;

impl Arbiter {
    pub fn snapshot(
        &self,
        key: &SeatKey,
        tag: u32,
        keep_days: u32,
        context: &Context,
    ) -> TournamentSnapshot {
        let (role, elapsed) = (self.role_of(key), self.elapsed(context));
        let standings =
            if role == Role::Visitor { Vec::new() } else { standings(&self.tournament) };
        TournamentSnapshot {
            code: self.code,
            tag,
            role,
            elapsed,
            keep_days,
            tournament: self.seen_by(role),
            standings,
        }
    }

    fn seen_by(&self, role: Role) -> Tournament {
        let (whole, mut seen) = (&self.tournament, self.tournament.clone());
        if role == Role::Organiser {
            return seen;
        }
        for ((id, entrant), short) in
            (0..).zip(&mut seen.entrants).zip(short_names(&whole.entrants))
        {
            entrant.typed_name = short;
            if role == Role::Visitor && !whole.can_be_picked(id) {
                *entrant = Competitor::NOBODY;
            }
        }
        if role == Role::Visitor {
            (seen.starts, seen.games) = Default::default();
        }
        seen
    }

    pub fn details(&self, key: &SeatKey) -> TournamentDetails {
        let role = self.role_of(key);
        let knocks = match role {
            Role::Organiser => self.door.knocks.iter().map(|(_, knock)| knock.clone()).collect(),
            _ => self.knocks_of(key).map(|it| Knock { typed_name: None, ..it.clone() }).collect(),
        };
        let is_shown = |_: &u16| role != Role::Visitor;
        TournamentDetails {
            knocks,
            benched: self.benched.iter().copied().filter(is_shown).collect(),
            waiting: self.waiting.iter().copied().filter(is_shown).collect(),
        }
    }

    pub fn records_for(
        &self,
        role: Role,
        game: Option<GameId>,
    ) -> Result<Vec<GameRecord>, Refusal> {
        if role == Role::Visitor || (game.is_none() && role != Role::Organiser) {
            return Err(Refusal::Forbidden);
        }
        let rules = self.tournament.settings.game.rules;
        let wanted = self.records.iter().filter(|(id, _)| game.is_none_or(|game| game == **id));
        let read = |(&game, moves): (&GameId, &String)| {
            Some(GameRecord { game, record: Record::from_start_and_moves(rules, moves).ok()? })
        };
        Ok(wanted.filter_map(read).collect())
    }
}
