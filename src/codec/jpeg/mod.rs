//! Decodes JPEG. Its segments are read here first, since the decoder does not tell when a file
//! is cut off, and applies neither orientation nor profile.

mod header;
mod structure;

use self::header::Header;
use self::structure::Structure;
use super::decode_error::DecodeError;
use super::decoded::{Decoded, ReducedPicture, Warning};
use super::format::Format;
use super::pixels::{Corrections, Pixels};
use super::{cmyk, orient, system, toolkit};
use crate::base::density::Density;

/// Decodes the whole picture, or as much of it as the file holds.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let jpeg = Jpeg::read(bytes)?;
    let pixels = match cmyk::decode_jpeg(bytes, &jpeg.corrections) {
        Some(pixels) => pixels,
        // gdk-pixbuf feeds libjpeg in pieces, which its arithmetic decoder does not take.
        None if jpeg.file.is_arithmetic => {
            let (data, layout) = toolkit::read(jpeg.file.body.concat())?;
            Pixels::normalize(data, layout, &jpeg.corrections)
        }
        None => jpeg.pixels(1)?,
    };
    Ok(jpeg.decoded(pixels))
}

/// Decodes at the smallest of the decoder's own scales that is still `longest_side` long.
pub(super) fn decode_preview(
    bytes: &[u8],
    longest_side: u32,
) -> Result<Option<ReducedPicture>, DecodeError> {
    let jpeg = Jpeg::read(bytes)?;
    let is_enough =
        |divisor: &u32| jpeg.file.width.max(jpeg.file.height).div_ceil(*divisor) >= longest_side;
    // The quick decoder cannot apply a CMYK profile, so it would show other colours.
    let is_cmyk = jpeg.corrections.profile.get(16..20) == Some(b"CMYK");
    let is_quick = !is_cmyk && !jpeg.file.is_arithmetic;
    let Some(divisor) = [8, 4, 2].into_iter().find(is_enough).filter(|_| is_quick) else {
        return Ok(None);
    };
    let (full_width, full_height) = orient::upright_size(
        jpeg.file.width,
        jpeg.file.height,
        jpeg.corrections.orientation,
    );
    Ok(Some(ReducedPicture {
        decoded: jpeg.decoded(jpeg.pixels(divisor)?),
        full_width,
        full_height,
    }))
}

/// The density that the JFIF segment gives.
pub(super) fn density(bytes: &[u8]) -> Option<Density> {
    Header::read(&Structure::read(bytes).ok()?)?.density()
}

/// The ICC profile, or nothing.
pub(super) fn profile(bytes: &[u8]) -> Vec<u8> {
    Jpeg::read(bytes)
        .map(|jpeg| jpeg.corrections.profile)
        .unwrap_or_default()
}

/// Whether a video follows the picture, as in a phone's motion photo.
pub(super) fn has_video(bytes: &[u8]) -> bool {
    Structure::read(bytes).is_ok_and(|file| file.trailer.windows(4).any(|name| name == b"ftyp"))
}

/// A JPEG whose segments have been read.
struct Jpeg<'a> {
    file: Structure<'a>,
    corrections: Corrections,
}

impl<'a> Jpeg<'a> {
    /// Reads all but the pixels. Metadata that is malformed counts as missing.
    fn read(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        let file = Structure::read(bytes)?;
        let corrections = Header::read(&file)
            .map(|header| header.corrections())
            .unwrap_or_default();
        Ok(Self { file, corrections })
    }

    /// `pixels`, with a warning if the file is cut off.
    fn decoded(&self, pixels: Pixels) -> Decoded {
        Decoded {
            pixels,
            warning: self.file.is_cut.then_some(Warning::CutOff),
        }
    }

    /// The picture, with its sides divided by 1, 2, 4 or 8.
    fn pixels(&self, divisor: u32) -> Result<Pixels, DecodeError> {
        let pixbuf = system::load(&self.file.body, Format::Jpeg, divisor)?;
        Ok(system::normalize(pixbuf, &self.corrections))
    }
}
