//! Decodes HEIC and AVIF, which share the HEIF container, where the system has a loader for them.

use gtk::glib;
use image::metadata::Orientation;

use super::decode_error::{DecodeError, check_size};
use super::decoded::Decoded;
use super::format::Format;
use super::pixels::Corrections;
use super::system;

/// How far into the file the boxes that describe its pictures are looked for.
const HEAD: usize = 1 << 16;

/// Decodes the picture, trusting the loader to say how it is shown.
pub(super) fn decode(bytes: &[u8], format: Format) -> Result<Decoded, DecodeError> {
    if is_cut(bytes) {
        return Err(DecodeError::Incomplete);
    }
    // The loaders tell the size only after decoding.
    for (width, height) in declared_sizes(bytes) {
        check_size(width, height)?;
    }
    let loaded = system::load(&[bytes], format, 1)?;
    let orientation = loaded
        .option("orientation")
        .and_then(|number| Orientation::from_exif(number.parse().ok()?));
    // The AVIF loader does not pass the profile on.
    let profile = match format {
        Format::Avif => declared_profile(bytes).map(<[u8]>::to_vec),
        _ => loaded
            .option("icc-profile")
            .map(|text| glib::base64_decode(&text)),
    };
    let corrections = Corrections {
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        profile: profile.unwrap_or_default(),
    };
    Ok(system::normalize(loaded, &corrections).into())
}

/// The sizes of the pictures and tiles in a HEIF container, each of which has an `ispe` box.
fn declared_sizes(bytes: &[u8]) -> impl Iterator<Item = (u32, u32)> {
    bytes.windows(20).take(HEAD).filter_map(|place| {
        let (sides, _) = place.strip_prefix(b"\0\0\0\x14ispe\0\0\0\0")?.as_chunks();
        Some((
            u32::from_be_bytes(*sides.first()?),
            u32::from_be_bytes(*sides.last()?),
        ))
    })
}

/// The first ICC profile in a HEIF container, which is in a `colr` box.
fn declared_profile(bytes: &[u8]) -> Option<&[u8]> {
    let start = bytes
        .windows(12)
        .take(HEAD)
        .position(|place| place.ends_with(b"colrprof"))?;
    let from_box = bytes.get(start..)?;
    from_box.get(12..u32::from_be_bytes(*from_box.first_chunk()?) as usize)
}

/// Whether the file ends within the box of its header or of its pixels.
fn is_cut(mut rest: &[u8]) -> bool {
    while let Some((length, after)) = rest.split_first_chunk() {
        let length = u32::from_be_bytes(*length) as usize;
        match rest.get(length..) {
            // These lengths stand for "to the end" and "over 4 GiB".
            _ if length < 8 => break,
            Some(next) => rest = next,
            // Phones append data of their own, which is no box.
            None => return after.starts_with(b"meta") || after.starts_with(b"mdat"),
        }
    }
    false
}
