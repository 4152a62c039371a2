//! `recreio launcher`: the menu entry starts the binary, wherever that is.

// A failure in a helper is the test's failure.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

const ENTRY: &str = ".local/share/applications/io.github.recreio.Recreio.desktop";

/// A scratch home on the binary's disk, with a link to the binary in its `folder`.
fn home_with_binary(folder: &str) -> (TempDir, PathBuf) {
    let home = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let binary = home.path().join(folder).join("recreio");
    fs::create_dir_all(home.path().join(folder)).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_recreio"), &binary).unwrap();
    (home, binary)
}

/// Runs `program` as the user of `home`, with no display.
fn run(home: &TempDir, program: impl AsRef<Path>, arguments: &[&str]) -> Output {
    let mut command = Command::new(program.as_ref());
    command
        .args(arguments)
        .current_dir(home)
        .env_clear()
        .env("RECREIO_DISCOVERY", "loopback");
    let variables = [("PATH", "/usr/bin:/bin"), ("LANG", "C.UTF-8")];
    command.envs(variables).env("HOME", home.path());
    command.output().unwrap()
}

#[test]
fn the_entry_starts_the_binary_whatever_its_path_holds() {
    for folder in [
        "bin",
        "meus programas/ação",
        "a\"b'c\\d $e `f`",
        "100% a=b\n",
    ] {
        let (home, binary) = home_with_binary(folder);
        let installed = run(&home, &binary, &["launcher", "install"]);
        assert!(installed.status.success() && installed.stderr.is_empty());
        // The binary that is started shares gio's standard error.
        let launched = run(&home, "gio", &["launch", ENTRY]);
        let said = String::from_utf8_lossy(&launched.stderr);
        assert!(said.contains("Não há uma tela"), "{folder}: {said}");
    }
}

#[test]
fn a_drawing_has_its_type_while_the_launcher_is_installed() {
    let (home, binary) = home_with_binary("bin");
    // With no extension, only the content tells.
    fs::copy(
        "tests/samples/drawing-v1.recreio",
        home.path().join("house"),
    )
    .unwrap();
    let is_known = || {
        let info = run(
            &home,
            "gio",
            &["info", "-a", "standard::content-type", "house"],
        );
        String::from_utf8_lossy(&info.stdout).contains("application/x-recreio")
    };
    run(&home, &binary, &["launcher", "install"]);
    assert!(is_known());
    for _ in 0..2 {
        assert!(
            run(&home, &binary, &["launcher", "remove"])
                .status
                .success()
        );
    }
    assert!(!home.path().join(ENTRY).exists());
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let (home, binary) = home_with_binary("bin");
    fs::write(home.path().join(".local"), "").unwrap();
    let refused = run(&home, &binary, &["launcher", "install"]);
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains(".local/share/icons"));
}
