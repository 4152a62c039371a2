//! The confetti and the fireworks of a win.

use std::f64::consts::TAU;

use cairo::Context;
use kurbo::Vec2;

use super::particles::{Particle, noise};
use super::viewport::Viewport;
use crate::drawing::easing::{ease_out_cubic, progress};
use crate::drawing::{Colour, Pen, WHITE};

/// Each firework: where it bursts, when, and its colour. They keep to the sides, clear of the words.
const FIREWORKS: [(f64, f64, f64, Colour); 6] = [
    (0.12, 0.3, 0.0, 0xffd21f),
    (0.88, 0.24, 0.1, 0xff5c8a),
    (0.16, 0.66, 0.24, 0x4fd8ff),
    (0.86, 0.62, 0.36, 0xffd21f),
    (0.1, 0.2, 0.5, 0xff5c8a),
    (0.9, 0.34, 0.62, 0x8dff9f),
];
/// The sparks in each ring of a firework.
const SPARKS: u32 = 14;

/// Draws the celebration at `time`, which runs from 0 to 1. At 1 nothing is left of it.
pub(crate) fn draw_celebration(context: &Context, size: (i32, i32), time: f64) {
    if let Some(viewport) = Viewport::new(size).filter(|_| time < 1.0) {
        fireworks(Pen::new(context), viewport, time);
        confetti(Pen::new(context), viewport, time);
    }
}

/// Draws the fireworks that are bursting at `time`.
fn fireworks(pen: Pen, viewport: Viewport, time: f64) {
    for (x, y, start, colour) in FIREWORKS {
        let age = progress(time, start, start + 0.32);
        if age <= 0.0 || age >= 1.0 {
            continue;
        }
        let centre = viewport.at(x, y + 0.05 * age * age);
        let reach = viewport.height * 0.24 * ease_out_cubic(age);
        let size = viewport.height * 0.03 * (1.0 - age * age);
        for spark in 0..SPARKS {
            let angle = f64::from(spark) * TAU / f64::from(SPARKS);
            let ray = Vec2::from_angle(angle) * reach;
            pen.polyline([centre + ray * (0.3 + 0.5 * age), centre + ray * 0.85])
                .stroke(colour, size * 0.4);
            Particle::Star.draw(pen, centre + ray, size, angle);
        }
    }
}

/// Draws the confetti that is falling at `time`.
fn confetti(pen: Pen, viewport: Viewport, time: f64) {
    let [red, blue, pink, white] = [0xe0402f, 0x2b68c4, 0xff5c8a, WHITE].map(Particle::Confetti);
    let particles = [red, Particle::Star, blue, pink, Particle::Star, white];
    for (piece, particle) in (0..90).zip(particles.into_iter().cycle()) {
        let delay = 0.45 * noise(piece + 100);
        let (fall, spin) = (
            progress(time, delay, delay + 0.55),
            time * 14.0 + f64::from(piece),
        );
        let centre = viewport.at(noise(piece) + 0.015 * spin.sin(), fall * 1.1 - 0.05);
        let radius = viewport.height * (0.014 + 0.014 * noise(piece + 200));
        particle.draw(pen, centre, radius, spin);
    }
}
