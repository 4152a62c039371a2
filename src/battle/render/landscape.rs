//! The meadow: sky, mountains, trees, grass, and the platforms that creatures stand on.

use std::f64::consts::TAU;

use kurbo::{Point, Rect};

use super::viewport::Viewport;
use crate::drawing::{Colour, Pen, WHITE};

/// The colour of shadows on the grass.
const GRASS_SHADOW: Colour = 0x1f5d2a;

/// The colours of a platform's shadow, side, rim, floor and middle.
pub(super) type PlatformColours = [Colour; 5];

/// Paints the whole viewport, with the land starting at the fraction `horizon` of its height.
pub(super) fn draw(pen: Pen, viewport: Viewport, horizon: f64) {
    sky(pen, viewport, horizon);
    skyline(pen, viewport, horizon);
    pen.rect(band(viewport, horizon, 1.0))
        .fill_gradient(0xb4e37f, 0x55b24f);
    for (x, size) in [
        (0.025, 0.06),
        (0.075, 0.045),
        (0.4, 0.032),
        (0.44, 0.042),
        (0.55, 0.03),
        (0.91, 0.042),
        (0.965, 0.058),
    ] {
        let foot = viewport.at(x, horizon + size * 0.6);
        pen.transformed(foot, size * viewport.height, || tree(pen));
    }
    plants(pen, viewport, horizon);
}

/// Draws a round platform.
pub(super) fn platform(pen: Pen, centre: Point, radius: f64, colours: PlatformColours) {
    let [shadow, side, rim, floor, middle] = colours;
    let depth = radius * 0.25;
    for (drop, scale, colour, opacity) in [
        (0.42, 1.06, shadow, 0.25),
        (0.28, 1.0, side, 1.0),
        (0.0, 1.0, rim, 1.0),
        (-0.03, 0.9, floor, 1.0),
        (-0.03, 0.68, middle, 1.0),
    ] {
        let y = centre.y + drop * depth;
        pen.ellipse(centre.x, y, radius * scale, depth * scale)
            .fill_translucent(colour, opacity);
    }
}

/// Draws the shadow under a creature that is `size` high.
pub(super) fn shadow(pen: Pen, feet: Point, size: f64) {
    pen.ellipse(feet.x, feet.y - size * 0.02, size * 0.33, size * 0.07)
        .fill_translucent(0x2b2010, 0.2);
}

/// The whole width of the viewport, between two fractions of its height.
fn band(viewport: Viewport, top: f64, bottom: f64) -> Rect {
    Rect::from_points(viewport.at(0.0, top), viewport.at(1.0, bottom))
}

/// Draws the sky, with its sun and its clouds.
fn sky(pen: Pen, viewport: Viewport, horizon: f64) {
    pen.rect(band(viewport, 0.0, horizon + 0.01))
        .fill_gradient(0x4fb0f0, 0xdcf4ff);
    let sun = viewport.at(0.93, 0.11);
    for (radius, opacity) in [(0.13, 0.2), (0.095, 0.35), (0.065, 1.0)] {
        pen.circle(sun.x, sun.y, radius * viewport.height)
            .fill_translucent(0xfff3b0, opacity);
    }
    for (x, y, size) in [
        (0.09, 0.3, 0.05),
        (0.5, 0.17, 0.04),
        (0.83, 0.45, 0.03),
        (0.27, 0.6, 0.025),
    ] {
        let centre = viewport.at(x, y * horizon);
        pen.transformed(centre, size * viewport.height, || cloud(pen));
    }
}

/// Draws the mountains on the horizon, and the hills before them.
fn skyline(pen: Pen, viewport: Viewport, horizon: f64) {
    for (x, rise) in [
        (0.02, 0.2),
        (0.33, 0.17),
        (0.17, 0.26),
        (0.6, 0.16),
        (0.48, 0.23),
        (0.98, 0.19),
        (0.84, 0.13),
    ] {
        let foot = viewport.at(x, horizon);
        pen.transformed(foot, rise * viewport.height, || mountain(pen));
    }
    for (x, reach, rise, colour) in [
        (0.3, 0.3, 0.055, 0x8fd08a),
        (0.85, 0.3, 0.075, 0x7cc67c),
        (0.0, 0.2, 0.08, 0x7cc67c),
    ] {
        let (centre, radii) = (viewport.at(x, horizon + 0.005), viewport.at(reach, rise));
        pen.ellipse(centre.x, centre.y, radii.x, radii.y)
            .fill(colour);
    }
}

/// Scatters tufts of grass and flowers over the land, larger the nearer they are.
fn plants(pen: Pen, viewport: Viewport, horizon: f64) {
    let kinds = [None, Some(WHITE), None, None, Some(0xff9ec4), None, None];
    for (index, petals) in (1..70).zip(kinds.into_iter().cycle()) {
        // Steps of these two lengths spread points evenly, and in the same places every time.
        let [across, near] = [0.754_877, 0.569_84].map(|step| (f64::from(index) * step).fract());
        let root = viewport.at(across, horizon + 0.06 + near * (0.94 - horizon));
        let size = viewport.height * (0.006 + 0.009 * near);
        pen.transformed(root, size, || match petals {
            Some(colour) => flower(pen, colour),
            None => tuft(pen),
        });
    }
}

/// Draws a cloud around the origin.
fn cloud(pen: Pen) {
    for (x, y, radius_x, radius_y) in [
        (0.0, 0.4, 2.4, 0.6),
        (-0.9, 0.0, 0.85, 0.75),
        (0.3, -0.25, 1.1, 1.05),
        (1.3, 0.15, 0.7, 0.6),
    ] {
        pen.ellipse(x, y, radius_x, radius_y).fill(WHITE);
    }
}

/// Draws a mountain one unit high on the origin, with a shaded side and snow on top.
fn mountain(pen: Pen) {
    pen.polygon([(-1.4, 0.0), (0.0, -1.0), (1.4, 0.0)])
        .fill(0xa3c6e8);
    pen.polygon([(-1.4, 0.0), (0.0, -1.0), (-0.3, 0.0)])
        .fill(0x8db3dc);
    let snow = [
        (0.0, -1.0),
        (0.42, -0.7),
        (0.2, -0.75),
        (0.05, -0.63),
        (-0.14, -0.75),
        (-0.45, -0.68),
    ];
    pen.polygon(snow).fill(0xf6fbff);
}

/// Draws a tree that stands on the origin.
fn tree(pen: Pen) {
    pen.ellipse(0.0, 0.0, 1.0, 0.2)
        .fill_translucent(GRASS_SHADOW, 0.2);
    pen.polygon([(-0.2, 0.0), (-0.12, -1.2), (0.12, -1.2), (0.2, 0.0)])
        .fill(0x8a5c35);
    for (x, y, radius, colour) in [
        (-0.55, -1.3, 0.65, 0x35914a),
        (0.55, -1.3, 0.65, 0x3d9d50),
        (0.0, -1.8, 0.85, 0x47ab57),
        (0.25, -2.05, 0.4, 0x66c16c),
    ] {
        pen.circle(x, y, radius).fill(colour);
    }
}

/// Draws a tuft of grass that stands on the origin.
fn tuft(pen: Pen) {
    let blades = [
        (-0.7, 0.0),
        (-1.1, -1.2),
        (-0.3, -0.5),
        (0.0, -1.7),
        (0.3, -0.5),
        (1.1, -1.3),
        (0.7, 0.0),
    ];
    pen.polygon(blades).fill(0x4aa348);
}

/// Draws a flower around the origin, with petals of this `colour`.
fn flower(pen: Pen, colour: Colour) {
    for petal in 0..5 {
        let (sin, cos) = (f64::from(petal) * TAU / 5.0).sin_cos();
        pen.circle(sin * 0.6, -cos * 0.6, 0.45).fill(colour);
    }
    pen.circle(0.0, 0.0, 0.35).fill(0xffc933);
}
