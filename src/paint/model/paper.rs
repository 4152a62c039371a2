//! Sheets of paper, and how large a page is on one.

use kurbo::{Size, Vec2};

use super::drawing::Drawing;
use super::ruler::{INCH, LengthUnit, Ruler};
use crate::base::density::{Density, SCREEN_DPI};

/// How far a page's side may be from a paper's and still count as that, in millimetres.
const TOLERANCE: f64 = 0.5;

/// The font size of marks on paper, and on a blank page.
const MARK_MILLIMETRES: f64 = 3.1;
const MARK_PIXELS: f64 = 15.0;

/// A size of paper that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PaperFormat {
    A4,
    A5,
    Letter,
    /// A postcard, or a printed photo.
    Card,
}

impl PaperFormat {
    pub(crate) const ALL: [Self; 4] = [Self::A4, Self::A5, Self::Letter, Self::Card];

    /// Its size when upright, in millimetres.
    pub(crate) fn millimetres(self) -> Size {
        Size::from(match self {
            Self::A4 => (210., 297.),
            Self::A5 => (148., 210.),
            Self::Letter => (215.9, 279.4),
            Self::Card => (100., 150.),
        })
    }

    /// The paper that measures `millimetres`, either way up.
    pub(crate) fn of_size(millimetres: Size) -> Option<Self> {
        let upright = Size::new(millimetres.min_side(), millimetres.max_side());
        let is_it = |paper: &Self| {
            let off = paper.millimetres() - upright;
            off.width.abs().max(off.height.abs()) <= TOLERANCE
        };
        Self::ALL.into_iter().find(is_it)
    }
}

impl Drawing {
    /// Whether its size on paper is known: it is a scan, or the user has set it.
    pub(crate) fn is_measured(&self) -> bool {
        self.density.is_some_and(|density| !density.is_nominal)
    }

    /// How many of its pixels make an inch of paper, across and down.
    ///
    /// A page that is not measured is no longer than A4. At its nominal density, a photo would be
    /// metres long.
    pub(crate) fn dpi(&self) -> Vec2 {
        let stated = self
            .density
            .map_or(Vec2::splat(SCREEN_DPI), |dpi| Vec2::new(dpi.x, dpi.y));
        let page = self.size.rect();
        let longest = (page.x1 / stated.x).max(page.y1 / stated.y) * INCH;
        if self.is_measured() {
            stated
        } else {
            stated * (longest / PaperFormat::A4.millimetres().height).max(1.0)
        }
    }

    /// Its true size, in millimetres.
    pub(crate) fn millimetres(&self) -> Size {
        let (page, dpi) = (self.size.rect(), self.dpi());
        Size::new(page.x1 / dpi.x, page.y1 / dpi.y) * INCH
    }

    /// The paper that the page has been made to measure.
    pub(crate) fn paper_format(&self) -> Option<PaperFormat> {
        PaperFormat::of_size(self.millimetres()).filter(|_| self.is_measured())
    }

    /// This drawing with its present size on paper fixed, and its lengths in `unit`; or as it is,
    /// if that is not a unit of paper.
    pub(crate) fn measured_in(&self, unit: LengthUnit) -> Self {
        let mut drawing = self.clone();
        if unit.is_of_paper() {
            let Vec2 { x, y } = self.dpi();
            (drawing.density, drawing.unit) = (
                Some(Density {
                    x,
                    y,
                    is_nominal: false,
                }),
                unit,
            );
        }
        drawing
    }

    /// What the page's own sides are shown and typed by.
    pub(crate) fn page_ruler(&self) -> Ruler {
        Ruler::new(self.unit, self.dpi().x)
    }

    /// What places and lengths on the page are shown and typed by: its plane, if it has one.
    pub(crate) fn ruler(&self) -> Ruler {
        Ruler {
            plane: self.plane,
            ..self.page_ruler()
        }
    }

    /// The font size of its marks, in page pixels.
    pub(crate) fn mark_size(&self) -> f64 {
        if self.is_measured() && self.unit.is_of_paper() {
            MARK_MILLIMETRES * self.page_ruler().millimetre()
        } else {
            MARK_PIXELS * self.size.unit()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::pixel_size::PixelSize;

    /// The true size of a page of `width` by half that, whose picture states `dpi`.
    fn millimetres(width: u32, dpi: f64, is_nominal: bool) -> Size {
        let drawing = Drawing {
            size: PixelSize::new(width, width / 2).unwrap(),
            density: Some(Density {
                is_nominal,
                ..Density::chosen(dpi)
            }),
            ..Drawing::default()
        };
        drawing.millimetres().round()
    }

    #[test]
    fn a_scan_has_its_own_size_and_a_photo_is_never_longer_than_a4() {
        assert_eq!(millimetres(6000, 300., false), Size::new(508., 254.));
        assert_eq!(millimetres(6000, 72., true).width, 297.);
        assert_eq!(millimetres(720, 72., true), Size::new(254., 127.));
        assert_eq!(Drawing::default().millimetres().width, 254.);
    }

    #[test]
    fn a_paper_is_known_either_way_up_and_to_the_nearest_pixel() {
        assert_eq!(
            PaperFormat::of_size(Size::new(297.1, 209.9)),
            Some(PaperFormat::A4)
        );
        assert_eq!(PaperFormat::of_size(Size::new(210., 290.)), None);
    }
}
