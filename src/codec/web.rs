//! Decodes GIF and WebP. Of an animation, the first frame opens.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::webp::WebPDecoder;
use image::{AnimationDecoder, ImageDecoder, ImageResult, Limits};

use super::decode_error::{DecodeError, check_size};
use super::decoded::Decoded;
use super::exif;
use super::pixels::{Corrections, Pixels, read};

/// Decodes a GIF.
pub(super) fn decode_gif(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    // The decoder tells the size only once it has found a frame.
    if let Some(&[w0, w1, h0, h1]) = bytes.get(6..10) {
        let [width, height] = [[w0, w1], [h0, h1]].map(|side| u16::from_le_bytes(side).into());
        check_size(width, height)?;
    }
    let (data, layout) = read(gif_decoder(bytes)?)?;
    Ok(Pixels::normalize(data, layout, &Corrections::default()).into())
}

/// A decoder of the GIF in `bytes`, which need not have its closing marks.
fn gif_decoder(bytes: &[u8]) -> ImageResult<GifDecoder<Cursor<Vec<u8>>>> {
    let mut decoder = GifDecoder::new(Cursor::new([bytes, b"\0;"].concat()))?;
    // A frame may claim to be far larger than the picture.
    decoder.set_limits(Limits::default())?;
    Ok(decoder)
}

/// Decodes a WebP, lossy or not.
pub(super) fn decode_webp(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    read_webp(bytes).map_err(|error| match bytes.get(4..).and_then(<[u8]>::first_chunk) {
        // The decoder reports a file that is cut off as damage.
        Some(length) if u32::from_le_bytes(*length) as usize > bytes.len() => {
            DecodeError::Incomplete
        }
        _ => error,
    })
}

/// The picture in a WebP, upright and sRGB.
fn read_webp(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes))?;
    let corrections = Corrections {
        orientation: exif::orientation(exif::of_file(bytes).as_ref()),
        profile: decoder.icc_profile().ok().flatten().unwrap_or_default(),
    };
    let (data, layout) = read(decoder)?;
    Ok(Pixels::normalize(data, layout, &corrections).into())
}

/// Whether `bytes` are a GIF or a WebP with more frames than the one that opens.
pub(super) fn is_animated(bytes: &[u8]) -> bool {
    WebPDecoder::new(Cursor::new(bytes)).is_ok_and(|webp| webp.has_animation())
        || gif_decoder(bytes).is_ok_and(|gif| matches!(gif.into_frames().nth(1), Some(Ok(_))))
}
