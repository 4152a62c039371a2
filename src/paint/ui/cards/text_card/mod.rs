//! The card that floats by a text while that is typed on the page, and sets how it looks.

mod buffer;
mod caret;
mod font_list;

use std::cell::{OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};
use kurbo::{Affine, Point};

use crate::base::i18n::{fill, gettext};
use crate::paint::model::editor::Editor;
use crate::paint::model::shape::mean_stretch;
use crate::paint::model::text::{Alignment, Lettering, MAX_TEXT_LENGTH, TEXT_SIZES, Text};
use crate::paint::model::tools::Tool;
use crate::paint::render::text::{TextLayout, Typesetter};
use crate::paint::ui::buttons;
use crate::paint::ui::canvas::{Canvas, TextAction};
use crate::paint::ui::cards::fields::text_of;
use crate::widgets::accessible;
use crate::widgets::announce::show_message;
use crate::widgets::{length_limit, number_field};

/// The room between the text and the card, in screen pixels.
const GAP: f64 = 8.0;

/// A text that is being typed.
struct Typing {
    text: Text,
    /// From its coordinates to the page.
    transform: Affine,
    /// Where its letters are.
    layout: Option<TextLayout>,
    /// What an input method shows at the caret before it is settled, such as a lone accent.
    preedit: String,
}

impl Typing {
    /// How many times as large as its font says it shows on the page.
    fn stretch(&self) -> f64 {
        mean_stretch(self.transform)
    }
}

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
        pub(super) font: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub(super) bold: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) italic: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) halo: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub(super) alignments: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) problem: TemplateChild<gtk::Label>,
        pub(super) typesetter: RefCell<Typesetter>,
        pub(super) canvas: OnceCell<Canvas>,
        /// The text, while the card is open.
        pub(super) typing: RefCell<Option<Typing>>,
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
            self.obj().set_up();
        }
    }

    impl WidgetImpl for TextCard {
        fn grab_focus(&self) -> bool {
            self.obj().is_open() && self.words.grab_focus()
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
    /// Fills the list of fonts and the row of alignments, and listens to the caret's keys.
    fn set_up(&self) {
        let imp = self.imp();
        number_field::set_up(&imp.size_field, &*imp.words);
        font_list::set_up(&imp.font, &*imp.words);
        self.set_up_caret();
        for button in [&imp.bold, &imp.italic, &imp.halo] {
            accessible::as_check_box(&**button);
        }
        let tell = glib::clone!(
            #[weak(rename_to = card)]
            self,
            move |refusal| card.show_problem(Some(refusal))
        );
        length_limit::limit_buffer_length(&imp.words.buffer(), MAX_TEXT_LENGTH, tell);
        let looks = [
            ("format-justify-left-symbolic", gettext("Align Left")),
            (
                "format-justify-center-symbolic",
                gettext("Align in the Middle"),
            ),
            ("format-justify-right-symbolic", gettext("Align Right")),
        ];
        for (alignment, (icon, name)) in Alignment::ALL.into_iter().zip(looks) {
            let button = gtk::ToggleButton::builder().icon_name(icon).build();
            buttons::describe(&button, &name);
            let align = glib::clone!(
                #[weak(rename_to = card)]
                self,
                move || card.change(|typing| typing.text.lettering.alignment = alignment)
            );
            buttons::add_choice(&imp.alignments, &button, align);
        }
    }

    /// Starts on the selected text of `canvas`, with the caret at the page's point `at`; or else on
    /// a new one there, in a box of `box_width`.
    pub(crate) fn open(&self, canvas: &Canvas, at: Option<Point>, box_width: Option<f64>) {
        let imp = self.imp();
        imp.canvas.get_or_init(|| self.attach(canvas));
        let (text, transform) = canvas
            .editor()
            .text_to_type(at.unwrap_or_default(), box_width);
        let typing = Typing {
            layout: TextLayout::of(&text),
            text: text.clone(),
            transform,
            preedit: String::new(),
        };
        let (buffer, size) = (imp.words.buffer(), (text.size * typing.stretch()).round());
        buffer.set_text(&text.words);
        // Not selected, or one Enter too many and the next key would replace it all.
        buffer.place_cursor(&buffer.end_iter());
        let step = 2.0 * canvas.editor().drawing().size.unit();
        imp.size.configure(
            size,
            *TEXT_SIZES.start(),
            *TEXT_SIZES.end(),
            step,
            5.0 * step,
            0.0,
        );
        let is_installed = self.show_lettering(&text.lettering);
        let missing = gettext(
            "This computer lacks the font “{font}”. If you change the text, it takes another.",
        );
        let warning = (!is_installed).then(|| fill(&missing, &[("font", &text.lettering.font)]));
        // From now on it is in hand, and so takes a new colour. It keeps its look until it is changed.
        canvas.edit(|editor| editor.propose_text(text));
        imp.typing.replace(Some(typing));
        if let Some(at) = at {
            self.point(TextAction::PlaceCaret, at);
        }
        self.set_visible(true);
        self.show_cursor();
        self.show_problem(warning.or_else(|| off_page_warning(canvas)));
        self.place(canvas);
        imp.words.grab_focus();
    }

    /// Whether a text is being typed.
    fn is_open(&self) -> bool {
        self.imp().typing.borrow().is_some()
    }

    /// Sets the controls to `lettering`, and says whether its font is installed.
    fn show_lettering(&self, lettering: &Lettering) -> bool {
        let imp = self.imp();
        imp.bold.set_active(lettering.is_bold);
        imp.italic.set_active(lettering.is_italic);
        imp.halo.set_active(lettering.has_halo);
        buttons::show_choice(&*imp.alignments, Some(lettering.alignment as usize));
        font_list::choose(&imp.font, &lettering.font)
    }

    /// Has the card stay by its text as that grows, or as the view of `canvas` changes, and
    /// listen for more words there.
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
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(glib::clone!(
            #[weak(rename_to = card)]
            self,
            #[weak]
            canvas,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |keys, key, _, _| card.resume(&canvas, keys, key).into()
        ));
        canvas.add_controller(keys);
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
        if let Some(canvas) = imp.canvas.get().filter(|_| self.is_open()) {
            // A size that is being typed takes effect as its field loses the focus.
            canvas.grab_focus();
            imp.typing.take();
            self.set_visible(false);
            canvas.show_text_cursor(None);
            canvas.edit(outcome);
        }
    }

    /// Makes `change` to the text, sets it anew and shows it, if the card is open.
    fn change(&self, change: impl FnOnce(&mut Typing)) {
        let imp = self.imp();
        let (Some(canvas), Some(mut typing)) = (imp.canvas.get(), imp.typing.take()) else {
            return;
        };
        change(&mut typing);
        let (buffer, page) = (imp.words.buffer(), canvas.editor().drawing().size.rect());
        typing.text.words = text_of(&buffer);
        typing
            .text
            .words
            .insert_str(buffer::caret(&buffer), &typing.preedit);
        typing.text.wrap_within(page, typing.transform);
        typing.layout = TextLayout::of(&typing.text);
        let text = imp
            .typesetter
            .borrow_mut()
            .set_in(typing.layout.as_ref(), typing.text.clone());
        imp.typing.replace(Some(typing));
        self.show_cursor();
        canvas.load_emoji(&text);
        canvas.edit(|editor| editor.propose_text(text));
        self.show_problem(off_page_warning(canvas));
    }

    /// Shows the words as they are typed.
    #[template_callback]
    fn on_changed(&self) {
        self.change(|_| {});
    }

    /// Shows what an input method has so far.
    #[template_callback]
    fn on_preedit(&self, preedit: &str) {
        let typing = self.imp().typing.borrow();
        let is_new = typing
            .as_ref()
            .is_some_and(|typing| typing.preedit != preedit);
        drop(typing);
        if is_new {
            self.change(|typing| preedit.clone_into(&mut typing.preedit));
        }
    }

    /// Takes a new size, which is as the text shows on the page.
    #[template_callback]
    fn on_size(&self, size: &gtk::Adjustment) {
        self.change(|typing| {
            let own = size.value() / typing.stretch();
            typing.text.size = own.clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end());
        });
    }

    /// Takes in the three switches.
    #[template_callback]
    fn on_switched(&self) {
        let imp = self.imp();
        self.change(|Typing { text, .. }| {
            text.lettering.is_bold = imp.bold.is_active();
            text.lettering.is_italic = imp.italic.is_active();
            text.lettering.has_halo = imp.halo.is_active();
        });
    }

    /// Takes a new font.
    #[template_callback]
    fn on_font(&self) {
        if let Some(font) = font_list::chosen(&self.imp().font) {
            self.change(|typing| typing.text.lettering.font = font);
        }
    }

    /// If `key` types a letter on `canvas` just after Enter has ended a text, goes on with that text
    /// on a new line, as whoever pressed Enter for one expects. Says whether it did.
    fn resume(&self, canvas: &Canvas, keys: &gtk::EventControllerKey, key: gdk::Key) -> bool {
        let is_command = keys
            .current_event_state()
            .intersects(gdk::ModifierType::CONTROL_MASK | gdk::ModifierType::ALT_MASK);
        let is_letter = key
            .to_unicode()
            .is_some_and(|letter| !letter.is_control() && letter != ' ')
            || key.name().is_some_and(|name| name.starts_with("dead_"));
        let is_just_ended =
            canvas.editor().tool() == Tool::Text && canvas.editor().selected_text().is_some();
        if is_command || !is_letter || !is_just_ended || self.is_open() {
            return false;
        }
        self.open(canvas, None, None);
        self.imp()
            .words
            .buffer()
            .insert_interactive_at_cursor("\n", true);
        keys.forward(&*self.imp().words);
        true
    }

    /// Shows `problem` at the foot of the card, or hides the last one.
    fn show_problem(&self, problem: Option<String>) {
        let imp = self.imp();
        show_message(&imp.problem, &problem.unwrap_or_default());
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

    /// Enter keeps the text, Shift+Enter starts a new line, and Ctrl+B and Ctrl+I do as anywhere.
    #[template_callback]
    fn on_key(&self, key: u32, _code: u32, held: gdk::ModifierType) -> bool {
        use glib::translate::IntoGlib;
        let switches = [
            (gdk::Key::b, &self.imp().bold),
            (gdk::Key::i, &self.imp().italic),
        ];
        let switch = switches.iter().find(|(letter, _)| {
            [*letter, letter.to_upper()]
                .map(IntoGlib::into_glib)
                .contains(&key)
        });
        if let Some((_, switch)) = switch.filter(|_| held.contains(gdk::ModifierType::CONTROL_MASK))
        {
            switch.set_active(!switch.is_active());
            return true;
        }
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

    /// Puts the card above the text, which grows downwards; or under it when there is no room above.
    fn place(&self, canvas: &Canvas) {
        let (Some(cursor), view) = (canvas.text_cursor(), canvas.view()) else {
            return;
        };
        let text = view
            .to_canvas()
            .transform_rect_bbox(cursor.bounds(1.0 / view.zoom()));
        let (_, size) = self.preferred_size();
        let width = size.width() - self.margin_start();
        let height = size.height() - self.margin_top();
        let room = (
            f64::from(canvas.width() - width),
            f64::from(canvas.height() - height),
        );
        let above = text.y0 - GAP - f64::from(height);
        let top = if above >= 0.0 { above } else { text.y1 + GAP };
        self.set_margin_start(text.x0.min(room.0).max(0.0) as i32);
        self.set_margin_top(top.min(room.1).max(0.0) as i32);
    }
}

/// Says so if the text on `canvas` runs off the page.
fn off_page_warning(canvas: &Canvas) -> Option<String> {
    let page = canvas.editor().drawing().size.rect().inflate(1., 1.);
    let scene = canvas.scene();
    let overflows = scene
        .live
        .iter()
        .any(|text| !page.contains_rect(text.bounds()));
    overflows.then(|| gettext("Part of the text is off the page."))
}
