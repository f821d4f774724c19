//! Dates as the calendar shows them. A *day* is counted from 1 January 1970.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Month {
    pub year: u32,
    /// From 0 for January.
    pub index: usize,
    pub days: Range<u32>,
}

/// From 0 for Sunday, with which a Brazilian calendar's week begins.
pub fn weekday(day: u32) -> usize {
    (day as usize % 7 + 4) % 7
}

impl Month {
    /// The month that a day is in, up to the year 9999.
    pub fn of(day: u32) -> Month {
        let mut month = Month { year: 1970, index: 0, days: 0..31 };
        while month.days.end <= day && month.year < 9999 {
            let (year, index) = (month.year + u32::from(month.index == 11), (month.index + 1) % 12);
            let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let length =
                [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][index];
            month = Month { year, index, days: month.days.end..month.days.end + length };
        }
        month
    }

    pub fn earlier(self, months: u32) -> Month {
        (0..months).fold(self, |month, _| Month::of(month.days.start.saturating_sub(1)))
    }
}

/// A day in words, such as "29 December".
pub fn name_day(day: u32, say: mancala_text::Language) -> String {
    let month = Month::of(day);
    say.date(day - month.days.start + 1, &say.month(month.index))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn months_and_weekdays_agree_with_the_time_crate() {
        for day in (0..60_000).step_by(13).chain(21_230..21_250) {
            let date = time::OffsetDateTime::UNIX_EPOCH.date() + time::Duration::days(day.into());
            let month = Month::of(day);
            assert_eq!(
                (month.year as i32, month.index as u8 + 1),
                (date.year(), date.month().into())
            );
            assert_eq!(day - month.days.start + 1, u32::from(date.day()));
            assert_eq!(weekday(day), usize::from(date.weekday().number_days_from_sunday()));
        }
        assert_eq!(Month::of(20_816).earlier(12), Month::of(20_816 - 365));
    }
}
