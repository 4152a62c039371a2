//! The dialog that shows a gallery's drawings, and those in its bin.

use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::time::{SystemTime, UNIX_EPOCH};

use gtk::glib;
use gtk::prelude::*;

use crate::base::i18n::{fill, gettext};
use crate::base::messages::file_error;
use crate::paint::files::gallery::{Gallery, GalleryEntry, GalleryFolder};
use crate::paint::ui::buttons;
use crate::paint::ui::tiles::{Corner, Tile, TileChooser};
use crate::widgets::announce::announce;
use crate::widgets::icon::icon;
use crate::widgets::sound::{self, Effect};
use crate::widgets::{background, dialogs};

/// The dialog. Its widgets hold it weakly, so it ends with [`choose`].
struct GalleryDialog {
    gallery: Gallery,
    chooser: TileChooser,
    chosen: Rc<Cell<Option<GalleryEntry>>>,
    empty_bin: gtk::Button,
    /// What shows in place of the tiles while there are none.
    nothing: gtk::Box,
    nothing_text: gtk::Label,
    /// Held by each job on the gallery, so that hasty clicks take effect in their order.
    io_lock: tokio::sync::Mutex<()>,
}

/// Shows `gallery` over the window of `over`, and gives the drawing that is chosen.
pub(super) async fn choose(over: &impl IsA<gtk::Widget>, gallery: Gallery) -> Option<GalleryEntry> {
    let dialog = Rc::new(GalleryDialog {
        gallery,
        chooser: TileChooser::new(over, &gettext("Gallery")),
        chosen: Rc::default(),
        empty_bin: gtk::Button::new(),
        nothing: gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .spacing(12)
            .vexpand(true)
            .valign(gtk::Align::Center)
            .build(),
        nothing_text: gtk::Label::new(None),
        io_lock: tokio::sync::Mutex::default(),
    });
    dialog.add_controls();
    dialog.show(GalleryFolder::Main).await;
    dialog.chooser.run().await;
    dialog.chosen.take()
}

impl GalleryDialog {
    /// Adds the buttons that lead to the drawings and to the bin, and the sign for either being empty.
    fn add_controls(self: &Rc<Self>) {
        let places = gtk::Box::builder()
            .css_classes(["linked"])
            .hexpand(true)
            .halign(gtk::Align::End)
            .build();
        for (place, icon, label) in [
            (
                GalleryFolder::Main,
                "recreio-gallery",
                gettext("My _Drawings"),
            ),
            (GalleryFolder::Bin, "recreio-bin", gettext("B_in")),
        ] {
            let button = gtk::ToggleButton::builder()
                .active(place == GalleryFolder::Main)
                .build();
            dialogs::show_icon(button.upcast_ref(), icon, &label);
            buttons::add_choice(
                &places,
                &button,
                self.job(async move |dialog| dialog.show(place).await),
            );
        }
        self.empty_bin.set_label(&gettext("Empty the Bin…"));
        let empty = self.job(Self::confirm_emptying);
        self.empty_bin.connect_clicked(move |_| empty());
        self.chooser.bar.append(&self.empty_bin);
        self.chooser.bar.append(&places);
        self.nothing.append(&icon("recreio-keep", 96));
        self.nothing.append(&self.nothing_text);
        self.chooser.overlay.add_overlay(&self.nothing);
    }

    /// A handler that runs `job`, after those that are under way.
    fn job<F: AsyncFn(&Rc<Self>) + Clone + 'static>(self: &Rc<Self>, job: F) -> impl Fn() + use<F> {
        let dialog = Rc::downgrade(self);
        move || {
            if let Some((dialog, job)) = dialog.upgrade().zip(Some(job.clone())) {
                glib::spawn_future_local(async move {
                    let _io_lock = dialog.io_lock.lock().await;
                    job(&dialog).await;
                });
            }
        }
    }

    /// What `work` gives on a worker; `None` after saying why it failed.
    async fn on_gallery<T: Send + 'static>(
        &self,
        work: impl FnOnce(Gallery) -> io::Result<T> + Send + 'static,
    ) -> Option<T> {
        let (gallery, over) = (self.gallery.clone(), &self.chooser.dialog);
        let outcome = background::run_or_tell(over, move || work(gallery)).await?;
        outcome
            .map_err(|error| {
                dialogs::notify(
                    over,
                    gettext("Could not use the gallery"),
                    file_error(&error),
                )
            })
            .ok()
    }

    /// Shows the drawings in `place`.
    async fn show(self: &Rc<Self>, place: GalleryFolder) {
        let listed = self
            .on_gallery(move |gallery| gallery.list(place))
            .await
            .unwrap_or_default();
        self.chooser
            .grid
            .show(listed.into_iter().map(|entry| self.tile(place, entry)));
        self.update_view(place);
    }

    /// Brings what is around the tiles up to date with those of `place`.
    fn update_view(&self, place: GalleryFolder) {
        let is_empty = self.chooser.grid.is_empty();
        self.chooser.guard.screen_changed();
        self.empty_bin
            .set_visible(place == GalleryFolder::Bin && !is_empty);
        self.nothing.set_visible(is_empty);
        if let Some(sign) = self.nothing.first_child().and_downcast::<gtk::Image>() {
            sign.set_icon_name(Some(if place == GalleryFolder::Bin {
                "recreio-bin"
            } else {
                "recreio-keep"
            }));
        }
        self.nothing_text.set_text(&match place {
            GalleryFolder::Main => {
                gettext("No drawings yet. The button with this picture keeps one here.")
            }
            GalleryFolder::Bin => gettext("The bin is empty."),
        });
        if is_empty {
            announce(&self.nothing, &self.nothing_text.text());
        }
    }

    /// The tile of `entry`, which is in `place`. One in the bin comes back, and any other opens.
    fn tile(self: &Rc<Self>, place: GalleryFolder, entry: GalleryEntry) -> Tile {
        let (date, moved, shown) = (date_of(entry.kept_at), entry.clone(), entry.clone());
        let dialog = Rc::downgrade(self);
        let relocate = move || {
            if let Some(dialog) = dialog.upgrade() {
                dialog.move_away(place, moved.clone());
            }
        };
        let (label, icon) = match place {
            GalleryFolder::Main => (gettext("Put in the bin: {date}"), "recreio-bin"),
            GalleryFolder::Bin => (gettext("Bring back: {date}"), "recreio-undo"),
        };
        let corner = Corner {
            name: fill(&label, &[("date", &date)]),
            icon,
            press: Rc::new(relocate),
        };
        let (load, press) = (move |_| shown.thumbnail().ok(), corner.press.clone());
        match place {
            GalleryFolder::Main => Tile::new(date, load, self.chooser.picking(&self.chosen, entry)),
            GalleryFolder::Bin => Tile::new(date, load, move || press()),
        }
        .with_corner(corner)
    }

    /// Moves `entry`, whose tile was just pressed, out of `place` and into the other one.
    fn move_away(self: &Rc<Self>, place: GalleryFolder, entry: GalleryEntry) {
        let (other, effect, news) = match place {
            GalleryFolder::Main => (
                GalleryFolder::Bin,
                Effect::Discard,
                gettext("It is in the bin."),
            ),
            GalleryFolder::Bin => (
                GalleryFolder::Main,
                Effect::Keep,
                gettext("It is in the gallery!"),
            ),
        };
        announce(&self.chooser.dialog, &news);
        self.chooser.grid.remove_chosen();
        self.update_view(place);
        sound::play(effect);
        self.job(async move |dialog| {
            let entry = entry.clone();
            if dialog
                .on_gallery(move |gallery| gallery.move_to(other, &entry))
                .await
                .is_none()
            {
                dialog.show(place).await;
            }
        })();
    }

    /// Deletes what is in the bin, once the user is sure.
    async fn confirm_emptying(self: &Rc<Self>) {
        let (heading, detail) = (
            gettext("Empty the bin?"),
            gettext("The drawings in it cannot be brought back afterwards."),
        );
        let picture = gtk::WidgetPaintable::new(Some(&self.chooser.grid.widget));
        if dialogs::confirm_about(
            &self.chooser.dialog,
            picture.upcast_ref(),
            &heading,
            &detail,
            gettext("_Empty the Bin"),
        )
        .await
        {
            self.on_gallery(|gallery| gallery.empty_bin()).await;
            self.show(GalleryFolder::Bin).await;
        }
    }
}

/// The day and the hour of `time`, as the user's language writes them.
fn date_of(time: SystemTime) -> String {
    let seconds = time
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default()
        .as_secs();
    let local = glib::DateTime::from_unix_local(seconds.cast_signed());
    // Translators: a day and an hour, in the signs of `strftime`.
    let written = local.and_then(|local| local.format(&gettext("%Y-%m-%d, %H:%M")));
    written.map(String::from).unwrap_or_default()
}
