//! On a device whose frames keep coming late, the game offers its cheapest look, once.

use crate::App;
use crate::board::BoardState;
use crate::save::BoardLook;
use crate::shell::{Feature, News};
use crate::ui::{Action, Scene, button};

pub const FEATURE: Feature = Feature { notify, add_to_scene, ..Feature::EMPTY };

/// It stands until the player next acts on a board at rest.
#[derive(Default)]
struct IsOffered(bool);

fn notify(app: &mut App, news: &News) {
    match news {
        News::FramesLate
            if !app.context.saves.visits.pocket_offered
                && !app.context.wears_pocket()
                && app.board().situation.is_game =>
        {
            app.context.saves.change(|saves| &mut saves.visits, |it| it.pocket_offered = true);
            *app.context.memo() = IsOffered(true);
        }
        News::Acting if !app.board().is_moving() => *app.context.memo() = IsOffered(false),
        _ => {}
    }
}

fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    let is_free = scene.offer.is_none() && board.situation.is_game && board.player().is_some();
    if is_free && matches!(app.context.recall(), Some(IsOffered(true))) {
        let wear = Action::set(|it| it.board = BoardLook::Pocket);
        scene.detail = board.say.pocket_is_lighter();
        scene.offer = Some(button("try-pocket", board.say.try_pocket(), wear));
    }
}
