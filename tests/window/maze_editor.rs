//! The level editor, used with real keys and clicks.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::maze::wait_for_keyboard;
use crate::support::{App, Desktop, Role};

/// The window, in English, in the editor.
pub(crate) fn editor(desktop: &Desktop) -> App {
    let app = desktop.launch(&["--lang", "en", "--page", "maze"]);
    wait_for_keyboard(&app);
    app.key("Up Up Return");
    wait_for_focus(&app, "Map, column 2, row 2: Start");
    app
}

/// Waits until the keyboard is with a widget whose name has this `part`.
fn wait_for_focus(app: &App, part: &str) {
    app.wait_until(part, || {
        app.widgets()
            .iter()
            .any(|widget| widget.focused && widget.name.contains(part))
    });
}

#[test]
fn a_level_is_made_scored_saved_opened_and_played() {
    let desktop = Desktop::new();
    let app = editor(&desktop);
    app.fill("Height", "3");
    app.key("Return");
    app.wait_for_text("Place the finish.");
    // These letters are keys of the game, and of the board.
    app.fill("Title", "xrnq");
    app.key("Home Delete");
    app.click(Role::Button, "Coin");
    let board = app.find(Role::Any, "Map, column 2, row 2: Start").rect;
    app.click_at(board.centre());
    wait_for_focus(&app, "Map, column 6, row 2: Coin");
    app.key("d Right space");
    app.wait_for_text("Best score: 14 points.");

    app.key("ctrl+s");
    app.choose_file(&desktop.home().join("mine"));
    app.wait_for_no_text("not saved");
    let path = desktop.home().join("mine.txt");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "; format: 1\n; title: rnq\nWWWWWWWWWWW\nWS...CD...W\nWWWWWWWWWWW\n"
    );

    app.click(Role::Button, "New");
    app.find(Role::Label, "Level");
    app.click(Role::Button, "Open…");
    app.choose_file(&path);
    app.wait_for_text("Best score: 14 points.");
    app.click(Role::Button, "▶ Test");
    wait_for_focus(&app, "rnq");
    app.key("Right Right Right Right Right");
    app.wait_for_text("You finished the test with 14 points.");
}

#[test]
fn closing_asks_about_an_unsaved_level_even_from_the_menu() {
    let desktop = Desktop::new();
    let app = editor(&desktop);
    app.key("Right Delete");
    app.wait_for_text("Place the start.");
    app.key("Escape");
    wait_for_keyboard(&app);
    app.close();
    app.wait_for_text("Save the level in the editor?");
    app.click(Role::Button, "Cancel");
    app.wait_for_no_text("Save the level in the editor?");
    app.close();
    app.click(Role::Button, "Discard");
    assert!(app.wait_for_exit().success());
    assert_eq!(backups(&desktop), 0);
}

/// How many copies of unsaved levels are on the disk.
fn backups(desktop: &Desktop) -> usize {
    let folders = fs::read_dir(desktop.home().join(".local/share/recreio/unsaved-levels"));
    let folders = folders.into_iter().flatten().flatten();
    folders
        .filter(|folder| folder.path().join("level.txt").exists())
        .count()
}

#[test]
fn an_unsaved_level_is_back_in_the_editor_after_a_kill() {
    let desktop = Desktop::new();
    let app = editor(&desktop);
    app.fill("Title", "Z");
    app.wait_until("the copy is written", || backups(&desktop) == 1);
    app.kill();
    let app = editor(&desktop);
    app.wait_for_text("not saved");
    assert_eq!(app.find(Role::Entry, "Title").text, "Z");
}

#[test]
fn a_logout_keeps_the_last_change_to_the_level() {
    let desktop = Desktop::new();
    let app = editor(&desktop);
    app.fill("Title", "Z");
    app.wait_for_text("not saved");
    app.signal("TERM");
    assert!(app.wait_for_exit().success());
    let app = editor(&desktop);
    app.wait_for_text("not saved");
    assert_eq!(app.find(Role::Entry, "Title").text, "Z");
}

#[test]
fn a_safety_copy_that_cannot_be_written_is_told() {
    let desktop = Desktop::new();
    let data = desktop.home().join(".local/share/recreio");
    fs::create_dir_all(&data).unwrap();
    // Not even root can write under a file.
    fs::write(data.join("unsaved-levels"), "").unwrap();
    let app = editor(&desktop);
    app.key("Right Delete");
    app.wait_for_text(
        "No safety copy could be kept, so save your level. Part of that path is a file",
    );
}

#[test]
fn a_level_that_something_else_changed_can_be_saved_as_a_copy() {
    let desktop = Desktop::new();
    let (path, copy) = (
        desktop.home().join("pond.txt"),
        desktop.home().join("mine.txt"),
    );
    fs::write(&path, "S.D\n").unwrap();
    let app = editor(&desktop);
    app.key("ctrl+o");
    app.choose_file(&path);
    app.wait_for_text("pond.txt");
    app.fill("Title", "Mine");
    fs::write(&path, "S..D\n").unwrap();
    app.key("ctrl+s");
    app.wait_for_text("“pond.txt” was changed somewhere else");
    app.click(Role::Button, "Save a Copy");
    app.choose_file(&copy);
    app.wait_for_no_text("not saved");
    assert_eq!(fs::read_to_string(path).unwrap(), "S..D\n");
    assert!(fs::read_to_string(copy).unwrap().contains("title: Mine"));
}

#[test]
fn the_board_tells_a_screen_reader_what_the_level_lacks() {
    let app = editor(&Desktop::new());
    app.key("Right Delete");
    app.wait_until("the board says it", || {
        let board = app.try_find(Role::Any, "Map, column 2, row 2: Ice");
        board.is_some_and(|board| board.description == "Not ready yet\nPlace the start.")
    });
}

#[test]
fn tab_reaches_the_fields_and_the_palette() {
    let app = editor(&Desktop::new());
    app.key("shift+Tab shift+Tab shift+Tab shift+Tab");
    app.type_text("Z");
    app.key("shift+Tab space");
    app.wait_until("the last piece is chosen", || {
        app.find(Role::Button, "Hole").checked
    });
    assert_eq!(app.find(Role::Entry, "Title").text, "Z");
}

#[test]
fn a_title_with_a_nul_opens_in_the_editor() {
    let desktop = Desktop::new();
    let path = desktop.home().join("odd.txt");
    fs::write(&path, "; title: a\0b\nSD").unwrap();
    let app = editor(&desktop);
    app.key("ctrl+o");
    app.choose_file(&path);
    app.wait_for_text("Best score: 1 point.");
    assert_eq!(app.find(Role::Entry, "Title").text, "a b");
}

#[test]
fn a_title_past_the_limit_is_refused_with_a_message_and_a_files_is_kept_whole() {
    let desktop = Desktop::new();
    let (path, title, tip) = (
        desktop.home().join("long.txt"),
        "é".repeat(100),
        "x".repeat(500_000),
    );
    let level = format!("; format: 1\n; title: {title}\n; tip: {tip}\nS.D\n");
    fs::write(&path, &level).unwrap();
    let app = editor(&desktop);
    app.key("ctrl+o");
    app.choose_file(&path);
    app.wait_for_text("Best score: 2 points.");
    assert_eq!(app.find(Role::Entry, "Tip").text, "x".repeat(399) + "…");
    app.click(Role::Entry, "Title");
    app.key("End a");
    app.wait_for_text("there is room for 100 letters.");
    assert_eq!(app.find(Role::Entry, "Title").text, title);
    app.key("Return Right c space ctrl+s");
    app.wait_until("the level is saved", || {
        fs::read_to_string(&path).is_ok_and(|saved| saved == level.replace("S.D", "SCD"))
    });
}

#[test]
fn a_right_click_in_mid_drag_takes_the_stroke_back() {
    let app = editor(&Desktop::new());
    let (x, y) = app
        .find(Role::Any, "Map, column 2, row 2: Start")
        .rect
        .centre();
    app.move_to((x, y));
    app.button_down(1);
    app.wait_for_text("not saved");
    app.send_blindly(&format!(
        "mousemove {} {y} click 3 mousemove {x} {y} mouseup 1",
        x + 150
    ));
    app.wait_for_no_text("not saved");
    wait_for_focus(&app, "Map, column 6, row 4: Coin");
    assert!(!app.find(Role::Button, "Undo").sensitive);
}

#[test]
fn keys_reach_the_board_after_a_click_and_an_emptied_size_stays_as_it_was() {
    let app = editor(&Desktop::new());
    let field = app.find(Role::Entry, "Width").rect;
    let wait_for_width = |width: &str| {
        wait_for_focus(&app, "Map, column");
        app.wait_until(width, || app.find(Role::Entry, "Width").text == width);
    };
    app.click_at(field.at(field.width - 8, field.height / 2));
    wait_for_width("12");
    app.key("ctrl+z");
    wait_for_width("11");
    app.fill("Width", "");
    app.click(Role::Button, "Coin");
    wait_for_width("11");
    app.fill("Title", "a");
    app.click(Role::Button, "Key");
    wait_for_focus(&app, "Map, column");
}

#[test]
fn the_second_half_of_a_double_click_paints_nothing_in_the_editor_that_it_opened() {
    let desktop = Desktop::new();
    // However slow the machine, the two clicks below then count as a double click.
    desktop.set_up_gtk("gtk-double-click-time=600000");
    let app = desktop.launch(&["--lang", "en", "--page", "maze"]);
    wait_for_keyboard(&app);
    // On the menu's button, and then on the board.
    let (x, y) = app.window().at(760, 514);
    app.click_at((x, y));
    wait_for_focus(&app, "Map, ");
    app.click_at((x, y));
    // A click elsewhere paints, and is then all that there is to undo.
    app.click_at((x - 200, y));
    app.wait_for_text("not saved");
    app.key("ctrl+z");
    app.wait_for_no_text("not saved");
}

#[test]
fn undo_and_redo_work_while_a_field_has_the_keyboard() {
    let app = editor(&Desktop::new());
    for (field, before, typed) in [("Title", "", "Pond"), ("Width", "11", "8")] {
        app.fill(field, typed);
        for (key, text) in [("ctrl+z", before), ("ctrl+y", typed)] {
            app.key(key);
            app.wait_until(key, || app.find(Role::Entry, field).text == text);
        }
    }
}

#[test]
fn quitting_shows_what_it_asks_about_and_remembers_the_page_that_was_left() {
    let desktop = Desktop::new();
    let app = editor(&desktop);
    app.key("Right Delete Escape");
    wait_for_keyboard(&app);
    app.key("alt+2");
    app.wait_until("Battle shows", || app.find(Role::Tab, "Battle").checked);
    app.key("ctrl+q");
    app.wait_for_text("Save the level in the editor?");
    app.wait_for_text("Place the start.");
    app.click(Role::Button, "Discard");
    assert!(app.wait_for_exit().success());
    let app = desktop.launch(&["--lang", "en"]);
    assert!(app.find(Role::Tab, "Battle").checked);
}

#[test]
fn the_main_menu_tells_of_a_level_that_was_kept_until_it_is_opened() {
    const NEWS: &str = "Your unsaved level is waiting in the Level Editor";
    let desktop = Desktop::new();
    let app = editor(&desktop);
    app.fill("Title", "Z");
    app.wait_for_text("not saved");
    app.signal("HUP");
    assert!(app.wait_for_exit().success());
    let app = desktop.launch(&["--lang", "en"]);
    app.click(Role::Button, NEWS);
    app.wait_for_text("not saved");
    assert_eq!(app.find(Role::Entry, "Title").text, "Z");
    app.key("Escape");
    wait_for_keyboard(&app);
    assert!(!app.shows(NEWS));
}

#[test]
fn the_second_half_of_a_double_click_on_a_bar_presses_nothing_in_the_editor_under_it() {
    let desktop = Desktop::new();
    // However slow the machine, the two clicks below then count as a double click.
    desktop.set_up_gtk("gtk-double-click-time=600000");
    let app = editor(&desktop);
    let menu = app.find(Role::Button, "← Menu").rect.centre();
    app.key("F5");
    app.wait_for_text("Back to the Editor");
    app.click_at(menu);
    wait_for_focus(&app, "Map, ");
    app.click_at(menu);
    app.key("Right Delete");
    app.wait_for_text("Place the start.");
}
