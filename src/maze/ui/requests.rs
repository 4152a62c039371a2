//! Does what the menus offer but the session cannot do by itself.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::MazePage;
use crate::maze::model::Request;

impl MazePage {
    /// Starts on `request`, unless an earlier one is still waiting for a dialog or the disk.
    pub(super) fn serve(&self, request: Request) {
        match request {
            Request::Edit => self.show_editor(),
            // This fails only outside a window, where there is nothing to close.
            Request::Quit => _ = self.activate_action("window.close", None),
            Request::OpenPackFile => self.alone(async |page| page.choose_pack_file().await),
            Request::OpenPackFolder => self.alone(async |page| page.choose_pack_folder().await),
            Request::RemovePack(id) => self.alone(async move |page| page.remove_pack(id).await),
            Request::Results(id) => self.alone(async move |page| page.show_results(id).await),
            Request::ExportResults => self.alone(async |page| page.export_results().await),
        }
    }

    /// Runs `job` unless another is under way, so that hasty clicks open one dialog.
    pub(super) fn alone(&self, job: impl AsyncFnOnce(&Self) -> Option<()> + 'static) {
        if !self.imp().is_busy.replace(true) {
            let page = self.clone();
            glib::spawn_future_local(async move {
                job(&page).await;
                page.imp().is_busy.set(false);
            });
        }
    }
}
