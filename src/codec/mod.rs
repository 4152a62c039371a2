//! Decodes and encodes pictures, in memory, on any thread and with no display.
//!
//! JPEG goes through gdk-pixbuf for libjpeg-turbo's speed, and TIFF through GTK's libtiff. Only
//! HEIC and AVIF need a loader that a system may lack; the other decoders are compiled in.

mod bmp;
mod cmyk;
mod encode;
mod exif;
mod extras;
mod format;
mod heif;
mod jpeg;
pub(crate) mod messages;
mod metadata;
mod orient;
mod pixels;
mod png;
mod profile;
mod system;
#[cfg(test)]
mod tests;
mod tiff;
mod toolkit;
mod web;

pub(crate) use self::encode::{EncodeError, Encoding, encode, encode_with};
pub(crate) use self::extras::Extras;
pub(crate) use self::format::Format;
pub(crate) use self::metadata::{Density, Metadata, SCREEN_DPI};
pub(crate) use self::pixels::{Pixels, unpremultiply};
use crate::base::pixel_size::PixelSize;

/// The quality that a JPEG is saved with, unless the user asks for another.
pub(crate) const JPEG_QUALITY: u8 = 92;

/// A picture that was opened.
#[derive(Debug)]
pub(crate) struct Decoded {
    pub(crate) pixels: Pixels,
    pub(crate) warning: Option<Warning>,
}

impl From<Pixels> for Decoded {
    fn from(pixels: Pixels) -> Self {
        Self {
            pixels,
            warning: None,
        }
    }
}

/// A smaller picture, to show until the whole one is needed.
#[derive(Debug)]
pub(crate) struct ReducedPicture {
    pub(crate) decoded: Decoded,
    /// The whole picture's width, once upright.
    pub(crate) full_width: u32,
    /// The whole picture's height, once upright.
    pub(crate) full_height: u32,
}

/// A flaw in a picture that opened all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// A JPEG ends early, so its lower part or its detail is missing.
    CutOff,
    /// A BMP calls every pixel transparent, and is shown opaque instead.
    AllTransparent,
    /// A TIFF has more pages than the first, which is the one that opens.
    MorePages,
}

/// Why a picture was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecodeError {
    Empty,
    NotAPicture,
    /// This system has no gdk-pixbuf loader for the format.
    NoLoader(Format),
    /// A rare kind of a known format, such as 12-bit JPEG.
    UnsupportedKind,
    Incomplete,
    Damaged,
    TooLarge {
        width: u32,
        height: u32,
    },
}

/// Opens the picture in `bytes`, whose content alone tells its format.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    match Format::of(bytes) {
        Some(Format::Png) => png::decode(bytes),
        Some(Format::Jpeg) => jpeg::decode(bytes),
        Some(Format::Bmp) => bmp::decode(bytes),
        Some(Format::WebP) => web::decode_webp(bytes),
        Some(Format::Tiff) => tiff::decode(bytes),
        Some(Format::Gif) => web::decode_gif(bytes),
        Some(format @ (Format::Heic | Format::Avif)) => heif::decode(bytes, format),
        None if bytes.is_empty() => Err(DecodeError::Empty),
        None => Err(DecodeError::NotAPicture),
    }
}

/// Like [`decode`], but lying as it is stored, whichever way its EXIF data says is up.
pub(crate) fn decode_unturned(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let Decoded { pixels, warning } = decode(bytes)?;
    let turn = exif::orientation(exif::of_file(bytes).as_ref());
    Ok(Decoded {
        pixels: pixels.turned(orient::inverse(turn)),
        warning,
    })
}

/// A big JPEG at a half, a quarter or an eighth of its size, yet `longest_side` long at least.
///
/// `None` means that there is nothing quicker than [`decode`].
pub(crate) fn decode_preview(
    bytes: &[u8],
    longest_side: u32,
) -> Result<Option<ReducedPicture>, DecodeError> {
    if Format::of(bytes) == Some(Format::Jpeg) {
        jpeg::decode_preview(bytes, longest_side)
    } else {
        Ok(None)
    }
}

/// Refuses a size that is empty or beyond the limits, before any memory is spent on it.
fn check_size(width: u32, height: u32) -> Result<(), DecodeError> {
    match PixelSize::new(width, height) {
        Some(_) => Ok(()),
        None if width == 0 || height == 0 => Err(DecodeError::Damaged),
        None => Err(DecodeError::TooLarge { width, height }),
    }
}
