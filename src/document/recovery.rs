//! Copies of unsaved work, to offer back after a crash.
//!
//! Each window keeps its copy in a folder of its own, which it holds locked. The system frees the
//! lock however the process ends, so a folder that can be locked is one that was left behind.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use super::{Document, OpenError, SaveError};
use crate::paint::drawing::Drawing;
use crate::paint::format::{self, DESCRIPTION, FormatError, Pictures};
use crate::render::paint::Detail;
use crate::storage;

/// The file that holds the path which the drawing was opened from or saved to.
const ORIGIN: &str = "origin";

/// The folder that holds every window's copy.
pub(crate) fn folder() -> PathBuf {
    storage::data_folder().join("recovery")
}

/// One locked folder: an unpacked `.recreio` file, so that a photo is written only once.
#[derive(Debug)]
pub(crate) struct Backup {
    folder: PathBuf,
    _lock: File,
    /// The pictures that are in the folder.
    pictures: Pictures,
}

impl Backup {
    /// A new, empty copy under `root`.
    pub(crate) fn create(root: &Path) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        Self::lock(
            tempfile::Builder::new()
                .prefix("drawing-")
                .tempdir_in(root)?
                .keep(),
        )
    }

    /// The newest copy under `root` that no running window holds.
    pub(crate) fn left_behind(root: &Path) -> Option<Self> {
        let written = |folder: PathBuf| {
            Some((
                folder.join(DESCRIPTION).metadata().ok()?.modified().ok()?,
                folder,
            ))
        };
        let entries = fs::read_dir(root).ok()?.flatten();
        let mut folders: Vec<_> = entries.filter_map(|entry| written(entry.path())).collect();
        folders.sort_by_key(|(time, _)| Reverse(*time));
        folders
            .into_iter()
            .find_map(|(_, folder)| Self::lock(folder).ok())
    }

    /// Takes `folder`, unless another window has it.
    fn lock(folder: PathBuf) -> io::Result<Self> {
        let lock = OpenOptions::new()
            .create(true)
            .append(true)
            .open(folder.join("lock"))?;
        lock.try_lock()?;
        Ok(Self {
            folder,
            _lock: lock,
            pictures: Pictures::new(),
        })
    }

    /// Replaces the copy. If this is cut short at any point, the copy before it is still whole.
    pub(crate) fn write(
        &mut self,
        drawing: &Drawing,
        origin: Option<&Path>,
    ) -> Result<(), SaveError> {
        let mut pictures = self.pictures.clone();
        let json = format::describe(drawing, &mut pictures).map_err(SaveError::Drawing)?;
        let write = |name: &str, bytes: &[u8]| {
            storage::write(&self.folder.join(name), bytes).map_err(SaveError::File)
        };
        // Pictures go first, and are never rewritten, so a description always finds its own.
        for (index, picture) in pictures.iter().enumerate().skip(self.pictures.len()) {
            write(&format::picture_name(index), &picture.bytes)?;
        }
        write(DESCRIPTION, &json)?;
        if self.origin().as_deref() != origin {
            write(
                ORIGIN,
                origin.map_or(&[], |origin| origin.as_os_str().as_bytes()),
            )?;
        }
        self.pictures = pictures;
        Ok(())
    }

    /// The file that the drawing belongs to, if it has one.
    pub(crate) fn origin(&self) -> Option<PathBuf> {
        let bytes = fs::read(self.folder.join(ORIGIN)).ok()?;
        (!bytes.is_empty()).then(|| OsString::from_vec(bytes).into())
    }

    /// The drawing in the copy.
    pub(crate) fn read(&mut self) -> Result<Document, OpenError> {
        let json = fs::read(self.folder.join(DESCRIPTION)).map_err(OpenError::File)?;
        let load = |name: &str| fs::read(self.folder.join(name)).map_err(|_| FormatError::Damaged);
        let (drawing, pictures) = format::interpret(&json, load).map_err(OpenError::Drawing)?;
        self.pictures = pictures;
        Document::of(drawing, Detail::Overview)
    }

    /// Deletes the copy. One that cannot be deleted is merely offered again.
    pub(crate) fn discard(self) {
        // The description first, so that what a kill leaves here is not taken for a drawing.
        let _ = fs::remove_file(self.folder.join(DESCRIPTION));
        let _ = fs::remove_dir_all(&self.folder);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::testing::{drawing, square};

    /// A copy under `root` of a drawing of one square.
    fn backup_of(root: &Path, side: f64) -> Backup {
        let mut backup = Backup::create(root).unwrap();
        backup
            .write(
                &drawing([square(0., 0., side)]),
                Some(Path::new("/a/ç.png")),
            )
            .unwrap();
        backup
    }

    #[test]
    fn a_copy_is_offered_only_once_its_window_is_gone_and_to_one_window() {
        let root = tempfile::tempdir().unwrap();
        let running = backup_of(root.path(), 10.);
        assert!(Backup::left_behind(root.path()).is_none());
        drop(running);
        let mut found = Backup::left_behind(root.path()).unwrap();
        assert!(Backup::left_behind(root.path()).is_none());
        assert_eq!(
            *found.read().unwrap().drawing,
            drawing([square(0., 0., 10.)])
        );
        assert_eq!(found.origin().unwrap(), Path::new("/a/ç.png"));
    }

    #[test]
    fn a_write_cut_short_leaves_the_copy_before_it() {
        let root = tempfile::tempdir().unwrap();
        let folder = backup_of(root.path(), 10.).folder;
        // What a kill leaves at each step: a half-written sibling, and a picture not yet described.
        fs::write(folder.join(".recreio-half"), br#"{"version":1,"si"#).unwrap();
        fs::write(folder.join(format::picture_name(0)), b"BM").unwrap();
        let document = Backup::left_behind(root.path()).unwrap().read().unwrap();
        assert_eq!(*document.drawing, drawing([square(0., 0., 10.)]));
    }

    #[test]
    fn a_discarded_copy_leaves_nothing() {
        let root = tempfile::tempdir().unwrap();
        backup_of(root.path(), 10.).discard();
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_version_1_copy_opens_whole() {
        let root = tempfile::tempdir().unwrap();
        let sample = fs::read("tests/samples/drawing-v1.recreio").unwrap();
        let mut archive = zip::ZipArchive::new(io::Cursor::new(&sample)).unwrap();
        archive.extract(root.path().join("drawing-1")).unwrap();
        let document = Backup::left_behind(root.path()).unwrap().read().unwrap();
        assert_eq!(*document.drawing, format::read(&sample).unwrap());
    }
}
