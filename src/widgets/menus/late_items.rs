//! Fills the menus of a bar after the window's first frame, so that they do not hold it up.

use gtk::prelude::*;
use gtk::{gio, glib};

/// Gives `bar` the titles of `model` now, and their items once it has been drawn. Ends after that.
pub(crate) fn set_model_late(
    bar: &gtk::PopoverMenuBar,
    model: &gio::Menu,
) -> impl Future<Output = ()> + use<> {
    let (titles, mut menus) = (gio::Menu::new(), Vec::new());
    for index in 0..model.n_items() {
        let (title, shown) = (gio::MenuItem::from_model(model, index), gio::Menu::new());
        menus.extend(title.link("submenu").map(|full| (shown.clone(), full)));
        title.set_submenu(Some(&shown));
        titles.append_item(&title);
    }
    bar.set_menu_model(Some(&titles));

    // A tick begins a frame, and whatever it wakes runs once that frame is over.
    let (sender, tick) = async_channel::bounded::<()>(1);
    bar.add_tick_callback(move |_, _| {
        sender.close();
        glib::ControlFlow::Break
    });
    async move {
        let _closed = tick.recv().await;
        for (shown, full) in menus {
            for index in 0..full.n_items() {
                shown.append_item(&gio::MenuItem::from_model(&full, index));
            }
        }
    }
}
