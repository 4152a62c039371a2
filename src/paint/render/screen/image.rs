//! A rectangle of pixels for the screen.

use std::rc::Rc;

use cairo::{Context, Error, Extend, Filter, Format, ImageSurface, Operator};
use kurbo::{Affine, Rect, Vec2};

use crate::drawing::to_matrix;
use crate::paint::model::polygon;
use crate::paint::render::painter::Painter;
use crate::paint::render::picture::Resampling;
use crate::paint::render::rasters::Rasters;

/// A square's column and row, counted from the page's top left corner.
pub(super) type CellIndex = (i32, i32);

/// How far an image reaches over those beside it, in screen pixels. At a scale such as 125% its
/// edges fall within the screen's pixels, and what is behind would show between images that only met.
pub(super) const OVERLAP: f64 = 2.0;

/// The squares of `side` that `area` touches, each with its rectangle.
pub(super) fn cells(area: Rect, side: f64) -> impl Iterator<Item = (CellIndex, Rect)> {
    let span = area.scale_from_origin(1.0 / side).expand();
    let rows = if area.is_zero_area() {
        0..0
    } else {
        span.y0 as i32..span.y1 as i32
    };
    rows.flat_map(move |row| {
        (span.x0 as i32..span.x1 as i32).map(move |column| {
            let origin = (f64::from(column) * side, f64::from(row) * side);
            ((column, row), Rect::from_origin_size(origin, (side, side)))
        })
    })
}

/// How large the page is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scale {
    /// Screen pixels for each page pixel.
    pub(crate) zoom: f64,
    /// Device pixels for each screen pixel.
    pub(crate) density: i32,
}

impl Default for Scale {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            density: 1,
        }
    }
}

impl Scale {
    /// Device pixels for each page pixel.
    pub(super) fn total(self) -> f64 {
        self.zoom * f64::from(self.density)
    }

    /// The whole screen pixels that painting within the page's `rect` can touch.
    pub(super) fn pixels_under(self, rect: Rect) -> Rect {
        rect.scale_from_origin(self.zoom).inflate(1., 1.).expand()
    }
}

/// Pixels of a part of the page.
#[derive(Debug)]
pub(crate) struct Image {
    pub(crate) surface: ImageSurface,
    /// Where they go, in screen pixels from the page's top left corner.
    pub(crate) rect: Rect,
    pub(super) scale: Scale,
}

impl Image {
    /// A see-through image of `rect`, whose sides are on whole pixels.
    pub(crate) fn new(rect: Rect, scale: Scale) -> Result<Self, Error> {
        let [width, height] = [rect.width(), rect.height()].map(|side| side as i32 * scale.density);
        Ok(Self::of(
            ImageSurface::create(Format::ARgb32, width, height)?,
            rect,
            scale,
        ))
    }

    /// The image of `rect` that `surface` holds.
    pub(super) fn of(surface: ImageSurface, rect: Rect, scale: Scale) -> Self {
        surface.set_device_scale(scale.density.into(), scale.density.into());
        Self {
            surface,
            rect,
            scale,
        }
    }

    /// A new image of `rect`, with what this one has there.
    pub(super) fn copy_of(&self, rect: Rect) -> Result<Self, Error> {
        let copy = Self::new(rect, self.scale)?;
        copy.put(self)?;
        Ok(copy)
    }

    /// The same pixels, after a `shift` on the page.
    pub(super) fn shifted(&self, shift: Vec2) -> Self {
        Self {
            surface: self.surface.clone(),
            rect: self.rect + shift * self.scale.zoom,
            scale: self.scale,
        }
    }

    /// Replaces the pixels that `patch` has too.
    pub(super) fn put(&self, patch: &Self) -> Result<(), Error> {
        let (cr, Rect { x0, y0, .. }) = (self.context()?, patch.rect);
        cr.set_operator(Operator::Source);
        cr.set_source_surface(&patch.surface, x0, y0)?;
        cr.rectangle(x0, y0, patch.rect.width(), patch.rect.height());
        cr.fill()
    }

    /// Runs `paint` with a painter of the page on this image.
    pub(crate) fn paint(
        &self,
        rasters: &Rasters,
        paint: impl FnOnce(&Painter<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        paint(&Painter {
            cr: &self.context()?,
            view: Affine::scale(self.scale.zoom),
            density: self.scale.density.into(),
            rasters,
            resampling: Resampling::Quick,
            squares: None,
        })
    }

    /// One image at `scale` of what `images` cover of `area` after a `movement` on the page.
    pub(super) fn resampled(
        images: &[&Rc<Self>],
        movement: Affine,
        area: Rect,
        scale: Scale,
    ) -> Option<Self> {
        let on_page = images
            .iter()
            .map(|image| image.rect.scale_from_origin(1.0 / image.scale.zoom));
        let bounds = movement.transform_rect_bbox(polygon::around(on_page)?);
        let all = Self::new(scale.pixels_under(bounds).intersect(area), scale).ok()?;
        all.resample(images.iter().copied(), movement)
            .ok()
            .map(|()| all)
    }

    /// Paints `images` of any scale here, after a `movement` on the page. They lose sharpness.
    pub(super) fn resample<'a>(
        &self,
        images: impl IntoIterator<Item = &'a Rc<Self>>,
        movement: Affine,
    ) -> Result<(), Error> {
        for image in images {
            let transform =
                Affine::scale(self.scale.zoom) * movement.pre_scale(1.0 / image.scale.zoom);
            let part = transform
                .inverse()
                .transform_rect_bbox(self.rect)
                .intersect(image.rect);
            if part.is_zero_area() {
                continue;
            }
            let cr = self.context()?;
            cr.transform(to_matrix(transform));
            cr.set_source_surface(&image.surface, image.rect.x0, image.rect.y0)?;
            cr.source().set_filter(Filter::Bilinear);
            // With hard edges, images that meet leave no seam.
            cr.source().set_extend(Extend::Pad);
            cr.set_antialias(cairo::Antialias::None);
            cr.rectangle(part.x0, part.y0, part.width(), part.height());
            cr.fill()?;
        }
        Ok(())
    }

    /// A context in screen pixels from the page's top left corner.
    fn context(&self) -> Result<Context, Error> {
        let cr = Context::new(&self.surface)?;
        cr.translate(-self.rect.x0, -self.rect.y0);
        Ok(cr)
    }
}
