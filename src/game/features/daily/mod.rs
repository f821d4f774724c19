//! The daily puzzle: its calendar, its streak and sharing it. `exercise` plays it.

mod calendar_page;

use super::exercise::{Exercise, Topic};
use super::new_game::{chosen_game, pick_game};
use crate::App;
use crate::board::BoardState;
use crate::calendar::name_day;
use crate::parts::Part;
use crate::save::Route;
use crate::shell::{Context, Feature, News, Opened, Sheet};
use crate::ui::{Action, Button, Icon, Scene, button};
use mancala_coach::Puzzle;
use mancala_core::rules::{Ruleset, Variant};

const SHEET: &str = "daily-sheet";

pub const FEATURE: Feature = Feature { screens: &[(SHEET, open)], add_to_scene, ..Feature::EMPTY };

/// The sheet, with the calendar of the month so many before this one.
pub fn route(months_back: u32) -> Route {
    Route::new(SHEET, months_back.to_string())
}

/// This month's sheet, of one game whichever has been picked.
pub fn route_of(game: Variant) -> Route {
    Route::new(SHEET, format!("0 {}", game.name()))
}

/// Whose daily puzzle is on offer: the picked game's or, if that has none, another's.
pub fn game(context: &Context) -> Option<Variant> {
    let mut games = [chosen_game(context)].into_iter().chain(context.games().iter().copied());
    games.find(|&game| Puzzle::daily(game, 0).is_some())
}

fn open(route: &Route, app: &mut App) -> Opened {
    let (months_back, named) = route.state.split_once(' ').unwrap_or((&route.state, ""));
    let months_back = months_back.parse::<u8>().ok()?.into();
    if let Some(&game) = app.context.games().iter().find(|game| game.name() == named) {
        pick_game(game, &mut app.context);
    }
    // The puzzles are one tap away, so they should be here by then.
    app.context.download(Part::Puzzles);
    app.context.tell(News::Progressed);
    Sheet::open_as_hub(route, move |app| calendar_page::page(&app.context, months_back))
}

/// Under a daily puzzle, a tool leads to the calendar or, once today's is solved, to sharing it.
fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    let Some(Topic::Daily(game, day)) = app.navigator.front_as::<Exercise>().map(|it| it.topic)
    else {
        return;
    };
    let daily = button("daily", board.say.days_short(), Action::Open(route_of(game)));
    scene.tools.push(match board.outcome().is_some() && day == app.context.today() {
        true => Button { label: board.say.send(), ..daily }.icon(Icon::Share).primary(),
        false => daily.icon(Icon::Calendar),
    });
}

/// A few lines about today's puzzle, once it is solved. They show how it went, and no move.
pub fn daily_boast(game: Variant, context: &Context) -> Option<String> {
    let (say, today, results) = (context.language, context.today(), &context.saves.daily);
    // Each kind of step has a shape of its own, for those who cannot tell the colours.
    let mark = |step: char| match step {
        '0' => '🟢',
        '1' => '🔶',
        _ => '💡',
    };
    let is_usual = game == Ruleset::STANDARD.variant();
    let name = if is_usual { say.game_name() } else { say.variant(game) };
    let rules = if is_usual { String::new() } else { format!("&rules={}", game.standard_rules()) };
    let mut lines = vec![
        format!("{name} · {} · {}", say.daily_puzzle(), name_day(today, say)),
        results.on(game, today)?.steps.chars().take(16).map(mark).collect(),
        format!("🔥 {}", say.streak_of(results.streak(game, today))),
    ];
    lines.extend(context.site().map(|site| site + "?open=daily" + &rules));
    lines.retain(|line| !line.is_empty());
    Some(lines.join("\n"))
}
