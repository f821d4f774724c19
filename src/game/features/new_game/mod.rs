//! Setting up a game: the choices, which also say which game the rest of the app is about, and starting it.

mod form;
pub mod games;
pub mod house_rules;
mod tabs;

pub use form::{InviteOptions, NewGame, NewGameForm, NewGameTab};
pub use tabs::face_to_face;

use super::fair_play::refuses_help_with;
use crate::App;
use crate::io::Key;
use crate::save::{Rival, Route};
use crate::shell::{Context, Feature, News, Sheet};
use crate::ui::{Action, Button, Confirmation, Icon, button};
use mancala_coach::ladder::Character;
use mancala_core::rules::Variant;
use mancala_text::Language;

pub const SHEET: &str = "new-game-sheet";
const GAMES: &str = "games-sheet";
const RULES: &str = "rules-sheet";

pub const FEATURE: Feature = Feature {
    screens: &[(SHEET, |route, _| Sheet::open(route, |app| tabs::page(&app.context)))],
    settle: remember_pick,
    ..Feature::EMPTY
};
/// The sheets that lead to another game than the first visit's.
pub const CHOICES_FEATURE: Feature = Feature {
    screens: &[
        (GAMES, |route, _| Sheet::open(route, |app| games::page(&app.context))),
        (RULES, |route, _| Sheet::open(route, |app| house_rules::page(&app.context))),
    ],
    ..Feature::EMPTY
};

pub fn tool(say: Language) -> Button {
    let new = button("new-game", say.new_short(), Action::open(SHEET));
    Button { spelled_out: true, ..new }
        .icon(Icon::Plus)
        .named(say.new_game())
        .keys(&[Key::Char('n')])
}

/// The choices as they stand.
pub fn chosen_form(context: &Context) -> NewGameForm {
    context.recall().copied().unwrap_or_default()
}

/// The game that the player has picked, whose rivals, lessons and puzzles are the ones on offer.
pub fn chosen_game(context: &Context) -> Variant {
    chosen_form(context).rules.variant()
}

pub fn pick_game(variant: Variant, context: &mut Context) {
    *context.memo() = chosen_form(context).for_game(context.saves.settings.rules_for(variant));
}

/// Makes the choices those of the game on the board. The ladder has its own rules, and leaves the player's as they were.
pub fn follow_game(context: &mut Context) {
    let (game, mut form) = (&context.saves.game, NewGameForm::like(&context.saves.game));
    if matches!(game.rival, Rival::Character(_)) {
        form.rules = context.saves.settings.rules_for(form.rules.variant());
    }
    *context.memo() = form;
}

/// The game that was picked when this was last asked.
#[derive(Default)]
struct LastPick(Option<Variant>);

/// Someone who comes only for Oware's puzzles starts no game, and should still find Oware picked tomorrow.
pub fn recall_pick(context: &mut Context) {
    let picked = context.saves.visits.picked.as_deref().and_then(Variant::named);
    let is_due = |&game: &Variant| game != chosen_game(context) && context.games().contains(&game);
    if let Some(game) = picked.filter(is_due).filter(|_| !context.saves.game.is_under_way()) {
        pick_game(game, context);
    }
    *context.memo() = LastPick(Some(chosen_game(context)));
}

/// Only a change is saved, so that two tabs with different games do not write over each other for ever.
fn remember_pick(App { context, .. }: &mut App) {
    let game = chosen_game(context);
    if context.memo::<LastPick>().0.replace(game).is_some_and(|last| last != game) {
        context.saves.change(|saves| &mut saves.visits, |it| it.picked = Some(game.name().into()));
    }
}

/// A board on which nobody has moved gives way to one of a game that the site offers.
pub fn keep_to_games_on_offer(context: &mut Context) {
    if context.games().contains(&chosen_game(context)) {
        return;
    }
    pick_game(context.games()[0], context);
    if context.saves.game.record.moves().is_empty() {
        let first = NewGame::on_ladder(Character::Capybara, chosen_game(context), false);
        let game = first.begin_after(&context.saves.game, &mut context.rng);
        context.saves.commit_game(&game);
    }
}

/// Picks a game, with the rules that the player last chose for it.
pub fn pick(variant: Variant) -> Action {
    Action::run(move |app| {
        pick_game(variant, &mut app.context);
        app.tell(&News::Navigated);
    })
}

pub fn choose(form: NewGameForm) -> Action {
    Action::run(move |app| {
        *app.context.memo() = form;
        app.tell(&News::Navigated);
    })
}

pub fn open_at(tab: NewGameTab) -> Action {
    Action::run(move |app| show_tab(app, tab))
}

pub fn show_tab(app: &mut App, tab: NewGameTab) {
    app.context.memo::<NewGameForm>().tab = tab;
    match app.navigator.shows(SHEET) {
        true => app.tell(&News::Navigated),
        false => app.open_sheet(&Route::named(SHEET)),
    }
}

/// Starts an offline game, once the player has agreed to lose whatever it replaces.
pub fn start(new_game: NewGame) -> Action {
    let record = new_game.game.record.clone();
    let begin = Action::run(move |app| begin(app, new_game.clone()))
        .at_the_cost_of(game_under_way)
        .leaving_board();
    Action::run(move |app| {
        if !refuses_help_with(&record, &mut app.context) {
            app.execute(begin.clone());
        }
    })
}

fn game_under_way(app: &App) -> Option<Confirmation> {
    let (say, game) = (app.context.language, &app.context.saves.game);
    game.is_under_way().then(|| Confirmation {
        title: say.discard_title(),
        text: if game.rival == Rival::Friend {
            say.discard_friend_text()
        } else {
            say.discard_computer_text()
        },
        no: (say.back_to_game(), Action::BackToGame),
        yes: say.discard(),
    })
}

fn begin(app: &mut App, new_game: NewGame) {
    let context = &mut app.context;
    context.note_first_step();
    let game = new_game.begin_after(&context.saves.game, &mut context.rng);
    context.saves.commit_game(&game);
    follow_game(context);
    if !game.rival.uses_tables(game.record.rules().variant()) {
        context.free_search_memory();
    }
    app.navigator.reset((app.catalogue.root)(), context);
}
