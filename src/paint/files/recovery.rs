//! Copies of unsaved work, to offer back after a crash.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Artwork, OpenError, SaveError};
use crate::base::storage::{self, RecoveryDir};
use crate::paint::files::format::{self, DESCRIPTION, FormatError, Pictures};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::picture::Picture;
use crate::paint::render::Detail;

/// The file that holds the path which the drawing was opened from or saved to.
const ORIGIN: &str = "origin";

/// The folder that holds every window's copy.
pub(crate) fn folder() -> PathBuf {
    storage::data_folder().join("recovery")
}

/// One locked folder: an unpacked `.recreio` file, so that a photo is written only once.
#[derive(Debug)]
pub(crate) struct Backup {
    locker: RecoveryDir,
    /// The pictures that are in the folder.
    pictures: Pictures,
}

impl Backup {
    /// A new, empty copy under `root`.
    pub(crate) fn create(root: &Path) -> io::Result<Self> {
        RecoveryDir::create(root, DESCRIPTION).map(Self::in_locker)
    }

    /// The newest copy under `root` that no running window holds.
    pub(crate) fn left_behind(root: &Path) -> Option<Self> {
        RecoveryDir::left_behind(root, DESCRIPTION).map(Self::in_locker)
    }

    /// The copy in `locker`, whose pictures are not known yet.
    fn in_locker(locker: RecoveryDir) -> Self {
        Self {
            locker,
            pictures: Pictures::new(),
        }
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
            storage::write(&self.locker.path(name), bytes).map_err(SaveError::File)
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
        self.empty_forgotten_pictures();
        Ok(())
    }

    /// Frees the pictures that not even undo can bring back. Their numbers stay taken.
    fn empty_forgotten_pictures(&mut self) {
        for (index, picture) in self.pictures.iter_mut().enumerate() {
            if Arc::strong_count(picture) == 1 && !picture.bytes.is_empty() {
                let (bytes, size) = (Vec::new(), picture.size);
                *picture = Arc::new(Picture { bytes, size });
                // The description no longer uses the file, so a failure only leaves it large.
                let _ = storage::write(&self.locker.path(&format::picture_name(index)), &[]);
            }
        }
    }

    /// The file that the drawing belongs to, if it has one.
    pub(crate) fn origin(&self) -> Option<PathBuf> {
        let bytes = fs::read(self.locker.path(ORIGIN)).ok()?;
        (!bytes.is_empty()).then(|| OsString::from_vec(bytes).into())
    }

    /// The drawing in the copy.
    pub(crate) fn read(&mut self) -> Result<Artwork, OpenError> {
        let json = fs::read(self.locker.path(DESCRIPTION)).map_err(OpenError::File)?;
        let load = |name: &str| fs::read(self.locker.path(name)).map_err(|_| FormatError::Damaged);
        let contents = format::interpret(&json, load).map_err(OpenError::Drawing)?;
        self.pictures = contents.pictures.clone();
        Artwork::of(contents, Detail::Overview)
    }

    /// Deletes the copy.
    pub(crate) fn discard(self) {
        self.locker.discard();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::testing::{drawing, square};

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
        let folder = backup_of(root.path(), 10.).locker.path("");
        // What a kill leaves at each step: a half-written sibling, and a picture not yet described.
        fs::write(folder.join(".recreio-half"), br#"{"version":1,"si"#).unwrap();
        fs::write(folder.join(format::picture_name(0)), b"BM").unwrap();
        let document = Backup::left_behind(root.path()).unwrap().read().unwrap();
        assert_eq!(*document.drawing, drawing([square(0., 0., 10.)]));
    }

    #[test]
    fn a_picture_that_undo_has_forgotten_is_freed_and_the_copy_still_opens() {
        let root = tempfile::tempdir().unwrap();
        let sample = fs::read("tests/samples/drawing-v1.recreio").unwrap();
        let [first, second] = [(); 2].map(|()| format::read(&sample).unwrap().drawing);
        let forgotten = Arc::downgrade(first.pictures().next().unwrap());
        let mut backup = Backup::create(root.path()).unwrap();
        backup.write(&first, None).unwrap();
        drop(first);
        backup.write(&second, None).unwrap();
        assert_eq!(forgotten.strong_count(), 0);
        assert_eq!(fs::read(backup.locker.path("picture-0")).unwrap(), b"");
        assert_eq!(*backup.read().unwrap().drawing, second);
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
        assert_eq!(*document.drawing, format::read(&sample).unwrap().drawing);
    }
}
