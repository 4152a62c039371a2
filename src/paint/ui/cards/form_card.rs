//! The card that shows a [`Form`].

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::fields::{FieldEvent, Fields};
use super::form::Form;
use crate::base::i18n::gettext;
use crate::paint::model::tools::{Pointer, Preview};
use crate::paint::ui::canvas::Canvas;
use crate::widgets::announce::{announce, show_message};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/paint/ui/form-card.ui")]
    pub(crate) struct FormCard {
        #[template_child]
        pub(super) rows: TemplateChild<gtk::Grid>,
        #[template_child]
        pub(super) problem: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) apply: TemplateChild<gtk::Button>,
        /// The form that is open, and the field of it that gets the keyboard first.
        pub(super) form: RefCell<Option<Rc<dyn Form>>>,
        pub(super) first_field: RefCell<Option<gtk::Widget>>,
        /// Whether the form is at work, so that a field which changes is not changed by the user.
        pub(super) is_following: Cell<bool>,
        /// Whether the user has changed anything since it opened.
        pub(super) is_touched: Cell<bool>,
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
            // Inside a `Dialog`, Orca would pass over the window's announcements.
            class.set_accessible_role(gtk::AccessibleRole::Group);
            class.add_binding(gdk::Key::Escape, gdk::ModifierType::empty(), |card| {
                card.cancel();
                glib::Propagation::Stop
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for FormCard {}

    impl WidgetImpl for FormCard {
        /// Keeps the keyboard in the card while it is open, or brings it to the first field.
        fn grab_focus(&self) -> bool {
            let card = self.obj();
            let focus = card.root().and_then(|root| root.focus());
            let has_keyboard = focus.is_some_and(|focus| {
                focus.is_ancestor(&*card) && focus.is_visible() && focus.is_sensitive()
            });
            let first = self
                .first_field
                .borrow()
                .clone()
                .filter(WidgetExt::is_visible);
            self.form.borrow().is_some()
                && (has_keyboard
                    || first.is_some_and(|field| field.grab_focus())
                    || self.apply.grab_focus()
                    || self.rows.child_focus(gtk::DirectionType::TabForward))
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
    /// Shows the form that `build` makes for `canvas`, with its first field ready to be typed over.
    pub(crate) fn open<F: Form + 'static>(
        &self,
        canvas: &Canvas,
        build: impl FnOnce(&Fields) -> F,
    ) {
        let imp = self.imp();
        imp.canvas.get_or_init(|| canvas.clone());
        let listener = glib::clone!(
            #[weak(rename_to = card)]
            self,
            move |event| match event {
                FieldEvent::Changed => card.on_changed(),
                FieldEvent::Activated => card.accept(),
                FieldEvent::Refused(reason) => card.show_problem(&reason),
            }
        );
        let fields = Fields::new(&imp.rows, listener);
        let form = Rc::new(build(&fields));
        let ((title, note), first_field) = fields.finish();
        imp.form.replace(Some(form));
        imp.first_field.replace(first_field);
        self.update_property(&[gtk::accessible::Property::Label(&title)]);
        self.keep_clear_of_selection(canvas);
        self.set_visible(true);
        announce(self, &note);
        self.read();
        imp.is_touched.set(false);
    }

    /// Closes the card because the user went on to something else, keeping what it showed. One that
    /// was only opened shows nothing that the user asked for.
    pub(crate) fn commit(&self) {
        if self.imp().is_touched.get() && self.state().is_some_and(|(form, _)| form.shows_outcome())
        {
            self.accept();
        }
        self.cancel();
    }

    /// Offers the form a click on the canvas, and says whether that took it.
    pub(crate) fn pick(&self, pointer: Pointer) -> bool {
        let is_taken = self.with_form(|form, canvas| form.pick(canvas, pointer)) == Some(true);
        if is_taken {
            self.on_changed();
        }
        is_taken
    }

    /// The form and its canvas, while it is open.
    fn state(&self) -> Option<(Rc<dyn Form>, &Canvas)> {
        self.imp()
            .form
            .borrow()
            .clone()
            .zip(self.imp().canvas.get())
    }

    /// Has the form do `work`, unless the card is closed or the form is at work already.
    fn with_form<T>(&self, work: impl FnOnce(&dyn Form, &Canvas) -> T) -> Option<T> {
        let is_following = &self.imp().is_following;
        let (form, canvas) = self.state().filter(|_| !is_following.get())?;
        is_following.set(true);
        let outcome = work(&*form, canvas);
        is_following.set(false);
        Some(outcome)
    }

    /// Takes the corner that is further from the selection. On a plane the card keeps to the right,
    /// beside the page, since an image may go anywhere.
    fn keep_clear_of_selection(&self, canvas: &Canvas) {
        let (view, scene) = (canvas.view(), canvas.scene());
        let frame = scene.frame.as_ref().filter(|_| scene.still.plane.is_none());
        let middle = frame.map(|frame| view.to_canvas() * frame.bounds.center());
        let is_on_the_right =
            middle.is_some_and(|middle| middle.x > view.canvas().center().x + 1.0);
        self.set_halign(if is_on_the_right {
            gtk::Align::Start
        } else {
            gtk::Align::End
        });
    }

    /// Previews as the user types, ticks or clicks.
    fn on_changed(&self) {
        self.imp().is_touched.set(true);
        self.read();
    }

    /// Previews the fields, shows what is wrong with them, and says whether they can be applied.
    fn read(&self) -> bool {
        let Some(outcome) = self.with_form(|form, canvas| {
            let outcome = form.preview(canvas);
            if outcome.is_err() {
                canvas.edit(|editor| editor.propose(Preview::Nothing));
            }
            let warning = || gettext("Part of the drawing will be off the page.");
            outcome.map(|()| form.overflows(canvas).then(warning).unwrap_or_default())
        }) else {
            return false;
        };
        let (Ok(problem) | Err(problem)) = &outcome;
        self.show_problem(problem);
        self.imp().apply.set_sensitive(outcome.is_ok());
        self.grab_focus();
        outcome.is_ok()
    }

    /// Shows `problem` under the fields; an empty one hides the last.
    fn show_problem(&self, problem: &str) {
        show_message(&self.imp().problem, problem);
    }

    /// Applies the form and closes, unless something is wrong with it.
    #[template_callback]
    fn accept(&self) {
        if self.read() {
            self.with_form(|form, canvas| form.apply(canvas));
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
