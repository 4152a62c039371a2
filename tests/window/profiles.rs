//! Profiles: keeping children's work apart, switching, deleting, and playing as a drawn character.

#![allow(clippy::unwrap_used)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::leaks::{self, Verdict};
use crate::maze::{FIRST_LEVEL, maze, wait_for_keyboard, walk};
use crate::support::{App, Desktop, Role, binary};

/// What Paint says of a crash copy.
const OFFER: &str = "Do you want it back?";
/// The colour of the body of `tests/samples/character.png`, which nothing else has.
const MAGENTA: [u8; 3] = [255, 0, 255];
/// The height of the row of tabs, whose corner has the profile's picture.
const TABS: i32 = 44;

/// Recreio's data folder, which is also the first profile's.
fn data(desktop: &Desktop) -> PathBuf {
    desktop.home().join(".local/share/recreio")
}

/// Stores a further profile called `name`, and gives its folder.
pub(crate) fn store_profile(desktop: &Desktop, id: u32, name: &str) -> PathBuf {
    let folder = data(desktop).join(format!("profiles/{id}"));
    fs::create_dir_all(&folder).unwrap();
    let details = format!(r#"{{"name": "{name}"}}"#);
    fs::write(folder.join("profile.json"), details).unwrap();
    folder
}

/// Gives the home the files of a release that had no profiles, in place of any others.
fn store_old_home(desktop: &Desktop) {
    let config = desktop.home().join(".config/recreio");
    for (from, to) in [("config", config), ("data", data(desktop))] {
        let _ = fs::remove_dir_all(&to);
        let from = format!("tests/samples/home-without-profiles/{from}/recreio");
        let copied = Command::new("cp").args(["-r", &from]).arg(to).status();
        assert!(copied.unwrap().success());
    }
}

/// The window on Paint, in English.
fn paint(desktop: &Desktop) -> App {
    desktop.launch(&["--lang", "en", "--page", "paint"])
}

/// Waits until the corner shows the profile called `name`.
#[track_caller]
fn expect_profile(app: &App, name: &str) {
    app.find(Role::Button, &format!("Profile: {name}"));
}

/// Opens the list, and clicks its button called `name`.
#[track_caller]
fn click_in_list(app: &App, name: &str) {
    app.click(Role::Button, "Profiles");
    app.find(Role::Button, "New Profile");
    app.click(Role::Button, name);
}

/// Switches to the profile called `name`, with nothing unsaved.
#[track_caller]
pub(crate) fn switch_to(app: &App, name: &str) {
    click_in_list(app, name);
    expect_profile(app, name);
}

/// Opens the dialog for a new profile, and types `name`.
fn name_new_profile(app: &App, name: &str) {
    click_in_list(app, "New Profile");
    app.fill("Your name", name);
}

/// Goes as far as the question whether to delete the profile called `name`.
fn ask_to_delete(app: &App, name: &str) {
    click_in_list(app, &format!("Change {name}"));
    app.click(Role::Button, "Delete");
    app.wait_for_text(&format!("Delete the profile “{name}”?"));
}

/// Waits until the profile in `folder` has a crash copy of a drawing.
fn wait_for_crash_copy(app: &App, folder: &Path) {
    app.wait_until("there is a crash copy", || {
        let copies = fs::read_dir(folder.join("recovery")).into_iter().flatten();
        copies
            .flatten()
            .any(|copy| copy.path().join("drawing.json").exists())
    });
}

/// Goes from Maze's main menu, with or without a game in hand, to the list of levels.
fn show_levels(app: &App) {
    app.key("alt+3");
    wait_for_keyboard(app);
    let summary = || app.texts().into_iter().find(|it| it.contains("Selected: "));
    while let Some(before) = summary().filter(|it| !it.contains("Choose a Level")) {
        app.key("Down");
        app.wait_until("the choice moves", || summary().as_ref() != Some(&before));
    }
    app.key("Return");
    app.wait_for_text("Selected: First Steps");
}

/// Checks that the window has all that the release with no profiles had stored.
#[track_caller]
fn expect_old_home(app: &App) {
    expect_profile(app, "Pompom");
    app.key("alt+1");
    app.wait_for_text("Recreio closed before “long-text.recreio” was saved.");
    app.key("alt+3");
    app.wait_for_text("Selected: Continue");
    show_levels(app);
    app.wait_for_text("First Steps · 3 stars · Best: 14");
}

/// How far from the left the middle of a character with this `body` is, if it shows below the tabs.
pub(crate) fn character_x(app: &App, body: [u8; 3]) -> Option<usize> {
    let (screen, top) = (app.screenshot(), app.window().y + TABS);
    let body = screen
        .enumerate_pixels()
        .filter(|&(_, y, colour)| y.cast_signed() > top && colour.0 == body);
    let places = Vec::from_iter(body.map(|(x, ..)| x as usize));
    (places.len() > 100).then(|| places.iter().sum::<usize>() / places.len())
}

/// Gives the first profile, João's, the sample character.
fn store_character(desktop: &Desktop) {
    let folder = data(desktop);
    fs::create_dir_all(&folder).unwrap();
    fs::copy("tests/samples/character.png", folder.join("character.png")).unwrap();
    fs::copy("tests/samples/profile-v1.json", folder.join("profile.json")).unwrap();
}

#[test]
fn a_profile_is_added_by_picture_alone_and_opens_next_time_with_no_question() {
    let desktop = Desktop::new();
    let app = paint(&desktop);
    click_in_list(&app, "New Profile");
    app.click(Role::Button, "Butterfly");
    app.click(Role::Button, "Done");
    expect_profile(&app, "Butterfly");
    app.key("ctrl+q");
    assert!(app.wait_for_exit().success());

    let app = paint(&desktop);
    expect_profile(&app, "Butterfly");
    assert!(app.widgets().iter().all(|it| it.role != Role::Dialog));
}

#[test]
fn a_name_is_shown_as_typed_and_another_s_is_refused() {
    let desktop = Desktop::new();
    store_profile(&desktop, 1, "Ana");
    let app = paint(&desktop);
    click_in_list(&app, "Change Pompom");
    app.fill("Your name", "ANA");
    app.key("Return");
    app.wait_for_text("Someone has that name already.");
    app.fill("Your name", "<b>../a_b&");
    app.key("Return");
    expect_profile(&app, "<b>../a_b&");
    app.find(Role::Label, "<b>../a_b&");
}

#[test]
fn two_profiles_keep_their_stars_and_crash_copies_apart_in_two_windows_at_once() {
    let desktop = Desktop::new();
    let ana = store_profile(&desktop, 1, "Ana");
    let first = maze(&desktop);
    first.key("Return");
    walk(&first, FIRST_LEVEL);
    first.wait_for_text("Level 2");

    let second = paint(&desktop);
    switch_to(&second, "Ana");
    second.click(Role::Button, "House");
    wait_for_crash_copy(&second, &ana);
    show_levels(&second);
    assert!(!second.shows("3 stars"));
    second.kill();
    first.key("ctrl+q");
    assert!(first.wait_for_exit().success());

    let app = paint(&desktop);
    expect_profile(&app, "Pompom");
    show_levels(&app);
    app.wait_for_text("First Steps · 3 stars");
    app.key("alt+1");
    app.find(Role::Button, "House");
    assert!(!app.shows(OFFER));
    // The second time shows that a page which was closed has let go of the copy.
    for _ in 0..2 {
        switch_to(&app, "Ana");
        app.wait_for_text(OFFER);
        switch_to(&app, "Pompom");
        assert!(!app.shows(OFFER));
    }
}

#[test]
fn switching_asks_about_unsaved_work_and_cancel_keeps_it() {
    let desktop = Desktop::new();
    store_profile(&desktop, 1, "Ana");
    let app = paint(&desktop);
    let clean = app.title();
    app.click(Role::Button, "House");
    wait_for_crash_copy(&app, &data(&desktop));
    let unsaved = app.title();
    assert_ne!(unsaved, clean);

    click_in_list(&app, "Ana");
    app.click(Role::Button, "Cancel");
    app.wait_for_no_text("Changes that are not saved will be lost.");
    expect_profile(&app, "Pompom");
    assert_eq!(app.title(), unsaved);

    click_in_list(&app, "Ana");
    app.click(Role::Button, "Discard");
    expect_profile(&app, "Ana");
    assert_eq!(app.title(), clean);
    app.wait_until("the copy of what was given up goes", || {
        fs::read_dir(data(&desktop).join("recovery"))
            .unwrap()
            .count()
            == 0
    });
}

#[test]
fn each_profile_has_its_own_name_in_battle() {
    let desktop = Desktop::new();
    store_old_home(&desktop);
    store_profile(&desktop, 1, "Ana");
    let app = desktop.launch(&["--lang", "en", "--page", "battle"]);
    for (profile, name) in [("Ana", ""), ("Pompom", "Turma")] {
        switch_to(&app, profile);
        app.click(Role::Button, "Host a Battle");
        assert_eq!(app.find(Role::Entry, "Your name").text, name);
        app.key("Escape");
        app.wait_for_no_text("Your name");
    }
}

#[test]
fn deleting_asks_first_and_the_first_profile_goes_like_any_other() {
    let desktop = Desktop::new();
    store_old_home(&desktop);
    store_profile(&desktop, 1, "Ana");
    let (app, progress) = (paint(&desktop), data(&desktop).join("maze-progress.json"));
    ask_to_delete(&app, "Pompom");
    app.click(Role::Button, "Cancel");
    app.wait_for_no_text("Delete the profile");
    ask_to_delete(&app, "Pompom");
    assert!(progress.exists());
    app.click(Role::Button, "Delete");
    expect_profile(&app, "Ana");
    app.wait_until("its files go", || !progress.exists());

    click_in_list(&app, "Change Ana");
    app.find(Role::Button, "Done");
    assert!(app.try_find(Role::Button, "Delete").is_none());
}

#[test]
fn a_window_sees_another_s_new_profile_but_cannot_delete_it_while_it_is_open() {
    let desktop = Desktop::new();
    let (first, second) = (paint(&desktop), paint(&desktop));
    name_new_profile(&second, "Bia");
    second.key("Return");
    expect_profile(&second, "Bia");
    // Once from another profile, and once from the same.
    for own in ["Pompom", "Bia"] {
        switch_to(&first, own);
        ask_to_delete(&first, "Bia");
        first.click(Role::Button, "Delete");
        first.wait_for_text("It is open in another window.");
        first.click(Role::Button, "OK");
        first.wait_for_no_text("It is open in another window.");
        expect_profile(&first, own);
    }
    second.kill();
    ask_to_delete(&first, "Bia");
    first.click(Role::Button, "Delete");
    expect_profile(&first, "Pompom");
}

#[test]
fn an_old_home_opens_whole_as_the_first_profile_however_its_first_start_is_killed() {
    let desktop = Desktop::new();
    for delay in [5, 30, 120, 500] {
        store_old_home(&desktop);
        let mut start = desktop.command(binary());
        let mut process = start.stderr(Stdio::null()).spawn().unwrap();
        thread::sleep(Duration::from_millis(delay));
        process.kill().unwrap();
        process.wait().unwrap();
        expect_old_home(&paint(&desktop));
    }
}

#[test]
fn a_kill_while_a_second_profile_is_added_leaves_it_whole_or_absent_and_the_first_whole() {
    let desktop = Desktop::new();
    // With no delay, the system kills it in the middle of writing the new profile.
    for delay in [None, Some(0), Some(30), Some(300)] {
        store_old_home(&desktop);
        let app = maze(&desktop);
        name_new_profile(&app, "Bia");
        if delay.is_none() {
            app.limit_file_size(10);
        }
        app.key("Return");
        match delay {
            Some(delay) => thread::sleep(Duration::from_millis(delay)),
            None => assert!(!app.wait_for_exit().success()),
        }
        app.kill();

        let app = paint(&desktop);
        app.click(Role::Button, "Profiles");
        app.find(Role::Button, "New Profile");
        let pencils = app.widgets().into_iter().map(|widget| widget.name);
        let mut names = pencils.filter(|name| name.starts_with("Change "));
        assert!(names.all(|name| name == "Change Pompom" || name == "Change Bia"));
        app.click(Role::Button, "Pompom");
        expect_old_home(&app);
    }
}

#[test]
fn a_drawn_character_walks_a_level_and_stands_by_the_arena_until_it_is_turned_off() {
    let desktop = Desktop::new();
    store_character(&desktop);
    let app = maze(&desktop);
    app.key("Return");
    app.wait_for_text("Blocks: 0 of");
    app.settle();
    let start = app.wait_for("the character is on the ice", || character_x(&app, MAGENTA));
    walk(&app, "RRR");
    app.wait_until("it has glided right", || {
        character_x(&app, MAGENTA).is_some_and(|x| x > start + 100)
    });

    app.key("alt+2");
    app.click(Role::Button, "Easy");
    let arena = app.find(Role::Any, "Arena").rect;
    let is_by_arena = || {
        character_x(&app, MAGENTA)
            .is_some_and(|x| x < (arena.x + arena.width / 6).cast_unsigned() as usize)
    };
    app.wait_until("it stands by the arena", is_by_arena);

    click_in_list(&app, "Play as Pompom");
    app.key("Escape");
    app.wait_until("it has left the arena", || {
        character_x(&app, MAGENTA).is_none()
    });
    app.key("alt+3");
    app.wait_for_text("Blocks: 3 of");
    app.settle();
    assert_eq!(character_x(&app, MAGENTA), None);
    click_in_list(&app, "Play as my character");
    app.key("Escape");
    app.wait_for_no_text("New Profile");
    app.wait_until("it is back on the ice", || {
        character_x(&app, MAGENTA).is_some()
    });
}

#[test]
fn a_damaged_character_or_name_costs_nothing_else() {
    let desktop = Desktop::new();
    store_old_home(&desktop);
    store_character(&desktop);
    fs::write(data(&desktop).join("character.png"), b"\x89PNG\r\n").unwrap();
    let other = store_profile(&desktop, 1, "Ana");
    fs::write(other.join("profile.json"), "{").unwrap();
    let progress = "maze-progress.json";
    fs::copy(data(&desktop).join(progress), other.join(progress)).unwrap();

    let app = maze(&desktop);
    for name in ["Pompom", "João"] {
        switch_to(&app, name);
        app.wait_for_text("Selected: Continue");
    }
}

#[test]
fn switching_to_and_fro_by_keyboard_frees_the_pages() {
    let desktop = Desktop::new();
    store_profile(&desktop, 1, "Ana");
    let (app, mut memory) = (paint(&desktop), Vec::new());
    let mut turns = [("Ana", "Tab Tab"), ("Pompom", "shift+Tab shift+Tab")]
        .into_iter()
        .cycle();
    while leaks::needs_more(&memory) {
        let (name, keys) = turns.next().unwrap();
        app.key("alt+0");
        app.find(Role::Button, "New Profile");
        app.key(&format!("{keys} Return"));
        expect_profile(&app, name);
        for (keys, text) in [
            ("alt+2", "Javamon"),
            ("alt+3", "Selected: "),
            ("alt+1", "House"),
        ] {
            app.key(keys);
            app.wait_for_text(text);
        }
        memory.extend(app.memory());
    }
    assert_eq!(leaks::judge(&memory), Verdict::Sound, "{memory:?}");
}
