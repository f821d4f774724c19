//! Finding the family's game: a few questions, each with a picture of what its answer does.

use super::form::NewGameForm;
use super::{RULES, chosen_form};
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, Page, Row, button, choice, rule_picture};
use mancala_core::rules::{Rule, Ruleset, Tradition, Variant};
use mancala_text::Language;

pub fn opener(context: &Context) -> Button {
    let (say, rules) = (context.language, chosen_form(context).rules);
    let name = say.house_rules(rules).or(rules.tradition().map(|_| say.rules_name(rules)));
    let label = name.map_or(say.rules_standard(), |name| say.rules_named(&name));
    button("rules", label, Action::open(RULES)).icon(Icon::Pencil)
}

/// The choice is kept for this game, whatever is played meanwhile.
fn choose(rules: Ruleset) -> Action {
    Action::run(move |app| {
        app.context.change_settings(|settings| settings.remember(rules));
        app.execute(super::choose(NewGameForm { rules, ..chosen_form(&app.context) }));
    })
}

struct Question {
    words: String,
    /// The rule whose picture and sentence show the answer that is chosen.
    about: Rule,
    /// Each answer's id and label, and the rules that it leads to.
    answers: Vec<(&'static str, String, Ruleset)>,
}

/// The first question of a game that has a tradition tells the two apart.
fn questions(rules: Ruleset, say: Language) -> Vec<Question> {
    let question = |words, about, answers| Question { words, about, answers };
    let own = if rules.tradition().is_some() { rules.variant().standard_rules() } else { rules };
    let mut questions = match rules.variant() {
        Variant::Kalah => vec![question(
            say.ask_first_seed(),
            Rule::FirstSeedStays,
            vec![
                ("rules-kalah", say.in_next_pit(), own),
                ("rules-mangala", say.in_own_pit(), Tradition::Mangala.rules()),
            ],
        )],
        Variant::Oware => vec![question(
            say.ask_take_all(),
            Rule::GrandSlamCaptures,
            vec![
                ("rules-oware", say.no_as_in(&say.oware()), own),
                ("rules-ouri", say.yes_as_in(&say.ouri()), Tradition::Ouri.rules()),
            ],
        )],
        Variant::Avalanche => Vec::new(),
    };
    if rules.offers_house_rules() {
        let usual_capture = rules.with(Rule::EmptyCapture, false).with(Rule::NoCaptures, false);
        questions.extend([
            question(
                say.ask_capture(),
                Rule::NoCaptures,
                vec![
                    ("usual-capture", say.takes_opposite(), usual_capture),
                    ("empty-capture", say.always_stored(), rules.with(Rule::EmptyCapture, true)),
                    ("no-captures", say.nothing_happens(), rules.with(Rule::NoCaptures, true)),
                ],
            ),
            question(
                say.ask_ending(),
                Rule::PlayOn,
                vec![
                    ("end-at-once", say.ends_at_once(), rules.with(Rule::PlayOn, false)),
                    ("play-on", say.ends_on_their_turn(), rules.with(Rule::PlayOn, true)),
                ],
            ),
            question(
                say.ask_leftovers(),
                Rule::EmptyRowTakesAll,
                vec![
                    (
                        "own-leftovers",
                        say.whoever_has_it(),
                        rules.with(Rule::EmptyRowTakesAll, false),
                    ),
                    (
                        "empty-row-takes",
                        say.whoever_ran_out(),
                        rules.with(Rule::EmptyRowTakesAll, true),
                    ),
                ],
            ),
        ]);
    }
    questions
}

pub fn page(context: &Context) -> Page {
    let (say, rules, settings) =
        (context.language, chosen_form(context).rules, &*context.saves.settings);
    let mut rows = Vec::new();
    let picture = |rule| {
        let words = say.rule_in_short(rule, rules);
        rule_picture::row(
            format!("picture-{}", rule as u8),
            rule_picture::of(rule, rules),
            words,
            settings.is_clockwise,
        )
    };
    let mut asked = Vec::new();
    for Question { words, about, answers } in questions(rules, say) {
        let answer = |(id, label, answer): (&str, String, Ruleset)| {
            choice(id, label.clone(), answer == rules, choose(answer))
                .named(format!("{words} {label}"))
        };
        let answers = Row::Buttons(answers.into_iter().map(answer).collect());
        rows.extend([Row::Heading(words), answers, picture(about)]);
        asked.push(about);
    }
    // A tradition answers the other questions by itself.
    let departures = rules.tradition().map_or(&[][..], |it| it.description().1);
    rows.extend(departures.iter().filter(|rule| !asked.contains(rule)).map(|&rule| picture(rule)));
    if rules.offers_other_seeds() {
        let seeds = Ruleset::SEEDS.filter_map(|seeds| rules.with_seeds(seeds)).map(|answer| {
            let id = format!("seeds-{}", answer.seeds());
            choice(&id, answer.seeds().to_string(), answer == rules, choose(answer))
                .named(say.seeds(answer.seeds()))
        });
        rows.extend([Row::Heading(say.seeds_a_pit()), Row::Buttons(seeds.collect())]);
    }
    let direction = |id, label, is_clockwise| {
        let set = Action::set(move |it| it.is_clockwise = is_clockwise);
        choice(id, label, settings.is_clockwise == is_clockwise, set)
    };
    rows.extend([
        Row::Heading(say.ask_direction()),
        Row::Buttons(vec![
            direction("anticlockwise", say.anticlockwise(), false),
            direction("clockwise", say.clockwise(), true),
        ]),
        rule_picture::row(
            "picture-direction".into(),
            rule_picture::of(Rule::FirstSeedStays, rules),
            say.about_direction(),
            settings.is_clockwise,
        ),
    ]);
    let footer = vec![button("done", say.done(), Action::Back).primary()];
    Page { footer, ..Page::new(RULES, say.house_rules_title(), rows) }
}
