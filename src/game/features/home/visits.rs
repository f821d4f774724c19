//! Coming home: who lands on the home screen, and what is offered to a player who keeps returning.

use crate::App;
use crate::board::Participant;
use crate::io::{Change, Effect, Install, Millis};
use crate::ui::Sheet;

/// The game is offered for installing once the player has come back on so many days.
const DAYS_BEFORE_INSTALL: u32 = 3;

/// Asking the date now and then also follows a sleep, a journey or a clock that is put right, which
/// a timer set for midnight would miss.
const DATE_CHECK_INTERVAL: Millis = 60_000;

impl App {
    /// When to ask the date again, while the screen depends on it.
    pub fn date_timer(&self) -> Option<Millis> {
        let shows_date = match self.sheet() {
            Some(Sheet::Home | Sheet::Daily(_) | Sheet::Learn | Sheet::Progress) => true,
            Some(_) => false,
            None => self.board().situation.participants.contains(&Participant::Tutor),
        };
        let due = (self.context.now + 1).next_multiple_of(DATE_CHECK_INTERVAL);
        (shows_date && self.context.visible).then_some(due)
    }

    pub fn follow_date(&mut self) {
        if self.date_timer().is_some() && self.day_shown != self.context.today() {
            (self.day_shown, self.change) = (self.context.today(), Change::Anything);
        }
    }

    pub fn go_home(&mut self) {
        self.navigator.pop_to(0, &mut self.context);
        self.open_sheet(Sheet::Home);
    }

    /// A player who has been here before, and has nothing to resume, lands at home.
    pub fn welcome_back(&mut self, is_reload: bool) {
        let saves = &self.context.saves;
        let has_nothing_open = self.navigator.depth() == 0 && !saves.game.can_be_resumed();
        if saves.settings.tutorial_offered && has_nothing_open && !is_reload {
            self.open_sheet(Sheet::Home);
            self.landing = Some(self.navigator.serial);
        }
    }

    /// Some browsers ask the player before they promise to keep our storage, so a first visit never
    /// asks them to.
    pub fn count_visit(&mut self) {
        let (today, context) = (self.context.today(), &mut self.context);
        let is_in_browser = context.boot.site.is_some();
        if is_in_browser
            && context.saves.settings.tutorial_offered
            && context.saves.visits.last_day != today
        {
            context.saves.change(
                |saves| &mut saves.visits,
                |visits| (visits.days, visits.last_day) = (visits.days.saturating_add(1), today),
            );
            context.effects.extend(
                (context.saves.visits.days <= DAYS_BEFORE_INSTALL).then_some(Effect::KeepStorage),
            );
        }
    }

    /// The offer counts as made once the home screen has shown it.
    pub fn consider_install_offer(&mut self) {
        let visits = &self.context.saves.visits;
        let is_due = visits.days >= DAYS_BEFORE_INSTALL && !visits.install_offered;
        if is_due
            && self.context.install != Install::Unavailable
            && matches!(self.sheet(), Some(Sheet::Home))
        {
            self.context.offers_install = true;
            self.context.saves.change(|saves| &mut saves.visits, |it| it.install_offered = true);
        }
    }
}
