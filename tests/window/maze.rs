//! Maze, played with real keys and clicks.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::support::{App, Desktop, Point, Role};

/// The whole of the first level.
const FIRST_LEVEL: &str = "RRRDDRRRRUURRR";

/// The window on the Maze page, in English.
fn maze(desktop: &Desktop) -> App {
    let app = desktop.launch(&["--lang", "en", "--page", "maze"]);
    wait_for_keyboard(&app);
    app
}

/// The window, in English, opened on a level file that holds `text`.
fn with_level(desktop: &Desktop, text: &str) -> App {
    fs::write(desktop.home().join("mine.txt"), text).unwrap();
    desktop.launch(&["--lang", "en", "mine.txt"])
}

/// Waits until the game has the keyboard.
fn wait_for_keyboard(app: &App) {
    app.wait_until("the game has the keyboard", || {
        app.widgets()
            .iter()
            .any(|widget| widget.focused && widget.name.contains(" · "))
    });
}

/// Presses an arrow for each of the letters `U D L R`.
fn walk(app: &App, route: &str) {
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

/// Walks the steps that the hint names, until it has led out of the level.
fn follow_the_hint(app: &App) {
    let summary = || {
        app.texts()
            .into_iter()
            .find(|text| text.contains(" · Blocks: "))
    };
    app.wait_for_text("Follow the arrows to three stars!");
    while let Some(before) = summary()
        && let Some((_, steps)) = before.split_once("Next steps: ")
    {
        let route: String = steps
            .split(", ")
            .map(|step| step[..1].to_uppercase())
            .collect();
        walk(app, &route);
        // The pause shows that every step has arrived.
        app.key("p");
        app.wait_for_text("Paused");
        app.key("p");
        app.wait_for_no_text("Paused");
    }
}

/// The place on the screen of a point of the menus' stage, which is 1180 by 650.
fn on_stage(app: &App, x: f64, y: f64) -> Point {
    let area = app
        .wait_for("the drawing", || {
            app.widgets()
                .into_iter()
                .find(|widget| widget.role != Role::Label && widget.name.contains(" · "))
        })
        .rect;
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
    app.wait_for_text("Game Over · Splash! Pompom has nowhere to go.");
    app.wait_for_text("Points: 21");
    app.key("Down Down Right");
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
    app.wait_for_text("You ended the game.");
    app.key("Escape");
    app.wait_for_text("Selected: Start");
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
fn a_stuck_player_undoes_and_follows_the_hint_to_three_stars() {
    let app = maze(&Desktop::new());
    app.key("Return n");
    walk(&app, "RRRDDLU");
    app.wait_for_text("Splash!");
    app.key("h");
    app.wait_for_text("The flag is out of reach: undo 2 moves. For three stars, undo 3 moves.");
    app.key("z BackSpace ctrl+z ctrl+y y z");
    app.wait_for_text("Blocks: 5 of 18");
    app.key("h");
    app.wait_for_text("The arrows lead to the flag. For three stars, undo 1 move.");
    app.key("z");
    follow_the_hint(&app);
    app.wait_for_text("Level 3 · Frozen Heart");
    app.wait_for_text("Perfect! 3 stars");
}

#[test]
fn a_game_quit_in_mid_level_is_continued_with_its_history_and_its_stars() {
    let desktop = Desktop::new();
    let app = maze(&desktop);
    app.key("Return");
    walk(&app, FIRST_LEVEL);
    walk(&app, "RRR");
    app.key("z ctrl+q");
    assert!(app.wait_for_exit().success());

    let app = maze(&desktop);
    app.wait_for_text("Selected: Continue");
    app.key("Return");
    app.wait_for_text("Level 2 · Zigzag · Blocks: 2 of 18 · Points: 16");
    app.key("y");
    app.wait_for_text("Points: 17");
    app.key("z z z z");
    app.wait_for_text("Level 1 · First Steps · Blocks: 13 of 14");
    app.key("p Up Return Down Down Down Return");
    app.wait_for_text("Selected: First Steps · 3 stars · Best: 14");
}

#[test]
fn a_damaged_progress_file_is_kept_and_the_player_is_told() {
    let desktop = Desktop::new();
    let folder = desktop.home().join(".local/share/recreio");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("maze-progress.json"), "{").unwrap();
    let app = desktop.launch(&["--lang", "en", "--page", "maze"]);
    app.wait_for_text("Its file is damaged.");
    assert_eq!(
        fs::read(folder.join("maze-progress.damaged-1.json")).unwrap(),
        b"{"
    );
}

#[test]
fn a_restart_during_a_slide_puts_the_box_back_and_can_be_undone() {
    let app = with_level(&Desktop::new(), "SY..........F\n-.D");
    app.wait_for_text("Right: Box.");
    wait_for_keyboard(&app);
    app.key("Right r p");
    app.wait_for_text("Paused · Level 1 · Blocks: 0 of");
    app.key("p");
    app.wait_for_text("Right: Box.");
    app.key("z");
    app.wait_for_text("Left: Water. Right: Ice.");
}

#[test]
fn an_endless_level_shows_its_seed_and_is_followed_by_the_next() {
    let app = maze(&Desktop::new());
    app.key("Down Down Down Return Return");
    let seed: u64 = app.wait_for("the seed", || {
        let seed = |text: &String| {
            text.strip_prefix("Easy · Seed ")?
                .split(' ')
                .next()?
                .parse()
                .ok()
        };
        app.texts().iter().find_map(seed)
    });
    app.key("n");
    app.wait_for_text(&format!("Easy · Seed {} · Blocks: 0 of", seed + 1));
}
