//! The buttons that choose what to paint.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use kurbo::Size;

use super::MazeEditor;
use crate::maze::messages::editor::{piece_name, piece_tooltip};
use crate::maze::model::Piece;
use crate::maze::render::draw_piece;
use crate::widgets::accessible;

/// The least side of a piece's picture, at which all pieces fit a small window.
const PICTURE: i32 = 28;

impl MazeEditor {
    /// Makes a button for each piece, two to a row, and chooses the wall.
    pub(super) fn fill_palette(&self) {
        let imp = self.imp();
        let buttons = Piece::ALL.map(|piece| (piece, button(piece)));
        for (index, (piece, button)) in (0..).zip(buttons.clone()) {
            let first = buttons.first().map(|(_, first)| first);
            button.set_group(first.filter(|first| **first != button));
            button.connect_toggled(glib::clone!(
                #[weak(rename_to = editor)]
                self,
                move |button| {
                    if button.is_active() {
                        editor.imp().brush.set(piece);
                        editor.imp().board.queue_draw();
                    }
                }
            ));
            imp.palette.attach(&button, index % 2, index / 2, 1, 1);
        }
        imp.buttons.replace(buttons.into());
        self.choose(Piece::WALL);
    }

    /// Makes `piece` the one to paint.
    pub(super) fn choose(&self, piece: Piece) {
        let buttons = self.imp().buttons.borrow().clone();
        if let Some((_, button)) = buttons.iter().find(|(each, _)| *each == piece) {
            button.set_active(true);
        }
    }
}

/// The button of `piece`, with its picture over its name.
fn button(piece: Piece) -> gtk::ToggleButton {
    let picture = gtk::DrawingArea::builder()
        .content_width(PICTURE)
        .content_height(PICTURE)
        .vexpand(true)
        .build();
    picture.set_draw_func(move |_, context, width, height| {
        draw_piece(context, piece, Size::new(width.into(), height.into()))
    });
    let name = piece_name(piece);
    let content = gtk::Box::new(gtk::Orientation::Vertical, 2);
    content.append(&picture);
    content.append(&gtk::Label::new(Some(&name)));
    let button = gtk::ToggleButton::builder()
        .child(&content)
        .tooltip_text(piece_tooltip(piece))
        .focus_on_click(false)
        .build();
    accessible::as_radio_button(&button);
    button.update_property(&[gtk::accessible::Property::Label(&name)]);
    button
}
