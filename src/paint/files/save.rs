//! Saves a drawing in the format that a file's extension names.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use tempfile::{NamedTempFile, TempPath};

use super::artwork::{Artwork, metadata_of};
use super::file_format::FileFormat;
use crate::base::storage;
use crate::codec::{self, DecodeError, EncodeError, Encoding};
use crate::paint::files::format::{self, FormatError};
use crate::paint::model::drawing::Drawing;
use crate::paint::render::flat::{self, PageBackground};
use crate::paint::render::vector::{PaperPage, Printout};
use crate::paint::render::{Detail, RenderError};

/// Where and how to save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SaveTarget {
    pub(crate) path: PathBuf,
    pub(crate) format: FileFormat,
    pub(crate) jpeg_quality: u8,
}

impl SaveTarget {
    /// The file at `path`, in the format of its extension.
    pub(crate) fn new(path: PathBuf) -> Result<Self, SaveError> {
        let format = FileFormat::of_path(&path).ok_or(SaveError::UnknownExtension)?;
        Ok(Self {
            path,
            format,
            jpeg_quality: codec::JPEG_QUALITY,
        })
    }

    /// Where Save goes for `artwork`, which was opened from `path`; `None` if it has to ask.
    pub(crate) fn of_opened(path: &Path, artwork: &Artwork) -> Option<Self> {
        // Saving over a picture that opened only in part would destroy whatever else it holds.
        let target = Self::new(path.to_owned()).ok();
        target.filter(|target| target.format.can_reopen() && artwork.warning().is_none())
    }

    /// Whether saving `drawing` here is only an export, which leaves it unsaved.
    pub(crate) fn is_export_of(&self, drawing: &Drawing) -> bool {
        // A picture is either the sheet or the key, and the worksheet is both.
        !self.format.can_reopen() || (self.format.is_flat() && drawing.has_answers())
    }
}

impl AsRef<Path> for SaveTarget {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

/// Why a drawing was not saved.
#[derive(Debug)]
pub(crate) enum SaveError {
    UnknownExtension,
    File(io::Error),
    Picture(DecodeError),
    Drawing(FormatError),
    Render(cairo::Error),
    Encode(EncodeError),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::File(error)
    }
}

impl From<RenderError> for SaveError {
    fn from(error: RenderError) -> Self {
        match error {
            RenderError::Picture(error) => Self::Picture(error),
            RenderError::Cairo(error) => Self::Render(error),
        }
    }
}

impl Artwork {
    /// Writes the file, or leaves whatever was there as it was.
    pub(crate) fn save(&self, target: &SaveTarget) -> Result<(), SaveError> {
        let bytes = match target.format {
            FileFormat::Recreio => format::write(&self.drawing).map_err(SaveError::Drawing)?,
            FileFormat::Png => self.encode(Encoding::Png)?,
            FileFormat::Jpeg => self.encode(Encoding::Jpeg {
                quality: target.jpeg_quality,
            })?,
            FileFormat::Bmp => self.encode(Encoding::Bmp)?,
            FileFormat::Pdf => self.paper_page()?.to_pdf().map_err(SaveError::Render)?,
            FileFormat::Svg => self.paper_page()?.to_svg().map_err(SaveError::Render)?,
        };
        storage::write(&target.path, &bytes).map_err(SaveError::File)
    }

    /// The page as a flat picture file, which holds only what is seen.
    pub(crate) fn encode(&self, encoding: Encoding) -> Result<Vec<u8>, SaveError> {
        let background = if encoding == Encoding::Png {
            PageBackground::Clear
        } else {
            PageBackground::White
        };
        let pixels = flat::render(&self.drawing, &self.rasters, 1.0, background)?;
        let metadata = metadata_of(&self.drawing).with_density(self.drawing.density);
        codec::encode_with(&pixels, encoding, &metadata).map_err(SaveError::Encode)
    }

    /// Writes a PDF of the pupils' sheet, and then of the key under this `heading`.
    pub(crate) fn export_with_key(&self, path: &Path, heading: String) -> Result<(), SaveError> {
        let page_of = |drawing| {
            Self {
                drawing: Arc::new(drawing),
                ..self.clone()
            }
            .paper_page()
        };
        let sheet = page_of(self.drawing.with_answers_hidden())?;
        let key = page_of(self.drawing.with_answers_shown())?.headed(heading);
        let bytes = sheet.to_pdf_with(&[key]).map_err(SaveError::Render)?;
        storage::write(path, &bytes).map_err(SaveError::File)
    }

    /// Writes the file that `printout` describes. It lasts as long as its path is held.
    pub(crate) fn print_to_temporary_file(
        &self,
        printout: Printout,
    ) -> Result<TempPath, SaveError> {
        let bytes = self
            .paper_page()?
            .print(printout)
            .map_err(SaveError::Render)?;
        let file = NamedTempFile::with_suffix(".pdf")?;
        fs::write(&file, bytes)?;
        Ok(file.into_temp_path())
    }

    /// The page, ready for paper.
    pub(crate) fn paper_page(&self) -> Result<PaperPage, SaveError> {
        Ok(PaperPage::new(
            &self.drawing,
            &self.rasters,
            metadata_of(&self.drawing).date(),
        )?)
    }

    /// What pasting it adds: its shapes, or else one picture of all that the page shows.
    pub(crate) fn for_pasting(self) -> Result<Self, SaveError> {
        match self
            .drawing
            .backdrop
            .as_ref()
            .or(self.drawing.stencil.as_ref())
        {
            Some(_) => self.into_picture(),
            None => Ok(self),
        }
    }

    /// A page that is one picture of all that this shows. An untouched picture keeps its file.
    pub(crate) fn into_picture(self) -> Result<Self, SaveError> {
        let bare = self
            .drawing
            .page_picture()
            .cloned()
            .map(Drawing::of_picture);
        match bare {
            Some(bare)
                if bare.has_page_of(&self.drawing) && bare.layers().eq(self.drawing.layers()) =>
            {
                Ok(self)
            }
            _ => Self::of_picture(self.encode(Encoding::Png)?, Detail::Overview)
                .map_err(SaveError::Picture),
        }
    }
}
