//! What the document controller needs to know of a drawing.

use std::path::{Path, PathBuf};

use gtk::gdk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::chooser;
use crate::base::i18n::{fill, gettext};
use crate::codec;
use crate::paint::files::recovery::{DrawingCopy, Revision};
use crate::paint::files::{Artwork, OpenError, SaveError, SaveTarget};
use crate::paint::messages;
use crate::paint::model::editor::Editor;
use crate::paint::render::Detail;
use crate::paint::ui::PaintPage;
use crate::widgets::chooser::name_of;
use crate::widgets::dialogs;
use crate::widgets::document::{
    Document, DocumentController, DocumentMessages, DocumentState, Overwrite, ask_to_overwrite,
};

impl PaintPage {
    /// The controller of the drawing's file.
    pub(in crate::paint::ui) fn document(&self) -> DocumentController<Self> {
        DocumentController::of(self)
    }

    /// Runs `job` in turn with the jobs on files.
    pub(in crate::paint::ui) fn queue<T>(&self, job: impl AsyncFnOnce(&Self) -> T + 'static) {
        let page = self.clone();
        self.document().queue(async move |_| job(&page).await);
    }

    /// Like [`Self::queue`], for a `job` that shows pages to choose among. A double click shows them once.
    pub(in crate::paint::ui) fn queue_choice<T>(
        &self,
        job: impl AsyncFnOnce(&Self) -> T + 'static,
    ) {
        if !self.imp().is_choosing.replace(true) {
            self.queue(async |page| {
                job(page).await;
                page.imp().is_choosing.set(false);
            });
        }
    }

    /// What `work` gives on a worker; `None` after showing, under `heading`, what `describe` says
    /// of its error.
    pub(super) async fn run_or_report<T: Send + 'static, E: Send + 'static>(
        &self,
        heading: String,
        describe: fn(&E) -> String,
        work: impl FnOnce() -> Result<T, E> + Send + 'static,
    ) -> Option<T> {
        let outcome = self.document().while_busy(work).await?;
        if let Err(error) = &outcome {
            dialogs::tell(self, &heading, &describe(error)).await;
        }
        outcome.ok()
    }

    /// The drawing and its pixels, with everything that was still in the making.
    pub(super) async fn finished_artwork(&self) -> Artwork {
        self.finish_editing().await;
        self.canvas().artwork()
    }
}

impl Document for PaintPage {
    type Target = SaveTarget;
    type Copy = DrawingCopy;

    fn state(&self) -> &DocumentState<SaveTarget, DrawingCopy> {
        &self.imp().document
    }

    fn revision(&self) -> Revision {
        Revision(self.canvas().editor().drawing().clone())
    }

    async fn finish_editing(&self) {
        self.close_cards();
        self.canvas().edit(Editor::finish);
        self.canvas().wait_for_fills().await;
    }

    fn show_content(&self, artwork: Artwork) {
        self.close_cards();
        self.imp().kept.take();
        self.canvas().open(artwork);
    }

    fn read(path: &Path) -> Result<Artwork, OpenError> {
        Artwork::open(path, Detail::Overview)
    }

    fn writer(&self) -> impl FnOnce(&SaveTarget) -> Result<(), SaveError> + Send + 'static {
        let artwork = self.canvas().artwork();
        move |target| artwork.save(target)
    }

    fn target_of(path: &Path, artwork: &Artwork) -> Option<SaveTarget> {
        SaveTarget::of_opened(path, artwork)
    }

    fn is_export(&self, target: &SaveTarget) -> bool {
        target.is_export_of(self.canvas().editor().drawing())
    }

    async fn choose_file(&self, near: Option<&Path>) -> Option<PathBuf> {
        chooser::to_open(self, near).await
    }

    async fn choose_target(
        &self,
        path: Option<&Path>,
        last: Option<&SaveTarget>,
    ) -> Option<SaveTarget> {
        chooser::to_save(self, path, last).await
    }

    async fn choose_options(
        &self,
        target: SaveTarget,
        last: Option<&SaveTarget>,
    ) -> Option<SaveTarget> {
        chooser::with_quality(self, target, last).await
    }

    async fn confirm_first_save(&self, target: &SaveTarget, original: Revision) -> Overwrite {
        if !target.format.is_flat() {
            return Overwrite::Replace;
        }
        let (artwork, format) = (self.finished_artwork().await, target.format);
        let list = move || artwork.losses(&original.0, format);
        let Some(losses) = self.document().while_busy(list).await else {
            return Overwrite::Cancel;
        };
        let heading = fill(
            &gettext("Replace the original “{name}”?"),
            &[("name", &name_of(&target.path))],
        );
        ask_to_overwrite(self, &heading, &messages::losses(&losses)).await
    }

    async fn on_opened(&self, path: &Path) {
        self.add_recent(path);
        if let Some(warning) = self.canvas().artwork().warning() {
            let heading = codec::messages::warning_heading(warning, &name_of(path));
            dialogs::tell(self, &heading, &codec::messages::warning(warning)).await;
        }
    }

    fn on_saved(&self, target: &SaveTarget) {
        let template = if self.is_export(target) {
            gettext("Exported “{name}”.")
        } else {
            self.add_recent(&target.path);
            gettext("Saved “{name}”.")
        };
        self.toast(&fill(&template, &[("name", &name_of(&target.path))]));
    }

    fn keep_button() -> Option<(String, &'static str)> {
        Some((gettext("_Keep in the Gallery"), "recreio-keep"))
    }

    async fn keep(&self) -> Option<()> {
        self.keep_in_gallery().await
    }

    fn picture(&self) -> gdk::Paintable {
        gtk::WidgetPaintable::new(Some(self.canvas())).upcast()
    }

    fn show_name(&self, name: &str, is_unsaved: bool) {
        let mark = if is_unsaved { "• " } else { "" };
        let title = format!("{mark}{name}");
        if self.imp().title.replace(title.clone()) != title {
            self.notify_title();
        }
    }

    fn show_busy(&self, is_busy: bool) {
        self.imp().status_bar.set_busy(is_busy);
    }

    fn show_notice(&self, message: &str) {
        self.toast(message);
    }

    fn untitled() -> String {
        gettext("Untitled")
    }

    fn messages() -> DocumentMessages {
        DocumentMessages {
            save_question: gettext("Save the drawing “{name}”?"),
            not_opened: gettext("Could not open “{name}”"),
            not_copied: gettext("No safety copy could be kept, so save your drawing. {cause}"),
        }
    }

    fn read_error(error: &OpenError) -> String {
        messages::open_error(error)
    }

    fn write_error(error: &SaveError) -> String {
        messages::save_error(error)
    }
}
