//! An opened or pasted picture, kept as the bytes that it came in.

use std::fmt;

use crate::base::pixel_size::PixelSize;

/// A picture file. Keeping its bytes lets a drawing be saved again and again with no loss.
#[derive(PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) bytes: Vec<u8>,
    /// Its size once upright.
    pub(crate) size: PixelSize,
}

impl fmt::Debug for Picture {
    /// Leaves out the bytes, which run to megabytes.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Picture({:?})", self.size)
    }
}
