//! Converts a CMYK picture to RGB through its ICC profile.
//!
//! gdk-pixbuf and libtiff mix the four inks by a formula, which makes pictures meant for print
//! garish and leaves a profile nothing to work on. So these few files take a slower decoder.

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::pixel_layout::PixelLayout;
use super::pixels::{Corrections, Pixels};
use crate::base::pixel_size::MAX_SIDE;

/// A conversion from CMYK to RGB.
pub(super) enum CmykConverter {
    Profiled(Arc<Transform8BitExecutor>),
    /// With no profile, the inks are taken to be perfect filters.
    Plain,
}

impl CmykConverter {
    /// The conversion that the ICC `profile` describes, if it is a CMYK one that can be used.
    pub(super) fn new(profile: &[u8]) -> Option<Self> {
        let profile = ColorProfile::new_from_slice(profile)
            .ok()
            .filter(|profile| profile.color_space == DataColorSpace::Cmyk)?;
        // CMYK is laid out like RGBA.
        let transform = profile.create_transform_8bit(
            Layout::Rgba,
            &ColorProfile::new_srgb(),
            Layout::Rgb,
            TransformOptions::default(),
        );
        transform.ok().map(Self::Profiled)
    }

    /// The RGB of a picture in `cmyk`, which must have four bytes for each pixel.
    pub(super) fn to_rgb(
        &self,
        cmyk: &[u8],
        width: u32,
        height: u32,
    ) -> Option<(Vec<u8>, PixelLayout)> {
        let layout = PixelLayout {
            width,
            height,
            has_alpha: false,
        };
        let mut rgb = vec![0; layout.row_length() * height as usize];
        match self {
            Self::Profiled(transform) => transform.transform(cmyk, &mut rgb).ok()?,
            Self::Plain => {
                for (pixel, source) in rgb.as_chunks_mut().0.iter_mut().zip(cmyk.as_chunks().0) {
                    *pixel = plain_rgb(*source);
                }
            }
        }
        Some((rgb, layout))
    }
}

/// The light that passes through four perfect inks.
fn plain_rgb([cyan, magenta, yellow, black]: [u8; 4]) -> [u8; 3] {
    let passed = |ink: u8| u16::from(u8::MAX - ink);
    [cyan, magenta, yellow].map(|ink| (passed(ink) * passed(black) / 255) as u8)
}

/// The picture in `jpeg`, or `None` unless it is CMYK and has a profile that can be used.
pub(super) fn decode_jpeg(jpeg: &[u8], corrections: &Corrections) -> Option<Pixels> {
    let converter = CmykConverter::new(&corrections.profile)?;
    let options = DecoderOptions::default()
        .set_max_width(MAX_SIDE as usize)
        .set_max_height(MAX_SIDE as usize);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
    decoder.decode_headers().ok()?;
    let info = decoder.info()?;
    let space = decoder.input_colorspace()?;
    let to_cmyk = match space {
        ColorSpace::CMYK => cmyk_of_inverted,
        ColorSpace::YCCK => cmyk_of_ycck,
        _ => return None,
    };
    decoder.set_options(options.jpeg_set_out_colorspace(space));
    let mut stored = decoder.decode().ok()?;
    for pixel in stored.as_chunks_mut().0 {
        *pixel = to_cmyk(*pixel);
    }
    let (rgb, layout) = converter.to_rgb(&stored, info.width.into(), info.height.into())?;
    Some(Pixels::normalize(rgb, layout, corrections))
}

/// Files follow Photoshop in storing 255 for no ink.
fn cmyk_of_inverted(stored: [u8; 4]) -> [u8; 4] {
    stored.map(|value| u8::MAX - value)
}

/// YCCK codes cyan, magenta and yellow the way that other JPEGs code red, green and blue.
fn cmyk_of_ycck([luma, cb, cr, black]: [u8; 4]) -> [u8; 4] {
    let luma = f32::from(luma);
    let cb = f32::from(cb) - 128.0;
    let cr = f32::from(cr) - 128.0;
    let cmy = [
        luma + 1.402 * cr,
        luma - 0.344_136 * cb - 0.714_136 * cr,
        luma + 1.772 * cb,
    ];
    let [cyan, magenta, yellow] = cmy.map(|ink| (ink + 0.5) as u8);
    [cyan, magenta, yellow, u8::MAX - black]
}
