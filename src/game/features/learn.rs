//! The way to all that teaches.

use super::daily::{self, practice};
use super::exercise::{self, Topic};
use super::new_game::{chosen_form, chosen_game, pick_game};
use super::{analysis, help, history};
use crate::App;
use crate::parts::Part;
use crate::save::Route;
use crate::shell::{Context, Feature, Opened, Sheet};
use crate::ui::{Action, Button, Icon, Page, Row, button, item};
use mancala_coach::{Grade, Puzzle};
use mancala_core::record::Record;
use mancala_core::rules::{Ruleset, Side, Variant};

pub const SHEET: &str = "learn-sheet";

pub const FEATURE: Feature = Feature { screens: &[(SHEET, open)], ..Feature::EMPTY };

fn open(route: &Route, app: &mut App) -> Opened {
    // The puzzles are one tap away, so they should be here by then.
    app.context.download(Part::Puzzles);
    // Opened from a game, it is about that game, whatever has been picked meanwhile.
    let on_board = app.board().situation.record;
    if !on_board.moves().is_empty() && !app.navigator.has_sheet() {
        pick_game(on_board.rules().variant(), &mut app.context);
    }
    Sheet::open(route, |app| page(&app.context, app.board().situation.record))
}

/// All of it is of the picked game. If `on_board` is too, the analysis opens on its position.
fn page(context: &Context, on_board: &Record) -> Page {
    let (say, game) = (context.language, chosen_game(context));
    let mut rows = Vec::new();
    if let Some(next) = exercise::next_lesson(game, context) {
        let lessons = exercise::lessons(game, context);
        let solved = lessons.iter().filter(|(_, is_solved)| *is_solved).count();
        let about = say.about_tutorial(solved as u32, lessons.len());
        rows.push(item("tutorial", Icon::Bulb, say.tutorial(), about, Action::Open(next.route())));
    }
    let is_on_board = on_board.rules().variant() == game;
    let rules = if is_on_board { on_board.rules() } else { chosen_form(context).rules };
    let position = Some(on_board.position()).filter(|it| is_on_board && it.to_move().is_some());
    let start = position.unwrap_or(rules.start(Side::South));
    let analyse = Action::Open(analysis::route(&Record::from_position(rules, start)));
    let daily = Topic::Daily(context.today());
    let (daily_icon, about_daily) = match context.saves.daily.on(context.today()).is_some() {
        true => (Icon::Check, say.daily_done()),
        false if game == Ruleset::STANDARD.variant() => (Icon::Star, say.about_daily()),
        false => (Icon::Star, say.about_daily_elsewhere()),
    };
    let [help, history] = [help::RULES, history::SHEET].map(Action::open);
    rows.extend([
        item("help", Icon::Book, say.how_to_play(), say.about_help(), help),
        item("history", Icon::Chart, say.history(), say.about_history(), history),
        item("analysis", Icon::Pencil, say.analysis_board(), say.about_analysis(), analyse),
    ]);
    if daily::is_offered(context) {
        rows.push(item(
            "daily-puzzle",
            daily_icon,
            say.daily_puzzle(),
            about_daily,
            Action::Open(daily.route()),
        ));
    }
    if !Puzzle::ids(game).is_empty() {
        let buttons = Grade::ALL.map(|grade| puzzles_button(game, grade, context));
        rows.extend([Row::Caption(say.puzzles()), Row::Buttons(buttons.into())]);
    }
    for (button, about) in practice(context) {
        rows.push(Row::Item(button, about));
    }
    Page::new(SHEET, say.of_game(&say.learn(), game), rows)
}

/// Opens the grade's first puzzle that is not solved.
fn puzzles_button(game: Variant, grade: Grade, context: &Context) -> Button {
    let (say, puzzles) = (context.language, || exercise::puzzles(game, grade, context));
    let (all, solved) = (puzzles().count(), puzzles().filter(|(_, is_solved)| *is_solved).count());
    let next = puzzles().min_by_key(|&(_, is_solved)| is_solved).map_or(0, |(id, _)| id);
    let id = ["puzzles-easy", "puzzles-medium", "puzzles-hard"][grade as usize];
    let (name, open) = (say.grade(grade), Action::Open(Topic::Puzzle(next).route()));
    button(id, format!("{name}\n{solved}/{all}"), open).named(say.puzzles_of(&name, solved, all))
}
