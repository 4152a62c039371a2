//! What a caption keeps clear of.

use kurbo::{BezPath, Line, Point, Rect};

use crate::paint::model::figure::{Figure, FigureKind};
use crate::paint::model::plane_layout::PlaneLayout;
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;

/// The most lines and boxes of shapes that are kept clear of. Each caption looks at them all.
const MAX_OBSTACLES: usize = 4000;

/// How bad it is for a caption to lie on something, in steps down the list of its places.
const OFF_PAGE: f64 = 800.0;
const ON_CAPTION: f64 = 400.0;
const ON_LINE: f64 = 200.0;
const ON_AXIS: f64 = 100.0;

/// A line or a box.
#[derive(Clone, Copy)]
struct Obstacle {
    bounds: Rect,
    /// The line, and how far its ink reaches; `None` if it fills its bounds.
    line: Option<(Line, f64)>,
    cost: f64,
}

/// All that is on a page so far.
pub(super) struct Obstacles {
    all: Vec<Obstacle>,
    page: Rect,
    /// The least room that a caption leaves around it.
    clearance: f64,
}

impl Obstacles {
    /// Those of an empty `page`, whose marks have a font of `size`.
    pub(super) fn new(page: Rect, size: f64) -> Self {
        Self {
            all: Vec::new(),
            page,
            clearance: 0.1 * size,
        }
    }

    /// Adds the axes of `plane` and their numbers. The grid is too faint to matter.
    pub(super) fn add_plane(&mut self, plane: PlaneLayout) {
        for axis in plane.axes().into_iter().flatten() {
            self.add_line(axis, self.clearance, ON_AXIS);
        }
        for caption in plane.captions() {
            self.add_box(caption.rect);
        }
    }

    /// Adds the lines or the letters of `shape`, while there is room for them. A scribble is left
    /// out, so that marks keep still while a pupil writes.
    pub(super) fn add_shape(&mut self, shape: &Shape) {
        match shape.figure() {
            _ if self.all.len() + shape.point_count().min(MAX_OBSTACLES / 4) > MAX_OBSTACLES => {}
            Figure::Text(_) | Figure::Point(_) => self.add_box(shape.painted_bounds()),
            figure if figure.is_scribble() => {}
            figure if figure.kind() == FigureKind::Solid => {}
            _ => shape
                .parts()
                .for_each(|(path, _)| self.add_path(&path, shape.half_width())),
        }
    }

    /// Adds `path`, whose ink has this `reach` on each side.
    pub(super) fn add_path(&mut self, path: &BezPath, reach: f64) {
        for points in polygon::flatten_within(path, self.clearance / 2.0) {
            for pair in points.windows(2) {
                self.add_line(Line::new(pair[0], pair[1]), reach, ON_LINE);
            }
        }
    }

    /// Adds letters that fill `bounds`, with a space at each end so that no others run into them.
    pub(super) fn add_box(&mut self, bounds: Rect) {
        let bounds = bounds.inflate(2.0 * self.clearance, 0.0);
        self.all.push(Obstacle {
            bounds,
            line: None,
            cost: ON_CAPTION,
        });
    }

    /// Adds `line`, whose ink has this `reach`.
    fn add_line(&mut self, line: Line, reach: f64, cost: f64) {
        let bounds = Rect::from_points(line.p0, line.p1).inflate(reach, reach);
        self.all.push(Obstacle {
            bounds,
            line: Some((line, reach)),
            cost,
        });
    }

    /// Where a caption of this `extent` goes: around the first of `places` that is clear, or else
    /// the one that is least in the way.
    pub(super) fn best(&self, extent: Rect, places: &[Point]) -> Option<Rect> {
        let rects = places
            .iter()
            .map(|&middle| Rect::from_center_size(middle, extent.size()));
        let padded = |rect: Rect| rect.inflate(self.clearance, self.clearance);
        let region = padded(polygon::around(rects.clone())?);
        let near = Vec::from_iter(self.all.iter().filter(|obstacle| obstacle.meets(region)));
        let costs = rects.zip(0..).map(|(rect, rank)| {
            let met = near.iter().filter(|obstacle| obstacle.meets(padded(rect)));
            let off_page = if self.page.contains_rect(rect) {
                0.0
            } else {
                OFF_PAGE
            };
            (
                rect,
                f64::from(rank) + off_page + met.map(|obstacle| obstacle.cost).sum::<f64>(),
            )
        });
        costs
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(rect, _)| rect)
    }
}

impl Obstacle {
    /// Whether it reaches into `rect`.
    fn meets(&self, rect: Rect) -> bool {
        self.bounds.overlaps(rect)
            && self.line.is_none_or(|(line, reach)| {
                let across = (line.p1 - line.p0).turn_90();
                let half = (rect.width() * across.x.abs() + rect.height() * across.y.abs()) / 2.0;
                (rect.center() - line.p0).dot(across).abs() <= half + reach * across.hypot()
            })
    }
}
