//! New and Open.

use std::panic;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::controller::DocumentController;
use super::kind::{Content, Document, ReadError};
use super::state::FileState;
use crate::base::i18n::fill;
use crate::base::storage::FileStamp;
use crate::widgets::chooser::name_of;
use crate::widgets::dialogs;

/// A file's stamp, and what it holds.
type Reading<D> = (Option<FileStamp>, Result<Content<D>, ReadError<D>>);

/// A file that a thread is reading, before there is a widget to show it.
pub(crate) struct ReadAhead<D: Document> {
    path: PathBuf,
    reader: Option<JoinHandle<Reading<D>>>,
}

impl<D: Document> ReadAhead<D> {
    /// Starts to read the file at `path`. This needs no GTK.
    pub(crate) fn start(path: PathBuf) -> Self {
        let owned = path.clone();
        let reader = thread::Builder::new().spawn(move || read::<D>(&owned)).ok();
        Self { path, reader }
    }
}

impl<D: Document> DocumentController<D> {
    /// Starts a new document.
    pub(crate) async fn new_document(&self) -> Option<()>
    where
        Content<D>: Default,
    {
        self.start_on(async || Some(Content::<D>::default())).await
    }

    /// Starts a document that has no file on what `make` gives, once unsaved work is settled.
    pub(crate) async fn start_on(
        &self,
        make: impl AsyncFnOnce() -> Option<Content<D>>,
    ) -> Option<()> {
        self.confirm_discard().await?;
        let settled = self.0.revision();
        let content = make().await?;
        // Whatever was drawn meanwhile has not been asked about.
        if self.0.revision() != settled {
            self.confirm_discard().await?;
        }
        self.show(content, |first| FileState {
            saved: Some(first),
            ..FileState::default()
        });
        Some(())
    }

    /// Asks for a file, and opens it.
    pub(crate) async fn choose_and_open(&self) -> Option<()> {
        let path = self.0.choose_file(self.path().as_deref()).await?;
        self.open(path).await
    }

    /// Opens the file at `path`. One that cannot be opened changes nothing.
    pub(crate) async fn open(&self, path: PathBuf) -> Option<()> {
        self.open_read_ahead(ReadAhead { path, reader: None }).await
    }

    /// Like [`Self::open`], for a file that is being read already.
    pub(crate) async fn open_read_ahead(&self, file: ReadAhead<D>) -> Option<()> {
        let ReadAhead { path, mut reader } = file;
        let (content, stamp) = loop {
            let (read, saved) = (self.read(&path, reader.take()).await?, self.file().saved);
            self.confirm_discard().await?;
            // Answering “Save” may have written this very file.
            if self.file().saved == saved {
                break read;
            }
        };
        let target = D::target_of(&path, &content);
        self.show(content, |opened| FileState {
            path: Some(path.clone()),
            stamp,
            target,
            saved: Some(opened),
            is_original: true,
        });
        self.0.on_opened(&path).await;
        Some(())
    }

    /// What the file at `path` holds, and its stamp, from any `reader` that is at it already.
    async fn read(
        &self,
        path: &Path,
        reader: Option<JoinHandle<Reading<D>>>,
    ) -> Option<(Content<D>, Option<FileStamp>)> {
        let owned = path.to_owned();
        let read = move || match reader {
            Some(reader) => reader
                .join()
                .unwrap_or_else(|fault| panic::resume_unwind(fault)),
            None => read::<D>(&owned),
        };
        match self.while_busy(read).await? {
            (stamp, Ok(content)) => Some((content, stamp)),
            (_, Err(error)) => {
                let heading = fill(&D::messages().not_opened, &[("name", &name_of(path))]);
                dialogs::tell(&self.0, &heading, &D::read_error(&error)).await;
                None
            }
        }
    }
}

/// Reads the file at `path`. The stamp comes first, so that a write meanwhile counts as a change.
fn read<D: Document>(path: &Path) -> Reading<D> {
    (FileStamp::of(path), D::read(path))
}
