//! The toolbox's shelves, which stay out of sight until they are of use.

use std::sync::Arc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::action::Action;
use super::stamp_shelf::StampShelf;
use super::{PaintPage, buttons};
use crate::paint::model::brush::Brush;
use crate::paint::model::tools::Tool;

impl PaintPage {
    /// Shows the shelves that suit the tool in hand and the drawing.
    pub(super) fn update_shelves(&self) {
        self.show_shelf_of_tool();
        self.show_shelves_of_drawing();
    }

    /// Shows the brushes or the stamps while one is in hand, in place of all the other shelves.
    fn show_shelf_of_tool(&self) {
        let (imp, tool) = (self.imp(), self.canvas().editor().working_tool());
        imp.other_shelves
            .set_visible(!Tool::WITH_SHELF.contains(&tool));
        imp.brush_shelf.set_visible(tool == Tool::Brush);
        imp.stamp_shelf.set_visible(tool == Tool::Stamp);
        if tool == Tool::Brush && imp.brush_shelf.first_child().is_none() {
            buttons::fill_wide_grid(&imp.brush_shelf, &Brush::ALL.map(Action::Brush));
        }
        if let (Tool::Stamp, None, Some(profile)) =
            (tool, imp.stamp_shelf.first_child(), imp.profile.get())
        {
            let shelf = StampShelf::new(
                &imp.stamp_shelf,
                imp.style_bar.stamp_sets(),
                self.canvas(),
                profile,
            );
            imp.stamps.set(Some(shelf));
        }
    }

    /// Shows the shelf for pictures while the drawing has one, and that for geometry in a lesson.
    fn show_shelves_of_drawing(&self) {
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
