//! The shelf of stamps, and the buttons that choose which set is on it.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use gtk::glib;
use gtk::prelude::*;

use super::canvas::Canvas;
use super::tiles::{Thumbnail, Tile, TileGrid, TileKind};
use super::{buttons, catalogue};
use crate::base::i18n::{Language, fill, gettext};
use crate::base::messages::file_error;
use crate::base::profile::Profile;
use crate::base::settings::Setting;
use crate::paint::files::stamp_folders::{self, FoundStamps, MAX_STAMPS, Stamp};
use crate::paint::messages;
use crate::paint::model::editor::Editor;
use crate::widgets::announce::{announce, show_message};
use crate::widgets::background::{self, Task};
use crate::widgets::icon::icon;
use crate::widgets::{chooser, dialogs, settings};

/// The folder of the user's own stamps.
const FOLDER: Setting<PathBuf> = Setting::new("stamp_folder");

/// The side of the picture on a set's button.
const SET_ICON: i32 = 28;

/// The shelf. Its widgets hold it weakly.
pub(super) struct StampShelf {
    canvas: Canvas,
    profile: Profile,
    grid: Rc<TileGrid>,
    /// What shows over the user's own stamps, and over any set that is cut short.
    choose_folder: gtk::Button,
    note: gtk::Label,
    /// The finding of a set and the loading of a stamp. Each gives way to the next.
    finding: Cell<Option<Task>>,
    loading: Cell<Option<Task>>,
}

impl StampShelf {
    /// Fills `shelf` with stamps for `canvas`, and `sets` with a button for each set of them.
    pub(super) fn new(
        shelf: &gtk::Box,
        sets: &gtk::Box,
        canvas: &Canvas,
        profile: &Profile,
    ) -> Rc<Self> {
        let this = Rc::new(Self {
            canvas: canvas.clone(),
            profile: profile.clone(),
            grid: TileGrid::new(TileKind::Stamp, 3),
            choose_folder: gtk::Button::new(),
            note: gtk::Label::builder()
                .wrap(true)
                .max_width_chars(1)
                .css_classes(["caption"])
                .build(),
            finding: Cell::default(),
            loading: Cell::default(),
        });
        dialogs::show_icon(&this.choose_folder, "recreio-open", &gettext("Folder…"));
        let choose = this.handler(|this| this.find(Self::choose_folder));
        this.choose_folder.connect_clicked(move |_| choose());
        shelf.append(&this.choose_folder);
        shelf.append(&this.note);
        shelf.append(&this.grid.widget);
        this.add_sets(sets);
        this
    }

    /// A handler that does `job` while the shelf lasts.
    fn handler<F: Fn(&Rc<Self>) + 'static>(self: &Rc<Self>, job: F) -> impl Fn() + use<F> {
        let this = Rc::downgrade(self);
        move || this.upgrade().iter().for_each(&job)
    }

    /// Adds the button of each set to `sets`, and shows the first.
    fn add_sets(self: &Rc<Self>, sets: &gtk::Box) {
        let add = |name: &str, picture: gtk::Widget, show: Box<dyn Fn()>| {
            let button = gtk::ToggleButton::builder()
                .child(&picture)
                .has_frame(false)
                .build();
            buttons::describe(&button, name);
            buttons::add_choice(sets, &button, show);
            button
        };
        for (name, stamps) in catalogue::stamp_sets() {
            let (picture, first) = (Thumbnail::new(TileKind::Stamp), stamps.first().cloned());
            picture.set_size_request(SET_ICON, SET_ICON);
            picture.load(Arc::new(move |side| first.as_ref()?.art.pixels(side).ok()));
            let show = self.handler(move |this| {
                this.finding.take();
                this.choose_folder.set_visible(false);
                this.show(Ok(FoundStamps {
                    stamps: stamps.clone(),
                    is_cut_short: false,
                }));
            });
            add(&name, picture.upcast(), Box::new(show));
        }
        let show = self.handler(|this| this.find(Self::find_tux_paints));
        let tux_paint = add(
            &gettext("Tux Paint's Stamps"),
            icon("recreio-penguin", SET_ICON).upcast(),
            Box::new(show),
        );
        tux_paint.set_visible(false);
        glib::spawn_future_local(async move {
            let folders = background::run(stamp_folders::tux_paint_folders).await;
            tux_paint.set_visible(folders.is_ok_and(|folders| !folders.is_empty()));
        });
        let show = self.handler(|this| this.find(Self::find_own));
        add(
            &gettext("My Pictures"),
            icon("recreio-open", SET_ICON).upcast(),
            Box::new(show),
        );
        if let Some(first) = sets.first_child().and_downcast::<gtk::Button>() {
            first.emit_clicked();
            self.grid.choose_first();
        }
    }

    /// Shows the set that `find` gives, unless another is asked for meanwhile.
    fn find(
        self: &Rc<Self>,
        find: impl AsyncFnOnce(&Self) -> Option<Result<FoundStamps, String>> + 'static,
    ) {
        let this = self.clone();
        self.finding.set(Some(Task::spawn(async move {
            if let Some(found) = find(&this).await {
                this.show(found);
            }
        })));
    }

    /// Tux Paint's stamps.
    async fn find_tux_paints(&self) -> Option<Result<FoundStamps, String>> {
        self.choose_folder.set_visible(false);
        let language = Language::current();
        let find = move || {
            Ok(stamp_folders::of_tux_paint(
                &stamp_folders::tux_paint_folders(),
                language,
            ))
        };
        background::run_or_tell(&self.canvas, find).await
    }

    /// The pictures in the user's folder, or why there are none.
    async fn find_own(&self) -> Option<Result<FoundStamps, String>> {
        self.choose_folder.set_visible(true);
        let file = self.profile.settings().clone();
        let stored =
            background::run_or_tell(&self.canvas, move || file.load().ok()?.value.get(FOLDER))
                .await?;
        match stored {
            Some(folder) => self.find_in(folder).await,
            None => Some(Err(gettext(
                "Choose a folder, and its pictures become stamps.",
            ))),
        }
    }

    /// Asks for the user's folder, and gives its pictures.
    async fn choose_folder(&self) -> Option<Result<FoundStamps, String>> {
        let (title, action) = (
            gettext("Folder of Stamps"),
            gtk::FileChooserAction::SelectFolder,
        );
        let folder = chooser::chosen(&chooser::chooser(
            &self.canvas,
            &title,
            action,
            &gettext("_Open"),
            None,
        ))
        .await?;
        settings::remember(&self.profile, FOLDER, folder.clone());
        self.find_in(folder).await
    }

    /// The pictures in `folder`, or why there are none.
    async fn find_in(&self, folder: PathBuf) -> Option<Result<FoundStamps, String>> {
        let found =
            background::run_or_tell(&self.canvas, move || stamp_folders::of_folder(&folder))
                .await?;
        Some(found.map_err(|error| file_error(&error)))
    }

    /// Puts the stamps that were `found` on the shelf, or else the reason why none were.
    fn show(self: &Rc<Self>, found: Result<FoundStamps, String>) {
        let note = match &found {
            Err(reason) => reason.clone(),
            Ok(found) if found.is_cut_short => fill(
                &gettext("There are too many files here. Up to {most} pictures show."),
                &[("most", &MAX_STAMPS)],
            ),
            Ok(found) if found.stamps.is_empty() => {
                gettext("There are no pictures in this folder.")
            }
            Ok(_) => String::new(),
        };
        show_message(&self.note, &note);
        self.grid
            .show(found.unwrap_or_default().stamps.into_iter().map(|stamp| {
                let (name, art) = (stamp.name.clone(), stamp.art.clone());
                Tile::new(
                    name,
                    move |side| art.pixels(side).ok(),
                    self.handler(move |this| this.take(stamp.clone())),
                )
            }));
    }

    /// Takes `stamp` in hand once it has been loaded, or says why it cannot be.
    fn take(&self, Stamp { name, art }: Stamp) {
        let canvas = self.canvas.clone();
        canvas.grab_focus();
        announce(&canvas, &name);
        // A hasty click must not leave the stamp that was in hand before.
        canvas.edit(Editor::await_stamp);
        self.loading.set(Some(Task::spawn(async move {
            match background::run_or_tell(&canvas, move || art.as_stamp()).await {
                Some(Ok(stamp)) => {
                    canvas.rasters().merge(&stamp.rasters);
                    canvas.edit(|editor| editor.take_stamp(stamp.drawing.page_picture().cloned()));
                }
                Some(Err(error)) => {
                    canvas.edit(|editor| editor.take_stamp(None));
                    let heading = fill(&gettext("Could not open “{name}”"), &[("name", &name)]);
                    dialogs::notify(&canvas, heading, messages::open_error(&error));
                }
                None => {}
            }
        })));
    }
}
