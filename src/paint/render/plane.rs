//! Paints a page's squares, and its numbered axes.

use cairo::{Error, LineCap};
use kurbo::{Affine, BezPath, Line, Shape as _, Vec2};

use super::painter::Painter;
use crate::drawing::set_colour;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::plane_layout::PlaneLayout;
use crate::paint::model::polygon;
use crate::paint::model::style::Colour;

/// Dark enough to outlast a photocopy and to hold the bucket's paint, and pale beside a pencil's line.
const GRID: Colour = Colour::hex(0x9db4cf);
const AXIS: Colour = Colour::hex(0x3d4450);

/// The widths of the grid's lines and of the axes, in font sizes.
const GRID_WIDTH: f64 = 0.06;
const AXIS_WIDTH: f64 = 0.1;

impl Painter<'_> {
    /// Paints the plane of `drawing`, if it has one.
    pub(super) fn plane(&self, drawing: &Drawing) -> Result<(), Error> {
        let Some(layout) = PlaneLayout::of(drawing) else {
            return Ok(());
        };
        let (visible, size) = (self.visible()?, layout.size);
        self.grid(layout)?;

        for (axis, ticks) in layout.axes().into_iter().zip(layout.ticks()) {
            let Some(Line { p0: start, p1: tip }) = axis else {
                continue;
            };
            let along = (tip - start).normalize() * size;
            let (base, across) = (tip - 0.8 * along, along.turn_90());
            let ticks = ticks
                .into_iter()
                .map(|(at, _)| Line::new(at - 0.18 * across, at + 0.18 * across));
            self.rule(
                ticks.chain([Line::new(start, base)]),
                AXIS,
                AXIS_WIDTH * size,
            )?;
            self.trace(
                &polygon::closed(&[tip, base + 0.28 * across, base - 0.28 * across]),
                visible,
            );
            self.cr.fill()?;
        }
        let mut captions = layout.captions().into_iter();
        captions.try_for_each(|caption| self.caption(&caption, AXIS))
    }

    /// Paints the grid again within `path`, which `transform` takes to the page and which has just been filled.
    pub(super) fn squares_within(&self, path: &BezPath, transform: Affine) -> Result<(), Error> {
        let Some(layout) = self.squares else {
            return Ok(());
        };
        self.cr.save()?;
        self.trace(&(transform * path), self.visible()?);
        self.cr.clip();
        self.grid(layout)?;
        self.cr.restore()
    }

    /// Paints the lines of the grid of `layout` that show.
    fn grid(&self, layout: PlaneLayout) -> Result<(), Error> {
        let part = self
            .view
            .inverse()
            .transform_rect_bbox(self.visible()?.inflate(2., 2.));
        let lines = layout.lines(part.inflate(layout.size, layout.size));
        self.rule(lines, GRID, GRID_WIDTH * layout.size)
    }

    /// Strokes level and upright `lines` of this `width`. On pixels each covers whole ones, or some
    /// would look darker than others.
    fn rule(
        &self,
        lines: impl IntoIterator<Item = Line>,
        colour: Colour,
        width: f64,
    ) -> Result<(), Error> {
        let (visible, pixel) = (self.visible()?, 1.0 / (self.zoom() * self.density));
        let whole_width = if self.has_pixels() {
            (width / pixel).round().max(1.0) * pixel
        } else {
            width
        };
        for line in lines {
            let edge = line.p0.to_vec2() - Vec2::splat(whole_width / 2.0);
            let shift = if self.has_pixels() {
                (edge / pixel).round() * pixel - edge
            } else {
                Vec2::ZERO
            };
            self.trace(&(line + shift).to_path(0.0), visible);
        }
        set_colour(self.cr, colour, (1.8 * width / whole_width).min(1.0));
        self.cr.set_line_width(whole_width * self.zoom());
        self.cr.set_line_cap(LineCap::Square);
        self.cr.stroke()
    }
}
