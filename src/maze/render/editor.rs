//! The level editor's board and the pictures of its palette.

use kurbo::{Point, Size, Vec2};

use super::hero::{self, Mood};
use super::motion::cell;
use super::palette::{FROST, GOLD, NIGHT};
use super::tiles::{self, SIDE};
use super::{layout, scenery};
use crate::drawing::{Colour, Pen, PictureCache, WHITE};
use crate::maze::model::{LevelDraft, Piece, Position, Step, Tile};

/// The room left round the board.
const MARGIN: f64 = 16.0;

/// The colour of the best route.
const ROUTE: Colour = 0xf0568c;

/// What the editor's board shows.
pub(crate) struct EditorView<'a> {
    pub(crate) draft: &'a LevelDraft,
    /// The cell about to be painted, and with what.
    pub(crate) cursor: Option<(Position, Piece)>,
    pub(crate) route: &'a [Step],
}

/// Draws the editor's board, and keeps the pictures that the next frame will need again.
#[derive(Default)]
pub(crate) struct EditorPainter {
    backdrop: PictureCache<()>,
    sprites: PictureCache<(Piece, u8)>,
}

impl EditorPainter {
    /// Draws `view` on an `area` of this size and pixel `density`.
    pub(crate) fn draw(
        &mut self,
        context: &cairo::Context,
        view: &EditorView,
        area: Size,
        density: f64,
    ) {
        let (pen, pixels) = (Pen::new(context), area * density);
        let (corner, side) = fit(view.draft, area);
        let (corner, side) = ((corner.to_vec2() * density).to_point(), side * density);
        let centre = |at| corner + (cell(at).to_vec2() + Vec2::splat(0.5)) * side;
        pen.transformed(Point::ZERO, density.recip(), || {
            self.backdrop.draw(pen, (), Point::ZERO, pixels, |pen| {
                scenery::backdrop(pen, pixels, true)
            });
            for (at, piece) in view.draft.view() {
                let place = corner + cell(at).to_vec2() * side;
                let variant = tiles::variant(at, |at| view.draft.get(at).ground() == Piece::WALL);
                self.sprites
                    .draw(pen, (piece, variant), place, Size::new(side, side), |pen| {
                        pen.transformed((side / 2.0, side / 2.0), side / SIDE, || {
                            draw(pen, piece, variant)
                        });
                    });
            }
            route(pen, view.route, centre, side);
            if let Some((at, piece)) = view.cursor {
                pen.transformed(centre(at), side / SIDE, || {
                    pen.square(50.0, 8.0).outline(NIGHT, 6.0).stroke(GOLD, 7.0);
                    if view.draft.get(at) != piece {
                        pen.transformed(Point::ZERO, 0.6, || {
                            pen.with_opacity(0.8, || draw(pen, piece, 0))
                        });
                    }
                });
            }
        });
    }
}

/// Draws `piece` alone, in the middle of an `area` of this size.
pub(crate) fn draw_piece(context: &cairo::Context, piece: Piece, area: Size) {
    let pen = Pen::new(context);
    pen.transformed(area.to_rect().center(), area.min_side() / SIDE, || {
        pen.square(50.0, 12.0).context().clip();
        draw(pen, piece, 0);
    });
}

/// The cell of `draft` under a `pointer`, on an `area` of this size.
pub(crate) fn cell_at(draft: &LevelDraft, area: Size, pointer: Point) -> Option<Position> {
    let (corner, side) = fit(draft, area);
    layout::cell_at(draft.size(), ((pointer - corner) / side).to_point())
}

/// The corner and the tile size of the board of `draft`, on an `area` of this size.
fn fit(draft: &LevelDraft, area: Size) -> (Point, f64) {
    layout::fit(draft.size(), area.to_rect().inset(-MARGIN))
}

/// Draws `piece` as the game does, but for what the game does not show.
fn draw(pen: Pen, piece: Piece, variant: u8) {
    match piece {
        Piece::Start => {
            tiles::draw(pen, Tile::Ice, variant);
            pen.transformed((0.0, 5.0), 0.85, || {
                hero::draw(pen, None, Mood::Keen, Vec2::ZERO)
            });
        }
        Piece::Box => {
            tiles::draw(pen, Tile::Ice, variant);
            tiles::wooden_box(pen);
        }
        Piece::NOTHING => {
            pen.square(50.0, 0.0).fill_translucent(NIGHT, 0.55);
            pen.with_opacity(0.35, || pen.square(44.0, 10.0).stroke(FROST, 3.0));
        }
        Piece::Tile(Tile::InvisibleWall) => {
            tiles::draw(pen, Tile::InvisibleWall, variant);
            pen.square(50.0, 0.0).fill_translucent(FROST, 0.4);
            pen.svg_path("M-32 6Q0-28 32 6Q0 40-32 6Z")
                .outline(NIGHT, 4.0)
                .fill(WHITE);
            pen.circle(0.0, 6.0, 11.0).fill(NIGHT);
            pen.svg_path("M-24 30L24-18")
                .outline(WHITE, 6.0)
                .stroke(NIGHT, 6.0);
        }
        Piece::Tile(tile) => tiles::draw(pen, tile, variant),
    }
}

/// Draws `steps` as a line through the `centre` of each cell, broken where it is teleported.
fn route(pen: Pen, steps: &[Step], centre: impl Fn(Position) -> Point, side: f64) {
    let ends = |step: &Step| (centre(step.from), centre(step.from.towards(step.direction)));
    for (from, to) in steps.iter().map(ends) {
        // An arrowhead halfway tells the order where the route meets itself.
        let ahead = (to - from) * 0.12;
        let (tip, aside) = (
            from.midpoint(to) + ahead / 2.0,
            Vec2::new(ahead.y, -ahead.x),
        );
        pen.polyline([from, to])
            .polyline([tip - ahead + aside, tip])
            .polyline([tip - ahead - aside, tip]);
    }
    pen.stroke(ROUTE, (side * 0.06).max(1.0));
}
