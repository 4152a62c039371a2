//! The bar beside a list that is longer than its room.

use std::ops::Range;

use kurbo::{Point, Rect};

use super::layout;
use super::palette::{FROST, NIGHT, RIM};
use crate::drawing::Pen;
use crate::maze::model::Session;

/// The bar's width, which is also the height of the arrow at each of its ends.
const WIDTH: f64 = 30.0;

/// A scroll bar on the design area.
pub(super) struct Scrollbar {
    pub(super) area: Rect,
    in_sight: Range<usize>,
    rows: usize,
}

impl Scrollbar {
    /// The bar of the list that `session` shows, if that needs one.
    pub(super) fn of(session: &Session) -> Option<Self> {
        let (list, in_sight) = (layout::list(session.screen()), session.rows_in_sight());
        let rows = session.menu().list_rows;
        (rows > in_sight.len()).then(|| Self {
            area: Rect::new(
                list.x1 + 4.0,
                list.y0 + 4.0,
                list.x1 + 4.0 + WIDTH,
                list.y1 - 4.0,
            ),
            in_sight,
            rows,
        })
    }

    /// The row that a press at this height `y` scrolls to.
    pub(super) fn row_at(&self, y: f64) -> usize {
        self.row_on_track(y).unwrap_or(if y < self.area.center().y {
            self.in_sight.start.saturating_sub(1)
        } else {
            self.in_sight.start + 1
        })
    }

    /// The row that the track stands for at this height `y`, unless that is beyond its ends.
    pub(super) fn row_on_track(&self, y: f64) -> Option<usize> {
        let track = self.track();
        let middle = (y - track.y0) / track.height() * self.rows as f64;
        // The cast stops at 0.
        let first = (middle - self.in_sight.len() as f64 / 2.0).round() as usize;
        (track.y0..=track.y1).contains(&y).then_some(first)
    }

    /// Draws the arrows, and between them the part of the list that is in sight.
    pub(super) fn draw(&self, pen: Pen) {
        let track = self.track();
        let y = |row: usize| track.y0 + track.height() * row as f64 / self.rows as f64;
        pen.rounded_rect(self.area, WIDTH / 2.0)
            .outline(RIM, 1.0)
            .fill(NIGHT);
        let thumb = Rect::new(
            track.x0,
            y(self.in_sight.start),
            track.x1,
            y(self.in_sight.end),
        );
        pen.rounded_rect(thumb.inflate(-6.0, 0.0), 9.0).fill(FROST);
        for (y, way, is_open) in [
            (track.y0, -1.0, self.in_sight.start > 0),
            (track.y1, 1.0, self.in_sight.end < self.rows),
        ] {
            let base = Point::new(track.center().x, y + 8.0 * way);
            pen.polygon([
                base - (9.0, 0.0),
                base + (9.0, 0.0),
                base + (0.0, 12.0 * way),
            ])
            .fill(if is_open { FROST } else { RIM });
        }
    }

    /// The bar without its arrows.
    fn track(&self) -> Rect {
        self.area.inflate(0.0, -WIDTH)
    }
}
