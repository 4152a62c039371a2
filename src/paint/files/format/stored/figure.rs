//! Figures and paths as the description stores them.

use kurbo::{BezPath, PathEl, Point, Rect};
use serde::{Deserialize, Serialize};

use super::reference::resolve;
use crate::paint::files::format::error::FormatError;
use crate::paint::files::format::pictures::{Pictures, number_of};
use crate::paint::model::figure::{Figure, Region};
use crate::paint::model::shape::MAX_COORDINATE;
use crate::paint::model::text::{Emoji, TEXT_SIZES, Text};

/// A point, as `[x, y]`.
type StoredPoint = [f64; 2];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredFigure {
    Freehand(Vec<StoredPoint>),
    Line([StoredPoint; 2]),
    Curve([StoredPoint; 4]),
    Polygon(Vec<StoredPoint>),
    Ellipse([StoredPoint; 2]),
    Compound(Vec<StoredPath>),
    Region(StoredPath),
    Rimmed {
        outline: StoredPath,
        rim: StoredPath,
    },
    Text {
        words: String,
        size: f64,
        origin: StoredPoint,
        outline: StoredPath,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        emoji: Vec<StoredEmoji>,
    },
    Picture(usize),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredEmoji {
    picture: usize,
    corners: [StoredPoint; 2],
}

/// Closed contours, each a starting point and then steps of one point (a line) or more (a curve).
#[derive(Serialize, Deserialize)]
pub(super) struct StoredPath(Box<[Box<[StoredStep]>]>);

/// The points of one step. Boxed, since a vector would keep room for more than it has.
type StoredStep = Box<[StoredPoint]>;

/// `point` as it is stored.
fn pair(point: Point) -> StoredPoint {
    [point.x, point.y]
}

/// The stored point, if it is within reach.
fn point([x, y]: StoredPoint) -> Result<Point, FormatError> {
    let in_reach = x.abs().max(y.abs()) <= MAX_COORDINATE;
    in_reach
        .then(|| Point::new(x, y))
        .ok_or(FormatError::Damaged)
}

/// `rect` as it is stored: two opposite corners.
fn corners(rect: Rect) -> [StoredPoint; 2] {
    [[rect.x0, rect.y0], [rect.x1, rect.y1]]
}

/// The stored rectangle, if it is within reach.
fn rect([a, b]: [StoredPoint; 2]) -> Result<Rect, FormatError> {
    Ok(Rect::from_points(point(a)?, point(b)?))
}

/// The stored points, of which there must be at least one.
fn points(pairs: &[StoredPoint]) -> Result<Vec<Point>, FormatError> {
    if pairs.is_empty() {
        return Err(FormatError::Damaged);
    }
    pairs.iter().copied().map(point).collect()
}

impl StoredFigure {
    /// `figure` as it is stored.
    pub(super) fn of(figure: &Figure, pictures: &mut Pictures) -> Self {
        let pairs = |points: &[Point]| points.iter().copied().map(pair).collect();
        match figure {
            Figure::Freehand(points) => Self::Freehand(pairs(points)),
            Figure::Line(points) => Self::Line(points.map(pair)),
            Figure::Curve(points) => Self::Curve(points.map(pair)),
            Figure::Polygon(points) => Self::Polygon(pairs(points)),
            Figure::Ellipse(rect) => Self::Ellipse(corners(*rect)),
            Figure::Compound(parts) => Self::Compound(parts.iter().map(StoredPath::of).collect()),
            Figure::Region(Region { outline, rim: None }) => Self::Region(StoredPath::of(outline)),
            Figure::Region(Region {
                outline,
                rim: Some(rim),
            }) => Self::Rimmed {
                outline: StoredPath::of(outline),
                rim: StoredPath::of(rim),
            },
            Figure::Text(text) => Self::Text {
                words: text.words.clone(),
                size: text.size,
                origin: pair(text.origin),
                outline: StoredPath::of(&text.outline),
                emoji: text
                    .emoji
                    .iter()
                    .map(|emoji| StoredEmoji::of(emoji, pictures))
                    .collect(),
            },
            Figure::Picture(picture) => Self::Picture(number_of(picture, pictures)),
        }
    }

    /// The figure.
    pub(super) fn into_figure(self, pictures: &Pictures) -> Result<Figure, FormatError> {
        Ok(match self {
            Self::Freehand(pairs) => Figure::Freehand(points(&pairs)?),
            Self::Line([a, b]) => Figure::Line([point(a)?, point(b)?]),
            Self::Curve([a, b, c, d]) => {
                Figure::Curve([point(a)?, point(b)?, point(c)?, point(d)?])
            }
            Self::Polygon(pairs) => Figure::Polygon(points(&pairs)?),
            Self::Ellipse(corners) => Figure::Ellipse(rect(corners)?),
            Self::Compound(parts) => Figure::Compound(
                parts
                    .iter()
                    .map(StoredPath::to_path)
                    .collect::<Result<_, _>>()?,
            ),
            Self::Region(outline) => Figure::Region(Region {
                outline: outline.to_path()?,
                rim: None,
            }),
            Self::Rimmed { outline, rim } => Figure::Region(Region {
                outline: outline.to_path()?,
                rim: Some(rim.to_path()?),
            }),
            Self::Text { words, size, .. }
                if words.contains('\0') || !TEXT_SIZES.contains(&size) =>
            {
                return Err(FormatError::Damaged);
            }
            Self::Text {
                words,
                size,
                origin,
                outline,
                emoji,
            } => Figure::Text(Text {
                words,
                size,
                origin: point(origin)?,
                outline: outline.to_path()?,
                emoji: emoji
                    .iter()
                    .map(|emoji| emoji.to_emoji(pictures))
                    .collect::<Result<_, _>>()?,
            }),
            Self::Picture(index) => Figure::Picture(resolve(pictures, index)?),
        })
    }
}

impl StoredEmoji {
    /// `emoji` as it is stored.
    fn of(emoji: &Emoji, pictures: &mut Pictures) -> Self {
        Self {
            picture: number_of(&emoji.picture, pictures),
            corners: corners(emoji.rect),
        }
    }

    /// The emoji.
    fn to_emoji(&self, pictures: &Pictures) -> Result<Emoji, FormatError> {
        Ok(Emoji {
            picture: resolve(pictures, self.picture)?,
            rect: rect(self.corners)?,
        })
    }
}

impl StoredPath {
    /// `path`, whose subpaths are all closed, as it is stored.
    pub(super) fn of(path: &BezPath) -> Self {
        let mut contours: Vec<Vec<StoredStep>> = Vec::new();
        for element in path {
            let step = match element {
                PathEl::MoveTo(start) => {
                    contours.push(Vec::new());
                    vec![start]
                }
                PathEl::LineTo(end) => vec![end],
                PathEl::QuadTo(bend, end) => vec![bend, end],
                PathEl::CurveTo(first, second, end) => vec![first, second, end],
                PathEl::ClosePath => continue,
            };
            if let Some(contour) = contours.last_mut() {
                contour.push(step.into_iter().map(pair).collect());
            }
        }
        Self(contours.into_iter().map(Vec::into_boxed_slice).collect())
    }

    /// The path.
    pub(super) fn to_path(&self) -> Result<BezPath, FormatError> {
        let mut path = BezPath::with_capacity(self.0.iter().map(|contour| contour.len() + 1).sum());
        for contour in self.0.iter().filter(|contour| !contour.is_empty()) {
            for (index, step) in contour.iter().enumerate() {
                match (index, &points(step)?[..]) {
                    (0, &[start]) => path.move_to(start),
                    (1.., &[end]) => path.line_to(end),
                    (1.., &[bend, end]) => path.quad_to(bend, end),
                    (1.., &[first, second, end]) => path.curve_to(first, second, end),
                    _ => return Err(FormatError::Damaged),
                }
            }
            path.close_path();
        }
        Ok(path)
    }
}
