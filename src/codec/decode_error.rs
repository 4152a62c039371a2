//! The reasons for refusing a picture.

use super::format::Format;
use crate::base::pixel_size::PixelSize;

/// Why a picture was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecodeError {
    Empty,
    NotAPicture,
    /// This system has no gdk-pixbuf loader for the format.
    NoLoader(Format),
    /// A rare kind of a known format, such as 12-bit JPEG.
    UnsupportedKind,
    Incomplete,
    Damaged,
    TooLarge {
        width: u32,
        height: u32,
    },
}

/// Refuses a size that is empty or beyond the limits, before any memory is spent on it.
pub(super) fn check_size(width: u32, height: u32) -> Result<(), DecodeError> {
    match PixelSize::new(width, height) {
        Some(_) => Ok(()),
        None if width == 0 || height == 0 => Err(DecodeError::Damaged),
        None => Err(DecodeError::TooLarge { width, height }),
    }
}
