//! The Maze page: hands keys and clicks to the session, and shows what comes of them.

mod animation;
mod editing;
mod editor;
mod input;
mod jobs;
mod keys;
pub(crate) mod page;
mod progress;
mod sounds;

use std::cell::RefCell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::Size;

use crate::base::profile::Profile;
use crate::drawing::Sprite;
use crate::maze::messages;
use crate::maze::model::{Changes, Command, Effect, Job, Session};
use crate::maze::render::{FinishBanner, MazePainter, Motion, PageView, backwards};
use crate::widgets::background::Task;
use crate::widgets::clock::AnimationClock;
use crate::widgets::debounce::DebouncedWrite;
use crate::widgets::double_click::DoubleClickGuard;
use crate::widgets::font::font_scale;
use crate::widgets::keyboard::{HeldKeys, StrayKeys};
use crate::widgets::{menus, sound};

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
        /// Tells, over the main menu, of a level that a crash left.
        #[template_child]
        pub(super) unsaved_level: TemplateChild<gtk::Button>,
        pub(super) found_crash_copy: Cell<bool>,
        pub(super) editor: OnceCell<editor::MazeEditor>,
        pub(super) session: RefCell<Session>,
        pub(super) held: RefCell<HeldKeys>,
        pub(super) stray: StrayKeys,
        pub(super) pointer: Cell<Option<(f64, f64)>>,
        pub(super) painter: RefCell<MazePainter>,
        pub(super) character: RefCell<Option<Sprite>>,
        pub(super) motion: RefCell<Option<Motion>>,
        pub(super) banner: RefCell<Option<FinishBanner>>,
        pub(super) clock: AnimationClock,
        /// The session's job that is running.
        pub(super) job: RefCell<Option<(Job, Task)>>,
        pub(super) profile: OnceCell<Profile>,
        pub(super) progress_writes: DebouncedWrite,
        /// Changes that could not be written, for one more try when the window closes.
        pub(super) unwritten: Cell<Option<Changes>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for MazePage {
        const NAME: &'static str = "RecreioMazePage";
        type Type = super::MazePage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            super::MazePage::install_actions(class);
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
            double_clicks.watch(&*self.obj());
            self.stack
                .connect_visible_child_notify(move |_| double_clicks.screen_changed());
            self.session.borrow_mut().set_seed(rand::random());
            keys::test().install(&*self.back_to_editor, |button, action| {
                _ = button.activate_action(action, None)
            });
            self.obj().update_accessible_text();
        }
    }

    impl WidgetImpl for MazePage {
        /// Stops any search, which would keep the program alive after its window.
        fn unrealize(&self) {
            self.job.take();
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
    /// The page of `profile`, at its main menu.
    fn new(profile: &Profile) -> Self {
        let page: Self = glib::Object::new();
        page.imp().profile.get_or_init(|| profile.clone());
        page.load_progress();
        page.look_for_crash_copy(profile);
        page
    }

    /// Carries out `command` at once, whatever is still being animated.
    fn execute(&self, command: Command) {
        let effect = self.imp().session.borrow_mut().execute(command);
        if let Some(sound) = sounds::of_command(command, &effect) {
            sound::play(sound);
        }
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
        self.update_unsaved_level();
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
        let (banner, character) = (imp.banner.borrow(), imp.character.borrow());
        let view = PageView {
            session: &session,
            motion: motion.as_ref(),
            banner: banner.as_ref(),
            character: character.as_ref(),
            font_scale: font_scale(self),
        };
        imp.painter.borrow_mut().draw(context, view, size, density);
    }

    /// The size of the drawing area.
    fn area_size(&self) -> Size {
        let area = &self.imp().area;
        Size::new(area.width().into(), area.height().into())
    }
}
