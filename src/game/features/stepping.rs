//! A move shown seed by seed, each at a tap, for a teacher at the projector.

use super::menu;
use crate::App;
use crate::board::{BoardState, Mood, Portrait};
use crate::io::Key;
use crate::shell::{Context, Feature};
use crate::ui::{Action, Button, Icon, Page, Row, Scene, button, choice};
use mancala_coach::ladder::Character;

pub const FEATURE: Feature = Feature { add_to_scene, add_to_page, ..Feature::EMPTY };

fn switch(context: &Context) -> Button {
    let toggle = Action::run(|app| {
        app.context.is_stepping ^= true;
        app.skip_animation();
    });
    choice("seed-by-seed", context.language.seed_by_seed(), context.is_stepping, toggle)
}

pub fn tool(context: &Context) -> Button {
    let say = context.language;
    Button { label: say.seed_by_seed_short(), spelled_out: true, ..switch(context) }
        .named(say.seed_by_seed())
        .icon(Icon::Steps)
}

fn add_to_page(app: &App, page: &mut Page) {
    if page.id == menu::SHEET && app.context.online.game().is_none() {
        let speeds = page.rows.iter().position(|row| matches!(row, Row::Caption(_)));
        page.rows.insert(speeds.unwrap_or(0), Row::Switch(switch(&app.context)));
    }
}

/// The words are then in a lesson's large letters, for the back row.
fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    if !app.context.steps() {
        return;
    }
    scene.speaker.get_or_insert((Portrait::Character(Character::Capybara), Mood::Calm));
    if board.is_moving() {
        scene.detail = board.say.seed_of(board.animator.fallen().len().max(1));
        // A presenter's remote sends Page Down.
        let next = button("next-seed", board.say.next_seed(), Action::Hurry)
            .keys(&[Key::PageDown, Key::Right]);
        (scene.offer, scene.offer_takes_focus, scene.offer_is_quiet) =
            (Some(next.stepper()), true, false);
    }
}
