//! The colours that recur on Maze's screens.

use crate::drawing::Colour;

/// The dark blue of the sky, and of text on anything bright.
pub(super) const NIGHT: Colour = 0x101c4a;
/// The pale blue of lesser text.
pub(super) const FROST: Colour = 0xcfeaff;
/// The blue of a card's edge, and of what is there but not yet to be had.
pub(super) const RIM: Colour = 0x4a63b8;
/// The colour of whatever is chosen or earned.
pub(super) const GOLD: Colour = 0xffd23f;
/// The colour at the foot of a heading's letters.
pub(super) const GLACIER: Colour = 0x7fd4ff;
