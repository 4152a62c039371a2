//! The four moves, as they cross the arena and as they land.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::LineJoin;
use kurbo::Vec2;

use super::motion::Spot;
use super::particles::{Particle, noise};
use super::timeline::IMPACT;
use crate::battle::model::rules::Move;
use crate::drawing::easing::{ease_out_cubic, parabola, progress};
use crate::drawing::{Pen, WHITE};

/// Draws `attack` on its way, at `time` through its beat.
pub(super) fn launch(pen: Pen, attack: Move, time: f64, from: Spot, to: Spot) {
    let (start, end, size) = (
        from.body_centre(),
        to.body_centre(),
        from.size.midpoint(to.size),
    );
    // Each piece of a volley leaves a little after the one before.
    let volley = |count, gap: f64| {
        (0..count).rev().filter_map(move |piece: u32| {
            let share = progress(time - gap * f64::from(piece), 0.04, IMPACT);
            (share > 0.0 && share < 1.0).then_some((piece, share))
        })
    };
    match attack {
        Move::Poison => {
            for (piece, share) in volley(9, 0.018) {
                let lift = Vec2::new(0.0, -size * (0.1 + 0.45 * noise(piece)) * parabola(share));
                let radius = size * (0.05 + 0.06 * noise(piece + 20));
                Particle::Bubble.draw(pen, start.lerp(end, share) + lift, radius, 0.0);
            }
        }
        Move::Burn => {
            for (piece, share) in volley(6, 0.026) {
                let radius = size * 0.22 * (0.5 + share / 2.0) / (1.0 + 0.4 * f64::from(piece));
                let angle = (end - start).atan2() - FRAC_PI_2;
                Particle::Flame.draw(pen, start.lerp(end, share), radius, angle);
            }
        }
        Move::Paralysis if (0.14..0.6).contains(&time) => lightning(pen, time, from, to),
        Move::Paralysis | Move::Punch => {}
    }
}

/// Draws a flickering bolt that grows from one creature to the other.
fn lightning(pen: Pen, time: f64, from: Spot, to: Spot) {
    const KINKS: u32 = 9;
    let tip = from.body_centre().lerp(
        to.body_centre(),
        ease_out_cubic(progress(time, 0.14, IMPACT)),
    );
    let flicker = (time * 12.0) as u32;
    let turns = (0..=KINKS).zip([1.0, -1.0].into_iter().cycle());
    pen.polyline(turns.map(|(kink, turn)| {
        let share = f64::from(kink) / f64::from(KINKS);
        let point = from.body_centre().lerp(tip, share);
        let swing = (0.04 + 0.16 * noise(kink + flicker * KINKS)) * parabola(share);
        (point.x, point.y + turn * swing * to.size)
    }));
    for (width, colour) in [(0.075, 0xb57d00), (0.055, 0xffe23a), (0.02, WHITE)] {
        pen.stroke_preserve(colour, width * to.size, LineJoin::Miter);
    }
    pen.context().new_path();
}

/// Draws `attack` landing on `spot`, at `time` from the impact to the end.
pub(super) fn land(pen: Pen, attack: Move, time: f64, spot: Spot) {
    match attack {
        Move::Poison => rise(pen, Particle::Bubble, time, spot, 0.085),
        Move::Burn => rise(pen, Particle::Flame, time, spot, 0.13),
        Move::Paralysis => scatter_out(pen, Particle::Bolt, time, spot),
        Move::Punch => {
            let radius = spot.size * 0.38 * parabola(progress(time, 0.0, 0.6)).sqrt();
            Particle::Burst.draw(pen, spot.body_centre(), radius, time);
            scatter_out(pen, Particle::Star, time, spot);
        }
    }
}

/// Draws particles that swell and vanish as they float up over `spot`.
pub(super) fn rise(pen: Pen, particle: Particle, time: f64, spot: Spot, radius: f64) {
    for piece in 0..10 {
        let delay = 0.3 * noise(piece + 40);
        let age = progress(time, delay, delay + 0.7);
        let height = 0.3 * noise(piece) + 0.45 * age;
        let centre = spot.at(f64::from(piece * 3 % 10) * 0.09 - 0.4, height);
        let radius = spot.size * radius * parabola(age).sqrt() * (0.7 + 0.5 * noise(piece + 60));
        particle.draw(
            pen,
            centre,
            radius,
            0.2 * (age * TAU + f64::from(piece)).sin(),
        );
    }
}

/// Draws a ring of particles that fly out from `spot`.
pub(super) fn scatter_out(pen: Pen, particle: Particle, time: f64, spot: Spot) {
    for piece in 0..8 {
        let angle = TAU * f64::from(piece) / 8.0 + time;
        let reach = spot.size * (0.2 + ease_out_cubic(time) * (0.25 + 0.15 * noise(piece)));
        let centre = spot.body_centre() + Vec2::from_angle(angle) * reach;
        particle.draw(
            pen,
            centre,
            spot.size * 0.09 * parabola(time).sqrt(),
            angle + FRAC_PI_2,
        );
    }
}
