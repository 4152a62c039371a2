//! The size and channels of a buffer of pixels.

/// How tightly packed rows of RGB or RGBA are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PixelLayout {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) has_alpha: bool,
}

impl PixelLayout {
    /// The bytes in a pixel.
    pub(super) fn channels(self) -> usize {
        if self.has_alpha { 4 } else { 3 }
    }

    /// The bytes in a row.
    pub(super) fn row_length(self) -> usize {
        self.width as usize * self.channels()
    }
}
