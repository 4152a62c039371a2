//! Decodes and encodes pictures, in memory, on any thread and with no display.
//!
//! JPEG goes through gdk-pixbuf for libjpeg-turbo's speed, and so do the rarer formats that the
//! system can read. BMP and PNG go through `image`, as gdk-pixbuf misreads some kinds of the
//! first and is slow to write the second.

mod encode;
mod inks;
mod jpeg;
mod lossless;
mod orient;
mod pixels;
mod profile;
mod system;
#[cfg(test)]
mod tests;

use image::ImageFormat;

pub(crate) use encode::{EncodeError, Encoding, encode};
pub(crate) use pixels::Pixels;

use crate::paint::picture::PixelSize;

/// The quality that a JPEG is saved with, unless the user asks for another.
pub(crate) const JPEG_QUALITY: u8 = 92;

/// A picture that was opened.
#[derive(Debug)]
pub(crate) struct Decoded {
    pub(crate) pixels: Pixels,
    pub(crate) warning: Option<Warning>,
}

/// A smaller picture, to show until the whole one is needed.
#[derive(Debug)]
pub(crate) struct Preview {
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
}

/// Why a picture was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecodeError {
    Empty,
    NotAPicture,
    /// A format, named here, that there is no good decoder for on this system.
    UnsupportedFormat(&'static str),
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
    match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) => jpeg::decode(bytes),
        Ok(ImageFormat::Bmp) => lossless::decode_bmp(bytes),
        Ok(ImageFormat::Png) => lossless::decode_png(bytes),
        Ok(ImageFormat::Gif) => system::decode_gif(bytes),
        Ok(ImageFormat::WebP) => system::decode(bytes, "WebP"),
        // gdk-pixbuf has a loader, but it darkens whatever is partly transparent.
        Ok(ImageFormat::Tiff) => Err(DecodeError::UnsupportedFormat("TIFF")),
        Ok(ImageFormat::Avif) => Err(DecodeError::UnsupportedFormat("AVIF")),
        _ if bytes.get(4..11) == Some(b"ftyphei") => Err(DecodeError::UnsupportedFormat("HEIC")),
        _ if bytes.is_empty() => Err(DecodeError::Empty),
        _ => Err(DecodeError::NotAPicture),
    }
}

/// A big JPEG at a half, a quarter or an eighth of its size, yet `longest_side` long at least.
///
/// `None` means that there is nothing quicker than [`decode`].
pub(crate) fn decode_preview(
    bytes: &[u8],
    longest_side: u32,
) -> Result<Option<Preview>, DecodeError> {
    if is_jpeg(bytes) {
        jpeg::decode_preview(bytes, longest_side)
    } else {
        Ok(None)
    }
}

/// Whether `bytes` start as a JPEG does.
pub(crate) fn is_jpeg(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Jpeg))
}

/// Refuses a size that is empty or beyond the limits, before any memory is spent on it.
fn check_size(width: u32, height: u32) -> Result<(), DecodeError> {
    match PixelSize::new(width, height) {
        Some(_) => Ok(()),
        None if width == 0 || height == 0 => Err(DecodeError::Damaged),
        None => Err(DecodeError::TooLarge { width, height }),
    }
}
