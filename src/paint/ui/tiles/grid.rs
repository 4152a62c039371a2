//! A scrolling grid of tiles, which has widgets only for the rows in and beside the view.
//!
//! GTK 4.8's `GridView` builds thirty rows at once, and loses its place in a quick scroll.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;

use super::thumbnail::TileKind;
use super::tile::Tile;
use crate::widgets::background::Task;

/// The style of the tile that was pressed last.
const CHOSEN: &str = "chosen";

/// The grid. Its widgets hold it weakly.
pub(crate) struct TileGrid {
    pub(crate) widget: gtk::ScrolledWindow,
    /// It is as high as all the rows would be.
    sheet: gtk::Fixed,
    kind: TileKind,
    columns: usize,
    tiles: RefCell<Vec<Tile>>,
    /// The widgets that there are, by the index of their tile.
    built: RefCell<BTreeMap<usize, gtk::Overlay>>,
    chosen: Cell<Option<usize>>,
    updating: Cell<Option<Task>>,
}

impl TileGrid {
    /// An empty grid of so many `columns`, whose tiles have this `kind`.
    pub(crate) fn new(kind: TileKind, columns: u8) -> Rc<Self> {
        let sheet = gtk::Fixed::builder()
            .width_request(kind.tile_width() * i32::from(columns))
            .halign(gtk::Align::Center)
            .css_classes(["tiles"])
            .build();
        let widget = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            // A bar that hides would not tell a child that there is more.
            .overlay_scrolling(false)
            .vscrollbar_policy(gtk::PolicyType::Always)
            .vexpand(true)
            .child(
                &gtk::Viewport::builder()
                    .scroll_to_focus(true)
                    .child(&sheet)
                    .build(),
            )
            .build();
        let grid = Rc::new(Self {
            widget,
            sheet,
            kind,
            columns: columns.into(),
            tiles: RefCell::default(),
            built: RefCell::default(),
            chosen: Cell::default(),
            updating: Cell::default(),
        });
        let update = glib::clone!(
            #[weak]
            grid,
            move |_: &gtk::Adjustment| grid.update_soon()
        );
        grid.widget.vadjustment().connect_changed(update.clone());
        grid.widget.vadjustment().connect_value_changed(update);
        grid
    }

    /// Shows `tiles` instead of those that it had, from the top.
    pub(crate) fn show(self: &Rc<Self>, tiles: impl IntoIterator<Item = Tile>) {
        self.tiles.replace(tiles.into_iter().collect());
        self.widget.vadjustment().set_value(0.0);
        self.rebuild();
    }

    /// Whether it has no tiles.
    pub(crate) fn is_empty(&self) -> bool {
        self.tiles.borrow().is_empty()
    }

    /// Takes out the tile that was pressed last. If that had the keyboard, the next gets it.
    pub(crate) fn remove_chosen(self: &Rc<Self>) {
        if let Some(index) = self.chosen.get() {
            let had_focus = self
                .built
                .borrow()
                .get(&index)
                .is_some_and(|tile| tile.focus_child().is_some());
            self.tiles.borrow_mut().remove(index);
            self.rebuild();
            if had_focus {
                self.focus(index);
            }
        }
    }

    /// Chooses the first tile, as a click on it would.
    pub(crate) fn choose_first(&self) {
        let choose = self.tiles.borrow().first().map(|tile| tile.choose.clone());
        choose.inspect(|choose| self.press(0, &**choose));
    }

    /// Gives the keyboard to the tile at `index`, or else to the last before it.
    pub(crate) fn focus(&self, index: usize) {
        let button = self
            .built
            .borrow()
            .range(..=index)
            .next_back()
            .and_then(|(_, tile)| tile.child());
        button.map(|button| button.grab_focus());
    }

    /// Marks the tile at `index` as chosen, and does its `job`.
    fn press(&self, index: usize, job: &dyn Fn()) {
        self.chosen.set(Some(index));
        for (&own, tile) in self.built.borrow().iter() {
            tile.set_css_classes(if own == index { &[CHOSEN] } else { &[] });
        }
        job();
    }

    /// Builds the widgets anew, with no tile chosen.
    fn rebuild(self: &Rc<Self>) {
        self.chosen.take();
        self.built
            .take()
            .values()
            .for_each(|tile| self.sheet.remove(tile));
        self.update();
    }

    /// Updates before the next frame. Widgets must not change while GTK is laying them out.
    fn update_soon(self: &Rc<Self>) {
        let grid = Rc::downgrade(self);
        let update = async move { grid.upgrade().iter().for_each(Self::update) };
        self.updating.set(Some(Task::spawn_with_priority(
            glib::Priority::HIGH_IDLE,
            update,
        )));
    }

    /// Gives widgets to the tiles in view, and to a row on each side for the keyboard to go on to.
    fn update(self: &Rc<Self>) {
        let count = self.tiles.borrow().len();
        let any = self.built.borrow().values().next().cloned();
        let Some(any) = any.or_else(|| self.build(0, 0)) else {
            return self.sheet.set_height_request(0);
        };
        let height = any.measure(gtk::Orientation::Vertical, -1).0.max(1);
        self.sheet
            .set_height_request(height * count.div_ceil(self.columns) as i32);
        let view = self.widget.vadjustment();
        let [top, bottom] =
            [view.value(), view.value() + view.page_size()].map(|y| y as usize / height as usize);
        let wanted = top.saturating_sub(1) * self.columns..count.min((bottom + 2) * self.columns);
        let mut built = self.built.take();
        built.retain(|index, tile| {
            let stays = wanted.contains(index) || tile.focus_child().is_some();
            if !stays {
                self.sheet.remove(tile);
            }
            stays
        });
        let missing = Vec::from_iter(wanted.filter(|index| !built.contains_key(index)));
        self.built.replace(built);
        for index in missing {
            self.build(index, height);
        }
    }

    /// Adds the widget of the tile at `index`, if there is one, among rows of this `height`.
    fn build(self: &Rc<Self>, index: usize, height: i32) -> Option<gtk::Overlay> {
        let grid = Rc::downgrade(self);
        let pressed = move |job: &dyn Fn()| {
            grid.upgrade()
                .iter()
                .for_each(|grid| grid.press(index, job))
        };
        let tile = self.tiles.borrow().get(index)?.widget(self.kind, pressed);
        if self.chosen.get() == Some(index) {
            tile.add_css_class(CHOSEN);
        }
        let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
        self.sheet.put(
            &tile,
            (column * self.kind.tile_width()).into(),
            (row * height).into(),
        );
        self.built.borrow_mut().insert(index, tile.clone());
        Some(tile)
    }
}
