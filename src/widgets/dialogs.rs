//! The messages and questions that every page uses. Their text is never read as markup.

use gtk::prelude::*;
use gtk::{glib, pango};

use super::widget_tree::children;
use crate::base::i18n::gettext;

/// How a button of a question looks, and whether Enter presses it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ButtonStyle {
    Plain,
    /// The answer to expect; Enter presses it.
    Suggested,
    /// An answer that loses something.
    Destructive,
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
    ask(
        over,
        heading,
        detail,
        &[((), gettext("_OK"), ButtonStyle::Suggested)],
    )
    .await;
}

/// Like [`tell`], for whoever has to go on meanwhile.
pub(crate) fn notify(over: &impl IsA<gtk::Widget>, heading: String, detail: String) {
    let over = over.as_ref().clone();
    glib::spawn_future_local(async move { tell(&over, &heading, &detail).await });
}

/// Asks whether to do something that loses work, which the button with `label` does.
pub(crate) async fn confirm(
    over: &impl IsA<gtk::Widget>,
    heading: &str,
    detail: &str,
    label: String,
) -> bool {
    let answers = [
        (false, gettext("_Cancel"), ButtonStyle::Plain),
        (true, label, ButtonStyle::Destructive),
    ];
    ask(over, heading, detail, &answers).await == Some(true)
}

/// Asks a question with one button for each of `answers`. Escape gives `None`.
pub(crate) async fn ask<T: Copy>(
    over: &impl IsA<gtk::Widget>,
    heading: &str,
    detail: &str,
    answers: &[(T, String, ButtonStyle)],
) -> Option<T> {
    let dialog = gtk::MessageDialog::builder()
        .modal(true)
        .destroy_with_parent(true)
        .text(heading)
        .secondary_text(detail)
        .build();
    // Under a window manager's title bar, GTK leaves no room above the heading.
    dialog.message_area().set_margin_top(12);
    // A file's name or an address has no spaces to break at, and would outgrow the screen.
    for part in children(&dialog.message_area()) {
        if let Some(label) = part.downcast_ref::<gtk::Label>() {
            label.set_wrap_mode(pango::WrapMode::WordChar);
        }
    }
    dialog.set_transient_for(window_of(over).as_ref());
    for (index, (_, label, style)) in (0..).zip(answers) {
        let response = gtk::ResponseType::Other(index);
        let button = add_button(&dialog, label, response);
        match style {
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
        gtk::ResponseType::Other(index) => answers.get(usize::from(index)).map(|answer| answer.0),
        _ => None,
    }
}
