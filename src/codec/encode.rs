//! Encodes BMP, JPEG and PNG files that hold the pixels, their density and date, and no more.

use gtk::glib::Bytes;
use image::ExtendedColorType;
use image::codecs::bmp::BmpEncoder;
use jpeg_encoder::{ChromaSubsamplingMethod, PixelDensity, PixelDensityUnit};

use super::bmp;
use super::decode_error::check_size;
use super::metadata::Metadata;
use super::pixels::Pixels;
use super::png::CREATION_TIME;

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
    encode_with(pixels, encoding, &Metadata::default())
}

/// Like [`encode`], with as much of `metadata` as the format holds.
pub(crate) fn encode_with(
    pixels: &Pixels,
    encoding: Encoding,
    metadata: &Metadata,
) -> Result<Vec<u8>, EncodeError> {
    let (width, height) = (pixels.width(), pixels.height());
    check_size(width, height).map_err(|_| EncodeError::TooLarge { width, height })?;
    match encoding {
        Encoding::Bmp => encode_bmp(pixels, metadata).map_err(failed),
        Encoding::Png => encode_png(pixels, metadata).map_err(failed),
        Encoding::Jpeg { quality } => encode_jpeg(pixels, quality, metadata).map_err(failed),
    }
}

/// The 24-bit kind of BMP, which every program reads. It has no place for a date.
fn encode_bmp(pixels: &Pixels, metadata: &Metadata) -> image::ImageResult<Vec<u8>> {
    let mut file = Vec::new();
    let (width, height) = (pixels.width(), pixels.height());
    BmpEncoder::new(&mut file).encode(&on_white(pixels), width, height, ExtendedColorType::Rgb8)?;
    if let Some(density) = metadata.density {
        bmp::set_density(&mut file, density);
    }
    Ok(file)
}

/// An 8-bit PNG, with alpha if `pixels` has it.
fn encode_png(pixels: &Pixels, metadata: &Metadata) -> Result<Vec<u8>, png::EncodingError> {
    let mut info = png::Info::with_size(pixels.width(), pixels.height());
    info.color_type = if pixels.has_alpha() {
        png::ColorType::Rgba
    } else {
        png::ColorType::Rgb
    };
    info.exif_metadata = metadata.to_exif().map(Into::into);
    info.pixel_dims = metadata.density.map(|density| {
        let [xppu, yppu] = density.pixels_per_metre();
        let unit = png::Unit::Meter;
        png::PixelDimensions { xppu, yppu, unit }
    });

    let mut file = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut file, info)?;
    encoder.set_compression(if pixels.bytes().len() > THOROUGH_PNG_LIMIT {
        png::Compression::Fast
    } else {
        png::Compression::Balanced
    });
    encoder.set_filter(png::Filter::Adaptive);
    // For the programs that read no EXIF data in a PNG.
    if let Some(date) = metadata.date() {
        encoder.add_text_chunk(CREATION_TIME.into(), date)?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.bytes())?;
    writer.finish()?;
    Ok(file)
}

/// A baseline JPEG. From quality 90 up, the encoder keeps colour at full resolution.
fn encode_jpeg(
    pixels: &Pixels,
    quality: u8,
    metadata: &Metadata,
) -> Result<Vec<u8>, jpeg_encoder::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, quality.clamp(1, 100));
    // Below that, the default would drop the colour of every other row and column.
    encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Average);
    if let Some(density) = metadata.density {
        encoder.set_density(PixelDensity {
            density: (density.x.round() as u16, density.y.round() as u16),
            unit: PixelDensityUnit::Inches,
        });
    }
    if let Some(exif) = metadata.to_exif() {
        encoder.add_exif_metadata(&exif)?;
    }
    let (width, height) = (pixels.width() as u16, pixels.height() as u16);
    encoder.encode(
        &on_white(pixels),
        width,
        height,
        jpeg_encoder::ColorType::Rgb,
    )?;
    Ok(file)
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
