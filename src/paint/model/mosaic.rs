//! Blocks of plain colour that stand for what the user has hidden.

use std::sync::Arc;

use kurbo::{Affine, Rect, Vec2};

use super::style::Colour;

/// The least side of a block, in page pixels. Smaller ones would let small print be worked out.
const MIN_BLOCK: f64 = 20.0;

/// What a block's brightness and its hue are rounded to multiples of. Exact means would give away
/// what they are of.
const SHADE_STEP: f64 = 17.0;
const TINT_STEP: f64 = 5.0;

/// A rectangle of equal blocks. It keeps their colours, and nothing else of what it hides.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mosaic {
    rect: Rect,
    columns: usize,
    /// Row by row.
    colours: Vec<Colour>,
}

/// A mosaic that belongs to a picture, and goes wherever that or any part of it goes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AttachedMosaic {
    pub(crate) mosaic: Arc<Mosaic>,
    /// From the mosaic's coordinates to the picture's.
    pub(crate) to_shape: Affine,
}

impl Mosaic {
    /// The mosaic of `colours` over `rect`, if they make whole rows of `columns`.
    pub(crate) fn new(rect: Rect, columns: usize, colours: Vec<Colour>) -> Option<Self> {
        let is_whole = colours.len().checked_rem(columns) == Some(0) && !colours.is_empty();
        is_whole.then_some(Self {
            rect,
            columns,
            colours,
        })
    }

    /// About how long a block's side is over `rect`: a face gets six across, a line of text two.
    pub(crate) fn block_side(rect: Rect) -> f64 {
        let (short, long) = (rect.size().min_side(), rect.size().max_side());
        (short / (8.0 * short / long).round().clamp(2.0, 6.0)).max(MIN_BLOCK)
    }

    /// The mosaic over `rect` of what shows there: `pixels`, at any scale, in rows of `width`.
    pub(crate) fn of_pixels(rect: Rect, width: usize, pixels: &[[u8; 3]]) -> Option<Self> {
        let count = |side: f64| (side / Self::block_side(rect)).round().max(1.0) as usize;
        let (columns, rows) = (count(rect.width()), count(rect.height()));
        let height = pixels.len().checked_div(width)?;
        let mut sums = vec![([0.0; 3], 0.0); columns * rows];
        for (index, pixel) in pixels.iter().enumerate().take(width * height) {
            let (column, row) = (
                index % width * columns / width,
                index / width * rows / height,
            );
            let (sum, count) = &mut sums[row * columns + column];
            *sum = std::array::from_fn(|channel| sum[channel] + f64::from(pixel[channel]));
            *count += 1.0;
        }
        let mean = |(sum, count): ([f64; 3], f64)| roughly(sum.map(|sum| sum / count));
        Self::new(rect, columns, sums.into_iter().map(mean).collect())
    }

    /// What it covers.
    pub(crate) fn rect(&self) -> Rect {
        self.rect
    }

    /// How many blocks make a row.
    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    /// The blocks' colours, row by row.
    pub(crate) fn colours(&self) -> &[Colour] {
        &self.colours
    }

    /// The blocks in the order to paint them. Each reaches under the next, so that nothing shows
    /// between them.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = (Rect, Colour)> {
        let rows = self.colours.len() / self.columns;
        let step = Vec2::new(
            self.rect.width() / self.columns as f64,
            self.rect.height() / rows as f64,
        );
        self.colours
            .iter()
            .enumerate()
            .map(move |(index, &colour)| {
                let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
                let corner = self.rect.origin() + Vec2::new(column * step.x, row * step.y);
                (
                    Rect::from_points(corner, corner + step * 1.5).intersect(self.rect),
                    colour,
                )
            })
    }
}

/// A colour near to `exact`. Rounding each channel by itself would give a grey a tint.
fn roughly(exact: [f64; 3]) -> Colour {
    let rounded = |value: f64, step: f64| (value / step).round() * step;
    let shade = exact.iter().sum::<f64>() / 3.0;
    Colour(
        exact.map(|channel| {
            (rounded(shade, SHADE_STEP) + rounded(channel - shade, TINT_STEP)) as u8
        }),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_small_print_becomes_one_row_of_blocks_as_tall_as_it_is() {
        let stripes = (0..160 * 20).map(|index| [if index % 2 == 0 { 255 } else { 0 }; 3]);
        let rect = Rect::new(0., 0., 160., 20.);
        let mosaic = Mosaic::of_pixels(rect, 160, &Vec::from_iter(stripes)).unwrap();
        assert_eq!(
            (mosaic.columns(), mosaic.colours()),
            (8, &[Colour([136; 3]); 8][..])
        );
    }

    #[test]
    fn a_face_gets_six_blocks_across_however_many_pixels_it_has() {
        assert_eq!(Mosaic::block_side(Rect::new(0., 0., 1200., 1500.)), 200.);
    }
}
