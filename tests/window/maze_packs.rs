//! Packs: made in the editor, handed out, played by pupils and reported to the teacher.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::maze::{maze, wait_for_keyboard, walk};
use crate::maze_editor::editor;
use crate::profiles::{store_profile, switch_to};
use crate::support::{App, Desktop, Role};

/// Gives the editor's level this `title`, and adds it to the pack as its level `number`.
fn add_level(app: &App, title: &str, number: usize) {
    app.fill("Title", title);
    app.click(Role::Button, "Pack…");
    app.click(Role::Button, "Add the Editor’s Level");
    app.wait_for_text(&format!("{number}. {title}"));
}

#[test]
fn a_pack_is_made_opened_under_two_profiles_and_reported() {
    let desktop = Desktop::new();
    let (files, home) = ([("Rio.txt", "SCD"), ("Ruim.txt", "S?D")], desktop.home());
    for (name, map) in files {
        fs::write(home.join(name), map).unwrap();
    }
    let app = editor(&desktop);
    add_level(&app, "Sala <b>grande</b>", 1);
    app.click(Role::Button, "Draw a New Level");
    app.fill("Height", "3");
    app.key("Return Right Right d space");
    add_level(&app, "Corredor", 2);
    app.click(Role::Button, "↑ Move Up");
    app.wait_for_text("1. Corredor");
    app.click(Role::Button, "Add Level Files…");
    app.choose_file(&home.join("Ruim.txt"));
    app.wait_for_text("“Ruim.txt”: Line 1, column 2:");
    app.click(Role::Button, "OK");
    app.click(Role::Button, "Add Level Files…");
    app.choose_file(&home.join("Rio.txt"));
    app.wait_for_text("3. Rio");
    app.fill("Name of the pack", "Turma do 5º A: semana 1");
    app.click(Role::Button, "Save the Pack");
    app.choose_file(&home.join("semana"));
    app.wait_for_text("Saved! Hand out that file.");
    app.key("ctrl+q");
    assert!(app.wait_for_exit().success());

    // The classroom's computer has only the file.
    fs::remove_dir_all(home.join(".local/share/recreio")).unwrap();
    store_profile(&desktop, 1, "=Bia");
    let app = desktop.launch(&["--lang", "en", "semana.gelo"]);
    app.wait_for_text("Turma do 5º A: semana 1 · 0 of 9 stars · Selected: Corredor");
    wait_for_keyboard(&app);
    app.key("Return Right Right Right n h Right Right");
    app.wait_for_text("That was the last level.");
    fs::remove_file(home.join("semana.gelo")).unwrap();

    switch_to(&app, "=Bia");
    wait_for_keyboard(&app);
    app.key("Down Down Return");
    app.wait_for_text("Selected: First Steps");
    app.key("Up");
    app.wait_for_text("Selected: Turma do 5º A: semana 1 · 3 levels · 0 of 9 stars");
    app.key("Return Return n Right p Up Return");
    app.wait_for_text("Selected: Continue · Level 2 · Turma do 5º A: semana 1");
    app.key("Down Down Down Return Up Return Down Right Return");
    app.wait_for_text("Selected: Pompom · Solved: 1 · Solved with hints: 3 · Skipped: 2 · 6 stars");
    app.key("Down");
    app.wait_for_text("Selected: =Bia · Skipped: 1 · Begun: 2 · Not tried: 3 · 0 stars");
    app.key("Down Right Return");
    app.choose_file(&home.join("notas"));
    let table = app.wait_for("the table", || {
        fs::read_to_string(home.join("notas.csv")).ok()
    });
    assert_eq!(
        Vec::from_iter(table.lines()),
        [
            "\u{feff}\"Name\",\"Stars\",\"1. Corredor\",\"2. Sala <b>grande</b>\",\"3. Rio\",\
            \"Stars in level 1\",\"Stars in level 2\",\"Stars in level 3\"",
            r#""Pompom",6,"Solved","Skipped","Solved with hints",3,0,3"#,
            r#""'=Bia",0,"Skipped","Begun","Not tried",0,0,0"#,
        ]
    );
}

#[test]
fn a_folder_is_a_pack_whose_bad_level_is_named_and_whose_edited_level_loses_its_stars() {
    let desktop = Desktop::new();
    let folder = desktop.home().join("Lagos");
    fs::create_dir(&folder).unwrap();
    for (name, map) in [("1.txt", "SD"), ("2.txt", "S"), ("10.txt", "S.D")] {
        fs::write(folder.join(name), map).unwrap();
    }
    for stars in [0, 3] {
        let app = desktop.launch(&["--lang", "en", "Lagos"]);
        app.wait_for_text("“2.txt”: Line 1, column 1: the map has no finish (D).");
        app.click(Role::Button, "OK");
        app.wait_for_text(&format!("Lagos · {stars} of 6 stars"));
        wait_for_keyboard(&app);
        app.key("Return");
        walk(&app, "RRR");
        app.wait_for_text("That was the last level.");
        app.key("ctrl+q");
        assert!(app.wait_for_exit().success());
        fs::write(folder.join("10.txt"), "SCD").unwrap();
    }
}

#[test]
fn a_pack_opens_from_the_menu_and_is_removed_after_a_question() {
    let desktop = Desktop::new();
    let path = desktop.home().join("a.gelo");
    fs::copy("tests/samples/pack-v1.gelo", &path).unwrap();
    let app = maze(&desktop);
    app.key("Up Up Up Return Return");
    app.choose_file(&path);
    app.wait_for_text("Lição de gelo · 0 of 9 stars");
    wait_for_keyboard(&app);
    app.key("Down Return");
    app.click(Role::Button, "Remove");
    app.wait_for_text("Choose a Level · 0 of 90 stars");
    app.key("Up");
    app.wait_for_text("Selected: Main Menu");
    assert!(path.exists());
}

#[test]
fn a_level_of_a_pack_is_edited_in_its_place_and_the_unsaved_pack_outlives_a_crash() {
    let desktop = Desktop::new();
    let app = editor(&desktop);
    add_level(&app, "Um", 1);
    app.click(Role::Button, "Draw a New Level");
    add_level(&app, "Dois", 2);
    app.click(Role::Any, "1. Um");
    app.click(Role::Button, "Edit");
    app.fill("Title", "Primeiro");
    app.key("F6");
    app.click(Role::Button, "Update Level 1");
    app.wait_for_text("1. Primeiro");
    app.signal("TERM");
    assert!(app.wait_for_exit().success());

    let app = maze(&desktop);
    app.click(Role::Button, "Your unsaved pack is waiting: click here");
    app.wait_for_text("1. Primeiro");
    assert!(app.shows("2. Dois"));
    app.key("ctrl+q");
    app.wait_for_text("Save the pack in the editor?");
}

#[test]
fn a_pack_opens_from_the_level_editor_and_a_level_with_no_way_out_is_marked() {
    let desktop = Desktop::new();
    let path = desktop.home().join("a.gelo");
    fs::write(&path, "[level]\nSD\n[level]\nS.WD").unwrap();
    let app = editor(&desktop);
    app.key("ctrl+o");
    app.choose_file(&path);
    app.wait_for_text("Level 2\nIt cannot be finished");
    app.click(Role::Button, "Save the Pack");
    app.wait_for_text("Saved, but nobody can finish level 2.");
}
