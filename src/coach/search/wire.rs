//! Requests and answers as bytes, to pass between a web page and its worker.
//!
//! Both ends come from one build, so the form has no version and may change freely.

use super::{AnalysisReport, Answer, Found, Question, ReviewReport, SearchId, SearchRequest};
use crate::horizon::Aim;
use crate::ladder::Character;
use crate::{Accuracy, Claim, Drill, Flaw, Moment, Quality, Stake};
use crate::{Choice, Hint, Price, Prospect, Reason, TurningPoint, Value};
use mancala_core::engine::Level;
use mancala_core::record::Record;
use mancala_core::rules::{Hole, Pit, Ruleset, Side};

pub trait Wire: Sized {
    fn write(&self, bytes: &mut Vec<u8>);
    /// Reads from the start of `bytes`, and moves it past what was read.
    fn read(bytes: &mut &[u8]) -> Option<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes);
        bytes
    }

    fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        Self::read(&mut bytes)
    }
}

macro_rules! integers {
    ($($kind:ty),+) => {$(
        impl Wire for $kind {
            fn write(&self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_le_bytes());
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                let (number, rest) = bytes.split_first_chunk()?;
                *bytes = rest;
                Some(Self::from_le_bytes(*number))
            }
        }
    )+};
}

/// Sends each type as another: `Type as Sent: to, from`, where `from` may fail.
macro_rules! conversions {
    ($($kind:ty as $sent:ty: $to:expr, $from:expr;)+) => {$(
        impl Wire for $kind {
            fn write(&self, bytes: &mut Vec<u8>) {
                let to: fn(&Self) -> $sent = $to;
                to(self).write(bytes);
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                let from: fn($sent) -> Option<Self> = $from;
                from(Wire::read(bytes)?)
            }
        }
    )+};
}

/// Sends the fields in order. Leaving one out does not compile.
macro_rules! structs {
    ($($kind:ident { $($field:ident),+ })+) => {$(
        impl Wire for $kind {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$field.write(bytes);)+
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some($kind { $($field: Wire::read(bytes)?),+ })
            }
        }
    )+};
}

/// Sends a variant's number and then its fields. Leaving a variant out does not compile.
macro_rules! enums {
    ($($kind:ident {
        $($number:literal: $variant:ident $(($($item:ident),+))? $({ $($field:ident),+ })?),+ $(,)?
    })+) => {$(
        impl Wire for $kind {
            fn write(&self, bytes: &mut Vec<u8>) {
                match self {
                    $($kind::$variant $(($($item),+))? $({ $($field),+ })? => {
                        bytes.push($number);
                        $($($item.write(bytes);)+)?
                        $($($field.write(bytes);)+)?
                    })+
                }
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                match u8::read(bytes)? {
                    $($number => {
                        $($(let $item = Wire::read(bytes)?;)+)?
                        $($(let $field = Wire::read(bytes)?;)+)?
                        Some($kind::$variant $(($($item),+))? $({ $($field),+ })?)
                    })+
                    _ => None,
                }
            }
        }
    )+};
}

impl<T: Wire> Wire for Option<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.is_some().write(bytes);
        if let Some(value) = self {
            value.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some(if bool::read(bytes)? { Some(T::read(bytes)?) } else { None })
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.len().write(bytes);
        self.iter().for_each(|item| item.write(bytes));
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut items = Vec::new();
        for _ in 0..usize::read(bytes)? {
            items.push(T::read(bytes)?);
        }
        Some(items)
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.0.write(bytes);
        self.1.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::read(bytes)?, B::read(bytes)?))
    }
}

integers!(u8, i8, u32, u64, usize);

conversions! {
    bool as u8: |&flag| flag.into(), |byte| Some(byte != 0);
    String as Vec<u8>: |text| text.clone().into(), |bytes| String::from_utf8(bytes).ok();
    SearchId as u32: |id| id.0, |id| Some(SearchId(id));
    Pit as u8: |pit| pit.number(), Pit::new;
    Hole as usize: |hole| hole.index(), |index| Hole::all().nth(index);
    Side as usize: |side| side.index(), |index| Side::ALL.get(index).copied();
    Level as usize: |&level| level as usize, |index| Level::ALL.get(index).copied();
    Character as String: |rival| rival.id().into(), |id| Character::from_id(&id);
    Ruleset as String: Ruleset::to_string, |text| text.parse().ok();
    Record as String: Record::to_string, |text| text.parse().ok();
}

structs! {
    Found { id, answer }
    Hint { pit, reason, prospect }
    ReviewReport {
        values, prices, qualities, stakes, accuracies, moments, drills, turning_point, progress,
        is_finished
    }
    Accuracy { percent, is_exact, best, slips, blunders }
    Moment { ply, mover, flaw, better, stake, line }
    Drill { ply, mover, answers, claim }
    Price { mover, pit, lost, better }
    TurningPoint { ply, proven }
    AnalysisReport { choices, progress, is_finished }
    Choice { value, line }
}

enums! {
    SearchRequest { 0: Ask(id, question), 1: Hurry(id), 2: Cancel(id) }
    Question {
        0: Move { game, level, seed, from_start },
        1: Hint(game),
        2: Review(record),
        3: Analysis(game),
        4: Prepare(rules),
        5: RivalMove { game, rival, seed },
        6: Refutation(game, horizon),
    }
    Answer {
        0: Move(pit),
        1: Hint(hint),
        2: Review(report),
        3: Analysis(report),
        4: Done,
        5: Refutation(line),
    }
    Aim { 0: Win, 1: Seeds }
    Value { 0: Exact(seeds), 1: Estimate(seeds) }
    Quality { 0: Best, 1: Slip, 2: Blunder }
    Claim { 0: Wins, 1: Draws, 2: LooksBetter }
    Stake { 0: Win, 1: Draw, 2: Seeds(value) }
    Flaw {
        0: Exposed(seeds),
        1: MissedCapture(seeds),
        2: MissedExtraTurn,
        3: OpenedTurn(seeds),
        4: MissedStores(seeds),
        5: Ending,
        6: Hidden,
    }
    Reason {
        0: OnlyMove,
        1: ExtraTurn,
        2: Capture(seeds),
        3: Rescue { pile, seeds },
        4: Defence(seeds),
        5: Stores(seeds),
    }
    Prospect {
        0: WinsBy(seeds),
        1: WinsByAtLeast(seeds),
        2: HoldsDraw,
        3: LosesLeast(seeds),
        4: Loses,
        5: LooksBest,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Searcher;
    use mancala_core::rules::Position;

    fn crosses<T: Wire + PartialEq + std::fmt::Debug>(value: &T) {
        let bytes = value.to_bytes();
        assert_eq!(T::from_bytes(&bytes).as_ref(), Some(value));
        assert!((0..bytes.len()).all(|length| T::from_bytes(&bytes[..length]).is_none()));
    }

    #[test]
    fn every_question_and_its_answers_cross_whole_or_not_at_all() {
        let mut rng = fastrand::Rng::with_seed(5);
        let mut searcher = Searcher::default();
        for game in 0..12 {
            let rules = Ruleset::STANDARD.with_empty_capture(game % 2 == 0);
            let counts = std::array::from_fn(|hole| rng.u8(..2) + u8::from(hole % 7 == 0));
            let position = Position::new(counts, Side::ALL[game % 2]).unwrap();
            let mut record = Record::from_position(rules, position);
            while let Some(pit) = rng.choice(record.position().legal_moves().collect::<Vec<_>>()) {
                record.play(pit).unwrap();
            }
            let start = Record::from_position(rules, position);
            let (level, seed) = (Level::Perfect, rng.u64(..));
            for question in [
                Question::Move { game: start.clone(), level, seed, from_start: false },
                Question::Hint(start.clone()),
                Question::Hint(record.clone()),
                Question::Analysis(start),
                Question::Review(record),
            ] {
                let request = SearchRequest::Ask(SearchId(rng.u32(..)), question);
                crosses(&request);
                searcher.request(request);
                let mut answers = 0;
                while searcher.is_busy() {
                    answers += searcher.step(0).inspect(crosses).iter().count();
                }
                assert!(answers > 0);
            }
        }
        crosses(&SearchRequest::Ask(SearchId(1), Question::Prepare(Ruleset::STANDARD)));
        let game = "oware4.N.66".parse().unwrap();
        crosses(&Question::RivalMove { game, rival: Character::Owl, seed: 7 });
        crosses(&(SearchRequest::Hurry(SearchId(2)), SearchRequest::Cancel(SearchId(3))));
        crosses(&Reason::Rescue { pile: Hole::of(Side::North, Pit::ALL[4]), seeds: 9 });
    }
}
