//! Steps that are yet to be made: a hint as arrows, and the way to the pointer as dots.

use kurbo::{Rect, Vec2};

use super::layout;
use super::motion::{cell, vector};
use super::palette::{GOLD, NIGHT};
use super::tiles::SIDE;
use crate::drawing::Pen;
use crate::maze::model::{Game, Hint, Step};

/// Draws `hint` over the board of `game`, which fills `area`.
pub(super) fn draw(pen: Pen, hint: &Hint, game: &Game, area: Rect) {
    let (corner, side) = layout::fit(game.level().size(), area);
    // The first step is drawn last and largest, as a route may cross itself on double ice.
    for (index, step) in hint.steps(game).iter().enumerate().rev() {
        let way = vector(step.direction);
        let edge = cell(step.from).to_vec2() + Vec2::splat(0.5) + way * 0.62;
        let (size, top, bottom) = match index {
            0 => (1.15, 0xffe98a, 0xffa51e),
            _ => (0.95 - 0.07 * index as f64, 0xffffff, 0xffd96b),
        };
        pen.transformed(corner + edge * side, size * side / SIDE, || {
            pen.rotate(way.atan2());
            pen.svg_path("M-22-8H0V-21L25 0L0 21V8H-22Z")
                .outline(NIGHT, 4.0)
                .fill_gradient(top, bottom);
        });
    }
}

/// Draws the `steps` that a click would make on the board of `game`, and frames the last tile.
pub(super) fn way(pen: Pen, steps: &[Step], game: &Game, area: Rect) {
    let (corner, side) = layout::fit(game.level().size(), area);
    for (index, step) in (1..).zip(steps) {
        let middle = cell(step.from.towards(step.direction)).to_vec2() + Vec2::splat(0.5);
        pen.transformed(corner + middle * side, side / SIDE, || {
            if index == steps.len() {
                pen.square(44.0, 12.0).outline(NIGHT, 6.0).stroke(GOLD, 7.0);
            } else {
                pen.circle(0.0, 0.0, 9.0).outline(NIGHT, 3.0).fill(GOLD);
            }
        });
    }
}
