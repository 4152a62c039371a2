//! The pages that a drawing can start from, and the making of one out of any line drawing.

use std::sync::Arc;

use super::artwork::Artwork;
use super::clip_art::ClipArt;
use super::open::OpenError;
use crate::base::density::Density;
use crate::base::pixel_size::PixelSize;
use crate::codec::{DecodeError, Pixels};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::paper::PaperFormat;
use crate::paint::model::ruler::INCH;
use crate::paint::render::flat::{self, PageBackground};
use crate::paint::render::tracing;

/// The page that colouring pages and frames are drawn for, which lies on A4.
const PAGE: (u32, u32) = (1188, 840);
/// The longer side of their stencil, in pixels, which prints at 200 dots an inch.
const STENCIL_SIDE: u16 = 2376;
/// The most pixels that the lines of a drawing are traced in.
const MAX_TRACED: f64 = 9e6;

/// A page to start from.
#[derive(Clone, Debug)]
pub(crate) enum Starter {
    /// One with nothing drawn on it.
    Bare(Arc<Drawing>),
    /// Black lines on white.
    Colouring(ClipArt),
    /// A picture with a see-through middle.
    Frame(ClipArt),
}

impl Starter {
    /// How it looks, at most `side` pixels long or high.
    pub(crate) fn thumbnail(&self, side: u16) -> Result<Pixels, OpenError> {
        match self {
            Self::Bare(_) => Ok(self.artwork()?.shrunk(side, PageBackground::White)?),
            Self::Colouring(art) | Self::Frame(art) => art.pixels(side),
        }
    }

    /// A new drawing on it.
    pub(crate) fn artwork(&self) -> Result<Artwork, OpenError> {
        let stencil = match self {
            Self::Bare(drawing) => {
                return Ok(Artwork {
                    drawing: drawing.clone(),
                    ..Artwork::default()
                });
            }
            Self::Colouring(art) => lines_of(&art.pixels(STENCIL_SIDE)?)?,
            Self::Frame(art) => Artwork::of_pixels(art.pixels(STENCIL_SIDE)?)?,
        };
        let page = Drawing {
            size: PixelSize::new(PAGE.0, PAGE.1).unwrap_or(PixelSize::BLANK_PAGE),
            density: Some(Density::chosen(
                f64::from(PAGE.0) * INCH / PaperFormat::A4.millimetres().height,
            )),
            ..Drawing::default()
        };
        let drawing = stencil
            .drawing
            .page_picture()
            .map_or(page.clone(), |picture| page.under_stencil(picture.clone()));
        Ok(Artwork {
            drawing: drawing.into(),
            ..stencil
        })
    }
}

impl Artwork {
    /// A page that is a picture of this one's lines, with its paper see-through.
    pub(crate) fn lines(&self) -> Result<Self, OpenError> {
        // A small picture is enlarged, or the bucket would follow the steps of its pixels.
        let scale = (MAX_TRACED / self.drawing.size.rect().area())
            .sqrt()
            .min(2.0);
        lines_of(&flat::render(
            &self.drawing,
            &self.rasters,
            scale,
            PageBackground::White,
        )?)
    }
}

/// A page that is a picture of the lines of `page`.
fn lines_of(page: &Pixels) -> Result<Artwork, OpenError> {
    Artwork::of_pixels(tracing::lift_lines(page).ok_or(OpenError::Picture(DecodeError::Damaged))?)
}
