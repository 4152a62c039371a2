//! The ready-made pictures that stamps and pages to start from are made of.

use std::fs;
use std::path::{Path, PathBuf};

use gtk::{gio, glib};

use super::artwork::Artwork;
use super::open::OpenError;
use crate::base::storage;
use crate::codec::{self, DecodeError, Pixels};
use crate::paint::render::Detail;
use crate::paint::render::flat::PageBackground;

/// The largest SVG that is drawn, in bytes.
const MAX_SVG: u64 = 8 << 20;

/// The longer side of a stamp's picture, in pixels. It keeps a drawing with many of them small.
const STAMP_SIDE: u16 = 768;

/// Where a ready-made picture is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClipArt {
    /// An SVG of Recreio's own, by its path under `resources/` with no extension.
    BuiltIn(String),
    File(PathBuf),
}

impl ClipArt {
    /// Its pixels, at most `side` long or high.
    pub(crate) fn pixels(&self, side: u16) -> Result<Pixels, OpenError> {
        let svg = match self {
            Self::BuiltIn(name) => {
                let path = format!("/io/github/recreio/Recreio/{name}.svg");
                gio::resources_lookup_data(&path, gio::ResourceLookupFlags::NONE)
                    .map_err(|_| OpenError::Picture(DecodeError::Empty))?
            }
            Self::File(path) if is_svg(path) => read_svg(path)?,
            Self::File(path) => {
                return Ok(
                    Artwork::open(path, Detail::Overview)?.shrunk(side, PageBackground::Clear)?
                );
            }
        };
        codec::rasterize_svg(svg, side).map_err(OpenError::Picture)
    }

    /// A page that is this picture, as large as a stamp needs.
    pub(crate) fn as_stamp(&self) -> Result<Artwork, OpenError> {
        Artwork::of_pixels(self.pixels(STAMP_SIDE)?)
    }
}

/// Whether the name of `path` says that it is an SVG.
pub(super) fn is_svg(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg"))
}

/// The bytes of the SVG at `path`.
fn read_svg(path: &Path) -> Result<glib::Bytes, OpenError> {
    if storage::ordinary_file(path).map_err(OpenError::File)?.len() > MAX_SVG {
        return Err(OpenError::Picture(DecodeError::UnsupportedKind));
    }
    fs::read(path)
        .map(glib::Bytes::from_owned)
        .map_err(OpenError::File)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec::Encoding;

    #[test]
    fn a_shrunk_see_through_picture_gets_no_white_edge() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("glass.png");
        let glass = Pixels::new(100, 67, true, vec![0; 100 * 67 * 4]).unwrap();
        fs::write(&path, codec::encode(&glass, Encoding::Png).unwrap()).unwrap();
        let shrunk = ClipArt::File(path).pixels(42).unwrap();
        assert_eq!(shrunk.row(shrunk.height() - 1), [0; 42 * 4]);
    }
}
