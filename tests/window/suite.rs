//! The window as a whole: its tabs, its language, and closing it.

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
        tabs.flat_map(|tab| tab.labels).take(3).eq(names)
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
    assert!(first.title().contains("Recreio"));
    assert!(first.find(Role::Tab, "Labirinto").checked);
    first.close();
    assert!(first.wait_for_exit().success());
    assert!(second.find(Role::Tab, "Batalha").checked);
}
