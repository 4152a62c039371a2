//! The drawing area. It owns the editor and the view, and tells the other widgets of each change.

mod keyboard;
mod layers;
mod marks;
mod pixels;
mod pointer;
mod request;
mod scrolling;
mod sounds;
mod typing;
mod workers;

use std::cell::{Cell, Ref, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use gtk::glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{glib, gsk};
use kurbo::{Point, Size};

pub(super) use self::request::{Request, TextAction};
use crate::paint::files::Artwork;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::{Editor, Scene};
use crate::paint::model::mark_layout::MarkLayout;
use crate::paint::model::shape::Shape;
use crate::paint::model::text_cursor::{TextCursor, TextGrab};
use crate::paint::model::tools::{Pointer, Touch};
use crate::paint::model::view::View;
use crate::paint::render::Rasters;
use crate::paint::render::screen::{Image, Screen, Viewport};
use crate::widgets::background::Task;

/// The least that the font of marks measures on a Cartesian page that has just come, in screen pixels.
const LEGIBLE_SIZE: f64 = 10.0;

/// The marks that were last laid out, with the shapes that they are of and their pixels.
#[derive(Default)]
struct MarkCache {
    still: Arc<Drawing>,
    live: Arc<[Arc<Shape>]>,
    layout: Rc<MarkLayout>,
    node: Option<(Viewport, gsk::RenderNode)>,
}

/// Whether the keyboard has the pointer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum KeyboardPointer {
    #[default]
    Off,
    Pointing,
    /// Space is down, as a button would be.
    Pressing,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Canvas)]
    pub(crate) struct Canvas {
        pub(super) editor: RefCell<Editor>,
        /// What the editor shows, worked out once after each change.
        pub(super) scene: RefCell<Option<Rc<Scene>>>,
        pub(super) view: Cell<View>,
        pub(super) screen: RefCell<Screen>,
        pub(super) marks: RefCell<MarkCache>,
        /// Whether a card took the latest press, which then counts for nothing here.
        pub(super) was_picked: Cell<bool>,
        /// The node of each image in the last frame, by its address.
        pub(super) nodes: RefCell<HashMap<*const Image, (Rc<Image>, gsk::RenderNode)>>,
        /// Runs while the screen waits for a worker, to tell if that takes long.
        pub(super) wait_timer: RefCell<Option<Task>>,
        /// Whether it has.
        #[property(get)]
        pub(super) is_slow: Cell<bool>,
        /// Where the pointer is over the canvas.
        pub(super) pointer: Cell<Option<Point>>,
        /// Where the mouse last was, which differs while the keyboard moves the pointer.
        pub(super) mouse: Cell<Option<Point>>,
        /// Where a button or a finger is, while it is down.
        pub(super) stroke: Cell<Option<Point>>,
        /// When and how hard the last step of that was.
        pub(super) touch: Cell<Touch>,
        pub(super) keyboard: Cell<KeyboardPointer>,
        /// The cursor of the text being typed, and what of it the latest stroke took hold of.
        pub(super) text_cursor: RefCell<Option<TextCursor>>,
        pub(super) text_grab: Cell<Option<TextGrab>>,
        pub(super) adjustments: [gtk::Adjustment; 2],
        /// Taken by each job on pixels, so that clicks of the bucket land in order.
        pub(super) fill_lock: tokio::sync::Mutex<()>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Canvas {
        const NAME: &'static str = "RecreioCanvas";
        type Type = super::Canvas;
        type ParentType = gtk::DrawingArea;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("canvas");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Canvas {
        /// See the `connect_` methods.
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                vec![
                    Signal::builder("changed").build(),
                    Signal::builder("pressing").build(),
                    Signal::builder("hover").build(),
                    Signal::builder("pick")
                        .param_types([f64::static_type(); 2])
                        .return_type::<bool>()
                        .build(),
                    Signal::builder("request")
                        .param_types([Request::static_type()])
                        .build(),
                ]
            })
        }

        fn constructed(&self) {
            self.parent_constructed();
            let canvas = self.obj();
            canvas.set_focusable(true);
            canvas.set_overflow(gtk::Overflow::Hidden);
            canvas.set_up_pointer();
            canvas.set_up_keyboard();
            canvas.set_up_scrolling();
            canvas.open(Artwork::default());
        }
    }

    impl WidgetImpl for Canvas {
        /// Draws in layers, so that GTK repaints only those that changed.
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.obj().snapshot_layers(snapshot);
        }

        /// Nobody waits for pixels that cannot be seen.
        fn unmap(&self) {
            self.screen.borrow_mut().pause();
            self.parent_unmap();
        }

        /// Shows a ring once the keyboard has led here.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let has_arrived = self.parent_focus(direction);
            self.obj().show_focus_ring(has_arrived);
            has_arrived
        }
    }

    impl DrawingAreaImpl for Canvas {
        fn resize(&self, width: i32, height: i32) {
            let mut view = self.view.get();
            view.resize(Size::new(width.into(), height.into()));
            self.view.set(view);
            // Other widgets must not change while GTK is laying them out.
            let canvas = self.obj().clone();
            glib::idle_add_local_once(move || canvas.update_view(|_| {}));
        }
    }
}

glib::wrapper! {
    pub(crate) struct Canvas(ObjectSubclass<imp::Canvas>)
        @extends gtk::DrawingArea, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Canvas {
    /// The editor, to read. Let go of it before touching any widget.
    pub(super) fn editor(&self) -> Ref<'_, Editor> {
        self.imp().editor.borrow()
    }

    /// Applies `change` to the editor, and shows the outcome.
    pub(super) fn edit<T>(&self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let imp = self.imp();
        let size = self.editor().drawing().size;
        let outcome = change(&mut imp.editor.borrow_mut());
        imp.scene.take();
        let notice = imp.editor.borrow_mut().take_notice();
        let new_size = self.editor().drawing().size;
        if new_size == size {
            self.emit_changed();
        } else {
            self.show_page();
        }
        if let Some(notice) = notice {
            self.request(Request::Tell(notice));
        }
        outcome
    }

    /// Shows the whole of a page that has just come; or of a Cartesian one, as much around the origin
    /// as can be read.
    fn show_page(&self) {
        let drawing = self.editor().drawing().clone();
        self.update_view(|view| {
            view.show_page(drawing.size.rect().size());
            if let Some([axis, _]) = drawing.axes() {
                view.close_in_on(axis.p0, LEGIBLE_SIZE / drawing.mark_size());
            }
        });
    }

    /// Like [`edit`](Self::edit), for a press of a button or a key. Any card closes first, since
    /// its preview stands for the shapes that were selected when it opened.
    fn command<T>(&self, change: impl FnOnce(&mut Editor) -> T) -> T {
        self.emit_by_name::<()>("pressing", &[]);
        self.edit(change)
    }

    /// Which part of the page shows, and how large.
    pub(super) fn view(&self) -> View {
        self.imp().view.get()
    }

    /// Applies `change` to the view, and shows the outcome.
    pub(super) fn update_view(&self, change: impl FnOnce(&mut View)) {
        let mut view = self.view();
        change(&mut view);
        self.imp().view.set(view);
        self.update_adjustments();
        self.emit_changed();
    }

    /// What the editor shows now.
    pub(super) fn scene(&self) -> Rc<Scene> {
        let imp = self.imp();
        let mut scene = imp.scene.borrow_mut();
        scene
            .get_or_insert_with(|| Rc::new(imp.editor.borrow_mut().scene()))
            .clone()
    }

    /// The drawing with its pixels, for a worker thread.
    pub(super) fn artwork(&self) -> Artwork {
        Artwork {
            drawing: self.editor().drawing().clone(),
            rasters: self.rasters(),
        }
    }

    /// Starts afresh on `artwork`.
    pub(super) fn open(&self, artwork: Artwork) {
        self.rasters().merge(&artwork.rasters);
        self.imp().screen.borrow_mut().clear();
        self.edit(|editor| editor.open(artwork.drawing));
        self.show_page();
    }

    /// The pixels of the drawing's pictures.
    pub(super) fn rasters(&self) -> Rasters {
        self.imp().screen.borrow().rasters().clone()
    }

    /// Redraws, and lets the other widgets catch up.
    fn emit_changed(&self) {
        self.update_cursor();
        self.queue_draw();
        self.emit_by_name::<()>("changed", &[]);
    }

    /// Calls `handler` after each change to the editor or the view.
    pub(super) fn connect_changed(&self, handler: impl Fn(&Self) + 'static) {
        self.connect_plain("changed", handler);
    }

    /// Calls `handler` just before a press of a button or a key reaches the editor.
    pub(super) fn connect_pressing(&self, handler: impl Fn(&Self) + 'static) {
        self.connect_plain("pressing", handler);
    }

    /// Offers `handler` each press before that. One that it takes goes no further.
    pub(super) fn connect_pick(&self, handler: impl Fn(Pointer) -> bool + 'static) {
        let closure = glib::closure_local!(move |canvas: &Self, x: f64, y: f64| handler(
            canvas.pointer(Point::new(x, y), false)
        ));
        self.connect_closure("pick", false, closure);
    }

    /// Calls `handler` when the pointer moves with no button down, or leaves.
    pub(super) fn connect_hover(&self, handler: impl Fn(&Self) + 'static) {
        self.connect_plain("hover", handler);
    }

    /// Calls `handler` with whatever the canvas cannot do by itself.
    pub(super) fn connect_request(&self, handler: impl Fn(Request) + 'static) {
        let closure = glib::closure_local!(move |_: &Self, request: Request| handler(request));
        self.connect_closure("request", false, closure);
    }

    /// Asks that of the page.
    fn request(&self, request: Request) {
        self.emit_by_name::<()>("request", &[&request]);
    }

    /// Connects to a signal that carries nothing.
    fn connect_plain(&self, signal: &str, handler: impl Fn(&Self) + 'static) {
        self.connect_closure(
            signal,
            false,
            glib::closure_local!(move |canvas: &Self| handler(canvas)),
        );
    }
}
