//! The hero, drawn in a square from -50 to 50: the player's own character, or else Pompom, a warm
//! ball of fluff in a bobble hat.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use crate::drawing::{Colour, Pen, Sprite, WHITE};

/// The colour of its fur.
pub(super) const FUR: Colour = 0xff8a2b;
const OUTLINE: Colour = 0x8f3608;
const FACE: Colour = 0x3a1a0c;

/// How the hero feels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Keen,
    Joyful,
    Worried,
}

/// Draws `character`, or else Pompom, who turns by `look`, of length 1 at most.
pub(super) fn draw(pen: Pen, character: Option<&Sprite>, mood: Mood, look: Vec2) {
    pen.ellipse(0.0, 42.0, 32.0, 7.0)
        .fill_translucent(0x0b2a55, 0.28);
    match character {
        Some(character) => drawn(pen, character, mood, look),
        None => pompom(pen, mood, look),
    }
}

/// Draws a `character`. Nobody knows where its face is, so all of it leans into the glide.
fn drawn(pen: Pen, character: &Sprite, mood: Mood, look: Vec2) {
    pen.transformed((0.0, 46.0), 1.0, || {
        pen.rotate(look.x * 0.18);
        character.draw(pen, Point::ZERO, 98.0);
    });
    if mood == Mood::Worried {
        pen.transformed((8.0, -50.0), 1.5, || sweat(pen));
    }
}

/// Draws Pompom.
fn pompom(pen: Pen, mood: Mood, look: Vec2) {
    pen.ellipse(-16.0, 39.0, 11.0, 6.0)
        .ellipse(16.0, 39.0, 11.0, 6.0)
        .outline(OUTLINE, 2.0)
        .fill(0xd9541a);
    fluff(pen, 5.0, 32.0, 17)
        .outline(OUTLINE, 2.0)
        .fill_gradient(0xffc95e, FUR);
    pen.transformed((look.x * 6.0, 7.0 + look.y * 4.0), 1.0, || face(pen, mood));
    pen.transformed((0.0, 0.0), 1.0, || {
        pen.rotate(0.16 - look.x * 0.25);
        hat(pen);
    });
}

/// Adds a ball of so many `tufts`, whose centre is `y` below the origin.
fn fluff(pen: Pen, y: f64, radius: f64, tufts: u8) -> Pen {
    for tuft in 0..tufts {
        let at = Vec2::from_angle(TAU * f64::from(tuft) / f64::from(tufts)) * radius;
        pen.circle(
            at.x * 1.05,
            y + at.y * 0.92,
            radius * 3.9 / f64::from(tufts),
        );
    }
    pen.ellipse(0.0, y, radius * 1.08, radius * 0.96)
}

/// The eyes, the cheeks and the mouth.
fn face(pen: Pen, mood: Mood) {
    pen.ellipse(0.0, 9.0, 24.0, 17.0)
        .fill_translucent(0xfff1cf, 0.55);
    for side in [-1.0, 1.0] {
        pen.ellipse(side * 23.0, 9.0, 6.5, 4.5)
            .fill_translucent(0xff4f6b, 0.6);
        pen.transformed((side * 13.0, -2.0), 1.0, || {
            if mood == Mood::Joyful {
                pen.svg_path("M-6 2Q0-8 6 2").stroke(FACE, 3.5);
            } else {
                pen.ellipse(0.0, 0.0, 6.0, 7.5).fill(FACE);
                pen.circle(-1.8, -3.0, 2.6)
                    .circle(2.2, 2.8, 1.2)
                    .fill(WHITE);
            }
        });
    }
    if mood == Mood::Worried {
        pen.svg_path("M-6 16Q0 9 6 16").stroke(FACE, 3.0);
        sweat(pen);
    } else {
        pen.svg_path("M-7 9Q0 11 7 9Q6 19 0 19Q-6 19-7 9Z")
            .fill(FACE);
        pen.ellipse(0.0, 16.3, 3.6, 2.3).fill(0xff7a8a);
    }
}

/// A drop of sweat.
fn sweat(pen: Pen) {
    pen.svg_path("M19 5Q26 15 19 17Q12 15 19 5Z")
        .outline(0x1668c9, 0.7)
        .fill(0x9fdcff);
}

/// The bobble hat.
fn hat(pen: Pen) {
    pen.svg_path("M-25-22Q-22-45 0-45Q22-45 25-22Z")
        .outline(0x07504f, 2.0)
        .fill_gradient(0x2fd9c4, 0x10a396);
    pen.svg_path("M-12-28Q-11-36-8-41M0-30V-42M12-28Q11-36 8-41")
        .stroke(0x0c8a80, 2.0);
    pen.svg_path("M-26-19Q0-28 26-19")
        .outline(0x07504f, 6.5)
        .stroke(0xf4fffd, 9.0);
    fluff(pen, -49.0, 5.5, 8).outline(0x07504f, 1.6).fill(WHITE);
}
