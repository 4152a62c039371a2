//! The one window: a notebook of the three pages, which asks before anything is lost.

mod drop;
mod menu;
mod size_and_page;

use std::cell::{Cell, OnceCell};
use std::path::PathBuf;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

pub(crate) use self::menu::menu;
use crate::base::i18n::gettext;
use crate::base::page::Page;
use crate::base::settings::Settings;
use crate::battle::ui::BattlePage;
use crate::maze::ui::MazePage;
use crate::paint::ui::PaintPage;
use crate::widgets::dialogs::{self, ButtonStyle};
use crate::widgets::{menus, stroke};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/shell/ui/window.ui")]
    pub(crate) struct Window {
        #[template_child]
        pub(super) notebook: TemplateChild<gtk::Notebook>,
        #[template_child]
        pub(super) paint: TemplateChild<PaintPage>,
        #[template_child]
        pub(super) battle_slot: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) battle_mark: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) maze_slot: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        // Built when first shown, which keeps the start quick.
        pub(super) battle: OnceCell<BattlePage>,
        pub(super) maze: OnceCell<MazePage>,
        pub(super) asking_to_close: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &'static str = "RecreioWindow";
        type Type = super::Window;
        type ParentType = gtk::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            PaintPage::ensure_type();
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.install_action(
                "win.page",
                Some(glib::VariantTy::UINT32),
                |window, _, tab| {
                    if let Some(page) = tab.and_then(|tab| Page::at(tab.get()?)) {
                        window.show_page(page);
                    }
                },
            );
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
                        window.remember_size_and_page();
                        window.destroy();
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

#[gtk::template_callbacks]
impl Window {
    /// A window of `application`, not yet shown.
    pub(super) fn new(application: &gtk::Application) -> Self {
        glib::Object::builder()
            .property("application", application)
            .build()
    }

    /// Opens `file` in the page that reads it, and shows `page`, or else that one or the last.
    pub(super) fn start(&self, file: Option<PathBuf>, page: Option<Page>, settings: &Settings) {
        if let Some(size) = settings.window {
            self.restore_size(size);
        }
        self.set_up_menu();
        self.name_tabs();
        self.accept_drops();
        self.keep_keys_off_tabs();
        if !WidgetExt::display(self).is_composited() {
            self.add_css_class("not-composited");
        }
        self.imp().paint.start(settings);
        let page = page
            .or(file.as_deref().map(Page::for_file))
            .unwrap_or(settings.page);
        if let Some(path) = file {
            self.open(path);
        }
        self.show_page(page);
        self.focus_soon(page);
        if page != settings.page {
            self.remember_page();
        }
        self.keep_remembering_page();
        self.update_title();
    }

    /// Names the window after the drawing, or else after the page in front.
    #[template_callback]
    fn update_title(&self) {
        // The notebook has a page before the layout is whole.
        let Some(paint) = self.imp().paint.try_get() else {
            return;
        };
        let subject = match self.page() {
            Page::Paint => paint.title(),
            page => page.name(),
        };
        self.set_title(Some(&format!("{subject} – Recreio")));
    }

    /// The page that is showing.
    fn page(&self) -> Page {
        let tab = self.imp().notebook.current_page();
        tab.and_then(Page::at).unwrap_or_default()
    }

    /// Brings `page` to the front.
    fn show_page(&self, page: Page) {
        self.imp().notebook.set_current_page(Some(page as u32));
    }

    /// Gives each tab its page's name. To a screen reader, GTK calls them all "Tab".
    fn name_tabs(&self) {
        let notebook = &self.imp().notebook;
        for page in Page::ALL {
            let child = notebook.nth_page(Some(page as u32));
            if let Some(tab) = child.and_then(|child| notebook.tab_label(&child)?.parent()) {
                tab.update_property(&[gtk::accessible::Property::Label(&page.name())]);
            }
        }
    }

    /// Opens the file at `path`, and shows the page that reads it.
    fn open(&self, path: PathBuf) {
        let page = Page::for_file(&path);
        self.show_page(page);
        match page {
            Page::Maze => self.maze().open_level(path),
            _ => self.imp().paint.open_file(path),
        }
    }

    /// Builds a page that is shown for the first time, and gives it the keyboard.
    #[template_callback]
    fn on_switch_page(&self, _child: &gtk::Widget, index: u32) {
        if let Some(page) = Page::at(index) {
            self.focus_soon(page);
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
                        window.focus_soon(window.page());
                    }
                }
            )));
    }

    /// Focuses `page` once the click on its tab, which would take the focus back, is over.
    fn focus_soon(&self, page: Page) {
        let widget: gtk::Widget = match page {
            // The notebook switches to its first page while the layout is still being built.
            Page::Paint => match self.imp().paint.try_get() {
                Some(paint) => paint.upcast(),
                None => return,
            },
            Page::Battle => self.battle().clone().upcast(),
            Page::Maze => self.maze().clone().upcast(),
        };
        glib::idle_add_local_once(move || {
            if widget.is_mapped() {
                menus::focus_unless_open(&widget);
            }
        });
    }

    /// The Battle page, built on first use.
    fn battle(&self) -> &BattlePage {
        let imp = self.imp();
        imp.battle.get_or_init(|| {
            let page = BattlePage::new();
            page.bind_property("needs-attention", &*imp.battle_mark, "visible")
                .build();
            imp.battle_slot.append(&page);
            page
        })
    }

    /// The Maze page, built on first use.
    fn maze(&self) -> &MazePage {
        self.imp().maze.get_or_init(|| {
            let page = MazePage::new();
            self.imp().maze_slot.append(&page);
            page
        })
    }

    /// Asks about a running battle and about unsaved work; `true` if the window may close.
    async fn confirm_close(&self) -> bool {
        let imp = self.imp();
        let battle = imp.battle.get().filter(|battle| battle.is_busy());
        if battle.is_some() && !self.confirm_leaving_battle().await {
            return false;
        }
        if let Some(maze) = imp.maze.get()
            && !maze.confirm_close().await
        {
            return false;
        }
        if !imp.paint.confirm_close().await {
            return false;
        }
        // Only now, since the user could still have cancelled.
        if let Some(maze) = imp.maze.get() {
            maze.leave().await;
        }
        if let Some(battle) = imp.battle.get() {
            battle.leave().await;
        }
        true
    }

    /// Asks whether to walk out of the battle.
    async fn confirm_leaving_battle(&self) -> bool {
        let answers = [
            (false, gettext("_Cancel"), ButtonStyle::Plain),
            (true, gettext("_Leave the Battle"), ButtonStyle::Destructive),
        ];
        let heading = gettext("Leave the battle?");
        let detail = gettext("Closing Recreio ends the battle that is going on.");
        dialogs::ask(self, &heading, &detail, &answers).await == Some(true)
    }
}
