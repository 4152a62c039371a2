//! Pictures that are drawn once and then copied, which keeps a frame cheap.

use std::collections::HashMap;
use std::hash::Hash;

use cairo::{Antialias, Context, Extend, Format, ImageSurface};
use kurbo::{Point, Rect, Size};

use super::Pen;

/// Pictures of one size, by key. A new size drops them all.
pub(crate) struct PictureCache<K> {
    pixels: Size,
    pictures: HashMap<K, ImageSurface>,
}

impl<K> Default for PictureCache<K> {
    fn default() -> Self {
        Self {
            pixels: Size::ZERO,
            pictures: HashMap::new(),
        }
    }
}

impl<K: Copy + Eq + Hash> PictureCache<K> {
    /// Copies the picture of `key` to a `corner`; `render` makes it the first time. One unit of
    /// `pen` must be one pixel.
    pub(crate) fn draw(
        &mut self,
        pen: Pen,
        key: K,
        corner: Point,
        pixels: Size,
        render: impl FnOnce(Pen),
    ) {
        if self.pixels != pixels {
            self.pixels = pixels;
            self.pictures.clear();
        }
        if !self.pictures.contains_key(&key)
            && let Ok(picture) = render_picture(pixels, render)
        {
            self.pictures.insert(key, picture);
        }
        if let Some(picture) = self.pictures.get(&key) {
            let _ = copy(
                pen.context(),
                picture,
                Rect::from_origin_size(corner, pixels),
            );
        }
    }
}

/// A picture of so many `pixels`, transparent but for what `render` draws on it.
pub(crate) fn render_picture(
    pixels: Size,
    render: impl FnOnce(Pen),
) -> Result<ImageSurface, cairo::Error> {
    let picture = ImageSurface::create(Format::ARgb32, pixels.width as i32, pixels.height as i32)?;
    render(Pen::new(&Context::new(&picture)?));
    Ok(picture)
}

/// Copies `picture` to `place`, on whole pixels of the screen.
///
/// At a scale such as 125% its edges fall within pixels, and soft ones would leave seams.
fn copy(context: &Context, picture: &ImageSurface, place: Rect) -> Result<(), cairo::Error> {
    context.save()?;
    context.set_source_surface(picture, place.x0, place.y0)?;
    context.source().set_extend(Extend::Pad);
    context.set_antialias(Antialias::None);
    Pen::new(context).rect(place);
    context.fill()?;
    context.restore()
}

#[cfg(test)]
mod tests {
    use cairo::{Content, RecordingSurface};

    use super::*;
    use crate::drawing::WHITE;

    #[test]
    fn pictures_side_by_side_leave_no_seam_at_any_scale_of_the_screen() {
        // As GTK does it: recorded at the whole scale above, and replayed at the true one.
        let recording = RecordingSurface::create(Content::ColorAlpha, None).unwrap();
        let (context, mut cache) = (Context::new(&recording).unwrap(), PictureCache::default());
        let size = Size::new(37., 37.);
        for cell in 0..16 {
            let corner = Point::new(f64::from(cell % 4) * 37., f64::from(cell / 4) * 37.);
            cache.draw(Pen::new(&context), (), corner, size, |pen| {
                pen.rect(size.to_rect()).fill(WHITE);
            });
        }
        for scale in [1.1, 1.25, 1.5, 1.75] {
            let mut screen = ImageSurface::create(Format::A8, 64, 64).unwrap();
            let replay = Context::new(&screen).unwrap();
            replay.scale(scale / 2., scale / 2.);
            replay.set_source_surface(&recording, -5., -5.).unwrap();
            replay.paint().unwrap();
            drop(replay);
            assert!(
                screen.data().unwrap().iter().all(|&alpha| alpha > 252),
                "{scale}"
            );
        }
    }
}
