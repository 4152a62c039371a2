//! The description, kept apart from the model so that the model's shapes are free to change.
//!
//! Small values, such as `Colour`, `Dash`, `Brush` and `Density`, derive `Serialize` where they are
//! defined. Renaming a variant or a field of one of those changes the format.
//!
//! Version 2 only adds to version 1, so these types read both.

mod brush;
mod figure;
mod marks;
mod mosaic;
mod path;
mod reference;
mod text;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use kurbo::{Affine, Vec2};
use serde::{Deserialize, Serialize};

use self::figure::StoredFigure;
use self::marks::{StoredMarks, StoredPlane};
use self::mosaic::{StoredAttachedMosaic, store_mosaics, to_mosaics};
use self::path::StoredPath;
use self::reference::resolve;
use super::contents::StoredContents;
use super::error::FormatError;
use super::pictures::{Pictures, number_of, picture_name};
use crate::base::density::Density;
use crate::base::pixel_size::PixelSize;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::{Cutout, Figure};
use crate::paint::model::gap::{ErasedArea, Gap, Gaps};
use crate::paint::model::limits::Limit;
use crate::paint::model::picture::Picture;
use crate::paint::model::ruler::LengthUnit;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Arrows, Colour, Dash, OPACITIES, Style, WIDTHS};
use crate::paint::model::tags::{GroupNumber, Tags};

/// The version that this release writes, and the newest that it reads.
pub(super) const VERSION: u32 = 2;

/// The whole of `drawing.json`.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredDrawing {
    version: u32,
    size: [u32; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    density: Option<Density>,
    #[serde(default)]
    unit: LengthUnit,
    /// The upright size of each picture.
    pictures: Vec<[u32; 2]>,
    backdrop: Option<StoredPagePicture>,
    /// The outlines of gaps, each once, since one pass of the eraser may cross many shapes.
    #[serde(rename = "rubbings")]
    gap_outlines: Vec<StoredPath>,
    shapes: Vec<StoredShape>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stencil: Option<StoredPagePicture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plane: Option<StoredPlane>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hidden_answers: Option<Vec<(usize, StoredShape)>>,
}

/// The backdrop or the stencil.
#[derive(Serialize, Deserialize)]
struct StoredPagePicture {
    picture: usize,
    /// Where version 1 has its corner.
    #[serde(default, skip_serializing)]
    origin: [i32; 2],
    transform: Option<[f64; 6]>,
    /// What is left of it, if that is not all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outline: Option<StoredPath>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gaps: Vec<StoredGap>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mosaics: Vec<StoredAttachedMosaic>,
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    flat_ends: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    clear_white: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tints: BTreeMap<usize, Colour>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gaps: Vec<StoredGap>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mosaics: Vec<StoredAttachedMosaic>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<GroupNumber>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    locked: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    answer: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stamp: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    marks: Option<Box<StoredMarks>>,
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
    /// The gaps of `shape` as they are stored.
    fn store_all(&mut self, shape: &Shape) -> Vec<StoredGap> {
        shape.gaps().iter().map(|gap| self.store(gap)).collect()
    }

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
        let mut gap_outlines = GapOutlines::default();
        let [backdrop, stencil] = [&drawing.backdrop, &drawing.stencil]
            .map(|shape| StoredPagePicture::of(shape.as_ref()?, pictures, &mut gap_outlines));
        let shapes = drawing
            .shapes
            .iter()
            .map(|shape| StoredShape::of(shape, pictures, &mut gap_outlines))
            .collect();
        let hidden_answers = drawing.hidden_answers.as_ref().map(|hidden| {
            let stored = hidden.iter().map(|(index, shape)| {
                (*index, StoredShape::of(shape, pictures, &mut gap_outlines))
            });
            stored.collect()
        });
        let sides = |size: PixelSize| [size.width(), size.height()];
        Self {
            version: VERSION,
            size: sides(drawing.size),
            density: drawing.density,
            unit: drawing.unit,
            pictures: pictures.iter().map(|picture| sides(picture.size)).collect(),
            backdrop,
            gap_outlines: gap_outlines.paths,
            shapes,
            stencil,
            plane: drawing.plane.map(StoredPlane::of),
            hidden_answers,
        }
    }

    /// How many points its brushes' strokes come to, which can be many times what they store.
    fn brushed_points(&self) -> usize {
        let hidden = self.hidden_answers.iter().flatten().map(|(_, shape)| shape);
        let counts = self
            .shapes
            .iter()
            .chain(hidden)
            .map(|shape| match &shape.figure {
                StoredFigure::Brushed(stroke) => stroke.point_count(),
                _ => 0,
            });
        counts.sum()
    }

    /// The drawing and its pictures, if everything in it is within bounds.
    pub(super) fn into_contents(
        self,
        mut load: impl FnMut(&str) -> Result<Vec<u8>, FormatError>,
    ) -> Result<StoredContents, FormatError> {
        let size = pixel_size(self.size)?;
        if self.density.is_some_and(|density| !density.is_plausible()) {
            return Err(FormatError::Damaged);
        }
        Limit::Shapes.check(self.shapes.len())?;
        Limit::Points.check(self.brushed_points())?;
        let mut pictures = Pictures::new();
        for (index, sides) in self.pictures.into_iter().enumerate() {
            pictures.push(Arc::new(Picture {
                size: pixel_size(sides)?,
                bytes: load(&picture_name(index))?,
            }));
        }
        let gap_outlines = self
            .gap_outlines
            .into_iter()
            .map(|path| path.to_path().map(ErasedArea::new).map(Arc::new));
        let gap_outlines = gap_outlines.collect::<Result<Vec<_>, _>>()?;
        let [backdrop, stencil] = [self.backdrop, self.stencil].map(|stored| {
            stored
                .map(|stored| stored.into_shape(&pictures, &gap_outlines).map(Arc::new))
                .transpose()
        });
        let shapes = self
            .shapes
            .into_iter()
            .map(|shape| shape.into_shape(&pictures, &gap_outlines).map(Arc::new));
        let shapes = shapes.collect::<Result<_, _>>()?;
        let hidden_answers = self.hidden_answers.map(|hidden| {
            let shapes = hidden.into_iter().map(|(index, shape)| {
                Ok((index, Arc::new(shape.into_shape(&pictures, &gap_outlines)?)))
            });
            shapes.collect::<Result<_, FormatError>>()
        });
        Ok(StoredContents {
            drawing: Drawing {
                size,
                density: self.density,
                unit: self.unit,
                backdrop: backdrop?,
                stencil: stencil?,
                plane: self.plane.map(StoredPlane::into_plane).transpose()?,
                shapes,
                hidden_answers: hidden_answers.transpose()?,
            },
            pictures,
            version: self.version,
        })
    }
}

/// The `stored` gaps, whose outlines are among `gap_outlines`.
fn to_gaps(stored: &[StoredGap], gap_outlines: &[Arc<ErasedArea>]) -> Result<Gaps, FormatError> {
    let gaps = stored.iter().map(|gap| {
        Ok(Gap {
            area: resolve(gap_outlines, gap.outline)?,
            to_shape: Affine::new(gap.transform),
        })
    });
    gaps.collect()
}

impl StoredPagePicture {
    /// The page's picture `shape` as it is stored.
    fn of(shape: &Shape, pictures: &mut Pictures, gap_outlines: &mut GapOutlines) -> Option<Self> {
        Some(Self {
            picture: number_of(shape.figure().picture()?, pictures),
            origin: [0, 0],
            transform: Some(shape.transform().as_coeffs()),
            outline: match shape.figure() {
                Figure::Cutout(cutout) => Some(StoredPath::of(&cutout.outline)),
                _ => None,
            },
            gaps: gap_outlines.store_all(shape),
            mosaics: store_mosaics(shape),
        })
    }

    /// The page's picture, if the editor could have made it.
    fn into_shape(
        self,
        pictures: &Pictures,
        gap_outlines: &[Arc<ErasedArea>],
    ) -> Result<Shape, FormatError> {
        let (picture, [x, y]) = (resolve(pictures, self.picture)?, self.origin);
        let figure = match self.outline {
            Some(outline) => Figure::Cutout(Cutout {
                picture,
                outline: outline.to_path()?,
            }),
            None => Figure::Picture(picture),
        };
        let transform = self.transform.map_or(
            Affine::translate(Vec2::new(x.into(), y.into())),
            Affine::new,
        );
        let shape = Shape::new(figure, Style::default())
            .transformed(transform)
            .with_gaps_and_tints(to_gaps(&self.gaps, gap_outlines)?, BTreeMap::new())
            .with_mosaics(to_mosaics(self.mosaics)?);
        shape
            .is_valid()
            .then_some(shape)
            .ok_or(FormatError::Damaged)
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
            has_flat_ends,
            has_clear_white,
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
            flat_ends: has_flat_ends,
            clear_white: has_clear_white,
            group: shape.tags().group,
            locked: shape.tags().is_locked,
            answer: shape.tags().is_answer,
            stamp: shape.tags().is_stamp,
            marks: shape.marks().map(|marks| Box::new(StoredMarks::of(marks))),
            tints: shape.tints().clone(),
            gaps: gap_outlines.store_all(shape),
            mosaics: store_mosaics(shape),
        }
    }

    /// The shape, if the editor could have made it.
    fn into_shape(
        self,
        pictures: &Pictures,
        gap_outlines: &[Arc<ErasedArea>],
    ) -> Result<Shape, FormatError> {
        let style = Style {
            foreground: self.foreground,
            background: self.background,
            width: self.width,
            dash: self.dash,
            arrows: self.arrows,
            opacity: self.opacity,
            has_flat_ends: self.flat_ends,
            has_clear_white: self.clear_white,
        };
        let own_tags = Tags {
            group: self.group,
            is_locked: self.locked,
            is_answer: self.answer,
            is_stamp: self.stamp,
            marks: self
                .marks
                .map(|marks| marks.into_marks().map(Arc::new))
                .transpose()?,
        };
        let shape = Shape::new(self.figure.into_figure(pictures)?, style)
            .tagged(|tags| *tags = own_tags)
            .transformed(Affine::new(self.transform))
            .with_gaps_and_tints(to_gaps(&self.gaps, gap_outlines)?, self.tints)
            .with_mosaics(to_mosaics(self.mosaics)?);
        let is_possible =
            WIDTHS.contains(&style.width) && OPACITIES.contains(&style.opacity) && shape.is_valid();
        is_possible.then_some(shape).ok_or(FormatError::Damaged)
    }
}
