//! A picture in memory.

use std::fmt;
use std::io::ErrorKind;

use gtk::glib::Bytes;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError};
use kurbo::Rect;

use super::decode_error::{DecodeError, check_size};
use super::pixel_layout::PixelLayout;
use super::{orient, profile};

/// An upright sRGB picture, with 8 bits to a channel and straight alpha. Clones share the bytes.
#[derive(Clone)]
pub(crate) struct Pixels {
    layout: PixelLayout,
    bytes: Bytes,
}

/// What a file says about how its pixels are to be shown.
pub(super) struct Corrections {
    pub(super) orientation: Orientation,
    /// An ICC profile, or nothing.
    pub(super) profile: Vec<u8>,
}

impl Default for Corrections {
    fn default() -> Self {
        Self {
            orientation: Orientation::NoTransforms,
            profile: Vec::new(),
        }
    }
}

impl Pixels {
    /// Wraps tightly packed RGB or RGBA rows; `None` if there are none, or `data` does not fit.
    pub(crate) fn new(width: u32, height: u32, has_alpha: bool, data: Vec<u8>) -> Option<Self> {
        let layout = PixelLayout {
            width,
            height,
            has_alpha,
        };
        let length = layout.row_length().checked_mul(height as usize)?;
        (length > 0 && length == data.len()).then(|| Self {
            layout,
            bytes: Bytes::from_owned(data),
        })
    }

    /// Makes a decoder's output, which must fit `layout`, upright and sRGB where it lies.
    pub(super) fn normalize(
        mut data: impl AsRef<[u8]> + AsMut<[u8]> + Send + 'static,
        layout: PixelLayout,
        corrections: &Corrections,
    ) -> Self {
        profile::convert_to_srgb(data.as_mut(), layout, &corrections.profile);
        let layout = orient::make_upright(data.as_mut(), layout, corrections.orientation);
        Self {
            layout,
            bytes: Bytes::from_owned(data),
        }
    }

    /// A copy, turned by `orientation`.
    pub(super) fn turned(&self, orientation: Orientation) -> Self {
        let corrections = Corrections {
            orientation,
            ..Corrections::default()
        };
        Self::normalize(self.bytes.to_vec(), self.layout, &corrections)
    }

    /// A copy of the pixels within `part`; `None` unless that is a part of the picture.
    pub(crate) fn cropped(&self, part: Rect) -> Option<Self> {
        let channels = self.layout.channels();
        let columns = part.x0 as usize * channels..part.x1 as usize * channels;
        let rows = (part.y0 as u32..part.y1 as u32).map(|y| self.row(y).get(columns.clone()));
        let data = rows.collect::<Option<Vec<_>>>()?.concat();
        Self::new(
            part.width() as u32,
            part.height() as u32,
            self.has_alpha(),
            data,
        )
    }

    /// The pixels in a row.
    pub(crate) fn width(&self) -> u32 {
        self.layout.width
    }

    /// The number of rows.
    pub(crate) fn height(&self) -> u32 {
        self.layout.height
    }

    /// How much memory they take.
    pub(crate) fn byte_count(&self) -> usize {
        self.bytes.len()
    }

    /// Whether a pixel is RGBA rather than RGB.
    pub(crate) fn has_alpha(&self) -> bool {
        self.layout.has_alpha
    }

    /// Row `y` from the top; empty if there is no such row.
    pub(crate) fn row(&self, y: u32) -> &[u8] {
        let mut rows = self.bytes.chunks_exact(self.layout.row_length());
        rows.nth(y as usize).unwrap_or_default()
    }

    /// All the rows, end to end.
    pub(crate) fn bytes(&self) -> &Bytes {
        &self.bytes
    }
}

impl fmt::Debug for Pixels {
    /// Shows the layout, and not millions of bytes.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Pixels").field(&self.layout).finish()
    }
}

/// A premultiplied `pixel` in Cairo's layout, as straight RGBA.
pub(crate) fn unpremultiply(pixel: [u8; 4]) -> [u8; 4] {
    let [alpha, red, green, blue] = u32::from_ne_bytes(pixel).to_be_bytes();
    if alpha == u8::MAX {
        return [red, green, blue, alpha];
    }
    let weight = u32::from(alpha.max(1));
    let divided = |channel: u8| ((u32::from(channel) * 255 + weight / 2) / weight) as u8;
    [divided(red), divided(green), divided(blue), alpha]
}

/// Reads the pixels as RGB or RGBA, if their number is within the limits.
pub(super) fn read(decoder: impl ImageDecoder) -> Result<(Vec<u8>, PixelLayout), DecodeError> {
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    Ok(unpack(DynamicImage::from_decoder(decoder)?))
}

/// The pixels of `picture` as RGB or RGBA.
pub(super) fn unpack(picture: DynamicImage) -> (Vec<u8>, PixelLayout) {
    let layout = PixelLayout {
        width: picture.width(),
        height: picture.height(),
        has_alpha: picture.has_alpha(),
    };
    let data = match picture {
        // The library's own way goes through floating point, and takes seconds over a large scan.
        DynamicImage::ImageLuma8(greys) => greys.iter().flat_map(|&grey| [grey; 3]).collect(),
        _ if layout.has_alpha => picture.into_rgba8().into_raw(),
        _ => picture.into_rgb8().into_raw(),
    };
    (data, layout)
}

impl From<ImageError> for DecodeError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Self::Incomplete
            }
            ImageError::Unsupported(_) => Self::UnsupportedKind,
            _ => Self::Damaged,
        }
    }
}
