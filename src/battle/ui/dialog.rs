//! The dialog that asks for a name, and for a port to host on or an address to join.

use gtk::accessible::Property;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::choices::PlayerChoices;
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::address::{self, DEFAULT_PORT};
use crate::battle::model::name::Name;
use crate::battle::model::rules::Rules;
use crate::battle::net::Opponent;
use crate::widgets::dialogs;
use crate::widgets::length_limit::limit_length;

/// Room for the longest name that a computer can have, and a port.
const MAX_ADDRESS_LENGTH: usize = 260;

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
        pub(super) name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) place_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) place: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) hint: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) error: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) rules: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) tactical: TemplateChild<gtk::CheckButton>,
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
    /// Asks until the answers make sense, starting from `choices`. Cancelling gives `None`.
    pub(super) async fn ask(
        over: &impl IsA<gtk::Widget>,
        role: Role,
        choices: &PlayerChoices,
    ) -> Option<(Opponent, Name)> {
        let dialog: Self = glib::Object::builder()
            .property("use-header-bar", 1)
            .build();
        dialog.set_transient_for(dialogs::window_of(over).as_ref());
        dialog.prepare(role, choices);
        let mut answer = None;
        while answer.is_none() && dialog.run_future().await == gtk::ResponseType::Accept {
            answer = dialog.read(role);
        }
        dialog.destroy();
        answer
    }

    /// Words the dialog for `role`, and fills it in.
    fn prepare(&self, role: Role, choices: &PlayerChoices) {
        let imp = self.imp();
        let (title, confirm, label, hint, place) = match role {
            Role::Host => (
                gettext("Host a Battle"),
                gettext("_Host"),
                gettext("_Port"),
                gettext("Change the port only if it is already in use."),
                choices.port.unwrap_or(DEFAULT_PORT).to_string(),
            ),
            Role::Guest => (
                gettext("Join a Battle"),
                gettext("_Join"),
                gettext("_Address"),
                gettext("The address is on the screen of the player who is hosting."),
                choices.address.clone(),
            ),
        };
        self.set_title(Some(&title));
        dialogs::add_button(self, &gettext("_Cancel"), gtk::ResponseType::Cancel);
        dialogs::add_button(self, &confirm, gtk::ResponseType::Accept);
        self.set_default_response(gtk::ResponseType::Accept);
        imp.place_label.set_label(&label);
        imp.hint.set_label(&hint);
        imp.place.update_property(&[Property::Description(&hint)]);
        imp.name.set_text(&choices.name);
        imp.place.set_text(&place);
        for (field, max) in [
            (&imp.name, Name::MAX_LENGTH),
            (&imp.place, MAX_ADDRESS_LENGTH),
        ] {
            let tell = glib::clone!(
                #[weak(rename_to = dialog)]
                self,
                move |message: &str| dialog.show_error(message)
            );
            limit_length(field, max, tell);
        }
        imp.rules.set_visible(role == Role::Host);
        imp.tactical.set_active(choices.rules == Rules::Tactical);
        imp.name.grab_focus();
    }

    /// The answers; or `None`, after pointing at the first one that is wrong.
    fn read(&self, role: Role) -> Option<(Opponent, Name)> {
        let imp = self.imp();
        let place = imp.place.text();
        let rules = if imp.tactical.is_active() {
            Rules::Tactical
        } else {
            Rules::Classic
        };
        let opponent = match role {
            Role::Host => address::parse_port(&place).map(|port| Opponent::Host(port, rules)),
            Role::Guest => place.parse().map(Opponent::Join),
        };
        let (field, complaint) = match (Name::new(&imp.name.text()), opponent) {
            (Ok(name), Ok(opponent)) => return Some((opponent, name)),
            (Err(_), _) => (
                &imp.name,
                gettext("Type your name, so the other player knows who you are."),
            ),
            (_, Err(error)) => (&imp.place, messages::address_error(error)),
        };
        imp.name.remove_css_class("error");
        imp.place.remove_css_class("error");
        field.add_css_class("error");
        field.update_property(&[Property::Description(&complaint)]);
        field.grab_focus();
        self.show_error(&complaint);
        None
    }

    /// Shows `message` under the fields, in place of the hint.
    fn show_error(&self, message: &str) {
        let imp = self.imp();
        imp.error.set_label(message);
        imp.error.set_visible(true);
        imp.hint.set_visible(false);
    }
}
