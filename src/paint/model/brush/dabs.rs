//! The paint that each brush leaves at a sample. None reaches over half the width from the stroke.
//!
//! Drawings store samples, not paint, so a change here changes how they look.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use kurbo::{BezPath, Circle, Point, Shape as _, Vec2};

use super::kind::Brush;
use super::stroke::{BrushStroke, Sample};
use crate::base::dice::Dice;
use crate::paint::model::polygon;
use crate::paint::model::style::Colour;

/// The colours that the rainbow runs through, and how many samples lead from one to the next.
const RAINBOW: [u32; 8] = [
    0xf5333f, 0xff8a1f, 0xffd91a, 0x4fd045, 0x1cc8d8, 0x2f72f0, 0x8f4be8, 0xf04fc0,
];
const SAMPLES_PER_COLOUR: usize = 9;

/// The colours that stars take in turn, each with that of its edge.
const STARS: [[u32; 2]; 5] = [
    [0xffd91a, 0xe08a00],
    [0xff7eb6, 0xd12f7f],
    [0x5cc8ff, 0x1c71d8],
    [0x8fe35a, 0x2f9e3f],
    [0xc39bff, 0x7f3fd0],
];

/// How many times as dense the first puff of spray or touch of crayon is, so that a click shows.
const FIRST_TOUCH: f64 = 4.0;

/// An area of one colour, which fills by the non-zero rule.
#[derive(Debug, PartialEq)]
pub(crate) struct Dab {
    /// With none, it takes the stroke's.
    pub(crate) colour: Option<Colour>,
    pub(crate) area: BezPath,
}

impl BrushStroke {
    /// The paint of the samples in `range`, from the bottom. Later samples never change it.
    pub(crate) fn dabs(&self, range: Range<usize>) -> Vec<Dab> {
        let mut dabs: Vec<Dab> = Vec::new();
        for dab in range.filter_map(|index| self.dabs_at(index)).flatten() {
            match dabs.last_mut() {
                Some(last) if last.colour == dab.colour => last.area.extend(dab.area),
                _ => dabs.push(dab),
            }
        }
        dabs
    }

    /// About how many corners the paint of one sample has.
    pub(crate) fn corners_per_sample(&self) -> f64 {
        match self.brush {
            Brush::Crayon => 4.0 * fleck_count(self.width),
            Brush::Spray => 6.0 * speck_count(self.width),
            _ => 24.0,
        }
    }

    /// The paint of the sample at `index`, and of the way to it.
    fn dabs_at(&self, index: usize) -> Option<Vec<Dab>> {
        let (from, to) = (
            *self.samples.get(index.saturating_sub(1))?,
            *self.samples.get(index)?,
        );
        let (radius, mut dice) = (self.width / 2.0, Dice::new(self.seed.into(), index as u64));
        let density = if index == 0 { FIRST_TOUCH } else { 1.0 };
        let (colour, area) = match self.brush {
            Brush::Pen | Brush::Marker => (None, band(from, to, radius)),
            Brush::Rainbow => (Some(rainbow(index)), band(from, to, radius)),
            Brush::Crayon => (None, flecks(from.at, to.at, radius, density, &mut dice)),
            Brush::Spray => (None, specks(to.at, radius, density, &mut dice)),
            Brush::Stars => {
                return Some(star(to.at, radius, self.seed as usize + index, &mut dice));
            }
        };
        Some(vec![Dab { colour, area }])
    }
}

/// What a round tip of `radius` covers in going `from` one sample `to` the next.
fn band(from: Sample, to: Sample, radius: f64) -> BezPath {
    let mut area = Circle::new(to.at, radius * to.weight).to_path(0.1);
    if from.at != to.at {
        let across = radius * (to.at - from.at).normalize().turn_90();
        // The same way round as the circle, or the two would cancel out.
        area.extend(polygon::closed(&[
            from.at - across * from.weight,
            to.at - across * to.weight,
            to.at + across * to.weight,
            from.at + across * from.weight,
        ]));
    }
    area
}

/// The rainbow's colour at the sample `index`.
fn rainbow(index: usize) -> Colour {
    let (stop, past) = (index / SAMPLES_PER_COLOUR, index % SAMPLES_PER_COLOUR);
    let [from, to] = [stop, stop + 1].map(|stop| Colour::hex(RAINBOW[stop % RAINBOW.len()]).0);
    Colour([0, 1, 2].map(|channel| {
        let sum = usize::from(from[channel]) * (SAMPLES_PER_COLOUR - past)
            + usize::from(to[channel]) * past;
        (sum / SAMPLES_PER_COLOUR) as u8
    }))
}

/// How many flecks of wax a crayon of `width` leaves at each sample.
fn fleck_count(width: f64) -> f64 {
    8.0 + 1.5 * width
}

/// The wax that a crayon leaves in going `from` one point `to` the next, with the paper's grain
/// showing between.
fn flecks(from: Point, to: Point, radius: f64, density: f64, dice: &mut Dice) -> BezPath {
    let heading = (to - from).atan2();
    let (longest, thickest) = (
        (1.5 * radius.sqrt()).min(radius / 2.0),
        0.25 * radius.sqrt(),
    );
    let mut area = BezPath::new();
    for _ in 0..(density * fleck_count(2.0 * radius)) as usize {
        // Streaks along the stroke, over an oval that keeps their tips within its width.
        let (place, forward) = (scatter(0.45, dice), Vec2::from_angle(heading));
        let middle = from.lerp(to, dice.fraction())
            + place.x * 0.5 * radius * forward
            + place.y * 0.72 * radius * forward.turn_90();
        let slant = Vec2::from_angle(heading + 0.5 * (dice.fraction() - 0.5));
        let along = slant * longest * (0.5 + 0.5 * dice.fraction());
        let across = slant.turn_90() * thickest * (0.4 + 0.6 * dice.fraction());
        area.extend(polygon::closed(&[
            middle + along,
            middle + across,
            middle - along,
            middle - across,
        ]));
    }
    area
}

/// How many specks a spray of `width` leaves at each sample.
fn speck_count(width: f64) -> f64 {
    4.0 + 0.9 * width
}

/// A puff of spray, which is densest at its `centre`.
fn specks(centre: Point, radius: f64, density: f64, dice: &mut Dice) -> BezPath {
    let hexagon = [0., 1., 2., 3., 4., 5.].map(|sixth| Vec2::from_angle(TAU * sixth / 6.0));
    let mut area = BezPath::new();
    for _ in 0..(density * speck_count(2.0 * radius)) as usize {
        let size = ((0.6 + 0.7 * dice.fraction()) * (0.7 + radius / 80.0)).min(radius);
        let middle = centre + (radius - size) * scatter(0.8, dice);
        area.extend(polygon::closed(
            &hexagon.map(|corner| middle + size * corner),
        ));
    }
    area
}

/// A place within one unit of the origin. A `pull` of 0.5 spreads them evenly, and more gathers them.
fn scatter(pull: f64, dice: &mut Dice) -> Vec2 {
    Vec2::from_angle(TAU * dice.fraction()) * dice.fraction().powf(pull)
}

/// A star near `centre` with the colours of its `turn`, and a sparkle beside it.
fn star(centre: Point, radius: f64, turn: usize, dice: &mut Dice) -> Vec<Dab> {
    let [inside, edge] = STARS[turn % STARS.len()];
    let size = radius * (0.55 + 0.35 * dice.fraction());
    let aside = Vec2::from_angle(TAU * dice.fraction());
    let (middle, tilt) = (centre + (radius - size) * aside, TAU * dice.fraction());
    let dab = |colour, middle: Point, points: u8, size: f64| {
        let corners = (0..2 * points).map(|corner| {
            let reach = if corner % 2 == 0 {
                size
            } else {
                size * f64::from(points) / 10.0
            };
            middle + reach * Vec2::from_angle(tilt + PI * f64::from(corner) / f64::from(points))
        });
        Dab {
            colour: Some(Colour::hex(colour)),
            area: polygon::closed(&Vec::from_iter(corners)),
        }
    };
    vec![
        dab(
            STARS[(turn + 2) % STARS.len()][0],
            centre - 0.76 * radius * aside,
            4,
            0.24 * radius,
        ),
        dab(edge, middle, 5, size),
        dab(inside, middle, 5, 0.78 * size),
    ]
}
