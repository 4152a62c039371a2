//! A picture in memory.

use std::fmt;

use gtk::glib::Bytes;
use image::metadata::Orientation;

use super::{orient, profile};

/// An upright sRGB picture, with 8 bits to a channel and straight alpha. Clones share the bytes.
#[derive(Clone)]
pub(crate) struct Pixels {
    shape: Shape,
    bytes: Bytes,
}

/// How tightly packed rows of RGB or RGBA are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) has_alpha: bool,
}

impl Shape {
    /// The bytes in a pixel.
    pub(super) fn channels(self) -> usize {
        if self.has_alpha { 4 } else { 3 }
    }

    /// The bytes in a row.
    pub(super) fn row_length(self) -> usize {
        self.width as usize * self.channels()
    }
}

/// What a file says about how its pixels are to be shown.
pub(super) struct Metadata {
    pub(super) orientation: Orientation,
    /// An ICC profile, or nothing.
    pub(super) profile: Vec<u8>,
}

impl Pixels {
    /// Wraps tightly packed RGB or RGBA rows; `None` if there are none, or `data` does not fit.
    pub(crate) fn new(width: u32, height: u32, has_alpha: bool, data: Vec<u8>) -> Option<Self> {
        let shape = Shape {
            width,
            height,
            has_alpha,
        };
        let length = shape.row_length().checked_mul(height as usize)?;
        (length > 0 && length == data.len()).then(|| Self {
            shape,
            bytes: Bytes::from_owned(data),
        })
    }

    /// Makes a decoder's output, which must fit `shape`, upright and sRGB where it lies.
    pub(super) fn develop(
        mut data: impl AsRef<[u8]> + AsMut<[u8]> + Send + 'static,
        shape: Shape,
        metadata: &Metadata,
    ) -> Self {
        profile::convert_to_srgb(data.as_mut(), shape, &metadata.profile);
        let shape = orient::make_upright(data.as_mut(), shape, metadata.orientation);
        Self {
            shape,
            bytes: Bytes::from_owned(data),
        }
    }

    /// The pixels in a row.
    pub(crate) fn width(&self) -> u32 {
        self.shape.width
    }

    /// The number of rows.
    pub(crate) fn height(&self) -> u32 {
        self.shape.height
    }

    /// Whether a pixel is RGBA rather than RGB.
    pub(crate) fn has_alpha(&self) -> bool {
        self.shape.has_alpha
    }

    /// Row `y` from the top; empty if there is no such row.
    pub(crate) fn row(&self, y: u32) -> &[u8] {
        let mut rows = self.bytes.chunks_exact(self.shape.row_length());
        rows.nth(y as usize).unwrap_or_default()
    }

    /// All the rows, end to end.
    pub(super) fn bytes(&self) -> &Bytes {
        &self.bytes
    }
}

impl fmt::Debug for Pixels {
    /// Shows the shape, and not millions of bytes.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Pixels").field(&self.shape).finish()
    }
}
