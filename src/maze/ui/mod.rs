//! The Maze page: hands keys and clicks to the session, and shows what comes of them.

mod animation;
mod editing;
mod editor;
mod file_kind;
mod jobs;
mod keyboard;
mod keys;
mod link;
mod pack_editor;
mod packing;
mod packs;
pub(crate) mod page;
mod pointer;
mod press;
mod progress;
mod requests;
mod sounds;
mod today;

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::{Point, Size};

use self::press::Press;
use crate::base::profile::Profile;
use crate::drawing::Sprite;
use crate::maze::messages;
use crate::maze::model::{Changes, Command, Effect, Job, Screen, Session};
use crate::maze::render::{
    FinishBanner, Hotspots, MazePainter, Motion, PageView, Target, backwards,
};
use crate::widgets::announce::announce;
use crate::widgets::background::Task;
use crate::widgets::clock::AnimationClock;
use crate::widgets::debounce::DebouncedWrite;
use crate::widgets::double_click::DoubleClickGuard;
use crate::widgets::font::font_scale;
use crate::widgets::keyboard::{HeldKeys, StrayKeys};
use crate::widgets::{accessible, menus, sound};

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
        /// The same, of a pack.
        #[template_child]
        pub(super) unsaved_pack: TemplateChild<gtk::Button>,
        /// Whether a crash left a level, and whether it left a pack.
        pub(super) found_crash_copies: Cell<(bool, bool)>,
        pub(super) link: RefCell<Option<link::Link>>,
        pub(super) pack_editor: OnceCell<pack_editor::PackEditor>,
        pub(super) editor: OnceCell<editor::MazeEditor>,
        pub(super) session: RefCell<Session>,
        pub(super) held: RefCell<HeldKeys>,
        pub(super) stray: StrayKeys,
        pub(super) pointer: Cell<Option<Point>>,
        pub(super) hover: Cell<Option<Target>>,
        pub(super) press: Cell<Option<Press>>,
        pub(super) hotspots: RefCell<Hotspots>,
        pub(super) double_clicks: Rc<DoubleClickGuard>,
        /// The screen that was last shown.
        pub(super) shown: Cell<Option<Screen>>,
        /// Whether a request is waiting for a dialog or the disk.
        pub(super) is_busy: Cell<bool>,
        /// The wait for the next day.
        pub(super) midnights: RefCell<Option<Task>>,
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
        pub(super) unwritten: RefCell<Option<Changes>>,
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
            super::MazePage::install_pack_actions(class);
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
            let double_clicks = self.double_clicks.clone();
            double_clicks.watch(&*self.obj());
            self.stack
                .connect_visible_child_notify(move |_| double_clicks.screen_changed());
            self.session.borrow_mut().set_seed(rand::random());
            keys::test().install(&*self.back_to_editor, |button, action| {
                _ = button.activate_action(action, None)
            });
            accessible::leave_pages_unnamed(&self.stack);
            self.obj().connect_pointer();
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
            match self
                .stack
                .visible_child()
                .filter(|shown| *shown != *self.game)
            {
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
        page.follow_clock();
        let (loading, profile) = (page.clone(), profile.clone());
        glib::spawn_future_local(async move {
            loading.load_progress().await;
            loading.look_for_crash_copies(&profile).await;
        });
        page
    }

    /// Carries out `command` at once, whatever is still being animated.
    fn execute(&self, command: Command) {
        let effect = self.imp().session.borrow_mut().execute(command);
        self.show_acts(vec![(command, effect)]);
        if command == Command::ChooseLevel {
            // A pack that is opened from the file manager comes in by another window.
            let page = self.clone();
            glib::spawn_future_local(async move { page.load_progress().await });
        }
    }

    /// Shows what some commands did at one go, with each of their sounds once.
    fn show_acts(&self, acts: Vec<(Command, Effect)>) {
        let mut played = Vec::new();
        for (command, effect) in acts {
            if let Some(sound) =
                sounds::of_command(command, &effect).filter(|it| !played.contains(it))
            {
                sound::play(sound);
                played.push(sound);
            }
            if let (Command::Move(_), Effect::Nothing) = (command, &effect) {
                announce(self, &messages::blocked());
            }
            self.show_effect(effect);
        }
    }

    /// Shows what a command did.
    fn show_effect(&self, effect: Effect) {
        let imp = self.imp();
        if matches!(
            effect,
            Effect::Ended(..) | Effect::Switched | Effect::Arrived | Effect::Requested(_)
        ) {
            imp.held.borrow_mut().silence();
        }
        self.follow_screen();
        match effect {
            Effect::Nothing => return,
            Effect::Updated | Effect::Arrived => {}
            Effect::Selected | Effect::Switched | Effect::Rewound(None) => self.stop_animation(),
            Effect::Rewound(Some(step)) => self.animate(backwards(step), None),
            Effect::Moved(step) => self.animate(step, None),
            Effect::Ended(step, game) => self.animate(step, Some(game)),
            Effect::Requested(request) => self.serve(request),
        }
        self.update_job();
        self.save_soon();
        self.update_accessible_text();
        imp.area.queue_draw();
        self.update_unsaved_work();
        self.follow_test();
    }

    /// Keeps what the pointer did on one screen from acting on the next.
    fn follow_screen(&self) {
        let (imp, screen) = (self.imp(), self.screen());
        // Pages of the calendar and the results are turned by quick clicks on one button.
        let before = imp.shown.replace(Some(screen));
        if before.as_ref().map(mem::discriminant) != Some(mem::discriminant(&screen)) {
            imp.double_clicks.screen_changed();
            self.forget_pointer();
        }
    }

    /// Puts the screen into words, since a screen reader sees nothing of a drawing. It speaks the
    /// name and the description whenever they change, so the name holds only what seldom does.
    fn update_accessible_text(&self) {
        let imp = self.imp();
        let [summary, place, details] = {
            let session = imp.session.borrow();
            [messages::summary, messages::place, messages::details].map(|words| words(&session))
        };
        imp.summary.set_text(&summary);
        imp.area.update_property(&[
            gtk::accessible::Property::Label(&place),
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
            hover: imp.hover.get(),
            is_dragging: matches!(imp.press.get(), Some(Press::Board(_))),
            font_scale: font_scale(self),
        };
        imp.hotspots
            .replace(imp.painter.borrow_mut().draw(context, view, size, density));
    }

    /// The size of the drawing area.
    fn area_size(&self) -> Size {
        let area = &self.imp().area;
        Size::new(area.width().into(), area.height().into())
    }
}
