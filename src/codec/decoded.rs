//! What a decoder gives.

use super::pixels::Pixels;

/// A picture that was opened.
#[derive(Debug)]
pub(crate) struct Decoded {
    pub(crate) pixels: Pixels,
    pub(crate) warning: Option<Warning>,
}

impl From<Pixels> for Decoded {
    fn from(pixels: Pixels) -> Self {
        Self {
            pixels,
            warning: None,
        }
    }
}

/// A smaller picture, to show until the whole one is needed.
#[derive(Debug)]
pub(crate) struct ReducedPicture {
    pub(crate) decoded: Decoded,
    /// The whole picture's width, once upright.
    pub(crate) full_width: u32,
    /// The whole picture's height, once upright.
    pub(crate) full_height: u32,
}

/// A flaw in a picture that opened all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// A JPEG ends early, so its lower part or its detail is missing.
    CutOff,
    /// A BMP calls every pixel transparent, and is shown opaque instead.
    AllTransparent,
    /// A TIFF has more pages than the first, which is the one that opens.
    MorePages,
}
