//! The sheet of house rules, and the button that leads to it.

use super::form::NewGameForm;
use super::{RULES, chosen_form};
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, Page, Row, button, choice};

pub fn opener(context: &Context) -> Button {
    let say = context.language;
    let label = say
        .house_rules(chosen_form(context).rules)
        .map_or(say.rules_standard(), |rules| say.rules_named(&rules));
    button("rules", label, Action::open(RULES)).icon(Icon::Pencil)
}

pub fn page(context: &Context) -> Page {
    let (say, form) = (context.language, chosen_form(context));
    let choose = |rules| super::choose(NewGameForm { rules, ..form });
    let variant = form.rules.variant();
    let seeds =
        variant.seed_choices().filter_map(|seeds| form.rules.with_seeds(seeds)).map(|rules| {
            let id = format!("seeds-{}", rules.seeds());
            choice(&id, rules.seeds().to_string(), rules == form.rules, choose(rules))
                .named(say.seeds(rules.seeds()))
        });
    let mut rows = vec![Row::Caption(say.seeds_a_pit()), Row::Buttons(seeds.collect())];
    if variant.offers_empty_capture() {
        let is_on = form.rules.empty_capture();
        let toggle = choose(form.rules.with_empty_capture(!is_on));
        rows.push(Row::Switch(choice("empty-capture", say.empty_capture(), is_on, toggle)));
        rows.push(Row::Caption(say.about_empty_capture()));
    }
    let footer = vec![button("done", say.done(), Action::Back).primary()];
    Page { footer, ..Page::new(RULES, say.house_rules_title(), rows) }
}
