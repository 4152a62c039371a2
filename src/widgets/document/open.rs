//! New and Open.

use std::path::{Path, PathBuf};

use super::controller::DocumentController;
use super::kind::{Content, Document};
use super::state::FileState;
use crate::base::i18n::fill;
use crate::base::storage::FileStamp;
use crate::widgets::chooser::name_of;
use crate::widgets::dialogs;

impl<D: Document> DocumentController<D> {
    /// Starts a new document.
    pub(crate) async fn new_document(&self) -> Option<()>
    where
        Content<D>: Default,
    {
        self.confirm_discard().await?;
        self.show(Content::<D>::default(), |blank| FileState {
            saved: Some(blank),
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
        let (content, stamp) = loop {
            let (read, saved) = (self.read(&path).await?, self.file().saved);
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

    /// What the file at `path` holds, and its stamp.
    async fn read(&self, path: &Path) -> Option<(Content<D>, Option<FileStamp>)> {
        let owned = path.to_owned();
        // The stamp comes first, so that a write in the middle of reading counts as a change.
        let read = move || (FileStamp::of(&owned), D::read(&owned));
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
