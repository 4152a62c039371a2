//! Keys do what was meant: on any layout, once when held, and only on their own screen.

use crate::battle::{ARGUMENTS, against_plain, host};
use crate::maze::{maze, wait_for_keyboard, walk, with_level};
use crate::maze_editor::editor;
use crate::support::{App, Desktop, Role};

/// Hardware codes, which name a key's place whatever the layout.
const Q: u8 = 24;
const R: u8 = 27;
const C: u8 = 54;
const Z: u8 = 52;
const CONTROL: u8 = 37;

/// A desktop whose keyboard has these `layouts`, with the first in use.
fn desktop_with(layouts: &str) -> Desktop {
    let desktop = Desktop::new();
    desktop.set_keyboard_layouts(layouts);
    desktop
}

#[test]
fn in_maze_the_latin_key_in_that_place_acts() {
    // Where the Latin Q is, Greek has a semicolon.
    for layouts in ["ru,us", "gr,us", "ru"] {
        let app = maze(&desktop_with(layouts));
        app.key("Return Right Right Right");
        app.key(&format!("{Z} {CONTROL}+{Z}"));
        app.wait_for_text("Blocks: 1 of 14");
        app.key(&format!("Caps_Lock {R} {Q}"));
        app.wait_for_text("You left the game. · Level 1 · First Steps · Blocks: 0 of 14");
    }
}

#[test]
fn in_the_editor_and_the_window_the_latin_key_in_that_place_acts() {
    let app = editor(&desktop_with("ru,us"));
    app.key(&format!("Right Right {C} space"));
    app.wait_for_text("column 3, row 2: Coin");
    app.key(&format!("{CONTROL}+{Z}"));
    app.wait_for_text("column 3, row 2: Ice");
    app.key(&format!("{CONTROL}+{Q}"));
    assert!(app.wait_for_exit().success());
}

#[test]
fn in_battle_the_latin_key_in_that_place_acts() {
    let app = desktop_with("ru,us").launch(&ARGUMENTS);
    app.click(Role::Button, "Easy");
    app.wait_for_text("Choose a creature");
    app.key("1");
    app.wait_for_text("What will");
    app.key(&R.to_string());
    app.wait_for_text("Round 1");
}

#[test]
fn arrows_pressed_after_getting_stuck_work_the_menu_only_after_a_pause() {
    let app = with_level(&Desktop::new(), "..S.D");
    app.wait_for_text("Blocks: 0 of");
    wait_for_keyboard(&app);
    walk(&app, "LLURURDDRUR");
    app.key("h");
    app.wait_for_text("Selected: Undo the Move · The flag is out of reach");
    app.key_after_a_pause("Down Down");
    app.wait_for_text("Selected: Restart the Game");
}

#[test]
fn q_pressed_again_and_again_only_leaves_the_game_and_there_is_a_way_back() {
    let app = maze(&Desktop::new());
    app.key("Return Right q q q q Return p");
    app.wait_for_text("Paused · Level 1 · First Steps · Blocks: 1 of 14");
}

/// Holds `key` down until it has repeated many times.
fn hold(app: &App, key: &str) {
    app.key_down(key);
    app.send_blindly("sleep 2");
    app.key_up(key);
}

#[test]
fn a_held_enter_presses_one_button() {
    let app = Desktop::new().launch(&ARGUMENTS);
    app.wait_until("a level has the focus", || {
        app.find(Role::Button, "Normal").focused
    });
    hold(&app, "Return");
    app.wait_for_text("Choose a creature");
    app.menu(&["Play", "Leave the Arena"]);
    app.wait_for_text("You will not be able to go back to this battle.");
    app.key("Tab");
    hold(&app, "Return");
    app.find(Role::Button, "Host a Battle");
}

#[test]
fn enter_pressed_for_a_move_does_not_dismiss_the_result() {
    let (app, plain) = against_plain(&Desktop::new(), "Verde");
    let presses = "Return ".repeat(30);
    std::thread::scope(|scope| {
        scope.spawn(|| plain.leave_after_the_round());
        app.key(&format!("--delay 100 {presses}"));
    });
    app.wait_for_text("The other player left.");
}

#[test]
fn the_arrows_do_not_leave_a_menu_that_has_one_item_to_choose() {
    let app = Desktop::new().launch(&ARGUMENTS);
    host(&app, "Azul");
    app.menu(&["Network"]);
    app.find(Role::MenuItem, "Disconnect");
    app.key("Down Down Up Tab Down Return");
    app.find(Role::Button, "Host a Battle");
}

#[test]
fn a_held_f5_starts_the_test_and_does_not_end_it() {
    let app = editor(&Desktop::new());
    app.key_down("F5");
    app.wait_for_text("Blocks: 0 of");
    // Each look at the window takes long enough for more repetitions to arrive.
    app.send_blindly("sleep 1");
    assert!((0..10).all(|_| app.shows("Back to the Editor")));
    app.key_up("F5");
}

#[test]
fn steps_after_a_pause_that_was_not_meant_stop_at_the_main_menu() {
    let app = maze(&Desktop::new());
    app.key("Return Right p Up Right Up Right Up Right Return");
    app.wait_for_text("Blocks: 1 of 14");
}

#[test]
fn a_click_on_the_tab_of_the_page_in_front_leaves_the_keyboard_with_the_page() {
    let app = maze(&Desktop::new());
    app.key("Return");
    app.click(Role::Tab, "Maze");
    wait_for_keyboard(&app);
    app.key("Right");
    app.wait_for_text("Blocks: 1 of 14");
}

#[test]
fn a_dismissed_menu_gives_the_keyboard_back_to_battles_buttons() {
    let app = Desktop::new().launch(&ARGUMENTS);
    app.menu(&["Network"]);
    app.find(Role::MenuItem, "Join…");
    app.key("Escape");
    app.wait_until("a button has the keyboard", || {
        app.widgets()
            .iter()
            .any(|widget| widget.focused && widget.role == Role::Button)
    });
}
