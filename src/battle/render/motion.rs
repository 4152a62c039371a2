//! How the creatures' bodies move during a beat.

use std::f64::consts::PI;

use kurbo::{Point, Vec2};

use super::timeline::{Animation, Beat, IMPACT, Side};
use crate::battle::model::rules::{Item, Move};
use crate::drawing::easing::{ease_out_cubic, parabola, progress};
use crate::drawing::{Colour, WHITE};

/// Where a creature stands, and how tall it is.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) feet: Point,
    pub(super) size: f64,
}

impl Spot {
    /// The point `x` to the right of the feet and `y` above them, in heights of the creature.
    pub(super) fn at(self, x: f64, y: f64) -> Point {
        self.feet + Vec2::new(x, -y) * self.size
    }

    /// The middle of the body.
    pub(super) fn body_centre(self) -> Point {
        self.at(0.0, 0.42)
    }
}

/// How a body differs from one at rest, which is the default.
#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    pub(super) shift: Vec2,
    /// The shares of its width and height that it has lost.
    pub(super) shrink: Vec2,
    /// Radians clockwise, about the feet.
    pub(super) lean: f64,
    /// From 0 to 1, when it is invisible.
    pub(super) fade: f64,
    /// A colour over it, and how strongly.
    pub(super) tint: (Colour, f64),
}

/// The colour of what `attack` does.
pub(super) fn colour(attack: Move) -> Colour {
    match attack {
        Move::Poison => 0xa64fe0,
        Move::Burn => 0xff6a1a,
        Move::Paralysis => 0xffe23a,
        Move::Punch => WHITE,
    }
}

/// The pose of the creature on `side`, at `time` through `beat`.
pub(super) fn pose(beat: &Beat, time: f64, side: Side, spots: [Spot; 2]) -> Pose {
    let (own, other) = (spots[side as usize], spots[side.other() as usize]);
    let (way, size) = (other.feet - own.feet, own.size);
    let (forward, since) = (way.x.signum(), progress(time, IMPACT, 0.85));
    let mut pose = Pose::default();
    match (beat.animation, side == beat.side) {
        (Animation::Hit(attack, ..) | Animation::Miss(attack), true) => {
            let (reach, peak) = match attack {
                Move::Punch => (0.68, IMPACT),
                _ => (0.06, 0.14),
            };
            let thrust = progress(time, 0.0, peak).powi(3)
                - ease_out_cubic(progress(time, peak, peak + 0.4));
            pose.shift = way * reach * thrust;
            pose.lean = forward * 0.2 * thrust;
        }
        (Animation::Hit(..), false) | (Animation::PoisonDamage(_), true) if time >= IMPACT => {
            let attack = match beat.animation {
                Animation::Hit(attack, ..) => attack,
                _ => Move::Poison,
            };
            let force = 1.0 - since;
            pose.shift.x = -forward * size * 0.08 * force * (since * 5.0 * PI).cos();
            pose.lean = -forward * 0.12 * force;
            pose.tint = (colour(attack), 0.7 * force);
        }
        (Animation::Miss(_), false) => {
            let leap = parabola(progress(time, 0.15, 0.9));
            pose.shift = Vec2::new(-forward * 0.42, -0.08) * size * leap;
            pose.lean = -forward * 0.25 * leap;
        }
        (Animation::Use(item, _), true) => {
            let glow = match item {
                Item::Heal => 0x6dff8a,
                Item::Cure => 0x5ff0ff,
            };
            pose.shift.y = -size * 0.07 * parabola(progress(time, 0.3, 0.7));
            pose.tint = (glow, 0.5 * parabola(time));
        }
        (Animation::Enter(_), true) => {
            let (small, squash) = (
                1.0 - ease_out_cubic(progress(time, 0.0, 0.6)),
                parabola(progress(time, 0.6, 1.0)),
            );
            pose.shrink = Vec2::new(small - 0.1 * squash, small + 0.12 * squash);
            pose.shift.y = -size * 0.2 * parabola(progress(time, 0.0, 0.6));
            pose.tint = (WHITE, 1.0 - progress(time, 0.1, 0.7));
        }
        (Animation::Withdraw, true) => {
            pose.shrink = Vec2::new(time, time);
            pose.tint = (WHITE, ease_out_cubic(time));
        }
        (Animation::Faint, true) => {
            pose.lean = -forward * 1.3 * time * time;
            pose.shrink = Vec2::new(0.3, 0.3) * time;
            pose.fade = progress(time, 0.5, 1.0);
            pose.tint = (0x4a5560, 0.6 * ease_out_cubic(time));
        }
        (Animation::Cheer, true) => pose.shift.y = -size * 0.16 * parabola((time * 5.0).fract()),
        _ => {}
    }
    pose
}
