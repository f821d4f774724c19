//! The index of lessons, each with its link, and the way to all else that explains a game.

use super::new_game::{chosen_form, chosen_game, pick_game};
use super::{analysis, course, help, homework, lesson, origins};
use crate::App;
use crate::save::Route;
use crate::shell::{Context, Feature, Opened, Sheet};
use crate::ui::flow::GAP;
use crate::ui::{Action, Icon, Page, Rect, Row, TARGET, button, item, rows};
use mancala_coach::Lesson;
use mancala_core::record::Record;
use mancala_core::rules::{Side, Tradition, Variant};

pub const SHEET: &str = "learn-sheet";
const LINK: &str = "lesson-link-sheet";
pub const FEATURE: Feature =
    Feature { screens: &[(SHEET, open), (LINK, open_link)], ..Feature::EMPTY };

fn open(route: &Route, app: &mut App) -> Opened {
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
    let is_on_board = on_board.rules().variant() == game;
    let rules = if is_on_board { on_board.rules() } else { chosen_form(context).rules };
    let position = Some(on_board.position()).filter(|it| is_on_board && it.to_move().is_some());
    let analyse = Action::Open(analysis::route(&Record::from_position(
        rules,
        position.unwrap_or(rules.start(Side::South)),
    )));

    let explain = Action::Open(Route::new(help::RULES, rules.to_string()));
    let lessons = lesson::lessons(game.standard_rules(), context);
    let passed = lessons.iter().filter(|(_, is_passed)| *is_passed).count();
    let mut rows = vec![
        item("help", Icon::Book, say.how_to_play(), say.about_help(), explain),
        item("origins", Icon::Globe, say.origins(), String::new(), Action::open(origins::SHEET)),
        Row::Heading(format!(
            "{} · {}",
            say.tutorial(),
            say.about_tutorial(passed as u32, lessons.len())
        )),
    ];
    rows.extend(
        (1..)
            .zip(lessons)
            .map(|(number, (lesson, is_passed))| lesson_row(number, lesson, is_passed, context)),
    );
    for tradition in
        Tradition::ALL.map(Tradition::rules).into_iter().filter(|it| it.variant() == game)
    {
        rows.push(Row::Heading(say.what_differs(&say.rules_name(tradition))));
        let lessons = (1..).zip(lesson::lessons(tradition, context));
        rows.extend(
            lessons.map(|(number, (lesson, is_passed))| {
                lesson_row(number, lesson, is_passed, context)
            }),
        );
    }
    rows.push(Row::Heading(say.go_further()));
    rows.extend(course::row(game, context));
    if game == Variant::Kalah {
        let start = Action::Open(analysis::route(&Record::new(game.standard_rules(), Side::South)));
        rows.push(item("openings", Icon::Chart, say.openings(), say.about_openings(), start));
    }
    rows.push(item("analysis", Icon::Pencil, say.analysis_board(), say.about_analysis(), analyse));
    let set = Action::Open(homework::setting::route(game));
    rows.push(item(
        "set-homework",
        Icon::People,
        say.set_homework(),
        say.about_set_homework(),
        set,
    ));
    let go_on =
        lesson::go_on(rules, context).map(|open| button("tutorial", say.offer_tutorial(), open));
    let footer = Vec::from_iter(go_on.map(|it| it.icon(Icon::Pointer).primary()));
    Page { footer, ..Page::new(SHEET, say.of_game(&say.learn(), game.standard_rules()), rows) }
}

fn lesson_row(number: usize, lesson: Lesson, is_passed: bool, context: &Context) -> Row {
    let (say, id) = (context.language, format!("lesson-{}", lesson.id()));
    let [title, ..] = say.lesson(lesson);
    let (icon, state) =
        if is_passed { (Icon::Check, say.lesson_passed()) } else { (Icon::Pointer, String::new()) };
    let open = item(
        &id,
        icon,
        format!("{number}. {title}"),
        state,
        Action::Open(lesson::route(lesson, 0)),
    );
    let link = button(
        &format!("link-{}", lesson.id()),
        String::new(),
        Action::Open(Route::new(LINK, lesson.id().into())),
    );
    let link = link.icon(Icon::Share).named(say.lesson_link(&title));
    Row::drawn(move |builder, column| {
        let mut left = *column;
        let beside =
            left.cut_right((TARGET + GAP) * builder.scale).cut_right(TARGET * builder.scale);
        rows::draw_row(builder, &open, "", &mut left);
        let height = column.cut_top(left.y - column.y).h;
        builder.button(Rect { h: height, ..beside }, &link);
    })
}

fn open_link(route: &Route, _: &mut App) -> Opened {
    let lesson = Lesson::from_id(&route.state)?;
    Sheet::open(route, move |App { context, .. }| {
        let (say, link) = (
            context.language,
            format!("{}?lesson={}", context.site().unwrap_or_default(), lesson.id()),
        );
        let [title, ..] = say.lesson(lesson);
        Page::of_link(
            LINK,
            title,
            say.about_lesson_link(),
            ("lesson-link", &link),
            &context.boot,
            say,
        )
    })
}
