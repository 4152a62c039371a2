//! Maze's undo, hints, stars, saved progress and endless play, with real keys.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::maze::{FIRST_LEVEL, maze, wait_for_keyboard, walk, with_level};
use crate::support::{App, Desktop};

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
fn a_logout_keeps_the_last_move() {
    let desktop = Desktop::new();
    let app = maze(&desktop);
    app.key("Return");
    walk(&app, FIRST_LEVEL);
    walk(&app, "RR");
    app.wait_for_text("Blocks: 2 of 18");
    app.signal("TERM");
    assert!(app.wait_for_exit().success());

    let app = maze(&desktop);
    app.wait_for_text("Selected: Continue");
    app.key("Return");
    app.wait_for_text("Level 2 · Zigzag · Blocks: 2 of 18 · Points: 16");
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
            text.strip_prefix("Easy · Lake ")?
                .split(' ')
                .next()?
                .parse()
                .ok()
        };
        app.texts().iter().find_map(seed)
    });
    app.key("n");
    app.wait_for_text(&format!("Easy · Lake {} · Blocks: 0 of", seed + 1));
}

#[test]
fn endless_play_starts_at_the_seed_that_was_typed() {
    let app = maze(&Desktop::new());
    app.key("Down Down Down Return 4 9 BackSpace KP_2 Down");
    app.wait_for_text("Endless Play · Lake 42 · Selected: Normal");
    app.key("Return");
    app.wait_for_text("Normal · Lake 42 · Blocks: 0 of");
}
