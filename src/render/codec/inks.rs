//! Decodes a CMYK JPEG through its ICC profile.
//!
//! gdk-pixbuf mixes the four inks by a formula, which makes pictures meant for print garish and
//! leaves a profile nothing to work on. So these few files take a slower decoder.

use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::pixels::{Metadata, Pixels, Shape};
use crate::paint::picture::MAX_SIDE;

/// The picture in `jpeg`, or `None` unless it is CMYK and has a profile that can be used.
pub(super) fn decode(jpeg: &[u8], metadata: &Metadata) -> Option<Pixels> {
    let profile = ColorProfile::new_from_slice(&metadata.profile)
        .ok()
        .filter(|profile| profile.color_space == DataColorSpace::Cmyk)?;
    // Four inks are laid out like RGBA.
    let transform = profile
        .create_transform_8bit(
            Layout::Rgba,
            &ColorProfile::new_srgb(),
            Layout::Rgb,
            TransformOptions::default(),
        )
        .ok()?;

    let options = DecoderOptions::default()
        .set_max_width(MAX_SIDE as usize)
        .set_max_height(MAX_SIDE as usize);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
    decoder.decode_headers().ok()?;
    let info = decoder.info()?;
    let space = decoder.input_colorspace()?;
    let to_inks = match space {
        ColorSpace::CMYK => inks_of_cmyk,
        ColorSpace::YCCK => inks_of_ycck,
        _ => return None,
    };
    decoder.set_options(options.jpeg_set_out_colorspace(space));
    let mut stored = decoder.decode().ok()?;
    for pixel in stored.as_chunks_mut().0 {
        *pixel = to_inks(*pixel);
    }

    let shape = Shape {
        width: info.width.into(),
        height: info.height.into(),
        has_alpha: false,
    };
    let mut rgb = vec![0; shape.row_length() * usize::from(info.height)];
    transform.transform(&stored, &mut rgb).ok()?;
    Some(Pixels::develop(rgb, shape, metadata))
}

/// Files follow Photoshop in storing 255 for no ink.
fn inks_of_cmyk(stored: [u8; 4]) -> [u8; 4] {
    stored.map(|value| u8::MAX - value)
}

/// YCCK codes cyan, magenta and yellow the way that other JPEGs code red, green and blue.
fn inks_of_ycck([luma, cb, cr, black]: [u8; 4]) -> [u8; 4] {
    let luma = f32::from(luma);
    let cb = f32::from(cb) - 128.0;
    let cr = f32::from(cr) - 128.0;
    let inks = [
        luma + 1.402 * cr,
        luma - 0.344_136 * cb - 0.714_136 * cr,
        luma + 1.772 * cb,
    ];
    let [cyan, magenta, yellow] = inks.map(|ink| (ink + 0.5) as u8);
    [cyan, magenta, yellow, u8::MAX - black]
}
