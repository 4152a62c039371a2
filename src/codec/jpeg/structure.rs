//! Walks a JPEG from marker to marker, for what no crate tells.
//!
//! The decoders call a cut-off file loaded, and img-parts stops at the first scan. So only this
//! walk finds whether the picture ends, what follows it, and why a frame cannot be opened.

use std::io::BufRead;

use img_parts::jpeg::markers::{
    APP2, EOI, RST0, SOF0, SOF2, SOF3, SOF5, SOF7, SOF9, SOF10, SOF11, SOF13, SOF15, SOI, SOS,
};

use crate::codec::decode_error::{DecodeError, check_size};

/// The marker that ends a picture.
pub(super) const END_OF_IMAGE: &[u8] = &[0xFF, EOI];

/// The parts of a JPEG, borrowed from its file.
pub(super) struct Structure<'a> {
    /// All that comes before the first scan.
    pub(super) header: &'a [u8],
    /// The file as the decoder gets it: with no profile, which glycin's would apply a second time,
    /// and with an end marker, up to which it fills in whatever is missing with grey.
    pub(super) body: Vec<&'a [u8]>,
    /// What follows the end marker.
    pub(super) trailer: &'a [u8],
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) is_arithmetic: bool,
    pub(super) is_cut: bool,
}

impl<'a> Structure<'a> {
    /// Walks the segments up to the end marker; phones put videos and more pictures after it.
    pub(super) fn read(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        let (mut size, mut header) = (None, None);
        let mut is_arithmetic = false;
        let (mut body, mut kept_from) = (Vec::new(), 0);
        let mut rest = bytes;
        let (end, is_cut) = loop {
            let Some(marker) = next_marker(&mut rest) else {
                break (bytes.len(), true);
            };
            let start = bytes.len() - rest.len() - 2;
            if marker == EOI {
                break (start, false);
            }
            let Some(content) = take_content(&mut rest) else {
                break (start, true);
            };
            match marker {
                ..SOF0 => return Err(DecodeError::Damaged),
                SOF0..=SOF2 | SOF9 | SOF10 if size.is_none() => {
                    size = Some(frame_size(content)?);
                    is_arithmetic = marker >= SOF9;
                }
                // Lossless and hierarchical frames.
                SOF3 | SOF5..=SOF7 | SOF11 | SOF13..=SOF15 if header.is_none() => {
                    return Err(DecodeError::UnsupportedKind);
                }
                SOS if header.is_none() => header = Some(&bytes[..start]),
                // The profile. Taking it out with img-parts would need a copy of the whole file.
                APP2 => {
                    body.push(&bytes[kept_from..start]);
                    kept_from = bytes.len() - rest.len();
                }
                _ => {}
            }
        };
        let ((width, height), header) = match size.zip(header) {
            Some(found) => found,
            None if is_cut => return Err(DecodeError::Incomplete),
            None => return Err(DecodeError::Damaged),
        };
        body.extend([&bytes[kept_from..end], END_OF_IMAGE]);
        body.retain(|part| !part.is_empty());
        Ok(Self {
            header,
            body,
            trailer: rest,
            width,
            height,
            is_arithmetic,
            is_cut,
        })
    }
}

/// Moves `rest` past coded data and the next marker that starts a segment or ends the picture.
fn next_marker(rest: &mut &[u8]) -> Option<u8> {
    loop {
        rest.skip_until(0xFF).ok()?;
        match *rest.split_first()?.0 {
            // A stuffed byte, a restart, the start of the picture, or padding.
            0x00 | RST0..=SOI | 0xFF => {}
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
