//! What the eraser does to a shape, and whether it has left anything.

use std::sync::Arc;

use kurbo::{BezPath, CubicBez, ParamCurve, PathEl, Point, Rect, Shape as _};

use super::Shape;
use crate::paint::model::gap::{self, ErasedArea, Gap, Gaps, PlacedGap};
use crate::paint::model::polygon::{self, Area, MAX_HALVINGS};
use crate::paint::model::spans::{ROW_HEIGHT, Spans};
use crate::paint::model::sweep;

/// The most rows of a shape's box that are looked at, as a quick way to find it all erased.
const MAX_BOX_ROWS: f64 = 2000.0;

impl Shape {
    /// What was erased from it, the latest first.
    pub(crate) fn gaps(&self) -> &Gaps {
        &self.gaps
    }

    /// Its gaps as they lie on the page.
    pub(crate) fn gaps_on_page(&self) -> impl Iterator<Item = PlacedGap<'_>> {
        self.gaps.iter().map(|gap| gap.on_page(self.transform))
    }

    /// This shape with the page's `area` erased from it.
    pub(crate) fn erased(&self, area: Arc<ErasedArea>) -> Self {
        let to_shape = self.transform.inverse();
        Self {
            gaps: self.gaps.push_front(Gap { area, to_shape }),
            ..self.clone()
        }
    }

    /// This shape with all its gaps as one, whose outline never crosses itself. This is slow.
    pub(crate) fn with_gaps_merged(&self) -> Self {
        let around = Area::of_path(&self.painted_bounds().inflate(4., 4.).to_path(0.0));
        let gaps = self.gaps_on_page().map(|gap| gap.to_area().within(&around));
        let whole = Self {
            gaps: Gaps::default(),
            ..self.clone()
        };
        whole.erased(Arc::new(ErasedArea::new(Area::union(gaps).to_path())))
    }

    /// Whether `area`, which is all in one piece around `inside`, reaches its paint as it was
    /// before any erasing.
    ///
    /// It errs towards yes, since a needless gap does no harm, and a missed one would leave crumbs.
    pub(in crate::paint::model) fn is_reached_by(&self, area: &ErasedArea, inside: Point) -> bool {
        if !area.meets(self.painted_bounds().inflate(ROW_HEIGHT, ROW_HEIGHT)) {
            return false;
        }
        let reach = self.half_width() + ROW_HEIGHT;
        let reaches = |path: &BezPath, is_filled: bool| {
            let mut curves = path.segments().map(|segment| segment.to_cubic());
            curves.any(|curve| comes_near(curve, area, reach, MAX_HALVINGS))
                // An area that is clear of the outline lies wholly inside it, or wholly outside.
                || (is_filled && path.winding(inside) != 0)
        };
        self.parts()
            .any(|(path, fill)| reaches(&path, fill.is_some()))
            || reaches(&self.arrowheads(), true)
    }

    /// Whether the eraser has left nothing of it, or only crumbs of under a pixel.
    pub(in crate::paint::model) fn is_fully_erased(&self) -> bool {
        let gaps = Vec::from_iter(self.gaps_on_page());
        // Most shapes are settled by one of two quick looks: at their corners, or at their box.
        let corners = self.geometry.parts.iter().flat_map(BezPath::elements);
        let is_erased = |corner| {
            gaps.iter()
                .any(|gap| gap.reach_from(self.transform * corner).is_some())
        };
        let is_covered = |path: BezPath| {
            Spans::of(&path)
                .iter()
                .all(|(y, span)| gap::cover(&gaps, y, span))
        };
        corners.filter_map(PathEl::end_point).all(is_erased)
            && (cover_box(&gaps, self.painted_bounds()) || self.paint().all(is_covered))
    }

    /// Whether `point` is in one of its gaps.
    pub(crate) fn is_erased_at(&self, point: Point) -> bool {
        self.gaps_on_page()
            .any(|gap| gap.reach_from(point).is_some())
    }

    /// Paths that fill all that it paints, as it was before any erasing.
    fn paint(&self) -> impl Iterator<Item = BezPath> {
        self.parts()
            .chain([(self.arrowheads(), Some(self.style.foreground))])
            .flat_map(|(path, fill)| {
                let lines = polygon::flatten_within(&path, ROW_HEIGHT / 2.0).into_iter();
                let ink = lines
                    .filter(|_| self.half_width() > 0.0)
                    .flat_map(|line| sweep::outline(&line, self.half_width()));
                [Some(ink.collect()), fill.map(|_| path)]
            })
            .flatten()
    }
}

/// Whether `gaps` are quickly seen to cover all of `rect`.
fn cover_box(gaps: &[PlacedGap<'_>], rect: Rect) -> bool {
    let rows = (rect.height() / ROW_HEIGHT).ceil().max(1.0);
    let height_of = |row: u32| rect.y0 + rect.height() * f64::from(row) / rows;
    rows <= MAX_BOX_ROWS
        && (0..=rows as u32).all(|row| gap::cover(gaps, height_of(row), rect.x0..rect.x1))
}

/// Whether `curve` comes within about `reach` of `area`.
fn comes_near(curve: CubicBez, area: &ErasedArea, reach: f64, halvings: u32) -> bool {
    let hull = polygon::control_box(curve);
    let halves = || <[CubicBez; 2]>::from(curve.subdivide()).into_iter();
    area.meets(hull.inflate(reach, reach))
        && (halvings == 0
            || hull.size().min_side() <= (reach / 2.0).max(1.0)
            || halves().any(|half| comes_near(half, area, reach, halvings - 1)))
}

#[cfg(test)]
mod tests {
    use kurbo::Affine;

    use super::*;
    use crate::paint::model::style::{Colour, Restyle};
    use crate::paint::model::testing::{line, points, square};

    /// What the eraser covers in going along `path`.
    fn pass(path: &[(f64, f64)], radius: f64) -> Arc<ErasedArea> {
        Arc::new(ErasedArea::new(sweep::outline(&points(path), radius)))
    }

    #[test]
    fn a_gap_moves_with_its_shape_and_leaves_its_centre_of_mass_alone() {
        let whole = line((0., 0.), (100., 0.));
        let erased = whole.erased(pass(&[(20., 0.)], 10.));
        assert_eq!(erased.mass(), whole.mass());
        let moved = erased.transformed(Affine::translate((50., 0.)));
        assert!(!moved.is_painted_at((70., 0.).into(), 0.));
        assert!(moved.is_painted_at((90., 0.).into(), 0.));
    }

    #[test]
    fn a_shape_is_fully_erased_only_when_no_paint_is_left_however_it_moved_meanwhile() {
        let ends = line((0., 0.), (40., 0.))
            .erased(pass(&[(0., 0.)], 15.))
            .erased(pass(&[(40., 0.)], 15.));
        for transform in [
            Affine::IDENTITY,
            Affine::translate((7., 90.)),
            Affine::rotate(1.),
            Affine::scale_non_uniform(-2., 1.),
        ] {
            let moved = ends.transformed(transform);
            assert!(!moved.is_fully_erased());
            let middle = pass(&[(transform * Point::new(20., 0.)).into()], 15.);
            assert!(moved.erased(middle).is_fully_erased(), "{transform:?}");
        }
    }

    #[test]
    fn rubbing_out_the_outline_leaves_a_filled_shape_and_takes_an_empty_one() {
        let round = pass(&[(0., 0.), (50., 0.), (50., 50.), (0., 50.), (0., 0.)], 23.);
        let empty = square(0., 0., 50.).erased(round);
        assert!(empty.is_fully_erased());
        let filled = empty.restyled(Restyle::Background(Some(Colour::WHITE)));
        assert!(!filled.is_fully_erased());
    }

    #[test]
    fn the_edge_of_a_thick_line_is_left_when_its_middle_is_rubbed_out() {
        let thick = line((0., 0.), (40., 0.)).restyled(Restyle::Width(24.));
        assert!(
            !thick
                .erased(pass(&[(-9., 0.), (49., 0.)], 10.))
                .is_fully_erased()
        );
    }

    #[test]
    fn the_eraser_reaches_the_inside_of_a_filled_shape_only_at_any_size() {
        for side in [100., 1e12] {
            let (empty, inside) = (square(0., 0., side), Point::new(50., 50.));
            let filled = empty.restyled(Restyle::Background(Some(Colour::WHITE)));
            let (middle, edge) = (pass(&[(50., 50.)], 9.), pass(&[(50., 50.), (50., 9.)], 9.));
            assert!(!empty.is_reached_by(&middle, inside));
            assert!(filled.is_reached_by(&middle, inside) && empty.is_reached_by(&edge, inside));
        }
    }
}
