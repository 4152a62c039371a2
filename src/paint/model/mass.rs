//! Centres of mass, areas and lengths.

use std::iter::Sum;

use kurbo::common::{GAUSS_LEGENDRE_COEFFS_5, GAUSS_LEGENDRE_COEFFS_32};
use kurbo::{
    Affine, BezPath, ParamCurve, ParamCurveDeriv, ParamCurveMoments, PathSeg, Point, Shape as _,
    Vec2,
};

/// A path with more steps than this is a pencil's, whose curves are short and bend little.
const FEW_STEPS: usize = 2;

/// An amount of area or of length, and where it balances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mass {
    pub(crate) centre: Point,
    pub(crate) amount: f64,
}

impl Mass {
    /// The mass of a sheet whose `outline` never crosses itself.
    pub(super) fn of_area(outline: &BezPath) -> Self {
        // Measuring from a nearby point loses no precision far from the origin.
        let hub = outline.bounding_box().center();
        let path = Affine::translate(-hub.to_vec2()) * outline;
        // Signed, so that holes cancel out.
        let (amount, moments) = (path.area(), path.moments());
        let moment = Vec2::new(moments.moment_x, moments.moment_y);
        let offset = if amount == 0.0 {
            Vec2::ZERO
        } else {
            moment / amount
        };
        Self {
            centre: hub + offset,
            amount: amount.abs(),
        }
    }

    /// The mass of a wire bent along `path` after `transform`.
    pub(super) fn of_length(path: &BezPath, transform: Affine) -> Self {
        let samples = if path.elements().len() > FEW_STEPS {
            GAUSS_LEGENDRE_COEFFS_5
        } else {
            GAUSS_LEGENDRE_COEFFS_32
        };
        path.segments()
            .map(|segment| Self::of_segment(transform * segment, samples))
            .sum()
    }

    /// The mass of a wire along `segment`, from `samples`: each a weight, and a place from −1 to 1.
    fn of_segment(segment: PathSeg, samples: &[(f64, f64)]) -> Self {
        if let PathSeg::Line(line) = segment {
            return Self {
                centre: line.midpoint(),
                amount: line.length(),
            };
        }
        let curve = segment.to_cubic();
        let (velocity, mut amount, mut moment) = (curve.deriv(), 0.0, Vec2::ZERO);
        for (weight, place) in samples {
            let t = (place + 1.0) / 2.0;
            let length = weight / 2.0 * velocity.eval(t).to_vec2().hypot2().sqrt();
            amount += length;
            moment += length * (curve.eval(t) - curve.p0);
        }
        Self {
            centre: curve.p0 + moment / amount.max(f64::MIN_POSITIVE),
            amount,
        }
    }

    /// The mass of this wire after `transform`; `None` if that stretches some ways more than others.
    pub(super) fn of_length_after(self, transform: Affine) -> Option<Self> {
        let [a, b, c, d, ..] = transform.as_coeffs();
        ((a, b) == (d, -c) || (a, b) == (-d, c)).then(|| Self {
            centre: transform * self.centre,
            amount: self.amount * transform.determinant().abs().sqrt(),
        })
    }

    /// The mass of this sheet after `transform`. It would be wrong for a wire, whose pieces
    /// stretch by different amounts.
    pub(super) fn of_area_after(self, transform: Affine) -> Self {
        Self {
            centre: transform * self.centre,
            amount: self.amount * transform.determinant().abs(),
        }
    }
}

impl Sum for Mass {
    /// The masses taken as one. If all are weightless, it is at the first.
    fn sum<I: Iterator<Item = Self>>(masses: I) -> Self {
        let joint = masses.reduce(|joint, next| {
            let amount = joint.amount + next.amount;
            let share = if amount > 0.0 {
                next.amount / amount
            } else {
                0.0
            };
            Self {
                centre: joint.centre.lerp(next.centre, share),
                amount,
            }
        });
        joint.unwrap_or(Self {
            centre: Point::ORIGIN,
            amount: 0.0,
        })
    }
}

#[cfg(test)]
mod tests {
    use kurbo::{Circle, Rect};

    use super::*;
    use crate::paint::model::figure::Figure;
    use crate::paint::model::polygon;
    use crate::paint::model::testing::{assert_near, points, shape};

    /// Where the polygon with these `vertices` balances.
    fn centre_of_polygon(vertices: &[(f64, f64)]) -> Point {
        shape(Figure::Polygon(points(vertices))).mass().centre
    }

    #[test]
    fn a_triangle_balances_a_third_of_the_way_up() {
        assert_near(
            centre_of_polygon(&[(0., 0.), (90., 0.), (0., 60.)]),
            (30., 20.),
        );
    }

    #[test]
    fn an_l_balances_neither_at_its_box_nor_at_the_mean_of_its_vertices() {
        let l = [
            (0., 0.),
            (10., 0.),
            (10., 20.),
            (30., 20.),
            (30., 30.),
            (0., 30.),
        ];
        assert_near(centre_of_polygon(&l), (11., 19.));
    }

    #[test]
    fn the_hole_of_a_ring_is_taken_out() {
        let mut ring = Circle::new((0., 0.), 40.).to_path(1e-6);
        ring.extend(Circle::new((15., 0.), 20.).to_path(1e-6).reverse_subpaths());
        let mass = shape(Figure::Compound(vec![ring])).mass();
        assert!(mass.centre.distance((-5., 0.).into()) < 0.01, "{mass:?}");
    }

    #[test]
    fn both_lobes_of_a_bow_tie_count() {
        // The lobes meet at (10, 0): one has area 100 at x = 10/3, the other 400 at x = 70/3.
        let bow_tie = [(0., -10.), (30., 20.), (30., -20.), (0., 10.)];
        assert_near(centre_of_polygon(&bow_tie), (58. / 3., 0.));
    }

    #[test]
    fn overlapping_parts_count_once() {
        let parts = [Rect::new(0., 0., 30., 10.), Rect::new(20., 0., 40., 10.)];
        let [first, second] = parts.map(|part| part.to_path(0.1));
        let mass = shape(Figure::Compound(vec![first, second.reverse_subpaths()])).mass();
        assert_near(mass.centre, (20., 5.));
        assert!((mass.amount - 400.).abs() < 1e-6);
    }

    #[test]
    fn an_open_polyline_balances_by_length() {
        let wire = polygon::open(&points(&[(0., 0.), (30., 0.), (30., 10.)]));
        assert_near(
            Mass::of_length(&wire, Affine::IDENTITY).centre,
            (18.75, 1.25),
        );
    }

    #[test]
    fn a_polygon_with_no_area_balances_as_a_wire_and_a_dot_on_itself() {
        assert_near(
            centre_of_polygon(&[(0., 5.), (1., 5.), (10., 5.)]),
            (5., 5.),
        );
        assert_near(
            shape(Figure::Freehand(points(&[(7., 8.)]))).mass().centre,
            (7., 8.),
        );
    }

    #[test]
    fn an_ellipse_measures_as_in_the_schoolbook() {
        let circle = shape(Figure::Ellipse(Rect::new(0., 0., 200., 200.)));
        assert!((circle.area().unwrap() - 31_415.927).abs() < 0.001);
        assert!((circle.length() - 628.319).abs() < 0.001);
    }
}
