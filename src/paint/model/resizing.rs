//! A typed width and height for the whole picture, or for the selection.

use kurbo::Size;

use super::number::Quantity;
use super::ruler::Ruler;
use crate::base::pixel_size::PixelSize;

/// The width or the height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Width,
    Height,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Width, Self::Height];

    /// The one that it is not.
    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Its length in `size`.
    pub(crate) fn of(self, size: Size) -> f64 {
        [size.width, size.height][self as usize]
    }
}

/// Something whose size is being typed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Resizing {
    /// What it measures now, in pixels.
    pub(crate) size: Size,
    pub(crate) ruler: Ruler,
    /// Whether its sides are whole pixels, as a page's are.
    pub(crate) is_page: bool,
}

impl Resizing {
    /// Its size as a page's after these factors across and down, if a page may have that.
    pub(crate) fn page_size(self, (x, y): (f64, f64)) -> Option<PixelSize> {
        PixelSize::of(Size::new(self.size.width * x, self.size.height * y))
    }

    /// How many times as long `side` becomes by `text`, which is a length or a percentage.
    pub(crate) fn factor(self, side: Side, text: &str) -> Option<f64> {
        let factor = match (is_percentage(text), self.is_page) {
            (true, _) => Quantity::Factor.parse(text)?,
            (false, true) => self.ruler.parse_side(text)? / side.of(self.size),
            (false, false) => self.ruler.parse(text)? / side.of(self.size),
        };
        (factor.is_finite() && factor >= 0.0).then_some(factor)
    }

    /// The factors across and down that `texts` ask for. A `leader` sets both, which keeps the
    /// proportions exactly, however the other side was rounded for its field.
    pub(crate) fn factors(self, texts: [&str; 2], leader: Option<Side>) -> Option<(f64, f64)> {
        let [x, y] = Side::BOTH.map(|side| {
            let side = leader.unwrap_or(side);
            self.factor(side, texts[side as usize])
        });
        x.zip(y)
    }
}

/// Whether `text` is in per cent.
pub(crate) fn is_percentage(text: &str) -> bool {
    text.trim_end().ends_with('%')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::ruler::LengthUnit;

    const PHOTO: Resizing = Resizing {
        size: Size::new(6000., 4000.),
        ruler: Ruler::new(LengthUnit::Pixel, 254.),
        is_page: true,
    };

    #[test]
    fn a_side_is_typed_in_pixels_per_cent_or_centimetres() {
        for text in ["1200", "1.200 px", "20%", "20 % ", "12 cm"] {
            assert_eq!(PHOTO.factor(Side::Width, text), Some(0.2), "{text}");
        }
        assert_eq!(PHOTO.factor(Side::Width, "-20%"), None);
    }

    #[test]
    fn the_side_that_leads_sets_both_factors() {
        let texts = ["3000", "1000"];
        assert_eq!(PHOTO.factors(texts, None), Some((0.5, 0.25)));
        assert_eq!(PHOTO.factors(texts, Some(Side::Height)), Some((0.25, 0.25)));
    }
}
