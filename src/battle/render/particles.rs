//! The colours, small shapes and lettering that the meadow and the effects are made of.

use std::f64::consts::{PI, TAU};

use cairo::{Context, Error, LineJoin};
use kurbo::{Point, Vec2};
use pangocairo::pango;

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
    Confetti(u32),
}

/// The red, green and blue of `0xRRGGBB`.
pub(super) fn channels(colour: u32) -> [f64; 3] {
    [16, 8, 0].map(|shift| f64::from(colour >> shift & 0xff) / 255.0)
}

/// Makes `colour` the source.
pub(super) fn set_colour(cr: &Context, colour: u32, alpha: f64) {
    let [red, green, blue] = channels(colour);
    cr.set_source_rgba(red, green, blue, alpha);
}

/// Fills an ellipse.
pub(super) fn ellipse(
    cr: &Context,
    centre: (f64, f64),
    radii: (f64, f64),
    colour: u32,
    alpha: f64,
) -> Result<(), Error> {
    cr.save()?;
    cr.translate(centre.0, centre.1);
    cr.scale(radii.0, radii.1);
    cr.arc(0.0, 0.0, 1.0, 0.0, TAU);
    cr.restore()?;
    set_colour(cr, colour, alpha);
    cr.fill()
}

/// A number from 0 to 1 that looks random, and is the same for `index` in every frame.
pub(super) fn noise(index: u32) -> f64 {
    ((f64::from(index) * 12.9898 + 1.0).sin() * 43758.5453).rem_euclid(1.0)
}

/// Draws `shape` around `centre`, turned by `angle`.
pub(super) fn stamp(
    cr: &Context,
    shape: Particle,
    centre: Point,
    radius: f64,
    angle: f64,
) -> Result<(), Error> {
    // A zero scale would end the context.
    if radius < 0.5 {
        return Ok(());
    }
    cr.save()?;
    cr.translate(centre.x, centre.y);
    cr.rotate(angle);
    cr.scale(radius, radius);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width((2.5 / radius).min(0.2));
    draw(cr, shape)?;
    cr.restore()
}

/// Draws `shape` around the origin.
fn draw(cr: &Context, shape: Particle) -> Result<(), Error> {
    match shape {
        Particle::Bubble => {
            cr.arc(0.0, 0.0, 1.0, 0.0, TAU);
            fill_and_outline(cr, 0xb866f0, 0x55208a)?;
            ellipse(cr, (-0.35, -0.4), (0.28, 0.2), 0xffffff, 0.85)
        }
        Particle::Flame => {
            flame(cr);
            fill_and_outline(cr, 0xff7a1f, 0xb82a0c)?;
            cr.translate(0.0, 0.32);
            cr.scale(0.58, 0.58);
            flame(cr);
            fill_and_outline(cr, 0xffe866, 0xffb52e)
        }
        Particle::Bolt => {
            for (x, y) in [
                (0.45, -1.2),
                (-0.65, 0.2),
                (-0.08, 0.2),
                (-0.45, 1.2),
                (0.65, -0.25),
                (0.08, -0.25),
            ] {
                cr.line_to(x, y);
            }
            fill_and_outline(cr, 0xffe23a, 0x8a5a00)
        }
        Particle::Burst => {
            star(cr, 10, 1.0, 0.55);
            fill_and_outline(cr, 0xffc21f, 0xd5452f)?;
            star(cr, 10, 0.6, 0.33);
            fill_and_outline(cr, 0xffffff, 0xfff3b0)
        }
        Particle::Star => {
            star(cr, 5, 1.0, 0.48);
            fill_and_outline(cr, 0xffe23a, 0xb57d00)
        }
        Particle::Heart => {
            cr.move_to(0.0, 0.95);
            cr.curve_to(-1.7, -0.2, -0.6, -1.4, 0.0, -0.45);
            cr.curve_to(0.6, -1.4, 1.7, -0.2, 0.0, 0.95);
            fill_and_outline(cr, 0xff5c8a, 0xa8174a)?;
            ellipse(cr, (-0.42, -0.35), (0.18, 0.14), 0xffffff, 0.8)
        }
        Particle::Sparkle => {
            star(cr, 4, 1.2, 0.35);
            fill_and_outline(cr, 0xffffff, 0x17b4c4)
        }
        Particle::Puff => {
            cr.arc(0.0, 0.0, 1.0, 0.0, TAU);
            fill_and_outline(cr, 0xfffdf4, 0xe6dcc0)
        }
        Particle::Confetti(colour) => {
            cr.rectangle(-1.0, -0.5, 2.0, 1.0);
            fill_and_outline(cr, colour, colour)
        }
    }
}

/// Traces a flame with its tip upwards.
fn flame(cr: &Context) {
    cr.arc(0.0, 0.15, 0.85, 0.0, PI);
    cr.curve_to(-0.85, -0.2, -0.7, -0.5, -0.6, -0.8);
    cr.line_to(-0.35, -0.5);
    cr.curve_to(-0.35, -1.0, -0.1, -1.3, 0.2, -1.6);
    cr.curve_to(0.2, -0.9, 0.85, -0.6, 0.85, 0.15);
}

/// Traces a star with its tips at the radius `outer`, and the dents between them at `inner`.
fn star(cr: &Context, tips: u32, outer: f64, inner: f64) {
    for (corner, radius) in (0..tips * 2).zip([outer, inner].into_iter().cycle()) {
        let point = Vec2::from_angle(PI * f64::from(corner) / f64::from(tips) - PI / 2.0) * radius;
        cr.line_to(point.x, point.y);
    }
}

/// Closes the path, fills it and outlines it.
fn fill_and_outline(cr: &Context, fill: u32, outline: u32) -> Result<(), Error> {
    cr.close_path();
    set_colour(cr, fill, 1.0);
    cr.fill_preserve()?;
    set_colour(cr, outline, 1.0);
    cr.stroke()
}

/// Writes `text` around `centre`, `size` high, in bold letters with a dark outline.
pub(super) fn outlined_text(
    cr: &Context,
    text: &str,
    centre: Point,
    size: f64,
    colour: u32,
) -> Result<(), Error> {
    /// The letters are laid out at one size and scaled, so that only one font is ever loaded.
    const LAID_OUT: f64 = 40.0;
    if size < 1.0 || text.is_empty() {
        return Ok(());
    }
    let layout = pangocairo::functions::create_layout(cr);
    let mut font = pango::FontDescription::from_string("Sans Bold");
    font.set_absolute_size(LAID_OUT * f64::from(pango::SCALE));
    layout.set_font_description(Some(&font));
    layout.set_text(text);
    let (width, height) = layout.pixel_size();
    cr.save()?;
    cr.translate(centre.x, centre.y);
    cr.scale(size / LAID_OUT, size / LAID_OUT);
    cr.move_to(f64::from(width) / -2.0, f64::from(height) / -2.0);
    pangocairo::functions::layout_path(cr, &layout);
    cr.set_line_join(LineJoin::Round);
    cr.set_line_width(9.0);
    set_colour(cr, 0x22303c, 1.0);
    cr.stroke_preserve()?;
    set_colour(cr, colour, 1.0);
    cr.fill()?;
    cr.restore()
}
