//! A small picture of a printer's sheet, with the page on it and the margins marked.

use cairo::{Context, Error, FillRule, Filter};
use kurbo::{Affine, Rect, Shape as _, Size};

use super::picture;
use crate::base::pixel_size::PixelSize;
use crate::codec::Pixels;
use crate::drawing::{add_path, set_colour};
use crate::paint::model::print_layout::PrintSheet;
use crate::paint::model::style::Colour;

/// Paints `sheet` in the middle of `room`, with the page's `thumbnail` over its part `page`.
pub(crate) fn paint(
    cr: &Context,
    room: Size,
    sheet: PrintSheet,
    page: Rect,
    thumbnail: Option<&Pixels>,
) -> Result<(), Error> {
    let scale = (room.min_side() - 2.0) / sheet.size.max_side();
    let corner = (room - sheet.size * scale).to_vec2() / 2.0;
    let view = Affine::scale(scale).then_translate(corner.round());
    let outline = view * sheet.size.to_rect().to_path(0.0);
    add_path(cr, &outline);
    set_colour(cr, Colour::hex(0x77767b), 1.0);
    cr.stroke_preserve()?;
    cr.clip();
    set_colour(cr, Colour::WHITE, 1.0);
    cr.paint()?;
    if let Some(pixels) = thumbnail
        && let Some(size) = PixelSize::new(pixels.width(), pixels.height())
    {
        let placing = Affine::scale_non_uniform(
            page.width() / size.rect().x1,
            page.height() / size.rect().y1,
        )
        .then_translate(page.origin().to_vec2());
        picture::paint(cr, pixels, size, view * placing, Filter::Good.into())?;
    }
    add_path(cr, &outline);
    add_path(cr, &(view * sheet.printable.to_path(0.0)));
    cr.set_fill_rule(FillRule::EvenOdd);
    set_colour(cr, Colour::hex(0xe01b24), 0.3);
    cr.fill()
}
