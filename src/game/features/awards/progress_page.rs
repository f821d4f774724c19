//! The player's progress: the ladders, the puzzles, the accuracy and the achievements.

use super::{LOOKS, PROGRESS};
use crate::board::{Mood, Portrait};
use crate::features::{history, transfer};
use crate::progress::{self, Achievement, Standing};
use crate::shell::Context;
use crate::ui::{
    Action, Builder, Face, Icon, Page, Rect, Role, Row, celebration, item, point, portrait, rows,
    theme,
};
use mancala_coach::ladder::Character;

/// The chart shows the latest reviews, up to so many.
const CHARTED: usize = 30;

pub fn page(context: &Context) -> Page {
    let say = context.language;
    let page = Page::new(PROGRESS, say.your_progress(), Vec::new());
    page.drawn(|builder, column| draw(builder, column, &builder.app.context))
}

fn draw(builder: &mut Builder, column: &mut Rect, context: &Context) {
    let (say, scale) = (context.language, builder.scale);
    let open = |id, icon, label, sheet| item(id, icon, label, String::new(), Action::open(sheet));
    draw_ladders(builder, column.cut_top(104.0 * scale), context);
    column.cut_top(6.0 * scale);
    draw_figures(builder, column.cut_top(70.0 * scale), context);
    column.cut_top(6.0 * scale);
    add_row(builder, column, "", open("looks", Icon::Pencil, say.looks(), LOOKS));
    draw_accuracy(builder, column, context);
    let transfer = Action::open(transfer::SHEET);
    add_row(
        builder,
        column,
        "",
        item("transfer", Icon::Swap, say.transfer(), say.about_transfer(), transfer),
    );
    let heading =
        say.achievements(Achievement::count(&context.saves.awards), Achievement::ALL.len());
    add_row(builder, column, "achievements", Row::Heading(heading));
    for achievement in Achievement::ALL {
        draw_achievement(builder, column.cut_top(46.0 * scale), achievement, context);
    }
    column.cut_top(6.0 * scale);
    add_row(
        builder,
        column,
        "",
        open("statistics", Icon::Chart, say.statistics(), history::STATISTICS),
    );
}

/// `id` is for a row of text: a button has its own.
fn add_row(builder: &mut Builder, column: &mut Rect, id: &str, row: Row) {
    rows::draw_row(builder, &row, id, column);
    column.cut_top(7.0 * builder.scale);
}

fn draw_accuracy(builder: &mut Builder, column: &mut Rect, context: &Context) {
    let (say, scale, reviews) = (context.language, builder.scale, &context.saves.training.reviews);
    add_row(builder, column, "accuracy-title", Row::Heading(say.accuracy_over_time()));
    let all: Vec<u32> = reviews.iter().filter_map(|it| Some(it.accuracy?.min(100))).collect();
    let mut caption = say.no_accuracy_yet();
    if let Some(&last) = all.last() {
        draw_trend(
            builder,
            column.cut_top(76.0 * scale),
            &all[all.len().saturating_sub(CHARTED)..],
        );
        column.cut_top(4.0 * scale);
        caption = say.accuracy_trend(all.len(), all.iter().sum::<u32>() / all.len() as u32, last);
    }
    add_row(builder, column, "accuracy-trend", Row::Caption(caption));
    column.cut_top(4.0 * scale);
}

/// For each game, the next rival and the stars so far.
fn draw_ladders(builder: &mut Builder, rect: Rect, context: &Context) {
    let (say, scale, all) = (context.language, builder.scale, 3 * Character::ALL.len());
    for (index, &game) in context.games().iter().enumerate() {
        let cell = rect.column(index, context.games().len(), 6.0 * scale);
        let (next, stars) =
            (Standing::of(&context.saves, game).next, context.saves.awards.star_count(game));
        let spoken = format!(
            "{}: {}. {}: {}",
            say.variant(game),
            say.stars_of(stars, all),
            say.next_rival(),
            say.character(next)
        );
        builder.fill(cell, theme::PAPER_SUNKEN, 13.0 * scale);
        builder.element(cell, &format!("ladder-{}", game.name()), Role::Text, &spoken);
        let mut inner = cell.inset(4.0 * scale, 5.0 * scale);
        builder.text(
            inner.cut_top(20.0 * scale),
            &say.variant(game),
            Face::Bold.style(14.5 * scale, theme::INK),
        );
        let mut foot = inner.cut_bottom(20.0 * scale).at_most(66.0 * scale, 20.0 * scale);
        celebration::star(builder, foot.cut_left(16.0 * scale), true);
        builder.text(foot, &format!("{stars}/{all}"), Face::Bold.style(14.5 * scale, theme::INK));
        portrait::draw(builder, inner.grown(-3.0 * scale), Portrait::Character(next), Mood::Calm);
    }
}

fn draw_figures(builder: &mut Builder, rect: Rect, context: &Context) {
    let (say, scale, daily) = (context.language, builder.scale, &context.saves.daily);
    let figures = [
        ("streak", say.streak_label(), daily.streak(context.today())),
        ("best-streak", say.best_streak_label(), daily.best_streak()),
        ("strength", say.strength_label(), progress::strength(&context.saves) as usize),
        ("best-run", say.best_run_label(), context.saves.training.best_run as usize),
    ];
    for (index, (id, label, figure)) in figures.into_iter().enumerate() {
        let cell = rect.column(index, 4, 6.0 * scale);
        builder.fill(cell, theme::PAPER_SUNKEN, 13.0 * scale);
        builder.element(cell, id, Role::Text, &format!("{label}: {figure}"));
        let mut inner = cell.inset(4.0 * scale, 4.0 * scale);
        builder.text(
            inner.cut_top(29.0 * scale),
            &figure.to_string(),
            Face::Bold.style(22.0 * scale, theme::GREEN),
        );
        builder.text(inner, &label, Face::Regular.style(12.0 * scale, theme::FAINT_INK));
    }
}

/// From 40% at the bottom to 100% at the top, with a line at each twenty.
fn draw_trend(builder: &mut Builder, rect: Rect, accuracies: &[u32]) {
    let scale = builder.scale;
    builder.fill(rect, theme::WHITE, 13.0 * scale);
    let mut plot = rect.inset(10.0 * scale, 10.0 * scale);
    let axis = plot.cut_left(30.0 * scale);
    let height = |percent: u32| plot.bottom() - plot.h * percent.saturating_sub(40) as f32 / 60.0;
    for percent in [40, 60, 80, 100] {
        let label = Rect::around(point(axis.centre().x, height(percent)), axis.w, 14.0 * scale);
        builder.text(
            label,
            &format!("{percent}%"),
            Face::Regular.style(10.5 * scale, theme::FAINT_INK).left(),
        );
        builder.fill(Rect { y: height(percent), h: 1.0, ..plot }, theme::PAPER_SUNKEN, 0.0);
    }
    let at = |index: usize| {
        point(plot.column(index, accuracies.len(), 0.0).centre().x, height(accuracies[index]))
    };
    for index in 0..accuracies.len() {
        let (from, to) = (at(index.saturating_sub(1)), at(index));
        builder.line(from, to, theme::GREEN, 2.0 * scale);
        builder.pill(Rect::around(to, 7.0 * scale, 7.0 * scale), theme::GREEN);
    }
}

fn draw_achievement(
    builder: &mut Builder,
    mut rect: Rect,
    achievement: Achievement,
    context: &Context,
) {
    let (say, scale) = (context.language, builder.scale);
    let ([title, task], is_earned) =
        (say.achievement(achievement as usize), context.saves.awards.has(achievement.id()));
    let spoken =
        format!("{title}. {task}: {}", if is_earned { say.earned() } else { say.not_earned() });
    builder.element(rect, &format!("achievement-{}", achievement.id()), Role::Text, &spoken);
    let medal = rect.cut_left(rect.h).grown(-4.0 * scale);
    let (ground, icon, ink) = match is_earned {
        true => (theme::GOLD, Icon::Trophy, theme::INK),
        false => (theme::PAPER_SUNKEN, Icon::Lock, theme::FAINT_INK),
    };
    builder.pill(medal, ground);
    builder.icon(medal.grown(-9.0 * scale), icon, ink);
    rect = rect.inset(5.0 * scale, 3.5 * scale);
    builder.text(rect.cut_top(20.0 * scale), &title, Face::Bold.style(15.0 * scale, ink).left());
    builder.text(rect, &task, Face::Regular.style(13.0 * scale, theme::FAINT_INK).left());
}
