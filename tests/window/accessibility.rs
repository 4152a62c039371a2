//! What a screen reader finds: on every screen, each control has a name, and each icon a tooltip.

use crate::listener::{self, Listener};
use crate::support::{App, Desktop, Role, Widget, is_first_gtk};

/// Whether a screen reader would say nothing for `widget`, or the name of a type.
fn is_nameless(widget: &Widget) -> bool {
    let is_type = |word: &str| {
        word.starts_with("Gtk") || (word.starts_with("Recreio") && word == widget.name)
    };
    widget.name.is_empty() || widget.name.starts_with('_') || widget.name.split(' ').any(is_type)
}

/// Whether `widget` is a button with only a picture, and no tooltip to explain it.
fn is_unexplained(widget: &Widget) -> bool {
    let is_picture = widget.role == Role::Button && widget.labels.is_empty();
    // Later GTKs do not tell of a tooltip that repeats the name.
    is_picture && widget.description.is_empty() && is_first_gtk()
}

/// Waits for `landmark`, and fails on any control beside it that lacks a name or a tooltip.
#[track_caller]
fn check_screen(app: &App, landmark: &str) {
    use Role::*;
    app.wait_for_text(landmark);
    let faulty: Vec<_> = (app.widgets().iter())
        .filter(|widget| matches!(widget.role, Button | ComboBox | Entry | Slider | Tab))
        .filter(|widget| is_nameless(widget) || is_unexplained(widget))
        .map(Widget::to_string)
        .collect();
    assert!(faulty.is_empty(), "beside {landmark}: {faulty:#?}");
}

#[test]
fn every_control_of_paint_has_a_name() {
    let app = Desktop::new().launch(&["--lang", "en"]);
    check_screen(&app, "Pencil");
    app.click(Role::Button, "House");
    app.key("ctrl+r");
    check_screen(&app, "Angle");
    app.key("Escape ctrl+n");
    check_screen(&app, "Cancel");
    app.click(Role::Button, "Keep in the Gallery");
    app.wait_for_text("0 shapes");
    for (button, landmark) in [
        ("Brushes", "Kaleidoscope"),
        ("Stamps", "Jaguar"),
        ("New", "Capybara"),
        ("Back to the Drawing", "Jaguar"),
        ("Gallery", "Put in the bin"),
    ] {
        app.click(Role::Button, button);
        check_screen(&app, landmark);
    }
}

#[test]
fn every_control_of_battle_has_a_name() {
    let app = Desktop::new().launch(&["--lang", "en", "--page", "battle"]);
    check_screen(&app, "Easy");
    app.key("F1");
    check_screen(&app, "Types");
    app.key("Escape");
    for item in ["Join…", "Host…"] {
        app.menu(&["Network", item]);
        check_screen(&app, "Your name");
        app.click(Role::Button, "Cancel");
        app.wait_for_no_text("Your name");
    }
    app.menu(&["Play", "Easy"]);
    check_screen(&app, "Punch");
}

#[test]
fn every_control_of_the_level_editor_has_a_name() {
    let app = Desktop::new().launch(&["--lang", "en", "--page", "maze"]);
    app.wait_for_text("Selected:");
    app.key("Up Up Return");
    check_screen(&app, "Width");
    app.key("ctrl+question");
    check_screen(&app, "On every page");
}

#[test]
fn a_turn_on_a_hidden_page_is_announced_and_the_window_keeps_its_name() {
    let app = Desktop::new().launch(&["--lang", "en", "--page", "battle"]);
    let listener = Listener::new(&app);
    app.click(Role::Button, "Easy");
    app.wait_for_text("Punch");
    app.key("alt+3");
    listener.wait_for("Battle: Your turn");
    let is_titled = |widget: &Widget| widget.name.trim() == "Maze – Recreio";
    assert!(app.widgets().first().is_some_and(is_titled));
}

#[test]
fn a_question_is_named_and_described_by_its_words() {
    let app = Desktop::new().launch(&["--lang", "en"]);
    app.click(Role::Button, "House");
    app.key("ctrl+n");
    let question = app.find(Role::Dialog, "Save the drawing “Untitled”?");
    assert!(
        question.description.ends_with("will be lost."),
        "{question}"
    );
}

#[test]
fn a_screen_reader_gets_roles_that_it_speaks_for_dialogs_and_toggle_buttons() {
    let app = Desktop::new().launch(&["--lang", "en"]);
    let listener = Listener::new(&app);
    if is_first_gtk() {
        listener.wait_for_role("Mute", listener::CHECK_BOX);
        listener.wait_for_role("Pencil", listener::RADIO_BUTTON);
    }
    app.key("ctrl+s");
    listener.wait_for_role("Save As", listener::DIALOG);
}

#[test]
fn a_profile_name_that_is_taken_is_announced() {
    let app = Desktop::new().launch(&["--lang", "en"]);
    let listener = Listener::new(&app);
    app.key("alt+0");
    app.click(Role::Button, "New Profile");
    app.fill("Your name", "Pompom");
    app.key("Return");
    listener.wait_for("Someone has that name already.");
}

#[test]
fn tab_reaches_the_list_of_shortcuts_and_a_screen_reader_reads_it_there() {
    let app = Desktop::new().launch(&["--lang", "en"]);
    app.key("ctrl+question");
    app.wait_for_text("On every page");
    app.key("Tab Tab Tab");
    app.wait_until("the list has the keyboard", || {
        let is_list = |it: &Widget| it.focused && it.description.contains("Ctrl+S\nSave");
        app.widgets().iter().any(is_list)
    });
}
