//! Seeded random clicks and keys on each page: no panic, GTK warning, freeze or runaway memory.
//!
//! `STORM_STEPS` and `STORM_SEED` make a longer or another storm. A dialog that could reach files,
//! a printer or the network is closed as soon as it has the keyboard.

#![allow(clippy::unwrap_used)]

use std::{env, fs};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::leaks::{self, Verdict};
use crate::support::{App, Desktop, Rect, Role, is_main_title};

const COMMON_KEYS: &str = "Up Down Left Right Return space Tab shift+Tab Escape Delete F10 1 2 0";
const PAINT_KEYS: &str = "a comma minus Page_Up shift+Left ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x \
    ctrl+v ctrl+shift+c ctrl+d ctrl+t ctrl+e ctrl+r ctrl+f ctrl+b ctrl+g ctrl+plus ctrl+minus \
    ctrl+0 ctrl+0 ctrl+n shift+F10";
const BATTLE_KEYS: &str = "q w e r r r r r r a s 1 2 3 4 5 6 F1";
const MAZE_KEYS: &str = "Up Down Left Right Up Down Left Right Up Down Left Right \
    z y h r n p q t F5 ctrl+z ctrl+n";
const MENU_KEYS: &str =
    "F10 F10 Right Right Right Left Left Down Down Up Tab Return Escape alt+s alt+o";
const PAGES: [&str; 3] = ["Paint", "Battle", "Maze"];

/// The height of the row of tabs, which the pointer keeps off so as to stay on its page.
const TABS: i32 = 44;
/// How many steps go by between two samples of memory, and checks that the window still answers.
const ROUND: u64 = 20;
/// How often a storm may quit the program, and so have to take its samples afresh.
const MAX_QUITS: usize = 3;

/// The number in the environment variable `name`, or else `default`.
fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// What a storm is aimed at.
struct Target {
    /// The name of the page's tab.
    page: &'static str,
    keys: [&'static str; 2],
    /// Where the pointer goes: widths and heights from the window's corner, each as likely.
    areas: &'static [(i32, i32)],
}

impl Target {
    /// The whole of `page`, with its own `keys`. Controls crowd along the top and the left.
    fn page(page: &'static str, keys: &'static str) -> Self {
        const WHOLE: (i32, i32) = (1180, 690);
        Self {
            page,
            keys: [COMMON_KEYS, keys],
            areas: &[WHOLE, WHOLE, WHOLE, (170, 500), (1180, 130)],
        }
    }

    /// One random act in `window`, as xdotool commands.
    fn act(&self, random: &mut ChaCha8Rng, window: Rect) -> String {
        let [from, by, to] = [(); 3].map(|()| {
            let &(width, height) = self.areas.choose(random).unwrap();
            let (x, y) = (
                random.random_range(4..width - 4),
                random.random_range(TABS..height - 4),
            );
            let (x, y) = window.at(x, y);
            format!("mousemove {x} {y}")
        });
        let keys = self.keys.iter().flat_map(|keys| keys.split_whitespace());
        match random.random_range(0..22) {
            0..=4 => format!("{from} click 1"),
            5 => format!("{from} click {}", random.random_range(2..=5)),
            6..=8 => format!("{from} mousedown 1 sleep 0.02 {by} {to} mouseup 1"),
            9..=10 => format!("{from} sleep 0.1"),
            _ => format!("key {}", keys.choose(random).unwrap()),
        }
    }

    /// Opens the page, with an unsaved drawing so that a stray Quit has to ask first.
    fn open(&self, desktop: &Desktop) -> App {
        // A stray click would take the seat in another test's room.
        let no_rooms = [("RECREIO_DISCOVERY", "off")];
        let app = desktop.launch_with(&["--lang", "en", "--page", "paint"], &no_rooms);
        app.click(Role::Button, "House");
        app.click(Role::Tab, self.page);
        app
    }

    /// Checks that input is still obeyed, by going to another page and back.
    fn check_that_it_obeys(&self, app: &App) {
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
                let is_showing = || app.try_find(Role::Tab, page).is_some_and(|tab| tab.checked);
                is_showing() || app.exit_status().is_some()
            });
        }
    }

    /// Runs the storm.
    fn storm(&self) {
        let mut random = ChaCha8Rng::seed_from_u64(setting("STORM_SEED", 1));
        let desktop = Desktop::new();
        // A key that reaches the Join dialog before it is closed finds a loopback address there.
        let settings = desktop.home().join(".config/recreio/settings.json");
        fs::create_dir_all(settings.parent().unwrap()).unwrap();
        fs::write(settings, r#"{"last_address": "127.0.0.1:0"}"#).unwrap();

        let mut app = self.open(&desktop);
        let (mut memory, mut quits) = (Vec::new(), 0);
        let mut rounds = 0..setting("STORM_STEPS", 400).div_ceil(ROUND);
        while rounds.next().is_some() || leaks::needs_more(&memory) && quits <= MAX_QUITS {
            let window = app.window();
            for _ in 0..ROUND {
                match app.focused_title() {
                    Some(title) if is_main_title(&title) => {
                        app.send_blindly(&self.act(&mut random, window));
                    }
                    _ => app.send_blindly("key Escape sleep 0.1"),
                }
            }
            self.check_that_it_obeys(&app);
            memory.extend(app.memory());
            if let Some(status) = app.exit_status() {
                assert!(status.success(), "{status}: {}", app.stderr());
                let is_leak =
                    !leaks::needs_more(&memory) && leaks::judge(&memory) == Verdict::Leaks;
                assert!(!is_leak, "{memory:?}");
                app = self.open(&desktop);
                quits += 1;
                memory.clear();
            }
        }
        println!("{}, KiB after each {ROUND} steps: {memory:?}", self.page);
        assert_eq!(leaks::judge(&memory), Verdict::Sound, "{memory:?}");
    }
}

#[test]
fn paint_weathers_a_storm() {
    Target::page("Paint", PAINT_KEYS).storm();
}

#[test]
fn battle_weathers_a_storm() {
    Target::page("Battle", BATTLE_KEYS).storm();
}

#[test]
fn maze_weathers_a_storm() {
    Target::page("Maze", MAZE_KEYS).storm();
}

#[test]
fn the_menus_weather_a_storm() {
    let target = Target {
        page: "Paint",
        keys: [MENU_KEYS, ""],
        areas: &[(360, 60), (480, 170), (480, 420)],
    };
    target.storm();
}

#[test]
fn leaving_a_submenu_that_the_pointer_opened_does_not_leave_the_window_deaf() {
    let target = Target::page("Paint", "");
    let app = target.open(&Desktop::new());
    app.menu(&["Shapes"]);
    app.move_to(app.find(Role::MenuItem, "Advanced Shapes").rect.centre());
    app.find(Role::MenuItem, "Rhombus");
    app.key("Right");
    app.find(Role::MenuItem, "Rotation…");
    target.check_that_it_obeys(&app);
}
