//! All the puzzles: a run, the player's mistakes, and the daily one with its streak and calendar.

use super::{SHEET, daily_boast};
use crate::calendar::{Month, name_day, weekday};
use crate::features::exercise::{self, Topic};
use crate::features::mistakes::{self, open_mistakes};
use crate::features::{course, new_game::chosen_game};
use crate::io::Boot;
use crate::shell::Context;
use crate::ui::flow::{self, Words};
use crate::ui::{Action, Builder, Icon, PADDING, Page, Rect, Role, Row, TARGET, button, theme};
use mancala_core::rules::Variant;

/// How far back the calendar goes, in months. Any further, and a puzzle would come up twice.
const MONTHS_KEPT: u32 = 23;

fn practice(context: &Context) -> Vec<Row> {
    let say = context.language;
    let about_mistakes = match open_mistakes(context).count() {
        0 => say.about_mistakes(),
        count => say.mistakes_waiting(count),
    };
    let run = button("puzzle-run", say.puzzle_run(), Action::Open(exercise::run_route()));
    let mistakes = button("mistakes", say.your_mistakes(), Action::Open(mistakes::route()));
    let course = course::row(chosen_game(context), context);
    let rows = [
        Row::Item(run.icon(Icon::Chart), say.about_run()),
        Row::Item(mistakes.icon(Icon::Again), about_mistakes),
    ];
    course.into_iter().chain(rows).collect()
}

pub fn page(context: &Context, months_back: u32) -> Page {
    let (say, today) = (context.language, context.today());
    let (mut rows, mut footer) = (practice(context), Vec::new());
    let Some(game) = super::game(context) else {
        return Page::new(SHEET, say.puzzles_title(), rows);
    };
    match daily_boast(game, context) {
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
            let open = Action::Open(Topic::Daily(game, today).route());
            footer.push(button("daily-today", say.daily_puzzle(), open));
        }
    }
    if let Some(last) = footer.pop() {
        footer.push(last.primary());
    }
    rows.extend([
        Row::Heading(say.of_game(&say.daily_puzzle(), game.standard_rules())),
        Row::drawn(move |builder, column| {
            let (context, results) = (&builder.app.context, &builder.app.context.saves.daily);
            draw_streak(builder, column, results.streak(game, today), context);
            draw_month(builder, column, months_back, game, context);
        }),
        Row::Caption(say.about_make_up()),
    ]);
    Page { footer, ..Page::new(SHEET, say.puzzles_title(), rows) }
}

fn draw_streak(builder: &mut Builder, column: &mut Rect, days: usize, context: &Context) {
    // Nobody is told that their streak is nought.
    let text =
        if days == 0 { context.language.daily_waiting() } else { context.language.streak_of(days) };
    let words = Words::new(&text, builder.bold(18.0, theme::INK).left());
    let cell = flow::strip(builder, column, &words, (22.0, 22.0), 0.0, 36.0);
    builder.fill(cell.rect, theme::GOLD, 12.0 * builder.scale);
    builder.icon(cell.picture, Icon::Flame, theme::RED);
    words.draw(builder, cell.words);
    builder.element(cell.rect, "streak", Role::Text, &text);
}

fn draw_month(
    builder: &mut Builder,
    column: &mut Rect,
    back: u32,
    game: Variant,
    context: &Context,
) {
    let (say, scale, today) = (context.language, builder.scale, context.today());
    let (month, target) = (Month::of(today).earlier(back), TARGET * scale);
    let title = say.month_of(&say.month(month.index), month.year);
    let words = Words::new(&title, builder.bold(16.0, theme::INK));
    let mut head = column.cut_top(words.height(column.w - 2.0 * target).max(target + 2.0 * scale));
    let turn = |id, name, icon, back| {
        button(id, String::new(), Action::Replace(super::route(back))).named(name).icon(icon)
    };
    let earlier = turn("earlier-month", say.earlier_month(), Icon::Previous, back + 1)
        .enabled(back < MONTHS_KEPT);
    let later = turn("later-month", say.later_month(), Icon::Next, back.saturating_sub(1))
        .enabled(back > 0);
    builder.button_in(head.cut_left(target), &earlier, theme::PAPER, theme::INK);
    let corner = head.cut_right(target);
    words.draw(builder, head);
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
    let faint = builder.regular(12.0, theme::FAINT_INK);
    let names = widen(column.cut_top(faint.height(1) + scale));
    let are_too_wide = (0..7).any(|index| faint.width(&say.weekday(index)) > names.w / 7.0);
    for index in 0..7 {
        let name: String =
            say.weekday(index).chars().take(if are_too_wide { 1 } else { usize::MAX }).collect();
        builder.text(names.column(index, 7, 0.0), &name, faint);
    }
    let mut week = names;
    for day in month.days.clone() {
        if day == month.days.start || weekday(day) == 0 {
            week = widen(column.cut_top(target.max(26.0 * builder.text_scale)));
        }
        let (cell, number) =
            (week.column(weekday(day), 7, 0.0), (day - month.days.start + 1).to_string());
        let is_solved = context.saves.daily.on(game, day).is_some();
        let disc = cell.grown(-scale).at_most(34.0 * builder.text_scale, 34.0 * builder.text_scale);
        // A date that a journey west has put in the future again stays solved, and can be opened.
        if day <= today || is_solved {
            let remarks = [(day == today).then(|| say.today()), is_solved.then(|| say.solved())];
            let spoken = remarks
                .into_iter()
                .flatten()
                .fold(name_day(day, say), |all, it| format!("{all}. {it}"));
            let open = button(
                &format!("day-{number}"),
                spoken,
                Action::Open(Topic::Daily(game, day).route()),
            );
            builder.control(cell, &open, theme::PAPER, theme::INK);
            builder.pill(disc, if is_solved { theme::GREEN } else { theme::PAPER_SUNKEN });
        }
        if day == today {
            builder.outline(disc.grown(2.5 * scale), theme::AMBER, disc.w, 3.0 * scale);
        }
        if is_solved {
            builder.icon(
                disc.at_most(11.0 * scale, 11.0 * scale).lowered(disc.h / 2.0 - 7.5 * scale),
                Icon::Check,
                theme::CREAM,
            );
        }
        let ink = if is_solved { theme::CREAM } else { theme::FAINT_INK };
        builder.text(
            cell.lowered(if is_solved { -3.0 * scale } else { 0.0 }),
            &number,
            builder.bold(14.0, ink),
        );
    }
    column.cut_top(6.0 * scale);
}
