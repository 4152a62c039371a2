//! How much a drawing may hold. The editor and the reader of files keep to the same limits, so
//! whatever can be made can be opened again.

use std::collections::HashSet;
use std::sync::Arc;

use super::drawing::Drawing;
use super::figure::{FigureKind, points_in};

/// What a shape counts for besides its figure's points, and a gap besides its outline's.
const POINTS_PER_SHAPE: usize = 8;
const POINTS_PER_GAP: usize = 4;

/// Something that a drawing can have too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Shapes,
    /// The points of all lines and outlines, and of the eraser's passes.
    Points,
    /// The points of one shape with a fill and an outline, whose sides may all cross each other.
    Corners,
    /// The names and measures that show beside shapes, all of which are laid out at each change.
    Marks,
    /// Pictures and emoji. One that is shown twice counts once, here and below.
    Pictures,
    /// The pixels of all pictures.
    Pixels,
    /// The bytes of all the pictures' files.
    PictureBytes,
}

impl Limit {
    /// The most that is allowed.
    pub(crate) const fn max(self) -> usize {
        match self {
            Self::Shapes => 200_000,
            Self::Points => 4_000_000,
            Self::Corners | Self::Pictures => 10_000,
            Self::Marks => 1000,
            Self::Pixels => 2_000_000_000,
            Self::PictureBytes => 1 << 30,
        }
    }

    /// Refuses an `amount` that is over the limit.
    pub(crate) fn check(self, amount: usize) -> Result<(), Self> {
        (amount <= self.max()).then_some(()).ok_or(self)
    }
}

/// Refuses a `drawing` that is over any limit.
pub(crate) fn check(drawing: &Drawing) -> Result<(), Limit> {
    let hidden = drawing
        .hidden_answers
        .as_ref()
        .map_or(0, |hidden| hidden.len());
    Limit::Shapes.check(drawing.shapes.len() + hidden)?;
    check_points(drawing)?;
    check_pictures(drawing)
}

/// Refuses a `drawing` with too many marks, or too many points in all or in one shape.
fn check_points(drawing: &Drawing) -> Result<(), Limit> {
    let mut seen = HashSet::new();
    let (mut count, mut marks) = (0, 0);
    for shape in drawing.all_shapes() {
        marks += shape.shown_mark_count();
        if shape.figure().kind() == FigureKind::Closed {
            Limit::Corners.check(shape.point_count())?;
        }
        count += POINTS_PER_SHAPE + shape.point_count() + shape.tints().len() + shape.names().len();
        for hidden in shape.mosaics() {
            count += POINTS_PER_GAP + hidden.mosaic.colours().len();
        }
        for gap in shape.gaps() {
            count += POINTS_PER_GAP;
            if seen.insert(Arc::as_ptr(&gap.area)) {
                count += points_in(gap.area.outline());
            }
        }
    }
    Limit::Marks.check(marks)?;
    Limit::Points.check(count)
}

/// Refuses a `drawing` whose pictures are too many or too large.
fn check_pictures(drawing: &Drawing) -> Result<(), Limit> {
    let mut seen = HashSet::new();
    let (mut pixels, mut bytes) = (0usize, 0usize);
    for picture in drawing.pictures() {
        if seen.insert(Arc::as_ptr(picture)) {
            pixels = pixels.saturating_add(picture.size.rect().area() as usize);
            bytes = bytes.saturating_add(picture.bytes.len());
        }
    }
    Limit::Pictures.check(seen.len())?;
    Limit::Pixels.check(pixels)?;
    Limit::PictureBytes.check(bytes)
}
