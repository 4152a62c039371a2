//! Maze, played with the pointer alone.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::maze::{choose, maze, on_stage, with_level};
use crate::support::{App, Desktop, Point};

/// The middle of a tile, on a board of five by three with no tip.
fn tile(app: &App, (x, y): (i32, i32)) -> Point {
    on_stage(
        app,
        f64::from(590 + (x - 2) * 68),
        f64::from(311 + (y - 1) * 68),
    )
}

/// The window on such a board, once it is drawn.
fn on_the_pond(desktop: &Desktop) -> App {
    let app = with_level(desktop, "S....\n.....\n....D");
    app.wait_for_text("Blocks: 0 of 14");
    let ice = tile(&app, (2, 1));
    app.wait_until("the ice is drawn", || app.pixel(ice)[2] > 0xf0);
    app
}

#[test]
fn a_level_is_cleared_by_clicks_and_a_drag_and_left_with_no_key() {
    let app = on_the_pond(&Desktop::new());
    app.click_at(tile(&app, (3, 2)));
    app.wait_for_text("Click a tile in your row or column");
    app.click_at(tile(&app, (4, 0)));
    app.wait_for_text("Blocks: 4 of 14");
    // Down a wrong way and back, before the right one.
    let path = [
        (4, 0),
        (4, 1),
        (3, 1),
        (3, 2),
        (1, 2),
        (3, 2),
        (3, 1),
        (0, 1),
        (0, 2),
    ];
    app.drag(&path.map(|at| tile(&app, at)));
    app.wait_for_text("Blocks: 10 of 14 · Points: 10");
    app.click_at(tile(&app, (4, 2)));
    app.wait_for_text("Perfect! 3 stars");
    choose(&app, "Main Menu", (590.0, 532.0));
    app.wait_for_text("Thin Ice · Selected: Start");
}

#[test]
fn a_drag_into_a_dead_end_can_go_back_before_the_card_comes() {
    let app = on_the_pond(&Desktop::new());
    app.move_to(tile(&app, (1, 0)));
    app.button_down(1);
    for (blocks, at) in [(1, (1, 2)), (3, (0, 2)), (4, (0, 1))] {
        app.wait_for_text(&format!("Blocks: {blocks} of 14"));
        app.move_to(tile(&app, at));
    }
    app.wait_for_text("Splash!");
    app.move_to(tile(&app, (0, 2)));
    app.button_up(1);
    app.wait_for_no_text("Splash!");
    app.wait_for_text("Blocks: 4 of 14");
}

#[test]
fn the_keys_that_are_drawn_are_buttons() {
    let app = maze(&Desktop::new());
    choose(&app, "Endless Play", (850.0, 431.0));
    app.wait_for_text("Selected: Easy");
    let one = on_stage(&app, 555.0, 156.0);
    app.wait_until("the key is drawn", || {
        app.pixel(on_stage(&app, 500.0, 156.0)) == [255; 3]
    });
    app.click_at(one);
    app.wait_for_text("Endless Play · Lake 1 ·");
    choose(&app, "Easy", (850.0, 288.0));
    app.wait_for_text("Easy · Lake 1 · Blocks: 0 of");
    let pause = on_stage(&app, 1150.0, 624.0);
    app.wait_until("the game is paused", || {
        app.click_at(pause);
        app.shows("Paused")
    });
}

#[test]
fn a_long_list_scrolls_by_the_wheel_by_its_bar_and_by_a_drag() {
    let desktop = Desktop::new();
    fs::write(
        desktop.home().join("long.gelo"),
        "[level]\nSD\n".repeat(100),
    )
    .unwrap();
    let app = desktop.launch(&["--lang", "en", "long.gelo"]);
    app.wait_for_text("long · 0 of 300 stars · Selected: Level 1");
    app.scroll(on_stage(&app, 590.0, 84.0), 2);
    app.wait_for_text("Selected: Level 17");
    app.click_at(on_stage(&app, 1159.0, 575.0));
    app.wait_for_text("Selected: Level 25");
    app.drag(&[on_stage(&app, 90.0, 530.0), on_stage(&app, 90.0, 280.0)]);
    choose(&app, "Level 41", (90.0, 160.0));
    app.wait_for_text("Level 41 · Blocks: 0 of 1");
}

#[test]
fn the_undo_key_stays_under_the_pointer_as_it_leads_out_of_a_dead_end() {
    let app = on_the_pond(&Desktop::new());
    let origin = on_stage(&app, 0.0, 615.0);
    let undo_key = || {
        let is_key = |&at: &Point| app.pixel(at).iter().all(|&channel| channel > 0xc0);
        (50..200)
            .map(|step| (origin.0 + step * 5, origin.1))
            .find(is_key)
    };
    app.key("Right Down Down Left");
    app.wait_for_text("Blocks: 4 of 14");
    let key = undo_key().unwrap();
    app.key("Up");
    app.wait_for_text("Splash!");
    app.wait_until("two moves are undone", || {
        app.click_at((key.0 + 8, key.1));
        !app.shows("Blocks: 5") && !app.shows("Blocks: 4")
    });
    assert!(app.shows("Level 1 · Blocks:") && !app.shows("skipped"));
}
