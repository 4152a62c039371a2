//! The bucket. It floods what is seen, so a picture's lines hold paint in as well as shapes do.

mod bitmap;
mod edge;
mod flood;
mod trace;
mod walls;

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Shape as _, Vec2};

pub(crate) use self::bitmap::Bitmap;
pub(crate) use self::walls::walls;
use self::walls::{is_fill, is_loose, wall_at};
use super::drawing::Drawing;
use super::figure::{Figure, Region};
use super::polygon::contours;
use super::shape::Shape;
use super::stack::ShapeStack;
use super::style::{Restyle, Style};
use crate::base::pixel_size::PixelSize;

/// The most pixels to flood; a larger page is flooded at a smaller scale.
const MAX_PIXELS: f64 = 2_500_000.0;

/// A hole is looked at in this many places each way, to tell whether shapes hide all of it.
const PROBES: u32 = 16;

/// The region that the bucket reached.
#[derive(Clone, Debug)]
pub(crate) struct Flood {
    clicked: Point,
    /// What takes the colour.
    outline: BezPath,
    /// That, with the soft edges of the ink around it.
    rim: BezPath,
    /// How much of the page one flooded pixel spans.
    pixel: f64,
}

/// The scale at which to render a page of `size` for [`flood()`]. Twice the size gives smooth edges.
pub(crate) fn working_scale(size: PixelSize) -> f64 {
    (MAX_PIXELS / size.rect().area()).sqrt().min(2.0)
}

/// Floods `bitmap`, the page rendered at `scale`, from the page's point `clicked`.
pub(crate) fn flood(bitmap: &Bitmap, scale: f64, clicked: Point) -> Option<Flood> {
    let (area, paper) = flood::region(bitmap, Affine::scale(scale) * clicked)?;
    let masks = edge::masks(bitmap, &area, paper);
    let [outline, rim] = [masks.covered, masks.with_rim]
        .map(|mask| Affine::scale(1.0 / scale) * trace::outline(&mask));
    (!rim.is_empty()).then_some(Flood {
        clicked,
        outline,
        rim,
        pixel: 1.0 / scale,
    })
}

/// `drawing` with the flooded region in the foreground colour of `style`.
///
/// Where the click means a shape, that shape takes the colour, and so keeps it when moved.
pub(crate) fn pour(drawing: &Drawing, flood: &Flood, style: Style) -> Drawing {
    let mut poured = drawing.clone();
    let colour = style.foreground;
    let beneath = wall_at(drawing, flood.clicked);
    // Shapes under the paint that was clicked cannot be what the click means.
    let candidates = drawing.shapes.iter().enumerate().skip(beneath.unwrap_or(0));
    for (index, shape) in candidates
        .rev()
        .filter(|(_, shape)| !shape.tags().is_locked && !is_loose(shape))
    {
        let is_ink =
            shape.is_outlined_at(flood.clicked) || matches!(shape.figure(), Figure::Text(_));
        let coloured = if Some(index) == beneath && is_ink {
            Some(shape.restyled(Restyle::Foreground(colour)))
        } else if Some(index) == beneath && is_fill(shape) && flood.overflows(shape) {
            // The fill has been moved, or the lines that held it are gone.
            Some(shape.tinted(0, colour))
        } else if shape.encloses(flood.clicked) {
            // An earlier fill runs as far into the lines as this one's rim does.
            let outline = if is_fill(shape) {
                &flood.rim
            } else {
                &flood.outline
            };
            let outline = flood.under(outline, &drawing.shapes.skip(index + 1));
            flood
                .part_filling(shape, &outline)
                .map(|part| shape.tinted(part, colour))
        } else {
            None
        };
        if let Some(coloured) = coloured {
            poured.shapes.set(index, Arc::new(coloured));
            return poured;
        }
    }
    // As low as it can be and still show, so the strokes around it stay on top of its edge.
    let place = beneath.map_or(0, |index| index + 1);
    let above = drawing.shapes.skip(place);
    let rim = flood.under(&flood.rim, &above);
    let region = Figure::Region(if drawing.has_picture() {
        Region {
            outline: flood.under(&flood.outline, &above),
            rim: Some(rim),
        }
    } else {
        // The lines are shapes, and the paint can simply go under them.
        Region {
            outline: rim,
            rim: None,
        }
    });
    poured
        .shapes
        .insert(place, Arc::new(Shape::new(region, style)));
    poured
}

impl Flood {
    /// Whether it reaches clearly beyond `shape`.
    fn overflows(&self, shape: &Shape) -> bool {
        let slack = 4.0 * self.pixel;
        let max_area = shape.area().unwrap_or_default() + slack * shape.length();
        !shape
            .bounds()
            .inflate(slack, slack)
            .contains_rect(self.rim.bounding_box())
            || self.rim.area().abs() > max_area
    }

    /// `path` without the holes that `shapes` hide, so that moving one of them
    /// later uncovers paint and not a white ghost of it.
    fn under(&self, path: &BezPath, shapes: &ShapeStack) -> BezPath {
        let is_hidden = |hole: &BezPath| {
            let (bounds, reach) = (hole.bounding_box(), 2.0 * self.pixel);
            let near = bounds.inflate(reach, reach);
            let opaque = Vec::from_iter(shapes.iter().filter(|shape| {
                shape.style().opacity >= 1.0
                    && !is_loose(shape)
                    && shape.painted_bounds().overlaps(near)
            }));
            let is_painted = |point| opaque.iter().any(|shape| shape.is_painted_at(point, reach));
            let share = |step: u32| (f64::from(step) + 0.5) / f64::from(PROBES);
            let probes = (0..PROBES * PROBES).map(|step| {
                bounds.origin()
                    + Vec2::new(
                        bounds.width() * share(step % PROBES),
                        bounds.height() * share(step / PROBES),
                    )
            });
            let corners = hole.iter().filter_map(|element| element.end_point());
            corners
                .step_by(8)
                .chain(probes.filter(|&probe| hole.winding(probe) != 0))
                .all(is_painted)
        };
        let is_hole = |contour: &BezPath| contour.area() < 0.0;
        contours(path)
            .filter(|contour| !is_hole(contour) || !is_hidden(contour))
            .flatten()
            .collect()
    }

    /// The part of `shape` whose whole inside is `outline`, with nothing else in it.
    fn part_filling(&self, shape: &Shape, outline: &BezPath) -> Option<usize> {
        if shape.figure().has_own_colours() || matches!(shape.figure(), Figure::Text(_)) {
            return None;
        }
        let area = outline.area().abs();
        let half_width = shape.half_width();
        shape.parts().position(|(part, _)| {
            let perimeter = part.perimeter(self.pixel);
            let within_outline = part.area().abs() - perimeter * half_width;
            // The flood ends within a pixel of the outline, and corners count its width twice.
            let slack = perimeter * (2.0 * self.pixel + 0.3 * half_width);
            part.winding(self.clicked) != 0
                && contours(&part).count() == contours(outline).count()
                && (area - within_outline).abs() <= slack
        })
    }
}
