//! A dialog of pages to choose among by their thumbnails.

use std::cell::Cell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;

use super::grid::TileGrid;
use super::thumbnail::TileKind;
use crate::base::i18n::gettext;
use crate::widgets::dialogs;
use crate::widgets::double_click::{self, DoubleClickGuard};

/// How many pages are in a row, which fits a screen 1024 pixels wide.
const COLUMNS: u8 = 5;
/// Its height, where the window has that much.
const HEIGHT: i32 = 680;

/// The dialog.
pub(crate) struct TileChooser {
    pub(crate) dialog: gtk::Dialog,
    /// The row above the tiles, which starts with the way back.
    pub(crate) bar: gtk::Box,
    pub(crate) grid: Rc<TileGrid>,
    /// What holds the grid, and may hold more over it.
    pub(crate) overlay: gtk::Overlay,
    /// To be told when another tile comes under the pointer.
    pub(crate) guard: Rc<DoubleClickGuard>,
}

impl TileChooser {
    /// A dialog called `title` over the window of `over`, with no tiles, and not yet shown.
    pub(crate) fn new(over: &impl IsA<gtk::Widget>, title: &str) -> Self {
        let parent = dialogs::window_of(over);
        let dialog = gtk::Dialog::builder()
            .title(title)
            // So that it can make announcements.
            .accessible_role(gtk::AccessibleRole::Window)
            .modal(true)
            .destroy_with_parent(true)
            .default_height(
                parent
                    .as_ref()
                    .map_or(HEIGHT, |parent| HEIGHT.min(parent.height() - 40)),
            )
            .build();
        dialog.add_css_class("tile-chooser");
        dialog.set_transient_for(parent.as_ref());
        let back = gtk::Button::new();
        dialogs::show_icon(&back, "recreio-go-back", &gettext("_Back to the Drawing"));
        back.connect_clicked(glib::clone!(
            #[weak]
            dialog,
            move |_| dialog.response(gtk::ResponseType::Cancel)
        ));
        let (bar, grid) = (
            gtk::Box::builder().spacing(8).css_classes(["bar"]).build(),
            TileGrid::new(TileKind::Page, COLUMNS),
        );
        bar.append(&back);
        dialog.content_area().append(&bar);
        let overlay = gtk::Overlay::builder().child(&grid.widget).build();
        dialog.content_area().append(&overlay);
        let guard = Rc::new(DoubleClickGuard::default());
        guard.watch(&dialog);
        Self {
            dialog,
            bar,
            grid,
            overlay,
            guard,
        }
    }

    /// What a tile does to put `value` in `chosen`, and end the dialog.
    pub(crate) fn picking<T: Clone + 'static>(
        &self,
        chosen: &Rc<Cell<Option<T>>>,
        value: T,
    ) -> impl Fn() + use<T> {
        let (dialog, chosen) = (self.dialog.downgrade(), chosen.clone());
        move || {
            chosen.set(Some(value.clone()));
            if let Some(dialog) = dialog.upgrade() {
                dialog.response(gtk::ResponseType::Accept);
            }
        }
    }

    /// Shows the dialog until it ends.
    pub(crate) async fn run(&self) {
        self.dialog.present();
        self.grid.focus(0);
        if self.dialog.run_future().await == gtk::ResponseType::Accept {
            // The second half of a double click must not draw on the page, or answer a question.
            glib::timeout_future(double_click::interval(&self.dialog.settings())).await;
        }
        self.dialog.destroy();
    }
}
