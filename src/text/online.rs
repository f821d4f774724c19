//! Puts online play into words: names, terms, times and errors.

use super::{Language, item, minutes_and_seconds};
use mancala_net::online::{
    Ending, Error, FirstMove, Forfeit, Name, Rating, Reaction, Refusal, Terms, TimeControl,
};
use mancala_net::protocol::{GameNotice, NoticeKind};
use mancala_net::tournament::Tournament;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

impl Language {
    pub fn noun(self, name: Name) -> String {
        item(&self.name_nouns(), name.noun.into())
    }

    pub fn adjective(self, name: Name) -> String {
        item(&self.name_adjectives(), name.adjective.into())
    }

    pub fn person(self, name: Name) -> String {
        self.name_of(&self.noun(name), &self.adjective(name))
    }

    /// Someone who may have no profile.
    pub fn person_or_opponent(self, name: Option<Name>) -> String {
        name.map_or(self.opponent(), |name| self.person(name))
    }

    pub fn face(self, face: u8) -> String {
        item(&self.faces(), face.into())
    }

    pub fn reaction(self, reaction: Reaction) -> String {
        item(&self.reactions(), reaction as usize)
    }

    pub fn rating(self, rating: Rating) -> String {
        format!("{}{}", rating.points, if rating.is_provisional { "?" } else { "" })
    }

    pub fn rating_change(self, change: i16) -> String {
        format!("{}{}", if change < 0 { "−" } else { "+" }, change.unsigned_abs())
    }

    /// A length of time in its largest whole unit.
    pub fn duration(self, seconds: u64) -> String {
        match seconds {
            DAY.. => self.days(seconds / DAY),
            HOUR.. => self.hours(seconds / HOUR),
            MINUTE.. => self.minutes(seconds / MINUTE),
            _ => self.seconds(seconds),
        }
    }

    /// What a clock shows. It rounds up, so it reaches nought only when the time is gone.
    pub fn clock_face(self, millis: u64) -> String {
        match millis.div_ceil(1000) {
            seconds if seconds > 2 * DAY => self.days(seconds.div_ceil(DAY)),
            seconds if seconds > HOUR => self.hours(seconds.div_ceil(HOUR)),
            seconds => minutes_and_seconds(seconds),
        }
    }

    /// Milliseconds until [`Language::clock_face`] may change, for a clock that is running.
    pub fn clock_face_lasts(millis: u64) -> u64 {
        let step = 1000 * if millis > HOUR * 1000 { HOUR } else { 1 };
        (millis + step - 1) % step + 1
    }

    /// Like `10+5` or `3 days`.
    pub fn time_control(self, clock: TimeControl) -> String {
        match clock {
            TimeControl::Live { seconds, increment } if seconds % 60 == 0 => {
                format!("{}+{increment}", seconds / 60)
            }
            TimeControl::Live { seconds, increment } => format!("{seconds}s+{increment}"),
            TimeControl::Days(days) => self.days(days.into()),
        }
    }

    pub fn about_clock(self, clock: Option<TimeControl>) -> String {
        match clock {
            None => self.no_clock(),
            Some(TimeControl::Live { seconds, increment }) if seconds % 60 == 0 => {
                self.about_live_clock(&self.minutes((seconds / 60).into()), increment)
            }
            Some(TimeControl::Live { seconds, increment }) => {
                self.about_live_clock(&self.seconds(seconds.into()), increment)
            }
            Some(TimeControl::Days(days)) => self.about_days_clock(&self.days(days.into())),
        }
    }

    /// The game, with any house rules.
    pub fn game_of(self, terms: Terms) -> String {
        let game = self.rules_name(terms.rules);
        self.house_rules(terms.rules).map_or(game.clone(), |rules| format!("{game} · {rules}"))
    }

    /// What matters most, in one line. It is empty for terms with no clock and the classic start.
    pub fn terms_in_short(self, terms: Terms) -> String {
        let stakes = match terms.is_rated {
            true => Some(self.rated()),
            false => terms.has_fair_start.then(|| self.fair_start()),
        };
        let clock = terms.clock.map(|clock| self.time_control(clock));
        stakes.into_iter().chain(clock).collect::<Vec<_>>().join(" · ")
    }

    /// Every term, a line for each, as the host or the guest reads them.
    pub fn terms_in_full(self, terms: Terms, is_host: bool) -> Vec<String> {
        let first = match terms.first {
            FirstMove::Random => self.begins_by_lot(),
            first if (first == FirstMove::Host) == is_host => self.you_begin(),
            _ => self.they_begin(),
        };
        let start =
            if terms.has_fair_start { self.fair_start() } else { self.with_classic_start() };
        let stakes = if terms.is_rated { self.about_rated() } else { self.unrated() };
        let game = format!("{} · {start}", self.game_of(terms));
        let private = (!terms.allows_watching).then(|| self.no_watching());
        [game, self.about_clock(terms.clock), stakes, first].into_iter().chain(private).collect()
    }

    pub fn ending(self, ending: Ending) -> String {
        match ending {
            Ending::Forfeit(_, Forfeit::Resigned) => self.by_resignation(),
            Ending::Forfeit(_, Forfeit::Time) => self.on_time(),
            Ending::Forfeit(_, Forfeit::Idle) => self.by_inactivity(),
            Ending::DrawAgreed => self.by_agreement(),
            Ending::Aborted(_) => self.about_aborted(),
            Ending::Ruled(_) => self.by_organiser(),
        }
    }

    pub fn online_error(self, error: Error) -> String {
        use Refusal as R;
        match error {
            Error::BadCode => self.bad_code(),
            Error::BadLetter => self.bad_letter(),
            Error::OwnInviteExpired => self.own_invite_expired(),
            Error::NotAccepted => self.not_accepted(),
            Error::GameExpired => self.game_expired(),
            Error::NothingToWatch => self.nothing_to_watch(),
            Error::NoTournament => self.no_tournament(),
            Error::TournamentGone => self.tournament_gone(),
            Error::BadLink => self.bad_invite(),
            Error::UnknownRules => self.update_for_rules(),
            Error::NoServer => self.no_server(),
            Error::Refused(R::Unknown | R::IsTournament) => self.unknown_room(),
            Error::Refused(R::Expired) => self.expired_room(),
            Error::Refused(R::Full | R::HeldByProfile) => self.full_room(),
            Error::Refused(R::NoProfile) => self.no_such_profile(),
            Error::Refused(R::Forbidden) => self.only_organiser(),
            Error::Refused(R::DoorClosed) => self.door_closed(),
            Error::Refused(R::TournamentFull) => self.tournament_full(Tournament::MAX_ENTRANTS),
            Error::Refused(R::NameTaken) => self.name_taken(),
            Error::Refused(R::Private) => self.private_game(),
            Error::Refused(R::Unreachable) => self.cannot_be_played(),
            Error::Refused(R::TooManyGames) => self.too_many_games(),
            Error::Refused(R::Version | R::Rules | R::Malformed | R::TooLong) => {
                self.other_version()
            }
            Error::Refused(
                R::TooFast | R::TooManyGuesses | R::TooManyRooms | R::TooManyRequests,
            ) => self.too_many_tries(),
            Error::Refused(R::TooManyConnections | R::ServerFull) => self.server_full(),
            Error::Refused(R::DiskFull) => self.server_disk_full(),
            Error::Refused(R::Unavailable | R::Rejected) => self.server_down(),
        }
    }
}

impl Language {
    /// What a notice says, with the game closed.
    pub fn notice(self, notice: GameNotice) -> String {
        let name = &self.person_or_opponent(notice.opponent);
        match notice.kind {
            NoticeKind::Turn => self.your_turn_against(name),
            NoticeKind::Joined => self.name_joined(name),
            NoticeKind::Challenge => self.challenge_from(name),
            NoticeKind::Rematch => self.rematch_from(name),
            NoticeKind::Time => self.time_nearly_up(name),
            NoticeKind::Won => self.won_against(name),
            NoticeKind::Lost => self.lost_against(name),
            NoticeKind::Drawn => self.drew_with(name),
            NoticeKind::Aborted => self.aborted_against(name),
        }
    }
}
