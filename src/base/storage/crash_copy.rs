//! A copy of unsaved work, to offer back after a crash.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::recovery_dir::RecoveryDir;
use super::write::write;

/// The file that holds the path which the work was opened from or saved to.
const ORIGIN: &str = "origin";

/// How one kind of work lies in a [`RecoveryDir`]. A value remembers what its folder holds.
pub(crate) trait CopyFormat: Default + Send + 'static {
    /// The folder, in a profile's data, that holds every window's copy.
    const FOLDER: &str;
    /// The file without which a copy holds nothing worth offering.
    const MAIN_FILE: &str;

    /// The work at one moment. It is cheap to clone and to compare.
    type Revision: Clone + PartialEq + Send;
    /// The work as it is read, ready to be shown.
    type Content: Send;
    type ReadError: Send;
    type WriteError: Send + From<io::Error>;

    /// Replaces the work in `dir`. If this is cut short, the work before it must still be whole.
    fn write(
        &mut self,
        dir: &RecoveryDir,
        revision: &Self::Revision,
    ) -> Result<(), Self::WriteError>;

    /// The work in `dir`.
    fn read(&mut self, dir: &RecoveryDir) -> Result<Self::Content, Self::ReadError>;
}

/// One window's copy, which no other window can take while this value lives.
#[derive(Debug)]
pub(crate) struct CrashCopy<F> {
    dir: RecoveryDir,
    format: F,
}

impl<F: CopyFormat> CrashCopy<F> {
    /// Makes `held` a copy of `revision`, whose file is at `origin`. If there is no copy yet, or
    /// it was deleted, a new one is made in the `data` folder.
    pub(crate) fn keep(
        held: &mut Option<Self>,
        data: &Path,
        revision: &F::Revision,
        origin: Option<&Path>,
    ) -> Result<(), F::WriteError> {
        let copy = match held.take().filter(|copy| copy.dir.exists()) {
            Some(copy) => copy,
            None => Self::in_dir(RecoveryDir::create(&data.join(F::FOLDER), F::MAIN_FILE)?),
        };
        let copy = held.insert(copy);
        copy.format.write(&copy.dir, revision)?;
        if copy.origin().as_deref() != origin {
            let origin = origin.unwrap_or(Path::new("")).as_os_str();
            write(&copy.dir.path(ORIGIN), origin.as_bytes())?;
        }
        Ok(())
    }

    /// The newest copy in the `data` folder that no running window holds.
    pub(crate) fn left_behind(data: &Path) -> Option<Self> {
        RecoveryDir::left_behind(&data.join(F::FOLDER), F::MAIN_FILE).map(Self::in_dir)
    }

    /// The copy in `dir`.
    fn in_dir(dir: RecoveryDir) -> Self {
        let format = F::default();
        Self { dir, format }
    }

    /// The file that the work belongs to, if it has one.
    pub(crate) fn origin(&self) -> Option<PathBuf> {
        let bytes = fs::read(self.dir.path(ORIGIN)).ok()?;
        (!bytes.is_empty()).then(|| OsString::from_vec(bytes).into())
    }

    /// The work in the copy.
    pub(crate) fn read(&mut self) -> Result<F::Content, F::ReadError> {
        self.format.read(&self.dir)
    }

    /// Deletes the copy.
    pub(crate) fn discard(self) {
        self.dir.discard();
    }
}
