//! The words of the daily puzzle. Dates are put together here, since the system may lack the
//! locale of the language that Recreio speaks.

use chrono::{Datelike, Month, NaiveDate};

use crate::base::i18n::{fill, gettext, pgettext};
use crate::maze::model::{Session, month_of};

/// What the daily puzzle is called.
pub(super) fn heading() -> String {
    gettext("Puzzle of the Day")
}

/// What the daily puzzle is.
pub(crate) fn motto() -> String {
    gettext("A new puzzle every day, the same for everyone!")
}

/// How many puzzles of the `month` that has this day are solved.
pub(crate) fn solved(session: &Session, month: NaiveDate) -> String {
    let count = month_of(month)
        .filter_map(|day| session.day_record(day.date))
        .count();
    fill(&gettext("Solved this month: {count}"), &[("count", &count)])
}

/// The day and the month of `date`.
pub(super) fn day(date: NaiveDate) -> String {
    fill(
        &pgettext("date", "{day} {month}"),
        &[("day", &date.day()), ("month", &month_name(date))],
    )
}

/// The month and the year of `date`.
pub(crate) fn month(date: NaiveDate) -> String {
    fill(
        &pgettext("date", "{month} {year}"),
        &[("month", &month_name(date)), ("year", &date.year())],
    )
}

/// The short names of the days of the week, from Sunday on.
pub(crate) fn weekdays() -> [String; 7] {
    [
        pgettext("weekday", "Sun"),
        pgettext("weekday", "Mon"),
        pgettext("weekday", "Tue"),
        pgettext("weekday", "Wed"),
        pgettext("weekday", "Thu"),
        pgettext("weekday", "Fri"),
        pgettext("weekday", "Sat"),
    ]
}

/// The name of the month of `date`.
fn month_name(date: NaiveDate) -> String {
    match Month::try_from(date.month() as u8).unwrap_or(Month::January) {
        Month::January => gettext("January"),
        Month::February => gettext("February"),
        Month::March => gettext("March"),
        Month::April => gettext("April"),
        Month::May => gettext("May"),
        Month::June => gettext("June"),
        Month::July => gettext("July"),
        Month::August => gettext("August"),
        Month::September => gettext("September"),
        Month::October => gettext("October"),
        Month::November => gettext("November"),
        Month::December => gettext("December"),
    }
}
