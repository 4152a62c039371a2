//! Decodes JPEG. Its segments are read here first, since the decoder does not tell when a file
//! is cut off, and applies neither orientation nor profile.

use std::io::BufRead;

use super::decode_error::DecodeError;
use super::decode_error::check_size;
use super::decoded::{Decoded, ReducedPicture, Warning};
use super::density::Density;
use super::format::Format;
use super::pixels::{Corrections, Pixels};
use super::{cmyk, exif, orient, system, toolkit};

const END_OF_IMAGE: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;
const JFIF: u8 = 0xE0;
const EXIF: u8 = 0xE1;
const ICC: u8 = 0xE2;

/// Decodes the whole picture, or as much of it as the file holds.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let jpeg = Jpeg::read(bytes)?;
    let pixels = match cmyk::decode_jpeg(bytes, &jpeg.corrections) {
        Some(pixels) => pixels,
        // gdk-pixbuf feeds libjpeg in pieces, which its arithmetic decoder does not take.
        None if jpeg.is_arithmetic => {
            let (data, shape) = toolkit::read(jpeg.body.concat())?;
            Pixels::normalize(data, shape, &jpeg.corrections)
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
    let is_enough = |divisor: &u32| jpeg.width.max(jpeg.height).div_ceil(*divisor) >= longest_side;
    // The quick decoder cannot apply a profile of inks, so it would show other colours.
    let has_inks = jpeg.corrections.profile.get(16..20) == Some(b"CMYK");
    let is_quick = !has_inks && !jpeg.is_arithmetic;
    let Some(divisor) = [8, 4, 2].into_iter().find(is_enough).filter(|_| is_quick) else {
        return Ok(None);
    };
    let (full_width, full_height) =
        orient::upright_size(jpeg.width, jpeg.height, jpeg.corrections.orientation);
    Ok(Some(ReducedPicture {
        decoded: jpeg.decoded(jpeg.pixels(divisor)?),
        full_width,
        full_height,
    }))
}

/// The density that the JFIF header gives.
pub(super) fn density(bytes: &[u8]) -> Option<Density> {
    let &[_, _, unit, x1, x0, y1, y0] = Jpeg::read(bytes).ok()?.jfif?.first_chunk()?;
    let [x, y] = [[x1, x0], [y1, y0]].map(|number| f64::from(u16::from_be_bytes(number)));
    match unit {
        1 => Density::per_inch(x, y),
        2 => Density::per_metre(x * 100.0, y * 100.0),
        _ => None,
    }
}

/// The ICC profile, or nothing.
pub(super) fn profile(bytes: &[u8]) -> Vec<u8> {
    Jpeg::read(bytes)
        .map(|jpeg| jpeg.corrections.profile)
        .unwrap_or_default()
}

/// Whether a video follows the picture, as in a phone's motion photo.
pub(super) fn has_video(bytes: &[u8]) -> bool {
    Jpeg::read(bytes).is_ok_and(|jpeg| jpeg.trailer.windows(4).any(|name| name == b"ftyp"))
}

/// A JPEG whose segments have been read.
struct Jpeg<'a> {
    /// The file as the decoder gets it: with no profile, which glycin's would apply a second time,
    /// and with an end marker, up to which it fills in whatever is missing with grey.
    body: Vec<&'a [u8]>,
    width: u32,
    height: u32,
    corrections: Corrections,
    /// The JFIF header, after its name.
    jfif: Option<&'a [u8]>,
    /// What follows the end marker.
    trailer: &'a [u8],
    is_arithmetic: bool,
    is_cut: bool,
}

impl<'a> Jpeg<'a> {
    /// Walks the segments up to the end marker; phones put videos and more pictures after it.
    fn read(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        let mut size = None;
        let (mut jfif, mut tags) = (None, None);
        let mut is_arithmetic = false;
        let mut profile_parts = Vec::new();
        let mut has_scan = false;
        let (mut body, mut kept_from) = (Vec::new(), 0);
        let mut rest = bytes;
        let (unused, is_cut) = loop {
            let Some(marker) = next_marker(&mut rest) else {
                break (0, true);
            };
            let from_marker = rest.len() + 2;
            if marker == END_OF_IMAGE {
                break (from_marker, false);
            }
            let Some(content) = take_content(&mut rest) else {
                break (from_marker, true);
            };
            match marker {
                ..0xC0 => return Err(DecodeError::Damaged),
                0xC0..=0xC2 | 0xC9 | 0xCA if size.is_none() => {
                    size = Some(frame_size(content)?);
                    is_arithmetic = marker >= 0xC9;
                }
                // Lossless and hierarchical frames.
                0xC3 | 0xC5..=0xC7 | 0xCB | 0xCD..=0xCF if !has_scan => {
                    return Err(DecodeError::UnsupportedKind);
                }
                START_OF_SCAN => has_scan = true,
                JFIF => jfif = jfif.or(content.strip_prefix(b"JFIF\0")),
                EXIF if tags.is_none() && content.starts_with(exif::PREFIX) => {
                    tags = exif::parse(content);
                }
                ICC => {
                    profile_parts.extend(content.strip_prefix(b"ICC_PROFILE\0"));
                    body.push(&bytes[kept_from..bytes.len() - from_marker]);
                    kept_from = bytes.len() - rest.len();
                }
                _ => {}
            }
        };
        let (width, height) = match size {
            Some(size) if has_scan => size,
            _ if is_cut => return Err(DecodeError::Incomplete),
            _ => return Err(DecodeError::Damaged),
        };
        body.extend([
            &bytes[kept_from..bytes.len() - unused],
            &[0xFF, END_OF_IMAGE],
        ]);
        body.retain(|part| !part.is_empty());
        // Each part starts with its own number and the number of parts.
        profile_parts.sort_unstable();
        let profile = profile_parts.iter().flat_map(|part| part.iter().skip(2));
        let corrections = Corrections {
            orientation: exif::orientation(tags.as_ref()),
            profile: profile.copied().collect(),
        };
        Ok(Self {
            body,
            width,
            height,
            corrections,
            jfif,
            trailer: rest,
            is_arithmetic,
            is_cut,
        })
    }

    /// `pixels`, with a warning if the file is cut off.
    fn decoded(&self, pixels: Pixels) -> Decoded {
        Decoded {
            pixels,
            warning: self.is_cut.then_some(Warning::CutOff),
        }
    }

    /// The picture, with its sides divided by 1, 2, 4 or 8.
    fn pixels(&self, divisor: u32) -> Result<Pixels, DecodeError> {
        let pixbuf = system::load(&self.body, Format::Jpeg, divisor)?;
        Ok(system::normalize(pixbuf, &self.corrections))
    }
}

/// Moves `rest` past coded data and the next marker that starts a segment or ends the picture.
fn next_marker(rest: &mut &[u8]) -> Option<u8> {
    loop {
        rest.skip_until(0xFF).ok()?;
        match *rest.split_first()?.0 {
            // A stuffed byte, a restart, the start of the picture, or padding.
            0x00 | 0xD0..=0xD8 | 0xFF => {}
            _ => return rest.split_off_first().copied(),
        }
    }
}

/// Takes a segment's content off the front of `rest`, unless the file ends within it.
fn take_content<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u16::from_be_bytes(*rest.first_chunk()?);
    rest.split_off(..usize::from(length.max(2)))?.get(2..)
}

/// The width and height in a frame header, if the picture can be opened.
fn frame_size(content: &[u8]) -> Result<(u32, u32), DecodeError> {
    let &[bits, h1, h0, w1, w0] = content.first_chunk().ok_or(DecodeError::Damaged)?;
    if bits != 8 {
        return Err(DecodeError::UnsupportedKind);
    }
    let [width, height] = [[w1, w0], [h1, h0]].map(|side| u16::from_be_bytes(side).into());
    check_size(width, height)?;
    Ok((width, height))
}
