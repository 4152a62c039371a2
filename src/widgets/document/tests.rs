//! The controller, on the simplest of documents: the text of an entry.

use std::cell::Cell;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

use super::{Document, DocumentController, DocumentMessages, DocumentState};
use crate::base::profile::Profile;
use crate::base::storage::{self, CopyFormat, RecoveryDir};

#[derive(Default)]
pub(crate) struct TextCopy;

impl CopyFormat for TextCopy {
    const FOLDER: &str = "texts";
    const MAIN_FILE: &str = "text";

    type Revision = String;
    type Content = String;
    type ReadError = io::Error;
    type WriteError = io::Error;

    fn write(&mut self, dir: &RecoveryDir, text: &String) -> io::Result<()> {
        storage::write(&dir.path(Self::MAIN_FILE), text.as_bytes())
    }

    fn read(&mut self, dir: &RecoveryDir) -> io::Result<String> {
        std::fs::read_to_string(dir.path(Self::MAIN_FILE))
    }
}

thread_local! {
    /// The state of the test that is running, since an entry has no room for one.
static STATE: Cell<&'static DocumentState<PathBuf, TextCopy>> = Cell::new(Box::leak(Box::default()));
}

impl Document for gtk::Entry {
    type Target = PathBuf;
    type Copy = TextCopy;

    fn state(&self) -> &DocumentState<PathBuf, TextCopy> {
        STATE.get()
    }

    fn revision(&self) -> String {
        self.text().into()
    }

    async fn finish_editing(&self) {}

    fn show_content(&self, text: String) {
        self.set_text(&text);
    }

    /// Has the fault that is being tested: it panics on a file that is missing.
    fn read(path: &Path) -> io::Result<String> {
        Ok(std::fs::read_to_string(path).unwrap())
    }

    fn writer(&self) -> impl FnOnce(&PathBuf) -> io::Result<()> + Send + 'static {
        let text = self.revision();
        move |path| storage::write(path, text.as_bytes())
    }

    fn target_of(path: &Path, _text: &String) -> Option<PathBuf> {
        Some(path.to_owned())
    }

    async fn choose_file(&self, _near: Option<&Path>) -> Option<PathBuf> {
        None
    }

    async fn choose_target(
        &self,
        _path: Option<&Path>,
        _last: Option<&PathBuf>,
    ) -> Option<PathBuf> {
        None
    }

    fn show_name(&self, name: &str, is_unsaved: bool) {
        let mark = if is_unsaved { "*" } else { "" };
        self.set_placeholder_text(Some(&format!("{name}{mark}")));
    }

    fn show_busy(&self, is_busy: bool) {
        self.set_editable(!is_busy);
    }

    fn show_notice(&self, message: &str) {
        self.set_tooltip_text(Some(message));
    }

    fn untitled() -> String {
        "untitled".into()
    }

    fn messages() -> DocumentMessages {
        DocumentMessages {
            save_question: "save?".into(),
            not_opened: "not opened".into(),
            not_copied: "not copied".into(),
        }
    }

    fn read_error(error: &io::Error) -> String {
        error.to_string()
    }

    fn write_error(error: &io::Error) -> String {
        error.to_string()
    }
}

/// The headings of the messages that are open.
fn messages() -> Vec<String> {
    let windows = gtk::Window::list_toplevels().into_iter();
    let dialogs = windows.filter_map(|window| window.downcast::<gtk::MessageDialog>().ok());
    dialogs
        .filter_map(|dialog| Some(dialog.text()?.into()))
        .collect()
}

/// A new, empty document whose profile is in `folder`.
fn start(folder: &Path) -> (gtk::Entry, DocumentController<gtk::Entry>) {
    STATE.set(Box::leak(Box::default()));
    let entry = gtk::Entry::new();
    let document = DocumentController::of(&entry);
    document.start(&Profile::in_folders(folder, folder.into()));
    entry.connect_changed(|entry| DocumentController::of(entry).update());
    (entry, document)
}

#[gtk::test]
async fn a_change_made_during_a_save_is_still_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    std::fs::write(&path, "one").unwrap();
    let (entry, document) = start(folder.path());
    assert_eq!(entry.placeholder_text().unwrap(), "untitled");
    document.open(path.clone()).await.unwrap();
    entry.set_text("two");
    // The second time that it gets busy is for the write, after the look at the file's stamp.
    let times = Cell::new(0);
    entry.connect_editable_notify(move |entry| {
        if !entry.is_editable() && times.replace(times.get() + 1) == 1 {
            entry.set_text("three");
        }
    });
    document.save().await.unwrap();
    assert_eq!(std::fs::read_to_string(path).unwrap(), "two");
    assert_eq!(entry.placeholder_text().unwrap(), "a*");
    entry.set_text("two");
    assert_eq!(entry.placeholder_text().unwrap(), "a");
    document.close().await;
}

#[gtk::test]
async fn saving_again_writes_nothing_unless_the_file_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    std::fs::write(&path, "one").unwrap();
    let (entry, document) = start(folder.path());
    document.open(path.clone()).await.unwrap();
    entry.set_text("two");
    document.save().await.unwrap();
    // Each write swaps in a new file.
    let inode = || path.metadata().unwrap().ino();
    let first = inode();
    document.save().await.unwrap();
    assert_eq!(inode(), first);
    std::fs::remove_file(&path).unwrap();
    document.save().await.unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "two");
    document.close().await;
}

#[gtk::test]
async fn a_panic_on_a_worker_is_told_and_the_next_job_runs() {
    let folder = tempfile::tempdir().unwrap();
    let good = folder.path().join("good");
    std::fs::write(&good, "hello").unwrap();
    let (entry, document) = start(folder.path());

    assert_eq!(document.open(folder.path().join("missing")).await, None);
    assert!(
        entry.is_editable() && entry.cursor().is_none(),
        "still busy"
    );
    glib::timeout_future(Duration::ZERO).await;
    assert_eq!(messages(), ["Something went wrong"]);

    assert_eq!(document.open(good).await, Some(()));
    assert_eq!(entry.text(), "hello");
    assert_eq!(entry.placeholder_text().unwrap(), "good");
    document.close().await;
}
