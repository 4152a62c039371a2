//! Pictures that are drawn once and then copied, which keeps a frame cheap.

use std::collections::HashMap;
use std::hash::Hash;

use cairo::{Context, Format, ImageSurface};
use kurbo::{Point, Size};

use super::pen::Pen;

/// Pictures of one size, by key. A new size drops them all.
pub(super) struct Cache<K> {
    pixels: Size,
    pictures: HashMap<K, ImageSurface>,
}

impl<K> Default for Cache<K> {
    /// An empty cache.
    fn default() -> Self {
        Self {
            pixels: Size::ZERO,
            pictures: HashMap::new(),
        }
    }
}

impl<K: Copy + Eq + Hash> Cache<K> {
    /// Copies the picture of `key` to a `corner`; `draw` makes it the first time. One unit of
    /// `pen` must be one pixel.
    pub(super) fn stamp(
        &mut self,
        pen: Pen,
        key: K,
        corner: Point,
        pixels: Size,
        draw: impl FnOnce(Pen),
    ) {
        if self.pixels != pixels {
            self.pixels = pixels;
            self.pictures.clear();
        }
        if !self.pictures.contains_key(&key)
            && let Ok(picture) =
                ImageSurface::create(Format::ARgb32, pixels.width as i32, pixels.height as i32)
            && let Ok(context) = Context::new(&picture)
        {
            draw(Pen(&context));
            self.pictures.insert(key, picture);
        }
        if let Some(picture) = self.pictures.get(&key) {
            let _ = pen.0.set_source_surface(picture, corner.x, corner.y);
            pen.0
                .rectangle(corner.x, corner.y, pixels.width, pixels.height);
            let _ = pen.0.fill();
        }
    }
}
