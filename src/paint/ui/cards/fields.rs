//! The fields of a card, a row each.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gdk, glib};

use crate::widgets::length_limit::{limit_buffer_length, limit_length};
use crate::widgets::widget_tree::empty_grid;

/// The most characters that a field for a number or a point takes, and one of many lines.
const MAX_NUMBER_LENGTH: usize = 40;
const MAX_MULTILINE_LENGTH: usize = 500_000;

/// How wide a card's words run, in characters.
const NOTE_WIDTH: i32 = 26;

/// What the user did to a field.
pub(super) enum FieldEvent {
    Changed,
    /// Enter was pressed.
    Activated,
    /// What was typed was not let in, for this reason.
    Refused(String),
}

/// Fills a card with rows.
pub(crate) struct Fields {
    grid: gtk::Grid,
    rows: Cell<i32>,
    heading: RefCell<(String, String)>,
    /// The field that gets the keyboard first.
    first: RefCell<Option<gtk::Widget>>,
    listener: Rc<dyn Fn(FieldEvent)>,
}

/// A field of one line, with its label.
pub(super) struct Entry {
    label: gtk::Label,
    entry: gtk::Entry,
}

/// Some options, of which one is chosen.
pub(super) struct Choice<T>(Vec<(T, gtk::CheckButton)>);

impl Fields {
    /// Empties `grid`, to fill it with fields that tell `listener` what happens to them.
    pub(super) fn new(grid: &gtk::Grid, listener: impl Fn(FieldEvent) + 'static) -> Self {
        empty_grid(grid);
        Self {
            grid: grid.clone(),
            rows: Cell::default(),
            heading: RefCell::default(),
            first: RefCell::default(),
            listener: Rc::new(listener),
        }
    }

    /// The card's title and note, and the field that gets the keyboard first.
    pub(super) fn finish(self) -> ((String, String), Option<gtk::Widget>) {
        (self.heading.into_inner(), self.first.into_inner())
    }

    /// Adds the card's `title`, and a `note` that explains it.
    pub(super) fn heading(&self, title: &str, note: &str) {
        self.heading.replace((title.to_owned(), note.to_owned()));
        self.wide(
            &gtk::Label::builder()
                .label(title)
                .xalign(0.0)
                .css_classes(["heading"])
                .build(),
        );
        self.note(note);
    }

    /// Adds a few words of help.
    pub(super) fn note(&self, words: &str) -> gtk::Label {
        let note = gtk::Label::builder()
            .label(words)
            .xalign(0.0)
            .wrap(true)
            .width_chars(NOTE_WIDTH)
            .max_width_chars(NOTE_WIDTH)
            .css_classes(["note"])
            .build();
        self.wide(&note);
        note
    }

    /// Adds a field for a number or a point. It is called `name`, and first holds `text`.
    pub(super) fn entry(&self, name: &str, text: &str) -> Entry {
        self.entry_of_length(name, text, MAX_NUMBER_LENGTH)
    }

    /// Like [`entry`](Self::entry), for up to `max` characters.
    pub(super) fn entry_of_length(&self, name: &str, text: &str, max: usize) -> Entry {
        let label = gtk::Label::builder().xalign(1.0).build();
        let entry = gtk::Entry::builder()
            .text(text)
            .hexpand(true)
            .width_chars(8)
            .max_width_chars(8)
            .build();
        let [changed, activated, refused] = [(); 3].map(|()| self.listener.clone());
        entry.connect_changed(move |_| changed(FieldEvent::Changed));
        entry.connect_activate(move |_| activated(FieldEvent::Activated));
        limit_length(&entry, max, move |reason| {
            refused(FieldEvent::Refused(reason.to_owned()))
        });
        let row = self.next_row();
        self.grid.attach(&label, 0, row, 1, 1);
        self.grid.attach(&entry, 1, row, 1, 1);
        self.first
            .borrow_mut()
            .get_or_insert(entry.clone().upcast());
        let field = Entry { label, entry };
        field.set_name(name);
        field
    }

    /// Has `field` get the keyboard first.
    pub(super) fn start_at(&self, field: &Entry) {
        self.first.replace(Some(field.entry.clone().upcast()));
    }

    /// Adds a field of many lines called `name`, which first holds `text`. Enter on an empty line, or
    /// with Ctrl, ends it.
    pub(super) fn lines(&self, name: &str, text: &str) -> gtk::TextBuffer {
        let view = gtk::TextView::builder()
            .accepts_tab(false)
            .wrap_mode(gtk::WrapMode::WordChar)
            .build();
        view.update_property(&[gtk::accessible::Property::Label(name)]);
        let buffer = view.buffer();
        buffer.set_text(text);
        let [changed, refused] = [(); 2].map(|()| self.listener.clone());
        buffer.connect_changed(move |_| changed(FieldEvent::Changed));
        limit_buffer_length(&buffer, MAX_MULTILINE_LENGTH, move |reason| {
            refused(FieldEvent::Refused(reason))
        });
        let own = buffer.clone();
        self.activate_on_enter(&view, move |held| {
            let caret = own.iter_at_mark(&own.get_insert());
            held.contains(gdk::ModifierType::CONTROL_MASK)
                || (caret.starts_line() && caret.is_end())
        });
        self.wide(
            &gtk::ScrolledWindow::builder()
                .child(&view)
                .has_frame(true)
                .min_content_height(150)
                .build(),
        );
        self.first.borrow_mut().get_or_insert(view.upcast());
        buffer
    }

    /// Adds a box to tick.
    pub(super) fn check(&self, label: &str, is_ticked: bool) -> gtk::CheckButton {
        let check = self.loose_check(label, is_ticked);
        self.wide(&check);
        check
    }

    /// A box to tick, for the form to place. The keyboard stays where it is, so that Enter still applies.
    pub(super) fn loose_check(&self, label: &str, is_ticked: bool) -> gtk::CheckButton {
        let check = gtk::CheckButton::builder()
            .label(label)
            .active(is_ticked)
            .focus_on_click(false)
            .build();
        let listener = self.listener.clone();
        check.connect_toggled(move |_| listener(FieldEvent::Changed));
        self.activate_on_enter(&check, |_| true);
        check
    }

    /// Has Enter in `widget` apply the card, if that `is_meant` with the keys that are held.
    fn activate_on_enter(
        &self,
        widget: &impl IsA<gtk::Widget>,
        is_meant: impl Fn(gdk::ModifierType) -> bool + 'static,
    ) {
        let (keys, listener) = (gtk::EventControllerKey::new(), self.listener.clone());
        keys.set_propagation_phase(gtk::PropagationPhase::Capture);
        keys.connect_key_pressed(move |_, key, _, held| {
            let is_end = matches!(key, gdk::Key::Return | gdk::Key::KP_Enter) && is_meant(held);
            if is_end {
                listener(FieldEvent::Activated);
            }
            is_end.into()
        });
        widget.add_controller(keys);
    }

    /// Adds `options`, each with its label, of which this one is `chosen`.
    pub(super) fn choice<T: PartialEq>(
        &self,
        options: impl IntoIterator<Item = (T, String)>,
        chosen: T,
    ) -> Choice<T> {
        let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let buttons = options.into_iter().map(|(option, label)| {
            let button = self.loose_check(&label, option == chosen);
            button.set_group(column.first_child().and_downcast_ref::<gtk::CheckButton>());
            column.append(&button);
            (option, button)
        });
        self.wide(&column);
        Choice(buttons.collect())
    }

    /// Adds `widget` across the card.
    pub(super) fn wide(&self, widget: &impl IsA<gtk::Widget>) {
        self.grid.attach(widget, 0, self.next_row(), 2, 1);
    }

    /// Takes the number of a new row.
    fn next_row(&self) -> i32 {
        self.rows.replace(self.rows.get() + 1)
    }
}

impl Entry {
    /// What it holds.
    pub(super) fn text(&self) -> glib::GString {
        self.entry.text()
    }

    /// Makes it hold `text`.
    pub(super) fn set_text(&self, text: &str) {
        self.entry.set_text(text);
    }

    /// Calls it `name`.
    pub(super) fn set_name(&self, name: &str) {
        self.label.set_text(name);
        self.entry
            .update_property(&[gtk::accessible::Property::Label(name)]);
    }

    /// Gives it room for several words.
    pub(super) fn widened(self) -> Self {
        self.entry.set_max_width_chars(NOTE_WIDTH);
        self
    }

    /// Has it show `example` while it is empty.
    pub(super) fn with_example(self, example: &str) -> Self {
        self.entry.set_placeholder_text(Some(example));
        self
    }

    /// Shows or hides it. One that appears in an open card is there to be typed in, if it `takes_keys`.
    pub(super) fn set_visible(&self, is_visible: bool, takes_keys: bool) {
        let appears = is_visible && !self.entry.get_visible();
        self.label.set_visible(is_visible);
        self.entry.set_visible(is_visible);
        if appears && takes_keys {
            self.entry.grab_focus();
        }
    }
}

impl<T: Copy + PartialEq> Choice<T> {
    /// The option that is chosen; `None` for the moment between one and the next.
    pub(super) fn chosen(&self) -> Option<T> {
        self.0
            .iter()
            .find(|(_, button)| button.is_active())
            .map(|(option, _)| *option)
    }

    /// Chooses `wanted`.
    pub(super) fn choose(&self, wanted: T) {
        let buttons = self.0.iter().filter(|(option, _)| *option == wanted);
        buttons.for_each(|(_, button)| button.set_active(true));
    }
}

/// All the text in `buffer`.
pub(super) fn text_of(buffer: &gtk::TextBuffer) -> String {
    buffer
        .text(&buffer.start_iter(), &buffer.end_iter(), true)
        .into()
}
