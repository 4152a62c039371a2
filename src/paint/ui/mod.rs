//! The Paint page: the canvas, with its menus, tools, bars and cards around it.

mod action;
mod action_icons;
mod brush_icons;
mod buttons;
mod canvas;
mod cards;
mod catalogue;
mod colours;
mod files;
mod forms;
mod initial;
mod keys;
pub(crate) mod page;
mod requests;
mod shelves;
mod stamp_shelf;
mod status_bar;
mod style_bar;
mod tiles;

use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Weak;
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, gio, glib};
use kurbo::Point;

use self::action::Action;
use self::canvas::Canvas;
use self::cards::forms::{CHOOSE_INITIAL, TransformationOptions};
use self::cards::{FormCard, PageCard, TextCard};
use self::stamp_shelf::StampShelf;
use self::status_bar::StatusBar;
use self::style_bar::StyleBar;
use crate::base::i18n::gettext;
use crate::base::profile::Profile;
use crate::paint::files::SaveTarget;
use crate::paint::files::gallery::KeptDrawing;
use crate::paint::files::recovery::DrawingCopy;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::tools::Tool;
use crate::widgets::announce::announce;
use crate::widgets::background::Task;
use crate::widgets::document::DocumentState;
use crate::widgets::still_box::StillBox;
use crate::widgets::{accessible, menus, settings};

/// How long a passing message shows.
const TOAST_TIME: Duration = Duration::from_secs(4);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties, gtk::CompositeTemplate)]
    #[properties(wrapper_type = super::PaintPage)]
    #[template(resource = "/io/github/recreio/Recreio/paint/ui/page.ui")]
    pub(crate) struct PaintPage {
        #[template_child]
        pub(super) menu_bar: TemplateChild<gtk::PopoverMenuBar>,
        #[template_child]
        pub(super) style_bar: TemplateChild<StyleBar>,
        #[template_child]
        pub(super) gallery_bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) offer: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) offer_text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) commands: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) tools: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) tools_with_shelf: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) brush_shelf: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) stamp_shelf: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) other_shelves: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) shapes: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) picture_shelf: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) picture_tools: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) geometry_shelf: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) geometry_tools: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) overlay: TemplateChild<gtk::Overlay>,
        #[template_child]
        pub(super) canvas: TemplateChild<Canvas>,
        #[template_child]
        pub(super) toast: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) receipt: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) status_bar: TemplateChild<StatusBar>,
        // Built when first needed, which keeps the start quick.
        pub(super) form_card: OnceCell<FormCard>,
        pub(super) page_card: OnceCell<PageCard>,
        pub(super) text_card: OnceCell<TextCard>,
        pub(super) context_menu: OnceCell<gtk::PopoverMenu>,
        pub(super) stamps: Cell<Option<Rc<StampShelf>>>,

        /// The drawing's name, marked while it is unsaved.
        #[property(get)]
        pub(super) title: RefCell<String>,
        pub(super) action_group: gio::SimpleActionGroup,
        /// Each action, as GTK knows it.
        pub(super) actions: OnceCell<Vec<(Action, gio::SimpleAction)>>,
        pub(super) recent: OnceCell<gio::Menu>,
        pub(super) profile: OnceCell<Profile>,
        pub(super) document: DocumentState<SaveTarget, DrawingCopy>,
        /// Whether the gallery or the pages to start from are showing, or about to.
        pub(super) is_choosing: Cell<bool>,
        /// The drawing as it last went into the gallery, or came out.
        pub(super) kept: RefCell<Option<KeptDrawing>>,
        /// The letter among the advanced shapes.
        pub(super) initial: RefCell<String>,
        /// The drawing that the shelves were last shown or hidden for.
        pub(super) shelved_for: RefCell<Weak<Drawing>>,
        /// The picture that was inserted last, beside which the next is likely to be.
        pub(super) last_inserted: RefCell<Option<PathBuf>>,
        /// The files that print previews are showing.
        pub(super) previews: RefCell<Vec<tempfile::TempPath>>,
        pub(super) transformation_options: Rc<Cell<TransformationOptions>>,
        pub(super) toast_timer: Cell<Option<Task>>,
        pub(super) receipt_timer: Cell<Option<Task>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PaintPage {
        const NAME: &'static str = "RecreioPaintPage";
        type Type = super::PaintPage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.install_action(
                CHOOSE_INITIAL,
                Some(glib::VariantTy::STRING),
                |page, _, initial| {
                    if let Some(initial) = initial.and_then(glib::Variant::get) {
                        page.choose_initial(initial);
                    }
                },
            );
            Canvas::ensure_type();
            StillBox::ensure_type();
            StyleBar::ensure_type();
            StatusBar::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for PaintPage {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_up();
        }
    }

    impl WidgetImpl for PaintPage {
        fn grab_focus(&self) -> bool {
            self.text_card.get().is_some_and(WidgetExt::grab_focus)
                || self.form_card.get().is_some_and(WidgetExt::grab_focus)
                || self.page_card.get().is_some_and(WidgetExt::grab_focus)
                || self.canvas.grab_focus()
        }
    }

    impl BoxImpl for PaintPage {}
}

glib::wrapper! {
    pub(crate) struct PaintPage(ObjectSubclass<imp::PaintPage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PaintPage {
    /// Fills the menus and bars, and has them follow the canvas.
    fn set_up(&self) {
        let (imp, canvas) = (self.imp(), self.canvas());
        self.install_actions();
        self.set_up_recent();
        self.set_up_menu_bar();
        buttons::fill_grid(
            &imp.commands,
            &[Action::Open, Action::Save, Action::Undo, Action::Redo],
        );
        buttons::fill_grid(&imp.tools, &Tool::BASIC.map(Action::Use));
        buttons::fill_wide_grid(&imp.tools_with_shelf, &Tool::WITH_SHELF.map(Action::Use));
        for (action, caption) in [
            (Action::New, gettext("New")),
            (Action::Keep, gettext("Keep")),
            (Action::Gallery, gettext("Gallery")),
        ] {
            imp.gallery_bar
                .append(&buttons::captioned_button(action, &caption));
        }
        buttons::fill_grid(&imp.shapes, &Action::advanced_shapes());
        imp.style_bar.attach(canvas, self.upcast_ref());
        imp.status_bar.attach(canvas);
        for scroll_bar in canvas.scroll_bars() {
            imp.overlay.add_overlay(&scroll_bar);
        }
        canvas.connect_changed(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |_| {
                page.update_actions();
                page.update_shelves();
                page.document().update();
            }
        ));
        canvas.connect_pressing(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |_| page.close_cards()
        ));
        canvas.connect_pick(glib::clone!(
            #[weak(rename_to = page)]
            self,
            #[upgrade_or_default]
            move |pointer| page
                .imp()
                .form_card
                .get()
                .is_some_and(|card| card.pick(pointer))
        ));
        canvas.connect_request(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |request| page.handle_request(request)
        ));
    }

    /// Gives the menu bar its menus.
    fn set_up_menu_bar(&self) {
        let bar = self.imp().menu_bar.get();
        let filled = menus::set_model_late(&bar, &action::menus::menu_bar(self.recent_menu()));
        // After a quick click, GTK gives the keyboard to the menu's title once its item has acted.
        let close_menus = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move || page.close_menus()
        );
        glib::spawn_future_local(async move {
            filled.await;
            menus::guard(&bar);
            menus::connect_closed(&bar, close_menus);
        });
    }

    /// The canvas, which owns the drawing.
    fn canvas(&self) -> &Canvas {
        &self.imp().canvas
    }

    /// The menu of recent files.
    fn recent_menu(&self) -> &gio::Menu {
        self.imp().recent.get_or_init(gio::Menu::new)
    }

    /// The card in `slot`, put over the canvas on first use.
    fn card<'a, T: IsA<gtk::Widget> + IsA<glib::Object> + glib::object::IsClass>(
        &self,
        slot: &'a OnceCell<T>,
    ) -> &'a T {
        slot.get_or_init(|| {
            let card = glib::Object::new();
            self.imp().overlay.add_overlay(&card);
            card
        })
    }

    /// Makes `initial` the letter among the advanced shapes.
    fn show_initial(&self, initial: String) {
        buttons::show_initial(&self.imp().shapes, &initial);
        self.imp().initial.replace(initial);
    }

    /// Like [`Self::show_initial`], for later runs too.
    fn choose_initial(&self, initial: String) {
        if let Some(profile) = self.imp().profile.get() {
            settings::remember(profile, initial::INITIAL, initial.clone());
        }
        self.show_initial(initial);
    }

    /// Closes any card, keeping what it was showing.
    fn close_cards(&self) {
        if let Some(card) = self.imp().form_card.get() {
            card.commit();
        }
        if let Some(card) = self.imp().page_card.get() {
            card.cancel();
        }
        if let Some(card) = self.imp().text_card.get() {
            card.commit();
        }
    }

    /// Opens the context menu at the canvas's point `at`.
    fn open_context_menu(&self, at: Point) {
        let menu = self.imp().context_menu.get_or_init(|| {
            let menu = gtk::PopoverMenu::from_model(Some(&action::menus::context_menu()));
            accessible::leave_menus_unnamed(menu.upcast_ref());
            menu.set_has_arrow(false);
            menu.set_halign(gtk::Align::Start);
            // Closed on an inner page, it would leave the keyboard with a hidden item.
            let canvas = self.canvas();
            menu.connect_closed(glib::clone!(
                #[weak]
                canvas,
                move |_| _ = canvas.grab_focus()
            ));
            // A box lays out the popovers among its children, and lets go of them when it goes.
            self.append(&menu);
            menu
        });
        let (x, y) = self
            .canvas()
            .translate_coordinates(self, at.x, at.y)
            .unwrap_or_default();
        menu.set_pointing_to(Some(&gdk::Rectangle::new(x as i32, y as i32, 1, 1)));
        menu.popup();
    }

    /// Shows `message` over the canvas for a moment, and announces it.
    fn toast(&self, message: &str) {
        let toast = self.imp().toast.get();
        toast.set_text(message);
        toast.set_visible(true);
        announce(self, message);
        let timer = Task::spawn(async move {
            glib::timeout_future(TOAST_TIME).await;
            toast.set_visible(false);
        });
        self.imp().toast_timer.set(Some(timer));
    }
}
