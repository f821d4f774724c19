//! The ladder of rivals. What earns a star and what opens a rival is in `progress`.

mod card;
mod pages;
mod reactions;

use super::new_game::pick_game;
use crate::App;
use crate::board::BoardState;
use crate::save::Route;
use crate::shell::{Feature, News, Opened, Sheet};
use crate::ui::Scene;
use mancala_coach::ladder::Character;

pub const SHEET: &str = "ladder-sheet";
const RIVAL: &str = "rival-sheet";

pub const FEATURE: Feature = Feature {
    screens: &[(SHEET, open_ladder), (RIVAL, open_rival)],
    add_to_scene,
    timer: reactions::timer,
    ..Feature::EMPTY
};

fn rival_route(rival: Character) -> Route {
    Route::new(RIVAL, rival.id().into())
}

fn open_ladder(route: &Route, app: &mut App) -> Opened {
    pick_game_on_board(app);
    app.context.tell(News::Progressed);
    Sheet::open(route, |app| pages::ladder(&app.context))
}

fn open_rival(route: &Route, app: &mut App) -> Opened {
    let rival = Character::from_id(&route.state)?;
    pick_game_on_board(app);
    Sheet::open(route, move |app| pages::rival_page(&app.context, rival))
}

/// Opened from a game, the ladder is that game's, whatever has been picked meanwhile.
fn pick_game_on_board(app: &mut App) {
    if app.navigator.depth() == 0 {
        pick_game(app.context.saves.game.record.rules().variant(), &mut app.context);
    }
}

fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    reactions::add_to_scene(app, board, scene);
    if let Some((card, outcome)) =
        scene.card.as_mut().zip(board.outcome()).filter(|_| app.navigator.front_depth() == 0)
    {
        card::add_to_card(card, outcome, &app.context);
    }
}
