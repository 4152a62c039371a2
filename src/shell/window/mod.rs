//! The one window: a notebook of pages, which asks before anything is lost.

mod drop;
mod keys;
mod menu;
mod size_and_page;
mod tab;

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

use self::tab::Tab;
use super::pages::{self, FirstFile, PAGES};
use crate::base::profile::Profile;
use crate::base::settings::Settings;
use crate::widgets::page::Page;
use crate::widgets::still_box::StillBox;
use crate::widgets::stroke;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/shell/ui/window.ui")]
    pub(crate) struct Window {
        #[template_child]
        pub(super) notebook: TemplateChild<gtk::Notebook>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        /// The buttons at the end of the row of tabs.
        #[template_child]
        pub(super) corner: TemplateChild<StillBox>,
        pub(super) tabs: OnceCell<Vec<Tab>>,
        pub(super) profile: OnceCell<Profile>,
        /// The settings as they were at the start.
        pub(super) settings: OnceCell<Settings>,
        pub(super) asking_to_close: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &'static str = "RecreioWindow";
        type Type = super::Window;
        type ParentType = gtk::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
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
            if !self.asking_to_close.replace(true) {
                let window = self.obj().clone();
                glib::spawn_future_local(async move {
                    if window.confirm_close().await {
                        window.close_pages().await;
                    }
                    window.imp().asking_to_close.set(false);
                });
            }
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
    /// A window of `application` for the user of `profile`, not yet shown.
    pub(super) fn new(
        application: &gtk::Application,
        profile: &Profile,
        settings: &Settings,
    ) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .build();
        let imp = window.imp();
        imp.profile.get_or_init(|| profile.clone());
        imp.settings.get_or_init(|| settings.clone());
        let tabs = PAGES.iter().map(|info| Tab::append_to(&imp.notebook, info));
        imp.tabs.get_or_init(|| tabs.collect());
        window.restore_size();
        window.set_up_menu();
        window.set_up_keys();
        window.accept_drops();
        window.keep_keys_off_tabs();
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
            (file.open_in)(page);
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

    /// The tabs, in order.
    fn tabs(&self) -> &[Tab] {
        self.imp().tabs.get().map_or(&[], Vec::as_slice)
    }

    /// The pages that have been built.
    fn built_pages(&self) -> impl Iterator<Item = &dyn Page> {
        self.tabs()
            .iter()
            .filter_map(|tab| Some(&**tab.page.get()?))
    }

    /// The page at `index`, built on first use.
    fn page(&self, index: usize) -> Option<&dyn Page> {
        let (imp, tab) = (self.imp(), self.tabs().get(index)?);
        let (profile, settings) = (imp.profile.get()?, imp.settings.get()?);
        let page = tab.page.get_or_init(|| {
            let page = (tab.info.build)(profile, settings);
            tab.slot.append((*page).as_ref());
            page.connect_status_changed(Box::new(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move || window.update_status()
            )));
            page
        });
        Some(&**page)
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
            self.set_title(Some(&format!("{} – Recreio", tab.title())));
        }
        self.tabs().iter().for_each(Tab::update_badge);
    }

    /// Opens the file at `path`, and shows the page that reads it.
    fn open(&self, path: PathBuf) {
        let index = pages::index_for_file(&path);
        self.show_page(index);
        if let Some(page) = self.page(index) {
            page.open_file(path);
        }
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

    /// Focuses the page in front, once the click on its tab, which would take the focus back, is over.
    fn focus_page(&self) {
        self.page(self.page_index());
        let window = self.clone();
        glib::idle_add_local_once(move || {
            let shown = window
                .built_pages()
                .filter(|page| page.as_ref().is_mapped());
            shown.for_each(Page::focus);
        });
    }

    /// Has each page ask about what it would lose; `true` if the window may close.
    async fn confirm_close(&self) -> bool {
        let front = self.page_index();
        // The first page asks last, so that nobody gives up a drawing and then stays after all.
        for (index, tab) in self.tabs().iter().enumerate().rev() {
            if let Some(page) = tab.page.get()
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
