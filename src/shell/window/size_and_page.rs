//! Opens the window as it was left: its size and its page.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::Window;
use crate::base::settings::WindowSize;
use crate::widgets::background;

impl Window {
    /// Takes the remembered `size`, as far as the screen has room for it.
    pub(super) fn restore_size(&self, size: WindowSize) {
        let monitors = WidgetExt::display(self).monitors();
        let (width, height) = monitors
            .iter::<gdk::Monitor>()
            .flatten()
            .map(|monitor| (monitor.geometry().width(), monitor.geometry().height()))
            .max()
            .unwrap_or_else(|| self.default_size());
        self.set_default_size(
            i32::from(size.width.get()).min(width),
            i32::from(size.height.get()).min(height),
        );
        self.set_maximized(size.maximized);
    }

    /// Stores the size and the page. A maximized window's size is the one that it would go back to.
    pub(super) fn remember_size_and_page(&self) {
        let side = |pixels| u16::try_from(pixels).ok()?.try_into().ok();
        let sides = side(self.default_width()).zip(side(self.default_height()));
        let size = sides.map(|(width, height)| WindowSize {
            width,
            height,
            maximized: self.is_maximized(),
        });
        let page = self.page();
        background::remember(move |settings| {
            settings.window = size.or(settings.window);
            settings.page = page;
        });
    }

    /// Stores each change of page at once, so that a crash comes back to the page of the lost work.
    pub(super) fn keep_remembering_page(&self) {
        self.imp().notebook.connect_page_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |notebook| {
                // A closing window takes its pages away one by one.
                if notebook.is_mapped() {
                    window.remember_page();
                }
            }
        ));
    }

    /// Stores the page that is showing.
    pub(super) fn remember_page(&self) {
        let page = self.page();
        background::remember(move |settings| settings.page = page);
    }
}
