//! What the dialogs to host and to join share: the player's name, rows of fields and an error line.

use std::cell::{Cell, RefCell};

use gtk::accessible::Property;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::base::i18n::gettext;
use crate::battle::model::name::Name;
use crate::widgets::dialogs;
use crate::widgets::length_limit::limit_length;

/// Room for the longest name that a computer can have, and a port.
const MAX_ENTRY_LENGTH: usize = 260;

/// Which of the two dialogs it is.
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
        pub(super) name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) error: TemplateChild<gtk::Label>,
        /// How many rows there are between the name and the error line.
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
    /// A dialog with this `title` and `confirm` button, and the player's `name` filled in.
    pub(super) fn new(
        over: &impl IsA<gtk::Widget>,
        title: &str,
        confirm: &str,
        name: &str,
    ) -> Self {
        let dialog: Self = glib::Object::builder()
            .property("use-header-bar", 1)
            .property("title", title)
            .build();
        dialog.set_transient_for(dialogs::window_of(over).as_ref());
        dialogs::add_button(&dialog, &gettext("_Cancel"), gtk::ResponseType::Cancel);
        dialogs::add_button(&dialog, confirm, gtk::ResponseType::Accept);
        dialog.set_default_response(gtk::ResponseType::Accept);
        dialog.imp().name.set_text(name);
        dialog.limit(&dialog.imp().name, Name::MAX_LENGTH);
        dialog
    }

    /// Adds `field` under the others, after a `label` with a mnemonic if it has one.
    pub(super) fn add_row(&self, label: Option<&str>, field: &impl IsA<gtk::Widget>) {
        let imp = self.imp();
        imp.added_rows.update(|rows| rows + 1);
        let row = imp.added_rows.get();
        imp.grid.insert_row(row);
        if let Some(text) = label {
            let label = gtk::Label::with_mnemonic(text);
            label.set_xalign(1.0);
            label.set_mnemonic_widget(Some(field));
            imp.grid.attach(&label, 0, row, 1, 1);
        }
        imp.grid.attach(field, 1, row, 1, 1);
        // A screen reader follows the order of the children, and not their places.
        imp.error.insert_before(&*imp.grid, gtk::Widget::NONE);
    }

    /// Adds a field called `label` that holds `text`, with a `hint` under it.
    pub(super) fn add_entry(&self, label: &str, text: &str, hint: &str) -> gtk::Entry {
        let entry = gtk::Entry::builder().text(text).activates_default(true);
        let entry = entry.build();
        entry.update_property(&[Property::Description(hint)]);
        self.limit(&entry, MAX_ENTRY_LENGTH);
        self.add_row(Some(label), &entry);
        let hint = gtk::Label::builder()
            .label(hint)
            .xalign(0.0)
            .wrap(true)
            .max_width_chars(30)
            .css_classes(["dim-label"]);
        self.add_row(None, &hint.build());
        entry
    }

    /// Asks until there is a name and `read` accepts the other fields. Cancelling gives `None`.
    pub(super) async fn ask<T>(&self, read: impl Fn() -> Option<T>) -> Option<(T, Name)> {
        self.imp().name.grab_focus();
        let mut answer = None;
        while answer.is_none() && self.run_future().await == gtk::ResponseType::Accept {
            answer = self.read_name().and_then(|name| Some((read()?, name)));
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
        field.update_property(&[Property::Description(complaint)]);
        field.grab_focus();
        self.show_error(complaint);
    }

    /// The player's name; or `None`, after asking for one.
    fn read_name(&self) -> Option<Name> {
        let field = &self.imp().name;
        let complaint = gettext("Type your name, so the other player knows who you are.");
        Name::new(&field.text())
            .map_err(|_| self.complain(field, &complaint))
            .ok()
    }

    /// Has `field` refuse more than `max` characters, on the error line.
    fn limit(&self, field: &gtk::Entry, max: usize) {
        let tell = glib::clone!(
            #[weak(rename_to = dialog)]
            self,
            move |message: &str| dialog.show_error(message)
        );
        limit_length(field, max, tell);
    }

    /// Shows `message` under the fields.
    fn show_error(&self, message: &str) {
        self.imp().error.set_label(message);
        self.imp().error.set_visible(true);
    }
}
