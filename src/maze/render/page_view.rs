//! What the page hands over to be drawn.

use super::{FinishBanner, Motion, Target};
use crate::drawing::Sprite;
use crate::maze::model::Session;

/// What the page shows at one moment.
#[derive(Clone, Copy)]
pub(crate) struct PageView<'a> {
    pub(crate) session: &'a Session,
    pub(crate) motion: Option<&'a Motion>,
    pub(crate) banner: Option<&'a FinishBanner>,
    /// The character that the player drew, who takes Pompom's place.
    pub(crate) character: Option<&'a Sprite>,
    /// What the pointer is on.
    pub(crate) hover: Option<Target>,
    /// Whether a path is being dragged, under which the board must stay as it is.
    pub(crate) is_dragging: bool,
    /// How many times larger than usual the desktop's text is.
    pub(crate) font_scale: f64,
}
