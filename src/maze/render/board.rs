//! The board: its tiles, its boxes and the hero, at rest or in mid-move.

use std::f64::consts::TAU;

use cairo::{Filter, Format, ImageSurface, SurfacePattern};
use kurbo::{Point, Rect, Size, Vec2};

use super::hero::{self, Mood};
use super::layout::fit;
use super::motion::{Motion, cell};
use super::palette::GOLD;
use super::text::{bold, draw_raised};
use super::tiles::{self, SIDE};
use crate::drawing::{Pen, PictureCache, Sprite, WHITE};
use crate::maze::model::{Game, Outcome, Tile};

/// The pictures of the tiles, by kind and variant.
pub(super) type TileSprites = PictureCache<(Tile, u8)>;

/// Draws `game` as large as fits an `area` of pixels, with `character` as its hero.
pub(super) fn draw(
    pen: Pen,
    sprites: &mut TileSprites,
    character: Option<&Sprite>,
    game: &Game,
    motion: Option<&Motion>,
    area: Rect,
) {
    let (corner, side) = fit(game.level().size(), area);
    for (at, tile) in game.view().filter(|(_, tile)| *tile != Tile::Nothing) {
        let place = corner + cell(at).to_vec2() * side;
        // The look depends only on what is seen, so it tells no secret.
        let variant = tiles::variant(at, |at| game.visible_tile(at) == Tile::Wall);
        sprites.draw(pen, (tile, variant), place, Size::new(side, side), |pen| {
            pen.transformed((side / 2.0, side / 2.0), side / SIDE, || {
                tiles::draw(pen, tile, variant)
            });
        });
    }
    let in_cell = |at: Point, draw: &dyn Fn()| {
        pen.transformed(
            corner + (at.to_vec2() + Vec2::splat(0.5)) * side,
            side / SIDE,
            draw,
        )
    };
    if let Some(motion) = motion {
        for (step, time) in motion.melting() {
            in_cell(cell(step.from), &|| melting(pen, step.left, time));
        }
    }
    if matches!(game.visible_tile(game.hero()), Tile::Ice | Tile::DoubleIce) {
        in_cell(cell(game.hero()), &|| {
            cracks(pen, motion.map_or(1.0, Motion::crack))
        });
    }
    for &rest in game.boxes() {
        in_cell(
            motion.map_or(cell(rest), |motion| motion.box_at(rest)),
            &|| tiles::wooden_box(pen),
        );
    }
    let mood = match game.outcome() {
        Outcome::Playing => Mood::Keen,
        Outcome::Stuck => Mood::Worried,
        Outcome::Finished | Outcome::Secret => Mood::Joyful,
    };
    match motion {
        None => in_cell(cell(game.hero()), &|| {
            hero::draw(pen, character, mood, Vec2::ZERO)
        }),
        Some(motion) => {
            in_cell(motion.hero(), &|| {
                pen.transformed(Point::ZERO, motion.hero_scale(), || {
                    hero::draw(pen, character, mood, motion.gaze())
                })
            });
            in_cell(cell(motion.step.to), &|| reward(pen, motion));
        }
    }
}

/// Draws `game` in flat colours, small enough for an `area` of the chooser.
pub(super) fn miniature(pen: Pen, game: &Game, area: Rect) {
    let (corner, side) = fit(game.level().size(), area);
    let colours = game.view().map(|(at, tile)| match tiles::swatch(tile) {
        _ if at == game.hero() => Some(hero::FUR),
        _ if game.boxes().contains(&at) => Some(0xb06e2c),
        colour => colour,
    });
    // A pixel a tile: a square each would be 130,000 of them on a screen of the largest levels.
    let pixels = colours.flat_map(|colour| colour.map_or(0, |rgb| 0xff00_0000 | rgb).to_ne_bytes());
    let (columns, rows) = game.level().size();
    let (width, height) = (columns.into(), rows.into());
    let picture = ImageSurface::create_for_data(
        Vec::from_iter(pixels),
        Format::ARgb32,
        width,
        height,
        width * 4,
    );
    let Ok(pattern) = picture.map(SurfacePattern::create) else {
        return;
    };
    pattern.set_filter(Filter::Nearest);
    pen.transformed(corner, side, || {
        let context = pen
            .rect(Size::new(columns.into(), rows.into()).to_rect())
            .context();
        let _ = context.set_source(&pattern).and_then(|()| context.fill());
    });
}

/// The cracks under the hero, which have spread this `far` from 0 to 1.
fn cracks(pen: Pen, far: f64) {
    pen.transformed(Point::ZERO, far, || {
        for _ in 0..4 {
            pen.svg_path("M0 0L22 28L34 30L45 45M34 30L46 24M22 28L20 45")
                .stroke(0x4f9fd6, 2.5);
            pen.rotate(TAU / 4.0);
        }
    });
}

/// A tile that was `left`, as four shards that drift apart and shrink as `time` goes to 1.
fn melting(pen: Pen, left: Tile, time: f64) {
    let colour = match left {
        Tile::Ice | Tile::InvisibleWall => 0xbde9fb,
        Tile::DoubleIce => WHITE,
        _ => return,
    };
    for _ in 0..4 {
        pen.transformed((25.0, 25.0), 1.0 - time, || {
            pen.svg_path("M-24-24L-6-18L23-29V23H-29L-18-4Z")
                .fill(colour);
        });
        pen.rotate(TAU / 4.0);
    }
}

/// What the hero has just picked up or reached.
fn reward(pen: Pen, motion: &Motion) {
    let time = motion.melt();
    match motion.step.entered {
        Tile::Coin => pen.transformed((0.0, -50.0 - 60.0 * time), 1.0 - time.powi(6), || {
            draw_raised(
                &bold(pen, &format!("+{}", motion.step.points), 52.0),
                Point::ZERO,
                GOLD,
            );
        }),
        Tile::Key => pen.transformed((0.0, -100.0 * time), 1.0 - time.powi(4), || {
            tiles::item(pen, Tile::Key)
        }),
        Tile::Finish | Tile::Secret => {
            for star in 0..10 {
                let at = Vec2::from_angle(f64::from(star) * TAU / 10.0) * (40.0 + 110.0 * time);
                pen.star(at.to_point(), 22.0 * (1.0 - time * time), 5, 0.5)
                    .fill(GOLD);
            }
        }
        _ => {}
    }
}
