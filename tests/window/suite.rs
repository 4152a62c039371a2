//! The window as a whole: its tabs, language, theme and memory, and closing it.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::support::{App, Desktop, Role};

const PORTUGUESE: [&str; 3] = ["Desenho", "Batalha", "Labirinto"];
const ENGLISH: [&str; 3] = ["Paint", "Battle", "Maze"];

/// Waits until the tabs have these names, in this order.
#[track_caller]
fn expect_tabs(app: &App, names: [&str; 3]) {
    app.wait_until(&format!("the tabs are {names:?}"), || {
        let tabs = app
            .widgets()
            .into_iter()
            .filter(|widget| widget.role == Role::Tab);
        tabs.map(|tab| tab.name).take(3).eq(names)
    });
}

#[test]
fn with_no_language_set_the_tabs_are_in_portuguese() {
    expect_tabs(&Desktop::new().launch(&[]), PORTUGUESE);
}

#[test]
fn the_language_flag_wins_over_the_desktop() {
    let app = Desktop::new().launch_with(&["--lang", "en"], &[("LANG", "pt_BR.UTF-8")]);
    expect_tabs(&app, ENGLISH);
}

#[test]
fn a_locale_that_is_not_generated_still_picks_the_language() {
    let desktop = Desktop::new();
    for (locale, names) in [("pt_MZ.UTF-8", PORTUGUESE), ("xx_YY.UTF-8", ENGLISH)] {
        expect_tabs(&desktop.launch_with(&[], &[("LANG", locale)]), names);
    }
}

#[test]
fn a_click_on_a_tab_shows_its_page() {
    let app = Desktop::new().launch(&[]);
    for name in PORTUGUESE.into_iter().rev() {
        app.click(Role::Tab, name);
        app.wait_until("the tab is chosen", || app.find(Role::Tab, name).checked);
    }
}

#[test]
fn two_windows_run_side_by_side_and_close_apart() {
    let desktop = Desktop::new();
    let first = desktop.launch(&["--page", "maze"]);
    let second = desktop.launch(&["--page", "battle"]);
    assert_eq!(first.title(), "Labirinto – Recreio");
    assert!(first.find(Role::Tab, "Labirinto").checked);
    first.close();
    assert!(first.wait_for_exit().success());
    assert!(second.find(Role::Tab, "Batalha").checked);
}

#[test]
fn the_window_comes_back_at_its_size_and_on_its_page_unless_told_another() {
    let desktop = Desktop::new();
    let app = desktop.launch(&[]);
    let size = |app: &App| (app.window().width, app.window().height);
    app.resize(1100, 650);
    app.wait_until("the window shrinks", || size(&app) == (1100, 650));
    app.key("alt+2");
    app.wait_until("Battle shows", || app.find(Role::Tab, "Batalha").checked);
    app.key("ctrl+q");
    assert!(app.wait_for_exit().success());

    let app = desktop.launch(&[]);
    assert_eq!(size(&app), (1100, 650));
    assert!(app.find(Role::Tab, "Batalha").checked);
    let app = desktop.launch(&["--page", "paint"]);
    assert!(app.find(Role::Tab, "Desenho").checked);
}

#[test]
fn damaged_or_absurd_settings_do_no_harm() {
    let desktop = Desktop::new();
    let file = desktop.home().join(".config/recreio/settings.json");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    for text in [
        "{\"page\": \0",
        r#"{"page": "chess", "window": {"width": -1, "height": 0, "maximized": 2}}"#,
        r#"{"window": {"width": 60000, "height": 1, "maximized": false}}"#,
    ] {
        fs::write(&file, text).unwrap();
        let app = desktop.launch(&[]);
        assert!(app.find(Role::Tab, "Desenho").checked);
        assert!(app.window().width <= 1366 && app.window().height > 300);
        app.key("ctrl+q");
        assert!(app.wait_for_exit().success());
    }
}

#[test]
fn with_nowhere_to_write_every_page_works_and_only_a_choice_is_refused() {
    let desktop = Desktop::new();
    // Not even root can write under a file.
    for folder in [".config", ".cache"] {
        fs::create_dir_all(desktop.home().join(folder)).unwrap();
        fs::write(desktop.home().join(folder).join("recreio"), "").unwrap();
    }
    let app = desktop.launch(&[]);
    for name in PORTUGUESE.into_iter().rev() {
        app.click(Role::Tab, name);
    }
    app.menu(&["Atalhos, idioma e sobre", "Idioma", "English"]);
    app.wait_for_text("Não foi possível guardar o idioma");
    assert!(app.shows("é um arquivo"), "{:?}", app.texts());
    app.click(Role::Button, "OK");
    app.wait_until("the window has the keyboard", || {
        app.widgets().iter().any(|widget| widget.focused) && !app.shows("Não foi possível")
    });
    app.key("ctrl+q");
    assert!(app.wait_for_exit().success());
}

#[test]
fn the_shortcuts_window_opens_on_the_keys_of_the_page_in_front() {
    let app = Desktop::new().launch(&["--lang", "en"]);
    for (tab, job) in [
        (1, "Copy as Picture"),
        (2, "Send in a creature"),
        (3, "Show a hint"),
    ] {
        app.key(&format!("alt+{tab} ctrl+question"));
        app.wait_for_text(job);
        app.wait_until("that page's tab has the keyboard", || {
            let name = ["Paint", "Battle", "Maze"][tab - 1];
            app.widgets().iter().any(|it| it.focused && it.name == name)
        });
        app.key("Escape");
        app.wait_for_no_text("On every page");
    }
}

#[test]
fn the_window_is_dark_where_the_desktop_prefers_it() {
    let desktop = Desktop::new();
    let file = desktop.home().join(".config/glib-2.0/settings/keyfile");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let prefer = |scheme| {
        let text = format!("[org/gnome/desktop/interface]\ncolor-scheme='{scheme}'\n");
        fs::write(&file, text).unwrap();
    };
    prefer("prefer-dark");
    let app = desktop.launch_with(&[], &[("GSETTINGS_BACKEND", "keyfile")]);
    let tab_row = app.window().at(700, 10);
    app.wait_until("it is dark", || (20..80).contains(&app.pixel(tab_row)[0]));
    prefer("default");
    app.wait_until("it is light", || app.pixel(tab_row)[0] > 180);
}

#[test]
fn the_about_dialog_is_translated() {
    let app = Desktop::new().launch(&[]);
    app.menu(&["Atalhos, idioma e sobre", "Sobre o Recreio"]);
    app.wait_for_text("©");
    assert!(!app.shows("contributors"));
}
