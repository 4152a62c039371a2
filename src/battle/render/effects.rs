//! What is drawn over the creatures: each beat's effect, its number and caption, and lasting marks.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::motion::Spot;
use super::moves;
use super::particles::{Particle, noise};
use super::timeline::{Actor, Animation, Beat, IMPACT};
use crate::battle::model::rules::{FULL_LIFE, Item, Move};
use crate::battle::model::species::Matchup;
use crate::drawing::easing::{ease_out_cubic, parabola, progress};
use crate::drawing::{Colour, Label, Pen, WHITE};

/// The dark edge of the numbers, the captions and the life bar.
const OUTLINE: Colour = 0x22303c;

/// Draws the effect of `beat` at `time`.
pub(super) fn draw(pen: Pen, (beat, time): (&Beat, f64), spots: [Spot; 2]) {
    let (source, target) = (spots[beat.side as usize], spots[beat.target() as usize]);
    let since = progress(time, IMPACT, 1.0);
    match beat.animation {
        Animation::Hit(attack, ..) => {
            moves::launch(pen, attack, time, source, target);
            moves::land(pen, attack, since, target);
        }
        Animation::Miss(attack) => {
            moves::launch(pen, attack, time, source, target);
            dust(pen, progress(time, 0.15, 0.8), target);
        }
        Animation::PoisonDamage(_) => moves::land(pen, Move::Poison, time, target),
        Animation::Use(Item::Heal, _) => moves::rise(pen, Particle::Heart, time, target, 0.1),
        Animation::Use(Item::Cure, _) => {
            moves::scatter_out(pen, Particle::Sparkle, time, target);
            moves::rise(pen, Particle::Sparkle, time, target, 0.06);
        }
        Animation::Enter(_) | Animation::Withdraw | Animation::Faint => dust(pen, time, target),
        // The confetti falls over the result too, so it has a widget of its own.
        Animation::Cheer => {}
    }
    floating_text(pen, beat, since, target);
}

/// Floats the change in life and the caption over `spot`, at `time` from the impact to the end.
fn floating_text(pen: Pen, beat: &Beat, time: f64, spot: Spot) {
    let (change, colour, size) = match beat.animation {
        Animation::Hit(_, damage, Matchup::Strong) => (-i16::from(damage), 0xffd21f, 0.27),
        Animation::Hit(_, damage, Matchup::Weak) => (-i16::from(damage), 0xc9d8e6, 0.16),
        Animation::Hit(_, damage, _) | Animation::PoisonDamage(damage) => {
            (-i16::from(damage), WHITE, 0.21)
        }
        Animation::Use(_, gain) => (gain.into(), 0x8dff9f, 0.21),
        _ => (0, WHITE, 0.0),
    };
    let pop = spot.size
        * (ease_out_cubic(progress(time, 0.0, 0.15)) + 0.25 * parabola(progress(time, 0.0, 0.3)));
    let height = 0.6 + 0.16 * ease_out_cubic(time);
    if change != 0 {
        let number = format!("{change:+}").replace('-', "−");
        outlined_text(
            pen,
            &number,
            spot.at(0.0, height + 0.08),
            pop * size,
            colour,
        );
    }
    outlined_text(
        pen,
        &beat.caption,
        spot.at(0.0, height - 0.12),
        pop * 0.115,
        colour,
    );
}

/// Writes `text` around `centre`, `size` high, in bold letters with a dark outline.
fn outlined_text(pen: Pen, text: &str, centre: Point, size: f64, colour: Colour) {
    /// The letters are laid out at one size and scaled, so that only one font is ever loaded.
    const LAYOUT_SIZE: f64 = 40.0;
    if size < 1.0 || text.is_empty() {
        return;
    }
    let label = Label::new(pen, text, "Sans Bold", LAYOUT_SIZE);
    pen.transformed(centre, size / LAYOUT_SIZE, || {
        label.path(Point::ZERO).outline(OUTLINE, 4.5).fill(colour);
    });
}

/// Draws a ring of dust that spreads from the feet at `spot`.
fn dust(pen: Pen, time: f64, spot: Spot) {
    for piece in 0..12 {
        let way =
            Vec2::from_angle(TAU * f64::from(piece) / 12.0) * (0.15 + 0.4 * ease_out_cubic(time));
        let radius = spot.size * (0.03 + 0.04 * noise(piece)) * parabola(time);
        Particle::Puff.draw(pen, spot.at(way.x, way.y * 0.22 + 0.08 * time), radius, 0.0);
    }
}

/// Draws a life bar at the feet of a creature whose life is changing, where the eyes already are.
pub(super) fn life_bar(pen: Pen, life: u8, spot: Spot) {
    let share = f64::from(life.min(FULL_LIFE)) / f64::from(FULL_LIFE);
    let (left, right) = (spot.at(-0.32, -0.08), spot.at(0.32, -0.08));
    for (share, width, colour) in [(1.0, 0.06, OUTLINE), (share, 0.036, 0x5fe07f)] {
        if share > 0.0 {
            pen.polyline([left, left.lerp(right, share)])
                .stroke(colour, width * spot.size);
        }
    }
}

/// Draws the still marks of whatever ails `actor`.
pub(super) fn ailment_marks(pen: Pen, actor: Actor, spot: Spot) {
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
            actor.paralysed,
            Particle::Bolt,
            [(0.47, 0.42, 0.07), (-0.48, 0.33, 0.06), (0.53, 0.28, 0.045)],
        ),
    ];
    for (_, particle, places) in ailments.into_iter().filter(|&(ails, ..)| ails) {
        for (x, y, radius) in places {
            particle.draw(pen, spot.at(x, y), radius * spot.size, 0.0);
        }
    }
}
