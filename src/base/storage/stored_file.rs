//! A versioned JSON file of Recreio's own, which several windows may share.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::write::write;

/// What a [`StoredFile`] holds: a JSON object, to which the file adds its `version`.
pub(crate) trait Stored: Default + Serialize + DeserializeOwned {
    /// The version of the format that this release writes. It reads every one before it too.
    const VERSION: u64;
}

/// Why a file was neither read nor written.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoredFileError {
    #[error("a newer release wrote the file, so it is left alone")]
    Newer,
    #[error(transparent)]
    File(#[from] io::Error),
}

/// What a file holds.
#[derive(Debug, Default)]
pub(crate) struct Loaded<T> {
    pub(crate) value: T,
    /// Where the file that was there has gone, if it was damaged.
    pub(crate) set_aside: Option<PathBuf>,
}

/// A value with the one field that every version has.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    #[serde(default)]
    version: u64,
    #[serde(flatten)]
    value: T,
}

/// The file that holds a `T`.
#[derive(Clone, Debug)]
pub(crate) struct StoredFile<T> {
    path: PathBuf,
    value: PhantomData<T>,
}

impl<T: Stored> StoredFile<T> {
    /// The file at `path`, which need not exist, nor need its folder.
    pub(crate) fn new(path: PathBuf) -> Self {
        Self {
            path,
            value: PhantomData,
        }
    }

    /// Reads the file. One that is missing, or had to be set aside, holds the default.
    pub(crate) fn load(&self) -> Result<Loaded<T>, StoredFileError> {
        // A write swaps the whole file in, so only setting one aside needs the lock.
        if let Some(value) = self.peek()? {
            let set_aside = None;
            return Ok(Loaded { value, set_aside });
        }
        let _lock = self.lock()?;
        self.load_locked()
    }

    /// Reads the file afresh, makes `change` and writes it, while no other window can.
    pub(crate) fn update(&self, change: impl FnOnce(&mut T)) -> Result<Loaded<T>, StoredFileError> {
        Ok(self.update_with(change)?.1)
    }

    /// Like [`Self::update`], for a `change` that has an outcome of its own.
    pub(crate) fn update_with<R>(
        &self,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<(R, Loaded<T>), StoredFileError> {
        let _lock = self.lock()?;
        let mut loaded = self.load_locked()?;
        let outcome = change(&mut loaded.value);
        let versioned = Versioned {
            version: T::VERSION,
            value: &loaded.value,
        };
        let bytes = serde_json::to_vec_pretty(&versioned).map_err(io::Error::from)?;
        write(&self.path, &bytes)?;
        Ok((outcome, loaded))
    }

    /// Like [`Self::load`], for whoever holds the lock.
    fn load_locked(&self) -> Result<Loaded<T>, StoredFileError> {
        let (value, set_aside) = match self.peek()? {
            Some(value) => (value, None),
            None => (T::default(), Some(self.set_aside()?)),
        };
        Ok(Loaded { value, set_aside })
    }

    /// What the file holds; `None` if it is damaged, in which case it stays for its owner to find.
    pub(crate) fn peek(&self) -> Result<Option<T>, StoredFileError> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Some(T::default())),
            bytes => bytes?,
        };
        let header = serde_json::from_slice::<Versioned<()>>(&bytes);
        if header.is_ok_and(|header| header.version > T::VERSION) {
            return Err(StoredFileError::Newer);
        }
        let whole = serde_json::from_slice::<Versioned<T>>(&bytes);
        Ok(whole.ok().map(|whole| whole.value))
    }

    /// Gives the file a name that no other has, and says which.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let free = (1..u32::MAX)
            .map(|number| self.path.with_extension(format!("damaged-{number}.json")))
            .find(|path| !path.exists())
            .ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &free)?;
        Ok(free)
    }

    /// Waits for the other windows, and keeps them out until the result is dropped.
    fn lock(&self) -> io::Result<File> {
        if let Some(folder) = self.path.parent() {
            fs::create_dir_all(folder)?;
        }
        // Each write replaces the file, and a lock on it would go with the old one.
        let file = File::create(self.path.with_extension("lock"))?;
        file.lock()?;
        Ok(file)
    }
}
