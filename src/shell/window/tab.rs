//! One tab of the notebook, and the place of its page.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;

use crate::widgets::accessible;
use crate::widgets::announce::announce;
use crate::widgets::icon::icon;
use crate::widgets::page::{Page, PageInfo};
use crate::widgets::still_box::StillBox;

/// A tab.
pub(super) struct Tab {
    pub(super) info: &'static PageInfo,
    /// Built when first shown, which keeps the start quick.
    page: RefCell<Option<Rc<dyn Page>>>,
    slot: gtk::Box,
    badge: gtk::Label,
}

impl Tab {
    /// Adds the tab of `info` to `notebook`, with no page in it yet.
    pub(super) fn append_to(notebook: &gtk::Notebook, info: &'static PageInfo) -> Self {
        let name = (info.name)();

        let badge = gtk::Label::builder()
            .visible(false)
            .valign(gtk::Align::Center)
            .css_classes(["badge"])
            .build();
        let label: StillBox = glib::Object::builder().property("spacing", 8).build();
        label.append(&icon(&format!("recreio-page-{}", info.id), 24));
        label.append(&gtk::Label::new(Some(&name)));
        label.append(&badge);
        let slot = gtk::Box::default();
        notebook.append_page(&slot, Some(&label));
        if let Some(stack) = slot.parent().and_downcast() {
            accessible::leave_pages_unnamed(&stack);
        }
        // To a screen reader, GTK calls every one "Tab".
        if let Some(tab) = label.parent() {
            tab.update_property(&[gtk::accessible::Property::Label(&name)]);
        }
        Self {
            info,
            page: RefCell::default(),
            slot,
            badge,
        }
    }

    /// The page, if it has been built.
    pub(super) fn page(&self) -> Option<Rc<dyn Page>> {
        self.page.borrow().clone()
    }

    /// Puts `page` in the tab, which has none.
    pub(super) fn set_page(&self, page: &Rc<dyn Page>) {
        self.page.replace(Some(Rc::clone(page)));
        self.slot.append((**page).as_ref());
    }

    /// Takes the page out of the tab, if it has one.
    pub(super) fn take_page(&self) -> Option<Rc<dyn Page>> {
        let page = self.page.take()?;
        self.slot.remove((*page).as_ref());
        Some(page)
    }

    /// What to call the window while this tab is in front.
    pub(super) fn title(&self) -> String {
        let own = self.page().and_then(|page| page.title());
        own.unwrap_or_else(self.info.name)
    }

    /// Shows the page's badge, if it has one, and announces one that is new.
    pub(super) fn update_badge(&self) {
        let text = self.page().and_then(|page| page.badge());
        if let Some(text) = text.as_ref().filter(|text| **text != self.badge.text())
            && let Some(label) = self.badge.parent()
        {
            announce(&label, &format!("{}: {text}", (self.info.name)()));
        }
        self.badge.set_visible(text.is_some());
        self.badge.set_text(&text.unwrap_or_default());
    }
}
