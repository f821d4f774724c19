//! Nothing that the player did is lost without a question. Every action passes through here.

use super::navigator::Layer;
use crate::App;
use crate::ui::{Action, Confirmation, Loss, OnlineEntry, ProfileAction, Sheet};

impl App {
    /// Executes the action, or first asks about a loss that is not among those `agreed` to.
    pub fn request(&mut self, action: Action, agreed: Vec<Loss>) {
        if let Action::StartGame(new_game) = &action {
            if self.context.refuses_help_with(&new_game.game.record) {
                return;
            }
            // The game at stake is the one in storage, which another tab may have played on.
            self.take_up_saved_game();
        }
        match self.losses(&action).into_iter().find(|loss| !agreed.contains(loss)) {
            Some(loss) => {
                // A link may arrive during another question.
                self.navigator.close_question(&mut self.context);
                let question = Sheet::Confirmation(Box::new(Confirmation { loss, action, agreed }));
                self.navigator.push(Layer::Sheet(question), &mut self.context);
            }
            None => self.execute(action),
        }
    }

    /// What executing the action now would destroy.
    fn losses(&self, action: &Action) -> Vec<Loss> {
        // Until its code is here, nothing online is at stake.
        let code = self.context.parts.online();
        let leaves_board = match action {
            Action::Back => self.sheet().is_none(),
            Action::Open(_) | Action::StartGame(_) | Action::GoHome => true,
            Action::GoOnline(entry) => {
                code.is_some_and(|it| it.run(|| self.leads_to_another_seat(entry)))
            }
            _ => false,
        };
        let is_done_by = |loss: &Loss| match loss {
            Loss::Forfeit | Loss::RunningClock => leaves_board,
            Loss::OfflineGame => matches!(action, Action::StartGame(_)),
            Loss::Statistics => matches!(action, Action::ResetStatistics),
            Loss::Profile => matches!(action, Action::OnProfile(ProfileAction::Delete)),
            Loss::ProfileLink => matches!(action, Action::OnProfile(ProfileAction::ReplaceSecret)),
            Loss::HoldOnProfile => matches!(action, Action::GoOnline(OnlineEntry::Profile(link))
                if code.is_some_and(|it| it.run(|| self.context.online.link_replaces_profile(link)))),
        };
        Loss::ALL.into_iter().filter(|loss| is_done_by(loss) && self.is_at_stake(*loss)).collect()
    }

    fn is_at_stake(&self, loss: Loss) -> bool {
        match loss {
            Loss::Forfeit => self.board().situation.forfeits_on_leaving,
            Loss::RunningClock => {
                let code = self.context.parts.online();
                code.is_some_and(|it| it.run(|| self.has_running_clock_on_board()))
            }
            Loss::OfflineGame => self.context.saves.game.is_under_way(),
            Loss::Statistics | Loss::Profile | Loss::HoldOnProfile | Loss::ProfileLink => true,
        }
    }

    pub fn agree(&mut self) {
        let Some(Sheet::Confirmation(question)) = self.sheet().cloned() else { return };
        let Confirmation { loss, action, mut agreed } = *question;
        self.navigator.pop(&mut self.context);
        agreed.push(loss);
        self.request(action, agreed);
    }

    /// Whether events have overtaken the sheet on the screen, so that it would no longer be true.
    pub fn sheet_is_out_of_date(&self) -> bool {
        match self.sheet() {
            Some(Sheet::Confirmation(question)) => !self.is_at_stake(question.loss),
            Some(Sheet::OfActivity(name)) => self.activity_page(name).is_none(),
            _ => false,
        }
    }
}
