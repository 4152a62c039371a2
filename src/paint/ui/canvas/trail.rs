//! What has been drawn so far of a stroke that is under way.

use std::collections::BTreeMap;

use gtk::gsk;
use kurbo::{Affine, Point};

use crate::paint::render::tiles::TileIndex;

/// A stroke of the pencil or the eraser that is still growing. Only its tip is drawn again.
#[derive(Default)]
pub(super) struct Trail {
    /// Its first point and the view, which tell one stroke's pieces from another's.
    pub(super) start: Option<(Point, Affine)>,
    /// How many points the pieces show.
    pub(super) drawn: usize,
    pub(super) pieces: BTreeMap<TileIndex, gsk::RenderNode>,
}
