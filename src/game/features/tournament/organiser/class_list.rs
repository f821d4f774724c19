//! The sheet that takes a class list, and shows what was understood before any of it is used.

use crate::features::tournament::CLASS_LIST_FIELD;
use crate::features::tournament::give_order;
use crate::shell::Context;
use crate::ui::{Action, Page, Row, Tone, button};
use mancala_net::online::TournamentView;
use mancala_net::tournament::class_list::{self, ClassList, Reading};
use mancala_net::tournament::{Order, Tournament, TypedText};
use mancala_text::Language;

pub const NAME: &str = CLASS_LIST_FIELD.id;

/// Where the organiser has overruled the reader.
#[derive(Default)]
pub struct Choices {
    /// The text that they were made for. Any change to it undoes them.
    text: String,
    reading: Option<Reading>,
    /// The lines that have been switched, by their places among those read.
    switched: Vec<usize>,
}

#[derive(Clone)]
pub enum Command {
    Read(Reading),
    Switch(usize),
    Add(Vec<TypedText>),
}

fn action(command: Command) -> Action {
    super::Command::List(command).action()
}

impl Choices {
    pub fn command(&mut self, command: &Command, context: &mut Context) {
        let text = context.typed(CLASS_LIST_FIELD).to_owned();
        if self.text != text {
            *self = Choices { text, ..Choices::default() };
        }
        match command {
            Command::Read(reading) => (self.reading, self.switched) = (Some(*reading), Vec::new()),
            Command::Switch(line) if self.switched.contains(line) => {
                self.switched.retain(|it| it != line)
            }
            Command::Switch(line) => self.switched.push(*line),
            Command::Add(names) => {
                give_order(&Order::Add(names.clone()), context);
                context.set_typed(CLASS_LIST_FIELD, String::new());
                context.act(Action::Back);
            }
        }
    }

    pub fn page(&self, view: &TournamentView, context: &Context) -> Page {
        let (say, text) = (context.language, context.typed(CLASS_LIST_FIELD));
        let unchosen = Choices::default();
        let choices = if self.text == text { self } else { &unchosen };
        let field = Row::Input {
            field: CLASS_LIST_FIELD,
            label: say.paste_class_list(),
            text: text.into(),
            enter: None,
        };
        let mut page = Page::new("class-list-sheet", say.class_list(), vec![field]);
        let mut names = Vec::new();
        match class_list::read(text, choices.reading) {
            _ if text.trim().is_empty() => {
                let pick = button("pick-file", say.or_choose_csv(), Action::PickFile);
                page.rows.push(Row::Caption(say.about_class_list()));
                page.rows.extend(context.boot.can_pick_file.then(|| Row::Buttons(vec![pick])));
            }
            Ok(list) => names = choices.preview(&list, view, &mut page, context),
            Err(error) => page.note = Some((say.list_error(error), true)),
        }
        let space = Tournament::MAX_ENTRANTS.saturating_sub(view.tournament.entrant_ids().count());
        let (count, fits) = (names.len(), names.len() <= space);
        if !fits {
            page.note = Some((say.list_does_not_fit(space, Tournament::MAX_ENTRANTS), true));
        }
        let add = button("add-names", say.add_names(count), action(Command::Add(names)));
        page.footer.push(add.primary().enabled(count > 0 && fits));
        page
    }

    /// Adds a row for each line, and gives the names that are switched on.
    fn preview(
        &self,
        list: &ClassList,
        view: &TournamentView,
        page: &mut Page,
        context: &Context,
    ) -> Vec<TypedText> {
        let say = context.language;
        let faults = list.lines.iter().filter(|line| !line.is_left_out).filter_map(|line| {
            Some(say.on_line(line.number, &say.text_error(*line.name.as_ref().err()?)))
        });
        let faults: Vec<String> = faults.collect();
        page.note = (!faults.is_empty()).then(|| (say.names_left_out(faults.len()), true));
        page.rows.extend(faults.into_iter().map(Row::Paragraph));
        if !list.has_heading {
            offer_readings(list, page, say);
        }
        page.rows.push(Row::Heading(say.check_names()));
        // A list that is pasted twice must not enter everyone twice.
        let mut entered: Vec<&TypedText> =
            view.tournament.entrants.iter().flat_map(|it| &it.typed_name).collect();
        let (mut names, mut left_out) = (Vec::new(), Vec::new());
        for (index, line) in list.lines.iter().enumerate() {
            let Ok(name) = &line.name else { continue };
            let twin = entered
                .iter()
                .position(|other| other.is_like(name))
                .map(|at| entered.swap_remove(at));
            let is_on = (!line.is_left_out && twin.is_none()) != self.switched.contains(&index);
            let label = if twin.is_some() {
                say.already_entered(name.as_str())
            } else {
                name.as_str().into()
            };
            let switch =
                button(&format!("line-{}", index + 1), label, action(Command::Switch(index)));
            let rows = if line.is_left_out { &mut left_out } else { &mut page.rows };
            rows.push(Row::Switch(switch.tone(Tone::Choice(is_on))));
            names.extend(is_on.then(|| name.clone()));
        }
        page.rows.extend((!left_out.is_empty()).then(|| Row::Caption(say.look_like_titles())));
        page.rows.append(&mut left_out);
        if list.has_heading {
            offer_readings(list, page, say);
        }
        names
    }
}

fn offer_readings(list: &ClassList, page: &mut Page, say: Language) {
    if !list.readings.is_empty() {
        page.rows.push(Row::Heading(say.where_are_names()));
    }
    page.rows.extend((1..).zip(&list.readings).map(|(number, (reading, example))| {
        let label =
            format!("{}: {}…", say.reading(*reading), example.chars().take(24).collect::<String>());
        let choose = button(&format!("reading-{number}"), label, action(Command::Read(*reading)));
        Row::Buttons(vec![choose.tone(Tone::Choice(*reading == list.reading))])
    }));
}
