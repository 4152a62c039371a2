//! The toolbox's shelves, which stay out of sight until they are of use.

use std::sync::Arc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::action::Action;
use super::{PaintPage, buttons};

impl PaintPage {
    /// Shows the shelf for pictures while the drawing has one, and that for geometry in a lesson.
    pub(super) fn update_shelves(&self) {
        let (imp, drawing) = (self.imp(), self.canvas().editor().drawing().clone());
        // Looking through many shapes at each step of a drag would slow it.
        if imp.shelved_for.replace(Arc::downgrade(&drawing)).as_ptr() == Arc::as_ptr(&drawing) {
            return;
        }
        show(
            &imp.picture_shelf,
            &imp.picture_tools,
            Action::for_pictures,
            drawing.has_picture(),
        );
        if !imp.geometry_shelf.get_visible() && drawing.has_geometry() {
            self.show_geometry_shelf();
        }
    }

    /// Shows the shelf for geometry, for as long as the window is open.
    pub(super) fn show_geometry_shelf(&self) {
        let imp = self.imp();
        show(
            &imp.geometry_shelf,
            &imp.geometry_tools,
            Action::for_geometry,
            true,
        );
    }
}

/// Shows or hides `shelf`, whose `grid` gets the buttons of `actions` when it first shows.
fn show(shelf: &gtk::Box, grid: &gtk::Grid, actions: fn() -> Vec<Action>, is_shown: bool) {
    if is_shown && grid.first_child().is_none() {
        buttons::fill_grid(grid, &actions());
    }
    shelf.set_visible(is_shown);
}
