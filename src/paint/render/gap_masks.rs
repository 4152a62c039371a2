//! Gaps as masks of pixels. A pass of the eraser is drawn once, however many shapes it crossed.

use std::collections::HashMap;

use cairo::{Context, Error, Format, ImageSurface};
use kurbo::{Affine, Rect};

use super::clip;
use crate::drawing::add_path;
use crate::paint::model::gap::{ErasedArea, PlacedGap};
use crate::paint::model::polygon;

/// The most bytes of masks that are kept for the next shape.
const BUDGET: f64 = 16e6;

/// An area, and its transform in millionths, since each shape's has rounding errors of its own.
type Key = (*const ErasedArea, [u64; 6]);

/// The masks that have been drawn for one part of the page.
pub(super) struct GapMasks {
    /// From the page to the surface.
    view: Affine,
    /// The part of the surface that can be painted.
    visible: Rect,
    density: f64,
    masks: HashMap<Key, ImageSurface>,
    bytes: f64,
}

impl GapMasks {
    /// No masks yet, for the `visible` part of a surface that shows the page through `view`.
    pub(super) fn new(view: Affine, visible: Rect, density: f64) -> Self {
        Self {
            view,
            visible,
            density,
            masks: HashMap::new(),
            bytes: 0.0,
        }
    }

    /// Paints the source of `cr` where `gap` is.
    pub(super) fn paint(&mut self, cr: &Context, gap: PlacedGap<'_>) -> Result<(), Error> {
        let on_surface = self.view.transform_rect_bbox(gap.bounds);
        let rect = on_surface.expand().intersect(self.visible.expand());
        if rect.is_zero_area() {
            return Ok(());
        }
        let coefficients = gap.to_page.as_coeffs();
        // Adding zero turns a negative zero into a plain one.
        let rounded = coefficients.map(|number| ((number * 1e6).round() + 0.0).to_bits());
        let key = (std::ptr::from_ref(gap.area), rounded);
        if let Some(mask) = self.masks.get(&key) {
            return cr.mask_surface(mask, 0.0, 0.0);
        }
        if self.bytes > BUDGET {
            self.masks.clear();
            self.bytes = 0.0;
        }
        self.bytes += rect.area() * self.density * self.density;
        let mask = self.draw(gap, rect)?;
        cr.mask_surface(self.masks.entry(key).or_insert(mask), 0.0, 0.0)
    }

    /// The mask of `gap` over `rect` of the surface.
    fn draw(&self, gap: PlacedGap<'_>, rect: Rect) -> Result<ImageSurface, Error> {
        let pixels = rect.scale_from_origin(self.density);
        let mask = ImageSurface::create(Format::A8, pixels.width() as i32, pixels.height() as i32)?;
        mask.set_device_scale(self.density, self.density);
        mask.set_device_offset(-pixels.x0, -pixels.y0);
        let cr = Context::new(&mask)?;
        for contour in polygon::contours(gap.area.outline()) {
            let contour = self.view * gap.to_page * contour;
            if contour.control_box().overlaps(rect) {
                add_path(&cr, &clip::if_far_from(contour, rect));
            }
        }
        cr.fill()?;
        Ok(mask)
    }
}
