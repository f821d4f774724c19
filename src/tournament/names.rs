//! Typed names as they are shown: never two alike, and with a short form for where space is tight.

use crate::protocol::{Competitor, TypedText};
use std::collections::BTreeMap;

/// A name of up to this many characters is never shortened.
const SHORT_ENOUGH: usize = 14;
/// No short form is longer than this.
const LONGEST: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownName {
    pub full: String,
    pub short: String,
}

/// By entrant. `None` for one who goes by a generated name, which each viewer reads in their language.
pub fn shown_names(entrants: &[Competitor]) -> Vec<Option<ShownName>> {
    let typed = || entrants.iter().map(|it| it.typed_name.as_ref().map(TypedText::as_str));
    // For each short form, the different names that could be meant by it.
    let mut meanings = BTreeMap::<String, Vec<String>>::new();
    for name in typed().flatten() {
        for form in short_forms(name) {
            let names = meanings.entry(in_small_letters(&form)).or_default();
            if !names.contains(&in_small_letters(name)) {
                names.push(in_small_letters(name));
            }
        }
    }
    let (mut taken_in_full, mut taken_in_short) = (Vec::new(), Vec::new());
    let mut show = |name: &str| {
        let is_clear = |form: &String| meanings[&in_small_letters(form)].len() == 1;
        let short = short_forms(name).into_iter().find(is_clear);
        let short = short.filter(|_| name.chars().count() > SHORT_ENOUGH);
        ShownName {
            full: told_apart(name, &mut taken_in_full),
            short: told_apart(&clipped(short.as_deref().unwrap_or(name)), &mut taken_in_short),
        }
    };
    typed().map(|name| name.map(&mut show)).collect()
}

/// The name, with a number after it if it is among those `taken`, which it then joins.
fn told_apart(name: &str, taken: &mut Vec<String>) -> String {
    let mut numbered = (2..).map(|number| format!("{name} ({number})"));
    let is_free = |it: &String| !taken.contains(&in_small_letters(it));
    let shown = Some(name.to_owned())
        .filter(is_free)
        .or_else(|| numbered.find(is_free))
        .unwrap_or_default();
    taken.push(in_small_letters(&shown));
    shown
}

/// `str::to_lowercase` would add the tables for a Greek rule to the download.
pub(super) fn in_small_letters(text: &str) -> String {
    text.chars().flat_map(char::to_lowercase).collect()
}

/// Keeps both ends, since names that begin alike differ at the other.
fn clipped(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    match letters.len() {
        ..=LONGEST => name.to_owned(),
        length => {
            letters[..LONGEST - 6].iter().chain(&['…']).chain(&letters[length - 5..]).collect()
        }
    }
}

/// The first word alone, and then with each of the others. Small words such as "da" are passed over.
fn short_forms(name: &str) -> Vec<String> {
    let mut words = name.split(' ');
    let first = words.next().unwrap_or_default();
    let is_small = |word: &str| word.len() <= 3 && word.starts_with(['d', 'D', 'e', 'y']);
    let pairs = words.filter(|word| !is_small(word)).map(|word| format!("{first} {word}"));
    [first.to_owned()].into_iter().chain(pairs).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_entrants_are_shown_alike() {
        let names = [
            ("Ana", "Ana", "Ana"),
            ("ana", "ana (2)", "ana (2)"),
            ("Ana (2)", "Ana (2) (2)", "Ana (2) (2)"),
            ("Ana Beatriz de Souza", "Ana Beatriz de Souza", "Ana Beatriz"),
            ("Maria Eduarda da Silva", "Maria Eduarda da Silva", "Maria Silva"),
            ("Maria Eduarda Lopes", "Maria Eduarda Lopes", "Maria Lopes"),
            ("Pedro Henrique Lima", "Pedro Henrique Lima", "Pedro Henr… Lima"),
            ("Pedro Henrique de Lima", "Pedro Henrique de Lima", "Pedro Henr… Lima (2)"),
            ("Wellington dos Santos", "Wellington dos Santos", "Wellington"),
            ("Wellington dos Santos", "Wellington dos Santos (2)", "Wellington (2)"),
        ];
        let entrant = |(typed, _, _)| Competitor {
            typed_name: TypedText::name(typed).ok(),
            ..Competitor::NOBODY
        };
        for (shown, (_, full, short)) in shown_names(&names.map(entrant)).into_iter().zip(names) {
            assert_eq!(shown, Some(ShownName { full: full.into(), short: short.into() }));
        }
    }
}
