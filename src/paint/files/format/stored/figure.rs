//! Figures as the description stores them.

use kurbo::Point;
use serde::{Deserialize, Serialize};

use super::brush::StoredBrushStroke;
use super::mosaic::StoredMosaic;
use super::path::{StoredPath, StoredPoint, corners, pair, point, points, rect};
use super::reference::resolve;
use super::text::StoredText;
use crate::paint::files::format::error::FormatError;
use crate::paint::files::format::pictures::{Pictures, number_of};
use crate::paint::model::figure::{Cutout, Figure, Region};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredFigure {
    Freehand(Vec<StoredPoint>),
    Brushed(StoredBrushStroke),
    Point(StoredPoint),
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
    Text(StoredText),
    Picture(usize),
    Cutout {
        picture: usize,
        outline: StoredPath,
    },
    Mosaic(StoredMosaic),
}

impl StoredFigure {
    /// `figure` as it is stored.
    pub(super) fn of(figure: &Figure, pictures: &mut Pictures) -> Self {
        let pairs = |points: &[Point]| points.iter().copied().map(pair).collect();
        match figure {
            Figure::Freehand(points) => Self::Freehand(pairs(points)),
            Figure::Brushed(stroke) => Self::Brushed(StoredBrushStroke::of(stroke)),
            Figure::Point(point) => Self::Point(pair(*point)),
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
            Figure::Text(text) => Self::Text(StoredText::of(text, pictures)),
            Figure::Cutout(cutout) => Self::Cutout {
                picture: number_of(&cutout.picture, pictures),
                outline: StoredPath::of(&cutout.outline),
            },
            Figure::Mosaic(mosaic) => Self::Mosaic(StoredMosaic::of(mosaic)),
            Figure::Picture(picture) => Self::Picture(number_of(picture, pictures)),
        }
    }

    /// The figure.
    pub(super) fn into_figure(self, pictures: &Pictures) -> Result<Figure, FormatError> {
        Ok(match self {
            Self::Freehand(pairs) => Figure::Freehand(points(&pairs)?),
            Self::Brushed(stroke) => Figure::Brushed(stroke.into_stroke()?),
            Self::Point(pair) => Figure::Point(point(pair)?),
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
            Self::Text(text) => Figure::Text(text.into_text(pictures)?),
            Self::Cutout { picture, outline } => Figure::Cutout(Cutout {
                picture: resolve(pictures, picture)?,
                outline: outline.to_path()?,
            }),
            Self::Mosaic(mosaic) => Figure::Mosaic(mosaic.into_mosaic()?),
            Self::Picture(index) => Figure::Picture(resolve(pictures, index)?),
        })
    }
}
