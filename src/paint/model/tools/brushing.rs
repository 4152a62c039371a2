//! The brush: rounds off the pointer's way, and takes evenly spaced samples along it.

use kurbo::{Affine, Line, ParamCurve, Point, QuadBez};

use super::{Gesture, GestureStatus, Pointer, Preview, Touch};
use crate::paint::model::brush::{Brush, BrushSetting, BrushStroke, Sample};
use crate::paint::model::drawing::Drawing;

/// Nearer points than this, in screen pixels, would only record the mouse's pixel steps.
const MIN_STEP: f64 = 2.5;
/// How far from a turn of the pointer the rounding reaches, in screen pixels, and in how many lines.
const MAX_ROUNDING: f64 = 14.0;
const ROUNDING_STEPS: u8 = 4;

/// The pen's weight at the lightest touch, and where a mouse puts it down.
const LIGHTEST: f64 = 0.15;
const FIRST_WEIGHT: f64 = 0.6;
/// The speed at which a mouse paints at half the width, in screen pixels a millisecond.
const HALF_WIDTH_SPEED: f64 = 0.7;
/// How much of a change of weight each sample follows, so that the line swells smoothly.
const EASING: f64 = 0.15;
/// The least time that a speed is measured over, in milliseconds. Over less, it would jitter.
const MIN_TIME: u32 = 30;

/// A stroke of a brush in the making. Its own coordinates are those of a blank page, so that its
/// grain looks the same on a photo.
pub(crate) struct Brushing {
    stroke: BrushStroke,
    /// How many of the page's pixels make one of the stroke's.
    unit: f64,
    spacing: f64,
    /// How far the samples have been taken, and how much further the next is due.
    reached: Point,
    until_next: f64,
    /// The pointer's last place, which is rounded off once the next is known.
    corner: Point,
    /// The weight of the last sample, and the one that the hand asks for.
    weight: f64,
    wanted_weight: f64,
    /// When the speed was last measured, and how many screen pixels have been passed since.
    timed_at: u32,
    travelled: f64,
}

impl Brushing {
    /// Puts the brush of `setting` down on `drawing`.
    pub(crate) fn new(pointer: Pointer, setting: BrushSetting, drawing: &Drawing) -> Self {
        let BrushSetting {
            brush,
            size,
            symmetry,
        } = setting;
        let (unit, width) = (drawing.size.unit(), brush.width(size));
        let start = Affine::scale(1.0 / unit) * pointer.at;
        let spacing = brush.spacing(width).max(pointer.pixel / unit);
        let weight = pointer
            .touch
            .pressure
            .map_or(FIRST_WEIGHT, weight_of_pressure);
        let mut brushing = Self {
            stroke: BrushStroke {
                brush,
                width,
                seed: pointer
                    .touch
                    .millis
                    .wrapping_add(drawing.shapes.len() as u32),
                symmetry,
                centre: Affine::scale(1.0 / unit) * drawing.size.rect().center(),
                samples: imbl::Vector::new(),
            },
            unit,
            spacing,
            reached: start,
            until_next: spacing,
            corner: start,
            weight,
            wanted_weight: weight,
            timed_at: pointer.touch.millis,
            travelled: 0.0,
        };
        brushing.add_sample(start);
        brushing
    }

    /// Follows the pressure of `touch`, or else the speed, after a `step` in screen pixels.
    fn weigh(&mut self, touch: Touch, step: f64) {
        self.travelled += step;

        let time = touch.millis.wrapping_sub(self.timed_at);
        if let Some(pressure) = touch.pressure {
            self.wanted_weight = weight_of_pressure(pressure);
        } else if time >= MIN_TIME {
            let speed = std::mem::take(&mut self.travelled) / f64::from(time);
            self.wanted_weight = (HALF_WIDTH_SPEED / (HALF_WIDTH_SPEED + speed)).max(LIGHTEST);
            self.timed_at = touch.millis;
        }
    }

    /// Takes the samples that are due on the straight way to `end`.
    fn walk_to(&mut self, end: Point) {
        let way = Line::new(self.reached, end);
        let length = way.length();
        while self.until_next <= length {
            self.add_sample(way.eval(self.until_next / length));
            self.until_next += self.spacing;
        }
        self.until_next -= length;
        self.reached = end;
    }

    /// Adds a sample at `point`, in short numbers that keep a file small.
    fn add_sample(&mut self, point: Point) {
        let short = |number: f64| (number * 100.0).round() / 100.0;
        self.weight += EASING * (self.wanted_weight - self.weight);
        self.stroke.samples.push_back(Sample {
            at: Point::new(short(point.x), short(point.y)),
            weight: if self.stroke.brush == Brush::Pen {
                short(self.weight)
            } else {
                1.0
            },
        });
    }
}

impl Gesture for Brushing {
    fn motion(&mut self, pointer: Pointer) {
        let (at, pixel) = (
            Affine::scale(1.0 / self.unit) * pointer.at,
            pointer.pixel / self.unit,
        );
        let step = self.corner.distance(at);
        if step < MIN_STEP * pixel {
            return;
        }
        self.weigh(pointer.touch, step / pixel);
        let rounding = (MAX_ROUNDING * pixel / step).min(0.5);
        let turn = QuadBez::new(self.reached, self.corner, self.corner.lerp(at, rounding));
        for part in 1..=ROUNDING_STEPS {
            self.walk_to(turn.eval(f64::from(part) / f64::from(ROUNDING_STEPS)));
        }
        self.walk_to(at.lerp(self.corner, rounding));
        self.corner = at;
    }

    /// Ends a line where the brush was lifted.
    fn release(&mut self, _pointer: Pointer) -> GestureStatus {
        self.walk_to(self.corner);
        if self.until_next < self.spacing && !self.stroke.brush.scatters() {
            self.add_sample(self.corner);
        }
        GestureStatus::Done
    }

    fn result(&self) -> Preview {
        Preview::Brushed(self.stroke.clone(), Affine::scale(self.unit))
    }
}

/// The pen's weight under a tablet's `pressure`.
fn weight_of_pressure(pressure: f64) -> f64 {
    LIGHTEST + (1.0 - LIGHTEST) * pressure.clamp(0.0, 1.0)
}
