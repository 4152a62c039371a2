//! A row of the list of rooms: a name, and the address that tells it from its namesakes.

use gtk::accessible::Property;
use gtk::pango::EllipsizeMode;
use gtk::prelude::*;

use crate::base::i18n::gettext;
use crate::battle::model::directory::FoundRoom;

/// A room, and the widgets that show it.
#[derive(Clone)]
pub(super) struct RoomRow {
    pub(super) room: FoundRoom,
    pub(super) widget: gtk::ListBoxRow,
    name: gtk::Label,
    detail: gtk::Label,
}

impl RoomRow {
    /// A row for `room`, which is blank until it is [shown](Self::show).
    pub(super) fn new(room: FoundRoom) -> Self {
        let label = || gtk::Label::builder().single_line_mode(true).xalign(0.0);
        let name = label().ellipsize(EllipsizeMode::End).hexpand(true);
        let name = name.css_classes(["heading"]).build();
        let detail = label().ellipsize(EllipsizeMode::Start).max_width_chars(22);
        let detail = detail.css_classes(["dim-label"]).build();
        let content = gtk::Box::new(gtk::Orientation::Horizontal, 12);
        content.append(&name);
        content.append(&detail);
        Self {
            room,
            widget: gtk::ListBoxRow::builder().child(&content).build(),
            name,
            detail,
        }
    }

    /// Shows the room, which can be chosen only if it `is_open`.
    pub(super) fn show(&self, is_open: bool) {
        let name = self.room.name.to_string();
        let detail = if is_open {
            self.room.address.to_string()
        } else {
            gettext("This room has closed")
        };
        self.name.set_text(&name);
        self.name.set_sensitive(is_open);
        self.detail.set_text(&detail);
        self.widget.set_activatable(is_open);
        self.widget.set_selectable(is_open);
        self.widget
            .update_property(&[Property::Label(&name), Property::Description(&detail)]);
    }
}
