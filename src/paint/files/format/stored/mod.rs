//! The description, kept apart from the model so that neither binds the other.
//!
//! Version 2 only adds to version 1, so these types read both.

mod figure;
mod reference;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use kurbo::{Affine, Vec2};
use serde::{Deserialize, Serialize};

use self::figure::{StoredFigure, StoredPath};
use self::reference::resolve;
use super::contents::StoredContents;
use super::error::FormatError;
use super::pictures::{Pictures, number_of, picture_name};
use crate::base::pixel_size::PixelSize;
use crate::paint::model::drawing::{Backdrop, Drawing};
use crate::paint::model::gap::{ErasedArea, Gap};
use crate::paint::model::limits::Limit;
use crate::paint::model::picture::Picture;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Arrows, Colour, Dash, OPACITIES, Style, WIDTHS};

/// The version that this release writes, and the newest that it reads.
pub(super) const VERSION: u32 = 2;

/// The whole of `drawing.json`.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredDrawing {
    version: u32,
    size: [u32; 2],
    /// The upright size of each picture.
    pictures: Vec<[u32; 2]>,
    backdrop: Option<StoredBackdrop>,
    /// The outlines of gaps, each once, since one pass of the eraser may cross many shapes.
    #[serde(rename = "rubbings")]
    gap_outlines: Vec<StoredPath>,
    shapes: Vec<StoredShape>,
}

#[derive(Serialize, Deserialize)]
struct StoredBackdrop {
    picture: usize,
    origin: [i32; 2],
}

#[derive(Serialize, Deserialize)]
struct StoredShape {
    figure: StoredFigure,
    transform: [f64; 6],
    foreground: Colour,
    background: Option<Colour>,
    width: f64,
    dash: Dash,
    arrows: Arrows,
    opacity: f64,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tints: BTreeMap<usize, Colour>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gaps: Vec<StoredGap>,
}

#[derive(Serialize, Deserialize)]
struct StoredGap {
    #[serde(rename = "rubbing")]
    outline: usize,
    transform: [f64; 6],
}

/// The gap outlines met so far, and the number of each.
#[derive(Default)]
struct GapOutlines {
    paths: Vec<StoredPath>,
    numbers: HashMap<*const ErasedArea, usize>,
}

impl GapOutlines {
    /// `gap` as it is stored.
    fn store(&mut self, gap: &Gap) -> StoredGap {
        let outline = *self
            .numbers
            .entry(Arc::as_ptr(&gap.area))
            .or_insert_with(|| {
                self.paths.push(StoredPath::of(gap.area.outline()));
                self.paths.len() - 1
            });
        StoredGap {
            outline,
            transform: gap.to_shape.as_coeffs(),
        }
    }
}

/// The size that a file gives as `[width, height]`.
fn pixel_size([width, height]: [u32; 2]) -> Result<PixelSize, FormatError> {
    let error = if width == 0 || height == 0 {
        FormatError::Damaged
    } else {
        FormatError::TooLarge { width, height }
    };
    PixelSize::new(width, height).ok_or(error)
}

impl StoredDrawing {
    /// `drawing` as it is stored, with its pictures numbered by `pictures`.
    pub(super) fn of(drawing: &Drawing, pictures: &mut Pictures) -> Self {
        let backdrop = drawing.backdrop.as_ref().map(|backdrop| StoredBackdrop {
            picture: number_of(&backdrop.picture, pictures),
            origin: [backdrop.origin.x as i32, backdrop.origin.y as i32],
        });
        let mut gap_outlines = GapOutlines::default();
        let shapes = drawing
            .shapes
            .iter()
            .map(|shape| StoredShape::of(shape, pictures, &mut gap_outlines))
            .collect();
        let sides = |size: PixelSize| [size.width(), size.height()];
        Self {
            version: VERSION,
            size: sides(drawing.size),
            pictures: pictures.iter().map(|picture| sides(picture.size)).collect(),
            backdrop,
            gap_outlines: gap_outlines.paths,
            shapes,
        }
    }

    /// The drawing and its pictures, if everything in it is within bounds.
    pub(super) fn into_contents(
        self,
        mut load: impl FnMut(&str) -> Result<Vec<u8>, FormatError>,
    ) -> Result<StoredContents, FormatError> {
        let size = pixel_size(self.size)?;
        Limit::Shapes.allow(self.shapes.len())?;
        let mut pictures = Pictures::new();
        for (index, sides) in self.pictures.into_iter().enumerate() {
            pictures.push(Arc::new(Picture {
                size: pixel_size(sides)?,
                bytes: load(&picture_name(index))?,
            }));
        }
        let backdrop = match self.backdrop {
            Some(StoredBackdrop {
                picture,
                origin: [x, y],
            }) => Some(Backdrop {
                picture: resolve(&pictures, picture)?,
                origin: Vec2::new(x.into(), y.into()),
            }),
            None => None,
        };
        let gap_outlines = self
            .gap_outlines
            .into_iter()
            .map(|path| path.to_path().map(ErasedArea::new).map(Arc::new));
        let gap_outlines = gap_outlines.collect::<Result<Vec<_>, _>>()?;
        let shapes = self
            .shapes
            .into_iter()
            .map(|shape| shape.into_shape(&pictures, &gap_outlines).map(Arc::new));
        let shapes = shapes.collect::<Result<_, _>>()?;
        Ok(StoredContents {
            drawing: Drawing {
                size,
                backdrop,
                shapes,
            },
            pictures,
            version: self.version,
        })
    }
}

impl StoredShape {
    /// `shape` as it is stored.
    fn of(shape: &Shape, pictures: &mut Pictures, gap_outlines: &mut GapOutlines) -> Self {
        let Style {
            foreground,
            background,
            width,
            dash,
            arrows,
            opacity,
        } = shape.style();
        Self {
            figure: StoredFigure::of(shape.figure(), pictures),
            transform: shape.transform().as_coeffs(),
            foreground,
            background,
            width,
            dash,
            arrows,
            opacity,
            tints: shape.tints().clone(),
            gaps: shape
                .gaps()
                .iter()
                .map(|gap| gap_outlines.store(gap))
                .collect(),
        }
    }

    /// The shape, if the editor could have made it.
    fn into_shape(
        self,
        pictures: &Pictures,
        gap_outlines: &[Arc<ErasedArea>],
    ) -> Result<Shape, FormatError> {
        let Self {
            foreground,
            background,
            width,
            dash,
            arrows,
            opacity,
            ..
        } = self;
        let style = Style {
            foreground,
            background,
            width,
            dash,
            arrows,
            opacity,
        };
        let gaps = self.gaps.iter().map(|gap| {
            Ok(Gap {
                area: resolve(gap_outlines, gap.outline)?,
                to_shape: Affine::new(gap.transform),
            })
        });
        let shape = Shape::new(self.figure.into_figure(pictures)?, style)
            .transformed(Affine::new(self.transform))
            .with_marks(gaps.collect::<Result<_, FormatError>>()?, self.tints);
        let is_possible =
            WIDTHS.contains(&width) && OPACITIES.contains(&opacity) && shape.is_valid();
        is_possible.then_some(shape).ok_or(FormatError::Damaged)
    }
}
