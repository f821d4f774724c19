//! The daily puzzle: its calendar, its streak and sharing it. `exercise` plays it.

mod calendar_page;

use super::exercise::{Exercise, Topic};
use crate::App;
use crate::board::BoardState;
use crate::calendar::name_day;
use crate::parts::Part;
use crate::save::Route;
use crate::shell::{Context, Feature, News, Opened, Sheet};
use crate::ui::{Action, Button, Icon, Scene, button};
use mancala_core::rules::Ruleset;

const SHEET: &str = "daily-sheet";

pub const FEATURE: Feature = Feature { screens: &[(SHEET, open)], add_to_scene, ..Feature::EMPTY };

/// The sheet, with the calendar of the month so many before this one.
pub fn route(months_back: u32) -> Route {
    Route::new(SHEET, months_back.to_string())
}

/// It is one of standard Kalah.
pub fn is_offered(context: &Context) -> bool {
    context.games().contains(&Ruleset::STANDARD.variant())
}

fn open(route: &Route, app: &mut App) -> Opened {
    let months_back = route.state.parse::<u8>().ok()?.into();
    // The puzzles are one tap away, so they should be here by then.
    app.context.download(Part::Puzzles);
    app.context.tell(News::Progressed);
    Sheet::open_as_hub(route, move |app| calendar_page::page(&app.context, months_back))
}

/// Under a daily puzzle, a tool leads to the calendar or, once today's is solved, to sharing it.
fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    let Some(Topic::Daily(day)) = app.navigator.front_as::<Exercise>().map(|it| it.topic) else {
        return;
    };
    let daily = button("daily", board.say.days_short(), Action::Open(route(0)));
    scene.tools.push(match board.outcome().is_some() && day == app.context.today() {
        true => Button { label: board.say.send(), ..daily }.icon(Icon::Share).primary(),
        false => daily.icon(Icon::Calendar),
    });
}

/// A few lines about today's puzzle, once it is solved. They show how it went, and no move.
pub fn daily_boast(context: &Context) -> Option<String> {
    let (say, today, results) = (context.language, context.today(), &context.saves.daily);
    // Each kind of step has a shape of its own, for those who cannot tell the colours.
    let mark = |step: char| match step {
        '0' => '🟢',
        '1' => '🔶',
        _ => '💡',
    };
    let mut lines = vec![
        format!("{} · {} · {}", say.game_name(), say.daily_puzzle(), name_day(today, say)),
        results.on(today)?.steps.chars().take(16).map(mark).collect(),
        format!("🔥 {}", say.streak_of(results.streak(today))),
    ];
    lines.extend(context.site().map(|site| site + "?open=daily"));
    lines.retain(|line| !line.is_empty());
    Some(lines.join("\n"))
}
