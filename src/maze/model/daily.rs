//! The puzzle of the day, and its place in the calendar.

use chrono::{Datelike, NaiveDate};

use super::generator::{self, Difficulty};
use super::{Campaign, CampaignLevel};

/// The one level of `day`: the Normal lake whose number is the date, as in 20261230.
pub(super) fn campaign(day: NaiveDate) -> Campaign {
    let seed = u64::from(day.year_ce().1) * 10_000 + u64::from(day.month() * 100 + day.day());
    Campaign::new([CampaignLevel {
        name: Some(record_name(day)),
        ..CampaignLevel::new(generator::generate(seed, Difficulty::Normal), None)
    }])
}

/// The name that the record of `day` is kept under.
pub(super) fn record_name(day: NaiveDate) -> String {
    format!("day/{day}")
}

/// A day in the calendar of its month, whose weeks begin on Sunday.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CalendarDay {
    pub(crate) date: NaiveDate,
    pub(crate) row: usize,
    pub(crate) column: usize,
}

/// Every day of the month that `day` is in.
pub(crate) fn month_of(day: NaiveDate) -> impl Iterator<Item = CalendarDay> {
    let first = day.with_day(1).unwrap_or(day);
    let cells = first.weekday().num_days_from_sunday() as usize..;
    let dates = first
        .iter_days()
        .take_while(move |date| date.month() == day.month());
    dates.zip(cells).map(|(date, cell)| CalendarDay {
        date,
        row: cell / 7,
        column: cell % 7,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_days_puzzle_is_the_normal_lake_of_its_date() {
        let level = &campaign("2027-01-09".parse().unwrap()).levels()[0]
            .clone()
            .level;
        assert_eq!(**level, generator::generate(20_270_109, Difficulty::Normal));
    }

    #[test]
    fn a_month_has_each_day_under_its_weekday() {
        let days = Vec::from_iter(month_of("2028-02-17".parse().unwrap()));
        let place = |day: &CalendarDay| (day.row, day.column);
        assert_eq!(days.len(), 29);
        assert_eq!(
            [&days[0], &days[5], &days[28]].map(place),
            [(0, 2), (1, 0), (4, 2)]
        );
    }
}
