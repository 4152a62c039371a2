//! What one glyph of a font looks like: an outline, or for an emoji a picture.

use std::sync::Arc;

use cairo::{Context, Error, Format, ImageSurface, PathSegment};
use kurbo::{BezPath, PathEl, Rect};
use pangocairo::pango;

use crate::base::pixel_size::PixelSize;
use crate::codec::{self, Encoding, Pixels};
use crate::paint::model::picture::Picture;
use crate::paint::model::text::Emoji;

/// Pixels of an emoji's picture for each unit of the design size. Emoji fonts hold no more detail.
const EMOJI_SCALE: f64 = 0.5;

/// The colour that a glyph is tried in, as `0xAARRGGBB` with full alpha. No emoji is all of it.
const MAGENTA: u32 = 0xff_ff_00_ff;

/// A glyph at the design size, with its start on the baseline at the origin.
pub(super) enum Glyph {
    Outline(BezPath),
    Emoji(Emoji),
}

impl Glyph {
    /// Reads the one glyph in `string` from `font`.
    pub(super) fn read(font: &pango::Font, string: &mut pango::GlyphString) -> Result<Self, Error> {
        let (ink, _) = string.extents(font);
        let [x, y, width, height] =
            [ink.x(), ink.y(), ink.width(), ink.height()].map(pango::units_to_double);
        let area = Rect::from_origin_size((x, y), (width, height))
            .scale_from_origin(EMOJI_SCALE)
            .inflate(1., 1.)
            .expand();
        let mut surface = painted(font, string, area)?;
        let data = surface.data().map_err(|_| Error::SurfaceFinished)?;
        if has_own_colours(&data) {
            let picture = picture(&data, area).ok_or(Error::InvalidSize)?;
            Ok(Self::Emoji(Emoji {
                picture: Arc::new(picture),
                rect: area.scale_from_origin(1.0 / EMOJI_SCALE),
            }))
        } else {
            outline(font, string).map(Self::Outline)
        }
    }
}

/// The pixels within `area` of the glyph, painted in magenta at an emoji's scale.
fn painted(
    font: &pango::Font,
    string: &mut pango::GlyphString,
    area: Rect,
) -> Result<ImageSurface, Error> {
    let surface = ImageSurface::create(Format::ARgb32, area.width() as i32, area.height() as i32)?;
    let cr = Context::new(&surface)?;
    cr.translate(-area.x0, -area.y0);
    cr.scale(EMOJI_SCALE, EMOJI_SCALE);
    cr.set_source_rgb(1.0, 0.0, 1.0);
    pangocairo::functions::show_glyph_string(&cr, font, string);
    cr.status().map(|()| surface)
}

/// Whether any of Cairo's premultiplied `pixels` is not magenta. The bindings of Pango and Cairo
/// do not tell which glyphs are in colour.
fn has_own_colours(pixels: &[u8]) -> bool {
    pixels.as_chunks().0.iter().any(|&pixel| {
        let pixel = u32::from_ne_bytes(pixel);
        pixel != MAGENTA & u32::from_ne_bytes([(pixel >> 24) as u8; 4])
    })
}

/// Cairo's premultiplied `pixels`, which fill `area`, as a PNG.
fn picture(pixels: &[u8], area: Rect) -> Option<Picture> {
    let size = PixelSize::new(area.width() as u32, area.height() as u32)?;
    let straight = pixels
        .as_chunks()
        .0
        .iter()
        .copied()
        .flat_map(codec::unpremultiply)
        .collect();
    let pixels = Pixels::new(size.width(), size.height(), true, straight)?;
    let bytes = codec::encode(&pixels, Encoding::Png).ok()?;
    Some(Picture { bytes, size })
}

/// The glyph's closed contours.
fn outline(font: &pango::Font, string: &mut pango::GlyphString) -> Result<BezPath, Error> {
    // Cairo drops glyphs that lie far outside the surface, but this one is at its origin.
    let cr = Context::new(ImageSurface::create(Format::A8, 1, 1)?)?;
    pangocairo::functions::glyph_string_path(&cr, font, string);
    let mut path = BezPath::new();
    let mut contour = BezPath::new();
    for segment in cr.copy_path()?.iter() {
        match segment {
            // Cairo leaves stray moves between contours, which would stretch the bounds.
            PathSegment::MoveTo(to) => contour = [PathEl::MoveTo(to.into())].into_iter().collect(),
            PathSegment::LineTo(to) => contour.line_to(to),
            PathSegment::CurveTo(first, second, to) => contour.curve_to(first, second, to),
            PathSegment::ClosePath => path.extend(contour.iter().chain([PathEl::ClosePath])),
        }
    }
    Ok(path)
}
