//! What the screen hands to the window.

use std::rc::Rc;

use kurbo::Affine;

use super::image::Image;
use super::viewport::Viewport;

/// Images that are shown together. One that stays the same from frame to frame is the same `Rc`.
pub(crate) struct Layer {
    pub(crate) images: Vec<Rc<Image>>,
    pub(crate) opacity: f64,
}

impl Layer {
    /// What `images` show in `viewport` after a `movement` on the page. Those that were not drawn
    /// for that are resampled.
    pub(super) fn of(
        images: Vec<&Rc<Image>>,
        movement: Affine,
        opacity: f64,
        viewport: Viewport,
    ) -> Self {
        let (sharp, others): (Vec<_>, Vec<_>) = images
            .into_iter()
            .partition(|image| image.scale == viewport.scale && movement == Affine::IDENTITY);
        let stand_in = Image::resampled(&others, movement, viewport.area, viewport.scale);
        let images = stand_in
            .map(Rc::new)
            .into_iter()
            .chain(sharp.into_iter().cloned());
        Self {
            images: images.collect(),
            opacity,
        }
    }
}
