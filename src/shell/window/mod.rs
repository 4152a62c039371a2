//! The one window: a notebook of pages, which asks before anything is lost.

mod drop;
mod keys;
mod menu;
mod mute;
mod profiles;
mod size_and_page;
mod tab;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

use self::tab::Tab;
use super::pages::{self, FirstFile, PAGES};
use super::profiles::ProfileButton;
use crate::base::i18n::gettext;
use crate::base::profile::Profile;
use crate::base::profiles::{OpenProfile, Profiles};
use crate::base::settings::Settings;
use crate::drawing::Sprite;
use crate::widgets::background::Task;
use crate::widgets::page::Page;
use crate::widgets::still_box::StillBox;
use crate::widgets::{announce, stroke};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/shell/ui/window.ui")]
    pub(crate) struct Window {
        #[template_child]
        pub(super) notebook: TemplateChild<gtk::Notebook>,
        #[template_child]
        pub(super) mute_button: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        /// The buttons at the end of the row of tabs.
        #[template_child]
        pub(super) corner: TemplateChild<StillBox>,
        #[template_child]
        pub(super) profile_button: TemplateChild<ProfileButton>,
        pub(super) tabs: OnceCell<Vec<Tab>>,
        pub(super) profiles: OnceCell<Profiles>,
        pub(super) profiles_io_lock: tokio::sync::Mutex<()>,
        pub(super) open_profile: RefCell<Option<Arc<OpenProfile>>>,
        /// The reading of that profile's name and character.
        pub(super) reloading: Cell<Option<Task>>,
        /// The character that its owner plays as.
        pub(super) character: RefCell<Option<Sprite>>,
        /// The account's settings as they were at the start.
        pub(super) settings: OnceCell<Settings>,
        /// Held while the pages are asked and closed, for the window's end or for another profile.
        pub(super) leaving: tokio::sync::Mutex<()>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &'static str = "RecreioWindow";
        type Type = super::Window;
        type ParentType = gtk::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            super::Window::install_profile_actions(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Window {}
    impl WidgetImpl for Window {}
    impl ApplicationWindowImpl for Window {}

    impl WindowImpl for Window {
        /// Holds the window open until the pages agree.
        fn close_request(&self) -> glib::Propagation {
            let window = self.obj().clone();
            glib::spawn_future_local(async move {
                if let Ok(_leaving) = window.imp().leaving.try_lock()
                    && window.is_visible()
                    && window.confirm_close().await
                {
                    window.close_pages().await;
                }
            });
            glib::Propagation::Stop
        }
    }
}

glib::wrapper! {
    pub(crate) struct Window(ObjectSubclass<imp::Window>)
        @extends gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    /// A window of `application` for whoever last used `account`, not yet shown.
    pub(super) fn new(
        application: &gtk::Application,
        account: &Profile,
        settings: &Settings,
    ) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .build();
        let imp = window.imp();
        let profiles = imp.profiles.get_or_init(|| Profiles::of(account.clone()));
        imp.open_profile
            .replace(Some(Arc::new(profiles.open_last(settings))));
        window.reload_profile();
        imp.settings.get_or_init(|| settings.clone());
        let tabs = PAGES.iter().map(|info| Tab::append_to(&imp.notebook, info));
        imp.tabs.get_or_init(|| tabs.collect());
        window.restore_size();
        window.set_up_menu();
        window.set_up_mute(settings);
        window.set_up_keys();
        window.accept_drops();
        window.keep_keys_off_tabs();
        window.name_row_of_tabs();
        window.mark_when_short();
        if !WidgetExt::display(&window).is_composited() {
            window.add_css_class("not-composited");
        }
        window
    }

    /// Opens `file` in the page that reads it, and shows the page called `page`, or else that one
    /// or the last.
    pub(super) fn start(&self, file: Option<FirstFile>, page: Option<&str>) {
        let last = self.last_page();
        let index = (page.and_then(pages::index_of))
            .or(file.as_ref().map(|file| file.index))
            .unwrap_or(last);
        if let Some(file) = file
            && let Some(page) = self.page(file.index)
        {
            (file.open_in)(&*page);
        }
        self.show_page(index);
        self.update_status();
        self.focus_page();
        if index != last {
            self.remember_page();
        }
        self.imp().notebook.connect_page_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |notebook| {
                // A closing window takes its pages away one by one.
                if notebook.is_mapped() {
                    window.focus_page();
                    window.update_status();
                    window.remember_page();
                }
            }
        ));
    }

    /// Where the settings that hold for every profile are.
    fn account(&self) -> Option<&Profile> {
        self.imp().profiles.get().map(Profiles::account)
    }

    /// The tabs, in order.
    fn tabs(&self) -> &[Tab] {
        self.imp().tabs.get().map_or(&[], Vec::as_slice)
    }

    /// The pages that have been built.
    fn built_pages(&self) -> impl Iterator<Item = Rc<dyn Page>> {
        self.tabs().iter().filter_map(Tab::page)
    }

    /// The page at `index`, built on first use.
    fn page(&self, index: usize) -> Option<Rc<dyn Page>> {
        let tab = self.tabs().get(index)?;
        tab.page().or_else(|| {
            let open = self.open_profile()?;
            let page = Rc::from((tab.info.build)(&open.profile, &open.settings));
            tab.set_page(&page);
            let character = self.imp().character.borrow().clone();
            page.set_character(character);
            page.connect_status_changed(Box::new(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move || window.update_status()
            )));
            Some(page)
        })
    }

    /// The place of the page that is showing.
    fn page_index(&self) -> usize {
        self.imp().notebook.current_page().unwrap_or_default() as usize
    }

    /// Brings the page at `index` to the front.
    fn show_page(&self, index: usize) {
        self.page(index);
        self.imp()
            .notebook
            .set_current_page(u32::try_from(index).ok());
    }

    /// Shows the title of the page in front, and every page's badge.
    fn update_status(&self) {
        if let Some(tab) = self.tabs().get(self.page_index()) {
            announce::set_title(self, &format!("{} – Recreio", tab.title()));
        }
        self.tabs().iter().for_each(Tab::update_badge);
    }

    /// Gives the keyboard back to the page after a click on its own tab, which switches nothing.
    fn keep_keys_off_tabs(&self) {
        self.imp()
            .notebook
            .add_controller(stroke::on_release(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move || {
                    if window.imp().notebook.is_focus() {
                        window.focus_page();
                    }
                }
            )));
    }

    /// Names the notebook while it has the keyboard. At other times its name would only be in the way.
    fn name_row_of_tabs(&self) {
        self.imp().notebook.connect_has_focus_notify(|notebook| {
            let name = notebook.has_focus().then(|| gettext("Tabs"));
            notebook
                .update_property(&[gtk::accessible::Property::Label(&name.unwrap_or_default())]);
        });
    }

    /// Focuses the page in front, once the click on its tab, which would take the focus back, is over.
    fn focus_page(&self) {
        self.page(self.page_index());
        let window = self.clone();
        glib::idle_add_local_once(move || {
            let shown = window
                .built_pages()
                .filter(|page| (**page).as_ref().is_mapped());
            shown.for_each(|page| page.focus());
        });
    }

    /// Has each page ask about what it would lose; `true` if they may all close.
    async fn confirm_close(&self) -> bool {
        let front = self.page_index();
        // The first page asks last, so that nobody gives up a drawing and then stays after all.
        for (index, tab) in self.tabs().iter().enumerate().rev() {
            if let Some(page) = tab.page()
                && !page.confirm_close(&|| self.show_page(index)).await
            {
                return false;
            }
        }
        // The next start is on the page that the user left, and not on the last that asked.
        self.show_page(front);
        true
    }

    /// Closes the pages, and then the window.
    async fn close_pages(&self) {
        for page in self.built_pages() {
            page.close().await;
        }
        let remembering = self.remember_size_and_page();
        let _hold = self.application().map(|application| application.hold());
        self.destroy();
        remembering.await;
    }

    /// Has each page write down what is unsaved, with no question asked.
    pub(super) async fn keep_unsaved_work(&self) {
        for page in self.built_pages() {
            page.keep_unsaved_work().await;
        }
        self.remember_size_and_page().await;
    }
}
