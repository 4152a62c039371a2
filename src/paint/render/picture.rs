//! Draws a picture, converting for Cairo only the pixels that show.

use cairo::{Context, Error, Extend, Filter, Format, ImageSurface, SurfacePattern};
use kurbo::{Affine, Rect, Shape as _};

use super::clip;
use crate::base::pixel_size::PixelSize;
use crate::codec::{Pixels, unpremultiply};
use crate::drawing::{add_path, to_matrix};
use crate::paint::model::shape::stretches;

/// Cairo cannot shrink further than this; a picture squeezed so thin would not show anyway.
const MIN_THICKNESS: f64 = 1e-3;

/// Nor can it enlarge further than this, where one pixel covers any screen.
const MAX_WIDTH: f64 = 1e4;

/// A pixel whose darkest channel is this bright counts as white, even in a JPEG; one that is darker
/// by the ramp does not at all.
const WHITE_FROM: u8 = 244;
const WHITE_RAMP: u8 = 24;

/// How carefully a picture is made larger or smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resampling {
    /// Bilinear from the nearest level, for the screen.
    Quick,
    /// Catmull–Rom from a finer level, for a file: sharp, and with no moiré.
    Fine,
}

impl Resampling {
    /// How many of a picture's pixels it wants to read, each way, for one that it paints.
    pub(super) fn detail(self) -> f64 {
        if self == Self::Fine { 2.0 } else { 1.0 }
    }

    /// The filter for a picture at `scale`. Past twice the size, Cairo's best one makes squares.
    pub(super) fn filter(self, scale: f64) -> Filter {
        if self == Self::Fine && scale <= 2.0 {
            Filter::Best
        } else {
            Filter::Bilinear
        }
    }
}

/// How the pixels of a picture are read.
#[derive(Clone, Copy)]
pub(super) struct Sampling {
    pub(super) filter: Filter,
    /// Whether white ones count as see-through.
    pub(super) has_clear_white: bool,
}

impl From<Filter> for Sampling {
    fn from(filter: Filter) -> Self {
        Self {
            filter,
            has_clear_white: false,
        }
    }
}

/// Paints `level` of a picture of `size` through `transform`, with `sampling`.
pub(super) fn paint(
    cr: &Context,
    level: &Pixels,
    size: PixelSize,
    transform: Affine,
    sampling: Sampling,
) -> Result<(), Error> {
    resample(cr, level, size, transform, sampling, Extend::Pad)
}

/// Like [`paint`], for an emoji: it stays smooth at any size, and its edges are see-through.
pub(super) fn paint_emoji(
    cr: &Context,
    level: &Pixels,
    size: PixelSize,
    transform: Affine,
) -> Result<(), Error> {
    if stretches(transform).0 > MAX_WIDTH {
        return Ok(());
    }
    resample(
        cr,
        level,
        size,
        transform,
        Filter::Bilinear.into(),
        Extend::None,
    )
}

/// Paints the part of `level` that shows with `filter`, which finds `extend` beyond its edges.
fn resample(
    cr: &Context,
    level: &Pixels,
    size: PixelSize,
    transform: Affine,
    Sampling {
        filter,
        has_clear_white,
    }: Sampling,
    extend: Extend,
) -> Result<(), Error> {
    let whole = size.rect();
    let all = Rect::new(0., 0., level.width().into(), level.height().into());
    let from_level =
        transform.pre_scale_non_uniform(whole.width() / all.width(), whole.height() / all.height());
    let (x0, y0, x1, y1) = cr.clip_extents()?;
    let visible = Rect::new(x0, y0, x1, y1);
    // The filter reads beyond what shows: one of the picture's pixels, or two of the device's.
    let reach = match filter {
        Filter::Best => 2.0 / stretches(from_level).1.min(1.0) + 1.0,
        _ => 1.0,
    };
    let part = from_level
        .inverse()
        .transform_rect_bbox(visible)
        .inflate(reach, reach)
        .expand()
        .intersect(all);
    if !(part.area() > 0.0 && stretches(from_level).1 >= MIN_THICKNESS) {
        return Ok(());
    }

    let pattern = SurfacePattern::create(if has_clear_white {
        surface_without_white(level, part)
    } else {
        surface_of(level, part)
    }?);
    let from_part = from_level.pre_translate(part.origin().to_vec2());
    pattern.set_matrix(to_matrix(from_part.inverse()));
    pattern.set_extend(extend);
    pattern.set_filter(filter);
    cr.set_source(pattern)?;
    add_path(
        cr,
        &clip::within(&(from_level * part.to_path(0.0)), visible.inflate(1., 1.)),
    );
    cr.fill()
}

/// Like [`surface_of`], with white see-through. Nearly white is partly so, which keeps edges soft.
fn surface_without_white(pixels: &Pixels, part: Rect) -> Result<ImageSurface, Error> {
    let mut data = surface_of(pixels, part)?
        .take_data()
        .map_err(|_| Error::SurfaceFinished)?
        .to_vec();
    for pixel in data.as_chunks_mut::<4>().0 {
        let [red, green, blue, _] = unpremultiply(*pixel);
        let kept = u16::from(
            WHITE_FROM
                .saturating_sub(red.min(green).min(blue))
                .min(WHITE_RAMP),
        );
        *pixel = pixel.map(|channel| (u16::from(channel) * kept / u16::from(WHITE_RAMP)) as u8);
    }
    let (width, height) = (part.width() as i32, part.height() as i32);
    ImageSurface::create_for_data(data, Format::ARgb32, width, height, width * 4)
}

/// The pixels within `part`, in Cairo's own layout.
pub(super) fn surface_of(pixels: &Pixels, part: Rect) -> Result<ImageSurface, Error> {
    let left = part.x0 as usize;
    let width = part.width() as usize;
    let height = part.height() as usize;
    let mut data = vec![0; width * height * 4];
    for (out, y) in data
        .chunks_exact_mut(width.max(1) * 4)
        .zip(part.y0 as u32..)
    {
        let out = out.as_chunks_mut::<4>().0.iter_mut();
        if pixels.has_alpha() {
            for (out, &[red, green, blue, alpha]) in
                out.zip(pixels.row(y).as_chunks().0.iter().skip(left))
            {
                let shown =
                    |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
                *out = u32::from_be_bytes([alpha, shown(red), shown(green), shown(blue)])
                    .to_ne_bytes();
            }
        } else {
            for (out, &[red, green, blue]) in out.zip(pixels.row(y).as_chunks().0.iter().skip(left))
            {
                *out = u32::from_be_bytes([255, red, green, blue]).to_ne_bytes();
            }
        }
    }
    let format = if pixels.has_alpha() {
        Format::ARgb32
    } else {
        Format::Rgb24
    };
    ImageSurface::create_for_data(data, format, width as i32, height as i32, width as i32 * 4)
}
