//! The Maze page: hands keys and clicks to the session, and shows what comes of them.

mod animation;
mod editing;
mod editor;
mod input;
mod jobs;
mod progress;
mod shortcuts;

pub(crate) use self::shortcuts::shortcuts;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::Size;

use crate::base::i18n::{fill, gettext};
use crate::maze::files::LoadError;
use crate::maze::messages;
use crate::maze::model::{CampaignLevel, Command, Effect, HeldKeys, Session};
use crate::maze::render::{FinishBanner, MazePainter, Motion, PageView, backwards};
use crate::widgets::double_click::DoubleClickGuard;
use crate::widgets::font::font_scale;
use crate::widgets::keyboard::StrayKeys;
use crate::widgets::{background, chooser, dialogs, menus};
use editing::Purpose;

mod imp {
    use std::cell::{Cell, OnceCell};

    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/maze/ui/page.ui")]
    pub(crate) struct MazePage {
        #[template_child]
        pub(super) area: TemplateChild<gtk::DrawingArea>,
        #[template_child]
        pub(super) summary: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) game: TemplateChild<gtk::Overlay>,
        /// Visible exactly while the editor's level is being tested.
        #[template_child]
        pub(super) back_to_editor: TemplateChild<gtk::Button>,
        pub(super) editor: OnceCell<editor::MazeEditor>,
        pub(super) session: RefCell<Session>,
        pub(super) held: RefCell<HeldKeys>,
        pub(super) stray: StrayKeys,
        pub(super) pointer: Cell<Option<(f64, f64)>>,
        pub(super) painter: RefCell<MazePainter>,
        pub(super) motion: RefCell<Option<Motion>>,
        pub(super) cheer: RefCell<Option<FinishBanner>>,
        pub(super) worker: RefCell<Option<jobs::Worker>>,
        pub(super) saving: progress::Saving,
        pub(super) ticker: RefCell<Option<gtk::TickCallbackId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazePage {
        const NAME: &'static str = "RecreioMazePage";
        type Type = super::MazePage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            editing::install_actions(class);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for MazePage {
        fn constructed(&self) {
            self.parent_constructed();
            let page = self.obj().downgrade();
            self.area.set_draw_func(move |_, context, _, _| {
                if let Some(page) = page.upgrade() {
                    page.draw(context);
                }
            });
            let double_clicks = Rc::<DoubleClickGuard>::default();
            double_clicks.watch(&*self.stack);
            self.stack
                .connect_visible_child_notify(move |_| double_clicks.screen_changed());
            self.session.borrow_mut().set_seed(rand::random());
            self.obj().load_progress();
            self.obj().update_accessible_text();
        }
    }

    impl WidgetImpl for MazePage {
        /// Stops any search, which would keep the program alive after its window.
        fn unrealize(&self) {
            self.worker.take();
            self.parent_unrealize();
        }

        fn grab_focus(&self) -> bool {
            match self.editor.get().filter(|editor| editor.is_child_visible()) {
                Some(editor) => editor.grab_focus(),
                None => menus::focus_unless_open(&*self.area),
            }
        }
    }

    impl BoxImpl for MazePage {}
}

glib::wrapper! {
    pub(crate) struct MazePage(ObjectSubclass<imp::MazePage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl MazePage {
    /// The page, at its main menu.
    pub(crate) fn new() -> Self {
        glib::Object::new()
    }

    /// Plays the level in the file at `path`, or says what is wrong with it.
    pub(crate) fn open_level(&self, path: PathBuf) {
        let page = self.clone();
        glib::spawn_future_local(async move {
            let source = path.clone();
            match background::run(move || CampaignLevel::load(&source)).await {
                Ok(stage) => page.play(stage, Purpose::Play),
                Err(error) => tell_load_error(&page, &path, &error).await,
            }
        });
    }

    /// Asks about an unsaved level in the editor; `true` if the window may close.
    pub(crate) async fn confirm_close(&self) -> bool {
        if let Some(editor) = self.imp().editor.get()
            && !editor.confirm_close().await
        {
            return false;
        }
        self.save_progress().await;
        true
    }

    /// Lets go of the editor's level, once it is certain that the window closes.
    pub(crate) async fn leave(&self) {
        if let Some(editor) = self.imp().editor.get() {
            editor.forget_backup().await;
        }
    }

    /// Carries out `command` at once, whatever is still being animated.
    fn execute(&self, command: Command) {
        let effect = self.imp().session.borrow_mut().execute(command);
        self.show_effect(effect);
    }

    /// Shows what a command did.
    fn show_effect(&self, effect: Effect) {
        let imp = self.imp();
        if matches!(
            effect,
            Effect::Ended(..) | Effect::Switched | Effect::Arrived | Effect::Quit
        ) {
            imp.held.borrow_mut().silence();
            imp.area.set_cursor(None);
        }
        match effect {
            Effect::Nothing => return,
            Effect::Updated | Effect::Arrived => {}
            Effect::Selected | Effect::Switched | Effect::Rewound(None) => self.stop_animation(),
            Effect::Rewound(Some(step)) => self.animate(backwards(step), None),
            Effect::Moved(step) => self.animate(step, None),
            Effect::Ended(step, game) => self.animate(step, Some(game)),
            Effect::Edit => self.show_editor(),
            Effect::Quit => {
                // This fails only outside a window, where there is nothing to close.
                let _ = self.activate_action("window.close", None);
            }
        }
        self.update_job();
        self.save_soon();
        self.update_accessible_text();
        imp.area.queue_draw();
        self.follow_test();
    }

    /// Puts the screen into words, since a screen reader sees nothing of a drawing.
    fn update_accessible_text(&self) {
        let imp = self.imp();
        let (summary, details) = {
            let session = imp.session.borrow();
            (messages::summary(&session), messages::details(&session))
        };
        imp.summary.set_text(&summary);
        imp.area.update_property(&[
            gtk::accessible::Property::Label(&summary),
            gtk::accessible::Property::Description(&details),
        ]);
    }

    /// Draws the page.
    fn draw(&self, context: &cairo::Context) {
        let imp = self.imp();
        let (size, density) = (self.area_size(), f64::from(self.scale_factor()));
        let (session, motion) = (imp.session.borrow(), imp.motion.borrow());
        let cheer = imp.cheer.borrow();
        let scene = PageView {
            session: &session,
            motion: motion.as_ref(),
            cheer: cheer.as_ref(),
            font_scale: font_scale(self),
        };
        imp.painter.borrow_mut().draw(context, scene, size, density);
    }

    /// The size of the drawing area.
    fn area_size(&self) -> Size {
        let area = &self.imp().area;
        Size::new(area.width().into(), area.height().into())
    }
}

/// Says, over the window of `parent`, why the level at `path` cannot be opened.
async fn tell_load_error(parent: &impl IsA<gtk::Widget>, path: &Path, error: &LoadError) {
    let name = chooser::name_of(path);
    let heading = fill(
        &gettext("Cannot open the level “{name}”"),
        &[("name", &name)],
    );
    dialogs::tell(parent, &heading, &messages::load_error(error)).await;
}
