//! A new size for the page, and what becomes of the drawing on it.

use kurbo::{Affine, Size, Vec2};

use super::drawing::Drawing;
use super::page::holds;
use super::paper::PaperFormat;
use super::polygon;
use super::ruler::{INCH, LengthUnit, Ruler};
use crate::base::density::Density;
use crate::base::pixel_size::PixelSize;

/// The density that an empty page gets with its paper: enough for a sharp print.
pub(crate) const PRINT_DPI: f64 = 300.0;

/// The corner, the side or the middle that stays in place: 0, 1 or 2 halves across and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Anchor(pub(crate) u8, pub(crate) u8);

impl Anchor {
    pub(crate) const CENTRE: Self = Self(1, 1);

    /// All nine, in reading order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..9).map(|place| Self(place % 3, place / 3))
    }
}

/// What the Page Size card asks for. Its sides are not yet rounded, nor known to be allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PageSetup {
    /// In pixels.
    pub(crate) size: Size,
    pub(crate) ruler: Ruler,
    pub(crate) anchor: Anchor,
    /// Whether the drawing is scaled to fit the new page.
    pub(crate) fits_drawing: bool,
}

impl PageSetup {
    /// The page that `drawing` has.
    pub(crate) fn of(drawing: &Drawing) -> Self {
        Self {
            size: drawing.size.rect().size(),
            ruler: drawing.page_ruler(),
            anchor: Anchor::default(),
            fits_drawing: false,
        }
    }

    /// The paper that it measures.
    pub(crate) fn paper_format(self) -> Option<PaperFormat> {
        PaperFormat::of_size(self.size * INCH / self.ruler.dpi)
    }

    /// Whether it is wider than tall.
    pub(crate) fn is_landscape(self) -> bool {
        self.size.width > self.size.height
    }

    /// This setup lying on its long side, or else upright.
    pub(crate) fn with_landscape(self, is_landscape: bool) -> Self {
        let (short, long) = (self.size.min_side(), self.size.max_side());
        let size = if is_landscape {
            (long, short)
        } else {
            (short, long)
        };
        Self {
            size: size.into(),
            ..self
        }
    }

    /// This setup on `paper`, the same way up, and such that nothing of `drawing` is cut off.
    pub(crate) fn with_paper(self, paper: PaperFormat, drawing: &Drawing) -> Self {
        let is_first = drawing.is_blank()
            && !drawing.is_measured()
            && self.ruler.dpi == drawing.page_ruler().dpi;
        let ruler = Ruler {
            dpi: if is_first { PRINT_DPI } else { self.ruler.dpi },
            unit: match self.ruler.unit {
                LengthUnit::Pixel => LengthUnit::Centimetre,
                unit => unit,
            },
            plane: None,
        };
        let setup = Self {
            size: paper.millimetres() / INCH * ruler.dpi,
            ruler,
            anchor: if self.anchor == Anchor::default() {
                Anchor::CENTRE
            } else {
                self.anchor
            },
            ..self
        };
        setup.with_landscape(self.is_landscape()).keeping(drawing)
    }

    /// This setup, scaling `drawing` to fit if some of it would otherwise be cut off.
    pub(crate) fn keeping(self, drawing: &Drawing) -> Self {
        let unscaled = Self {
            fits_drawing: false,
            ..self
        };
        Self {
            fits_drawing: unscaled.cuts(drawing),
            ..self
        }
    }

    /// This setup at another density. Sides that are given on paper keep their length there.
    pub(crate) fn with_dpi(self, dpi: f64) -> Self {
        let ruler = Ruler { dpi, ..self.ruler };
        let size = self.size * ruler.pixels_per_unit() / self.ruler.pixels_per_unit();
        Self {
            size,
            ruler,
            ..self
        }
    }

    /// Whether some of what shows of `drawing` would be off the page.
    pub(crate) fn cuts(self, drawing: &Drawing) -> bool {
        let page = drawing.size.rect();
        let boxes = drawing.layers().map(|shape| shape.bounds());
        polygon::around(boxes.filter(|rect| rect.overlaps(page))).is_some_and(|all| {
            let placed = self
                .placing(drawing)
                .transform_rect_bbox(all.intersect(page));
            !holds(self.size.round().to_rect().inflate(0.5, 0.5), placed)
        })
    }

    /// `drawing` on this page; `None` if the page or anything on it would be too large or too small.
    pub(crate) fn apply(self, drawing: &Drawing) -> Option<Drawing> {
        let mut placed = drawing.placed(PixelSize::of(self.size)?, self.placing(drawing))?;
        let is_on_paper = self.ruler.unit.is_of_paper() && !drawing.is_measured();
        if is_on_paper || self.ruler.dpi != drawing.page_ruler().dpi {
            placed.density = Some(Density::chosen(self.ruler.dpi));
        }
        placed.unit = self.ruler.unit;
        Some(placed)
    }

    /// From the page of `drawing` to this one.
    fn placing(self, drawing: &Drawing) -> Affine {
        let (old, new) = (drawing.size.rect().size(), self.size.round());
        let scale = match self.ruler.unit {
            _ if self.fits_drawing => (new.width / old.width).min(new.height / old.height),
            LengthUnit::Pixel => 1.0,
            // On paper, a drawing that keeps its size keeps it in centimetres.
            _ => self.ruler.dpi / drawing.page_ruler().dpi,
        };
        let (spare, Anchor(across, down)) = (new - old * scale, self.anchor);
        let shift = Vec2::new(
            spare.width * f64::from(across),
            spare.height * f64::from(down),
        );
        Affine::scale(scale).then_translate((shift / 2.0).trunc())
    }
}
