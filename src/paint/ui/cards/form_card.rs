//! The card that shows a [`Form`].

use std::cell::{Cell, OnceCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::form::{Form, FormAnswer};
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
        pub(super) problem: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) apply: TemplateChild<gtk::Button>,
        /// The form that is open.
        pub(super) form: Cell<Option<Form>>,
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
        let mut fields = form.fields(canvas, initial).into_iter();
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
        imp.form.set(Some(form));
        self.set_visible(true);
        self.read();
        self.keep_clear_of_selection(canvas);
        imp.first.grab_focus();
    }

    /// Closes the card because the user went on to something else, keeping what it showed.
    pub(crate) fn commit(&self) {
        match self.read() {
            Some(FormAnswer::Transformation) => self.accept(),
            // These show no preview, so applying them would come as a surprise.
            Some(FormAnswer::PageSize(_) | FormAnswer::Initial(_)) | None => self.cancel(),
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
        let answer = imp
            .form
            .get()?
            .read([&imp.first.text(), &imp.second.text()], imp.canvas.get()?);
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
    fn on_changed(&self) {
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
