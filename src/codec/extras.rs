//! What a picture's file holds that no PNG, JPG or BMP saved by Recreio would.

use exif::{In, Tag};

use super::exif::{is_from_camera, of_file};
use super::format::Format;
use super::{jpeg, png, profile, web};

/// The parts of a picture's file that a flat save leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extras {
    pub(crate) location: bool,
    /// The camera and its settings, the author, a description.
    pub(crate) notes: bool,
    /// More frames, or the video of a phone's motion photo.
    pub(crate) motion: bool,
    /// Colours that 8 bits of sRGB do not hold.
    pub(crate) rich_colour: bool,
}

impl Extras {
    /// Those of the picture file in `bytes`.
    pub(crate) fn read(bytes: &[u8]) -> Self {
        let exif = of_file(bytes);
        let has = |tag| {
            exif.iter()
                .any(|exif| exif.get_field(tag, In::PRIMARY).is_some())
        };
        let notes = [
            Tag::Model,
            Tag::Artist,
            Tag::Copyright,
            Tag::ImageDescription,
        ];
        let (motion, rich_colour) = match Format::of(bytes) {
            Some(Format::Jpeg) => (
                jpeg::has_video(bytes),
                profile::changes_colours(&jpeg::profile(bytes)),
            ),
            Some(Format::Png) => (png::is_animated(bytes), png::has_rich_colour(bytes)),
            _ => (web::is_animated(bytes), false),
        };
        Self {
            location: has(Tag::GPSLatitude),
            notes: notes.into_iter().any(has) || exif.as_ref().is_some_and(is_from_camera),
            motion,
            rich_colour,
        }
    }
}
