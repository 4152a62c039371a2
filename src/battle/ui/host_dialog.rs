//! The dialog that asks for a name, a port to host on and the rules.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::choices::PlayerChoices;
use super::dialog::ConnectDialog;
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::address::{self, DEFAULT_PORT};
use crate::battle::model::name::Name;
use crate::battle::model::rules::Rules;
use crate::battle::net::Opponent;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/host-options.ui")]
    pub(crate) struct HostOptions {
        #[template_child]
        pub(super) tactical: TemplateChild<gtk::CheckButton>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HostOptions {
        const NAME: &'static str = "RecreioBattleHostOptions";
        type Type = super::HostOptions;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for HostOptions {}
    impl WidgetImpl for HostOptions {}
    impl BoxImpl for HostOptions {}
}

glib::wrapper! {
    /// What the host decides about the room.
    pub(crate) struct HostOptions(ObjectSubclass<imp::HostOptions>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl HostOptions {
    /// The options, set to `choices`.
    fn new(choices: &PlayerChoices) -> Self {
        let options: Self = glib::Object::new();
        let is_tactical = choices.rules == Rules::Tactical;
        options.imp().tactical.set_active(is_tactical);
        options
    }

    /// The rules that are chosen.
    fn rules(&self) -> Rules {
        if self.imp().tactical.is_active() {
            Rules::Tactical
        } else {
            Rules::Classic
        }
    }
}

/// Asks how to host, starting from `choices`. Cancelling gives `None`.
pub(super) async fn ask(
    over: &impl IsA<gtk::Widget>,
    choices: &PlayerChoices,
) -> Option<(Opponent, Name)> {
    let (title, confirm) = (gettext("Host a Battle"), gettext("_Host"));
    let dialog = ConnectDialog::new(over, &title, &confirm, &choices.name);
    let port = dialog.add_entry(
        &gettext("_Port"),
        &choices.port.unwrap_or(DEFAULT_PORT).to_string(),
        &gettext("Change the port only if it is already in use."),
    );
    let options = HostOptions::new(choices);
    dialog.add_row(None, &options);
    let read = || {
        address::parse_port(&port.text())
            .map(|port| Opponent::Host(port, options.rules()))
            .map_err(|error| dialog.complain(&port, &messages::address_error(error)))
            .ok()
    };
    dialog.ask(read).await
}
