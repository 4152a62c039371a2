//! Paints a page and its shapes on any Cairo surface.

use std::sync::Arc;

use cairo::{Context, Error, LineCap, LineJoin, Operator, SurfaceType};
use kurbo::{Affine, BezPath, Rect, Shape as _};

use super::raster::Rasters;
use super::{clip, picture};
use crate::drawing::{add_path, set_colour};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::{Figure, Region};
use crate::paint::model::picture::Picture;
use crate::paint::model::polygon;
use crate::paint::model::shape::{MITRE_LIMIT, Shape};
use crate::paint::model::style::{Colour, Dash};
use crate::paint::model::text::Text;

/// How far outside the visible area a path may reach and still go to Cairo as it is.
const OVERHANG: f64 = 2000.0;

/// A far-reaching outline with more dashes than this is drawn solid.
const MAX_DASHES: f64 = 20_000.0;

/// Paints on `cr`, which must have no path and no scale of its own.
#[derive(Clone, Copy)]
pub(crate) struct Painter<'a> {
    pub(crate) cr: &'a Context,
    /// From the page to `cr`: a zoom and a shift.
    pub(crate) view: Affine,
    /// How many device pixels make one of `cr`'s units.
    pub(crate) density: f64,
    pub(crate) rasters: &'a Rasters,
}

impl Painter<'_> {
    /// Keeps later painting within the page.
    pub(crate) fn clip_to_page(&self, drawing: &Drawing) -> Result<(), Error> {
        let page = self.view.transform_rect_bbox(drawing.size.rect()).round();
        self.clip_to(page.intersect(self.visible()?));
        Ok(())
    }

    /// Paints what lies under the shapes: white, and the picture.
    pub(crate) fn paper(&self, drawing: &Drawing) -> Result<(), Error> {
        set_colour(self.cr, Colour::WHITE, 1.0);
        self.cr.paint()?;
        self.backdrop(drawing)
    }

    /// Paints the page's picture, if it has one.
    pub(super) fn backdrop(&self, drawing: &Drawing) -> Result<(), Error> {
        match &drawing.backdrop {
            Some(backdrop) => self.picture(&backdrop.picture, Affine::translate(backdrop.origin)),
            None => Ok(()),
        }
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
        for shape in shapes
            .into_iter()
            .filter(|shape| shape.painted_bounds().overlaps(on_page))
        {
            self.cr.save()?;
            self.shape(shape, visible)?;
            self.cr.restore()?;
        }
        Ok(())
    }

    /// Paints one shape around its gaps.
    fn shape(&self, shape: &Shape, visible: Rect) -> Result<(), Error> {
        let cr = self.cr;
        let opacity = shape.style().opacity;
        let bounds = self
            .view
            .transform_rect_bbox(shape.painted_bounds())
            .inflate(1., 1.);
        let bounds = bounds.expand().intersect(visible);
        for gap in shape.gaps() {
            // A clip, unlike erasing pixels, stays a curve in PDF and SVG.
            let gap = gap.on_page(shape.transform());
            // The box runs against the gap, since Cairo writes the even-odd rule wrongly in SVG.
            let around = bounds.to_path(0.0);
            add_path(
                cr,
                &if gap.area() > 0.0 {
                    around.reverse_subpaths()
                } else {
                    around
                },
            );
            self.trace(&gap, bounds.inflate(OVERHANG, OVERHANG));
            cr.clip();
        }
        if opacity >= 1.0 {
            return self.figure(shape, visible);
        }
        // As a group, so that the fill does not show through the outline.
        self.clip_to(bounds);
        cr.push_group();
        self.figure(shape, visible)?;
        cr.pop_group_to_source()?;
        cr.paint_with_alpha(opacity)
    }

    /// Paints a shape's fills, then its outlines, then its arrowheads.
    fn figure(&self, shape: &Shape, visible: Rect) -> Result<(), Error> {
        match shape.figure() {
            Figure::Picture(picture) => return self.picture(picture, shape.transform()),
            Figure::Text(text) => return self.text(text, shape, visible),
            Figure::Region(region) => return self.region(region, shape, visible),
            _ => {}
        }
        let cr = self.cr;
        let style = shape.style();
        let margin = OVERHANG + style.width * self.zoom() * MITRE_LIMIT / 2.0;
        let (reach, parts): (_, Vec<_>) =
            (visible.inflate(margin, margin), shape.parts().collect());
        for (path, fill) in &parts {
            if let Some(colour) = fill {
                set_colour(cr, *colour, 1.0);
                self.trace(path, reach);
                cr.fill()?;
            }
        }
        set_colour(cr, style.foreground, 1.0);
        cr.set_line_width(style.width * self.zoom());
        cr.set_line_cap(LineCap::Round);
        cr.set_miter_limit(MITRE_LIMIT);
        let has_sharp_corners =
            matches!(shape.figure(), Figure::Polygon(_)) && style.dash == Dash::Solid;
        cr.set_line_join(if has_sharp_corners {
            LineJoin::Miter
        } else {
            LineJoin::Round
        });
        for (path, _) in &parts {
            self.outline(path, style.dash.pattern(style.width), reach)?;
        }
        cr.set_dash(&[], 0.0);
        self.trace(&shape.arrowheads(), reach);
        cr.fill_preserve()?;
        cr.stroke()
    }

    /// Paints the `region` of `shape`.
    fn region(&self, region: &Region, shape: &Shape, visible: Rect) -> Result<(), Error> {
        let (cr, reach) = (self.cr, visible.inflate(OVERHANG, OVERHANG));
        set_colour(cr, shape.style().foreground, 1.0);
        // SVG cannot darken. On paper the rim is already burnt into the picture that it lies on.
        if let Some(rim) = region
            .rim
            .as_ref()
            .filter(|_| cr.target().type_() == SurfaceType::Image)
        {
            cr.set_operator(Operator::Darken);
            self.trace(&(shape.transform() * rim), reach);
            cr.fill()?;
            cr.set_operator(Operator::Over);
        }
        self.trace(&(shape.transform() * &region.outline), reach);
        cr.fill()
    }

    /// Paints the `text` of `shape`: its letters in the shape's colour, and its emoji in their own.
    fn text(&self, text: &Text, shape: &Shape, visible: Rect) -> Result<(), Error> {
        set_colour(self.cr, shape.style().foreground, 1.0);
        self.trace(
            &(shape.transform() * &text.outline),
            visible.inflate(OVERHANG, OVERHANG),
        );
        self.cr.fill()?;
        for emoji in &text.emoji {
            if let Some(raster) = self.rasters.get(&emoji.picture) {
                let transform = self.view * shape.transform() * emoji.placing();
                picture::paint_emoji(self.cr, raster, transform, self.density)?;
            }
        }
        Ok(())
    }

    /// Strokes the page's `path`, with `dashes` in page pixels.
    fn outline(&self, path: &BezPath, dashes: Option<[f64; 2]>, reach: Rect) -> Result<(), Error> {
        self.cr.set_dash(&[], 0.0);
        match dashes {
            Some(dashes) if !clip::is_needed(&(self.view * path), reach) => {
                self.cr
                    .set_dash(&dashes.map(|length| length * self.zoom()), 0.0);
                self.trace(path, reach);
            }
            // Clipping changes a path's length, so the dashes are cut first, or they would shift.
            Some([on, off])
                if path.bounding_box().size().max_side() < MAX_DASHES * (on + off) / 4.0 =>
            {
                let lines = polygon::flatten(path)
                    .into_iter()
                    .flat_map(|line| polygon::open(&line));
                self.trace(&kurbo::dash(lines, 0.0, &[on, off]).collect(), reach);
            }
            _ => self.trace(path, reach),
        }
        self.cr.stroke()
    }

    /// Paints `picture`, which `transform` places on the page.
    fn picture(&self, picture: &Arc<Picture>, transform: Affine) -> Result<(), Error> {
        match self.rasters.get(picture) {
            Some(raster) => picture::paint(self.cr, raster, self.view * transform, self.density),
            None => Ok(()),
        }
    }

    /// Adds the page's `path` to Cairo's, keeping it within `reach`.
    pub(super) fn trace(&self, path: &BezPath, reach: Rect) {
        let path = self.view * path;
        if clip::is_needed(&path, reach) {
            add_path(self.cr, &clip::within(&path, reach));
        } else {
            add_path(self.cr, &path);
        }
    }

    /// Keeps later painting within `rect`.
    fn clip_to(&self, rect: Rect) {
        self.cr
            .rectangle(rect.x0, rect.y0, rect.width(), rect.height());
        self.cr.clip();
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
    };
    painter.shapes(shapes)
}
