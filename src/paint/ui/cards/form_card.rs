//! The card that shows a [`Form`].

use std::cell::{Cell, OnceCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::form::{self, Form, FormAnswer};
use crate::paint::model::resizing::Side;
use crate::paint::model::tools::Preview;
use crate::paint::ui::canvas::Canvas;
use crate::widgets::length_limit::limit_length;

/// The most characters that a field takes.
const MAX_LENGTH: usize = 40;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/paint/ui/form-card.ui")]
    pub(crate) struct FormCard {
        #[template_child]
        pub(super) title: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) note: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) first_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) first: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) second_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) second: TemplateChild<gtk::Entry>,
        #[template_child]
        pub(super) proportions: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub(super) problem: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) apply: TemplateChild<gtk::Button>,
        /// The form that is open.
        pub(super) form: Cell<Option<Form>>,
        /// For a size, the side that was typed last.
        pub(super) leader: Cell<Option<Side>>,
        /// Whether a field is being set to follow the other, rather than by the user.
        pub(super) is_following: Cell<bool>,
        pub(super) canvas: OnceCell<Canvas>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FormCard {
        const NAME: &'static str = "RecreioFormCard";
        type Type = super::FormCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_instance_callbacks();
            class.set_accessible_role(gtk::AccessibleRole::Dialog);
            class.add_binding(gdk::Key::Escape, gdk::ModifierType::empty(), |card| {
                card.cancel();
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for FormCard {
        fn constructed(&self) {
            self.parent_constructed();
            for field in [&self.first, &self.second] {
                let card = self.obj().downgrade();
                limit_length(field, MAX_LENGTH, move |refusal| {
                    if let Some(card) = card.upgrade() {
                        card.show_problem(Some(refusal));
                    }
                });
            }
        }
    }

    impl WidgetImpl for FormCard {
        /// Keeps the keyboard in the card while it is open, or brings it to the first field.
        fn grab_focus(&self) -> bool {
            let has_keyboard = self
                .obj()
                .state_flags()
                .contains(gtk::StateFlags::FOCUS_WITHIN);
            self.form.get().is_some() && (has_keyboard || self.first.grab_focus())
        }
    }

    impl BoxImpl for FormCard {}
}

glib::wrapper! {
    pub(crate) struct FormCard(ObjectSubclass<imp::FormCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

#[gtk::template_callbacks]
impl FormCard {
    /// Shows `form` for `canvas` and the user's `initial`, with its first field ready to be typed over.
    pub(crate) fn open(&self, form: Form, canvas: &Canvas, initial: String) {
        self.imp().canvas.get_or_init(|| canvas.clone());
        let (imp, (title, note)) = (self.imp(), form.heading());
        imp.title.set_text(&title);
        imp.note.set_text(&note);
        self.update_property(&[gtk::accessible::Property::Label(&title)]);
        let mut fields = form.fields(&canvas.editor(), initial).into_iter();
        for (label, entry) in [
            (&imp.first_label, &imp.first),
            (&imp.second_label, &imp.second),
        ] {
            let field = fields.next();
            label.set_visible(field.is_some());
            entry.set_visible(field.is_some());
            let (name, text) = field.unwrap_or_default();
            label.set_text(&name);
            entry.update_property(&[gtk::accessible::Property::Label(&name)]);
            entry.set_text(&text);
        }
        let resizing = form.resizing(&canvas.editor());
        imp.proportions
            .set_visible(resizing.is_some() && imp.second.get_visible());
        imp.proportions.set_active(true);
        // A photo is shrunk by its longer side, so that is the one to type over.
        let is_tall = resizing.is_some_and(|resizing| resizing.size.height > resizing.size.width);
        let leader = if is_tall { Side::Height } else { Side::Width };
        imp.leader.set(None);
        imp.form.set(Some(form));
        self.set_visible(true);
        self.read();
        self.keep_clear_of_selection(canvas);
        self.field(leader).grab_focus();
    }

    /// The field of `side`.
    fn field(&self, side: Side) -> &gtk::Entry {
        match side {
            Side::Width => &self.imp().first,
            Side::Height => &self.imp().second,
        }
    }

    /// Has the other side follow the one that was typed last, if the proportions are kept.
    fn keep_proportions(&self) -> Option<()> {
        let imp = self.imp();
        let leader = imp.leader.get().filter(|_| imp.proportions.is_active())?;
        let resizing = imp.form.get()?.resizing(&imp.canvas.get()?.editor())?;
        let text = form::in_proportion(resizing, leader, &self.field(leader).text())?;
        imp.is_following.set(true);
        self.field(leader.other()).set_text(&text);
        imp.is_following.set(false);
        Some(())
    }

    /// Closes the card because the user went on to something else, keeping what it showed.
    pub(crate) fn commit(&self) {
        match self.read() {
            Some(FormAnswer::Transformation | FormAnswer::Size(_)) => self.accept(),
            // The others show no preview, so applying them would come as a surprise.
            _ => self.cancel(),
        }
    }

    /// Takes the corner that is further from the selection.
    fn keep_clear_of_selection(&self, canvas: &Canvas) {
        let view = canvas.view();
        let scene = canvas.scene();
        let middle = scene
            .frame
            .as_ref()
            .map(|frame| view.to_canvas() * frame.bounds.center());
        let is_on_the_right =
            middle.is_some_and(|middle| middle.x > view.canvas().center().x + 1.0);
        self.set_halign(if is_on_the_right {
            gtk::Align::Start
        } else {
            gtk::Align::End
        });
    }

    /// Reads the fields, and shows what is wrong with them, if anything.
    fn read(&self) -> Option<FormAnswer> {
        let imp = self.imp();
        let (form, canvas) = (imp.form.get()?, imp.canvas.get()?);
        let typed = [imp.first.text(), imp.second.text()];
        // Until one is typed, the sides are exactly as they are, and not as their fields round them.
        let is_untouched = imp.leader.get().is_none() && form.resizing(&canvas.editor()).is_some();
        let texts = if is_untouched {
            ["100%"; 2]
        } else {
            [&*typed[0], &*typed[1]]
        };
        let leader = imp.leader.get().filter(|_| imp.proportions.is_active());
        let answer = form.read(texts, leader, canvas);
        self.show_problem(answer.as_ref().err().map(String::as_str));
        imp.apply.set_sensitive(answer.is_ok());
        answer.ok()
    }

    /// Shows `problem` under the fields, or hides the last one.
    fn show_problem(&self, problem: Option<&str>) {
        let label = &self.imp().problem;
        label.set_text(problem.unwrap_or_default());
        label.set_visible(problem.is_some());
    }

    /// Previews as the user types.
    #[template_callback]
    fn on_changed(&self, field: &gtk::Entry) {
        let imp = self.imp();
        if !imp.is_following.get() {
            imp.leader.set(
                Side::BOTH
                    .into_iter()
                    .find(|&side| self.field(side) == field),
            );
            self.on_proportions();
        }
    }

    /// Brings the sides back into proportion if that is asked for, and previews.
    #[template_callback]
    fn on_proportions(&self) {
        self.keep_proportions();
        self.read();
    }

    /// Applies the form and closes, unless something is wrong with it.
    #[template_callback]
    fn accept(&self) {
        if let (Some(answer), Some(canvas)) = (self.read(), self.imp().canvas.get()) {
            answer.apply(canvas);
            self.cancel();
        }
    }

    /// Closes, withdrawing any preview.
    #[template_callback]
    fn cancel(&self) {
        if let (Some(_), Some(canvas)) = (self.imp().form.take(), self.imp().canvas.get()) {
            canvas.grab_focus();
            self.set_visible(false);
            canvas.edit(|editor| editor.propose(Preview::Nothing));
        }
    }
}
