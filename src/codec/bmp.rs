//! Decodes BMP, and reads what its header says.

use std::io::Cursor;

use image::codecs::bmp::BmpDecoder;

use super::decode_error::{DecodeError, check_size};
use super::decoded::{Decoded, Warning};
use super::pixels::{Corrections, Pixels, read};
use crate::base::density::Density;

/// Where a BMP's information header starts; the offsets in it count from here.
const HEADER: usize = 14;

/// Where the pixels in a metre, across and then down, are in the information header.
const DENSITY: usize = 24;

/// Decodes a BMP of any kind.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let header = bytes.get(HEADER..).unwrap_or_default();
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
    let (mut data, layout) = match read(BmpDecoder::new(Cursor::new(bytes))?) {
        // Some programs leave out the padding of the last row, which the decoder insists on.
        Err(DecodeError::Incomplete) => {
            let padding = vec![0; row_padding(header).unwrap_or(0)];
            read(BmpDecoder::new(Cursor::new(
                &[bytes, &padding].concat()[..],
            ))?)?
        }
        outcome => outcome?,
    };

    // Some programs declare an alpha channel and never fill it in.
    let rgba = data.as_chunks_mut::<4>().0;
    let is_blank = layout.has_alpha && rgba.iter().all(|[.., alpha]| *alpha == 0);
    if is_blank {
        rgba.iter_mut().for_each(|[.., alpha]| *alpha = u8::MAX);
    }
    let corrections = Corrections {
        profile: profile(header).unwrap_or_default().to_vec(),
        ..Corrections::default()
    };
    Ok(Decoded {
        pixels: Pixels::normalize(data, layout, &corrections),
        warning: is_blank.then_some(Warning::AllTransparent),
    })
}

/// The bytes that bring a row of plain pixels up to a multiple of four.
fn row_padding(header: &[u8]) -> Option<usize> {
    let (width, bits) = (
        field(header, 4)? as usize,
        field(header, 12)? as usize >> 16,
    );
    let length = (width * bits).div_ceil(8);
    Some(length.next_multiple_of(4) - length)
}

/// The density that the header gives. The oldest kinds of header end before it.
pub(super) fn density(bytes: &[u8]) -> Option<Density> {
    let header = bytes.get(HEADER..)?;
    let header = header.get(..field(header, 0)? as usize)?;
    Density::per_metre(
        field(header, DENSITY)?.into(),
        field(header, DENSITY + 4)?.into(),
    )
}

/// Puts `density` in the header of `file`, as the encoder has no call for it.
pub(super) fn set_density(file: &mut [u8], density: Density) {
    let numbers = density.pixels_per_metre().map(u32::to_le_bytes);
    if let Some(place) = file.get_mut(HEADER + DENSITY..HEADER + DENSITY + 8) {
        place.copy_from_slice(numbers.as_flattened());
    }
}

/// The ICC profile that a version 5 `header` embeds.
fn profile(header: &[u8]) -> Option<&[u8]> {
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
