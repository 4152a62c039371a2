//! What the screen hands to the window.

use std::rc::Rc;

use super::image::Image;

/// Images that are shown together. One that stays the same from frame to frame is the same `Rc`.
pub(crate) struct Layer {
    pub(crate) images: Vec<Rc<Image>>,
    pub(crate) opacity: f64,
}
