//! Encodes BMP, JPEG and PNG files that hold the pixels and nothing else.

use gtk::gdk_pixbuf::{Colorspace, Pixbuf};
use gtk::glib::Bytes;
use image::codecs::bmp::BmpEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::{Pixels, check_size};

/// Beyond this many bytes of pixels, thorough PNG compression would keep the user waiting.
const THOROUGH_PNG_LIMIT: usize = 8 << 20;

/// A format to save in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Bmp,
    Png,
    /// `quality` goes from 1 to 100.
    Jpeg {
        quality: u8,
    },
}

/// Why a picture could not be encoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EncodeError {
    /// It could not be opened again.
    TooLarge { width: u32, height: u32 },
    /// The encoder's own message.
    Failed(String),
}

/// The content of a file that shows `pixels`. BMP and JPEG get transparency laid on white.
pub(crate) fn encode(pixels: &Pixels, encoding: Encoding) -> Result<Vec<u8>, EncodeError> {
    let (width, height) = (pixels.width(), pixels.height());
    check_size(width, height).map_err(|_| EncodeError::TooLarge { width, height })?;
    match encoding {
        Encoding::Bmp => encode_bmp(pixels),
        Encoding::Png => encode_png(pixels),
        Encoding::Jpeg { quality } => encode_jpeg(pixels, quality),
    }
}

/// The 24-bit kind of BMP, which every program reads.
fn encode_bmp(pixels: &Pixels) -> Result<Vec<u8>, EncodeError> {
    let mut file = Vec::new();
    BmpEncoder::new(&mut file)
        .encode(
            &on_white(pixels),
            pixels.width(),
            pixels.height(),
            ExtendedColorType::Rgb8,
        )
        .map_err(failed)?;
    Ok(file)
}

/// An 8-bit PNG, with alpha if `pixels` has it.
fn encode_png(pixels: &Pixels) -> Result<Vec<u8>, EncodeError> {
    let colour = if pixels.has_alpha() {
        ExtendedColorType::Rgba8
    } else {
        ExtendedColorType::Rgb8
    };
    let compression = if pixels.bytes().len() > THOROUGH_PNG_LIMIT {
        CompressionType::Fast
    } else {
        CompressionType::Default
    };
    let mut file = Vec::new();
    PngEncoder::new_with_quality(&mut file, compression, FilterType::Adaptive)
        .write_image(pixels.bytes(), pixels.width(), pixels.height(), colour)
        .map_err(failed)?;
    Ok(file)
}

/// A baseline JPEG.
fn encode_jpeg(pixels: &Pixels, quality: u8) -> Result<Vec<u8>, EncodeError> {
    let (width, height) = (pixels.width().cast_signed(), pixels.height().cast_signed());
    Pixbuf::from_bytes(
        &on_white(pixels),
        Colorspace::Rgb,
        false,
        8,
        width,
        height,
        width * 3,
    )
    .save_to_bufferv("jpeg", &[("quality", &quality.clamp(1, 100).to_string())])
    .map_err(failed)
}

/// The picture as RGB, seen against white paper.
fn on_white(pixels: &Pixels) -> Bytes {
    if !pixels.has_alpha() {
        return pixels.bytes().clone();
    }
    let blend = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
        u8::MAX => [red, green, blue],
        _ => [red, green, blue].map(|channel| {
            let ink = (u16::from(u8::MAX - channel) * u16::from(alpha) + 127) / 255;
            u8::MAX - ink as u8
        }),
    };
    let rgb: Vec<[u8; 3]> = pixels.bytes().as_chunks().0.iter().map(blend).collect();
    Bytes::from_owned(rgb.into_flattened())
}

/// Keeps an encoder's message.
fn failed(error: impl ToString) -> EncodeError {
    EncodeError::Failed(error.to_string())
}
