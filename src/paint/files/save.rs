//! Saves a drawing in the format that a file's extension names.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::artwork::{Artwork, metadata_of};
use crate::base::storage;
use crate::codec::{self, DecodeError, EncodeError, Encoding};
use crate::paint::files::format::{self, FormatError};
use crate::paint::model::drawing::Drawing;
use crate::paint::render::flat::{self, Paper};
use crate::paint::render::vector::PaperPage;
use crate::paint::render::{Detail, RenderError};

/// A format that a drawing can be saved in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFormat {
    Recreio,
    Png,
    Jpeg,
    Bmp,
    Pdf,
    Svg,
}

impl FileFormat {
    pub(crate) const ALL: [Self; 6] = [
        Self::Recreio,
        Self::Png,
        Self::Jpeg,
        Self::Bmp,
        Self::Pdf,
        Self::Svg,
    ];

    /// Its extensions, the usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Recreio => &["recreio"],
            Self::Png => &["png"],
            Self::Jpeg => &["jpg", "jpeg"],
            Self::Bmp => &["bmp"],
            Self::Pdf => &["pdf"],
            Self::Svg => &["svg"],
        }
    }

    /// The format that the extension of `path` names, in either case.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let has_it = |format: &Self| {
            format
                .extensions()
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
        };
        Self::ALL.into_iter().find(has_it)
    }

    /// Whether it holds only the pixels that are seen.
    pub(crate) fn is_flat(self) -> bool {
        matches!(self, Self::Png | Self::Jpeg | Self::Bmp)
    }

    /// Whether Recreio can open it again. If not, saving in it is only an export.
    pub(crate) fn can_reopen(self) -> bool {
        !matches!(self, Self::Pdf | Self::Svg)
    }
}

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
        let paper = if encoding == Encoding::Png {
            Paper::Clear
        } else {
            Paper::White
        };
        let pixels = flat::render(&self.drawing, &self.rasters, 1.0, paper)?;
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
