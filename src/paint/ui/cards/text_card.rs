//! The card in which a text is typed, while the canvas shows it as it will be.

use std::cell::{Cell, OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use kurbo::Point;

use crate::base::i18n::gettext;
use crate::paint::model::editor::Editor;
use crate::paint::model::text::{MAX_TEXT_LENGTH, TEXT_SIZES, Text};
use crate::paint::render::text::Typesetter;
use crate::paint::ui::canvas::Canvas;
use crate::widgets::{length_limit, number_field};

/// The room between the text and the card, in screen pixels.
const GAP: f64 = 20.0;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/paint/ui/text-card.ui")]
    pub(crate) struct TextCard {
        #[template_child]
        pub(super) words: TemplateChild<gtk::TextView>,
        #[template_child]
        pub(super) size: TemplateChild<gtk::Adjustment>,
        #[template_child]
        pub(super) size_field: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub(super) problem: TemplateChild<gtk::Label>,
        pub(super) typesetter: RefCell<Typesetter>,
        pub(super) canvas: OnceCell<Canvas>,
        /// Where the text starts, while the card is open.
        pub(super) origin: Cell<Option<Point>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TextCard {
        const NAME: &'static str = "RecreioTextCard";
        type Type = super::TextCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.add_binding(gdk::Key::Escape, gdk::ModifierType::empty(), |card| {
                card.close(Editor::discard_text);
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for TextCard {
        fn constructed(&self) {
            self.parent_constructed();
            number_field::set_up(&self.size_field, &*self.words);
        }
    }

    impl WidgetImpl for TextCard {
        fn grab_focus(&self) -> bool {
            self.origin.get().is_some() && self.words.grab_focus()
        }
    }

    impl BoxImpl for TextCard {}
}

glib::wrapper! {
    pub(crate) struct TextCard(ObjectSubclass<imp::TextCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl TextCard {
    /// Starts on the selected text of `canvas`, or else on a new one at the page's point `at`.
    pub(crate) fn open(&self, canvas: &Canvas, at: Point) {
        let imp = self.imp();
        imp.canvas.get_or_init(|| self.attach(canvas));
        let edited = canvas
            .editor()
            .selected_text()
            .map(|(_, text)| text.clone());
        let text = edited.unwrap_or_else(|| Text::blank(canvas.editor().text_size, at));
        let (size, origin, buffer) = (text.size, text.origin, imp.words.buffer());
        buffer.set_text(&text.words);
        // Not selected, or one Enter too many and the next key would replace it all.
        buffer.place_cursor(&buffer.end_iter());
        imp.size
            .configure(size, *TEXT_SIZES.start(), *TEXT_SIZES.end(), 2.0, 10.0, 0.0);
        // From now on it is in hand, and so takes a new colour.
        canvas.edit(|editor| editor.propose_text(text));
        imp.origin.set(Some(origin));
        self.warn_if_off_page(canvas);
        self.set_visible(true);
        self.place(canvas);
        imp.words.grab_focus();
    }

    /// Has the card stay by its text as that grows, or as the view of `canvas` changes.
    fn attach(&self, canvas: &Canvas) -> Canvas {
        canvas.connect_changed(glib::clone!(
            #[weak(rename_to = card)]
            self,
            move |canvas| card.follow_text(canvas)
        ));
        let motion = gtk::EventControllerMotion::new();
        motion.connect_leave(glib::clone!(
            #[weak(rename_to = card)]
            self,
            #[weak]
            canvas,
            move |_| card.place(&canvas)
        ));
        self.add_controller(motion);
        canvas.clone()
    }

    /// Moves the card to its text, but never from under a pointer that is clicking its buttons.
    fn follow_text(&self, canvas: &Canvas) {
        if !self.state_flags().contains(gtk::StateFlags::PRELIGHT) {
            self.place(canvas);
        }
    }

    /// Closes the card, keeping the text.
    #[template_callback]
    pub(crate) fn commit(&self) {
        self.close(Editor::accept);
    }

    /// Closes the card, with `outcome` for the text.
    fn close(&self, outcome: impl FnOnce(&mut Editor)) {
        let imp = self.imp();
        if let (Some(_), Some(canvas)) = (imp.origin.get(), imp.canvas.get()) {
            // A size that is being typed takes effect as its field loses the focus.
            canvas.grab_focus();
            imp.origin.set(None);
            self.set_visible(false);
            canvas.edit(outcome);
        }
    }

    /// Shows the text on the canvas as it is typed.
    #[template_callback]
    fn on_changed(&self) {
        let imp = self.imp();
        if let (Some(origin), Some(canvas)) = (imp.origin.get(), imp.canvas.get()) {
            let buffer = imp.words.buffer();
            let words = buffer.text(&buffer.start_iter(), &buffer.end_iter(), false);
            let size = imp.size.value();
            let room = canvas.editor().line_length(origin, size);
            let text = imp.typesetter.borrow_mut().text(&words, size, origin, room);
            canvas.load_emoji(&text);
            canvas.edit(|editor| editor.propose_text(text));
            self.warn_if_off_page(canvas);
        }
    }

    /// Says whether the text on `canvas` runs off the page.
    fn warn_if_off_page(&self, canvas: &Canvas) {
        let page = canvas.editor().drawing().size.rect().inflate(1., 1.);
        let overflows = canvas
            .scene()
            .live
            .iter()
            .any(|text| !page.contains_rect(text.bounds()));
        self.show_problem(overflows.then(|| gettext("Part of the text is off the page.")));
    }

    /// Refuses whatever would take the text past its limit, and says so.
    #[template_callback]
    fn on_inserting(&self, _at: glib::Value, added: &str, _bytes: i32, buffer: &gtk::TextBuffer) {
        if buffer.char_count() as usize + added.chars().count() > MAX_TEXT_LENGTH {
            buffer.stop_signal_emission_by_name("insert-text");
            self.show_problem(Some(length_limit::refusal(MAX_TEXT_LENGTH)));
        }
    }

    /// Shows `problem` at the foot of the card, or hides the last one.
    fn show_problem(&self, problem: Option<String>) {
        let imp = self.imp();
        imp.problem.set_visible(problem.is_some());
        imp.problem.set_text(&problem.unwrap_or_default());
        if let Some(canvas) = imp.canvas.get() {
            self.follow_text(canvas);
        }
    }

    /// Opens GTK's choice of emoji, for the place where the user is typing.
    #[template_callback]
    fn on_emoji(&self) {
        self.imp().words.grab_focus();
        self.imp().words.emit_insert_emoji();
    }

    /// Enter keeps the text, and Shift+Enter starts a new line.
    #[template_callback]
    fn on_key(&self, key: u32, _code: u32, held: gdk::ModifierType) -> bool {
        use glib::translate::IntoGlib;
        let is_enter = [gdk::Key::Return, gdk::Key::KP_Enter]
            .map(IntoGlib::into_glib)
            .contains(&key);
        // The choice of emoji is inside the text view, and has its own use for Enter.
        let is_done = is_enter
            && self.imp().words.is_focus()
            && !held.contains(gdk::ModifierType::SHIFT_MASK);
        if is_done {
            self.commit();
        }
        is_done
    }

    /// Puts the card under the text, or above it when there is no room below.
    fn place(&self, canvas: &Canvas) {
        let imp = self.imp();
        let Some(origin) = imp.origin.get() else {
            return;
        };
        let line = kurbo::Rect::from_center_size(origin, (0.0, imp.size.value()));
        let text = canvas
            .scene()
            .live
            .first()
            .map_or(line, |shape| shape.bounds());
        // A new text is measured by its line too, so that the card does not jump as it is typed.
        let text = if canvas.editor().selection().is_empty() {
            text.union(line)
        } else {
            text
        };
        let text = canvas.view().to_canvas().transform_rect_bbox(text);

        let (_, size) = self.preferred_size();
        let width = size.width() - self.margin_start();
        let height = size.height() - self.margin_top();
        let room = (
            f64::from(canvas.width() - width),
            f64::from(canvas.height() - height),
        );
        let top = if text.y1 + GAP <= room.1 {
            text.y1 + GAP
        } else {
            text.y0 - GAP - f64::from(height)
        };
        self.set_margin_start(text.x0.min(room.0).max(0.0) as i32);
        self.set_margin_top(top.min(room.1).max(0.0) as i32);
    }
}
