//! How a drawing lies in a crash copy: as an unpacked `.recreio` file, so that a photo is written
//! only once.

use std::fs;
use std::sync::Arc;

use super::format::{self, DESCRIPTION, FormatError, Pictures};
use super::{Artwork, OpenError, SaveError};
use crate::base::storage::{self, CopyFormat, RecoveryDir};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::picture::Picture;

/// A drawing at one moment. Every change makes a new one, so its address tells it from another.
#[derive(Clone, Debug)]
pub(crate) struct Revision(pub(crate) Arc<Drawing>);

impl PartialEq for Revision {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// The format of a drawing's crash copy.
#[derive(Debug, Default)]
pub(crate) struct DrawingCopy {
    /// The pictures that are in the folder.
    pictures: Pictures,
}

impl CopyFormat for DrawingCopy {
    const FOLDER: &str = "recovery";
    const MAIN_FILE: &str = DESCRIPTION;

    type Revision = Revision;
    type Content = Artwork;
    type ReadError = OpenError;
    type WriteError = SaveError;

    fn write(&mut self, dir: &RecoveryDir, Revision(drawing): &Revision) -> Result<(), SaveError> {
        let mut pictures = self.pictures.clone();
        let json = format::describe(drawing, &mut pictures).map_err(SaveError::Drawing)?;
        // Pictures go first, and are never rewritten, so a description always finds its own.
        for (index, picture) in pictures.iter().enumerate().skip(self.pictures.len()) {
            storage::write(&dir.path(&format::picture_name(index)), &picture.bytes)?;
        }
        storage::write(&dir.path(DESCRIPTION), &json)?;
        self.pictures = pictures;
        self.empty_forgotten_pictures(dir);
        Ok(())
    }

    fn read(&mut self, dir: &RecoveryDir) -> Result<Artwork, OpenError> {
        let json = fs::read(dir.path(DESCRIPTION)).map_err(OpenError::File)?;
        let load = |name: &str| fs::read(dir.path(name)).map_err(|_| FormatError::Damaged);
        let contents = format::interpret(&json, load).map_err(OpenError::Drawing)?;
        self.pictures = contents.pictures.clone();
        Artwork::of(contents)
    }
}

impl DrawingCopy {
    /// Frees the pictures that not even undo can bring back. Their numbers stay taken.
    fn empty_forgotten_pictures(&mut self, dir: &RecoveryDir) {
        for (index, picture) in self.pictures.iter_mut().enumerate() {
            if Arc::strong_count(picture) == 1 && !picture.bytes.is_empty() {
                let (bytes, size) = (Vec::new(), picture.size);
                *picture = Arc::new(Picture { bytes, size });
                // The description no longer uses the file, so a failure only leaves it large.
                let _ = storage::write(&dir.path(&format::picture_name(index)), &[]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;
    use std::path::{Path, PathBuf};

    use super::*;
    use crate::base::storage::CrashCopy;
    use crate::paint::model::testing::{drawing, square};

    type Backup = CrashCopy<DrawingCopy>;

    /// Makes `held` a copy of `drawing`, in the data folder `root`.
    fn keep(held: &mut Option<Backup>, root: &Path, drawing: Drawing) {
        let revision = Revision(Arc::new(drawing));
        Backup::keep(held, root, &revision, Some(Path::new("/a/ç.png"))).unwrap();
    }

    /// A copy under `root` of a drawing of one square.
    fn backup_of(root: &Path, side: f64) -> Backup {
        let mut held = None;
        keep(&mut held, root, drawing([square(0., 0., side)]));
        held.unwrap()
    }

    /// The folder of the one copy under `root`.
    fn folder_in(root: &Path) -> PathBuf {
        let mut copies = fs::read_dir(root.join("recovery")).unwrap();
        copies.next().unwrap().unwrap().path()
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
        backup_of(root.path(), 10.);
        let folder = folder_in(root.path());
        // What a kill leaves at each step: a half-written sibling, and a picture not yet described.
        fs::write(folder.join(".recreio-half"), br#"{"version":1,"si"#).unwrap();
        fs::write(folder.join(format::picture_name(0)), b"BM").unwrap();
        let artwork = Backup::left_behind(root.path()).unwrap().read().unwrap();
        assert_eq!(*artwork.drawing, drawing([square(0., 0., 10.)]));
    }

    #[test]
    fn a_picture_that_undo_has_forgotten_is_freed_and_the_copy_still_opens() {
        let root = tempfile::tempdir().unwrap();
        let sample = fs::read("tests/samples/drawing-v1.recreio").unwrap();
        let [first, second] = [(); 2].map(|()| format::read(&sample).unwrap().drawing);
        let forgotten = Arc::downgrade(first.pictures().next().unwrap());
        let mut held = None;
        keep(&mut held, root.path(), first);
        keep(&mut held, root.path(), second.clone());
        assert_eq!(forgotten.strong_count(), 0);
        assert_eq!(
            fs::read(folder_in(root.path()).join("picture-0")).unwrap(),
            b""
        );
        assert_eq!(*held.unwrap().read().unwrap().drawing, second);
    }

    #[test]
    fn a_copy_that_was_deleted_is_made_again_with_its_pictures() {
        let root = tempfile::tempdir().unwrap();
        let sample = fs::read("tests/samples/drawing-v1.recreio").unwrap();
        let drawing = format::read(&sample).unwrap().drawing;
        let mut held = None;
        keep(&mut held, root.path(), drawing.clone());
        fs::remove_dir_all(root.path().join("recovery")).unwrap();
        keep(&mut held, root.path(), drawing.clone());
        drop(held);
        let found = Backup::left_behind(root.path()).unwrap().read().unwrap();
        assert_eq!(*found.drawing, drawing);
    }

    #[test]
    fn a_discarded_copy_leaves_nothing() {
        let root = tempfile::tempdir().unwrap();
        backup_of(root.path(), 10.).discard();
        assert_eq!(
            fs::read_dir(root.path().join("recovery")).unwrap().count(),
            0
        );
    }

    #[test]
    fn a_version_1_copy_opens_whole() {
        let root = tempfile::tempdir().unwrap();
        let sample = fs::read("tests/samples/drawing-v1.recreio").unwrap();
        let mut archive = zip::ZipArchive::new(Cursor::new(&sample)).unwrap();
        archive
            .extract(root.path().join("recovery/drawing-1"))
            .unwrap();
        let artwork = Backup::left_behind(root.path()).unwrap().read().unwrap();
        assert_eq!(*artwork.drawing, format::read(&sample).unwrap().drawing);
    }
}
