//! Decodes and encodes pictures, in memory, on any thread and with no display.
//!
//! JPEG goes through gdk-pixbuf for libjpeg-turbo's speed, and TIFF through GTK's libtiff. Only
//! HEIC and AVIF need a loader that a system may lack; the other decoders are compiled in.

mod bmp;
mod cmyk;
mod decode_error;
mod decoded;
mod density;
mod encode;
mod exif;
mod extras;
mod format;
mod heif;
mod jpeg;
pub(crate) mod messages;
mod metadata;
mod orient;
mod pixel_layout;
mod pixels;
mod png;
mod profile;
mod system;
#[cfg(test)]
mod tests;
mod tiff;
mod toolkit;
mod web;

pub(crate) use self::decode_error::DecodeError;
pub(crate) use self::decoded::{Decoded, ReducedPicture, Warning};
pub(crate) use self::encode::{EncodeError, Encoding, encode, encode_with};
pub(crate) use self::extras::Extras;
pub(crate) use self::format::Format;
pub(crate) use self::metadata::Metadata;
pub(crate) use self::pixels::{Pixels, unpremultiply};
pub(crate) use self::system::rasterize_svg;

/// The quality that a JPEG is saved with, unless the user asks for another.
pub(crate) const JPEG_QUALITY: u8 = 92;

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
