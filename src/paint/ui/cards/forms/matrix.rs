//! A transformation's 3×3 matrix, written as on a blackboard.

use gtk::prelude::*;
use kurbo::Affine;

use crate::base::i18n::gettext;
use crate::paint::render::notation;

/// Nine numbers in brackets.
pub(super) struct MatrixView {
    pub(super) grid: gtk::Grid,
    cells: [[gtk::Label; 3]; 3],
}

impl MatrixView {
    /// An empty matrix.
    pub(super) fn new() -> Self {
        let grid = gtk::Grid::builder()
            .column_spacing(14)
            .halign(gtk::Align::Center)
            .accessible_role(gtk::AccessibleRole::Group)
            .tooltip_text(gettext("It takes the column (x, y, 1) to (x′, y′, 1)."))
            .css_classes(["matrix"])
            .build();
        let cells = [0, 1, 2].map(|row| {
            [0, 1, 2].map(|column| {
                let cell = gtk::Label::builder().xalign(1.0).build();
                grid.attach(&cell, column, row, 1, 1);
                cell
            })
        });
        Self { grid, cells }
    }

    /// Shows `matrix`, or question marks while there is none.
    pub(super) fn show(&self, matrix: Option<Affine>) {
        let unknown = || [(); 3].map(|()| ["?"; 3].map(String::from));
        let rows = matrix.map_or_else(unknown, |matrix| notation().matrix(matrix));
        for (cell, text) in self.cells.iter().flatten().zip(rows.iter().flatten()) {
            cell.set_text(text);
        }
        let spoken = rows.map(|row| row.join(" ")).join("; ");
        self.grid
            .update_property(&[gtk::accessible::Property::Label(&spoken)]);
    }
}
