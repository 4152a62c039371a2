//! Decodes the first page of a TIFF.
//!
//! The `tiff` crate reads its tags, but not the fax, palette and JPEG kinds that scanners write.
//! So the pixels come from libtiff, but for the few kinds that it gets wrong.

use std::io::Cursor;

use image::GrayAlphaImage;
use image::metadata::Orientation;
use tiff::decoder::{DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::cmyk::CmykConverter;
use super::decode_error::{DecodeError, check_size};
use super::decoded::{Decoded, Warning};
use super::pixel_layout::PixelLayout;
use super::pixels::{Corrections, Pixels, unpack};
use super::toolkit;

type Decoder<'a> = tiff::decoder::Decoder<Cursor<&'a [u8]>>;

/// The bit of `NewSubfileType` that marks a thumbnail.
const THUMBNAIL: u32 = 1;

/// Decodes the first page, with a warning if there are more.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let mut decoder = Decoder::new(Cursor::new(bytes))?;
    let (width, height) = decoder.dimensions()?;
    check_size(width, height)?;
    // A camera's raw file is a TIFF that starts with a thumbnail.
    if is_thumbnail(&mut decoder) && decoder.get_tag(Tag::SubIfd).is_ok() {
        return Err(DecodeError::UnsupportedKind);
    }
    let orientation = decoder.get_tag_unsigned(Tag::Orientation).ok();
    let mut corrections = Corrections {
        orientation: orientation
            .and_then(Orientation::from_exif)
            .unwrap_or(Orientation::NoTransforms),
        profile: decoder.get_tag_u8_vec(Tag::IccProfile).unwrap_or_default(),
    };
    let (data, layout) = match read_beyond_libtiff(bytes, &corrections.profile) {
        Some(read) => read,
        None => {
            corrections.orientation = left_by_libtiff(corrections.orientation);
            toolkit::read(bytes.to_vec()).map_err(|error| match end_of_pixels(&mut decoder) {
                Some(end) if end > bytes.len() as u64 => DecodeError::Incomplete,
                _ => error,
            })?
        }
    };
    Ok(Decoded {
        pixels: Pixels::normalize(data, layout, &corrections),
        warning: has_more_pages(decoder).then_some(Warning::MorePages),
    })
}

/// Where the last strip or tile of pixels ends in the file.
fn end_of_pixels(decoder: &mut Decoder) -> Option<u64> {
    let mut either = |strips, tiles| {
        let numbers = decoder.get_tag_u64_vec(strips);
        numbers.or_else(|_| decoder.get_tag_u64_vec(tiles)).ok()
    };
    let starts = either(Tag::StripOffsets, Tag::TileOffsets)?;
    let lengths = either(Tag::StripByteCounts, Tag::TileByteCounts)?;
    let ends = starts.into_iter().zip(lengths);
    ends.map(|(start, length)| start.saturating_add(length))
        .max()
}

/// The pixels, if they are of a kind that libtiff gets wrong: CMYK, or grey with alpha.
fn read_beyond_libtiff(bytes: &[u8], profile: &[u8]) -> Option<(Vec<u8>, PixelLayout)> {
    let mut decoder = Decoder::new(Cursor::new(bytes)).ok()?;
    let (width, height) = decoder.dimensions().ok()?;
    match decoder.colortype().ok()? {
        ColorType::CMYK(8 | 16) => CmykConverter::new(profile)
            .unwrap_or(CmykConverter::Plain)
            .to_rgb(&samples(decoder, 4)?, width, height),
        ColorType::Multiband {
            bit_depth: 8 | 16,
            num_samples: 2,
        } => Some(unpack(
            GrayAlphaImage::from_raw(width, height, samples(decoder, 2)?)?.into(),
        )),
        _ => None,
    }
}

/// The `channels` of each pixel, with 8 bits each; `None` if they are stored in separate planes.
fn samples(mut decoder: Decoder, channels: usize) -> Option<Vec<u8>> {
    let (width, height) = decoder.dimensions().ok()?;
    let count = width as usize * height as usize * channels;
    // The size has been checked, and the crate's own limits are below Recreio's.
    let samples = match decoder.with_limits(Limits::unlimited()).read_image().ok()? {
        DecodingResult::U8(samples) => samples,
        DecodingResult::U16(samples) => samples.iter().map(|sample| (sample >> 8) as u8).collect(),
        _ => return None,
    };
    (samples.len() == count).then_some(samples)
}

/// What remains of `orientation` after libtiff, which flips rows and columns but never swaps them.
fn left_by_libtiff(orientation: Orientation) -> Orientation {
    match orientation {
        Orientation::Rotate90FlipH | Orientation::Rotate270FlipH => Orientation::Rotate90FlipH,
        Orientation::Rotate90 | Orientation::Rotate270 => Orientation::Rotate270FlipH,
        _ => Orientation::NoTransforms,
    }
}

/// Whether another page follows. A thumbnail is none.
fn has_more_pages(mut decoder: Decoder) -> bool {
    while decoder.more_images() && decoder.next_image().is_ok() {
        if !is_thumbnail(&mut decoder) {
            return true;
        }
    }
    false
}

/// Whether the page in hand is a small copy of another.
fn is_thumbnail(decoder: &mut Decoder) -> bool {
    decoder
        .get_tag_u32(Tag::NewSubfileType)
        .is_ok_and(|kind| kind & THUMBNAIL != 0)
}

impl From<TiffError> for DecodeError {
    fn from(error: TiffError) -> Self {
        match error {
            // Reading from memory fails only at its end.
            TiffError::IoError(_) => Self::Incomplete,
            TiffError::UnsupportedError(_) => Self::UnsupportedKind,
            _ => Self::Damaged,
        }
    }
}
