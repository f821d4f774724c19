//! Keeps the keyboard's focus on something useful as the screen changes.

use crate::rules::Side;
use crate::view::{Interaction, Screen, board::hole_with_id};

#[derive(Default)]
pub struct FocusKeeper {
    /// The open dialog, and what had the focus before any was.
    dialog: Option<String>,
    focus_outside: Option<String>,
    /// The last screen's [`Screen::prompt`].
    prompt: Option<String>,
    /// The side that a person could last move.
    player: Option<Side>,
}

impl FocusKeeper {
    /// Moves the focus to suit a new layout, on which `player` may move. True if it did.
    pub fn update(
        &mut self,
        screen: &Screen,
        player: Option<Side>,
        interaction: &mut Interaction,
    ) -> bool {
        let is_new_prompt = screen.prompt.is_some() && screen.prompt != self.prompt;
        self.prompt.clone_from(&screen.prompt);
        if is_new_prompt {
            interaction.focus.clone_from(&screen.prompt);
        }
        let is_new_turn = player.is_some() && player != self.player;
        self.player = player.or(self.player);
        let is_stray = |id: &String| {
            let is_other_players = || hole_with_id(id).is_some_and(|it| Some(it.side()) != player);
            screen.control(id).is_none() || (is_new_turn && is_other_players())
        };
        if screen.dialog() != self.dialog.as_deref() {
            if self.dialog.is_none() {
                self.focus_outside = interaction.focus.take();
            }
            self.dialog = screen.dialog().map(str::to_owned);
            let outside =
                self.focus_outside.clone().filter(|id| self.dialog.is_none() && !is_stray(id));
            interaction.focus = outside.or_else(|| screen.first_focus.clone());
            (interaction.scroll, interaction.hover) = (0.0, None);
            return true;
        }
        let has_strayed = interaction.focus.as_ref().is_some_and(is_stray);
        if has_strayed {
            interaction.focus.clone_from(&screen.first_focus);
        }
        has_strayed || is_new_prompt
    }
}
