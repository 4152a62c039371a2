//! Turns words into the outlines of their glyphs.

use cairo::{
    Context, Error, FontOptions, Format, HintMetrics, HintStyle, ImageSurface, PathSegment,
};
use kurbo::{Affine, BezPath, Point};
use pangocairo::pango;

use crate::paint::figure::{Figure, Text};
use crate::paint::presets;

/// The size at which glyphs are read. Cairo keeps paths to 1/256 of a unit, so it must be large.
const DESIGN_SIZE: f64 = 256.0;

/// How far the middle of a capital is above the baseline, as a share of the font's size.
const HALF_CAPITAL: f64 = 0.36;

/// `words` in the desktop's sans-serif font at `size`, starting at `origin`.
pub(crate) fn text(words: &str, size: f64, origin: Point) -> Text {
    let placing = Affine::scale(size / DESIGN_SIZE).then_translate(origin.to_vec2());
    let outline = placing * outline(words, "Sans").unwrap_or_default();
    Text {
        words: words.to_owned(),
        size,
        origin,
        outline,
    }
}

/// `initial` as a closed shape; `None` if it has no outline, as a space has none.
pub(crate) fn letter(initial: &str) -> Option<Figure> {
    let glyph = outline(initial, "Sans Bold").ok()?;
    (!glyph.is_empty()).then(|| presets::letter(&glyph))
}

/// The outline of `words` at the design size, with the origin at the first line's middle.
fn outline(words: &str, font: &str) -> Result<BezPath, Error> {
    let cr = Context::new(ImageSurface::create(Format::A8, 1, 1)?)?;
    // Hinting fits glyphs to one size of pixel, and these outlines must suit every size.
    let mut options = FontOptions::new()?;
    options.set_hint_style(HintStyle::None);
    options.set_hint_metrics(HintMetrics::Off);
    cr.set_font_options(&options);

    let mut font = pango::FontDescription::from_string(font);
    font.set_absolute_size(DESIGN_SIZE * f64::from(pango::SCALE));
    let layout = pangocairo::functions::create_layout(&cr);
    layout.set_font_description(Some(&font));
    layout.set_text(words);
    cr.move_to(
        0.0,
        HALF_CAPITAL * DESIGN_SIZE - pango::units_to_double(layout.baseline()),
    );
    pangocairo::functions::layout_path(&cr, &layout);

    let mut path = BezPath::new();
    let mut contour = BezPath::new();
    for segment in cr.copy_path()?.iter() {
        match segment {
            // Cairo leaves stray moves between contours, which would stretch the bounds.
            PathSegment::MoveTo(to) => {
                contour = [kurbo::PathEl::MoveTo(to.into())].into_iter().collect()
            }
            PathSegment::LineTo(to) => contour.line_to(to),
            PathSegment::CurveTo(first, second, to) => contour.curve_to(first, second, to),
            PathSegment::ClosePath => path.extend(contour.iter().chain([kurbo::PathEl::ClosePath])),
        }
    }
    Ok(path)
}
