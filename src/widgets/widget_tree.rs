//! Finds the way among widgets: their children, and their places in the window.

use std::iter;

use gtk::prelude::*;
use kurbo::{Point, Vec2};

/// The children of `widget`.
pub(crate) fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

/// Takes every child out of `grid`.
pub(crate) fn empty_grid(grid: &gtk::Grid) {
    while let Some(child) = grid.first_child() {
        grid.remove(&child);
    }
}

/// The point of `widget` that is `on_surface`, where events and devices give their positions.
pub(crate) fn point_in(widget: &gtk::Widget, on_surface: Point) -> Option<Point> {
    let window = widget.native()?;
    let at = on_surface - Vec2::from(window.surface_transform());
    window
        .translate_coordinates(widget, at.x, at.y)
        .map(Point::from)
}

/// Calls `set_up` with every window that is made from now on, GTK's dialogs included.
pub(crate) fn for_each_new_window(set_up: impl Fn(&gtk::Window) + 'static) {
    gtk::Window::toplevels().connect_items_changed(move |windows, first, _, added| {
        let new = (first..first + added).filter_map(|place| windows.item(place));
        for window in new.filter_map(|window| window.downcast::<gtk::Window>().ok()) {
            set_up(&window);
        }
    });
}
