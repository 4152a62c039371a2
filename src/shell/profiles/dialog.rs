//! The dialog that asks for a profile's picture and name. A picture alone is answer enough.

use std::cell::Cell;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::card::{self, Card};
use crate::base::i18n::gettext;
use crate::base::profiles::{Details, MAX_NAME_LENGTH, Picture, is_same_name};
use crate::widgets::accessible;
use crate::widgets::announce::announce;
use crate::widgets::dialogs;
use crate::widgets::length_limit::limit_length;

const PICTURE_SIZE: i32 = 64;
const PREVIEW_SIZE: i32 = 80;
const ROWS: usize = 2;

/// What the user wants done with the profile.
pub(in crate::shell) enum Answer {
    Keep(Details),
    Delete,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/shell/ui/profile-dialog.ui")]
    pub(crate) struct ProfileDialog {
        #[template_child]
        pub(super) preview: TemplateChild<gtk::Image>,
        #[template_child]
        pub(super) name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) error: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) pictures: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) delete: TemplateChild<gtk::Button>,
        pub(super) picture: Cell<Picture>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ProfileDialog {
        const NAME: &'static str = "RecreioProfileDialog";
        type Type = super::ProfileDialog;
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

    impl ObjectImpl for ProfileDialog {}
    impl WidgetImpl for ProfileDialog {}
    impl WindowImpl for ProfileDialog {}
    impl DialogImpl for ProfileDialog {}
}

glib::wrapper! {
    pub(crate) struct ProfileDialog(ObjectSubclass<imp::ProfileDialog>)
        @extends gtk::Dialog, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl ProfileDialog {
    /// Asks about the profile of `card`, or else about a new one, until its name is not one of the
    /// `others`'. Cancelling gives `None`.
    pub(in crate::shell) async fn ask(
        over: &impl IsA<gtk::Widget>,
        card: Option<&Card>,
        others: &[Card],
    ) -> Option<Answer> {
        let dialog: Self = glib::Object::new();
        dialog.set_transient_for(dialogs::window_of(over).as_ref());
        dialog.prepare(card, others);
        let answer = loop {
            match dialog.run_future().await {
                gtk::ResponseType::Accept => {
                    if let Some(details) = dialog.read(others) {
                        break Some(Answer::Keep(details));
                    }
                }
                gtk::ResponseType::Reject => break Some(Answer::Delete),
                _ => break None,
            }
        };
        dialog.destroy();
        answer
    }

    /// Fills the dialog in from `card`, or else with a picture that none of the `others` has.
    fn prepare(&self, card: Option<&Card>, others: &[Card]) {
        let imp = self.imp();
        let is_free = |picture: &Picture| others.iter().all(|it| it.details.picture != *picture);
        let (title, picture) = match card {
            Some(card) => (gettext("Change Profile"), Some(card.details.picture)),
            None => (
                gettext("New Profile"),
                Picture::BUILT_IN.into_iter().find(is_free),
            ),
        };
        self.set_title(Some(&title));
        imp.delete.set_visible(card.is_some() && !others.is_empty());
        let name = card.map(|card| card.details.own_name());
        imp.name.set_text(&name.unwrap_or_default());
        let tell = glib::clone!(
            #[weak(rename_to = dialog)]
            self,
            move |message: &str| dialog.show_error(message)
        );
        imp.name.connect_changed(glib::clone!(
            #[strong]
            tell,
            move |_| tell("")
        ));
        limit_length(&imp.name, MAX_NAME_LENGTH, tell);
        let character = card.and_then(|card| card.character.as_ref());
        self.offer_pictures(picture.unwrap_or_default(), character);
        imp.name.grab_focus();
    }

    /// Adds a button for each built-in picture and for the `character`, with `chosen` pressed.
    fn offer_pictures(&self, chosen: Picture, character: Option<&gdk::Texture>) {
        let own = character.map(|_| Picture::Character);
        let pictures = Vec::from_iter(own.into_iter().chain(Picture::BUILT_IN));
        let columns = pictures.len().div_ceil(ROWS) as i32;
        let chosen = Some(chosen).filter(|chosen| pictures.contains(chosen));
        let mut group = None;
        for (index, picture) in (0..).zip(pictures) {
            let paintable = card::paintable(self, picture, character, PREVIEW_SIZE);
            let button = gtk::ToggleButton::builder()
                .child(&card::image(&paintable, PICTURE_SIZE))
                .css_classes(["flat", "profile-picture"])
                // Typing and Enter go on working after a click.
                .focus_on_click(false)
                .build();
            button.update_property(&[Property::Label(&picture.name())]);
            accessible::as_radio_button(&button);
            button.set_group(group.replace(button.clone()).as_ref());
            button.connect_toggled(glib::clone!(
                #[weak(rename_to = dialog)]
                self,
                move |button| {
                    if button.is_active() {
                        dialog.choose(picture, &paintable);
                    }
                }
            ));
            button.set_active(picture == chosen.unwrap_or_default());
            let grid = &self.imp().pictures;
            grid.attach(&button, index % columns, index / columns, 1, 1);
        }
    }

    /// Takes `picture`, which `paintable` shows, and suggests its name.
    fn choose(&self, picture: Picture, paintable: &gdk::Paintable) {
        let imp = self.imp();
        imp.picture.set(picture);
        imp.preview.set_paintable(Some(paintable));
        imp.name.set_placeholder_text(Some(&picture.name()));
    }

    /// The answers; or `None`, after saying that one of the `others` has that name.
    fn read(&self, others: &[Card]) -> Option<Details> {
        let imp = self.imp();
        let details = Details {
            name: imp.name.text().trim().to_owned(),
            picture: imp.picture.get(),
            ..Details::default()
        };
        let name = details.own_name();
        if !others.iter().any(|other| is_same_name(&other.name, &name)) {
            return Some(details);
        }
        let complaint = gettext("Someone has that name already. Add a letter or a nickname.");
        self.show_error(&complaint);
        imp.name.grab_focus_without_selecting();
        None
    }

    /// Shows and announces `message`. Its line stays when it is empty, so that nothing moves.
    fn show_error(&self, message: &str) {
        self.imp().error.set_text(message);
        announce(self, message);
    }
}
