//! A picture for each rule of a set, with a few words.

use crate::ui::Row;
use crate::ui::rule_picture::{self, RulePicture};
use mancala_coach::{Attempt, Lesson};
use mancala_core::rules::{MoveSummary, Rule, Ruleset, Tradition, Variant};
use mancala_text::Language;

pub fn rows(rules: Ruleset, say: Language, is_clockwise: bool) -> Vec<Row> {
    let idea = |lesson| say.lesson(lesson)[1].clone();
    let lesson = |lesson| (example(lesson), idea(lesson));
    let rule = |rule| (rule_picture::of(rule, rules), say.rule_in_short(rule, rules));
    let ending = |words| (rule_picture::of(Rule::EmptyRowTakesAll, rules), words);
    let mut pictures = vec![(rule_picture::GOAL, say.rule_goal())];
    match (rules.variant(), rules.tradition()) {
        (_, Some(Tradition::Mangala)) => {
            pictures.extend([
                rule(Rule::FirstSeedStays),
                (example(Lesson::OneStays), idea(Lesson::ExtraTurn)),
            ]);
            pictures.extend([Rule::NoCaptures, Rule::EvenCapture].map(rule));
            pictures.push(ending(idea(Lesson::RunOut)));
        }
        (Variant::Kalah, _) => {
            pictures.extend([Lesson::Sowing, Lesson::ExtraTurn].map(lesson));
            let has_usual_capture = rules.has_captures() && !rules.empty_capture();
            pictures.push(if has_usual_capture {
                lesson(Lesson::Capture)
            } else {
                rule(Rule::NoCaptures)
            });
            match rules.has(Rule::PlayOn) || rules.has(Rule::EmptyRowTakesAll) {
                true => pictures.extend([Rule::PlayOn, Rule::EmptyRowTakesAll].map(rule)),
                false => pictures.push(ending(idea(Lesson::Ending))),
            }
        }
        (Variant::Oware, tradition) => {
            pictures.extend([Lesson::Cross, Lesson::Take, Lesson::Run, Lesson::Lap].map(lesson));
            pictures.extend(tradition.map(|_| rule(Rule::SinglesWait)));
            let slam = if tradition.is_some() { Lesson::TakeAll } else { Lesson::GrandSlam };
            pictures.extend([slam, Lesson::Feed].map(lesson));
        }
        (Variant::Avalanche, _) => {
            pictures.extend(
                [Lesson::Sowing, Lesson::PickUp, Lesson::FarSide, Lesson::ExtraTurnByPickUp]
                    .map(lesson),
            );
            pictures.push(ending(idea(Lesson::Ending)));
        }
    }
    let row = |(number, (picture, words))| {
        rule_picture::row(format!("rule-{number}"), picture, words, is_clockwise)
    };
    (1_u8..).zip(pictures).map(row).collect()
}

/// The board of a lesson, and the move that shows its rule.
fn example(lesson: Lesson) -> RulePicture {
    let attempt = Attempt::lesson(lesson, 0);
    let (position, rules) = (attempt.record().position(), attempt.record().rules());
    let mut moves = position.legal_moves().flat_map(|pit| position.summarize(rules, pit));
    let shows = |it: &MoveSummary| match lesson {
        Lesson::GrandSlam => it.is_grand_slam,
        _ => it.from.pit() == attempt.answer(),
    };
    RulePicture { counts: position.counts(), played: moves.find(shows), barred: None }
}
