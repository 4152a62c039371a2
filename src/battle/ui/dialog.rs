//! What the page's dialogs share: rows of fields and an error line.

use std::cell::{Cell, RefCell};

use gtk::accessible::Property;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::base::i18n::gettext;
use crate::battle::model::name::{BoundedName, Name};
use crate::widgets::announce::announce;
use crate::widgets::dialogs;
use crate::widgets::length_limit::limit_length;

/// Room for the longest name that a computer can have, and a port.
const MAX_ENTRY_LENGTH: usize = 260;

/// Whether the player is asked how to host, or whom to join.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Host,
    Guest,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/dialog.ui")]
    pub(crate) struct ConnectDialog {
        #[template_child]
        pub(super) grid: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) error: TemplateChild<gtk::Label>,
        /// How many rows there are above the error line.
        pub(super) added_rows: Cell<i32>,
        /// The field that is marked as wrong.
        pub(super) wrong_field: RefCell<Option<gtk::Entry>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ConnectDialog {
        const NAME: &'static str = "RecreioBattleConnectDialog";
        type Type = super::ConnectDialog;
        type ParentType = gtk::Dialog;

        fn class_init(class: &mut Self::Class) {
            // So that it can make announcements.
            class.set_accessible_role(gtk::AccessibleRole::Window);
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ConnectDialog {}
    impl WidgetImpl for ConnectDialog {}
    impl WindowImpl for ConnectDialog {}
    impl DialogImpl for ConnectDialog {}
}

glib::wrapper! {
    pub(crate) struct ConnectDialog(ObjectSubclass<imp::ConnectDialog>)
        @extends gtk::Dialog, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl ConnectDialog {
    /// A dialog with this `title` and `confirm` button.
    pub(super) fn new(over: &impl IsA<gtk::Widget>, title: &str, confirm: &str) -> Self {
        let dialog: Self = glib::Object::builder()
            .property("use-header-bar", 1)
            .property("title", title)
            .build();
        dialog.set_transient_for(dialogs::window_of(over).as_ref());
        dialogs::add_button(&dialog, &gettext("_Cancel"), gtk::ResponseType::Cancel);
        dialogs::add_button(&dialog, confirm, gtk::ResponseType::Accept);
        dialog.set_default_response(gtk::ResponseType::Accept);
        dialog
    }

    /// Adds `field` under the others, after a `label` with a mnemonic if it has one.
    pub(super) fn add_row(&self, label: Option<&str>, field: &impl IsA<gtk::Widget>) {
        let imp = self.imp();
        let row = imp.added_rows.replace(imp.added_rows.get() + 1);
        imp.grid.insert_row(row);
        if let Some(text) = label {
            let label = gtk::Label::with_mnemonic(text);
            label.set_xalign(1.0);
            label.set_mnemonic_widget(Some(field));
            let shown = field.as_ref().bind_property("visible", &label, "visible");
            shown.sync_create().build();
            imp.grid.attach(&label, 0, row, 1, 1);
        }
        imp.grid.attach(field, 1, row, 1, 1);
        // A screen reader follows the order of the children, and not their places.
        imp.error.insert_before(&*imp.grid, gtk::Widget::NONE);
    }

    /// Adds a field called `label` that holds `text`, and refuses more than `max` characters.
    pub(super) fn add_field(&self, label: &str, text: &str, max: usize) -> gtk::Entry {
        let entry = gtk::Entry::builder().text(text).activates_default(true);
        let entry = entry.hexpand(true).width_chars(30).build();
        let tell = glib::clone!(
            #[weak(rename_to = dialog)]
            self,
            move |message: &str| dialog.show_error(message)
        );
        limit_length(&entry, max, tell);
        self.add_row(Some(label), &entry);
        entry
    }

    /// Adds the field for the player's `name`.
    pub(super) fn add_player_name(&self, name: &str) -> gtk::Entry {
        self.add_field(&gettext("Your _name"), name, Name::MAX_LENGTH)
    }

    /// Adds a field for an address or a port, with a `hint` under it.
    pub(super) fn add_entry(&self, label: &str, text: &str, hint: &str) -> gtk::Entry {
        let entry = self.add_field(label, text, MAX_ENTRY_LENGTH);
        entry.update_property(&[Property::Description(hint)]);
        self.add_hint(hint);
        entry
    }

    /// Adds a line of advice under the other rows.
    pub(super) fn add_hint(&self, hint: &str) {
        let hint = gtk::Label::builder()
            .label(hint)
            .xalign(0.0)
            .wrap(true)
            .max_width_chars(30)
            .css_classes(["dim-label"]);
        self.add_row(None, &hint.build());
    }

    /// Asks, starting in `first`, until `read` accepts the fields. Cancelling gives `None`.
    pub(super) async fn ask<T>(
        &self,
        first: &impl IsA<gtk::Widget>,
        read: impl Fn() -> Option<T>,
    ) -> Option<T> {
        first.grab_focus();
        let mut answer = None;
        while answer.is_none() && self.run_future().await == gtk::ResponseType::Accept {
            answer = read();
        }
        self.destroy();
        answer
    }

    /// Points at `field`, and says what is wrong with it.
    pub(super) fn complain(&self, field: &gtk::Entry, complaint: &str) {
        if let Some(earlier) = self.imp().wrong_field.replace(Some(field.clone())) {
            earlier.remove_css_class("error");
        }
        field.add_css_class("error");
        field.grab_focus();
        self.show_error(complaint);
    }

    /// The name in `field`; or `None`, after making `complaint` of its being empty.
    pub(super) fn read_name<const MAX: usize>(
        &self,
        field: &gtk::Entry,
        complaint: &str,
    ) -> Option<BoundedName<MAX>> {
        BoundedName::new(&field.text())
            .map_err(|_| self.complain(field, complaint))
            .ok()
    }

    /// The player's name in `field`; or `None`, after asking for one.
    pub(super) fn read_player_name(&self, field: &gtk::Entry) -> Option<Name> {
        self.read_name(
            field,
            &gettext("Type your name, so the other player knows who you are."),
        )
    }

    /// Shows `message` under the fields, and announces it, each time that the mistake is made.
    fn show_error(&self, message: &str) {
        self.imp().error.set_label(message);
        self.imp().error.set_visible(true);
        announce(self, message);
    }
}
