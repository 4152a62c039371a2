//! Which shapes of a PDF or an SVG stay curves, and which are burnt into its pixels.
//!
//! Whatever lies under a picture, a stencil or a mosaic is only burnt in, so that it cannot be lifted back
//! out. Any other opaque shape is both burnt in, which wipes out what it covers of a picture, and
//! drawn again, sharp. A see-through one hides nothing, and is only drawn.

use std::sync::Arc;

use kurbo::Rect;

use crate::base::pixel_size::MAX_SIDE;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::page_setup::PRINT_DPI;
use crate::paint::model::polygon;
use crate::paint::model::shape::{Shape, stretches};

/// The most boxes that each shape is tried against. More are taken as one.
const MAX_COVERS: usize = 64;

/// The most pixels that a page is enlarged to, for the sake of the pictures on it.
const MAX_ENLARGED: f64 = 40e6;

/// A drawing, parted into pixels and curves.
pub(super) struct Burning {
    /// What becomes pixels, if anything has to.
    pub(super) burnt: Option<Drawing>,
    /// What is drawn over those, from the bottom.
    pub(super) curves: Vec<Arc<Shape>>,
}

impl Burning {
    /// The parts of `drawing`.
    pub(super) fn of(drawing: &Drawing) -> Self {
        let (mut covers, mut burnt, mut curves) = (Vec::<Rect>::new(), Vec::new(), Vec::new());
        covers.extend(drawing.stencil.iter().map(|stencil| stencil.bounds()));
        for shape in drawing.shapes.iter().rev() {
            let bounds = shape.painted_bounds();
            let is_pixels = shape.figure().has_own_colours()
                || covers.iter().any(|cover| cover.overlaps(bounds));
            if is_pixels || shape.style().opacity >= 1.0 {
                burnt.push(shape.clone());
            }
            if !is_pixels {
                curves.push(match shape.gaps().len() {
                    0 => shape.clone(),
                    _ => Arc::new(shape.with_gaps_merged()),
                });
            } else if covers.len() < MAX_COVERS {
                covers.push(bounds);
            } else {
                covers = Vec::from_iter(polygon::around(covers.into_iter().chain([bounds])));
            }
        }
        curves.reverse();
        let has_pixels = drawing.backdrop.is_some() || !covers.is_empty();
        let burnt = has_pixels.then(|| {
            Drawing {
                shapes: burnt.into_iter().rev().collect(),
                ..drawing.clone()
            }
            .without_marks()
        });
        Self { burnt, curves }
    }
}

/// How many pixels to burn along each of the page's. A photo that is shrunk onto a coarse page
/// keeps as much of its detail as a printer shows.
pub(super) fn fineness(drawing: &Drawing) -> f64 {
    let wanted = drawing
        .shapes
        .iter()
        .chain(&drawing.stencil)
        .map(|shape| match shape.figure() {
            Figure::Picture(_) => 1.0 / stretches(shape.transform()).0,
            Figure::Mosaic(_) if drawing.backdrop.is_none() => f64::INFINITY,
            _ => 1.0,
        });
    let page = drawing.size.rect();
    let max = (PRINT_DPI / drawing.dpi().x).min((MAX_ENLARGED / page.area()).sqrt());
    let max = max.min(f64::from(MAX_SIDE) / page.size().max_side());
    wanted.fold(1.0, f64::max).round().min(max.floor()).max(1.0)
}
