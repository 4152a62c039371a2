//! The polar night behind every screen, and the picture on the title screen.

use kurbo::{Point, Rect, Size, Vec2};

use super::hero::{self, Mood};
use super::layout::DESIGN_AREA;
use super::palette::NIGHT;
use super::tiles;
use crate::drawing::{Pen, Sprite, WHITE};
use crate::maze::model::Tile;

/// Fills an area of this `size` with sky, mountains and snow, `dimmed` to set off what is on top.
pub(super) fn backdrop(pen: Pen, size: Size, dimmed: bool) {
    // The picture keeps its shape and its ground, and loses whatever overflows.
    let scale = (size.width / DESIGN_AREA.width).max(size.height / DESIGN_AREA.height);
    let corner = (
        (size.width - DESIGN_AREA.width * scale) / 2.0,
        size.height - DESIGN_AREA.height * scale,
    );
    pen.transformed(corner, scale, || {
        sky(pen);
        land(pen);
    });
    if dimmed {
        pen.rect(size.to_rect())
            .fill_gradient_stops(&[(NIGHT, 0.45), (NIGHT, 0.6), (NIGHT, 0.85)]);
    }
}

/// The aurora and the stars.
fn sky(pen: Pen) {
    pen.rect(DESIGN_AREA.to_rect().inset(2.0))
        .fill_gradient_stops(&[
            (0x0d1650, 1.0),
            (0x27419c, 1.0),
            (0x9a7fd6, 1.0),
            (0xffc2c8, 1.0),
        ]);
    for (colour, phase, height) in [(0x3dffb5, 0.0, 170.0), (0x6fd6ff, 2.2, 240.0)] {
        for ray in 0..295 {
            let x = f64::from(ray) * 4.0;
            let foot = height + (x / 170.0 + phase).sin() * 50.0 - x * 0.04;
            let glow = 0.13 + 0.07 * (x / 90.0 + phase).sin() + 0.02 * (x / 11.0).sin();
            let stops = [0.0, glow * 0.3, glow * 0.6, glow, 0.0].map(|opacity| (colour, opacity));
            pen.rect(Rect::new(x - 4.0, foot - 150.0, x + 4.0, foot))
                .fill_gradient_stops(&stops);
        }
    }
    for star in 1..90 {
        // Squares spread the stars irregularly, and the same on every run.
        let at = (
            f64::from(star * star * 97 % 1181),
            f64::from(star * star * star * 31 % 347),
        );
        pen.star(at, f64::from(2 + star % 4), 4, 0.35)
            .fill_translucent(WHITE, 0.8);
    }
}

/// The mountains, the snow and the trees.
fn land(pen: Pen) {
    for (x, y, scale) in [
        (300.0, 340.0, 0.9),
        (850.0, 330.0, 1.0),
        (90.0, 290.0, 1.2),
        (580.0, 350.0, 0.9),
        (1080.0, 280.0, 1.3),
    ] {
        pen.transformed((x, y), scale, || {
            pen.svg_path("M0 0L220 220H-220Z")
                .fill_gradient(0x5f66c2, 0x8f8fdc);
            pen.svg_path("M0 0L66 66L38 58L22 84L-4 60L-32 78L-40 58L-64 64Z")
                .fill(0xf3f1ff);
            pen.svg_path("M0 0L220 220H50L-4 60Z")
                .fill_translucent(0x2a2c80, 0.22);
        });
    }
    pen.svg_path("M-2 470Q200 420 480 470T1182 450V652H-2Z")
        .fill_gradient(0xdfe6ff, 0xb3c6f2);
    pen.svg_path("M-2 540Q300 490 640 530T1182 520V652H-2Z")
        .fill_gradient(WHITE, 0xd4e6fb);
    for (x, y, scale) in [
        (120.0, 480.0, 0.7),
        (45.0, 530.0, 1.15),
        (1060.0, 495.0, 0.75),
        (1135.0, 545.0, 1.25),
        (630.0, 495.0, 0.5),
    ] {
        pen.transformed((x, y), scale, || pine(pen));
    }
}

/// A snowy pine that stands on the origin.
fn pine(pen: Pen) {
    pen.rounded_rect(Rect::new(-6.0, -20.0, 6.0, 4.0), 2.0)
        .fill(0x5e3f2e);
    for (y, scale) in [(-78.0, 1.0), (-98.0, 0.8), (-116.0, 0.6)] {
        pen.transformed((0.0, y), scale, || {
            pen.svg_path("M0 0L44 60Q0 72-44 60Z")
                .fill_gradient(0x1f8a7a, 0x11574f);
            pen.svg_path("M0 0L29 40Q18 50 10 40Q0 52-10 40Q-18 50-29 40Z")
                .fill(0xf3f8ff);
        });
    }
}

/// The hero on an ice floe, among coins, with the middle of the pond `at` a point.
pub(super) fn title_picture(pen: Pen, character: Option<&Sprite>, at: Point) {
    pen.transformed(at, 1.0, || {
        pen.ellipse(0.0, 0.0, 255.0, 66.0)
            .outline(0xa9d9f7, 7.0)
            .fill_gradient(0x0f56b0, 0x2a86e0);
        pen.svg_path("M-222 0q8-8 16 0t16 0t16 0M150 30q8-8 16 0t16 0M-130 44q8-8 16 0t16 0")
            .stroke(0x8fcdfb, 3.0);
        pen.svg_path("M-150-14V4L-84 36L60 40L146 8V-10Z")
            .fill_gradient(0x8fd0f3, 0x5aaee2);
        pen.svg_path("M-150-14L-84 18L60 22L146-10L90-40L-70-44Z")
            .fill_gradient(0xc9efff, WHITE);
        pen.svg_path("M104 4L84-6L92-16M-112 2L-96-10L-106-20")
            .stroke(0x74bfe8, 2.5);
    });
    pen.transformed(at + (0.0, -125.0), 2.7, || {
        hero::draw(pen, character, Mood::Keen, Vec2::new(0.5, 0.0))
    });
    for (x, y, scale, tile) in [
        (-160.0, -125.0, 0.9, Tile::Coin),
        (-130.0, -215.0, 0.65, Tile::Coin),
        (180.0, -185.0, 1.0, Tile::Key),
        (190.0, -85.0, 0.7, Tile::Coin),
    ] {
        pen.transformed(at + (x, y), scale, || tiles::item(pen, tile));
    }
}
