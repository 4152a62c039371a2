//! The calendar of the daily puzzles.

use chrono::{Datelike, NaiveDate};
use kurbo::{Point, Rect, Vec2};

use super::hero::{self, Mood};
use super::layout::{self, CALENDAR};
use super::palette::{FROST, GOLD, NIGHT, RIM};
use super::text::{bold, plain};
use super::{PageView, banner, chooser};
use crate::drawing::{Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{Session, month_of};

/// Draws the `month` that has this day, but for the days that can be chosen.
pub(super) fn draw(pen: Pen, view: PageView, month: NaiveDate) {
    let session = view.session;
    let sheet = Rect::new(
        CALENDAR.x0 - 10.0,
        84.0,
        CALENDAR.x1 + 10.0,
        CALENDAR.y1 + 4.0,
    );
    pen.rounded_rect(sheet, 20.0)
        .fill_translucent(0x070e30, 0.7);
    bold(pen, &messages::calendar::month(month), 30.0)
        .draw_centred((sheet.center().x, 118.0), WHITE);
    for (column, name) in messages::calendar::weekdays().iter().enumerate() {
        let at = (layout::day(0, column).center().x, CALENDAR.y0 - 14.0);
        plain(pen, name, 17.0).draw_centred(at, FROST);
    }
    for day in month_of(month).filter(|day| day.date > session.today()) {
        let at = layout::day(day.row, day.column).center();
        plain(pen, &day.date.day().to_string(), 22.0).draw_centred(at, RIM);
    }
    let mood = match session.day_record(session.today()) {
        Some(_) => Mood::Joyful,
        None => Mood::Keen,
    };
    pen.transformed((210.0, 260.0), 2.2, || {
        hero::draw(pen, view.character, mood, Vec2::new(0.6, 0.0))
    });
    plain(pen, &messages::calendar::motto(), 21.0 * view.font_scale)
        .fit_within((330.0, 96.0))
        .align_centre()
        .draw_centred((210.0, 440.0), WHITE);
    bold(
        pen,
        &messages::calendar::solved(session, month),
        23.0 * view.font_scale,
    )
    .fit_within((330.0, 70.0))
    .align_centre()
    .draw_centred((210.0, 525.0), GOLD);
}

/// Draws the card of the puzzle of `date`: green once it is solved, and with a ring if it is today's.
pub(super) fn day_card(pen: Pen, session: &Session, date: NaiveDate, area: Rect, selected: bool) {
    chooser::panel(pen, area, selected);
    let mut number = area.center();
    if let Some(record) = session.day_record(date) {
        pen.rounded_rect(area, 12.0)
            .fill_gradient(0x1fa85a, 0x0d6d36);
        banner::stars(pen, Point::new(number.x, area.y1 - 12.0), 9.0, record.stars);
        number.y -= 10.0;
    }
    let is_today = date == session.today();
    if is_today {
        pen.circle(number.x, number.y, 18.0).fill(GOLD);
    }
    bold(pen, &date.day().to_string(), 22.0)
        .draw_centred(number, if is_today { NIGHT } else { WHITE });
}
