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

/// The longest side of a picture, in pixels. Cairo paints nothing from much longer ones.
pub(crate) const MAX_SIDE: u32 = 30_000;

/// The most pixels in a picture, in millions.
pub(crate) const MAX_MEGAPIXELS: u64 = 120;

/// A picture that was opened.
#[derive(Debug)]
pub(crate) struct Decoded {
    pub(crate) pixels: Pixels,
    pub(crate) warning: Option<Warning>,
}

/// A smaller picture to show while the whole one is decoded.
#[derive(Debug)]
pub(crate) struct Preview {
    pub(crate) pixels: Pixels,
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
        Ok(ImageFormat::Gif) => system::decode(bytes, "GIF"),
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
    match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) => jpeg::decode_preview(bytes, longest_side),
        _ => Ok(None),
    }
}

/// Refuses a size that is empty or beyond the limits, before any memory is spent on it.
fn check_size(width: u32, height: u32) -> Result<(), DecodeError> {
    let area = u64::from(width) * u64::from(height);
    if area == 0 {
        Err(DecodeError::Damaged)
    } else if width.max(height) > MAX_SIDE || area > MAX_MEGAPIXELS * 1_000_000 {
        Err(DecodeError::TooLarge { width, height })
    } else {
        Ok(())
    }
}
