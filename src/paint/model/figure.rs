//! The geometry of a shape, before it is moved, scaled or turned.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{BezPath, Ellipse, PathEl, Point, Rect, Shape as _, Vec2};

use super::brush::BrushStroke;
use super::mosaic::Mosaic;
use super::picture::Picture;
use super::polygon;
use super::text::Text;

/// What a shape is, in its own coordinates.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A smooth line through every point that the pencil passed. One point is a dot.
    Freehand(Vec<Point>),
    Brushed(BrushStroke),
    /// A place, which shows as a dot.
    Point(Point),
    Line([Point; 2]),
    /// A cubic Bézier curve: start, two bends, end.
    Curve([Point; 4]),
    Polygon(Vec<Point>),
    /// The ellipse that fits this rectangle.
    Ellipse(Rect),
    /// Several closed parts that make one object, such as the house.
    Compound(Vec<BezPath>),
    Region(Region),
    Text(Text),
    Picture(Arc<Picture>),
    Cutout(Cutout),
    Mosaic(Mosaic),
}

/// A part of a picture. It shares the picture's file, and has no pixels of its own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cutout {
    pub(crate) picture: Arc<Picture>,
    /// In the picture's pixels.
    pub(crate) outline: BezPath,
}

/// What the bucket filled.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Region {
    pub(crate) outline: BezPath,
    /// A slightly larger outline, within which the colour only darkens. It takes in the soft edges
    /// of a picture's lines, which so keep their weight and leave no pale fringe.
    pub(crate) rim: Option<BezPath>,
}

/// How a figure takes its style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FigureKind {
    /// A line in the foreground colour, which may have arrowheads.
    Open,
    /// An outline in the foreground colour, filled with the background colour.
    Closed,
    /// An area with no outline, in the foreground colour or a picture's own.
    Solid,
}

impl Figure {
    /// The polygon with the corners of `rect`.
    pub(crate) fn rectangle(rect: Rect) -> Self {
        Self::Polygon(polygon::corners(rect).to_vec())
    }

    /// How it takes its style.
    pub(crate) fn kind(&self) -> FigureKind {
        match self {
            Self::Freehand(_)
            | Self::Brushed(_)
            | Self::Point(_)
            | Self::Line(_)
            | Self::Curve(_) => FigureKind::Open,
            Self::Polygon(_) | Self::Ellipse(_) | Self::Compound(_) => FigureKind::Closed,
            Self::Region(_)
            | Self::Text(_)
            | Self::Picture(_)
            | Self::Cutout(_)
            | Self::Mosaic(_) => FigureKind::Solid,
        }
    }

    /// The paths to paint, in order. Closed ones fill by the non-zero rule.
    pub(crate) fn parts(&self) -> Vec<BezPath> {
        let only = match self {
            Self::Compound(parts) => return parts.clone(),
            Self::Brushed(stroke) => return stroke.spines(),
            Self::Freehand(points) => smooth(points),
            Self::Point(point) => smooth(&[*point]),
            Self::Line(ends) => polygon::open(ends),
            Self::Curve([start, first, second, end]) => {
                kurbo::CubicBez::new(*start, *first, *second, *end).to_path(0.0)
            }
            Self::Polygon(vertices) => polygon::closed(vertices),
            Self::Ellipse(rect) => {
                let tolerance = (rect.size().max_side() * 1e-7).max(1e-12);
                let mut path = Ellipse::from_rect(*rect).to_path(tolerance);
                path.close_path();
                path
            }
            Self::Region(region) => region.rim.as_ref().unwrap_or(&region.outline).clone(),
            Self::Text(text) => text.cover(),
            Self::Picture(picture) => picture.size.rect().to_path(0.0),
            Self::Cutout(cutout) => cutout.outline.clone(),
            Self::Mosaic(mosaic) => mosaic.rect().to_path(0.0),
        };
        vec![only]
    }

    /// About how many points describe it, which is what its memory and its file grow with.
    pub(super) fn point_count(&self) -> usize {
        match self {
            Self::Freehand(points) | Self::Polygon(points) => points.len(),
            Self::Brushed(stroke) => stroke.point_count(),
            Self::Point(_)
            | Self::Line(_)
            | Self::Curve(_)
            | Self::Ellipse(_)
            | Self::Picture(_) => 4,
            Self::Compound(parts) => parts.iter().map(|part| 1 + points_in(part)).sum(),
            Self::Region(Region { outline, rim }) => {
                points_in(outline) + rim.as_ref().map_or(0, points_in)
            }
            Self::Text(text) => points_in(&text.outline) + text.words.len() + 4 * text.emoji.len(),
            Self::Cutout(cutout) => points_in(&cutout.outline),
            Self::Mosaic(mosaic) => 4 + mosaic.colours().len(),
        }
    }

    /// The picture that it is, or is a part of.
    pub(crate) fn picture(&self) -> Option<&Arc<Picture>> {
        match self {
            Self::Picture(picture) | Self::Cutout(Cutout { picture, .. }) => Some(picture),
            _ => None,
        }
    }

    /// Whether the pencil or a brush left it.
    pub(crate) fn is_scribble(&self) -> bool {
        matches!(self, Self::Freehand(_) | Self::Brushed(_))
    }

    /// Whether it is a picture or a mosaic, which takes no colour or line from its style.
    pub(crate) fn has_own_colours(&self) -> bool {
        self.picture().is_some() || matches!(self, Self::Mosaic(_))
    }

    /// The pictures that it shows: its own, or its emoji.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        let text = match self {
            Self::Text(text) => Some(text),
            _ => None,
        };
        (self.picture().into_iter()).chain(text.into_iter().flat_map(Text::pictures))
    }

    /// This figure with `picture` in place of its own.
    pub(super) fn with_picture(&self, picture: Arc<Picture>) -> Self {
        match self {
            Self::Picture(_) => Self::Picture(picture),
            Self::Cutout(cutout) => Self::Cutout(Cutout {
                picture,
                ..cutout.clone()
            }),
            _ => self.clone(),
        }
    }

    /// The points that can be moved one by one.
    pub(crate) fn vertices(&self) -> &[Point] {
        match self {
            Self::Point(point) => std::slice::from_ref(point),
            Self::Line(points) => points,
            Self::Curve(points) => points,
            Self::Polygon(points) => points,
            _ => &[],
        }
    }

    /// This figure with one of its [`vertices`](Self::vertices) moved to `to`.
    pub(super) fn with_vertex(&self, index: usize, to: Point) -> Self {
        let mut figure = self.clone();
        let vertex = match &mut figure {
            Self::Point(point) => Some(point),
            Self::Line(points) => points.get_mut(index),
            Self::Curve(points) => points.get_mut(index),
            Self::Polygon(points) => points.get_mut(index),
            _ => None,
        };
        if let Some(vertex) = vertex {
            *vertex = to;
        }
        figure
    }
}

/// How many points describe `path`. Beginning a contour counts for three.
pub(super) fn points_in(path: &BezPath) -> usize {
    let points = |element| match element {
        PathEl::ClosePath => 0,
        PathEl::LineTo(_) => 1,
        PathEl::QuadTo(..) => 2,
        PathEl::MoveTo(_) | PathEl::CurveTo(..) => 3,
    };
    path.iter().map(points).sum()
}

/// A curve through every one of `points`, so a quick wave keeps its full height.
fn smooth(points: &[Point]) -> BezPath {
    smooth_part(points, 0..points.len().saturating_sub(1))
}

/// The part of the pencil's curve through `points` that goes between the two `ends` of them.
pub(crate) fn smooth_part(points: &[Point], ends: Range<usize>) -> BezPath {
    let part = points.get(ends.start..=ends.end).unwrap_or_default();
    // Even a dot needs a segment, or nothing would be stroked.
    if let [dot] = part {
        return polygon::open(&[*dot, *dot]);
    }
    let mut path = BezPath::with_capacity(part.len());
    path.extend(part.first().copied().map(PathEl::MoveTo));
    for (index, pair) in ends.zip(part.windows(2)) {
        // A reach tied to this segment alone keeps a short one from looping.
        let reach = pair[0].distance(pair[1]) / 3.0;
        path.curve_to(
            pair[0] + reach * heading(points, index),
            pair[1] - reach * heading(points, index + 1),
            pair[1],
        );
    }
    path
}

/// The direction of the stroke at a point; zero at its ends and at corners, which stay sharp.
fn heading(points: &[Point], index: usize) -> Vec2 {
    let neighbours = index
        .checked_sub(1)
        .and_then(|from| points.get(from..=index + 1));
    match neighbours {
        Some(&[before, at, after]) if (at - before).dot(after - at) > 0.0 => {
            ((at - before).normalize() + (after - at).normalize()).normalize()
        }
        _ => Vec2::ZERO,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pencil_stroke_passes_through_every_point() {
        let wave = [(0., 0.), (20., 9.), (40., -9.), (40., -9.), (60., 9.)].map(Point::from);
        let path = smooth(&wave);
        let ends: Vec<_> = path
            .iter()
            .filter_map(|element| element.end_point())
            .collect();
        assert_eq!(ends, wave);
        assert!(path.is_finite());
    }

    #[test]
    fn a_pencil_stroke_keeps_a_square_corner() {
        let corner = [(0., 0.), (50., 0.), (50., 50.)].map(Point::from);
        assert_eq!(smooth(&corner).bounding_box(), Rect::new(0., 0., 50., 50.));
    }
}
