//! The messages and questions that every page uses. Their text is never read as markup.

use gtk::prelude::*;
use gtk::{gdk, glib, pango};

use super::icon::icon;
use super::widget_tree::children;
use crate::base::i18n::gettext;

/// The side of the icon on an answer's button, and the height of the picture that a question is about.
const ICON_SIZE: i32 = 28;
const PICTURE_HEIGHT: i32 = 160;

/// The heading and the detail of a message about a stored file.
pub(crate) type Warning = (String, String);

/// How a button of a question looks, and whether Enter presses it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ButtonStyle {
    Plain,
    /// The answer to expect; Enter presses it.
    Suggested,
    /// An answer that loses something.
    Destructive,
}

/// One button of a question, which gives `value`.
#[derive(Clone)]
pub(crate) struct Answer<T> {
    pub(crate) value: T,
    pub(crate) label: String,
    pub(crate) style: ButtonStyle,
    /// The name of an icon that says the same to a child who does not read yet.
    pub(crate) icon: Option<&'static str>,
}

impl<T> Answer<T> {
    /// An answer with both words and an `icon`.
    pub(crate) fn new(value: T, label: String, style: ButtonStyle, icon: &'static str) -> Self {
        Self {
            value,
            label,
            style,
            icon: Some(icon),
        }
    }

    /// The answer that goes back, with nothing changed.
    pub(crate) fn cancel(value: T) -> Self {
        Self::new(
            value,
            gettext("_Cancel"),
            ButtonStyle::Plain,
            "recreio-go-back",
        )
    }

    /// The answer with `label`, which throws something away.
    pub(crate) fn discard(value: T, label: String) -> Self {
        Self::new(value, label, ButtonStyle::Destructive, "recreio-bin")
    }
}

/// The window that holds `widget`, to be the parent of a dialog.
pub(crate) fn window_of(widget: &impl IsA<gtk::Widget>) -> Option<gtk::Window> {
    widget.root().and_downcast()
}

/// Adds a button that gives `response` to `dialog`.
pub(crate) fn add_button(
    dialog: &impl IsA<gtk::Dialog>,
    label: &str,
    response: gtk::ResponseType,
) -> gtk::Widget {
    let button = dialog.add_button(label, response);
    // Up to GTK 4.14, a screen reader would say the label's underscore.
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    button.update_property(&[gtk::accessible::Property::Label(&label.replace('_', ""))]);
    button
}

/// Tells the user something, and waits until they have read it.
pub(crate) async fn tell(over: &impl IsA<gtk::Widget>, heading: &str, detail: &str) {
    let ok = Answer::new((), gettext("_OK"), ButtonStyle::Suggested, "recreio-tick");
    ask(over, heading, detail, &[ok]).await;
}

/// Like [`tell`], for whoever has to go on meanwhile.
pub(crate) fn notify(over: &impl IsA<gtk::Widget>, heading: String, detail: String) {
    let over = over.as_ref().clone();
    glib::spawn_future_local(async move { tell(&over, &heading, &detail).await });
}

/// Like [`notify`], if there is a `warning`.
pub(crate) fn warn(over: &impl IsA<gtk::Widget>, warning: Option<Warning>) {
    if let Some((heading, detail)) = warning {
        notify(over, heading, detail);
    }
}

/// Asks whether to do something that loses work, which the button with `label` does.
pub(crate) async fn confirm(
    over: &impl IsA<gtk::Widget>,
    heading: &str,
    detail: &str,
    label: String,
) -> bool {
    let yes = Answer::new(true, label, ButtonStyle::Destructive, "recreio-tick");
    ask(over, heading, detail, &[Answer::cancel(false), yes]).await == Some(true)
}

/// Asks whether to throw away what `picture` shows, which the button with `label` does.
pub(crate) async fn confirm_about(
    over: &impl IsA<gtk::Widget>,
    picture: &gdk::Paintable,
    heading: &str,
    detail: &str,
    label: String,
) -> bool {
    let answers = [Answer::cancel(false), Answer::discard(true, label)];
    ask_about(over, Some(picture), heading, detail, &answers).await == Some(true)
}

/// Asks a question with one button for each of `answers`. Escape gives `None`.
pub(crate) async fn ask<T: Copy>(
    over: &impl IsA<gtk::Widget>,
    heading: &str,
    detail: &str,
    answers: &[Answer<T>],
) -> Option<T> {
    ask_about(over, None, heading, detail, answers).await
}

/// Like [`ask`], under a `picture` of what is at stake.
pub(crate) async fn ask_about<T: Copy>(
    over: &impl IsA<gtk::Widget>,
    picture: Option<&gdk::Paintable>,
    heading: &str,
    detail: &str,
    answers: &[Answer<T>],
) -> Option<T> {
    let dialog = gtk::MessageDialog::builder()
        .modal(true)
        .destroy_with_parent(true)
        .text(heading)
        .secondary_text(detail)
        .build();
    // It has no title, and under GTK 4.8 Orca does not find its labels.
    dialog.update_property(&[
        gtk::accessible::Property::Label(heading),
        gtk::accessible::Property::Description(detail),
    ]);
    // Under a window manager's title bar, GTK leaves no room above the heading.
    dialog.message_area().set_margin_top(12);
    // A file's name or an address has no spaces to break at, and would outgrow the screen.
    for part in children(&dialog.message_area()) {
        if let Some(label) = part.downcast_ref::<gtk::Label>() {
            label.set_wrap_mode(pango::WrapMode::WordChar);
        }
    }
    if let (Some(picture), Ok(area)) = (picture, dialog.message_area().downcast::<gtk::Box>()) {
        // An overlay keeps its own size, where a picture would ask for its full one.
        let frame = gtk::Overlay::builder()
            .height_request(PICTURE_HEIGHT)
            .build();
        let shown = gtk::Picture::builder()
            .paintable(picture)
            .accessible_role(gtk::AccessibleRole::Presentation);
        frame.add_overlay(&shown.build());
        area.prepend(&frame);
    }
    dialog.set_transient_for(window_of(over).as_ref());
    for (index, answer) in (0..).zip(answers) {
        let response = gtk::ResponseType::Other(index);
        let button = add_button(&dialog, &answer.label, response);
        if let (Some(icon), Some(button)) = (answer.icon, button.downcast_ref()) {
            show_icon(button, icon, &answer.label);
        }
        match answer.style {
            ButtonStyle::Plain => {}
            ButtonStyle::Destructive => button.add_css_class("destructive-action"),
            ButtonStyle::Suggested => {
                button.add_css_class("suggested-action");
                dialog.set_default_response(response);
                button.grab_focus();
            }
        }
    }
    let response = dialog.run_future().await;
    dialog.destroy();
    match response {
        gtk::ResponseType::Other(index) => {
            answers.get(usize::from(index)).map(|answer| answer.value)
        }
        _ => None,
    }
}

/// Has `button` show the icon called `name` before its `label`, which may mark a letter for Alt.
pub(crate) fn show_icon(button: &gtk::Button, name: &str, label: &str) {
    let row = gtk::Box::builder()
        .spacing(8)
        .halign(gtk::Align::Center)
        .build();
    row.append(&icon(name, ICON_SIZE));
    row.append(&gtk::Label::with_mnemonic(label));
    button.set_child(Some(&row));
    button.update_property(&[gtk::accessible::Property::Label(&label.replace('_', ""))]);
}
