//! Turns a drawing into pixels: for a flat file, the bucket, the eyedropper and a mosaic.

use std::sync::Arc;

use cairo::{Context, Error, Format, ImageSurface};
use kurbo::{Affine, Point, Rect};

use super::caption::notation;
use super::error::RenderError;
use super::loading;
use super::painter::Painter;
use super::picture::Resampling;
use super::rasters::Rasters;
use crate::base::pixel_size::PixelSize;
use crate::codec::{Pixels, unpremultiply};
use crate::drawing::{add_path, set_colour};
use crate::paint::model::bucket::{self, Bitmap, Flood};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::mark_layout::MarkLayout;
use crate::paint::model::mosaic::Mosaic;
use crate::paint::model::page::carried;
use crate::paint::model::plane_layout::PlaneLayout;
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::Colour;

/// About how many pixels are rendered at a time, so that a photo is never in memory twice more.
const BAND_PIXELS: f64 = 2e6;

/// How many pixels are rendered along each block of a mosaic.
const SAMPLES_PER_BLOCK: f64 = 16.0;

/// What shows where the page's picture is see-through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PageBackground {
    White,
    Clear,
}

/// The whole page at `scale`, at its best.
pub(crate) fn render(
    drawing: &Drawing,
    rasters: &Rasters,
    scale: f64,
    background: PageBackground,
) -> Result<Pixels, RenderError> {
    let page = FlatPage::new(drawing, rasters, scale, background);
    pixels_of(&FlatPage {
        resampling: Resampling::Fine,
        ..page
    })
}

/// The whole page at `scale` on white, as the screen would show it.
pub(crate) fn render_quickly(
    drawing: &Drawing,
    rasters: &Rasters,
    scale: f64,
) -> Result<Pixels, RenderError> {
    pixels_of(&FlatPage::new(
        drawing,
        rasters,
        scale,
        PageBackground::White,
    ))
}

/// `shapes` by themselves on no paper, `side` pixels long or high.
pub(crate) fn render_shapes(
    shapes: &[Arc<Shape>],
    rasters: &Rasters,
    side: f64,
) -> Result<Pixels, RenderError> {
    let bounds =
        polygon::around(shapes.iter().map(|shape| shape.painted_bounds())).unwrap_or_default();
    let scale = side / bounds.size().max_side();
    let size =
        PixelSize::of((bounds.size() * scale).max((1.0, 1.0).into())).ok_or(Error::InvalidSize)?;
    let fitted = Affine::translate(-bounds.origin().to_vec2()).then_scale(scale);
    let shapes = shapes.iter().map(|shape| Arc::new(carried(shape, fitted)));
    let drawing = Drawing {
        size,
        shapes: shapes.collect(),
        ..Drawing::default()
    }
    .without_marks();
    pixels_of(&FlatPage {
        clear: Some(size.rect()),
        resampling: Resampling::Fine,
        ..FlatPage::new(&drawing, rasters, 1.0, PageBackground::Clear)
    })
}

/// All of `page`, with its pictures decoded as finely as that needs.
fn pixels_of(page: &FlatPage<'_>) -> Result<Pixels, RenderError> {
    let FlatPage {
        drawing,
        rasters,
        scale,
        ..
    } = *page;
    let detail = scale * page.resampling.detail();
    let load = |needs| loading::load(rasters, needs).map_err(RenderError::Picture);
    let _backdrop = load(Vec::from_iter(loading::of_backdrop(drawing, detail)))?;
    let area = drawing.size.rect().scale_from_origin(scale).expand();
    let rows = (BAND_PIXELS / area.width()).ceil();
    let tops = (0..area.height() as u32)
        .step_by(rows as usize)
        .map(f64::from);
    let mut bands = Vec::from_iter(
        tops.map(|top| (Rect::new(0., top, area.x1, area.y1.min(top + rows)), None)),
    );

    let has_alpha = page.clear.is_some();
    let mut data = Vec::with_capacity(area.area() as usize * (3 + usize::from(has_alpha)));
    let shapes = loading::shown(drawing.shapes.iter(), drawing.size.rect(), scale, rasters);
    let top = Top {
        stencil: drawing.stencil_and_stamps(),
        marks: Some(MarkLayout::of(drawing, &[], notation())),
    };
    let _stencil = load(
        top.stencil
            .iter()
            .flat_map(|shape| loading::of_shape(shape, detail))
            .collect(),
    )?;
    let batches = loading::batches(&shapes, detail);
    for (index, batch) in batches.iter().enumerate() {
        let needs = batch
            .iter()
            .flat_map(|shape| loading::of_shape(shape, detail));
        let _pictures = load(needs.collect())?;
        let is_last = index + 1 == batches.len();
        for (rect, so_far) in &mut bands {
            let band = page.paint(*rect, so_far.take(), batch, is_last.then_some(&top))?;
            if !is_last {
                *so_far = Some(band);
            } else {
                append(band, has_alpha, &mut data)?;
            }
        }
    }
    let pixels = Pixels::new(area.width() as u32, area.height() as u32, has_alpha, data);
    Ok(pixels.ok_or(Error::InvalidSize)?)
}

/// The colour seen at the page's `point`; `None` off the page. It decodes nothing, so it is quick.
pub(crate) fn colour_at(drawing: &Drawing, rasters: &Rasters, point: Point) -> Option<Colour> {
    if !drawing.size.rect().contains(point) {
        return None;
    }
    // Enlarged, so that the soft edge of a thin line gives the line's own colour.
    const SCALE: f64 = 16.0;
    let pixel = Rect::from_origin_size((Affine::scale(SCALE) * point).floor(), (1., 1.));
    let shapes = loading::shown(
        drawing.shapes.iter(),
        pixel.scale_from_origin(1.0 / SCALE),
        SCALE,
        rasters,
    );
    let page = FlatPage::new(drawing, rasters, SCALE, PageBackground::White);
    let top = Top {
        stencil: drawing.stencil_and_stamps(),
        marks: None,
    };
    let mut colour = Vec::new();
    append(
        page.paint(pixel, None, &shapes, Some(&top)).ok()?,
        false,
        &mut colour,
    )
    .ok()?;
    colour.first_chunk().copied().map(Colour)
}

/// The region that the bucket reaches from the page's `point`; `None` off the page, or on
/// the stencil, which would hide the paint.
pub(crate) fn flood(drawing: &Drawing, rasters: &Rasters, point: Point) -> Option<Flood> {
    if let Some(stencil) = drawing.bare_stencil()
        && colour_at(&stencil, rasters, point)?.contrasting() == Colour::WHITE
    {
        return None;
    }
    let scale = bucket::working_scale(drawing.size);
    let pixels = render_quickly(&bucket::walls(drawing, point), rasters, scale).ok()?;
    let bitmap = Bitmap::new(pixels.width() as usize, colours_of(&pixels));
    bucket::flood(&bitmap, scale, point)
}

/// A mosaic of what shows in `area`, to the nearest pixel; `None` off the page.
pub(crate) fn mosaic(drawing: &Drawing, rasters: &Rasters, area: Rect) -> Option<Mosaic> {
    let area = area.round().intersect(drawing.size.rect());
    let scale = SAMPLES_PER_BLOCK / Mosaic::block_side(area);
    let pixels = render_quickly(&drawing.cropped(area)?, rasters, scale).ok()?;
    Mosaic::of_pixels(area, pixels.width() as usize, &colours_of(&pixels))
}

/// Each of the opaque `pixels`, row by row.
fn colours_of(pixels: &Pixels) -> Vec<[u8; 3]> {
    let rows = 0..pixels.height();
    rows.flat_map(|y| pixels.row(y).as_chunks().0)
        .copied()
        .collect()
}

/// What goes over all the shapes.
struct Top {
    /// See [`Drawing::stencil_and_stamps`].
    stencil: Vec<Arc<Shape>>,
    marks: Option<MarkLayout>,
}

/// A page that is being turned into pixels.
struct FlatPage<'a> {
    drawing: &'a Drawing,
    rasters: &'a Rasters,
    scale: f64,
    resampling: Resampling,
    /// The part of the page where no white goes behind its picture.
    clear: Option<Rect>,
}

impl<'a> FlatPage<'a> {
    /// The page of `drawing` at `scale`, on `background`.
    fn new(
        drawing: &'a Drawing,
        rasters: &'a Rasters,
        scale: f64,
        background: PageBackground,
    ) -> Self {
        let is_clear = background == PageBackground::Clear
            && drawing
                .page_picture()
                .is_some_and(|picture| rasters.has_alpha(picture));
        let backdrop = drawing.backdrop.as_ref().filter(|_| is_clear);
        let clear = backdrop.map(|backdrop| backdrop.bounds());
        Self {
            drawing,
            rasters,
            scale,
            resampling: Resampling::Quick,
            clear,
        }
    }

    /// The pixels of `rect`, with `shapes` and any `top` painted over those `so_far`, or else over the bare page.
    fn paint(
        &self,
        rect: Rect,
        so_far: Option<ImageSurface>,
        shapes: &[Arc<Shape>],
        top: Option<&Top>,
    ) -> Result<ImageSurface, Error> {
        let is_new = so_far.is_none();
        let create =
            || ImageSurface::create(Format::ARgb32, rect.width() as i32, rect.height() as i32);
        let band = so_far.map_or_else(create, Ok)?;
        let cr = &Context::new(&band)?;
        let view = Affine::scale(self.scale).then_translate(-rect.origin().to_vec2());
        let painter = Painter {
            cr,
            view,
            density: 1.0,
            rasters: self.rasters,
            resampling: self.resampling,
            squares: PlaneLayout::of(self.drawing),
        };
        if is_new {
            // To whole pixels, or a picture that ends within one would get a white edge.
            let clear = self
                .clear
                .map(|clear| view.transform_rect_bbox(clear).inset(-1e-6).expand());
            add_path(cr, &white_around(painter.visible()?, clear));
            set_colour(cr, Colour::WHITE, 1.0);
            cr.fill()?;
            painter.backdrop(self.drawing)?;
            painter.plane(self.drawing)?;
        }
        painter.shapes(shapes)?;
        if let Some(Top { stencil, marks }) = top {
            painter.stencil_over(stencil)?;
            marks.iter().try_for_each(|marks| painter.marks(marks))?;
        }
        Ok(band)
    }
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

/// Appends the pixels of `band` to `out`, as RGB or as straight RGBA.
fn append(band: ImageSurface, has_alpha: bool, out: &mut Vec<u8>) -> Result<(), Error> {
    let pixels = band.take_data().map_err(|_| Error::SurfaceFinished)?;
    for &pixel in pixels.as_chunks().0 {
        if has_alpha {
            out.extend_from_slice(&unpremultiply(pixel));
        } else {
            let [_, red, green, blue] = u32::from_ne_bytes(pixel).to_be_bytes();
            out.extend_from_slice(&[red, green, blue]);
        }
    }
    Ok(())
}
