//! What a storm is aimed at.
//!
//! ```ignore
//! Target::page("Paint", "ctrl+z ctrl+y")
//!     .with_set_up(|app| app.click(Role::Button, "Car"))
//!     .place("Show the matrix", &["Transformations", "Rotation…"])
//!     .place_by("Empty the bin?", |app, front| front.follow(app, &["Gallery", "Bin"]))
//!     .storm();
//! ```

use super::front::Front;
use crate::support::{App, Desktop, Role, Widget};

/// The names of the tabs, in order.
const PAGES: [&str; 3] = ["Paint", "Battle", "Maze"];
/// The keys that every storm presses.
const COMMON_KEYS: &str = "Up Down Left Right Return space Tab shift+Tab Escape Delete F10 1 2 0";

/// How many moves the longest way takes. After more, a storm is going round in a circle.
const MAX_MOVES: usize = 16;

/// Makes one move towards a place, from whatever is in front.
type Way = Box<dyn Fn(&App, &Front)>;

/// A screen, a card, a menu or a dialog that a storm has to reach.
pub(super) struct Place {
    /// The name or the text of a widget that is in front only there. A last `*` is any ending.
    pub(super) sign: &'static str,
    pub(super) way: Way,
}

/// A page, and the places on it that a storm goes back to again and again.
pub(super) struct Target {
    /// The name of the page's tab.
    pub(super) page: &'static str,
    pub(super) keys: Vec<&'static str>,
    pub(super) places: Vec<Place>,
    pub(super) store_files: fn(&Desktop),
    set_up: fn(&App),
    pub(super) clean_up: fn(&App),
}

impl Target {
    /// The page whose tab is called `page`, with its own `keys`, as yet with no places.
    pub(super) fn page(page: &'static str, keys: &'static str) -> Self {
        let keys = COMMON_KEYS
            .split_whitespace()
            .chain(keys.split_whitespace());
        Self {
            page,
            keys: keys.collect(),
            places: Vec::new(),
            store_files: |_| {},
            set_up: |_| {},
            clean_up: |_| {},
        }
    }

    /// Has `store_files` fill the home folder, before the program first starts.
    pub(super) fn with_files(self, store_files: fn(&Desktop)) -> Self {
        Self {
            store_files,
            ..self
        }
    }

    /// Has `set_up` run on the page each time that the program starts.
    pub(super) fn with_set_up(self, set_up: fn(&App)) -> Self {
        Self { set_up, ..self }
    }

    /// Has `clean_up` run before each sample of memory, to let go of what is rightly kept.
    pub(super) fn with_clean_up(self, clean_up: fn(&App)) -> Self {
        Self { clean_up, ..self }
    }

    /// Adds the place that shows `sign`, to which [`Front::follow`] gets by `route`.
    pub(super) fn place(self, sign: &'static str, route: &[&'static str]) -> Self {
        let route = route.to_vec();
        self.place_by(sign, move |app, front| front.follow(app, &route))
    }

    /// Adds the place that shows `sign`. Until it does, `way` is called to make one more move.
    pub(super) fn place_by(
        mut self,
        sign: &'static str,
        way: impl Fn(&App, &Front) + 'static,
    ) -> Self {
        let way = Box::new(way);
        self.places.push(Place { sign, way });
        self
    }

    /// Opens the page, with an unsaved drawing so that a stray Quit has to ask first.
    pub(super) fn open(&self, desktop: &Desktop) -> App {
        let no_rooms = [("RECREIO_DISCOVERY", "off")];
        let app = desktop.launch_with(&["--lang", "en", "--page", "paint"], &no_rooms);
        app.click(Role::Button, "House");
        app.click(Role::Tab, self.page);
        (self.set_up)(&app);
        app
    }

    /// Goes to `place`, and gives what is in front there; `None` if the program has ended.
    pub(super) fn go_to(&self, app: &App, place: &Place) -> Option<Front> {
        let mut moves = 0;
        app.wait_for(&format!("the way to {:?}", place.sign), || {
            if app.exit_status().is_some() {
                return Some(None);
            }
            let front = Front::of(app);
            let is_other_page = |tab: &Widget| tab.is(Role::Tab, self.page) && !tab.checked;
            if front.controls().any(is_other_page) {
                front.follow(app, &[self.page]);
            } else if !front.is_safe {
                front.follow(app, &[]);
            } else if front.find(place.sign).is_some() {
                return Some(Some(front));
            } else if moves == MAX_MOVES {
                // Another screen may have a control of the same name as one on the route.
                moves = 0;
                app.send_blindly("key Escape");
            } else {
                moves += 1;
                (place.way)(app, &front);
            }
            None
        })
    }

    /// Checks that input is still obeyed, by going to another page and back.
    pub(super) fn check_that_it_obeys(&self, app: &App) {
        let other = if self.page == "Paint" {
            "Maze"
        } else {
            "Paint"
        };
        for page in [other, self.page] {
            let number = 1 + PAGES.iter().position(|&name| name == page).unwrap();
            let mut keys = format!("key alt+{number}");
            app.wait_until(&format!("{page} shows"), || {
                app.send_blindly(&keys);
                // Only if that fails is there a menu or a dialog to close.
                keys = format!("key Escape alt+{number}");
                let is_showing = || app.has_widget(|it| it.checked && it.is(Role::Tab, page));
                is_showing() || app.exit_status().is_some()
            });
        }
    }
}
