//! Puts a tournament into words: its entrants, its games and its standings.

use super::{Language, item, minutes_and_seconds, signed};
use mancala_core::rules::{Outcome, Side};
use mancala_net::online::TournamentView;
use mancala_net::tournament::class_list::{self, ListError, Reading};
use mancala_net::tournament::{
    EntrantDevice, EntrantId, EntrantStatus, Format, ResultSource, ShownName, Standing, TextError,
    Tournament, TournamentGame, TournamentSettings, TournamentStage,
};

impl Language {
    fn entrant_as(
        self,
        view: &TournamentView,
        id: EntrantId,
        form: fn(&ShownName) -> &str,
    ) -> String {
        let entrant = view.tournament.entrant(id);
        match view.names.get(usize::from(id)) {
            Some(Some(name)) => form(name).into(),
            _ if entrant.status == EntrantStatus::Removed => self.removed_entrant(),
            _ => self.person(entrant.name),
        }
    }

    pub fn entrant(self, view: &TournamentView, id: EntrantId) -> String {
        self.entrant_as(view, id, |name| &name.short)
    }

    pub fn entrant_in_full(self, view: &TournamentView, id: EntrantId) -> String {
        self.entrant_as(view, id, |name| &name.full)
    }

    /// Empty for the other side of a bye.
    pub fn seat_of(self, view: &TournamentView, game: &TournamentGame, side: Side) -> String {
        game.entrant(side).map(|id| self.entrant(view, id)).unwrap_or_default()
    }

    pub fn pairing(self, view: &TournamentView, game: &TournamentGame) -> String {
        let [south, north] = Side::ALL.map(|side| self.seat_of(view, game, side));
        if game.north.is_some() { format!("{south} × {north}") } else { south }
    }

    pub fn game_notice(self, view: &TournamentView, game: &TournamentGame) -> String {
        let what = match view.tournament.settings.format {
            Format::Arena => self.new_game(),
            _ => self.round_number(game.round),
        };
        format!("{what}: {}", self.pairing(view, game))
    }

    pub fn game_state(self, view: &TournamentView, game: &TournamentGame) -> String {
        let Some(result) = game.result else {
            return match game.room {
                Some(_) if view.is_waiting(game) => self.waits_for_device(),
                Some(_) => self.playing_now(),
                None => self.on_wooden_board(),
            };
        };
        match (result.source, result.outcome) {
            (ResultSource::Bye, _) => self.result_source(result.source),
            (ResultSource::NoShow, Some(Outcome::Won(side))) => {
                self.never_moved(&self.seat_of(view, game, side.other()))
            }
            (ResultSource::NoShow, None) => self.neither_came(),
            (_, Some(Outcome::Won(side))) if result.margin != 0 => {
                let rules = view.tournament.settings.game.rules;
                let seeds = rules.start(Side::South).total();
                let lost = seeds.saturating_sub(result.margin.unsigned_abs()) / 2;
                self.name_won_by(&self.seat_of(view, game, side), seeds - lost, lost)
            }
            (_, Some(Outcome::Won(side))) => self.name_won(&self.seat_of(view, game, side)),
            (_, Some(Outcome::Draw)) => self.draw(),
            (_, None) => self.no_points(),
        }
    }

    pub fn why_it_waits(self, view: &TournamentView, game: &TournamentGame) -> String {
        let is_moving =
            |&id: &EntrantId| view.tournament.entrant(id).device == EntrantDevice::Moving;
        match [game.south].into_iter().chain(game.north).find(is_moving) {
            Some(id) => self.waits_for_new_device(&self.entrant(view, id)),
            None => self.opens_when_device_is_free(),
        }
    }

    pub fn result_source(self, source: ResultSource) -> String {
        item(&self.result_sources(), source as usize)
    }

    pub fn format(self, format: Format) -> String {
        item(&self.formats(), format as usize)
    }

    pub fn about_format(self, format: Format) -> String {
        item(&self.about_formats(), format as usize)
    }

    pub fn how_ties_break(self, format: Format) -> String {
        format!("{} {}", self.how_points_count(), item(&self.tie_rules(), format as usize))
    }

    pub fn tournament_terms(self, settings: &TournamentSettings) -> String {
        let clock = if settings.is_wooden {
            self.on_wooden_board()
        } else {
            settings.clock.map_or(self.no_clock(), |clock| self.time_control(clock))
        };
        format!(
            "{} · {} · {clock}",
            self.rules_in_full(settings.game.rules),
            self.format(settings.format)
        )
    }

    pub fn tournament_progress(self, view: &TournamentView, now: u64) -> String {
        let tournament = &view.tournament;
        let round = self.round_of(tournament.round(), view.planned_rounds);
        let running = self.games_running(tournament.open_games().count());
        let progress = match view.stage(now) {
            TournamentStage::Gathering => return self.tournament_terms(&tournament.settings),
            TournamentStage::Over => return self.tournament_over(),
            TournamentStage::BetweenRounds => {
                return self.round_is_over(tournament.round(), view.planned_rounds);
            }
            _ if tournament.settings.format != Format::Arena => format!("{round} · {running}"),
            _ => match tournament.time_left(view.elapsed(now)) {
                0 => format!("{} · {running}", self.time_is_up()),
                left => self.time_to_go(&minutes_and_seconds(left.div_ceil(1000))),
            },
        };
        if tournament.is_paused { format!("{} · {progress}", self.paused()) } else { progress }
    }

    pub fn entrant_state(self, tournament: &Tournament, id: EntrantId) -> String {
        let entrant = tournament.entrant(id);
        match entrant.device {
            _ if entrant.status == EntrantStatus::SittingOut => self.sits_out(),
            _ if tournament.settings.is_wooden => self.on_wooden_board(),
            EntrantDevice::Without => self.on_wooden_board(),
            EntrantDevice::Listed => self.not_come_yet(),
            EntrantDevice::Moving => self.changing_device(),
            EntrantDevice::Numbered(_) if tournament.shares_device(id) => self.shares_a_device(),
            EntrantDevice::Numbered(_) => self.on_own_device(),
        }
    }

    pub fn tie_breaks(self, standing: &Standing, format: Format) -> String {
        let seeds = self.seed_balance(&signed(standing.seeds.clamp(-9_999, 9_999)));
        match format {
            Format::Arena => seeds,
            _ => format!("{} · {seeds}", self.tie_break_of(standing.tie_break)),
        }
    }

    pub fn standing_in_full(self, view: &TournamentView, standing: &Standing) -> String {
        let (place, name) = (self.place(standing.place), self.entrant(view, standing.entrant));
        let tie_breaks = self.tie_breaks(standing, view.tournament.settings.format);
        format!("{place} {name}: {}. {tie_breaks}", self.points_won(standing.points))
    }

    /// It never quotes the character, which is one that cannot be drawn.
    pub fn text_error(self, error: TextError) -> String {
        match error {
            TextError::Empty => self.type_a_name(),
            TextError::TooLong(most) => self.name_too_long(most),
            TextError::Character(letter) if letter.is_alphabetic() => self.other_alphabet(),
            TextError::Character(_) => self.cannot_draw_symbol(),
        }
    }

    pub fn list_error(self, error: ListError) -> String {
        match error {
            ListError::TooLong => {
                self.list_too_long(class_list::MAX_LINES, class_list::MAX_LENGTH / 1000)
            }
            ListError::NotText => self.list_not_text(),
            ListError::Encoding => self.list_lost_accents(),
            ListError::NoNames => self.list_has_no_names(),
        }
    }

    pub fn reading(self, reading: Reading) -> String {
        match reading {
            Reading::Column(column) => self.column_number(column + 1),
            Reading::Joined(name, surname) if name > surname => self.surname_and_name(),
            Reading::Joined(..) => self.name_and_surname(),
            Reading::Either(..) => self.social_name(),
            Reading::EveryCell => self.name_in_each_cell(),
        }
    }
}
