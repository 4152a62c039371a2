//! The size of a page or a picture, and its limits.

use kurbo::{Rect, Size};

/// The longest side that a page or a picture may have. Cairo paints nothing on much longer ones.
pub(crate) const MAX_SIDE: u32 = 30_000;

/// The most pixels that a page or a picture may have.
pub(crate) const MAX_PIXELS: u64 = 120_000_000;

/// The size of a page or a picture: at least one pixel, and within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PixelSize {
    width: u32,
    height: u32,
}

impl PixelSize {
    /// A new drawing's page, which a 1366×768 screen shows at full size.
    pub(crate) const BLANK_PAGE: Self = Self {
        width: 960,
        height: 520,
    };

    /// The size, if it is allowed.
    pub(crate) fn new(width: u32, height: u32) -> Option<Self> {
        let sides = 1..=MAX_SIDE;
        let pixels = u64::from(width) * u64::from(height);
        (sides.contains(&width) && sides.contains(&height) && pixels <= MAX_PIXELS)
            .then_some(Self { width, height })
    }

    /// The size nearest to `size`, if that is allowed.
    pub(crate) fn of(size: Size) -> Option<Self> {
        Self::new(size.width.round() as u32, size.height.round() as u32)
    }

    /// The width in pixels.
    pub(crate) fn width(self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub(crate) fn height(self) -> u32 {
        self.height
    }

    /// The rectangle of this size at the origin.
    pub(crate) fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width.into(), self.height.into())
    }

    /// How many pixels of this page look like one of a blank page, when both fit the window.
    pub(crate) fn unit(self) -> f64 {
        let area = self.rect().area() / Self::BLANK_PAGE.rect().area();
        area.sqrt().round().max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_neither_empty_nor_over_the_limits() {
        assert!(PixelSize::new(30_000, 4_000).is_some());
        for (width, height) in [(0, 5), (30_001, 1), (30_000, 4_001)] {
            assert_eq!(PixelSize::new(width, height), None);
        }
    }

    #[test]
    fn the_unit_grows_with_the_page() {
        let unit = |width, height| PixelSize::new(width, height).unwrap().unit();
        assert_eq!(
            [unit(16, 16), unit(960, 520), unit(6000, 4000)],
            [1.0, 1.0, 7.0]
        );
    }
}
