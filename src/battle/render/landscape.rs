//! The meadow: sky, mountains, trees, grass, and the platforms that creatures stand on.

use std::f64::consts::TAU;

use cairo::{Context, Error, LinearGradient};

use super::particles::{channels, ellipse, set_colour};

/// The size of a picture. Places in it are given as fractions, and sizes as fractions of its height.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Viewport {
    /// The point at fractions `x` of the width and `y` of the height.
    pub(super) fn at(self, x: f64, y: f64) -> (f64, f64) {
        (x * self.width, y * self.height)
    }
}

/// Paints the whole frame, with the land starting at the fraction `horizon` of its height.
pub(super) fn draw(cr: &Context, frame: Viewport, horizon: f64) -> Result<(), Error> {
    band(cr, frame, (0.0, 0x4fb0f0), (horizon + 0.01, 0xdcf4ff))?;
    for (radius, alpha) in [(0.13, 0.2), (0.095, 0.35), (0.065, 1.0)] {
        let radius = radius * frame.height;
        ellipse(cr, frame.at(0.93, 0.11), (radius, radius), 0xfff3b0, alpha)?;
    }
    for (x, y, size) in [
        (0.09, 0.3, 0.05),
        (0.5, 0.17, 0.04),
        (0.83, 0.45, 0.03),
        (0.27, 0.6, 0.025),
    ] {
        cloud(cr, frame.at(x, y * horizon), size * frame.height)?;
    }
    for (x, rise) in [
        (0.02, 0.2),
        (0.33, 0.17),
        (0.17, 0.26),
        (0.6, 0.16),
        (0.48, 0.23),
        (0.98, 0.19),
        (0.84, 0.13),
    ] {
        mountain(cr, frame.at(x, horizon), rise * frame.height)?;
    }
    for (x, reach, rise, colour) in [
        (0.3, 0.3, 0.055, 0x8fd08a),
        (0.85, 0.3, 0.075, 0x7cc67c),
        (0.0, 0.2, 0.08, 0x7cc67c),
    ] {
        ellipse(
            cr,
            frame.at(x, horizon + 0.005),
            frame.at(reach, rise),
            colour,
            1.0,
        )?;
    }
    band(cr, frame, (horizon, 0xb4e37f), (1.0, 0x55b24f))?;
    for (x, size) in [
        (0.025, 0.06),
        (0.075, 0.045),
        (0.4, 0.032),
        (0.44, 0.042),
        (0.55, 0.03),
        (0.91, 0.042),
        (0.965, 0.058),
    ] {
        tree(cr, frame.at(x, horizon + size * 0.6), size * frame.height)?;
    }
    plants(cr, frame, horizon)
}

/// Draws a round platform of earth with a rim of grass.
pub(super) fn platform(cr: &Context, (x, y): (f64, f64), radius: f64) -> Result<(), Error> {
    let depth = radius * 0.25;
    for (drop, scale, colour, alpha) in [
        (0.42, 1.06, 0x1f5d2a, 0.25),
        (0.28, 1.0, 0x96693c, 1.0),
        (0.0, 1.0, 0x4a9e45, 1.0),
        (-0.03, 0.9, 0xe3c78a, 1.0),
        (-0.03, 0.68, 0xf1dca8, 1.0),
    ] {
        ellipse(
            cr,
            (x, y + drop * depth),
            (radius * scale, depth * scale),
            colour,
            alpha,
        )?;
    }
    Ok(())
}

/// Draws the shadow under a creature that is `size` high.
pub(super) fn shadow(cr: &Context, (x, y): (f64, f64), size: f64) -> Result<(), Error> {
    ellipse(
        cr,
        (x, y - size * 0.02),
        (size * 0.33, size * 0.07),
        0x2b2010,
        0.2,
    )
}

/// Fills the frame's width between two heights, shading from the colour of one to the other's.
fn band(cr: &Context, frame: Viewport, top: (f64, u32), bottom: (f64, u32)) -> Result<(), Error> {
    let (from, to) = (top.0 * frame.height, bottom.0 * frame.height);
    let gradient = LinearGradient::new(0.0, from, 0.0, to);
    for (offset, [red, green, blue]) in [(0.0, channels(top.1)), (1.0, channels(bottom.1))] {
        gradient.add_color_stop_rgb(offset, red, green, blue);
    }
    cr.set_source(gradient)?;
    cr.rectangle(0.0, from, frame.width, to - from);
    cr.fill()
}

/// Fills a polygon whose `corners` are in units of `size` from `origin`.
fn polygon(
    cr: &Context,
    origin: (f64, f64),
    size: f64,
    corners: &[(f64, f64)],
    colour: u32,
) -> Result<(), Error> {
    for (x, y) in corners {
        cr.line_to(origin.0 + x * size, origin.1 + y * size);
    }
    set_colour(cr, colour, 1.0);
    cr.fill()
}

/// Draws a cloud.
fn cloud(cr: &Context, (x, y): (f64, f64), size: f64) -> Result<(), Error> {
    for (dx, dy, wide, high) in [
        (0.0, 0.4, 2.4, 0.6),
        (-0.9, 0.0, 0.85, 0.75),
        (0.3, -0.25, 1.1, 1.05),
        (1.3, 0.15, 0.7, 0.6),
    ] {
        ellipse(
            cr,
            (x + dx * size, y + dy * size),
            (wide * size, high * size),
            0xffffff,
            1.0,
        )?;
    }
    Ok(())
}

/// Draws a far mountain with a shaded side and snow on top.
fn mountain(cr: &Context, foot: (f64, f64), rise: f64) -> Result<(), Error> {
    polygon(
        cr,
        foot,
        rise,
        &[(-1.4, 0.0), (0.0, -1.0), (1.4, 0.0)],
        0xa3c6e8,
    )?;
    polygon(
        cr,
        foot,
        rise,
        &[(-1.4, 0.0), (0.0, -1.0), (-0.3, 0.0)],
        0x8db3dc,
    )?;
    let snow = [
        (0.0, -1.0),
        (0.42, -0.7),
        (0.2, -0.75),
        (0.05, -0.63),
        (-0.14, -0.75),
        (-0.45, -0.68),
    ];
    polygon(cr, foot, rise, &snow, 0xf6fbff)
}

/// Draws a tree.
fn tree(cr: &Context, (x, y): (f64, f64), size: f64) -> Result<(), Error> {
    ellipse(cr, (x, y), (size, size * 0.2), 0x1f5d2a, 0.2)?;
    polygon(
        cr,
        (x, y),
        size,
        &[(-0.2, 0.0), (-0.12, -1.2), (0.12, -1.2), (0.2, 0.0)],
        0x8a5c35,
    )?;
    for (dx, dy, radius, colour) in [
        (-0.55, -1.3, 0.65, 0x35914a),
        (0.55, -1.3, 0.65, 0x3d9d50),
        (0.0, -1.8, 0.85, 0x47ab57),
        (0.25, -2.05, 0.4, 0x66c16c),
    ] {
        ellipse(
            cr,
            (x + dx * size, y + dy * size),
            (radius * size, radius * size),
            colour,
            1.0,
        )?;
    }
    Ok(())
}

/// Scatters tufts of grass and flowers over the land, larger the nearer they are.
fn plants(cr: &Context, frame: Viewport, horizon: f64) -> Result<(), Error> {
    let tuft = [
        (-0.7, 0.0),
        (-1.1, -1.2),
        (-0.3, -0.5),
        (0.0, -1.7),
        (0.3, -0.5),
        (1.1, -1.3),
        (0.7, 0.0),
    ];
    let kinds = [None, Some(0xffffff), None, None, Some(0xff9ec4), None, None];
    for (index, petals) in (1..70).zip(kinds.into_iter().cycle()) {
        // Steps of these two lengths spread points evenly, and in the same places every time.
        let [across, near] = [0.754_877, 0.569_84].map(|step| (f64::from(index) * step).fract());
        let (x, y) = frame.at(across, horizon + 0.06 + near * (0.94 - horizon));
        let size = frame.height * (0.006 + 0.009 * near);
        let Some(colour) = petals else {
            polygon(cr, (x, y), size, &tuft, 0x4aa348)?;
            continue;
        };
        for petal in 0..5 {
            let (sin, cos) = (f64::from(petal) * TAU / 5.0).sin_cos();
            ellipse(
                cr,
                (x + sin * size * 0.6, y - cos * size * 0.6),
                (size * 0.45, size * 0.45),
                colour,
                1.0,
            )?;
        }
        ellipse(cr, (x, y), (size * 0.35, size * 0.35), 0xffc933, 1.0)?;
    }
    Ok(())
}
