//! A profile's gallery: a folder of drawings, each beside its thumbnail, and a bin within it.
//!
//! No file is ever written twice, nor deleted until the bin is emptied. So two windows need no
//! lock, and a kill at any moment leaves every drawing in one place or the other.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::artwork::Artwork;
use super::format;
use super::open::OpenError;
use super::save::SaveError;
use crate::base::profile::Profile;
use crate::base::storage;
use crate::codec::{self, Encoding, Pixels};
use crate::paint::model::drawing::Drawing;
use crate::paint::render::Detail;
use crate::paint::render::flat::PageBackground;

/// The extension of a drawing's file, and that of its thumbnail's.
const DRAWING: &str = "recreio";
const THUMBNAIL: &str = "png";

/// The longer side of a thumbnail, in pixels.
const THUMBNAIL_SIDE: u16 = 336;

/// One of the two parts of a gallery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum GalleryFolder {
    #[default]
    Main,
    Bin,
}

/// A drawing in a gallery.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GalleryEntry {
    path: PathBuf,
    pub(crate) kept_at: SystemTime,
}

/// A drawing as it was when it went into the gallery, or came out.
#[derive(Clone, Debug)]
pub(crate) struct KeptDrawing {
    pub(crate) entry: GalleryEntry,
    pub(crate) drawing: Arc<Drawing>,
}

/// The gallery of one profile.
#[derive(Clone, Debug)]
pub(crate) struct Gallery(PathBuf);

impl Gallery {
    /// The gallery of `profile`, whose folder need not exist yet.
    pub(crate) fn of(profile: &Profile) -> Self {
        Self(profile.data_folder().join("gallery"))
    }

    /// The drawings in `place`, the newest first.
    pub(crate) fn list(&self, place: GalleryFolder) -> io::Result<Vec<GalleryEntry>> {
        let entries = match fs::read_dir(self.folder(place)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let drawings = paths.filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == DRAWING)
        });
        let mut listed = Vec::from_iter(drawings.flat_map(GalleryEntry::at));
        listed.sort_by_key(|entry| Reverse(entry.kept_at));
        Ok(listed)
    }

    /// Adds `artwork` to the gallery. If it goes on from what was kept `before`, that goes to the bin.
    pub(crate) fn keep(
        &self,
        artwork: &Artwork,
        before: Option<KeptDrawing>,
    ) -> Result<KeptDrawing, SaveError> {
        let before = before.filter(|before| before.entry.path.exists());
        if let Some(same) = before
            .as_ref()
            .filter(|before| before.drawing == artwork.drawing)
        {
            return Ok(same.clone());
        }
        let path = self.new_path(GalleryFolder::Main);
        storage::write_creating_folders(
            &path,
            &format::write(&artwork.drawing).map_err(SaveError::Drawing)?,
        )?;
        let entry = GalleryEntry::at(path)?;
        // The drawing is safe by now. A thumbnail is made again when it is missed.
        let _ = entry.make_thumbnail(artwork);
        if let Some(before) = before.filter(|before| artwork.drawing.continues(&before.drawing)) {
            let _ = self.move_to(GalleryFolder::Bin, &before.entry);
        }
        Ok(KeptDrawing {
            entry,
            drawing: artwork.drawing.clone(),
        })
    }

    /// Moves `entry` to `place`.
    pub(crate) fn move_to(&self, place: GalleryFolder, entry: &GalleryEntry) -> io::Result<()> {
        fs::create_dir_all(self.folder(place))?;
        let path = self.new_path(place);
        fs::rename(&entry.path, &path)?;
        let _ = fs::rename(entry.thumbnail_path(), path.with_extension(THUMBNAIL));
        Ok(())
    }

    /// Deletes for good what is in the bin.
    pub(crate) fn empty_bin(&self) -> io::Result<()> {
        match fs::remove_dir_all(self.folder(GalleryFolder::Bin)) {
            // Another window has emptied it.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }

    /// The folder of `place`.
    fn folder(&self, place: GalleryFolder) -> PathBuf {
        match place {
            GalleryFolder::Main => self.0.clone(),
            GalleryFolder::Bin => self.0.join("bin"),
        }
    }

    /// A path in `place` that no drawing has.
    fn new_path(&self, place: GalleryFolder) -> PathBuf {
        self.folder(place)
            .join(format!("{:016x}.{DRAWING}", rand::random::<u64>()))
    }
}

impl GalleryEntry {
    /// The drawing at `path`.
    fn at(path: PathBuf) -> io::Result<Self> {
        let kept_at = modified(&path)?;
        Ok(Self { path, kept_at })
    }

    /// The drawing, to go on with.
    pub(crate) fn open(&self) -> Result<Artwork, OpenError> {
        Artwork::open(&self.path, Detail::Overview)
    }

    /// A small picture of it, which is made anew if it is missing, damaged or older than the drawing.
    pub(crate) fn thumbnail(&self) -> Result<Pixels, OpenError> {
        let path = self.thumbnail_path();
        let is_current = modified(&path).is_ok_and(|time| time >= self.kept_at);
        match is_current
            .then(|| codec::decode(&fs::read(&path).ok()?).ok())
            .flatten()
        {
            Some(decoded) => Ok(decoded.pixels),
            None => self.make_thumbnail(&self.open()?),
        }
    }

    /// Makes its thumbnail out of its `artwork`, and stores that if it can.
    fn make_thumbnail(&self, artwork: &Artwork) -> Result<Pixels, OpenError> {
        let pixels = artwork.shrunk(THUMBNAIL_SIDE, PageBackground::White)?;
        if let Ok(png) = codec::encode(&pixels, Encoding::Png) {
            let _ = storage::write(&self.thumbnail_path(), &png);
        }
        Ok(pixels)
    }

    /// Where its thumbnail is.
    fn thumbnail_path(&self) -> PathBuf {
        self.path.with_extension(THUMBNAIL)
    }
}

/// When the ordinary file at `path` was written.
fn modified(path: &Path) -> io::Result<SystemTime> {
    storage::ordinary_file(path)?.modified()
}
