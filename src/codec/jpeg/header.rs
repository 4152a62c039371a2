//! A JPEG's EXIF data, ICC profile and density, as img-parts finds them.

use img_parts::jpeg::{Jpeg, markers};
use img_parts::{ImageEXIF, ImageICC};

use super::structure::{END_OF_IMAGE, Structure};
use crate::base::density::Density;
use crate::codec::exif;
use crate::codec::pixels::Corrections;

/// The segments before a JPEG's first scan.
pub(super) struct Header(Jpeg);

impl Header {
    /// The header of `file`, unless it is malformed.
    pub(super) fn read(file: &Structure<'_>) -> Option<Self> {
        // img-parts must own its bytes, so it gets none of the pixels.
        let bytes = [file.header, END_OF_IMAGE].concat();
        Jpeg::from_bytes(bytes.into()).ok().map(Self)
    }

    /// How the pixels are to be shown.
    pub(super) fn corrections(&self) -> Corrections {
        let tags = self.0.exif().and_then(|data| exif::parse(&data));
        Corrections {
            orientation: exif::orientation(tags.as_ref()),
            profile: self.0.icc_profile().map(Vec::from).unwrap_or_default(),
        }
    }

    /// The density in the JFIF segment, whose fields neither img-parts nor zune-jpeg reads.
    pub(super) fn density(&self) -> Option<Density> {
        let mut segments = self.0.segments_by_marker(markers::APP0);
        let jfif = segments.find_map(|segment| segment.contents().strip_prefix(b"JFIF\0"))?;
        let &[_major, _minor, unit, x1, x0, y1, y0] = jfif.first_chunk()?;
        let [x, y] = [[x1, x0], [y1, y0]].map(|number| f64::from(u16::from_be_bytes(number)));
        match unit {
            1 => Density::per_inch(x, y),
            2 => Density::per_metre(x * 100.0, y * 100.0),
            _ => None,
        }
    }
}
