//! The dialog that asks what to host: a friend or a class, under which name, and on which terms.

use std::num::NonZeroU8;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::choices::PlayerChoices;
use super::dialog::ConnectDialog;
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::address::{self, DEFAULT_PORT};
use crate::battle::model::backup::Hosted;
use crate::battle::model::name::{Name, RoomName};
use crate::battle::model::rules::Rules;
use crate::battle::model::terms::{Terms, USUAL_CLOCK};
use crate::battle::model::tournament::Tournament;
use crate::battle::net::Opponent;
use crate::widgets::accessible;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/host-options.ui")]
    pub(crate) struct HostOptions {
        #[template_child]
        pub(super) classic: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) tactical: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) quick: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) clock: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) seconds: TemplateChild<gtk::SpinButton>,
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
    /// The options, set to `terms`.
    fn new(terms: Terms) -> Self {
        let options: Self = glib::Object::new();
        let imp = options.imp();
        let is_timed = imp
            .clock
            .bind_property("active", &*imp.seconds, "sensitive");
        is_timed.sync_create().build();
        options.set_terms(terms);
        options
    }

    /// Sets the options to `terms`.
    fn set_terms(&self, terms: Terms) {
        let imp = self.imp();
        match terms.rules {
            Rules::Classic => imp.classic.set_active(true),
            Rules::Tactical => imp.tactical.set_active(true),
        }
        imp.quick.set_active(terms.quick);
        imp.clock.set_active(terms.clock.is_some());
        let seconds = terms.clock.or(USUAL_CLOCK).map_or(0, NonZeroU8::get);
        imp.seconds.set_value(seconds.into());
    }

    /// The terms that are chosen.
    fn terms(&self) -> Terms {
        let imp = self.imp();
        // What was typed counts only once the field is left.
        imp.seconds.update();
        let seconds = u8::try_from(imp.seconds.value_as_int()).ok();
        Terms {
            rules: if imp.tactical.is_active() {
                Rules::Tactical
            } else {
                Rules::Classic
            },
            quick: imp.quick.is_active(),
            clock: seconds
                .and_then(NonZeroU8::new)
                .filter(|_| imp.clock.is_active()),
        }
    }
}

/// Adds to `dialog` the choice between a friend and a class, and gives the button for the class.
fn add_kinds(dialog: &ConnectDialog) -> gtk::ToggleButton {
    let kinds = gtk::Box::builder()
        .homogeneous(true)
        .css_classes(["linked"])
        .build();
    let [friend, class] = [gettext("With a friend"), gettext("Class tournament")]
        .map(|label| gtk::ToggleButton::with_label(&label));
    accessible::as_radio_button(&friend);
    accessible::as_radio_button(&class);
    class.set_group(Some(&friend));
    friend.set_active(true);
    kinds.append(&friend);
    kinds.append(&class);
    dialog.add_row(None, &kinds);
    class
}

/// Asks how to host, starting from `choices`. Cancelling gives `None`.
pub(super) async fn ask(
    over: &impl IsA<gtk::Widget>,
    choices: &PlayerChoices,
) -> Option<(Opponent, Name)> {
    let dialog = ConnectDialog::new(over, &gettext("Host a Battle"), &gettext("_Host"));
    let class = add_kinds(&dialog);
    let name = dialog.add_player_name(&choices.name);
    let room = dialog.add_field(&gettext("_Room name"), &choices.room, RoomName::MAX_LENGTH);
    room.set_visible(false);
    let friendly = choices.terms();
    let options = HostOptions::new(friendly);
    dialog.add_row(None, &options);
    let port = dialog.add_entry(
        &gettext("_Port"),
        &choices.port.unwrap_or(DEFAULT_PORT).to_string(),
        &gettext("Change the port only if it is already in use."),
    );
    class.connect_toggled(glib::clone!(
        #[weak]
        name,
        #[weak]
        room,
        #[weak]
        options,
        move |class| {
            let is_class = class.is_active();
            name.set_visible(!is_class);
            room.set_visible(is_class);
            options.set_terms(if is_class {
                Terms::TOURNAMENT
            } else {
                friendly
            });
            if is_class {
                room.grab_focus()
            } else {
                name.grab_focus()
            };
        }
    ));
    let read_port = || {
        address::parse_port(&port.text())
            .map_err(|error| dialog.complain(&port, &messages::address_error(error)))
            .ok()
    };
    let read = || {
        if !class.is_active() {
            let name = dialog.read_player_name(&name)?;
            return Some((Opponent::Host(read_port()?, options.terms()), name));
        }
        let complaint = gettext("Give the room a name, so that the class can find it.");
        let room = dialog.read_name(&room, &complaint)?;
        let tournament = Tournament::new(room, options.terms(), messages::computer_name());
        let hosted = Hosted::Tournament(tournament);
        let name = hosted.host_name();
        Some((Opponent::Serve(read_port()?, Box::new(hosted)), name))
    };
    dialog.ask(&name, read).await
}
