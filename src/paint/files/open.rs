//! Opens a drawing or a picture, going by its content and never by its name.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use super::artwork::{Artwork, metadata_of};
use crate::base::storage;
use crate::codec::{self, DecodeError, Format, Metadata, Pixels, Warning};
use crate::paint::files::format::{self, FormatError, StoredContents};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::limits::Limit;
use crate::paint::render::text::repair::repair_version_1;
use crate::paint::render::{Detail, Rasters, RenderError};

/// The largest file that can hold a drawing within the format's limits.
const MAX_FILE: u64 = 5 << 28;

/// Why a file did not open.
#[derive(Debug)]
pub(crate) enum OpenError {
    File(io::Error),
    Picture(DecodeError),
    Drawing(FormatError),
}

impl From<RenderError> for OpenError {
    fn from(error: RenderError) -> Self {
        Self::Picture(match error {
            RenderError::Picture(error) => error,
            RenderError::Cairo(_) => DecodeError::Damaged,
        })
    }
}

impl Artwork {
    /// The drawing or picture at `path`.
    pub(crate) fn open(path: &Path, detail: Detail) -> Result<Self, OpenError> {
        let metadata = storage::ordinary_file(path).map_err(OpenError::File)?;
        if metadata.len() > MAX_FILE {
            return Err(OpenError::Drawing(FormatError::OverLimit(
                Limit::PictureBytes,
            )));
        }
        Self::from_bytes(fs::read(path).map_err(OpenError::File)?, detail)
    }

    /// The drawing or picture in `bytes`.
    pub(crate) fn from_bytes(bytes: Vec<u8>, detail: Detail) -> Result<Self, OpenError> {
        if format::is_archive(&bytes) {
            return Self::of(format::read(&bytes).map_err(OpenError::Drawing)?);
        }
        let size = Limit::PictureBytes.check(bytes.len());
        size.map_err(|limit| OpenError::Drawing(limit.into()))?;
        Self::of_picture(bytes, detail).map_err(OpenError::Picture)
    }

    /// A page that is the picture in `bytes`.
    pub(super) fn of_picture(bytes: Vec<u8>, detail: Detail) -> Result<Self, DecodeError> {
        let (rasters, metadata) = (Rasters::default(), Metadata::read(&bytes));
        let picture = if Format::of(&bytes).is_some_and(Format::needs_loader) {
            // As a PNG, it opens on a computer with no loader too.
            rasters.open_as_png(codec::decode(&bytes)?, &metadata)?
        } else {
            rasters.open(bytes, detail)?
        };
        Ok(Self {
            drawing: Arc::new(Drawing {
                density: metadata.density,
                ..Drawing::of_picture(picture)
            }),
            rasters,
        })
    }

    /// A page that is a picture of `pixels`.
    pub(super) fn of_pixels(pixels: Pixels) -> Result<Self, OpenError> {
        let rasters = Rasters::default();
        let picture = rasters
            .open_as_png(pixels.into(), &Metadata::default())
            .map_err(OpenError::Picture)?;
        Ok(Self {
            drawing: Drawing::of_picture(picture).into(),
            rasters,
        })
    }

    /// The drawing in `contents`, brought up to date, with its pictures tried and its shapes measured.
    pub(super) fn of(contents: StoredContents) -> Result<Self, OpenError> {
        let drawing = match contents.version {
            1 => Drawing {
                density: metadata_of(&contents.drawing).density,
                ..repair_version_1(contents.drawing)
            },
            _ => contents.drawing,
        };
        let rasters = Rasters::default();
        rasters
            .add(drawing.pictures())
            .map_err(OpenError::Picture)?;
        // Shapes remember this, so selecting them all will not have the main thread work it out.
        for shape in drawing.shapes.iter() {
            shape.area();
        }
        Ok(Self {
            drawing: Arc::new(drawing),
            rasters,
        })
    }

    /// What is wrong with the page's picture, though it opened.
    pub(crate) fn warning(&self) -> Option<Warning> {
        self.rasters.warning(self.drawing.page_picture()?)
    }
}
