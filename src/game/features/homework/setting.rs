//! The teacher's sheets: picking a homework's lessons and puzzles, and then its link.

use super::tasks::{Homework, MOST_TASKS, Task};
use crate::App;
use crate::save::Route;
use crate::shell::{Context, News, Opened, Screen, Sheet};
use crate::ui::{Action, Button, Icon, Page, Row, button, choice, item};
use mancala_coach::{Lesson, Puzzle, Theme};
use mancala_core::rules::Variant;

pub const SHEET: &str = "set-homework-sheet";
pub const LINK: &str = "homework-link-sheet";

struct Setting {
    game: Variant,
    /// In the order in which they were picked.
    homework: Homework,
    /// The theme whose puzzles are on show.
    theme: Option<Theme>,
}

#[derive(Clone, Copy)]
enum Command {
    Toggle(Task),
    Unfold(Theme),
}

impl Command {
    fn action(self) -> Action {
        Action::command(self, Setting::command)
    }
}

pub fn route(game: Variant) -> Route {
    Route::new(SHEET, format!("{} ", game.name()))
}

pub fn open(route: &Route, _: &mut App) -> Opened {
    let (game, ids) = route.state.split_once(' ')?;
    let game = Variant::named(game)?;
    Some(Box::new(Setting { game, homework: Homework::read(ids), theme: None }))
}

pub fn open_link(route: &Route, _: &mut App) -> Opened {
    let ids = route.state.clone();
    Sheet::open(route, move |App { context, .. }| {
        let (say, link) =
            (context.language, format!("{}?puzzles={ids}", context.site().unwrap_or_default()));
        let about = say.about_homework_link();
        Page::of_link(LINK, say.homework(), about, ("homework-link", &link), &context.boot, say)
    })
}

impl Setting {
    fn command(&mut self, command: &Command, context: &mut Context) {
        let tasks = &mut self.homework.tasks;
        match *command {
            Command::Unfold(theme) => {
                self.theme = Some(theme).filter(|_| self.theme != Some(theme))
            }
            Command::Toggle(task) if tasks.contains(&task) => tasks.retain(|&it| it != task),
            Command::Toggle(_) if tasks.len() >= MOST_TASKS => {
                context.warn(context.language.too_many_tasks(MOST_TASKS));
            }
            Command::Toggle(task) => tasks.push(task),
        }
        context.tell(News::Navigated);
    }

    fn toggle(&self, task: Task, label: String) -> Button {
        let is_picked = self.homework.tasks.contains(&task);
        choice(&format!("pick-{task}"), label, is_picked, Command::Toggle(task).action())
    }

    fn theme_rows(&self, theme: Theme, context: &Context) -> Vec<Row> {
        let (say, (_, ids)) = (context.language, Puzzle::of_theme(self.game, theme));
        let picked =
            ids.clone().filter(|&id| self.homework.tasks.contains(&Task::Puzzle(id))).count();
        let detail = if picked > 0 { say.picked(picked) } else { String::new() };
        let (is_unfolded, unfold) = (self.theme == Some(theme), Command::Unfold(theme).action());
        let icon = if is_unfolded { Icon::Minus } else { Icon::Plus };
        let mut rows = vec![item(
            &format!("unfold-{}", theme.id()),
            icon,
            say.theme(theme, self.game),
            detail,
            unfold,
        )];
        let numbered = (1..).zip(ids.map(Task::Puzzle)).filter(|_| is_unfolded);
        let toggle = |(number, task): (u16, Task)| {
            self.toggle(task, number.to_string()).named(task.title(say))
        };
        let toggles = Vec::from_iter(numbered.map(toggle));
        rows.extend(toggles.chunks(5).map(|five| Row::Buttons(five.into())));
        rows
    }
}

impl Screen for Setting {
    fn route(&self, _: &Context) -> Route {
        Route::new(SHEET, format!("{} {}", self.game.name(), self.homework.ids()))
    }

    fn page(&self, App { context, .. }: &App) -> Option<Page> {
        let (say, count) = (context.language, self.homework.tasks.len());
        let mut rows = vec![Row::Paragraph(say.about_setting()), Row::Heading(say.tutorial())];
        let switch =
            |it: Lesson| Row::Switch(self.toggle(Task::Lesson(it), say.lesson(it)[0].clone()));
        rows.extend(
            Lesson::ALL.into_iter().filter(|it| it.rules().variant() == self.game).map(switch),
        );
        if !Theme::of(self.game).is_empty() {
            rows.extend([Row::Heading(say.puzzles_title()), Row::Caption(say.about_picking())]);
            rows.extend(Theme::of(self.game).iter().flat_map(|&it| self.theme_rows(it, context)));
        }
        let label =
            if count == 0 { say.make_link() } else { format!("{} ({count})", say.make_link()) };
        let link = button("make-link", label, Action::Open(Route::new(LINK, self.homework.ids())));
        let footer = vec![link.icon(Icon::Share).enabled(count > 0).primary()];
        Some(Page {
            footer,
            ..Page::new(SHEET, say.of_game(&say.set_homework(), self.game.standard_rules()), rows)
        })
    }
}
