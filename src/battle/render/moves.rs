//! The four moves, as they cross the arena and as they land.

use std::f64::consts::{FRAC_PI_2, TAU};

use cairo::{Context, Error, LineCap, LineJoin};
use kurbo::Vec2;

use super::motion::{Spot, arch, ease_out, phase};
use super::particles::{Particle, noise, set_colour, stamp};
use super::timeline::IMPACT;
use crate::battle::model::rules::Move;

/// Draws `attack` on its way, at `time` through its beat.
pub(super) fn launch(
    cr: &Context,
    attack: Move,
    time: f64,
    from: Spot,
    to: Spot,
) -> Result<(), Error> {
    let (start, end, size) = (
        from.body_centre(),
        to.body_centre(),
        from.size.midpoint(to.size),
    );
    // Each piece of a volley leaves a little after the one before.
    let volley = |count, gap: f64| {
        (0..count).rev().filter_map(move |piece: u32| {
            let share = phase(time - gap * f64::from(piece), 0.04, IMPACT);
            (share > 0.0 && share < 1.0).then_some((piece, share))
        })
    };
    match attack {
        Move::Poison => volley(9, 0.018).try_for_each(|(piece, share)| {
            let lift = Vec2::new(0.0, -size * (0.1 + 0.45 * noise(piece)) * arch(share));
            let radius = size * (0.05 + 0.06 * noise(piece + 20));
            stamp(
                cr,
                Particle::Bubble,
                start.lerp(end, share) + lift,
                radius,
                0.0,
            )
        }),
        Move::Burn => volley(6, 0.026).try_for_each(|(piece, share)| {
            let radius = size * 0.22 * (0.5 + share / 2.0) / (1.0 + 0.4 * f64::from(piece));
            let angle = (end - start).atan2() - FRAC_PI_2;
            stamp(cr, Particle::Flame, start.lerp(end, share), radius, angle)
        }),
        Move::Paralysis if (0.14..0.6).contains(&time) => lightning(cr, time, from, to),
        Move::Paralysis | Move::Punch => Ok(()),
    }
}

/// Draws a flickering bolt that grows from one creature to the other.
fn lightning(cr: &Context, time: f64, from: Spot, to: Spot) -> Result<(), Error> {
    const KINKS: u32 = 9;
    let tip = from
        .body_centre()
        .lerp(to.body_centre(), ease_out(phase(time, 0.14, IMPACT)));
    let flicker = (time * 12.0) as u32;
    for (kink, turn) in (0..=KINKS).zip([1.0, -1.0].into_iter().cycle()) {
        let share = f64::from(kink) / f64::from(KINKS);
        let point = from.body_centre().lerp(tip, share);
        let swing = (0.04 + 0.16 * noise(kink + flicker * KINKS)) * arch(share);
        cr.line_to(point.x, point.y + turn * swing * to.size);
    }
    cr.set_line_join(LineJoin::Miter);
    cr.set_line_cap(LineCap::Round);
    for (width, colour) in [(0.075, 0xb57d00), (0.055, 0xffe23a), (0.02, 0xffffff)] {
        cr.set_line_width(width * to.size);
        set_colour(cr, colour, 1.0);
        cr.stroke_preserve()?;
    }
    cr.new_path();
    Ok(())
}

/// Draws `attack` landing on `spot`, at `time` from the impact to the end.
pub(super) fn land(cr: &Context, attack: Move, time: f64, spot: Spot) -> Result<(), Error> {
    match attack {
        Move::Poison => rise(cr, Particle::Bubble, time, spot, 0.085),
        Move::Burn => rise(cr, Particle::Flame, time, spot, 0.13),
        Move::Paralysis => scatter_out(cr, Particle::Bolt, time, spot),
        Move::Punch => {
            let radius = spot.size * 0.38 * arch(phase(time, 0.0, 0.6)).sqrt();
            stamp(cr, Particle::Burst, spot.body_centre(), radius, time)?;
            scatter_out(cr, Particle::Star, time, spot)
        }
    }
}

/// Draws shapes that swell and vanish as they float up over `spot`.
pub(super) fn rise(
    cr: &Context,
    shape: Particle,
    time: f64,
    spot: Spot,
    radius: f64,
) -> Result<(), Error> {
    (0..10).try_for_each(|piece| {
        let delay = 0.3 * noise(piece + 40);
        let age = phase(time, delay, delay + 0.7);
        let height = 0.3 * noise(piece) + 0.45 * age;
        let centre = spot.at(f64::from(piece * 3 % 10) * 0.09 - 0.4, height);
        let radius = spot.size * radius * arch(age).sqrt() * (0.7 + 0.5 * noise(piece + 60));
        stamp(
            cr,
            shape,
            centre,
            radius,
            0.2 * (age * TAU + f64::from(piece)).sin(),
        )
    })
}

/// Draws a ring of shapes that fly out from `spot`.
pub(super) fn scatter_out(
    cr: &Context,
    shape: Particle,
    time: f64,
    spot: Spot,
) -> Result<(), Error> {
    (0..8).try_for_each(|piece| {
        let angle = TAU * f64::from(piece) / 8.0 + time;
        let reach = spot.size * (0.2 + ease_out(time) * (0.25 + 0.15 * noise(piece)));
        let centre = spot.body_centre() + Vec2::from_angle(angle) * reach;
        stamp(
            cr,
            shape,
            centre,
            spot.size * 0.09 * arch(time).sqrt(),
            angle + FRAC_PI_2,
        )
    })
}
