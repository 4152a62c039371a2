//! How large a page is on paper, in points.

use kurbo::Size;

use crate::codec::{Density, SCREEN_DPI};

const POINTS_PER_INCH: f64 = 72.0;

/// The long side of A4, to which a larger page of no known size is shrunk.
const A4: f64 = 842.0;

/// The longest side that PDF readers show.
const MAX_PDF_SIDE: f64 = 14_400.0;

/// A page's size in pixels, with the density of its picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct PaperSize {
    pub(super) pixels: Size,
    pub(super) density: Option<Density>,
}

impl PaperSize {
    /// The size that the density gives, be it a measure or not.
    pub(super) fn stated(self) -> Size {
        let (x, y) = self
            .density
            .map_or((SCREEN_DPI, SCREEN_DPI), |dpi| (dpi.x, dpi.y));
        Size::new(self.pixels.width / x, self.pixels.height / y) * POINTS_PER_INCH
    }

    /// The true size, if the picture was measured, as a scan is.
    pub(super) fn measured(self) -> Option<Size> {
        self.density
            .filter(|density| !density.is_nominal)
            .map(|_| self.stated())
    }

    /// The size of a PDF's page. At its nominal density, a photo would be metres long.
    pub(super) fn for_pdf(self) -> Size {
        let longest = if self.measured().is_some() {
            MAX_PDF_SIDE
        } else {
            A4
        };
        self.stated() * (longest / self.stated().max_side()).min(1.0)
    }

    /// The size to print in `room`: the true one if there is one and it fits, or else all of it.
    pub(super) fn for_printing(self, room: Size) -> Size {
        let size = self.stated();
        let filling = (room.width / size.width).min(room.height / size.height);
        size * self.measured().map_or(filling, |_| filling.min(1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A page of `width` by half that, whose picture states `dpi`.
    fn page(width: f64, dpi: f64, is_nominal: bool) -> PaperSize {
        PaperSize {
            pixels: Size::new(width, width / 2.0),
            density: Some(Density {
                x: dpi,
                y: dpi,
                is_nominal,
            }),
        }
    }

    #[test]
    fn a_pdf_is_true_to_a_scan_and_never_larger_than_a4_for_a_photo() {
        assert_eq!(page(600., 300., false).for_pdf(), Size::new(144., 72.));
        assert_eq!(page(6000., 300., false).for_pdf(), Size::new(1440., 720.));
        assert_eq!(
            page(6000., 72., true).for_pdf().round(),
            Size::new(842., 421.)
        );
        assert_eq!(
            page(600., 72., true).for_pdf().round(),
            Size::new(600., 300.)
        );
    }

    #[test]
    fn a_scan_prints_true_to_size_if_it_fits_and_anything_else_fills_the_paper() {
        let width = |page: PaperSize| page.for_printing(Size::new(720., 500.)).width;
        assert_eq!(width(page(600., 300., false)), 144.);
        assert_eq!(width(page(6000., 300., false)), 720.);
        assert_eq!(width(page(144., 72., true)), 720.);
    }
}
