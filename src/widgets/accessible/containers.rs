//! What a screen reader says of the widgets that only hold others.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::widgets::widget_tree::children;

/// Keeps a screen reader from calling each untitled page that `stack` has now "GtkStackPage".
pub(crate) fn leave_pages_unnamed(stack: &gtk::Stack) {
    for page in children(stack.upcast_ref()).map(|child| stack.page(&child)) {
        if page.title().is_none() {
            page.update_property(&[Property::Label("")]);
        }
    }
}

/// Like [`leave_pages_unnamed`], for the menus under `widget` and the stacks that they are made of.
pub(crate) fn leave_menus_unnamed(widget: &gtk::Widget) {
    if widget.is::<gtk::PopoverMenu>() {
        widget.update_property(&[Property::Label("")]);
    }
    if let Some(stack) = widget.downcast_ref() {
        leave_pages_unnamed(stack);
    }
    children(widget).for_each(|child| leave_menus_unnamed(&child));
}

/// Has all the labels in `sheet` read when it gets the focus. Under GTK 4.8 Orca finds none itself.
pub(crate) fn describe_by_labels(sheet: &gtk::Widget) {
    sheet.update_property(&[Property::Description(&texts_in(sheet).join("\n"))]);
}

/// The texts of the labels in `widget`, in the order in which they were added.
fn texts_in(widget: &gtk::Widget) -> Vec<String> {
    match widget.downcast_ref::<gtk::Label>() {
        Some(label) => vec![label.text().into()],
        None => children(widget).flat_map(|it| texts_in(&it)).collect(),
    }
}
