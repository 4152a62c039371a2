//! A shape's centre of mass, area and length, and the arrowheads at its ends.

use std::f64::consts::FRAC_PI_4;

use kurbo::{BezPath, Point, Shape as _};

use super::Shape;
use super::silhouette::Silhouette;
use crate::paint::model::figure::{Figure, FigureKind};
use crate::paint::model::mass::Mass;
use crate::paint::model::polygon;
use crate::paint::model::style::Arrows;

impl Shape {
    /// Where it balances: a closed shape as a sheet, an open one as a wire. Gaps do not count.
    ///
    /// A wire weighs as much as its ink, so that it can be summed with sheets.
    pub(crate) fn mass(&self) -> Mass {
        self.area_mass()
            .filter(|sheet| sheet.amount > 0.0)
            .unwrap_or_else(|| {
                let wire: Mass = self.parts().map(|(path, _)| Mass::of_length(&path)).sum();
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
            // The walls between a house's parts are not on its perimeter.
            Figure::Compound(_) => length(self.transform * &self.silhouette().outline),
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
            _ => self.silhouette().mass,
        };
        Some(own.of_area_after(self.transform))
    }

    /// The union of the parts, worked out once for all copies of the figure.
    fn silhouette(&self) -> &Silhouette {
        self.geometry
            .silhouette
            .get_or_init(|| Silhouette::of(&self.geometry.parts))
    }

    /// How long its arrowheads are.
    pub(super) fn arrowhead_length(&self) -> f64 {
        6.0 + 3.0 * self.style.width
    }

    /// The triangles at the ends of an open shape, on the page.
    pub(crate) fn arrowheads(&self) -> BezPath {
        if self.style.arrows == Arrows::None || self.figure().kind() != FigureKind::Open {
            return BezPath::new();
        }
        let mut line: Vec<Point> = self
            .parts()
            .flat_map(|(path, _)| polygon::flatten(&path).concat())
            .collect();
        let mut heads = arrowhead(&line, self.arrowhead_length());
        if self.style.arrows == Arrows::Both {
            line.reverse();
            heads.extend(arrowhead(&line, self.arrowhead_length()));
        }
        heads
    }
}

/// The triangle whose tip is the end of `line`.
fn arrowhead(line: &[Point], length: f64) -> BezPath {
    let (Some(&start), Some(&tip)) = (line.first(), line.last()) else {
        return BezPath::new();
    };
    // Aiming from a whole head's length back ignores the wobble of a hand that is stopping.
    let far_enough = line
        .iter()
        .rev()
        .find(|point| point.distance(tip) >= length);
    let back = (*far_enough.unwrap_or(&start) - tip).normalize() * length;
    if !back.is_finite() {
        return BezPath::new();
    }
    let side = back.turn_90() * 0.4;
    polygon::closed(&[tip, tip + back + side, tip + back - side])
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
