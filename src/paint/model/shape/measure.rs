//! A shape's centre of mass, area and length, and the arrowheads at its ends.

use std::f64::consts::FRAC_PI_4;

use kurbo::{BezPath, Point, Shape as _};

use super::Shape;
use crate::paint::model::figure::{Figure, FigureKind};
use crate::paint::model::mass::Mass;
use crate::paint::model::style::Arrows;
use crate::paint::model::{arrowhead, polygon};

impl Shape {
    /// Where it balances: a closed shape as a sheet, an open one as a wire. Gaps do not count.
    ///
    /// A wire weighs as much as its ink, so that it can be summed with sheets.
    pub(crate) fn mass(&self) -> Mass {
        self.area_mass()
            .filter(|sheet| sheet.amount > 0.0)
            .unwrap_or_else(|| {
                let wire = self
                    .wire
                    .unwrap_or_else(|| self.geometry.wire_after(self.transform));
                let ink = wire.amount.max(self.style.width) * self.style.width;
                Mass {
                    amount: ink,
                    ..wire
                }
            })
    }

    /// The area inside a closed shape.
    pub(crate) fn area(&self) -> Option<f64> {
        self.area_mass().map(|sheet| sheet.amount)
    }

    /// The length of an open shape, or the perimeter of a closed one.
    pub(crate) fn length(&self) -> f64 {
        let length = |path: BezPath| path.perimeter(self.bounds.size().max_side() * 1e-8 + 1e-12);
        match self.figure() {
            figure if figure.is_scribble() => self.wire.map_or(0.0, |wire| wire.amount),
            // The walls between a house's parts are not on its perimeter.
            Figure::Compound(_) => length(self.transform * &self.geometry.silhouette().outline),
            _ => self.parts().map(|(path, _)| length(path)).sum(),
        }
    }

    /// The mass of a closed shape, on the page.
    fn area_mass(&self) -> Option<Mass> {
        let own = match self.figure() {
            figure if figure.kind() == FigureKind::Open => return None,
            Figure::Ellipse(rect) => Mass {
                centre: rect.center(),
                amount: rect.area().abs() * FRAC_PI_4,
            },
            _ => self.geometry.silhouette().mass,
        };
        Some(own.of_area_after(self.transform))
    }

    /// How far its outline and its arrowheads reach on each side of the figure.
    pub(in crate::paint::model) fn overhang(&self) -> f64 {
        if self.has_arrowheads() {
            self.half_width() + arrowhead::half_width(self.style)
        } else {
            self.half_width()
        }
    }

    /// Whether it is an open shape whose style has arrows.
    pub(super) fn has_arrowheads(&self) -> bool {
        self.style.arrows != Arrows::None
            && self.figure().kind() == FigureKind::Open
            && !matches!(self.figure(), Figure::Point(_) | Figure::Brushed(_))
    }

    /// The triangles at the ends of an open shape, on the page.
    pub(crate) fn arrowheads(&self) -> BezPath {
        if !self.has_arrowheads() {
            return BezPath::new();
        }
        let line: Vec<Point> = self
            .parts()
            .flat_map(|(path, _)| polygon::flatten(&path).concat())
            .collect();
        let heads = arrowhead::at_ends(line.iter().copied(), self.style);
        heads.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use kurbo::Rect;

    use crate::paint::model::style::{Arrows, Restyle};
    use crate::paint::model::testing::line;

    use super::*;

    #[test]
    fn an_arrowhead_points_along_the_line_and_stays_within_the_painted_bounds() {
        let arrow = line((0., 0.), (100., 0.)).restyled(Restyle::Arrows(Arrows::End));
        let head = arrow.arrowheads().bounding_box();
        assert_eq!(head, Rect::new(85., -6., 100., 6.));
        assert!(arrow.painted_bounds().contains_rect(head.inflate(1.5, 1.5)));
    }

    #[test]
    fn a_line_of_no_length_has_no_arrowhead() {
        let dot = line((5., 5.), (5., 5.)).restyled(Restyle::Arrows(Arrows::Both));
        assert!(dot.arrowheads().is_empty());
    }
}
