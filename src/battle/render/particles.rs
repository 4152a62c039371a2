//! The small shapes that the effects are made of.

use std::f64::consts::PI;

use kurbo::{Point, Rect};

use crate::drawing::{Colour, Pen, WHITE};

/// A shape about two units across.
#[derive(Clone, Copy)]
pub(super) enum Particle {
    Bubble,
    Flame,
    Bolt,
    Burst,
    Star,
    Heart,
    Sparkle,
    Puff,
    Confetti(Colour),
}

impl Particle {
    /// Draws it around `centre`, turned by `angle`, unless it is too small to see.
    pub(super) fn draw(self, pen: Pen, centre: Point, radius: f64, angle: f64) {
        if radius >= 0.5 {
            pen.transformed(centre, radius, || {
                pen.rotate(angle);
                self.draw_at_origin(pen, (2.5 / radius).min(0.2));
            });
        }
    }

    /// Draws it around the origin, with edges of this `line_width`.
    fn draw_at_origin(self, pen: Pen, line_width: f64) {
        let paint =
            |shape: Pen, fill, edge| shape.close().fill_preserve(fill).stroke(edge, line_width);
        let star = |radius, tips, inner_ratio| pen.star(Point::ZERO, radius, tips, inner_ratio);
        match self {
            Self::Bubble => {
                paint(pen.circle(0.0, 0.0, 1.0), 0xb866f0, 0x55208a);
                pen.ellipse(-0.35, -0.4, 0.28, 0.2)
                    .fill_translucent(WHITE, 0.85);
            }
            Self::Flame => {
                paint(flame(pen), 0xff7a1f, 0xb82a0c);
                pen.transformed((0.0, 0.32), 0.58, || paint(flame(pen), 0xffe866, 0xffb52e));
            }
            Self::Bolt => paint(bolt(pen), 0xffe23a, 0x8a5a00),
            Self::Burst => {
                paint(star(1.0, 10, 0.55), 0xffc21f, 0xd5452f);
                paint(star(0.6, 10, 0.55), WHITE, 0xfff3b0);
            }
            Self::Star => paint(star(1.0, 5, 0.48), 0xffe23a, 0xb57d00),
            Self::Heart => {
                paint(heart(pen), 0xff5c8a, 0xa8174a);
                pen.ellipse(-0.42, -0.35, 0.18, 0.14)
                    .fill_translucent(WHITE, 0.8);
            }
            Self::Sparkle => paint(star(1.2, 4, 0.35 / 1.2), WHITE, 0x17b4c4),
            Self::Puff => paint(pen.circle(0.0, 0.0, 1.0), 0xfffdf4, 0xe6dcc0),
            Self::Confetti(colour) => {
                paint(pen.rect(Rect::new(-1.0, -0.5, 1.0, 0.5)), colour, colour)
            }
        }
    }
}

/// A number from 0 to 1 that looks random, and is the same for `index` in every frame.
pub(super) fn noise(index: u32) -> f64 {
    ((f64::from(index) * 12.9898 + 1.0).sin() * 43758.5453).rem_euclid(1.0)
}

/// Adds a flame with its tip upwards.
fn flame(pen: Pen) -> Pen {
    let context = pen.context();
    context.arc(0.0, 0.15, 0.85, 0.0, PI);
    context.curve_to(-0.85, -0.2, -0.7, -0.5, -0.6, -0.8);
    context.line_to(-0.35, -0.5);
    context.curve_to(-0.35, -1.0, -0.1, -1.3, 0.2, -1.6);
    context.curve_to(0.2, -0.9, 0.85, -0.6, 0.85, 0.15);
    pen
}

/// Adds a lightning bolt.
fn bolt(pen: Pen) -> Pen {
    pen.svg_path("M0.45-1.2L-0.65 0.2H-0.08L-0.45 1.2L0.65-0.25H0.08")
}

/// Adds a heart.
fn heart(pen: Pen) -> Pen {
    pen.svg_path("M0 0.95C-1.7-0.2-0.6-1.4 0-0.45C0.6-1.4 1.7-0.2 0 0.95")
}
