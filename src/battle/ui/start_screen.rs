//! The page before a match: the invitation to play, then the wait for an opponent.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::description::describe;
use crate::base::i18n::{fill, gettext};
use crate::battle::model::address::Address;
use crate::battle::model::computer::Difficulty;
use crate::battle::render::{Sprites, draw_parade};
use crate::widgets::accessible;

/// How many further addresses of a host are shown.
const MAX_OTHER_ADDRESSES: usize = 2;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/battle/ui/start-screen.ui")]
    pub(crate) struct StartScreen {
        #[template_child]
        pub(super) scene: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) easy: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) normal: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) hard: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) classic: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) tactical: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) waiting: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) status: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) invitation: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) address: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) others: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) copy: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) cancel: TemplateChild<gtk::Button>,
        /// The level whose button gets the keyboard.
        pub(super) difficulty: Cell<Difficulty>,
        pub(super) sprites: RefCell<Sprites>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StartScreen {
        const NAME: &'static str = "RecreioBattleStartScreen";
        type Type = super::StartScreen;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StartScreen {
        fn constructed(&self) {
            self.parent_constructed();
            accessible::leave_pages_unnamed(&self.pages);
            accessible::as_radio_button(&*self.classic);
            accessible::as_radio_button(&*self.tactical);
            self.scene.set_draw_func(glib::clone!(
                #[weak(rename_to = imp)]
                self,
                move |scene, cr, width, height| {
                    let mut sprites = imp.sprites.borrow_mut();
                    sprites.set_scale_factor(scene.scale_factor());
                    // GTK reports a failed context by itself.
                    let _ = draw_parade(cr, (width, height), &mut sprites);
                }
            ));
        }
    }

    impl WidgetImpl for StartScreen {
        fn grab_focus(&self) -> bool {
            let difficulty = match self.difficulty.get() {
                Difficulty::Easy => &self.easy,
                Difficulty::Normal => &self.normal,
                Difficulty::Hard => &self.hard,
            };
            [difficulty, &self.copy, &self.cancel]
                .iter()
                .any(|button| button.is_mapped() && button.grab_focus())
        }
    }

    impl BoxImpl for StartScreen {}
}

glib::wrapper! {
    pub(crate) struct StartScreen(ObjectSubclass<imp::StartScreen>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl StartScreen {
    /// Makes `difficulty` the one that Enter starts.
    pub(super) fn suggest(&self, difficulty: Difficulty) {
        self.imp().difficulty.set(difficulty);
        if self.focus_child().is_some() {
            self.grab_focus();
        }
    }

    /// Offers to play alone, host or join.
    pub(super) fn show_idle(&self) {
        self.imp().pages.set_visible_child_name("idle");
    }

    /// Shows `status` and, to a host, the `addresses` to give the other player.
    pub(super) fn show_waiting(&self, status: &str, addresses: &[Address]) {
        let imp = self.imp();
        let mut addresses = addresses.iter().map(Address::to_string);
        let best = addresses.next();
        let others = addresses
            .take(MAX_OTHER_ADDRESSES)
            .collect::<Vec<_>>()
            .join(", ");
        imp.status.set_label(status);
        imp.invitation.set_visible(best.is_some());
        imp.address.set_label(&best.unwrap_or_default());
        describe(&*imp.waiting, status, &[&imp.address.label()]);
        imp.others.set_visible(!others.is_empty());
        imp.others.set_label(&fill(
            &gettext("If that does not work: {addresses}"),
            &[("addresses", &others)],
        ));
        imp.copy.set_label(&gettext("Copy Address"));
        imp.pages.set_visible_child_name("waiting");
    }

    /// What the wait is for, and a host's address.
    pub(super) fn situation(&self) -> Vec<String> {
        let imp = self.imp();
        vec![imp.status.text().into(), imp.address.text().into()]
    }

    /// Puts the address on the clipboard.
    #[template_callback]
    fn on_copy(&self) {
        self.clipboard().set_text(&self.imp().address.label());
        self.imp().copy.set_label(&gettext("Copied!"));
    }
}
