//! Stars, and the banner that hands them out while the next level is already being played.

use std::f64::consts::{PI, TAU};
use std::time::Duration;

use kurbo::{Point, Rect, Vec2};

use super::palette::{GOLD, NIGHT, RIM};
use super::text::bold;
use crate::drawing::easing::progress;
use crate::drawing::{Pen, WHITE};
use crate::maze::messages;
use crate::maze::model::{ALL_STARS, Award};

/// Seconds for the banner to come down, and to go up again.
const SLIDE_TIME: f64 = 0.2;
/// Seconds between one star and the next.
const STAR_INTERVAL: f64 = 0.2;
/// Seconds that the banner is seen in all.
const DURATION: f64 = 2.2;

/// A finish that is being celebrated.
pub(crate) struct FinishBanner {
    award: Award,
    seconds: f64,
}

impl FinishBanner {
    /// The start of the celebration of `award`.
    pub(crate) fn new(award: Award) -> Self {
        Self {
            award,
            seconds: 0.0,
        }
    }

    /// The banner of `award` at rest, for a desktop without animations.
    pub(crate) fn still(award: Award) -> Self {
        Self {
            award,
            seconds: DURATION - SLIDE_TIME,
        }
    }

    /// Lets `time` pass, and says whether the banner is still there.
    pub(crate) fn advance(&mut self, time: Duration) -> bool {
        self.seconds += time.as_secs_f64();
        self.seconds < DURATION
    }

    /// Draws the banner, hanging from the origin.
    pub(super) fn draw(&self, pen: Pen) {
        let shown = progress(self.seconds.min(DURATION - self.seconds), 0.0, SLIDE_TIME);
        let text = bold(pen, &messages::award(self.award), 24.0);
        let half = text.width() / 2.0 + 108.0;
        pen.transformed((0.0, 34.0 - 80.0 * (1.0 - shown).powi(2)), 1.0, || {
            pen.rounded_rect(Rect::new(-half, -60.0, half, 32.0), 20.0)
                .outline(GOLD, 3.0)
                .fill_gradient(0x2a46a3, 0x15225c);
            text.draw_left((192.0 - half, 0.0), WHITE);
            for index in 0..ALL_STARS {
                let at = Point::new(42.0 - half + 54.0 * f64::from(index), 0.0);
                star(pen, at, 22.0, false);
                if index < self.award.stars {
                    let age = (self.seconds - SLIDE_TIME) / STAR_INTERVAL - f64::from(index);
                    pop(pen, at, progress(age, 0.0, 2.0));
                }
            }
        });
    }
}

/// A star that swells and throws sparks as `time` goes from 0 to 1.
fn pop(pen: Pen, at: Point, time: f64) {
    let swell = (time * PI).sin();
    pen.transformed(at, time + 0.7 * swell, || {
        star(pen, Point::ZERO, 24.0, true)
    });
    for spark in 0..7 {
        let away = Vec2::from_angle(f64::from(spark) * TAU / 7.0) * (24.0 + 40.0 * time);
        pen.star(at + away, 7.0 * swell, 4, 0.4).fill(WHITE);
    }
}

/// Draws a row of stars round a `centre`, of which so many are `earned`.
pub(super) fn stars(pen: Pen, centre: Point, radius: f64, earned: u8) {
    for index in 0..ALL_STARS {
        let at = centre + ((f64::from(index) - 1.0) * radius * 2.3, 0.0);
        star(pen, at, radius, index < earned);
    }
}

/// A gold star, or the hollow where one would go.
pub(super) fn star(pen: Pen, at: Point, radius: f64, earned: bool) {
    pen.star(at, radius, 5, 0.5);
    if earned {
        pen.outline(0xa35f00, radius / 12.0)
            .fill_gradient(0xffe98a, 0xffb52e);
    } else {
        pen.outline(RIM, radius / 12.0).fill(NIGHT);
    }
}
