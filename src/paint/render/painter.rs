//! Paints a page and its shapes on any Cairo surface.

use std::sync::Arc;

use cairo::{Context, Error, LineCap, LineJoin, Operator};
use kurbo::{Affine, BezPath, PathEl, Rect, Shape as _};

use super::clip;
use super::gap_masks::GapMasks;
use super::picture::Resampling;
use super::rasters::Rasters;
use crate::drawing::{add_path, set_colour};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::{Figure, Region};
use crate::paint::model::gap::PlacedGap;
use crate::paint::model::plane_layout::PlaneLayout;
use crate::paint::model::polygon;
use crate::paint::model::shape::{MITRE_LIMIT, Shape};
use crate::paint::model::style::{Colour, Dash, Style};

/// How many steps of a pencil's stroke Cairo gets at a time. Its work goes with the number of
/// crossings in what it gets, and a long scribble has millions.
const STEPS_AT_ONCE: usize = 256;

/// A far-reaching outline with more dashes than this is drawn solid.
const MAX_DASHES: f64 = 20_000.0;

/// Paints on `cr`, which must have no path and no scale of its own.
#[derive(Clone, Copy)]
pub(crate) struct Painter<'a> {
    pub(crate) cr: &'a Context,
    /// From the page to `cr`: a zoom and a shift.
    pub(crate) view: Affine,
    /// How many device pixels make one of `cr`'s units. Paper has infinitely many.
    pub(crate) density: f64,
    /// Pictures are painted with the best that this has at the time.
    pub(crate) rasters: &'a Rasters,
    pub(super) resampling: Resampling,
    /// The page's squares, which show through every fill so that they can still be counted.
    pub(super) squares: Option<PlaneLayout>,
}

impl Painter<'_> {
    /// This painter, for shapes that lie on the page of `drawing`.
    pub(crate) fn on_page_of(self, drawing: &Drawing) -> Self {
        Self {
            squares: PlaneLayout::of(drawing),
            ..self
        }
    }

    /// Keeps later painting within the page.
    pub(crate) fn clip_to_page(&self, drawing: &Drawing) -> Result<(), Error> {
        let page = self.view.transform_rect_bbox(drawing.size.rect()).round();
        self.clip_to(page.intersect(self.visible()?));
        Ok(())
    }

    /// Paints what lies under the shapes: white, the picture and the squares.
    pub(crate) fn paper(&self, drawing: &Drawing) -> Result<(), Error> {
        set_colour(self.cr, Colour::WHITE, 1.0);
        self.cr.paint()?;
        self.backdrop(drawing)?;
        self.plane(drawing)
    }

    /// Paints the page's picture, if it has one.
    pub(super) fn backdrop(&self, drawing: &Drawing) -> Result<(), Error> {
        self.shapes(&drawing.backdrop)
    }

    /// Paints those of `shapes` that show.
    pub(crate) fn shapes<'s>(
        &self,
        shapes: impl IntoIterator<Item = &'s Arc<Shape>>,
    ) -> Result<(), Error> {
        let visible = self.visible()?;
        let on_page = self
            .view
            .inverse()
            .transform_rect_bbox(visible.inflate(1., 1.));
        let mut masks = GapMasks::new(self.view, visible, self.density);
        for shape in shapes
            .into_iter()
            .filter(|shape| shape.painted_bounds().overlaps(on_page))
        {
            let near = shape.painted_bounds().intersect(on_page);
            let gaps = Vec::from_iter(shape.gaps_on_page().filter(|gap| gap.bounds.overlaps(near)));
            if gaps.is_empty() && shape.style().opacity >= 1.0 {
                self.figure(shape, visible)?;
            } else {
                self.cr.save()?;
                self.around_gaps(shape, &gaps, &mut masks, visible)?;
                self.cr.restore()?;
            }
        }
        Ok(())
    }

    /// Paints `shape` at its opacity, and not in `gaps`.
    fn around_gaps(
        &self,
        shape: &Shape,
        gaps: &[PlacedGap<'_>],
        masks: &mut GapMasks,
        visible: Rect,
    ) -> Result<(), Error> {
        let (cr, opacity) = (self.cr, shape.style().opacity);
        let bounds = self.view.transform_rect_bbox(shape.painted_bounds());
        let bounds = bounds.inflate(1., 1.).expand().intersect(visible);
        let gaps = if self.has_pixels() {
            gaps
        } else {
            gaps.iter().for_each(|gap| self.clip_out(gap, bounds));
            &[]
        };
        if gaps.is_empty() && opacity >= 1.0 {
            return self.figure(shape, visible);
        }
        self.clip_to(bounds);
        // As a group, so that the fill does not show through the outline, and a gap spares what is below.
        let mut as_group = |operator, paint: &dyn Fn() -> Result<(), Error>| {
            cr.push_group();
            paint()?;
            cr.set_operator(Operator::DestOut);
            set_colour(cr, Colour::BLACK, 1.0);
            gaps.iter().try_for_each(|gap| masks.paint(cr, *gap))?;
            cr.pop_group_to_source()?;
            cr.set_operator(operator);
            cr.paint_with_alpha(opacity)?;
            cr.set_operator(Operator::Over);
            Ok(())
        };
        match shape.figure() {
            Figure::Region(Region {
                outline,
                rim: Some(rim),
            }) if opacity >= 1.0 => {
                as_group(Operator::Darken, &|| self.fill(rim, shape, visible))?;
                as_group(Operator::Over, &|| self.fill(outline, shape, visible))
            }
            _ => as_group(Operator::Over, &|| self.figure(shape, visible)),
        }
    }

    /// Keeps later painting within `bounds` and out of `gap`, whose outline must not cross itself.
    /// A clip, unlike a mask, stays a curve in PDF and SVG.
    fn clip_out(&self, gap: &PlacedGap<'_>, bounds: Rect) {
        let gap = gap.to_page * gap.area.outline();
        // The box runs against the gap, since Cairo writes the even-odd rule wrongly in SVG.
        let around = bounds.to_path(0.0);
        if gap.area() > 0.0 {
            add_path(self.cr, &around.reverse_subpaths());
        } else {
            add_path(self.cr, &around);
        }
        self.trace(&gap, bounds);
        self.cr.clip();
    }

    /// Paints a shape's fills, then its outlines, then its arrowheads.
    fn figure(&self, shape: &Shape, visible: Rect) -> Result<(), Error> {
        match shape.figure() {
            Figure::Picture(_) | Figure::Cutout(_) => {
                return self.retouched_picture(shape, visible);
            }
            Figure::Mosaic(mosaic) => return self.mosaic(mosaic, shape.transform(), visible),
            Figure::Text(text) => return self.text(text, shape, visible),
            Figure::Point(_) => return self.dot(shape, visible),
            Figure::Brushed(stroke) => {
                let (all, colour) = (0..stroke.samples.len(), shape.style().foreground);
                return self.brush_stroke(stroke, all, shape.transform(), colour);
            }
            Figure::Region(region) => return self.region(region, shape, visible),
            _ => {}
        }
        let (cr, style) = (self.cr, shape.style());
        let (near, parts) = (
            self.within_reach(visible, style),
            Vec::from_iter(shape.parts()),
        );
        for (path, fill) in &parts {
            if let Some(colour) = fill {
                set_colour(cr, *colour, 1.0);
                self.trace(path, near);
                cr.fill()?;
                self.squares_within(path, Affine::IDENTITY)?;
            }
        }
        self.take_pen(style);
        if matches!(shape.figure(), Figure::Polygon(_)) && style.dash == Dash::Solid {
            cr.set_line_join(LineJoin::Miter);
        }
        if matches!(shape.figure(), Figure::Line(_))
            && style.has_flat_ends
            && style.dash == Dash::Solid
        {
            cr.set_line_cap(LineCap::Butt);
        }
        for (path, _) in &parts {
            if matches!(shape.figure(), Figure::Freehand(_)) && self.has_pixels() {
                self.outline_in_runs(path, style, near)?;
            } else {
                self.outline(path, style, 0.0, near)?;
            }
        }
        self.arrowheads(&shape.arrowheads(), style)
    }

    /// Strokes the page's `path` in `style`, as the part of a line that starts `along` it.
    pub(super) fn line(&self, path: &BezPath, style: Style, along: f64) -> Result<(), Error> {
        self.take_pen(style);
        self.outline(
            path,
            style,
            along,
            self.within_reach(self.visible()?, style),
        )
    }

    /// Paints the page's triangles `heads` in `style`.
    pub(super) fn arrowheads(&self, heads: &BezPath, style: Style) -> Result<(), Error> {
        if heads.is_empty() {
            return Ok(());
        }
        self.take_pen(style);
        self.trace(heads, self.within_reach(self.visible()?, style));
        self.cr.fill_preserve()?;
        self.cr.stroke()
    }

    /// Sets the colour and the width of `style`, with round ends and corners.
    fn take_pen(&self, style: Style) {
        set_colour(self.cr, style.foreground, 1.0);
        self.cr.set_line_width(style.width * self.zoom());
        self.cr.set_line_cap(LineCap::Round);
        self.cr.set_line_join(LineJoin::Round);
        self.cr.set_miter_limit(MITRE_LIMIT);
    }

    /// Where a line in `style` may be, for any of its paint to be `visible`.
    fn within_reach(&self, visible: Rect, style: Style) -> Rect {
        let reach = 1.0 + style.width * self.zoom() * MITRE_LIMIT / 2.0;
        visible.inflate(reach, reach)
    }

    /// Like [`outline`](Self::outline) for a pencil's `path`, a run at a time and only where `near`.
    fn outline_in_runs(&self, path: &BezPath, style: Style, near: Rect) -> Result<(), Error> {
        let (mut along, steps) = (0.0, path.elements());
        for start in (0..steps.len().saturating_sub(1)).step_by(STEPS_AT_ONCE) {
            let from = steps[start].end_point().map(PathEl::MoveTo);
            let rest = steps[start + 1..].iter().take(STEPS_AT_ONCE).copied();
            let run: BezPath = from.into_iter().chain(rest).collect();
            let bounds = run.control_box();
            if self.view.transform_rect_bbox(bounds).overlaps(near) {
                self.outline(&run, style, along, near)?;
            }
            if style.dash != Dash::Solid {
                along += run.perimeter(bounds.size().max_side() * 1e-4 + 1e-12);
            }
        }
        Ok(())
    }

    /// Strokes the page's `path` with the dashes of `style`, starting `along` their pattern.
    fn outline(&self, path: &BezPath, style: Style, along: f64, near: Rect) -> Result<(), Error> {
        match style.dash.pattern(style.width) {
            Some(dashes @ [on, off]) if !clip::is_far_from(&(self.view * path), near) => {
                let offset = along % (on + off) * self.zoom();
                self.cr
                    .set_dash(&dashes.map(|length| length * self.zoom()), offset);
                self.trace(path, near);
            }
            // Clipping changes a path's length, so the dashes are cut first, or they would shift.
            Some([on, off])
                if path.bounding_box().size().max_side() < MAX_DASHES * (on + off) / 4.0 =>
            {
                let lines = polygon::flatten(path)
                    .into_iter()
                    .flat_map(|line| polygon::open(&line));
                self.trace(
                    &kurbo::dash(lines, along % (on + off), &[on, off]).collect(),
                    near,
                );
            }
            _ => self.trace(path, near),
        }
        self.cr.stroke()?;
        self.cr.set_dash(&[], 0.0);
        Ok(())
    }

    /// Adds the page's `path` to Cairo's, as far as it matters `near` a part of `cr`.
    pub(super) fn trace(&self, path: &BezPath, near: Rect) {
        add_path(self.cr, &clip::if_far_from(self.view * path, near));
    }

    /// Keeps later painting within `rect`.
    pub(super) fn clip_to(&self, rect: Rect) {
        self.cr
            .rectangle(rect.x0, rect.y0, rect.width(), rect.height());
        self.cr.clip();
    }

    /// Whether it paints pixels, and not curves for paper.
    pub(super) fn has_pixels(&self) -> bool {
        self.density.is_finite()
    }

    /// The area of `cr` that can be painted.
    pub(super) fn visible(&self) -> Result<Rect, Error> {
        let (x0, y0, x1, y1) = self.cr.clip_extents()?;
        Ok(Rect::new(x0, y0, x1, y1))
    }

    /// How many of `cr`'s units make a page pixel.
    pub(super) fn zoom(&self) -> f64 {
        self.view.as_coeffs()[0]
    }
}

/// Paints `shapes`, none of which is a picture, on `cr` through `view`.
pub(crate) fn paint_shapes<'s>(
    cr: &Context,
    view: Affine,
    shapes: impl IntoIterator<Item = &'s Arc<Shape>>,
) -> Result<(), Error> {
    let painter = Painter {
        cr,
        view,
        density: 1.0,
        rasters: &Rasters::default(),
        resampling: Resampling::Quick,
        squares: None,
    };
    painter.shapes(shapes)
}
