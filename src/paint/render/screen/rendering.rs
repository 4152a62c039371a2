//! Shapes to be drawn on some patches of pixels: a piece of work that any thread can do.

use std::sync::Arc;

use cairo::{Error, ImageSurfaceDataOwned};
use kurbo::Rect;
use rayon::prelude::*;

use super::image::{CellIndex, Image, Scale};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::grid::SnapGrid;
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Dash;
use crate::paint::render::rasters::Rasters;
use crate::paint::render::{aids, loading};

/// About how many microseconds Cairo takes on a school's laptop: for each shape or gap, for each
/// of its points, for each pixel of plain colour, and for each pixel that is resampled or blended.
const SHAPE_TIME: f64 = 20.0;
const POINT_TIME: f64 = 3.0;
const PIXEL_TIME: f64 = 0.002;
const BLENDED_PIXEL_TIME: f64 = 0.012;

/// For each corner of a brush's paint, which is worked out anew for each patch that it may reach.
const CORNER_TIME: f64 = 0.15;
/// How many times as long a text takes with a halo, which is stroked around every letter.
const HALO_FACTOR: f64 = 4.0;

/// Asked between steps of slow work, which stops if the answer is no.
pub(super) type KeepGoing<'a> = &'a (dyn Fn() -> bool + Sync);

/// Pixels on their way from one thread to another.
pub(super) struct Patch {
    /// The tile that it is a part of.
    pub(super) tile: CellIndex,
    pub(super) rect: Rect,
    /// What it has so far, if anything.
    pub(super) pixels: Option<ImageSurfaceDataOwned>,
}

impl Patch {
    /// Its pixels as an image.
    pub(super) fn into_image(self, scale: Scale) -> Option<Image> {
        Some(Image::of(self.pixels?.into_inner(), self.rect, scale))
    }
}

/// What lies under the shapes, and ends them at its edges.
#[derive(Clone, Default)]
pub(super) struct Paper {
    pub(super) drawing: Arc<Drawing>,
    pub(super) grid: Option<SnapGrid>,
}

/// The work of drawing shapes on patches.
pub(super) struct Rendering {
    /// With none, the patches are see-through around the shapes.
    paper: Option<Paper>,
    shapes: Vec<Arc<Shape>>,
    pub(super) patches: Vec<Patch>,
    /// Whether the shapes are a stencil, and the stamps to take out of it.
    pub(super) is_stencil: bool,
    scale: Scale,
    rasters: Rasters,
}

impl Rendering {
    /// The drawing of `shapes` on `patches`, over `paper` in those that have no pixels yet.
    pub(super) fn new<'a>(
        paper: Option<Paper>,
        shapes: impl DoubleEndedIterator<Item = &'a Arc<Shape>>,
        patches: Vec<Patch>,
        scale: Scale,
        rasters: &Rasters,
    ) -> Self {
        let shapes = polygon::around(patches.iter().map(|patch| patch.rect)).map(|all| {
            loading::shown(
                shapes,
                all.scale_from_origin(1.0 / scale.zoom),
                scale.total(),
                rasters,
            )
        });
        Self {
            paper,
            shapes: shapes.unwrap_or_default(),
            patches,
            is_stencil: false,
            scale,
            rasters: rasters.clone(),
        }
    }

    /// Whether it is likely to take under `time` microseconds, with nothing to decode.
    pub(super) fn is_quicker_than(&self, time: f64) -> bool {
        let pixels = |rect: Rect| rect.area() * f64::from(self.scale.density.pow(2));
        let backdrop = self
            .paper
            .as_ref()
            .and_then(|paper| paper.drawing.backdrop.as_ref());
        let of_paper = self
            .patches
            .iter()
            .map(|patch| match (&patch.pixels, backdrop) {
                (None, Some(backdrop)) => time_for(backdrop, pixels(patch.rect)),
                _ => pixels(patch.rect) * PIXEL_TIME,
            });
        let of_shapes = self.shapes.iter().flat_map(|shape| {
            let bounds = self.scale.pixels_under(shape.painted_bounds());
            let parts = self
                .patches
                .iter()
                .map(move |patch| patch.rect.intersect(bounds));
            parts
                .filter(|part| !part.is_zero_area())
                .map(move |part| time_for(shape, pixels(part)))
        });
        let mut totals = of_paper.chain(of_shapes).scan(0.0, |total, time| {
            *total += time;
            Some(*total)
        });
        let scale = self.scale.total();
        let needs = self
            .shapes
            .iter()
            .flat_map(|shape| loading::of_shape(shape, scale));
        totals.all(|total| total < time)
            && (needs.chain(self.backdrop()))
                .all(|(picture, level)| self.rasters.get(picture, level).is_some())
    }

    /// Does it on this thread alone, and with the pictures as they are in the cache.
    pub(super) fn run_here(&mut self) {
        let mut patches = std::mem::take(&mut self.patches);
        for patch in &mut patches {
            self.paint(patch, &self.shapes, &|| true);
        }
        self.patches = patches;
    }

    /// Does it on all the cores, decoding the pictures that it needs.
    pub(super) fn run_in_parallel(&mut self, keep_going: KeepGoing<'_>) {
        let (mut patches, scale) = (std::mem::take(&mut self.patches), self.scale.total());
        // A picture that fails now did open before, so it is only left less sharp.
        let load = |need| keep_going().then(|| loading::load(&self.rasters, [need]));
        let backdrop = self
            .backdrop()
            .filter(|_| patches.iter().any(|patch| patch.pixels.is_none()));
        let _backdrop = backdrop.map(load);
        for batch in loading::batches(&self.shapes, scale) {
            let needs = batch
                .iter()
                .flat_map(|shape| loading::of_shape(shape, scale));
            let _pictures = Vec::from_iter(needs.map(load));
            patches
                .par_iter_mut()
                .with_max_len(1)
                .for_each(|patch| self.paint(patch, batch, keep_going));
        }
        self.patches = patches;
    }

    /// What the page's own picture needs.
    fn backdrop(&self) -> Option<loading::Need<'_>> {
        loading::of_backdrop(&self.paper.as_ref()?.drawing, self.scale.total())
    }

    /// Paints `shapes` on `patch`.
    fn paint(&self, patch: &mut Patch, shapes: &[Arc<Shape>], keep_going: KeepGoing<'_>) {
        let is_new = patch.pixels.is_none();
        let image = match patch.pixels.take() {
            Some(pixels) => Ok(Image::of(pixels.into_inner(), patch.rect, self.scale)),
            None => Image::new(patch.rect, self.scale),
        };
        let Ok(image) = image else { return };
        // A shape that Cairo gives up on costs the rest of this patch, and no more.
        let _ = image.paint(&self.rasters, |painter| -> Result<(), Error> {
            if let Some(Paper { drawing, grid }) = &self.paper {
                painter.clip_to_page(drawing)?;
                if is_new {
                    painter.paper(drawing)?;
                    grid.map_or(Ok(()), |grid| aids::grid(painter, grid))?;
                }
            }
            let painter = self
                .paper
                .as_ref()
                .map_or(*painter, |paper| painter.on_page_of(&paper.drawing));
            let shapes = shapes.iter().take_while(|_| keep_going());
            if self.is_stencil {
                painter.stencil(shapes)
            } else {
                painter.shapes(shapes)
            }
        });
        patch.pixels = image.surface.take_data().ok();
    }
}

/// About how many microseconds `shape` takes, where its box is over this many `pixels`.
fn time_for(shape: &Shape, pixels: f64) -> f64 {
    let style = shape.style();
    let mut time = SHAPE_TIME + POINT_TIME * shape.point_count() as f64;
    if let Figure::Brushed(stroke) = shape.figure() {
        time += CORNER_TIME * stroke.corners_per_sample() * stroke.point_count() as f64;
    } else if style.dash != Dash::Solid {
        time += POINT_TIME * shape.length() / style.width;
    }
    for gap in shape.gaps() {
        time += SHAPE_TIME + pixels * PIXEL_TIME + gap.area.outline().elements().len() as f64 / 2.0;
    }
    if matches!(shape.figure(), Figure::Text(text) if text.lettering.has_halo) {
        time *= HALO_FACTOR;
    }
    let is_blended = style.opacity < 1.0 || shape.figure().pictures().next().is_some();
    let is_line = matches!(
        shape.figure(),
        Figure::Freehand(_) | Figure::Line(_) | Figure::Curve(_)
    );
    time + match (is_blended, is_line) {
        (true, _) => pixels * BLENDED_PIXEL_TIME,
        (false, true) => pixels.sqrt(),
        (false, false) => pixels * PIXEL_TIME,
    }
}
