//! One picture to choose, and its widget.

use std::rc::Rc;
use std::sync::Arc;

use gtk::pango;
use gtk::prelude::*;

use super::thumbnail::{Loader, Thumbnail, TileKind};
use crate::codec::Pixels;
use crate::paint::ui::buttons;
use crate::widgets::icon::icon;

/// One picture to choose.
pub(crate) struct Tile {
    name: String,
    loader: Loader,
    pub(super) choose: Rc<dyn Fn()>,
    corner: Option<Corner>,
}

/// A second, small button on a tile.
pub(crate) struct Corner {
    pub(crate) name: String,
    pub(crate) icon: &'static str,
    pub(crate) press: Rc<dyn Fn()>,
}

impl Tile {
    /// A tile called `name`, which shows what `load` gives on a worker, and calls `choose` when clicked.
    pub(crate) fn new(
        name: String,
        load: impl Fn(u16) -> Option<Pixels> + Send + Sync + 'static,
        choose: impl Fn() + 'static,
    ) -> Self {
        Self {
            name,
            loader: Arc::new(load),
            choose: Rc::new(choose),
            corner: None,
        }
    }

    /// This tile with a button in its `corner`.
    pub(crate) fn with_corner(self, corner: Corner) -> Self {
        Self {
            corner: Some(corner),
            ..self
        }
    }

    /// Its widget in this `kind`. A press on either button goes to `pressed`, with what that is to do.
    pub(super) fn widget(
        &self,
        kind: TileKind,
        pressed: impl Fn(&dyn Fn()) + Clone + 'static,
    ) -> gtk::Overlay {
        let button = |name: &str, child: &gtk::Widget, job: &Rc<dyn Fn()>| {
            let button = gtk::Button::builder().child(child).has_frame(false).build();
            buttons::describe(&button, name);
            let (pressed, job) = (pressed.clone(), job.clone());
            button.connect_clicked(move |_| pressed(&*job));
            button
        };
        let (content, thumbnail) = (
            gtk::Box::new(gtk::Orientation::Vertical, 3),
            Thumbnail::new(kind),
        );
        thumbnail.load(self.loader.clone());
        content.append(&thumbnail);
        if kind == TileKind::Page {
            let caption = gtk::Label::builder()
                .label(&self.name)
                .ellipsize(pango::EllipsizeMode::End)
                .max_width_chars(1);
            content.append(&caption.css_classes(["caption"]).build());
        }
        let overlay = gtk::Overlay::builder()
            .width_request(kind.tile_width())
            .child(&button(&self.name, content.upcast_ref(), &self.choose))
            .build();
        if let Some(corner) = &self.corner {
            let corner = button(
                &corner.name,
                icon(corner.icon, 22).upcast_ref(),
                &corner.press,
            );
            corner.set_css_classes(&["corner"]);
            corner.set_halign(gtk::Align::End);
            corner.set_valign(gtk::Align::Start);
            overlay.add_overlay(&corner);
        }
        overlay
    }
}
