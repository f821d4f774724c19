//! The wins, losses and draws under each set of rules.

use super::rival_name;
use crate::app::{Action, Context, Page, Row, button};
use crate::engine::Level;
use crate::rules::{Ruleset, Variant};
use crate::save::Rival;

pub fn statistics(context: &Context) -> Page {
    let say = context.language;
    let columns = [String::new(), say.won_column(), say.lost_column(), say.drawn_column()];
    let mut rows = vec![Row::Cells(String::new(), columns.into(), String::new())];
    let mut has_results = false;
    for rules in Variant::ALL.iter().flat_map(|&variant| rulesets(variant)) {
        let mut heading = say.rules(rules).map(Row::Heading);
        for rival in Level::ALL.iter().map(|&level| Rival::Computer(level)).chain([Rival::Online]) {
            let tally @ [won, lost, drawn] = context.saves.results.tally(rival, rules);
            has_results |= tally != [0; 3];
            let id = match rules {
                Ruleset::STANDARD => format!("tally-{}", rival.name()),
                _ if tally == [0; 3] => continue,
                _ => format!("tally-{}-{rules}", rival.name()),
            };
            let name = rival_name(rival, rules.variant(), say);
            let sentence = say.tally(&name, won, lost, drawn);
            rows.extend(heading.take());
            rows.push(Row::Cells(
                id,
                vec![name, won.to_string(), lost.to_string(), drawn.to_string()],
                sentence,
            ));
        }
    }
    let footer = vec![button("reset", say.reset(), Action::ResetStatistics).enabled(has_results)];
    Page { footer, ..Page::new("statistics-sheet", say.statistics(), rows) }
}

/// Every ruleset of a game, the standard one first.
fn rulesets(variant: Variant) -> impl Iterator<Item = Ruleset> {
    let standard = variant.standard_rules();
    let by_seeds = variant.seed_choices().filter_map(move |seeds| standard.with_seeds(seeds));
    let all = by_seeds.flat_map(move |rules| {
        let house_rule = variant.offers_empty_capture().then(|| rules.with_empty_capture(true));
        [rules].into_iter().chain(house_rule)
    });
    [standard].into_iter().chain(all.filter(move |&rules| rules != standard))
}
