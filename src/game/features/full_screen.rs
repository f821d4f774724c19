//! In another site's frame, a button fills the screen with the game.

use super::menu;
use crate::App;
use crate::board::BoardState;
use crate::io::Effect;
use crate::shell::Feature;
use crate::ui::{Action, Button, Icon, Page, Row, Scene, button};
use mancala_text::Language;

pub const FEATURE: Feature = Feature { add_to_scene, add_to_page, ..Feature::EMPTY };

fn control(say: Language) -> Button {
    let toggle = Action::run(|app| app.context.effects.push(Effect::FillScreen));
    button("fullscreen", say.full_screen(), toggle).icon(Icon::Corners)
}

/// An online game has its own use for the corner, so the menu has it too.
fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    if app.context.boot.can_fill_screen && scene.corner.is_none() {
        scene.corner = Some(
            Button { label: String::new(), ..control(board.say) }.named(board.say.full_screen()),
        );
    }
}

fn add_to_page(app: &App, page: &mut Page) {
    if app.context.boot.can_fill_screen && page.id == menu::SHEET {
        page.rows.insert(0, Row::Item(control(app.context.language), String::new()));
    }
}
