//! The wins, losses and draws under each set of rules.

use super::STATISTICS;
use crate::App;
use crate::save::{Results, Rival};
use crate::shell::Context;
use crate::ui::{Action, Confirmation, Page, Row, button};
use mancala_coach::ladder::Character;
use mancala_core::engine::Level;
use mancala_core::rules::{Ruleset, Variant};

pub fn page(context: &Context) -> Page {
    let say = context.language;
    let columns = [String::new(), say.won_column(), say.lost_column(), say.drawn_column()];
    let mut rows = vec![Row::Cells(String::new(), columns.into(), String::new())];
    let mut can_reset = false;
    for &variant in context.games() {
        for rules in rulesets(variant) {
            let rivals = Level::ALL.iter().map(|&it| Rival::Computer(it)).chain([Rival::Online]);
            can_reset |= rivals.clone().any(|it| context.saves.results.tally(it, rules) != [0; 3]);
            rows.extend(table(say.rules_in_full(rules), rivals.collect(), rules, context));
        }
        let (title, ladder) = (
            say.of_game(&say.rivals(), variant.standard_rules()),
            Character::ladder(variant).into_iter().map(Rival::Character),
        );
        rows.extend(table(title, ladder.collect(), variant.standard_rules(), context));
    }
    let reset =
        Action::run(|app| app.context.saves.change(|saves| &mut saves.results, Results::reset));
    let footer =
        vec![button("reset", say.reset(), reset.at_the_cost_of(statistics)).enabled(can_reset)];
    Page { footer, ..Page::new(STATISTICS, say.statistics(), rows) }
}

fn statistics(app: &App) -> Option<Confirmation> {
    let say = app.context.language;
    Some(Confirmation::new(say, say.reset_title(), say.reset_text(), say.reset()))
}

/// A row for each rival that has been played, under a title. Standard Kalah's levels always show.
fn table(title: String, rivals: Vec<Rival>, rules: Ruleset, context: &Context) -> Vec<Row> {
    let (say, mut title, mut rows) = (context.language, Some(Row::Heading(title)), Vec::new());
    for rival in rivals {
        let tally @ [won, lost, drawn] = context.saves.results.tally(rival, rules);
        let id = match rules == Ruleset::STANDARD && !matches!(rival, Rival::Character(_)) {
            true => format!("tally-{}", rival.name()),
            false if tally == [0; 3] => continue,
            false => format!("tally-{}-{rules}", rival.name()),
        };
        let name = rival.label(rules, say);
        let sentence = say.tally(&name, won, lost, drawn);
        let cells = [name].into_iter().chain(tally.map(|count| count.to_string()));
        rows.extend(title.take());
        rows.push(Row::Cells(id, cells.collect(), sentence));
    }
    rows
}

/// Every ruleset of a game, the standard one first.
fn rulesets(variant: Variant) -> impl Iterator<Item = Ruleset> {
    let standard = variant.standard_rules();
    let others =
        Ruleset::all().filter(move |&rules| rules.variant() == variant && rules != standard);
    [standard].into_iter().chain(others)
}
