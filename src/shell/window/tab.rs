//! One tab of the notebook, and the place of its page.

use std::cell::OnceCell;

use gtk::glib;
use gtk::prelude::*;

use crate::widgets::page::{Page, PageInfo};
use crate::widgets::still_box::StillBox;

/// A tab.
pub(super) struct Tab {
    pub(super) info: &'static PageInfo,
    /// Built when first shown, which keeps the start quick.
    pub(super) page: OnceCell<Box<dyn Page>>,
    pub(super) slot: gtk::Box,
    badge: gtk::Label,
}

impl Tab {
    /// Adds the tab of `info` to `notebook`, with no page in it yet.
    pub(super) fn append_to(notebook: &gtk::Notebook, info: &'static PageInfo) -> Self {
        let name = (info.name)();
        let icon = gtk::Image::builder()
            .icon_name(format!("recreio-page-{}", info.id))
            .pixel_size(24)
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        let badge = gtk::Label::builder()
            .visible(false)
            .valign(gtk::Align::Center)
            .css_classes(["badge"])
            .build();
        let label: StillBox = glib::Object::builder().property("spacing", 8).build();
        label.append(&icon);
        label.append(&gtk::Label::new(Some(&name)));
        label.append(&badge);
        let slot = gtk::Box::default();
        notebook.append_page(&slot, Some(&label));
        // To a screen reader, GTK calls every one "Tab".
        if let Some(tab) = label.parent() {
            tab.update_property(&[gtk::accessible::Property::Label(&name)]);
        }
        Self {
            info,
            page: OnceCell::new(),
            slot,
            badge,
        }
    }

    /// What to call the window while this tab is in front.
    pub(super) fn title(&self) -> String {
        let own = self.page.get().and_then(|page| page.title());
        own.unwrap_or_else(self.info.name)
    }

    /// Shows the page's badge, if it has one.
    pub(super) fn update_badge(&self) {
        let text = self.page.get().and_then(|page| page.badge());
        self.badge.set_visible(text.is_some());
        self.badge.set_text(&text.unwrap_or_default());
    }
}
