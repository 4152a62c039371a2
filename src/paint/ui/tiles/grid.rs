//! A scrolling grid of buttons with pictures, which has widgets only for those near the view.

use std::rc::Rc;
use std::sync::Arc;

use gtk::prelude::*;
use gtk::{gio, glib, pango};

use super::thumbnail::{Loader, Look, Thumbnail};
use crate::codec::Pixels;
use crate::paint::ui::buttons;
use crate::widgets::icon::icon;

/// One picture to choose.
pub(crate) struct Tile {
    name: String,
    loader: Loader,
    choose: Rc<dyn Fn()>,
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
}

/// The grid.
pub(crate) struct TileGrid {
    pub(crate) widget: gtk::ScrolledWindow,
    view: gtk::GridView,
    tiles: gio::ListStore,
    selection: gtk::SingleSelection,
}

impl TileGrid {
    /// An empty grid of so many `columns`, whose tiles have this `look`.
    pub(crate) fn new(look: Look, columns: u32) -> Self {
        let tiles = gio::ListStore::new::<glib::BoxedAnyObject>();
        let selection = gtk::SingleSelection::builder()
            .autoselect(false)
            .model(&tiles)
            .build();
        let factory = gtk::SignalListItemFactory::new();
        factory.connect_bind(glib::clone!(
            #[weak]
            selection,
            move |_, item| {
                if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
                    item.set_activatable(false);
                    item.set_selectable(false);
                    item.set_child(widget_of(item, look, &selection).as_ref());
                }
            }
        ));
        let view = gtk::GridView::builder()
            .model(&selection)
            .factory(&factory)
            .min_columns(columns)
            .max_columns(columns)
            .css_classes(["tiles"])
            .build();
        let widget = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .vexpand(true)
            .child(&view)
            .build();
        Self {
            widget,
            view,
            tiles,
            selection,
        }
    }

    /// Shows `tiles` instead of those that it had, from the top.
    pub(crate) fn show(&self, tiles: impl IntoIterator<Item = Tile>) {
        let objects = Vec::from_iter(tiles.into_iter().map(glib::BoxedAnyObject::new));
        self.tiles.splice(0, self.tiles.n_items(), &objects);
        self.widget.vadjustment().set_value(0.0);
    }

    /// Whether it has no tiles.
    pub(crate) fn is_empty(&self) -> bool {
        self.tiles.n_items() == 0
    }

    /// Takes out the tile that was pressed last.
    pub(crate) fn remove_chosen(&self) {
        if self.selection.selected() < self.tiles.n_items() {
            self.tiles.remove(self.selection.selected());
        }
    }

    /// Chooses the first tile, as a click on it would.
    pub(crate) fn choose_first(&self) {
        if let Some(first) = self.tiles.item(0).and_downcast::<glib::BoxedAnyObject>() {
            self.selection.set_selected(0);
            let choose = first.borrow::<Tile>().choose.clone();
            choose();
        }
    }

    /// Gives the keyboard to a tile.
    pub(crate) fn focus(&self) {
        self.view.child_focus(gtk::DirectionType::TabForward);
    }
}

/// The widget of the tile in `item`. A press on it makes that the one in `selection`.
fn widget_of(
    item: &gtk::ListItem,
    look: Look,
    selection: &gtk::SingleSelection,
) -> Option<gtk::Overlay> {
    let object = item.item().and_downcast::<glib::BoxedAnyObject>()?;
    let tile = object.borrow::<Tile>();
    let button = |name: &str, child: &gtk::Widget, press: &Rc<dyn Fn()>| {
        let (button, press) = (
            gtk::Button::builder().child(child).has_frame(false).build(),
            press.clone(),
        );
        buttons::describe(&button, name);
        button.connect_clicked(glib::clone!(
            #[weak]
            item,
            #[weak]
            selection,
            move |_| {
                selection.set_selected(item.position());
                press();
            }
        ));
        button
    };
    let (content, thumbnail) = (
        gtk::Box::new(gtk::Orientation::Vertical, 3),
        Thumbnail::new(look),
    );
    thumbnail.load(tile.loader.clone());
    content.append(&thumbnail);
    if look == Look::Page {
        let caption = gtk::Label::builder()
            .label(&tile.name)
            .ellipsize(pango::EllipsizeMode::End)
            .max_width_chars(1);
        content.append(&caption.css_classes(["caption"]).build());
    }
    let overlay = gtk::Overlay::builder()
        .child(&button(&tile.name, content.upcast_ref(), &tile.choose))
        .build();
    if let Some(Corner {
        name,
        icon: icon_name,
        press,
    }) = &tile.corner
    {
        let corner = button(name, icon(icon_name, 22).upcast_ref(), press);
        corner.set_css_classes(&["corner"]);
        corner.set_halign(gtk::Align::End);
        corner.set_valign(gtk::Align::Start);
        overlay.add_overlay(&corner);
    }
    Some(overlay)
}
