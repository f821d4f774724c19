//! Keeps the keyboard's focus on something useful as the screen changes.

use crate::ui::{ControlKind, Frame, Interaction, hole_with_id};
use mancala_core::rules::Side;

#[derive(Default)]
pub struct FocusKeeper {
    dialog: Option<String>,
    /// What lies under the open dialog, from the board up, as each was left.
    beneath: Vec<Place>,
    /// The tool that has the focus only because no pit could take it.
    parked_on: Option<String>,
    /// The last screen's [`Frame::prompt`].
    prompt: Option<String>,
    /// The side that a person could last move.
    player: Option<Side>,
}

struct Place {
    dialog: Option<String>,
    focus: Option<String>,
    scroll: f32,
}

impl FocusKeeper {
    /// Moves the focus to suit a new layout, on which `player` may move. True if it did.
    pub fn update(
        &mut self,
        frame: &Frame,
        player: Option<Side>,
        interaction: &mut Interaction,
    ) -> bool {
        let is_new_prompt = frame.prompt.is_some() && frame.prompt != self.prompt;
        self.prompt.clone_from(&frame.prompt);
        if is_new_prompt {
            interaction.focus.clone_from(&frame.prompt);
        }
        let is_new_turn = player.is_some() && player != self.player;
        self.player = player.or(self.player);
        let is_stray = |id: &String| {
            let is_other_players = || hole_with_id(id).is_some_and(|it| Some(it.side()) != player);
            let is_there = frame.control(id).is_some() || frame.first_focus.as_ref() == Some(id);
            !is_there || (is_new_turn && is_other_players())
        };
        let is_new_dialog = frame.dialog() != self.dialog.as_deref();
        if is_new_dialog {
            self.change_dialog(frame, interaction);
        }
        let has_pit = frame.first_focus.as_deref().and_then(hole_with_id).is_some();
        let needs_place = match &interaction.focus {
            None => is_new_dialog,
            focus @ Some(id) => is_stray(id) || (has_pit && *focus == self.parked_on),
        };
        if needs_place {
            interaction.focus.clone_from(&frame.first_focus);
            self.parked_on =
                frame.first_focus.clone().filter(|_| !has_pit && self.dialog.is_none());
        } else if interaction.focus != self.parked_on {
            self.parked_on = None;
        }
        needs_place || is_new_prompt || is_new_dialog
    }

    /// Going back finds the focus and the scroll as they were. A new dialog begins with neither.
    fn change_dialog(&mut self, frame: &Frame, interaction: &mut Interaction) {
        let dialog = std::mem::replace(&mut self.dialog, frame.dialog().map(str::to_owned));
        self.beneath.push(Place {
            dialog,
            focus: interaction.focus.take(),
            scroll: interaction.scroll,
        });
        (interaction.scroll, interaction.hover) = (0.0, None);
        let Some(depth) = self.beneath.iter().position(|it| it.dialog == self.dialog) else {
            return;
        };
        let Some(place) = self.beneath.drain(depth..).next() else { return };
        // A field would call up the keyboard unasked.
        let is_field = |id: &String| {
            frame.control(id).is_some_and(|it| matches!(it.kind, ControlKind::Field(_)))
        };
        (interaction.focus, interaction.scroll) =
            (place.focus.filter(|id| !is_field(id)), place.scroll);
    }
}
