//! The daily puzzle with its streak and calendar, and the other ways to practise.

use super::{SHEET, daily_boast};
use crate::calendar::{Month, name_day, weekday};
use crate::features::exercise::{self, Topic};
use crate::features::mistakes::{self, open_mistakes};
use crate::io::Boot;
use crate::save::DailyResults;
use crate::shell::Context;
use crate::ui::{
    Action, Builder, Button, Face, Icon, PADDING, Page, Rect, Role, Row, TARGET, button, theme,
};

/// How far back the calendar goes, in months. Any further, and a puzzle would come up twice.
const MONTHS_KEPT: u32 = 23;

/// The buttons of the run and of the player's mistakes, each with a line about it.
pub fn practice(context: &Context) -> [(Button, String); 2] {
    let say = context.language;
    let about_mistakes = match open_mistakes(context).count() {
        0 => say.about_mistakes(),
        count => say.mistakes_waiting(count),
    };
    let run = button("puzzle-run", say.puzzle_run(), Action::Open(exercise::run_route()));
    let mistakes = button("mistakes", say.your_mistakes(), Action::Open(mistakes::route()));
    [(run.icon(Icon::Chart), say.about_run()), (mistakes.icon(Icon::Again), about_mistakes)]
}

pub fn page(context: &Context, months_back: u32) -> Page {
    let (say, today) = (context.language, context.today());
    let mut footer = Vec::new();
    match daily_boast(context) {
        Some(text) => {
            let Boot { can_copy, can_share, .. } = context.boot;
            let (id, label) = match can_share {
                true => ("copy-daily", say.copy()),
                false => ("share-daily", say.copy_result()),
            };
            footer.extend(can_copy.then(|| button(id, label, Action::Copy(text.clone()))));
            let share = button("share-daily", say.share(), Action::Share(text));
            footer.extend(can_share.then(|| share.icon(Icon::Share)));
        }
        None => {
            let open = Action::Open(Topic::Daily(today).route());
            footer.push(button("daily-today", say.daily_puzzle(), open));
        }
    }
    if let Some(last) = footer.pop() {
        footer.push(last.primary());
    }
    // Side by side, both are in sight under the calendar.
    let [(run, _), (mistakes, _)] = practice(context);
    let rows = vec![Row::Caption(say.about_make_up()), Row::Buttons(vec![run, mistakes])];
    let page = Page { footer, ..Page::new(SHEET, say.puzzles_title(), rows) };
    page.drawn(move |builder, column| {
        let (context, results) = (&builder.app.context, &builder.app.context.saves.daily);

        draw_streak(builder, column.cut_top(36.0 * builder.scale), results.streak(today), context);
        draw_month(builder, column, months_back, results, context);
    })
}

fn draw_streak(builder: &mut Builder, rect: Rect, days: usize, context: &Context) {
    let (say, scale) = (context.language, builder.scale);
    // Nobody is told that their streak is nought.
    let text = if days == 0 { say.daily_waiting() } else { say.streak_of(days) };
    let style = Face::Bold.style(19.0 * scale, theme::INK);
    builder.fill(rect, theme::GOLD, 12.0 * scale);
    let mut inner = rect.at_most((style.width(&text) + 32.0 * scale).min(rect.w), rect.h);
    builder.icon(inner.cut_left(22.0 * scale), Icon::Flame, theme::RED);
    builder.text(inner, &text, style);
    builder.element(rect, "streak", Role::Text, &text);
}

fn draw_month(
    builder: &mut Builder,
    column: &mut Rect,
    back: u32,
    results: &DailyResults,
    context: &Context,
) {
    let (say, scale, today) = (context.language, builder.scale, context.today());
    let (month, target) = (Month::of(today).earlier(back), TARGET * scale);
    let mut head = column.cut_top(target + 2.0 * scale).at_most(column.w, target);
    let turn = |id, name, icon, back| {
        button(id, String::new(), Action::Replace(super::route(back))).named(name).icon(icon)
    };
    let earlier = turn("earlier-month", say.earlier_month(), Icon::Previous, back + 1)
        .enabled(back < MONTHS_KEPT);
    let later = turn("later-month", say.later_month(), Icon::Next, back.saturating_sub(1))
        .enabled(back > 0);
    builder.button_in(head.cut_left(target), &earlier, theme::PAPER, theme::INK);
    let corner = head.cut_right(target);
    let title = say.month_of(&say.month(month.index), month.year);
    builder.text(head, &title, Face::Bold.style(16.0 * scale, theme::INK));
    builder.element(head, "month", Role::Heading, &title);
    builder.button_in(corner, &later, theme::PAPER, theme::INK);

    // Seven targets need the sheet's margins too, on the narrowest phone.
    let widen = |row: Rect| {
        Rect::around(
            row.centre(),
            row.w.max(7.0 * target).min(row.w + 2.0 * PADDING * scale),
            row.h,
        )
    };
    let names = widen(column.cut_top(16.0 * scale));
    for index in 0..7 {
        builder.text(
            names.column(index, 7, 0.0),
            &say.weekday(index),
            Face::Regular.style(12.0 * scale, theme::FAINT_INK),
        );
    }
    let mut week = names;
    for day in month.days.clone() {
        if day == month.days.start || weekday(day) == 0 {
            week = widen(column.cut_top(target));
        }
        let (cell, number) =
            (week.column(weekday(day), 7, 0.0), (day - month.days.start + 1).to_string());
        let is_solved = results.on(day).is_some();
        let disc = cell.at_most(34.0 * scale, 34.0 * scale);
        // A date that a journey west has put in the future again stays solved, and can be opened.
        if day <= today || is_solved {
            let remarks = [(day == today).then(|| say.today()), is_solved.then(|| say.solved())];
            let spoken = remarks
                .into_iter()
                .flatten()
                .fold(name_day(day, say), |all, it| format!("{all}. {it}"));
            let open =
                button(&format!("day-{number}"), spoken, Action::Open(Topic::Daily(day).route()));
            builder.control(cell, &open, theme::PAPER, theme::INK);
            builder.pill(disc, if is_solved { theme::GREEN } else { theme::PAPER_SUNKEN });
        }
        if day == today {
            builder.outline(disc.grown(2.5 * scale), theme::AMBER, disc.w, 3.0 * scale);
        }
        if is_solved {
            builder.icon(
                disc.at_most(11.0 * scale, 11.0 * scale).lowered(9.5 * scale),
                Icon::Check,
                theme::CREAM,
            );
        }
        let ink = if is_solved { theme::CREAM } else { theme::FAINT_INK };
        builder.text(
            disc.lowered(if is_solved { -3.0 * scale } else { 0.0 }),
            &number,
            Face::Bold.style(14.0 * scale, ink),
        );
    }
    column.cut_top(6.0 * scale);
}
