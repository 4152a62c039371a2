//! Where a page goes on a printer's sheet, and what the margins cut. Lengths are in millimetres.

use kurbo::{Affine, Insets, Rect, Size};

use super::drawing::Drawing;
use super::polygon;

/// Less than this is not worth a warning.
const MIN_CUT: f64 = 0.5;

/// How large a page is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PrintScale {
    TrueSize,
    FitToPaper,
}

impl PrintScale {
    /// What suits `drawing`. A photo or a screenshot has no size of its own to be true to.
    pub(crate) fn for_drawing(drawing: &Drawing) -> Self {
        if drawing.backdrop.is_some() && !drawing.is_measured() {
            Self::FitToPaper
        } else {
            Self::TrueSize
        }
    }
}

/// A sheet in the printer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PrintSheet {
    pub(crate) size: Size,
    /// The part of it that the printer reaches.
    pub(crate) printable: Rect,
}

/// What matters of a drawing in laying it on a sheet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PrintLayout {
    size: Size,
    /// The box around all that is on the page, from the page's corner.
    ink: Option<Rect>,
}

impl PrintLayout {
    /// The layout of `drawing`.
    pub(crate) fn of(drawing: &Drawing) -> Self {
        let (page, size) = (drawing.size.rect(), drawing.millimetres());
        let to_paper = Affine::scale_non_uniform(size.width / page.x1, size.height / page.y1);
        let boxes = drawing
            .layers()
            .map(|shape| shape.bounds().inflate(shape.overhang(), shape.overhang()));
        let ink = polygon::around(boxes.filter(|rect| rect.overlaps(page)));
        Self {
            size,
            ink: ink.map(|ink| to_paper.transform_rect_bbox(ink.intersect(page))),
        }
    }

    /// Where the page goes on `sheet` at `scale`.
    pub(crate) fn place(self, sheet: PrintSheet, scale: PrintScale) -> Rect {
        let room = sheet.printable;
        let fitting = (room.width() / self.size.width).min(room.height() / self.size.height);
        match scale {
            PrintScale::FitToPaper => Rect::from_center_size(room.center(), self.size * fitting),
            PrintScale::TrueSize if fitting >= 1.0 => {
                Rect::from_center_size(room.center(), self.size)
            }
            // A page that is the sheet lies exactly on it, however uneven the margins are.
            PrintScale::TrueSize => {
                Rect::from_center_size(sheet.size.to_rect().center(), self.size)
            }
        }
    }

    /// How much of what is drawn the printer misses on each side; `None` if it misses nothing.
    pub(crate) fn cut(self, sheet: PrintSheet, scale: PrintScale) -> Option<Insets> {
        let page = self.place(sheet, scale);
        let ink =
            self.ink?.scale_from_origin(page.width() / self.size.width) + page.origin().to_vec2();
        let Insets { x0, y0, x1, y1 } = ink - sheet.printable;
        let cuts = [x0, y0, x1, y1].map(|cut| if cut < MIN_CUT { 0.0 } else { cut });
        (cuts != [0.0; 4]).then(|| Insets::from(<(f64, f64, f64, f64)>::from(cuts)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::density::Density;
    use crate::base::pixel_size::PixelSize;
    use crate::paint::model::shape::Shape;
    use crate::paint::model::testing::{drawing, square};

    const A4: PrintSheet = PrintSheet {
        size: Size::new(210., 297.),
        printable: Rect::new(6., 6., 204., 283.),
    };

    /// An A4 page of ten pixels to the millimetre, with `shape` on it.
    fn layout(shape: Shape) -> PrintLayout {
        PrintLayout::of(&Drawing {
            size: PixelSize::new(2100, 2970).unwrap(),
            density: Some(Density::chosen(254.)),
            ..drawing([shape])
        })
    }

    #[test]
    fn a_page_of_the_papers_size_lies_on_it_edge_to_edge_unless_it_is_fitted() {
        let layout = layout(square(500., 500., 500.));
        assert_eq!(
            layout.place(A4, PrintScale::TrueSize).round(),
            A4.size.to_rect()
        );
        assert_eq!(
            layout.place(A4, PrintScale::FitToPaper).round(),
            Rect::new(7., 6., 203., 283.)
        );
    }

    #[test]
    fn only_what_is_drawn_in_the_margins_is_warned_of() {
        assert_eq!(
            layout(square(500., 500., 500.)).cut(A4, PrintScale::TrueSize),
            None
        );
        let in_corner = layout(square(21.5, 2700., 500.));
        let cut = in_corner.cut(A4, PrintScale::TrueSize).unwrap();
        assert_eq!(
            [cut.x0, cut.y0, cut.x1, cut.y1].map(f64::round),
            [4., 0., 0., 14.]
        );
        assert_eq!(in_corner.cut(A4, PrintScale::FitToPaper), None);
    }
}
