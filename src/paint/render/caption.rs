//! Writes the captions of marks and axes. They are real letters, so a PDF's reader can search them.

use cairo::{Antialias, Error, FontOptions, HintMetrics, HintStyle, LineJoin};

use super::painter::Painter;
use crate::base::i18n::pgettext;
use crate::drawing::{Label, Pen, set_colour};
use crate::paint::model::caption::Caption;
use crate::paint::model::notation::Notation;
use crate::paint::model::style::Colour;
use crate::paint::model::text::DEFAULT_FONT;

/// The size at which captions are laid out, before they are scaled to their own.
const DESIGN_SIZE: f64 = 100.0;

/// How far the white edge that sets a caption off from a grid or a fill reaches, in font sizes.
const HALO: f64 = 0.07;

/// Smaller letters than this, in device pixels, get none. It would hardly show, and takes most of their time.
const MIN_HALOED: f64 = 13.0;

/// How the user's language writes numbers.
pub(crate) fn notation() -> Notation {
    Notation {
        has_decimal_comma: pgettext("decimal mark", ".") == ",",
    }
}

impl Painter<'_> {
    /// Writes `caption` in `colour`, if it shows.
    pub(crate) fn caption(&self, caption: &Caption, colour: Colour) -> Result<(), Error> {
        let (cr, rect) = (self.cr, self.view.transform_rect_bbox(caption.rect));
        if !rect
            .inflate(rect.width(), rect.height())
            .overlaps(self.visible()?)
        {
            return Ok(());
        }
        cr.set_font_options(&unhinted()?);
        let pen = Pen::new(cr);
        pen.transformed(rect.center(), rect.height() / DESIGN_SIZE, || {
            let label =
                Label::new(pen, &caption.text, DEFAULT_FONT, DESIGN_SIZE).subpixel_positioned();
            if rect.height() * self.density >= MIN_HALOED {
                label.path((0.0, 0.0));
                set_colour(cr, Colour::WHITE, 1.0);
                cr.set_line_width(2.0 * HALO * DESIGN_SIZE);
                cr.set_line_join(LineJoin::Round);
                // Cairo keeps an error until it is asked for, below.
                let _ = cr.stroke();
            }
            label.draw_centred((0.0, 0.0), colour.into());
        });
        cr.status()
    }
}

/// The options for letters that suit every size. Hinting fits them to one size of pixel.
pub(super) fn unhinted() -> Result<FontOptions, Error> {
    let mut options = FontOptions::new()?;
    options.set_hint_style(HintStyle::None);
    options.set_hint_metrics(HintMetrics::Off);
    options.set_antialias(Antialias::Gray);
    Ok(options)
}
