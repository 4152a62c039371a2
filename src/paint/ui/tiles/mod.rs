//! Pictures to choose among, in a grid that loads only those in view.

mod chooser;
mod grid;
mod thumbnail;

pub(super) use self::chooser::TileChooser;
pub(super) use self::grid::{Corner, Tile, TileGrid};
pub(super) use self::thumbnail::{Look, Thumbnail};
