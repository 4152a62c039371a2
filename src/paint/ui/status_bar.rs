//! The status bar: what to do next, the selection's measures, and the zoom.

use std::cell::Cell;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::action::Action;
use super::buttons;
use super::canvas::Canvas;
use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::tools::{Prompt, Tool};
use crate::widgets::announce::announce;
use crate::widgets::still_box::StillBox;

/// How long the pointer's position shows before it may change again. Nobody reads faster, and
/// each change has GTK repaint from the pointer all the way down to the bar.
const POSITION_TIME: Duration = Duration::from_millis(200);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/recreio/Recreio/paint/ui/status-bar.ui")]
    pub(crate) struct StatusBar {
        #[template_child]
        pub(super) prompt: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) busy: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) measures: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) position: TemplateChild<gtk::Inscription>,
        #[template_child]
        pub(super) view: TemplateChild<StillBox>,
        #[template_child]
        pub(super) zoom: TemplateChild<gtk::Button>,
        /// Whether a file is being read or written, and whether the canvas is slow to be drawn.
        pub(super) is_file_busy: Cell<bool>,
        pub(super) is_canvas_busy: Cell<bool>,
        pub(super) is_following_pointer: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatusBar {
        const NAME: &'static str = "RecreioStatusBar";
        type Type = super::StatusBar;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StatusBar {}
    impl WidgetImpl for StatusBar {}
    impl BoxImpl for StatusBar {}
}

glib::wrapper! {
    pub(crate) struct StatusBar(ObjectSubclass<imp::StatusBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl StatusBar {
    /// Fills the bar, and ties it to `canvas`.
    pub(super) fn attach(&self, canvas: &Canvas) {
        let view = &self.imp().view;
        view.prepend(&buttons::button(Action::ZoomOut));
        view.prepend(&buttons::button(Action::Grid));
        view.append(&buttons::button(Action::ZoomIn));
        view.append(&buttons::button(Action::Fit));
        canvas.connect_changed(glib::clone!(
            #[weak(rename_to = bar)]
            self,
            move |canvas| bar.update(canvas)
        ));
        canvas.connect_is_slow_notify(glib::clone!(
            #[weak(rename_to = bar)]
            self,
            move |canvas| {
                bar.imp().is_canvas_busy.set(canvas.is_slow());
                bar.update_busy();
            }
        ));
        canvas.connect_hover(glib::clone!(
            #[weak(rename_to = bar)]
            self,
            move |canvas| bar.follow_pointer(canvas)
        ));
    }

    /// Shows where the pointer is over `canvas`, until it comes to rest.
    fn follow_pointer(&self, canvas: &Canvas) {
        if self.imp().is_following_pointer.replace(true) {
            return;
        }
        let (bar, canvas) = (self.clone(), canvas.clone());
        glib::spawn_future_local(async move {
            let imp = bar.imp();
            loop {
                let position = canvas
                    .hovered()
                    .map(|at| messages::position(at, canvas.editor().drawing().ruler()))
                    .unwrap_or_default();
                if imp.position.text().unwrap_or_default() == position {
                    break imp.is_following_pointer.set(false);
                }
                imp.position.set_text(Some(&position));
                if canvas.is_pointing_by_keyboard() {
                    announce(&bar, &position);
                }
                glib::timeout_future(POSITION_TIME).await;
            }
        });
    }

    /// Says whether a file is being read or written.
    pub(super) fn set_busy(&self, is_busy: bool) {
        self.imp().is_file_busy.set(is_busy);
        self.update_busy();
    }

    /// Shows the sign that Recreio is working, while it is.
    fn update_busy(&self) {
        let imp = self.imp();
        imp.busy
            .set_visible(imp.is_file_busy.get() || imp.is_canvas_busy.get());
    }

    /// Shows what the editor and the view have.
    fn update(&self, canvas: &Canvas) {
        let imp = self.imp();
        let scene = canvas.scene();
        let editor = canvas.editor();
        let is_busy = editor.is_busy();
        let prompt = match editor.prompt() {
            Prompt::Start(_) | Prompt::Selected if canvas.is_pointing_by_keyboard() && !is_busy => {
                gettext("The arrows move the cross, Space clicks, and Esc hides it.")
            }
            Prompt::Start(Tool::Select) if editor.drawing().backdrop.is_some() => {
                gettext("Click a shape, or drag around a part of the picture.")
            }
            prompt => messages::prompt(prompt),
        };
        // A shape in the making is measured too, though it shows no frame.
        let unframed = || SelectionFrame::around(&scene.subject);
        let ruler = editor.drawing().ruler();
        let measures = if let Some(stroke) = scene.stroke {
            messages::stroke(stroke, ruler)
        } else if let Some(frame) = scene.frame.clone().or_else(unframed) {
            messages::measures(&scene.subject, &frame, ruler)
        } else {
            messages::page(editor.drawing())
        };
        let selected = messages::selected_shape(editor.edited_drawing(), editor.selected_indices())
            .filter(|_| !scene.subject.is_empty());
        drop(editor);

        if canvas.is_pointing_by_keyboard() && imp.prompt.text() != prompt {
            announce(self, &prompt);
        }
        set_text(&imp.prompt, &prompt);
        set_text(&imp.measures, &measures);
        // A screen reader sees nothing inside the canvas. It is told the outcome, not every step of a drag.
        if !is_busy {
            let description = match selected {
                Some(selected) => format!("{selected}  ·  {measures}"),
                None => measures,
            };
            canvas.update_property(&[gtk::accessible::Property::Description(&description)]);
        }
        let zoom = format!("{}%", (canvas.view().zoom() * 100.0).round());
        if imp.zoom.label().as_deref() != Some(&zoom) {
            imp.zoom.set_label(&zoom);
        }
    }

    /// The zoom, as it shows.
    pub(super) fn zoom_text(&self) -> String {
        self.imp().zoom.label().unwrap_or_default().into()
    }
}

/// Sets `label` only if it differs, since setting it lays the window out again.
fn set_text(label: &gtk::Label, text: &str) {
    if label.text() != text {
        label.set_text(text);
    }
}
