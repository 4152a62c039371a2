//! Finds what is under the pointer.

use kurbo::{Point, Rect, Size, Vec2};

use super::keycaps::KeyButton;
use super::motion::cell;
use super::scrollbar::Scrollbar;
use super::{Target, layout};
use crate::maze::model::{Position, Screen, Session};

/// How far, in tiles, a drag has to go past a tile's edge to have left it. A shaky hand on the
/// edge of double ice would otherwise melt it.
const SLACK: f64 = 0.15;

/// The places that depend on the size of words, as the latest frame had them, in pixels.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hotspots {
    pub(super) page: Size,
    /// How many pixels there are to one of the pointer's units.
    pub(super) density: f64,
    pub(super) board: Rect,
    pub(super) keys: Vec<KeyButton>,
}

impl Hotspots {
    /// What is under `pointer` on the screen of `session`.
    pub(crate) fn target_at(&self, session: &Session, pointer: Point) -> Option<Target> {
        let (pixel, designed) = (self.in_pixels(pointer), self.in_design_area(pointer));
        let mut items = layout::items(session).into_iter();
        if let Some((index, command, _)) = items.find(|(.., area)| area.contains(designed)) {
            return Some(Target::Item(index, command));
        }
        if let Some(button) = self.keys.iter().find(|button| button.area.contains(pixel)) {
            return Some(Target::Key(button.key));
        }
        if let Some(bar) = Scrollbar::of(session).filter(|bar| bar.area.contains(designed)) {
            return Some(Target::Scrollbar(bar.row_at(designed.y)));
        }
        let size = session.run().filter(|_| session.screen() == Screen::Play)?;
        let size = size.game().level().size();
        layout::cell_at(size, self.in_tiles(size, pointer)).map(Target::Tile)
    }

    /// The tile that a drag has come to at `pointer`, if it has left the `last` one.
    pub(crate) fn dragged_tile(
        &self,
        session: &Session,
        last: Position,
        pointer: Point,
    ) -> Option<Position> {
        let size = session.run()?.game().level().size();
        let at = self.in_tiles(size, pointer);
        let off = at - (cell(last) + Vec2::splat(0.5));
        layout::cell_at(size, at).filter(|_| off.x.abs().max(off.y.abs()) > 0.5 + SLACK)
    }

    /// The row that dragging the scroll bar to `pointer` leads to.
    pub(crate) fn dragged_bar(&self, session: &Session, pointer: Point) -> Option<usize> {
        Scrollbar::of(session)?.row_on_track(self.in_design_area(pointer).y)
    }

    /// By how many rows a finger has pushed the list up, going `from` one point `to` another.
    pub(crate) fn dragged_rows(&self, session: &Session, from: Point, to: Point) -> isize {
        let rise = self.in_design_area(from).y - self.in_design_area(to).y;
        (rise / layout::row_height(session.screen())).round() as isize
    }

    /// `pointer`, in pixels.
    fn in_pixels(&self, pointer: Point) -> Point {
        (pointer.to_vec2() * self.density).to_point()
    }

    /// `pointer`, on the design area.
    fn in_design_area(&self, pointer: Point) -> Point {
        let (corner, scale) = layout::design_area_on(self.page);
        ((self.in_pixels(pointer) - corner) / scale).to_point()
    }

    /// `pointer`, in the tiles of a board of this `size`.
    fn in_tiles(&self, size: (u8, u8), pointer: Point) -> Point {
        let (corner, side) = layout::fit(size, self.board);
        ((self.in_pixels(pointer) - corner) / side).to_point()
    }
}
