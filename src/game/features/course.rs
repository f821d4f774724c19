//! The course: a game's themes, each with a demonstration and its puzzles. `exercise` plays them.

use super::exercise::Topic;
use crate::App;
use crate::parts::Part;
use crate::progress::{solved_in, weakest_theme};
use crate::save::Route;
use crate::shell::{Context, Feature, Opened, Sheet};
use crate::ui::{Action, Button, Icon, Page, Row, button, item};
use mancala_coach::{Puzzle, Theme};
use mancala_core::rules::Variant;

const SHEET: &str = "course-sheet";
pub const FEATURE: Feature = Feature { screens: &[(SHEET, open)], ..Feature::EMPTY };

/// The way to a game's course, if it has one.
pub fn row(game: Variant, context: &Context) -> Option<Row> {
    let (say, themes) = (context.language, Theme::of(game));
    let solved = themes.iter().map(|&theme| solved_in(&context.saves, game, theme)).sum();
    let detail = match solved {
        0 => say.about_course(themes.len()),
        _ => say.solved_of(solved, themes.len() * usize::from(Puzzle::IN_THEME)),
    };
    let open = Action::Open(Route::new(SHEET, game.name().into()));
    (!themes.is_empty()).then(|| item("course", Icon::Book, say.course(), detail, open))
}

pub fn weakest_row(game: Variant, context: &Context) -> Option<Row> {
    let (say, theme) = (context.language, weakest_theme(&context.saves, game)?);
    let (id, label) =
        (format!("weakest-{}", game.name()), say.practise_theme(&say.theme(theme, game)));
    Some(item(
        &id,
        Icon::Flag,
        label,
        say.weakest_in(&say.variant(game)),
        go_on(game, theme, context),
    ))
}

/// Leads from a mistake to its theme.
pub fn tool(game: Variant, theme: Theme, context: &Context) -> Button {
    let say = context.language;
    let practise = button("practise-theme", say.practise(), go_on(game, theme, context));
    practise.named(say.practise_theme(&say.theme(theme, game))).icon(Icon::Book)
}

/// Opens the first puzzle that is not solved. Before the first, and after the last, comes the demonstration.
fn go_on(game: Variant, theme: Theme, context: &Context) -> Action {
    let (shown, mut ids) = Puzzle::of_theme(game, theme);
    let has_begun = solved_in(&context.saves, game, theme) > 0;
    let next = ids.find(|&id| has_begun && !context.saves.puzzles.has(id));
    Action::Open(Topic::Course(next.unwrap_or(shown)).route())
}

fn open(route: &Route, app: &mut App) -> Opened {
    let game = Variant::named(&route.state)?;
    // The puzzles are one tap away, so they should be here by then.
    app.context.download(Part::Puzzles);
    Sheet::open_as_hub(route, move |app| page(game, &app.context))
}

fn page(game: Variant, context: &Context) -> Page {
    let (say, weakest) = (context.language, weakest_theme(&context.saves, game));
    let row = |(number, &theme): (usize, &Theme)| {
        let (solved, all) = (solved_in(&context.saves, game, theme), usize::from(Puzzle::IN_THEME));
        let (icon, detail) = match say.solved_of(solved, all) {
            count if weakest == Some(theme) => {
                (Icon::Flag, format!("{count} · {}", say.your_weakest()))
            }
            count => (if solved == all { Icon::Check } else { Icon::Pointer }, count),
        };
        let label = format!("{number}. {}", say.theme(theme, game));
        item(&format!("theme-{}", theme.id()), icon, label, detail, go_on(game, theme, context))
    };
    Page::new(
        SHEET,
        say.of_game(&say.course(), game.standard_rules()),
        (1..).zip(Theme::of(game)).map(row).collect(),
    )
}
