//! Pictures to choose among, in a grid that loads only those in view.

mod chooser;
mod grid;
mod thumbnail;
mod tile;

pub(super) use self::chooser::TileChooser;
pub(super) use self::grid::TileGrid;
pub(super) use self::thumbnail::{Thumbnail, TileKind};
pub(super) use self::tile::{Corner, Tile};
