//! Decodes PNG, and reads what its header says.

use std::io::Cursor;

use image::{DynamicImage, ImageBuffer};
use png::{BitDepth, ColorType, DecodingError, InterlaceInfo, Transformations, Unit};

use super::decode_error::{DecodeError, check_size};
use super::decoded::Decoded;
use super::pixels::{Corrections, Pixels, unpack};
use super::{exif, profile};
use crate::base::density::Density;

/// The keyword of the text that says when the picture was made.
pub(super) const CREATION_TIME: &str = "Creation Time";

type Reader<'a> = png::Reader<Cursor<&'a [u8]>>;

/// Decodes a PNG of any depth and colour type.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let mut reader = reader(bytes)?;
    let (width, height) = reader.info().size();
    check_size(width, height)?;
    let corrections = Corrections {
        orientation: exif::orientation(exif::of_file(bytes).as_ref()),
        profile: reader
            .info()
            .icc_profile
            .as_deref()
            .unwrap_or_default()
            .to_vec(),
    };
    let data = read_rows(&mut reader)?;
    let picture = match reader.output_color_type().0 {
        ColorType::Grayscale => {
            ImageBuffer::from_raw(width, height, data).map(DynamicImage::ImageLuma8)
        }
        ColorType::GrayscaleAlpha => {
            ImageBuffer::from_raw(width, height, data).map(DynamicImage::ImageLumaA8)
        }
        ColorType::Rgba => ImageBuffer::from_raw(width, height, data).map(DynamicImage::ImageRgba8),
        ColorType::Rgb | ColorType::Indexed => {
            ImageBuffer::from_raw(width, height, data).map(DynamicImage::ImageRgb8)
        }
    };
    let (data, layout) = unpack(picture.ok_or(DecodeError::Damaged)?);
    Ok(Pixels::normalize(data, layout, &corrections).into())
}

/// A reader that has got as far as the pixels, and gives them with 8 bits to a channel.
fn reader(bytes: &[u8]) -> Result<Reader<'_>, DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.read_info()
}

/// Reads the pixels row by row, since reading them at once demands the file's closing chunk too.
fn read_rows(reader: &mut Reader) -> Result<Vec<u8>, DecodeError> {
    let channels = reader.output_color_type().0.samples();
    let stride = reader.info().width as usize * channels;
    let mut data = vec![0; stride * reader.info().height as usize];
    let mut filled = 0;
    while filled < data.len() {
        let row = reader.next_interlaced_row()?.ok_or(DecodeError::Damaged)?;
        match row.interlace() {
            InterlaceInfo::Adam7(pass) => {
                png::expand_interlaced_row(&mut data, stride, row.data(), pass, channels as u8 * 8);
            }
            InterlaceInfo::Null(_) if row.data().len() == stride => {
                data[filled..][..stride].copy_from_slice(row.data());
            }
            InterlaceInfo::Null(_) => return Err(DecodeError::Damaged),
        }
        filled += row.data().len();
    }
    // The checksum follows. A file may end before it, but must not contradict it.
    match reader.next_row() {
        Err(DecodingError::Format(_)) => Err(DecodeError::Damaged),
        _ => Ok(data),
    }
}

/// The density that the header gives.
pub(super) fn density(bytes: &[u8]) -> Option<Density> {
    let stated = reader(bytes).ok()?.info().pixel_dims?;
    Density::per_metre(stated.xppu.into(), stated.yppu.into())
        .filter(|_| stated.unit == Unit::Meter)
}

/// The text that says when the picture was made.
pub(super) fn creation_time(bytes: &[u8]) -> Option<String> {
    let reader = reader(bytes).ok()?;
    let mut texts = reader.info().uncompressed_latin1_text.iter();
    Some(
        texts
            .find(|text| text.keyword == CREATION_TIME)?
            .text
            .clone(),
    )
}

/// Whether there are more frames than the one that opens.
pub(super) fn is_animated(bytes: &[u8]) -> bool {
    reader(bytes).is_ok_and(|reader| reader.info().is_animated())
}

/// Whether it has 16 bits to a channel, or a profile other than sRGB.
pub(super) fn has_rich_colour(bytes: &[u8]) -> bool {
    reader(bytes).is_ok_and(|reader| {
        let info = reader.info();
        info.bit_depth == BitDepth::Sixteen
            || info
                .icc_profile
                .as_deref()
                .is_some_and(profile::changes_colours)
    })
}

impl From<DecodingError> for DecodeError {
    fn from(error: DecodingError) -> Self {
        match error {
            // Reading from memory fails only at its end.
            DecodingError::IoError(_) => Self::Incomplete,
            _ => Self::Damaged,
        }
    }
}
