//! The rooms of the Join dialog. Other tests' rooms show too, so each test's names are its own,
//! and start with a digit to be at the top of the list.

use crate::battle::{ARGUMENTS, host};
use crate::support::{App, Desktop, Role, Room, Widget, unique_name};

/// Opens the Join dialog, and waits for the room called `name`.
fn look_for(app: &App, name: &str) {
    app.menu(&["Network", "Join…"]);
    app.find(Role::ListItem, name);
}

/// Moves the pointer about the row of `name`, which holds every row in its place.
fn aim_at(app: &App, name: &str) {
    let row = app.find(Role::ListItem, name).rect;
    app.move_to(row.at(20, 5));
    app.move_to(row.centre());
}

#[test]
fn a_click_on_a_room_asks_for_a_name_and_then_joins_it() {
    let desktop = Desktop::new();
    let (azul, name) = (desktop.launch(&ARGUMENTS), unique_name("1 <b>Azul"));
    host(&azul, &name);
    let verde = desktop.launch_in("verde", &ARGUMENTS);
    look_for(&verde, &name);
    aim_at(&verde, &name);
    verde.click(Role::ListItem, &name);
    verde.wait_for_text("Type your name");
    verde.fill("Your name", "Verde");
    aim_at(&verde, &name);
    verde.click(Role::ListItem, &name);
    verde.wait_for_text(&format!("The battle against {name} begins!"));
}

#[test]
fn a_room_that_ends_under_the_pointer_keeps_its_place_until_the_pointer_leaves() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let name = unique_name("2 Roxo");
    let room = Room::open("loopback", &name);
    look_for(&app, &name);
    aim_at(&app, &name);
    drop(room);
    app.wait_until("the room is marked", || {
        app.find(Role::ListItem, &name).description == "This room has closed"
    });
    app.move_to(app.find(Role::Entry, "Address").rect.centre());
    app.wait_for_no_text(&name);
}

#[test]
fn the_keyboard_stays_on_its_room_as_another_comes_and_enter_joins_it() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let [first, second] = ["3 Amarelo", "4 Branco"].map(unique_name);
    let _second = Room::open("loopback", &second);
    look_for(&app, &second);
    app.fill("Your name", "Verde");
    app.key("Tab");
    app.wait_until("the room has the keyboard", || {
        let row = app.find(Role::ListItem, &second);
        if !row.focused {
            let is_below = |it: &Widget| it.focused && it.rect.y > row.rect.y;
            let has_passed = app.widgets().iter().any(is_below);
            app.key(if has_passed { "Up" } else { "Down" });
        }
        row.focused
    });
    let _first = Room::open("loopback", &first);
    app.find(Role::ListItem, &first);
    let row = app.find(Role::ListItem, &second);
    assert!(row.focused && row.checked);
    app.key("Return");
    app.wait_for_text("Waiting for an opponent…");
}

#[test]
fn with_no_room_found_the_dialog_points_to_the_address() {
    let app = Desktop::new().launch_with(&ARGUMENTS, &[("RECREIO_DISCOVERY", "off")]);
    app.menu(&["Network", "Join…"]);
    app.wait_for_text("type its address below");
    app.fill("Your name", "Verde");
    app.key("Tab");
    app.wait_until("Tab skips the empty list", || {
        app.find(Role::Entry, "Address").focused
    });
}
