//! Typed names as they are shown: never two alike, and in a short form for all but the organiser.

use crate::protocol::{Competitor, TypedText};
use std::collections::{BTreeMap, BTreeSet};

/// No short form is longer than this, but for the number that parts two of one name.
const LONGEST: usize = 18;

/// Words that only join the parts of a name.
const PARTICLES: &str = "da das de del della di do dos du e la las los van von y";
/// Many children go by two given names. Any other second word may be a surname, and so is cut.
const SECOND_NAMES: &str = "alice ana antonia antonio arthur augusto beatriz carlos carolina \
    cecilia clara cristina davi eduarda eduardo emanuel felipe fernanda flor francisco gabriel \
    gabriela guilherme heitor helena henrique isabel isis joao jose julia laura livia lucas lucca \
    luis luisa luiz luiza manuel maria miguel otavio pablo paula paulo pedro rita sofia sophia \
    valentina victor vinicius vitor vitoria";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownName {
    pub full: String,
    pub short: String,
}

/// By entrant. `None` for one who goes by a generated name, which each viewer reads in their language.
pub fn shown_names(entrants: &[Competitor]) -> Vec<Option<ShownName>> {
    let mut taken = BTreeSet::new();
    let show = |(entrant, short): (&Competitor, Option<TypedText>)| {
        let full = told_apart(entrant.typed_name.as_ref()?.as_str(), &mut taken);
        Some(ShownName { full, short: short?.as_str().into() })
    };
    entrants.iter().zip(short_names(entrants)).map(show).collect()
}

/// By entrant, the least of each typed name that tells it from all the others: "Ana", "Ana S.",
/// "Maria Clara So.". Two whom that much does not part are "Ana" and "Ana (2)".
pub fn short_names(entrants: &[Competitor]) -> Vec<Option<TypedText>> {
    let names: Vec<Vec<Word>> = entrants
        .iter()
        .map(|it| words_of(it.typed_name.as_ref().map_or("", TypedText::as_str)))
        .collect();
    let mut namesakes = BTreeMap::<&str, Vec<&[Word]>>::new();
    for name in names.iter().filter(|name| !name.is_empty()) {
        namesakes.entry(&name[0].plain).or_default().push(name);
    }
    let mut taken = BTreeSet::new();
    let shorten = |name: &Vec<Word>| {
        let namesakes = namesakes.get(name.first()?.plain.as_str())?;
        let mut words = short_form(name, namesakes.clone());
        if words.len() > 2 && words.join(" ").chars().count() > LONGEST {
            words[1] = cut(&words[1], 1);
        }
        TypedText::as_sent(told_apart(&clipped(&words.join(" ")), &mut taken))
    };
    names.iter().map(shorten).collect()
}

/// A name's first word, and what else of it anyone may be shown: each other word's first letter, or
/// all of a second given name or a number.
pub(super) fn open_parts(name: &TypedText) -> Vec<String> {
    let part =
        |it: Word| if it.is_shown_whole { it.plain } else { it.plain.chars().take(1).collect() };
    words_of(name.as_str()).into_iter().map(part).collect()
}

struct Word<'a> {
    typed: &'a str,
    /// The most of it that may be shown, as [`plain`] spells it.
    plain: String,
    is_shown_whole: bool,
}

/// The given name comes first, even if it was typed as in "Souza, Ana".
fn words_of(name: &str) -> Vec<Word<'_>> {
    let name_parts = name.rsplit(',').flat_map(str::split_whitespace);
    let mut words = Vec::new();
    for typed in name_parts.chain(name.starts_with(',').then_some(",")) {
        let (plain, length) = (plain(typed), typed.chars().count());
        let is_shown_whole = match words.len() {
            0 => true,
            _ if is_particle(&plain) => continue,
            1 if is_among(SECOND_NAMES, &plain) => true,
            _ => length < 5 && typed.contains(|it: char| it.is_ascii_digit()),
        };
        // With no limit, a stranger could enter ever closer names to have a surname spelled out.
        let most = if is_shown_whole { length } else { (length / 2).clamp(1, 2) };
        words.push(Word { typed, plain: plain.chars().take(most).collect(), is_shown_whole });
    }
    words
}

/// The first word, and then as much of each next one as parts the name from those still `alike`.
fn short_form(name: &[Word], mut alike: Vec<&[Word]>) -> Vec<String> {
    let is_same = |one: &Word, other: &Word| one.plain == other.plain;
    let is_twin =
        |it: &[Word]| it.len() == name.len() && it.iter().zip(name).all(|(a, b)| is_same(a, b));
    let mut form = Vec::new();
    for (index, word) in name.iter().enumerate() {
        let mut others =
            alike.iter().filter_map(|it| it.get(index)).filter(|it| !is_same(it, word));
        let shares_initial = others.any(|it| it.plain.chars().next() == word.plain.chars().next());
        form.push(match word.is_shown_whole {
            true => word.typed.into(),
            false => cut(word.typed, if shares_initial { word.plain.chars().count() } else { 1 }),
        });
        alike.retain(|it| it.get(index).is_some_and(|it| is_same(it, word)) && !is_twin(it));
        if alike.is_empty() {
            break;
        }
    }
    form
}

fn cut(word: &str, letters: usize) -> String {
    word.char_indices().nth(letters).map_or(word.into(), |(end, _)| format!("{}.", &word[..end]))
}

/// The name, with a number after it if it is among those `taken`, which it then joins.
fn told_apart(name: &str, taken: &mut BTreeSet<String>) -> String {
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    let mut forms = [name.to_owned()].into_iter().chain(numbered);
    forms.find(|form| taken.insert(plain(form))).unwrap_or_default()
}

/// Keeps both ends, since names that begin alike differ at the other.
fn clipped(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    match letters.len() {
        ..=LONGEST => name.to_owned(),
        length => letters[..8].iter().chain(&['…']).chain(&letters[length - 4..]).collect(),
    }
}

/// In small letters and without the commonest accents, which tell nobody apart from across a room.
pub(super) fn plain(text: &str) -> String {
    let bare = |letter: char| match letter.to_lowercase().next().unwrap_or(letter) {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        other => other,
    };
    text.chars().map(bare).collect()
}

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub(super) fn is_particle(plain_word: &str) -> bool {
    is_among(PARTICLES, plain_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(names: &[&str]) -> Vec<ShownName> {
        let entrant = |typed: &&str| Competitor {
            typed_name: TypedText::name(typed).ok(),
            ..Competitor::NOBODY
        };
        shown_names(&Vec::from_iter(names.iter().map(entrant))).into_iter().flatten().collect()
    }

    #[test]
    fn a_surname_is_shown_only_as_far_as_it_is_needed() {
        for (class, expected) in [
            ("Ana Souza;Bia Lima;;Zé", "Ana;Bia;Zé"),
            ("Ana;Ana de Souza;ANA LIMA", "Ana;Ana S.;ANA L."),
            ("Júlia Sá;Julia Santos;Juliana Reis", "Júlia S.;Julia Sa.;Juliana"),
            ("Maria Clara Souza;Maria Clara Silva", "Maria Clara So.;Maria Clara Si."),
            ("Maria Clara Reis;Maria Eduarda Reis", "Maria Clara;Maria Eduarda"),
            ("Ana Souza Lima;Ana Souza Reis;Ana Souza", "Ana S. L.;Ana S. R.;Ana S."),
            ("Ana Souza Lima;Ana Sousa Reis", "Ana S. L.;Ana S. R."),
            ("Ana Souza;Ana Sou;Ana Souz", "Ana So.;Ana S.;Ana So. (2)"),
            ("Francisco Gabriel Sá;Francisco Gabriel Luz", "Francisco G. S.;Francisco G. L."),
            ("Ana Lima;ana lima;Ana (2)", "Ana L.;ana l. (2);Ana (2)"),
            ("Caio Lima;Caio de Lima", "Caio;Caio (2)"),
            ("Souza, Ana;Lima, Ana;,", "Ana S.;Ana L.;,"),
            ("Aluno 1;Aluno 12;Aluno 35", "Aluno 1;Aluno 12;Aluno 35"),
            ("Maximiliano-Washington", "Maximili…gton"),
        ] {
            let names = shown(&Vec::from_iter(class.split(';')));
            assert_eq!(Vec::from_iter(names.iter().map(|it| &*it.short)).join(";"), expected);
        }
    }

    #[test]
    fn no_two_entrants_are_shown_alike() {
        let words =
            ["Ana", "ana", "Clara", "de", "S.", "Sá", "Souza", "(2)", "Wwwwwwwwwwwwww", ","];
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..50 {
            let mut name = |_| Vec::from_iter((0..rng.u8(1..5)).flat_map(|_| rng.choice(words)));
            let class: Vec<String> = (0..40).map(|number| name(number).join(" ")).collect();
            let names = shown(&Vec::from_iter(class.iter().map(String::as_str)));
            let forms: [fn(&ShownName) -> String; 2] =
                [|it| it.full.to_lowercase(), |it| it.short.to_lowercase()];
            for form in forms {
                assert_eq!(BTreeSet::from_iter(names.iter().map(form)).len(), 40, "{class:?}");
            }
        }
    }
}
