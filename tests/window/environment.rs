//! The programs that Recreio starts get the user's environment.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::support::{Desktop, Role};

#[test]
fn a_print_preview_has_the_users_variables_and_none_of_ours() {
    let desktop = Desktop::new();
    let dump = desktop.home().join("variables");
    desktop.set_up_gtk(&format!(
        "gtk-print-preview-command=sh -c 'env >{0}.part; mv {0}.part {0}' %f",
        dump.display()
    ));
    let variables = [("LANGUAGE", "de")];
    let app = desktop.launch_with(&["--lang", "en", "--page", "paint"], &variables);
    app.menu(&["File", "Print…"]);
    let preview = app.wait_for("the button", || {
        let mut buttons = app
            .widgets()
            .into_iter()
            .filter(|it| it.role == Role::Button);
        buttons.find(|it| it.sensitive && it.name.ends_with("Preview"))
    });
    app.click(Role::Button, &preview.name);
    let seen = app.wait_for("the previewer", || fs::read_to_string(&dump).ok());
    assert!(seen.lines().any(|line| line == "LANGUAGE=de"), "{seen}");
    for ours in ["GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE"] {
        assert!(!seen.contains(ours), "{seen}");
    }
}
