//! What is drawn over the creatures: each beat's effect, its number and caption, and lasting marks.

use std::f64::consts::TAU;

use cairo::{Context, Error, LineCap};
use kurbo::Vec2;

use super::landscape::Viewport;
use super::motion::{Spot, arch, ease_out, phase};
use super::moves;
use super::particles::{Particle, noise, outlined_text, set_colour, stamp};
use super::timeline::{Actor, Animation, Beat, IMPACT};
use crate::battle::model::rules::{FULL_LIFE, Item};
use crate::battle::model::species::Matchup;

/// Draws the effect of `beat` at `time`.
pub(super) fn draw(
    cr: &Context,
    frame: Viewport,
    (beat, time): (&Beat, f64),
    spots: [Spot; 2],
) -> Result<(), Error> {
    let (source, target) = (spots[beat.side as usize], spots[beat.target() as usize]);
    let since = phase(time, IMPACT, 1.0);
    match beat.deed {
        Animation::Hit(attack, ..) => {
            moves::launch(cr, attack, time, source, target)?;
            moves::land(cr, attack, since, target)?;
        }
        Animation::Miss(attack) => {
            moves::launch(cr, attack, time, source, target)?;
            dust(cr, phase(time, 0.15, 0.8), target)?;
        }
        Animation::PoisonDamage(attack, _) => moves::land(cr, attack, time, target)?,
        Animation::Use(Item::Heal, _) => moves::rise(cr, Particle::Heart, time, target, 0.1)?,
        Animation::Use(Item::Cure, _) => {
            moves::scatter_out(cr, Particle::Sparkle, time, target)?;
            moves::rise(cr, Particle::Sparkle, time, target, 0.06)?;
        }
        Animation::Enter(_) | Animation::Withdraw | Animation::Faint => dust(cr, time, target)?,
        Animation::Cheer => confetti(cr, frame, time)?,
    }
    floating_text(cr, beat, since, target)
}

/// Floats the change in life and the caption over `spot`, at `time` from the impact to the end.
fn floating_text(cr: &Context, beat: &Beat, time: f64, spot: Spot) -> Result<(), Error> {
    let (change, colour, size) = match beat.deed {
        Animation::Hit(_, damage, Matchup::Strong) => (-i16::from(damage), 0xffd21f, 0.27),
        Animation::Hit(_, damage, Matchup::Weak) => (-i16::from(damage), 0xc9d8e6, 0.16),
        Animation::Hit(_, damage, _) | Animation::PoisonDamage(_, damage) => {
            (-i16::from(damage), 0xffffff, 0.21)
        }
        Animation::Use(_, gain) => (gain.into(), 0x8dff9f, 0.21),
        _ => (0, 0xffffff, 0.0),
    };
    let pop = spot.size * (ease_out(phase(time, 0.0, 0.15)) + 0.25 * arch(phase(time, 0.0, 0.3)));
    let height = 0.6 + 0.16 * ease_out(time);
    if change != 0 {
        let number = format!("{change:+}").replace('-', "−");
        outlined_text(cr, &number, spot.at(0.0, height + 0.08), pop * size, colour)?;
    }
    outlined_text(
        cr,
        &beat.caption,
        spot.at(0.0, height - 0.12),
        pop * 0.115,
        colour,
    )
}

/// Draws a ring of dust that spreads from the feet at `spot`.
fn dust(cr: &Context, time: f64, spot: Spot) -> Result<(), Error> {
    (0..12).try_for_each(|piece| {
        let way = Vec2::from_angle(TAU * f64::from(piece) / 12.0) * (0.15 + 0.4 * ease_out(time));
        let radius = spot.size * (0.03 + 0.04 * noise(piece)) * arch(time);
        stamp(
            cr,
            Particle::Puff,
            spot.at(way.x, way.y * 0.22 + 0.08 * time),
            radius,
            0.0,
        )
    })
}

/// Draws confetti and stars that fall through the whole frame.
fn confetti(cr: &Context, frame: Viewport, time: f64) -> Result<(), Error> {
    let [red, blue, pink, white] = [0xe0402f, 0x2b68c4, 0xff5c8a, 0xffffff].map(Particle::Confetti);
    let shapes = [red, Particle::Star, blue, pink, Particle::Star, white];
    (0..90)
        .zip(shapes.into_iter().cycle())
        .try_for_each(|(piece, shape)| {
            let delay = 0.45 * noise(piece + 100);
            let (fall, spin) = (
                phase(time, delay, delay + 0.55),
                time * 14.0 + f64::from(piece),
            );
            let centre = frame.at(noise(piece) + 0.015 * spin.sin(), fall * 1.1 - 0.05);
            let radius = frame.height * (0.014 + 0.014 * noise(piece + 200));
            stamp(cr, shape, centre.into(), radius, spin)
        })
}

/// Draws a life bar at the feet of a creature whose life is changing, where the eyes already are.
pub(super) fn life_bar(cr: &Context, life: u8, spot: Spot) -> Result<(), Error> {
    let share = f64::from(life.min(FULL_LIFE)) / f64::from(FULL_LIFE);
    let (left, right) = (spot.at(-0.32, -0.08), spot.at(0.32, -0.08));
    cr.set_line_cap(LineCap::Round);
    for (share, width, colour) in [(1.0, 0.06, 0x22303c), (share, 0.036, 0x5fe07f)] {
        if share > 0.0 {
            cr.move_to(left.x, left.y);
            cr.line_to(left.lerp(right, share).x, left.y);
            cr.set_line_width(width * spot.size);
            set_colour(cr, colour, 1.0);
            cr.stroke()?;
        }
    }
    Ok(())
}

/// Draws the still marks of whatever ails `actor`.
pub(super) fn ailment_marks(cr: &Context, actor: Actor, spot: Spot) -> Result<(), Error> {
    let ailments = [
        (
            actor.poisoned,
            Particle::Bubble,
            [
                (-0.42, 0.62, 0.05),
                (-0.49, 0.73, 0.035),
                (-0.41, 0.8, 0.025),
            ],
        ),
        (
            actor.burned,
            Particle::Flame,
            [(-0.36, 0.05, 0.07), (0.36, 0.05, 0.06), (0.24, -0.01, 0.04)],
        ),
        (
            actor.slowed,
            Particle::Bolt,
            [(0.47, 0.42, 0.07), (-0.48, 0.33, 0.06), (0.53, 0.28, 0.045)],
        ),
    ];
    for (_, shape, places) in ailments.into_iter().filter(|&(ails, ..)| ails) {
        for (x, y, radius) in places {
            stamp(cr, shape, spot.at(x, y), radius * spot.size, 0.0)?;
        }
    }
    Ok(())
}
