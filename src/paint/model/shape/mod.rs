//! One object of a drawing: a figure, where it is, and how it looks.

mod erasing;
mod geometry;
mod hit;
mod marking;
mod measure;
mod picture;
mod silhouette;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect};

use self::geometry::Geometry;
use super::figure::{Figure, FigureKind};
use super::gap::{Gaps, PlacedGap};
use super::mass::Mass;
use super::mosaic::AttachedMosaic;
use super::style::{Colour, Restyle, Style};
use super::tags::Tags;
use super::{arrowhead, polygon};

/// The largest coordinate, beyond which `f64` cannot tell one pixel from the next.
pub(crate) const MAX_COORDINATE: f64 = 1e15;

/// How far a picture may be shrunk and enlarged. Cairo cannot resample it further.
pub(super) const PICTURE_SCALES: RangeInclusive<f64> = 1e-3..=1e2;

/// How many outline widths a sharp corner may stick out before it is cut.
pub(crate) const MITRE_LIMIT: f64 = 4.0;

/// One object of a drawing. Every change gives a new one.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    geometry: Arc<Geometry>,
    transform: Affine,
    /// The box around the figure on the page, not counting the outline's width.
    bounds: Rect,
    /// The mass of an open figure on the page.
    wire: Option<Mass>,
    style: Style,
    /// The parts that the bucket gave a colour of their own.
    tints: BTreeMap<usize, Colour>,
    gaps: Gaps,
    /// What is hidden of a picture, from the earliest.
    mosaics: Vec<AttachedMosaic>,
    tags: Tags,
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_but_for_gaps(other) && self.gaps == other.gaps
    }
}

impl Shape {
    /// A shape whose own coordinates are the page's.
    pub(crate) fn new(figure: Figure, style: Style) -> Self {
        let geometry = Arc::new(Geometry::new(figure));
        let is_open = geometry.figure.kind() == FigureKind::Open;
        Self {
            bounds: geometry.bounds,
            wire: is_open.then(|| geometry.wire_after(Affine::IDENTITY)),
            geometry,
            transform: Affine::IDENTITY,
            style,
            tints: BTreeMap::new(),
            gaps: Gaps::default(),
            mosaics: Vec::new(),
            tags: Tags::default(),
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

    /// Its part in the drawing.
    pub(crate) fn tags(&self) -> &Tags {
        &self.tags
    }

    /// This shape after `change` to its tags.
    pub(crate) fn tagged(&self, change: impl FnOnce(&mut Tags)) -> Self {
        let mut shape = self.clone();
        change(&mut shape.tags);
        shape
    }

    /// See [`Figure::point_count`].
    pub(crate) fn point_count(&self) -> usize {
        self.geometry.point_count
    }

    /// The box around the figure on the page.
    pub(crate) fn bounds(&self) -> Rect {
        self.bounds
    }

    /// A box around everything that it paints.
    pub(crate) fn painted_bounds(&self) -> Rect {
        let margin = match self.figure().kind() {
            FigureKind::Solid => self.half_width(),
            FigureKind::Closed => self.style.width * MITRE_LIMIT / 2.0,
            FigureKind::Open if !self.has_arrowheads() => self.half_width(),
            FigureKind::Open => arrowhead::length(self.style) * 1.5,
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

    /// This shape after a `further` transform of the page.
    pub(crate) fn transformed(&self, further: Affine) -> Self {
        let transform = further * self.transform;
        let wire = self.wire.map(|wire| {
            wire.of_length_after(further)
                .unwrap_or_else(|| self.geometry.wire_after(transform))
        });
        Self {
            transform,
            bounds: self.geometry.bounds_after(transform),
            wire,
            ..self.clone()
        }
    }

    /// The transform of the page that takes `before` to this shape, if it has the same figure.
    pub(crate) fn movement_since(&self, before: &Self) -> Option<Affine> {
        Arc::ptr_eq(&self.geometry, &before.geometry)
            .then(|| self.transform * before.transform.inverse())
    }

    /// Boxes that cover wherever it looks different from `before`.
    pub(super) fn changes_since(&self, before: &Self) -> [Option<Rect>; 2] {
        let (fewer, more) = if self.gaps.len() < before.gaps.len() {
            (self, before)
        } else {
            (before, self)
        };
        let added = more.gaps.len() - fewer.gaps.len();
        if !(self.is_same_but_for_gaps(before) && more.gaps.iter().skip(added).eq(&fewer.gaps)) {
            return [before, self].map(|shape| Some(shape.painted_bounds()));
        }
        let erased = polygon::around(more.gaps_on_page().take(added).map(|gap| gap.bounds));
        [erased.map(|all| all.intersect(self.painted_bounds())), None]
    }

    /// Whether only the eraser could tell it from `other`.
    fn is_same_but_for_gaps(&self, other: &Self) -> bool {
        self.transform == other.transform
            && self.style == other.style
            && self.tags == other.tags
            && self.tints == other.tints
            && self.mosaics == other.mosaics
            && self.geometry == other.geometry
    }

    /// This shape with another figure, in the same place and with the same gaps.
    pub(crate) fn with_figure(&self, figure: Figure) -> Self {
        Self {
            tints: self.tints.clone(),
            gaps: self.gaps.clone(),
            mosaics: self.mosaics.clone(),
            tags: self.tags.clone(),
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

    /// This shape after `change`, if that applies to it. A new background colour fills every part.
    pub(crate) fn restyled(&self, change: Restyle) -> Self {
        // A picture can fade, but what a mosaic hides must not show through.
        let fades = matches!(change, Restyle::Opacity(_) | Restyle::ClearWhite(_))
            && self.figure().picture().is_some();
        if self.figure().has_own_colours() && !fades {
            return self.clone();
        }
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

    /// This shape with the gaps and tints that a file recorded.
    pub(crate) fn with_gaps_and_tints(self, gaps: Gaps, tints: BTreeMap<usize, Colour>) -> Self {
        Self {
            gaps,
            tints,
            ..self
        }
    }

    /// Whether it can still be drawn, measured and turned back: not too large, nor flattened away.
    pub(crate) fn is_valid(&self) -> bool {
        let (longest, shortest) = stretches(self.transform);
        let (min, max) = match self.figure().picture() {
            Some(_) => PICTURE_SCALES.into_inner(),
            None => (1e-30, 1e30),
        };
        let in_reach = |rect: Rect| {
            let sides = [rect.x0, rect.y0, rect.x1, rect.y1];
            sides.iter().all(|side| side.abs() <= MAX_COORDINATE)
        };
        let gap_in_reach = |gap: PlacedGap<'_>| {
            gap.to_page.is_finite() && in_reach(gap.bounds.scale_from_origin(1e-15))
        };
        shortest >= min
            && longest <= max
            && in_reach(self.bounds)
            && in_reach(self.geometry.bounds)
            && self.gaps_on_page().all(gap_in_reach)
            && self.mosaics.iter().all(|hidden| {
                let to_page = self.transform * hidden.to_shape;
                to_page.is_finite() && in_reach(to_page.transform_rect_bbox(hidden.mosaic.rect()))
            })
    }
}

/// How many times as long `transform` makes lines, taking all ways together.
pub(crate) fn mean_stretch(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}

/// The most and the least that `transform` stretches any line.
pub(crate) fn stretches(transform: Affine) -> (f64, f64) {
    let [a, b, c, d, ..] = transform.as_coeffs();
    let longest = ((a + d).hypot(b - c) + (a - d).hypot(b + c)) / 2.0;
    (longest, transform.determinant().abs() / longest)
}
