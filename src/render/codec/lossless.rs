//! Decodes BMP and PNG.

use std::io::{Cursor, ErrorKind};

use image::codecs::bmp::BmpDecoder;
use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError};

use super::pixels::{Metadata, Pixels, Shape};
use super::{DecodeError, Decoded, Warning, check_size};

/// Where a BMP's information header starts; the offsets in it count from here.
const BMP_HEADER: usize = 14;

/// Decodes a PNG of any depth and colour type.
pub(super) fn decode_png(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let mut decoder = PngDecoder::new(Cursor::new(bytes))?;
    let metadata = Metadata {
        orientation: decoder.orientation().unwrap_or(Orientation::NoTransforms),
        profile: decoder.icc_profile().ok().flatten().unwrap_or_default(),
    };
    let (data, shape) = read(decoder)?;
    Ok(Decoded {
        pixels: Pixels::develop(data, shape, &metadata),
        warning: None,
    })
}

/// Decodes a BMP of any kind.
pub(super) fn decode_bmp(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let header = bytes.get(BMP_HEADER..).unwrap_or_default();
    match field(header, 0).ok_or(DecodeError::Incomplete)? {
        // Any text can start with "BM".
        ..12 | 125.. => return Err(DecodeError::NotAPicture),
        // The decoder would report a side over 65,535 as damage.
        40.. => {
            let side = |offset| field(header, offset).ok_or(DecodeError::Incomplete);
            check_size(side(4)?, side(8)?.cast_signed().unsigned_abs())?;
        }
        _ => {}
    }
    let (mut data, shape) = read(BmpDecoder::new(Cursor::new(bytes))?)?;

    // Some programs declare an alpha channel and never fill it in.
    let rgba = data.as_chunks_mut::<4>().0;
    let is_blank = shape.has_alpha && rgba.iter().all(|[.., alpha]| *alpha == 0);
    if is_blank {
        rgba.iter_mut().for_each(|[.., alpha]| *alpha = u8::MAX);
    }
    let metadata = Metadata {
        orientation: Orientation::NoTransforms,
        profile: bmp_profile(header).unwrap_or_default().to_vec(),
    };
    Ok(Decoded {
        pixels: Pixels::develop(data, shape, &metadata),
        warning: is_blank.then_some(Warning::AllTransparent),
    })
}

/// The ICC profile that a version 5 `header` embeds.
fn bmp_profile(header: &[u8]) -> Option<&[u8]> {
    if field(header, 0)? != 124 || field(header, 56)? != u32::from_be_bytes(*b"MBED") {
        return None;
    }
    header
        .get(field(header, 112)? as usize..)?
        .get(..field(header, 116)? as usize)
}

/// The four-byte number at `offset` in a BMP's `header`.
fn field(header: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*header.get(offset..)?.first_chunk()?))
}

/// Reads the pixels as RGB or RGBA, if their number is within the limits.
fn read(decoder: impl ImageDecoder) -> Result<(Vec<u8>, Shape), DecodeError> {
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let has_alpha = decoder.color_type().has_alpha();
    let picture = DynamicImage::from_decoder(decoder)?;
    let data = if has_alpha {
        picture.into_rgba8().into_raw()
    } else {
        picture.into_rgb8().into_raw()
    };
    Ok((
        data,
        Shape {
            width,
            height,
            has_alpha,
        },
    ))
}

impl From<ImageError> for DecodeError {
    /// Keeps the cause, as far as users can act on it.
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Self::Incomplete
            }
            ImageError::Unsupported(_) => Self::UnsupportedKind,
            _ => Self::Damaged,
        }
    }
}
