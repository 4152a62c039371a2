//! Finds a picture's EXIF data, and reads from it which way is up.

use std::io::Cursor;

use exif::{Exif, In, Reader, Tag};
use image::ImageDecoder;
use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;

use super::format::Format;

/// What comes before the EXIF data in the WebP files of some programs, as it does in a JPEG.
const PREFIX: &[u8] = b"Exif\0\0";

/// The EXIF data of the picture file in `bytes`.
pub(super) fn of_file(bytes: &[u8]) -> Option<Exif> {
    match Format::of(bytes)? {
        Format::WebP => parse(&webp_exif(bytes)?),
        _ => read(|reader| reader.read_from_container(&mut Cursor::new(bytes))),
    }
}

/// The EXIF chunk of a WebP.
fn webp_exif(bytes: &[u8]) -> Option<Vec<u8>> {
    WebPDecoder::new(Cursor::new(bytes))
        .ok()?
        .exif_metadata()
        .ok()?
}

/// The EXIF data in a file's `chunk`.
pub(super) fn parse(chunk: &[u8]) -> Option<Exif> {
    read(|reader| reader.read_raw(chunk.strip_prefix(PREFIX).unwrap_or(chunk).to_vec()))
}

/// The fields that `read` finds. Editors often leave a broken one, which does not spoil the rest.
fn read(read: impl FnOnce(&Reader) -> Result<Exif, exif::Error>) -> Option<Exif> {
    read(Reader::new().continue_on_error(true))
        .or_else(|error| error.distill_partial_result(drop))
        .ok()
}

/// The whole number under `tag`, in whichever width it is stored.
pub(super) fn number(exif: &Exif, tag: Tag) -> Option<u32> {
    exif.get_field(tag, In::PRIMARY)?.value.get_uint(0)
}

/// The turn that makes the picture upright.
pub(super) fn orientation(exif: Option<&Exif>) -> Orientation {
    exif.and_then(|exif| number(exif, Tag::Orientation))
        .and_then(|number| Orientation::from_exif(number.try_into().ok()?))
        .unwrap_or(Orientation::NoTransforms)
}

/// Whether a camera took the picture: a scanner has neither a shutter nor a lens to tell of.
pub(super) fn is_from_camera(exif: &Exif) -> bool {
    [Tag::ExposureTime, Tag::FNumber, Tag::FocalLength]
        .into_iter()
        .any(|tag| exif.get_field(tag, In::PRIMARY).is_some())
}
