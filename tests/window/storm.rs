//! Seeded random clicks and keys on each page: no panic, GTK warning, freeze or runaway memory.
//!
//! `STORM_STEPS` and `STORM_SEED` make a longer or another storm. A dialog that could reach files,
//! a printer or the network is closed as soon as it has the keyboard.

#![allow(clippy::unwrap_used)]

use std::{env, fs};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{App, Desktop, Rect, Role};

const COMMON_KEYS: &str = "Up Down Left Right Return space Tab shift+Tab Escape Delete F10 1 2 0";
const PAINT_KEYS: &str = "a comma minus Page_Up shift+Left ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x \
    ctrl+v ctrl+shift+c ctrl+d ctrl+t ctrl+e ctrl+r ctrl+f ctrl+b ctrl+g ctrl+plus ctrl+minus \
    ctrl+0 ctrl+0 ctrl+n shift+F10";
const BATTLE_KEYS: &str = "q w e r r r r r r a s 1 2 3 4 5 6 F1";
const MAZE_KEYS: &str = "Up Down Left Right Up Down Left Right Up Down Left Right \
    z y h r n p q t F5 ctrl+z ctrl+n";

/// The height of the row of tabs, which the pointer keeps off so as to stay on its page.
const TABS: i32 = 44;
/// How many steps go by between two checks that the window still answers.
const ROUND: u64 = 50;
/// How far memory may grow, in MiB, over the second half of a storm.
const MOST_GROWTH: u64 = 60;

/// The number in the environment variable `name`, or else `default`.
fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// One random act within `window`, as xdotool commands.
fn act(random: &mut ChaCha8Rng, window: Rect, keys: &[&str]) -> String {
    let mut point = || {
        // Controls crowd along the top and the left.
        let (right, bottom) = *[
            (window.width, window.height),
            (130, 500),
            (window.width, 130),
        ]
        .choose_weighted(random, |&(_, bottom)| if bottom > 500 { 3 } else { 1 })
        .unwrap();
        let (x, y) = window.at(
            random.random_range(4..right - 4),
            random.random_range(TABS..bottom - 4),
        );
        format!("mousemove {x} {y}")
    };
    let [from, by, to] = [point(), point(), point()];
    match random.random_range(0..20) {
        0..=4 => format!("{from} click 1"),
        5 => format!("{from} click {}", random.random_range(2..=5)),
        6..=8 => format!("{from} mousedown 1 sleep 0.02 {by} {to} mouseup 1"),
        _ => format!("key {}", keys.choose(random).unwrap()),
    }
}

/// Opens `page`, with an unsaved drawing so that a stray Quit has to ask first.
fn open(desktop: &Desktop, page: &str) -> App {
    let variables = [("GTK_PRINT_BACKENDS", "file")];
    let app = desktop.launch_with(&["--lang", "en", "--page", "paint"], &variables);
    app.click(Role::Button, "House");
    app.click(Role::Tab, page);
    app
}

/// Storms `page` with the pointer, the common keys and its own `keys`.
fn storm(page: &str, keys: &str) {
    let keys = Vec::from_iter(
        COMMON_KEYS
            .split_whitespace()
            .chain(keys.split_whitespace()),
    );
    let mut random = ChaCha8Rng::seed_from_u64(setting("STORM_SEED", 1));
    let desktop = Desktop::new();
    // A key that reaches the Join dialog before it is closed finds a loopback address there.
    let settings = desktop.home().join(".config/recreio");
    fs::create_dir_all(&settings).unwrap();
    fs::write(
        settings.join("settings.json"),
        r#"{"last_address": "127.0.0.1:0"}"#,
    )
    .unwrap();

    let mut app = open(&desktop, page);
    let mut memory = Vec::new();
    for _ in 0..setting("STORM_STEPS", 300).div_ceil(ROUND) {
        let window = app.window();
        for _ in 0..ROUND {
            match app.focused_title() {
                Some(title) if title.ends_with("– Recreio") => {
                    app.send_blindly(&act(&mut random, window, &keys));
                }
                _ => app.send_blindly("key Escape sleep 0.1"),
            }
        }
        // Only a running main loop can say what it shows.
        let ended = app.wait_for("an answer", || match app.exit_status() {
            None => (!app.widgets().is_empty()).then_some(None),
            status => Some(status),
        });
        memory.extend(app.memory());
        if let Some(status) = ended {
            assert!(status.success(), "{status}: {}", app.stderr());
            app = open(&desktop, page);
            memory.clear();
        }
    }
    println!("{page}, MiB after each {ROUND} steps: {memory:?}");
    // The low points leave out what a job holds for a moment.
    let (early, late) = memory.split_at(memory.len() * 3 / 4);
    if let (Some(before), Some(after)) = (early[early.len() / 2..].iter().min(), late.iter().min())
    {
        assert!(*after <= before + MOST_GROWTH, "{memory:?}");
    }
}

#[test]
fn paint_weathers_a_storm() {
    storm("Paint", PAINT_KEYS);
}

#[test]
fn battle_weathers_a_storm() {
    storm("Battle", BATTLE_KEYS);
}

#[test]
fn maze_weathers_a_storm() {
    storm("Maze", MAZE_KEYS);
}
