//! One object of a drawing: a figure, where it is, and how it looks.

mod hit;
mod measure;
mod silhouette;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use kurbo::{Affine, BezPath, Point, Rect, Shape as _};

use self::silhouette::Silhouette;
use super::figure::{Figure, FigureKind};
use super::gap::Gap;
use super::polygon;
use super::style::{Arrows, Colour, Restyle, Style};

/// The largest coordinate, beyond which `f64` cannot tell one pixel from the next.
pub(crate) const MAX_COORDINATE: f64 = 1e15;

/// How many outline widths a sharp corner may stick out before it is cut.
pub(crate) const MITRE_LIMIT: f64 = 4.0;

/// A figure with what is worked out from it, shared by every moved or restyled copy.
#[derive(Debug)]
struct Geometry {
    figure: Figure,
    parts: Vec<BezPath>,
    silhouette: OnceLock<Silhouette>,
}

impl PartialEq for Geometry {
    /// Compares the figures, from which the rest follows.
    fn eq(&self, other: &Self) -> bool {
        self.figure == other.figure
    }
}

/// One object of a drawing. Every change gives a new one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    geometry: Arc<Geometry>,
    transform: Affine,
    /// The box around the figure on the page, not counting the outline's width.
    bounds: Rect,
    style: Style,
    /// The parts that the bucket gave a colour of their own.
    tints: BTreeMap<usize, Colour>,
    gaps: Vec<Gap>,
}

impl Shape {
    /// A shape whose own coordinates are the page's.
    pub(crate) fn new(figure: Figure, style: Style) -> Self {
        let parts = figure.parts();
        Self {
            bounds: bounds_of(&parts, Affine::IDENTITY),
            geometry: Arc::new(Geometry {
                figure,
                parts,
                silhouette: OnceLock::new(),
            }),
            transform: Affine::IDENTITY,
            style,
            tints: BTreeMap::new(),
            gaps: Vec::new(),
        }
    }

    /// What it is, in its own coordinates.
    pub(crate) fn figure(&self) -> &Figure {
        &self.geometry.figure
    }

    /// From its own coordinates to the page.
    pub(crate) fn transform(&self) -> Affine {
        self.transform
    }

    /// How it looks.
    pub(crate) fn style(&self) -> Style {
        self.style
    }

    /// The parts that have a colour of their own.
    pub(crate) fn tints(&self) -> &BTreeMap<usize, Colour> {
        &self.tints
    }

    /// What was erased from it.
    pub(crate) fn gaps(&self) -> &[Gap] {
        &self.gaps
    }

    /// The box around the figure on the page.
    pub(crate) fn bounds(&self) -> Rect {
        self.bounds
    }

    /// A box around everything that it paints.
    pub(crate) fn painted_bounds(&self) -> Rect {
        let margin = match self.figure().kind() {
            FigureKind::Solid => 0.0,
            FigureKind::Closed => self.style.width * MITRE_LIMIT / 2.0,
            FigureKind::Open if self.style.arrows == Arrows::None => self.style.width / 2.0,
            FigureKind::Open => self.arrowhead_length() * 1.5,
        };
        self.bounds.inflate(margin, margin)
    }

    /// Each part's path on the page, with the colour that fills it.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (BezPath, Option<Colour>)> {
        self.geometry.parts.iter().enumerate().map(|(index, part)| {
            let fill = match self.figure().kind() {
                FigureKind::Open => None,
                FigureKind::Closed => self.tints.get(&index).copied().or(self.style.background),
                FigureKind::Solid => Some(self.style.foreground),
            };
            (self.transform * part, fill)
        })
    }

    /// Where its movable vertices are on the page.
    pub(crate) fn vertices(&self) -> impl Iterator<Item = Point> {
        self.figure()
            .vertices()
            .iter()
            .map(|&vertex| self.transform * vertex)
    }

    /// This shape after a further `transform` of the page.
    pub(crate) fn transformed(&self, transform: Affine) -> Self {
        let transform = transform * self.transform;
        Self {
            transform,
            bounds: bounds_of(&self.geometry.parts, transform),
            ..self.clone()
        }
    }

    /// This shape with another figure, in the same place and with the same gaps.
    pub(crate) fn with_figure(&self, figure: Figure) -> Self {
        Self {
            tints: self.tints.clone(),
            gaps: self.gaps.clone(),
            ..Self::new(figure, self.style).transformed(self.transform)
        }
    }

    /// This shape with a vertex moved to the page's point `to`.
    pub(super) fn with_vertex(&self, index: usize, to: Point) -> Self {
        self.with_figure(
            self.figure()
                .with_vertex(index, self.transform.inverse() * to),
        )
    }

    /// This shape after `change`. A new background colour fills every part.
    pub(crate) fn restyled(&self, change: Restyle) -> Self {
        let mut shape = Self {
            style: self.style.with(change),
            ..self.clone()
        };
        if matches!(change, Restyle::Background(_)) {
            shape.tints.clear();
        }
        shape
    }

    /// This shape with one part filled with `colour`.
    pub(crate) fn tinted(&self, part: usize, colour: Colour) -> Self {
        match self.figure().kind() {
            FigureKind::Closed if self.geometry.parts.len() > 1 => {
                let mut shape = self.clone();
                shape.tints.insert(part, colour);
                shape
            }
            FigureKind::Closed => self.restyled(Restyle::Background(Some(colour))),
            FigureKind::Open | FigureKind::Solid => self.restyled(Restyle::Foreground(colour)),
        }
    }

    /// This shape with the page's area within `outline` erased from it.
    pub(crate) fn erased(&self, outline: Arc<BezPath>) -> Self {
        let mut shape = self.clone();
        Gap {
            outline,
            to_shape: self.transform.inverse(),
        }
        .add_to(&mut shape.gaps);
        shape
    }

    /// This shape with the gaps and tints that a file recorded.
    pub(crate) fn with_marks(self, gaps: Vec<Gap>, tints: BTreeMap<usize, Colour>) -> Self {
        Self {
            gaps,
            tints,
            ..self
        }
    }

    /// Whether it can still be drawn, measured and turned back: not too large, nor flattened away.
    pub(crate) fn is_valid(&self) -> bool {
        let (longest, shortest) = stretches(self.transform);
        // Cairo cannot resample a picture further than this.
        let (min, max) = match self.figure() {
            Figure::Picture(_) => (1e-3, 1e2),
            _ => (1e-30, 1e30),
        };
        let in_reach = |rect: Rect| {
            let sides = [rect.x0, rect.y0, rect.x1, rect.y1];
            sides.iter().all(|side| side.abs() <= MAX_COORDINATE)
        };
        let gap_in_reach = |gap: &Gap| {
            let transform = self.transform * gap.to_shape;
            let bounds = transform.transform_rect_bbox(gap.outline.control_box());
            transform.is_finite() && in_reach(bounds.scale_from_origin(1e-15))
        };
        shortest >= min
            && longest <= max
            && in_reach(self.bounds)
            && in_reach(bounds_of(&self.geometry.parts, Affine::IDENTITY))
            && self.gaps.iter().all(gap_in_reach)
    }
}

/// The most and the least that `transform` stretches any line.
pub(crate) fn stretches(transform: Affine) -> (f64, f64) {
    let [a, b, c, d, ..] = transform.as_coeffs();
    let longest = ((a + d).hypot(b - c) + (a - d).hypot(b + c)) / 2.0;
    (longest, transform.determinant().abs() / longest)
}

/// The box around `parts` after `transform`.
fn bounds_of(parts: &[BezPath], transform: Affine) -> Rect {
    let boxes = parts.iter().map(|part| (transform * part).bounding_box());
    polygon::around(boxes).unwrap_or_default()
}
