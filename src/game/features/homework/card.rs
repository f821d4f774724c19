//! A homework's sheet: what there is to do and, as it gets done, the card that says how it went.

use super::tasks::{Homework, MOST_TASKS, Task};
use crate::App;
use crate::calendar::name_day;
use crate::shell::Context;
use crate::ui::flow::{self, Words};
use crate::ui::{
    Action, Builder, Confirmation, Icon, Page, Rect, Role, Row, Tone, button, item, theme,
};
use mancala_text::Language;

pub const SHEET: &str = "homework-sheet";

/// A link's unknown ids are named up to so many, each cut to this length.
const MOST_NAMED: usize = 8;
const LONGEST_ID: usize = 24;

pub fn page(homework: &Homework, context: &Context) -> Page {
    let (say, marks) = (context.language, homework.marks(&context.saves));
    let mut page = Page::new(SHEET, say.homework(), Vec::new());
    if homework.tasks.len() > MOST_TASKS {
        return Page { rows: vec![Row::Paragraph(say.too_many_tasks(MOST_TASKS))], ..page };
    }
    page.note = name_unknown(&homework.unknown, say).map(|text| (text, true));
    let done = marks.iter().filter(|[_, is_done]| *is_done).count();
    if done == 0 {
        let count = homework.tasks.len();
        page.rows.push(Row::Paragraph(if count == 0 {
            say.no_tasks()
        } else {
            say.about_homework(count)
        }));
    } else {
        let (lines, marks) = (summary(homework, &marks, context), marks.clone());
        page = page.drawn(move |builder, column| draw_result(builder, column, &lines, &marks));
    }
    for (number, (task, mark)) in (1..).zip(homework.tasks.iter().zip(&marks)) {
        let (icon, state) = match mark {
            [false, true] => (Icon::SolidStar, Some(say.at_first_try())),
            [true, true] => (Icon::Check, Some(say.with_slip_or_hint())),
            _ => (Icon::Pointer, None),
        };
        let game = task.game().map(|game| say.variant(game));
        let (label, state) =
            (task.title(say), Vec::from_iter(game.into_iter().chain(state)).join(" · "));
        page.rows.push(item(
            &format!("task-{number}"),
            icon,
            label,
            state,
            Action::Open(task.route()),
        ));
    }
    if done > 0 {
        let again = homework.clone();
        let again = Action::run(move |app| again.start_again(&mut app.context.saves));
        page.rows.push(Row::Buttons(vec![button(
            "homework-again",
            say.do_again(),
            again.at_the_cost_of(result),
        )]));
        page = page.passing_on(&as_text(homework, &marks, context), &context.boot, say);
    }
    if let Some((task, _)) = homework.tasks.iter().zip(&marks).find(|(_, [_, is_done])| !is_done) {
        let label = if done == 0 { say.start_homework() } else { say.resume_short() };
        // Only one way to pass it on has room beside this.
        page.footer.drain(..page.footer.len().saturating_sub(1));
        page.footer.iter_mut().for_each(|it| it.tone = Tone::Plain);
        page.footer.push(
            button("start-homework", label, Action::Open(task.route()))
                .icon(Icon::Pointer)
                .primary(),
        );
    }
    page
}

fn result(app: &App) -> Option<Confirmation> {
    let say = app.context.language;
    Some(Confirmation::new(say, say.do_again_title(), say.do_again_text(), say.do_again()))
}

fn name_unknown(ids: &[String], say: Language) -> Option<String> {
    let short =
        |id: &String| String::from_iter(id.chars().filter(|it| !it.is_control()).take(LONGEST_ID));
    let named = Vec::from_iter(ids.iter().take(MOST_NAMED).map(short)).join(", ");
    let more = if ids.len() > MOST_NAMED { "…" } else { "" };
    (!ids.is_empty()).then(|| say.unknown_tasks(&(named + more)))
}

/// How many were solved at the first try, and then all else that a teacher would ask.
fn summary(homework: &Homework, marks: &[[bool; 2]], context: &Context) -> [String; 2] {
    let (say, count) =
        (context.language, |wanted| marks.iter().filter(|&&it| it == wanted).count());
    let mut details = vec![say.solved_of(count([false, true]) + count([true, true]), marks.len())];
    details.push(name_day(context.today(), say));
    details.extend(homework.is_repeated(&context.saves).then(|| say.repeated_here()));
    [say.first_tries(count([false, true]), marks.len()), details.join(" · ")]
}

/// It tells how each task went, and no move.
fn as_text(homework: &Homework, marks: &[[bool; 2]], context: &Context) -> String {
    let ([headline, details], say) = (summary(homework, marks, context), context.language);
    let line = |(task, mark): (&Task, &[bool; 2])| {
        let sign = match mark {
            [false, true] => '⭐',
            [true, true] => '✅',
            _ => '⬜',
        };
        format!("{sign} {}", task.title(say))
    };
    let head =
        [format!("{} · {}", say.game_name(), say.homework()), format!("⭐ {headline}"), details];
    Vec::from_iter(head.into_iter().chain(homework.tasks.iter().zip(marks).map(line))).join("\n")
}

fn draw_result(
    builder: &mut Builder,
    column: &mut Rect,
    [headline, details]: &[String; 2],
    marks: &[[bool; 2]],
) {
    let words = Words::new(headline, builder.bold(22.0, theme::INK).left())
        .and(details, builder.regular(13.5, theme::INK).left());
    let cell = flow::strip(builder, column, &words, (34.0, 34.0), 0.0, 76.0);
    let is_finished = marks.iter().all(|[_, is_done]| *is_done);
    builder.fill(
        cell.rect,
        if is_finished { theme::GOLD } else { theme::WHITE },
        14.0 * builder.scale,
    );
    builder.element(cell.rect, "homework-result", Role::Text, &format!("{headline}. {details}"));
    builder.icon(cell.picture, if is_finished { Icon::Trophy } else { Icon::Star }, theme::INK);
    words.draw(builder, cell.words);
    column.cut_top(flow::GAP * builder.scale);
}
