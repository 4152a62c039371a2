//! Maze, played with real keys and clicks.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::support::{App, Desktop, Point, Role, Widget};

/// The whole of the first level.
pub(crate) const FIRST_LEVEL: &str = "RRRDDRRRRUURRR";

/// The colour of melted ice.
const WATER: [u8; 3] = [0x16, 0x68, 0xc9];

/// The window on the Maze page, in English.
pub(crate) fn maze(desktop: &Desktop) -> App {
    let app = desktop.launch(&["--lang", "en", "--page", "maze"]);
    wait_for_keyboard(&app);
    app
}

/// The window, in English, opened on a level file that holds `text`.
pub(crate) fn with_level(desktop: &Desktop, text: &str) -> App {
    fs::write(desktop.home().join("mine.txt"), text).unwrap();
    desktop.launch(&["--lang", "en", "mine.txt"])
}

/// The window with animations off, ready to play a `level` of two blocks.
fn unanimated(level: &str) -> App {
    let desktop = Desktop::new();
    desktop.set_up_gtk("gtk-enable-animations=false");
    let app = with_level(&desktop, level);
    app.wait_for_text("Blocks: 0 of 2");
    wait_for_keyboard(&app);
    app
}

/// Waits until the game has the keyboard.
pub(crate) fn wait_for_keyboard(app: &App) {
    app.wait_until("the game has the keyboard", || {
        drawing(app).is_some_and(|area| area.focused)
    });
}

/// The game's drawing area, which comes just before the unseen label that sums it up.
fn drawing(app: &App) -> Option<Widget> {
    let widgets = app.widgets();
    let is_summary = |widget: &Widget| widget.role == Role::Label && widget.name.contains(" · ");
    let summary = widgets.iter().position(is_summary)?;
    widgets.into_iter().nth(summary.checked_sub(1)?)
}

/// Points at the item called `name`, which is `at` a point of the design area, and clicks it.
pub(crate) fn choose(app: &App, name: &str, (x, y): (f64, f64)) {
    let (at, selected) = (on_stage(app, x, y), format!("Selected: {name}"));
    // A card takes no click until it has faded in.
    app.wait_until(&selected, || {
        app.move_to((at.0 + 1, at.1));
        app.move_to(at);
        app.shows(&selected)
    });
    app.click_at(at);
}

/// Presses an arrow for each of the letters `U D L R`.
pub(crate) fn walk(app: &App, route: &str) {
    let arrows = ["Up", "Down", "Left", "Right"];
    let arrow = |letter| *arrows.iter().find(|name| name.starts_with(letter)).unwrap();
    app.key(&route.chars().map(arrow).collect::<Vec<_>>().join(" "));
}

/// The number of the campaign's level of this `name`.
fn number_of(name: &str) -> usize {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let number = |file: String| file.strip_suffix(&format!("-{name}.txt"))?.parse().ok();
    files
        .flatten()
        .find_map(|file| number(file.file_name().into_string().ok()?))
        .unwrap()
}

/// The place on the screen of a point of the menus' design area, which is 1180 by 650.
pub(crate) fn on_stage(app: &App, x: f64, y: f64) -> Point {
    let area = app.wait_for("the drawing", || drawing(app)).rect;
    let scale = (f64::from(area.width) / 1180.0).min(f64::from(area.height) / 650.0);
    let (middle_x, middle_y) = area.centre();
    (
        middle_x + ((x - 590.0) * scale) as i32,
        middle_y + ((y - 325.0) * scale) as i32,
    )
}

#[test]
fn a_level_is_finished_with_the_arrows_then_paused_restarted_and_lost() {
    let app = Desktop::new().launch(&["--lang", "en"]);
    app.click(Role::Any, "Maze");
    wait_for_keyboard(&app);
    app.key("Right");
    app.wait_for_text("Level 1 · First Steps · Blocks: 0 of 14 · Points: 0");
    walk(&app, FIRST_LEVEL);
    walk(&app, "RR");
    app.key("Escape");
    app.wait_for_text("Paused · Level 2 · Zigzag · Blocks: 2 of 18 · Points: 16");
    app.key("Down Return");
    app.wait_for_text("Level 2 · Zigzag · Blocks: 0 of 18 · Points: 14");
    walk(&app, "RRRDDLU");
    app.wait_for_text("Game Over · Splash! You have nowhere to go.");
    app.wait_for_text("Points: 21");
    app.key_after_a_pause("Down Down Right");
    app.wait_for_text("New Game? · ");
    app.key("Down Right");
    app.wait_for_text("Level 1 · First Steps · Blocks: 0 of 14 · Points: 0");
}

#[test]
fn letters_work_with_caps_lock_on() {
    let app = maze(&Desktop::new());
    app.key("Caps_Lock Return Right n Right");
    app.wait_for_text("Level 2 · Zigzag · Blocks: 1 of 18 · Points: 2");
    app.key("r p");
    app.wait_for_text("Paused · Level 2 · Zigzag · Blocks: 0 of 18 · Points: 1");
    app.key("p q");
    app.wait_for_text("You left the game.");
    app.key("Escape");
    app.wait_for_text("Selected: Continue");
    app.key("q");
    assert!(app.wait_for_exit().success());
}

#[test]
fn the_mouse_highlights_and_chooses_in_menus() {
    let app = maze(&Desktop::new());
    app.move_to(on_stage(&app, 850.0, 310.0));
    app.move_to(on_stage(&app, 850.0, 314.0));
    app.wait_for_text("Selected: Instructions");
    app.click_at(on_stage(&app, 850.0, 314.0));
    app.wait_for_text("Coin: Worth 10 points.");
    app.click_at(on_stage(&app, 130.0, 46.0));
    app.wait_for_text("Thin Ice");
    app.click_at(on_stage(&app, 850.0, 373.0));
    app.wait_for_text("Choose a Level · ");
    app.click_at(on_stage(&app, 380.0, 140.0));
    app.wait_for_text("Level 3 · Frozen Heart");
}

#[test]
fn the_secret_leads_to_the_bonus_level_and_back_to_the_campaign() {
    let app = maze(&Desktop::new());
    let igloo = number_of("igloo");
    app.key(&format!(
        "Down Down Return {}Return",
        "Right ".repeat(igloo - 1)
    ));
    app.wait_for_text(&format!("Level {igloo} · The Igloo"));
    walk(&app, "RRRRRUURRRRRRR");
    app.wait_for_text("Right: Wall.");
    walk(&app, "RRR");
    app.wait_for_text("Bonus level · Treasure Cave");
    walk(&app, "RRRRRRRRRRR");
    app.wait_for_text(&format!("Level {} · ", igloo + 1));
    app.wait_for_text("Points: 118");
    app.key(&format!(
        "p Up Return Down Down Down Return {}",
        "Right ".repeat(igloo - 1)
    ));
    app.wait_for_text("Selected: The Igloo · 1 star");
    app.wait_for_text("Secret found!");
}

#[test]
fn a_key_held_through_the_finish_does_not_act_in_the_next_level() {
    let app = maze(&Desktop::new());
    app.key("Return");
    walk(&app, "RRRDDRRRRUU");
    // Only the key's repetition can cover the last three cells.
    app.key_down("Right");
    app.wait_for_text("Level 2");
    // Each look at the window takes long enough for more repetitions to arrive.
    for _ in 0..10 {
        assert!(app.shows("Blocks: 0 of 18 · Points: 14"));
    }
    app.key_up("Right");
    app.key("Right p");
    app.wait_for_text("Paused · Level 2 · Zigzag · Blocks: 1 of 18 · Points: 15");
}

#[test]
fn a_level_file_is_played_and_its_title_stays_text() {
    let app = with_level(&Desktop::new(), "; title: <b>Mine & yours\nSY.CF\n-D");
    app.wait_for_text("Level 1 · <b>Mine & yours · Blocks: 0 of 4");
    wait_for_keyboard(&app);
    walk(&app, "RD");
    app.wait_for_text("Well done! That was the last level.");
}

#[test]
fn a_bad_level_is_explained_and_the_window_goes_on() {
    let app = with_level(&Desktop::new(), "; title: Oops\nS..\n.?D");
    app.wait_for_text("Cannot open the level “mine.txt”");
    app.wait_for_text("Line 3, column 2: “?” is not a tile.");
    app.click(Role::Button, "OK");
    wait_for_keyboard(&app);
    app.key("Return");
    app.wait_for_text("Level 1 · First Steps");
}

#[test]
fn letters_do_nothing_to_the_maze_while_another_page_is_showing() {
    let app = maze(&Desktop::new());
    app.key("Return Right");
    for page in ["Paint", "Battle"] {
        app.click(Role::Any, page);
        app.wait_for_no_text("First Steps");
        app.key("r n q");
    }
    app.click(Role::Any, "Maze");
    wait_for_keyboard(&app);
    app.key("Right p");
    app.wait_for_text("Paused · Level 1 · First Steps · Blocks: 2 of 14 · Points: 2");
}

#[test]
fn with_animations_off_ice_turns_to_water_with_no_frame_between() {
    let app = unanimated("--S.D");
    // An animation would keep a shard of ice at this corner of the start until its last frame.
    let corner = on_stage(&app, 607.0, 294.0);
    let flag = on_stage(&app, 733.0, 300.0);
    app.wait_until("the red flag is drawn", || {
        matches!(app.pixel(flag), [0xd0..=0xff, 0..0x80, _])
    });
    let before = app.pixel(corner);
    walk(&app, "R");
    let after = app.wait_for("a change", || {
        Some(app.pixel(corner)).filter(|&now| now != before)
    });
    assert_eq!(after, WATER);
}

#[test]
fn with_animations_off_one_step_too_many_leaves_the_final_score_showing() {
    let app = unanimated("S.D");
    walk(&app, "RRR");
    app.key_after_a_pause("Down");
    app.wait_for_text("Selected: Main Menu");
    assert!(app.shows("That was the last level."));
}

#[test]
fn skipping_the_last_level_is_not_called_a_win() {
    let app = unanimated("S.D");
    app.key("n");
    app.wait_for_text("You skipped the last level.");
    assert!(!app.shows("Well done") && !app.shows("star"));
}

#[test]
fn a_stuck_player_sees_the_board_beside_the_menu() {
    let app = unanimated("DS.");
    walk(&app, "R");
    app.wait_for_text("Splash!");
    // The start, which has melted, is the middle of the board.
    let start = on_stage(&app, 390.0, 300.0);
    app.wait_until("the water is in plain sight", || app.pixel(start) == WATER);
}
