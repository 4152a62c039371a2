//! Turns a drawing into pixels: for a flat file, the bucket and the eyedropper.

use cairo::{Context, Error, Format, ImageSurface};
use kurbo::{Affine, Point, Rect};

use super::painter::Painter;
use super::raster::Rasters;
use crate::codec::{Pixels, unpremultiply};
use crate::drawing::{add_path, set_colour};
use crate::paint::model::bucket::{self, Bitmap, Flood};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::style::Colour;

/// About how many pixels are rendered at a time, so that a photo is never in memory twice more.
const BAND_PIXELS: f64 = 2e6;

/// What shows where the page's picture is see-through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    White,
    Clear,
}

/// The whole page at `scale`.
pub(crate) fn render(
    drawing: &Drawing,
    rasters: &Rasters,
    scale: f64,
    paper: Paper,
) -> Result<Pixels, Error> {
    let area = drawing.size.rect().scale_from_origin(scale).expand();
    render_area(drawing, rasters, scale, area, paper)
}

/// The colour seen at the page's `point`; `None` off the page.
pub(crate) fn colour_at(drawing: &Drawing, rasters: &Rasters, point: Point) -> Option<Colour> {
    if !drawing.size.rect().contains(point) {
        return None;
    }
    // Enlarged, so that the soft edge of a thin line gives the line's own colour.
    const SCALE: f64 = 16.0;
    let area = Rect::from_origin_size((Affine::scale(SCALE) * point).floor(), (1., 1.));
    let pixels = render_area(drawing, rasters, SCALE, area, Paper::White).ok()?;
    pixels.row(0).first_chunk().copied().map(Colour)
}

/// The region that the bucket reaches from the page's `point`; `None` off the page.
pub(crate) fn flood(drawing: &Drawing, rasters: &Rasters, point: Point) -> Option<Flood> {
    let scale = bucket::working_scale(drawing.size);
    let pixels = render(&bucket::walls(drawing, point), rasters, scale, Paper::White).ok()?;
    let cells = (0..pixels.height())
        .flat_map(|y| pixels.row(y).as_chunks().0)
        .copied();
    bucket::flood(
        &Bitmap::new(pixels.width() as usize, cells.collect()),
        scale,
        point,
    )
}

/// The pixels within `area` of the page at `scale`.
fn render_area(
    drawing: &Drawing,
    rasters: &Rasters,
    scale: f64,
    area: Rect,
    paper: Paper,
) -> Result<Pixels, Error> {
    let see_through = drawing.backdrop.as_ref().filter(|backdrop| {
        paper == Paper::Clear
            && rasters
                .get(&backdrop.picture)
                .is_some_and(|raster| raster.has_alpha())
    });
    let has_alpha = see_through.is_some();
    let (width, height) = (area.width() as u32, area.height() as u32);
    let rows = (BAND_PIXELS / area.width()).ceil() as u32;
    let mut data =
        Vec::with_capacity(width as usize * height as usize * (3 + usize::from(has_alpha)));
    for top in (0..height).step_by(rows as usize) {
        let mut band =
            ImageSurface::create(Format::ARgb32, width as i32, rows.min(height - top) as i32)?;
        {
            let cr = &Context::new(&band)?;
            let view =
                Affine::scale(scale).then_translate((-area.x0, -area.y0 - f64::from(top)).into());
            let painter = Painter {
                cr,
                view,
                density: 1.0,
                rasters,
            };
            // White everywhere, but for behind a picture that is to stay see-through.
            let clear = see_through.map(|backdrop| backdrop.picture.size.rect() + backdrop.origin);
            add_path(
                cr,
                &white_around(
                    painter.visible()?,
                    clear.map(|clear| view.transform_rect_bbox(clear)),
                ),
            );
            set_colour(cr, Colour::WHITE, 1.0);
            cr.fill()?;
            painter.backdrop(drawing)?;
            painter.shapes(drawing.shapes.iter())?;
        }
        append(
            &band.data().map_err(|_| Error::SurfaceFinished)?,
            has_alpha,
            &mut data,
        );
    }
    Pixels::new(width, height, has_alpha, data).ok_or(Error::InvalidSize)
}

/// The outline of `all` with `clear` cut out of it.
fn white_around(all: Rect, clear: Option<Rect>) -> kurbo::BezPath {
    use kurbo::Shape as _;
    let mut path = all.to_path(0.0);
    path.extend(
        clear
            .into_iter()
            .flat_map(|clear| clear.intersect(all).to_path(0.0).reverse_subpaths()),
    );
    path
}

/// Appends Cairo's premultiplied `pixels` to `out`, as RGB or as straight RGBA.
fn append(pixels: &[u8], has_alpha: bool, out: &mut Vec<u8>) {
    for &pixel in pixels.as_chunks().0 {
        if has_alpha {
            out.extend_from_slice(&unpremultiply(pixel));
        } else {
            let [_, red, green, blue] = u32::from_ne_bytes(pixel).to_be_bytes();
            out.extend_from_slice(&[red, green, blue]);
        }
    }
}
