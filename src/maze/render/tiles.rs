//! The picture of each tile, and of the box, in a square from -50 to 50.

use kurbo::Rect;

use super::palette::GOLD;
use crate::drawing::{Colour, Pen, WHITE};
use crate::maze::model::{Direction, Position, Tile};

/// The side of the square that a tile is drawn in.
pub(super) const SIDE: f64 = 100.0;

/// The variant of a wall that has another above it, and so no snow.
const SHELTERED: u8 = 3;

const BRASS: Colour = 0x9a5b00;

/// Which look the tile `at` a position has, on a map where some cells look like walls.
pub(super) fn variant(at: Position, is_wall: impl Fn(Position) -> bool) -> u8 {
    if is_wall(at) && is_wall(at.towards(Direction::Up)) {
        return SHELTERED;
    }
    (at.x % 3 + at.y % 3 * 2 + at.x / 3 % 2) % 3
}

/// Draws `tile`. Its neighbours look less alike if their `variant` differs.
pub(super) fn draw(pen: Pen, tile: Tile, variant: u8) {
    match tile {
        Tile::Nothing => {}
        Tile::Wall | Tile::InvisibleWall => wall(pen, variant),
        Tile::Water => water(pen, variant),
        Tile::DoubleIce => double_ice(pen),
        Tile::EmptyBlock => empty_block(pen),
        Tile::Teleport => teleport(pen),
        Tile::SpentTeleport => spent_teleport(pen),
        Tile::Finish => finish(pen),
        Tile::Secret => secret(pen),
        Tile::Ice | Tile::Coin | Tile::Key | Tile::Lock => {
            ice(pen, variant);
            item(pen, tile);
        }
    }
}

/// Draws only what lies on the ice of `tile`.
pub(super) fn item(pen: Pen, tile: Tile) {
    match tile {
        Tile::Coin => coin(pen),
        Tile::Key => key(pen),
        Tile::Lock => lock(pen),
        _ => {}
    }
}

/// The one colour that stands for `tile` in a miniature.
pub(super) fn swatch(tile: Tile) -> Option<Colour> {
    Some(match tile {
        Tile::Nothing => return None,
        Tile::Wall | Tile::InvisibleWall => 0x34429a,
        Tile::Ice => 0xbde9fb,
        Tile::DoubleIce => WHITE,
        Tile::Water => 0x1668c9,
        Tile::Coin | Tile::Key | Tile::Secret => GOLD,
        Tile::Lock | Tile::EmptyBlock | Tile::SpentTeleport => 0x39415f,
        Tile::Teleport => 0x2fd671,
        Tile::Finish => 0xf0384e,
    })
}

/// A wooden crate.
pub(super) fn wooden_box(pen: Pen) {
    pen.rounded_rect(Rect::new(-39.0, -30.0, 43.0, 47.0), 9.0)
        .fill_translucent(0x0b2a55, 0.3);
    pen.square(38.0, 6.0)
        .outline(0x5e3210, 3.0)
        .fill_gradient(0xf0b469, 0xcf8a3e);
    pen.square(26.0, 2.0).outline(0x7d4719, 1.5).fill(0xb06e2c);
    pen.svg_path("M-9-26V26M9-26V26").stroke(0x7d4719, 2.0);
    pen.svg_path("M-26 26V16L16-26H26V-16L-16 26Z")
        .outline(0x7d4719, 1.5)
        .fill(0xe9a85a);
    for (x, y) in [(-32.0, -32.0), (32.0, -32.0), (-32.0, 32.0), (32.0, 32.0)] {
        pen.circle(x, y, 2.5).fill(0x5e3210);
    }
}

/// A glinting pane.
fn ice(pen: Pen, variant: u8) {
    pen.square(50.0, 0.0).fill(0x74bfe8);
    pen.square(47.5, 9.0).fill_gradient(0xd3f3ff, 0xa5def8);
    pen.svg_path("M-40 2L2-40H18L-40 18ZM-40 26L26-40H31L-40 31Z")
        .fill_translucent(WHITE, 0.4);
    match variant {
        0 => pen.star((24.0, 22.0), 13.0, 4, 0.25).fill(WHITE),
        1 => pen
            .svg_path("M16 36L36 16M28 36L36 28")
            .stroke(0xdff6ff, 3.0),
        _ => {}
    }
}

/// A thick white slab with a snowflake.
fn double_ice(pen: Pen) {
    pen.square(50.0, 0.0).fill(0x74bfe8);
    pen.square(46.0, 10.0).outline(0x3f93d2, 2.0).fill(0x7fbdea);
    pen.rounded_rect(Rect::new(-46.0, -46.0, 46.0, 34.0), 10.0)
        .fill_gradient(WHITE, 0xeaf7ff);
    pen.transformed((0.0, -6.0), 1.0, || {
        for _ in 0..6 {
            pen.svg_path("M0 0V-29M-8-24L0-16L8-24")
                .stroke(0x4aa3e4, 4.5);
            pen.rotate(60_f64.to_radians());
        }
    });
}

/// Rippled water.
fn water(pen: Pen, variant: u8) {
    pen.square(50.0, 0.0).fill(0x1668c9);
    let shift = f64::from(variant) * 5.0;
    pen.transformed((shift - 36.0, shift - 24.0), 1.0, || {
        pen.svg_path("M0 0q7-8 14 0t14 0t14 0")
            .stroke(0x62b2f5, 4.0)
    });
    pen.transformed((2.0 - shift * 2.0, 22.0), 1.0, || {
        pen.svg_path("M0 0q7-8 14 0t14 0").stroke(0x3d90e4, 4.0)
    });
}

/// Bricks under a cap of snow.
fn wall(pen: Pen, variant: u8) {
    pen.square(50.0, 0.0).fill(0x2c2c6c);
    for (x0, y0, x1, y1) in [
        (-48.0, -48.0, 18.0, -18.0),
        (22.0, -48.0, 48.0, -18.0),
        (-48.0, -15.0, -2.0, 15.0),
        (2.0, -15.0, 48.0, 15.0),
        (-48.0, 18.0, -26.0, 48.0),
        (-22.0, 18.0, 22.0, 48.0),
        (26.0, 18.0, 48.0, 48.0),
    ] {
        pen.rounded_rect(Rect::new(x0, y0, x1, y1), 5.0)
            .fill_gradient(0x6467bd, 0x4b4ca0);
    }
    let cap = match variant {
        SHELTERED => return,
        0 => "M-50-50H50V-30Q40-20 28-28Q18-10 6-27Q-8-20-20-29Q-36-18-50-30Z",
        1 => "M-50-50H50V-30Q34-17 18-29Q4-21-10-27Q-22-9-32-28Q-42-23-50-30Z",
        _ => "M-50-50H50V-30Q38-21 24-29Q6-16-12-29Q-32-19-50-30Z",
    };
    pen.transformed((0.0, 4.0), 1.0, || {
        pen.svg_path(cap).fill_translucent(0x1b1b50, 0.45)
    });
    pen.svg_path(cap).fill_gradient(0xf6f4ff, 0xcdcdf5);
}

/// A gold coin with a star.
fn coin(pen: Pen) {
    pen.circle(0.0, -2.0, 29.0)
        .outline(BRASS, 3.0)
        .fill_gradient(0xffe97a, 0xf7ac12);
    pen.circle(0.0, -2.0, 21.0)
        .fill_gradient(0xeda010, 0xffcf3a);
    pen.star((0.0, -1.0), 16.0, 5, 0.48).fill(0xfff8c9);
    pen.star((22.0, -26.0), 11.0, 4, 0.25).fill(WHITE);
}

/// A gold key, aslant.
fn key(pen: Pen) {
    pen.transformed((0.0, 0.0), 1.0, || {
        pen.rotate(-0.7);
        pen.circle(-23.0, 0.0, 19.0)
            .svg_path("M-10-6H44V20H35V12H29V20H20V6H-10Z");
        pen.outline(BRASS, 3.5).fill_gradient(0xffe97a, 0xf7ac12);
        pen.circle(-25.0, 0.0, 6.5)
            .outline(BRASS, 3.0)
            .fill(0xbde9fb);
    });
}

/// A padlock on a dark gate.
fn lock(pen: Pen) {
    pen.square(47.5, 9.0).fill_gradient(0x4c587f, 0x2f3757);
    pen.svg_path("M-16-4V-18A16 16 0 0 1 16-18V-4")
        .outline(0x1b2038, 7.0)
        .stroke(0xdde5f2, 9.0);
    pen.rounded_rect(Rect::new(-29.0, -7.0, 29.0, 37.0), 8.0)
        .outline(BRASS, 3.0)
        .fill_gradient(0xffe97a, 0xf7ac12);
    pen.circle(0.0, 9.0, 7.0).fill(0x4d2c00);
    pen.svg_path("M0 10V25").stroke(0x4d2c00, 6.0);
}

/// A stone socket, marked out for a box.
fn empty_block(pen: Pen) {
    pen.square(50.0, 0.0).fill(0x74bfe8);
    pen.square(47.5, 9.0).fill_gradient(0x7a6a66, 0x9a8a80);
    pen.svg_path("M-34-16V-34H-16M16-34H34V-16M34 16V34H16M-16 34H-34V16")
        .stroke(0xffd9a0, 7.0);
    pen.svg_path("M-12-12L12 12M12-12L-12 12")
        .stroke(0xffd9a0, 7.0);
}

/// A green whirl.
fn teleport(pen: Pen) {
    ice(pen, 2);
    pen.circle(0.0, 0.0, 40.0)
        .outline(0x07612f, 3.5)
        .fill_gradient(0x3fe283, 0x0d9c4c);
    pen.svg_path(
        "M0 0a5 5 0 0 1 10 0a10 10 0 0 1-20 0a15 15 0 0 1 30 0a20 20 0 0 1-40 0a25 25 0 0 1 46-14",
    )
    .stroke(0xe6ffee, 5.0);
}

/// A whirl gone out, and crossed.
fn spent_teleport(pen: Pen) {
    pen.square(50.0, 0.0).fill(0x1668c9);
    pen.circle(0.0, 0.0, 38.0)
        .outline(0x26324a, 3.5)
        .fill_gradient(0x76879a, 0x4d5b70);
    pen.svg_path("M-15-15L15 15M15-15L-15 15")
        .stroke(0x26324a, 9.0);
}

/// A red flag on a chequered floor.
fn finish(pen: Pen) {
    pen.square(50.0, 0.0).fill(0x74bfe8);
    pen.square(47.5, 6.0).fill(0xfffbea);
    pen.svg_path(
        "M-45-45h30v30h-30ZM15-45h30v30h-30ZM-15-15h30v30h-30ZM-45 15h30v30h-30ZM15 15h30v30h-30Z",
    )
    .fill(0xffdf80);
    pen.ellipse(-20.0, 37.0, 15.0, 5.0)
        .fill_translucent(BRASS, 0.5);
    pen.svg_path("M-20-34Q-5-43 8-33T37-32L29-15L37 2Q22 11 8 1T-20 0Z")
        .outline(0x8e1023, 2.5)
        .fill_gradient(0xff5f6d, 0xe0233c);
    pen.svg_path("M-20 36V-37").stroke(0x5e3210, 7.0);
    pen.circle(-20.0, -39.0, 5.0).outline(BRASS, 1.5).fill(GOLD);
}

/// A jewel.
fn secret(pen: Pen) {
    ice(pen, 2);
    pen.svg_path("M-20-28H20L36-8L0 36L-36-8Z")
        .outline(0x6d1273, 3.0)
        .fill_gradient(0xff9af2, 0xc22fd0);
    pen.svg_path("M-35-8H35M-20-27L-13-8L0 34L13-8L20-27M-13-8L0-27L13-8")
        .stroke(0xffdcfb, 2.0);
    pen.star((29.0, -29.0), 13.0, 4, 0.25).fill(WHITE);
}
