//! A list of moves as people type it, with or without a score sheet's numbering.

use super::output::Failure;
use mancala_core::record::{Record, RecordError};
use mancala_core::rules::{PITS, Pit, Side};

pub struct MoveList(Vec<TypedMove>);

struct TypedMove {
    pit: Pit,
    /// Whose it is said to be.
    side: Option<Side>,
    /// The last number of the numbering before it.
    number: Option<usize>,
}

/// A run of digits, and all that follows it up to the next.
#[derive(Clone, Copy)]
struct Figure<'a> {
    digits: &'a str,
    gap: &'a str,
}

pub fn side_name(side: Side) -> &'static str {
    ["South", "North"][side.index()]
}

impl MoveList {
    pub fn read(text: &str) -> Result<MoveList, Failure> {
        let (before, figures) = figures(text.trim());
        let numbering = numbering(&figures).map_err(Failure::Refused)?;
        let (mut moves, mut side, mut number) = (Vec::new(), None, None);
        let mut take_in = |text: &str, number| {
            for symbol in text.chars().filter(|&it| !is_separator(it)) {
                let is_named =
                    |&side: &Side| side_name(side).starts_with(symbol.to_ascii_uppercase());
                match (Pit::from_digit(symbol), Side::ALL.into_iter().find(is_named)) {
                    (Some(pit), _) => moves.push(TypedMove { pit, side: side.take(), number }),
                    (None, Some(named)) if side.is_none() => side = Some(named),
                    _ => return Err(not_a_move(moves.len() + 1, number)),
                }
            }
            Ok(())
        };
        take_in(before, None)?;
        for (index, Figure { digits, gap }) in figures.iter().enumerate() {
            if let Ok(place) = numbering.binary_search(&index) {
                number = Some(place + 1);
                take_in(gap.trim_start_matches(NUMBER_MARKS), number)?;
            } else {
                let is_last = index + 1 == figures.len();
                take_in(digits, number)?;
                take_in(if is_last { gap.trim_end_matches('.') } else { gap }, number)?;
            }
        }
        match side {
            Some(_) => Err(not_a_move(moves.len() + 1, number)),
            None => Ok(MoveList(moves)),
        }
    }

    pub fn play_on(&self, mut record: Record) -> Result<Record, Failure> {
        for (count, &TypedMove { pit, side, number }) in (1..).zip(&self.0) {
            // In a numbered list, "move 3" would send the reader to the wrong place.
            let name = number.map_or(format!("move {count}"), |it| format!("\"{it}. {pit}\""));
            if let Some((named, mover)) = side.zip(record.position().to_move())
                && named != mover
            {
                let (mover, named) = (side_name(mover), side_name(named));
                return Err(Failure::Refused(format!("{name} is {mover}'s, not {named}'s")));
            }
            let played = record.play(pit);
            played.map_err(|cause| Failure::Refused(format!("{name} is illegal: {cause}")))?;
        }
        Ok(record)
    }
}

/// Whether the text begins as a numbered list does, or may do.
pub fn looks_numbered(text: &str) -> bool {
    let (_, figures) = figures(text.trim());
    figures.first().is_some_and(|it| it.is(1)) && numbering(&figures) != Ok(Vec::new())
}

fn not_a_move(count: usize, number: Option<usize>) -> Failure {
    match number {
        Some(number) => {
            Failure::Refused(format!("a move after \"{number}.\" is not a pit from 1 to 6"))
        }
        None => Failure::refused(RecordError::NotAMove(count)),
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;:-–—/|>→[]()\"'\u{feff}".contains(symbol)
}

/// The text before the first digit, and the figures.
fn figures(text: &str) -> (&str, Vec<Figure<'_>>) {
    fn cut(text: &str, at_digit: bool) -> (&str, &str) {
        text.split_at(text.find(|it: char| it.is_ascii_digit() == at_digit).unwrap_or(text.len()))
    }
    let ((before, mut rest), mut figures) = (cut(text, true), Vec::new());
    while !rest.is_empty() {
        let (digits, after) = cut(rest, false);
        let gap;
        (gap, rest) = cut(after, true);
        figures.push(Figure { digits, gap });
    }
    (before, figures)
}

const NUMBER_MARKS: [char; 5] = ['.', ')', 'º', '°', 'ª'];

impl Figure<'_> {
    fn is(self, number: usize) -> bool {
        self.digits.parse() == Ok(number)
    }

    /// As in `1- 3` and `1: 3`, and not as in `1-3` or `1 - 3`.
    fn has_trailing_dash(self) -> bool {
        let rest = self.gap.strip_prefix(['-', '–', ':']);
        rest.is_some_and(|rest| rest.starts_with(char::is_whitespace))
    }
}

/// The places among `figures` of the numbering's 1, 2, 3 and so on, or why that cannot be told.
fn numbering(figures: &[Figure]) -> Result<Vec<usize>, String> {
    let Some((last, inner)) = figures.split_last() else { return Ok(Vec::new()) };
    // In `3- 6- 2- 5` the dashes only part the moves.
    let dashes_part_all = inner.len() > 1 && inner.iter().all(|it| it.has_trailing_dash());
    let is_marked = |it: &Figure| {
        it.gap.starts_with(NUMBER_MARKS) || (it.has_trailing_dash() && !dashes_part_all)
    };
    let mut marked: Vec<usize> = (0..inner.len()).filter(|&at| is_marked(&inner[at])).collect();
    if marked.is_empty() {
        return unmarked_numbering(figures);
    }
    let is_dangling =
        last.is(marked.len() + 1) && last.gap.chars().next() == inner[0].gap.chars().next();
    marked.extend(is_dangling.then_some(inner.len()));
    for (number, &at) in (1..).zip(&marked) {
        let Figure { digits, gap } = figures[at];
        let typed = format!("\"{digits}{}\"", gap.chars().next().unwrap_or_default());
        if !figures[at].is(number) {
            return Err(format!("{typed} looks like numbering, but the next number is {number}"));
        } else if at == inner.len() || marked.get(number) == Some(&(at + 1)) {
            return Err(format!("{typed} looks like numbering, but no move follows it"));
        }
    }
    Ok(marked)
}

/// In `1-3 2-6` only the pattern suggests numbering. It is certain once it passes the last pit.
fn unmarked_numbering(figures: &[Figure]) -> Result<Vec<usize>, String> {
    let places = || 0..figures.len();
    let like_the_first = Vec::from_iter(places().filter(|&at| figures[at].gap == figures[0].gap));
    let twos = places().skip(2).filter(|&at| figures[at].is(2)).take(PITS);
    let after_like_gaps = twos.map(|two| {
        Vec::from_iter(
            places().filter(|&at| at == 0 || figures[at - 1].gap == figures[two - 1].gap),
        )
    });
    let counts_up = |places: &Vec<usize>| {
        places.len() > 1
            && (1..).zip(places).all(|(number, &at)| figures[at].is(number))
            && places.windows(2).all(|pair| pair[1] > pair[0] + 1)
            && places.last() != Some(&(figures.len() - 1))
    };
    match [like_the_first].into_iter().chain(after_like_gaps).find(counts_up) {
        Some(places) if places.len() <= PITS => Err("the 1 and the 2 may be numbering or moves: \
            write numbers as in \"1. 3 2. 6\", or part all the moves alike"
            .into()),
        places => Ok(places.unwrap_or_default()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        match MoveList::read(text) {
            Ok(list) => list.0.iter().map(|it| it.pit.to_string()).collect(),
            Err(Failure::Refused(cause)) => cause,
            Err(other) => panic!("{other:?}"),
        }
    }

    #[test]
    fn numbering_is_left_out_however_it_is_marked() {
        for text in [
            "1- 3 2- 6 3- 2 4- 5",
            "1: 3 6\n2: 2 5",
            "1– 3, 6; 2– 2, 5.",
            "1.- 36 2.- 25",
            "1º 3-6 2º 2-5",
            "01. 3 02. 6 03. 2 04. 5",
            "(1) 3 6 (2) 2 5",
            "3- 6- 2- 5",
            "(3, 6, 2, 5)",
        ] {
            assert_eq!(read(text), "3625", "{text}");
        }
        assert_eq!(read("1-3 2-6 3-2 4-5 5-1 6-1 7-4"), "3625114");
        assert_eq!(
            ["1 3 2 6", "1-3-2-6", "1-3 4-6", "13 26"].map(read),
            ["1326", "1326", "1346", "1326"]
        );
    }

    #[test]
    fn what_may_be_numbering_or_moves_is_refused() {
        for (text, cause) in [
            ("1-3 2-6", "may be numbering or moves"),
            ("1 - 3 6 2 - 2 5", "may be numbering or moves"),
            ("1:3 2:6", "may be numbering or moves"),
            ("1,3,6\n2,2,5", "may be numbering or moves"),
            ("1\t3\n2\t6", "may be numbering or moves"),
            ("2- 6", "\"2-\" looks like numbering, but the next number is 1"),
            ("1: 3 3: 6", "\"3:\" looks like numbering, but the next number is 2"),
            ("1. 3 2.", "\"2.\" looks like numbering, but no move follows it"),
            ("1- 3 2-", "\"2-\" looks like numbering, but no move follows it"),
            ("1.2.3", "\"1.\" looks like numbering, but no move follows it"),
            ("1. 3 6 2. 7", "a move after \"2.\" is not a pit"),
        ] {
            assert!(read(text).contains(cause), "{text}: {}", read(text));
        }
    }
}
