//! `recreio maze play`, run as a script would run it.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::process::Command;

/// The exit status, output and errors of `maze play` with `arguments`, where `a.txt` holds `level`.
fn play(level: &str, arguments: &[&str]) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.txt"), level).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_recreio"))
        .env_clear()
        .env("HOME", home.path())
        .current_dir(home.path())
        .args(["maze", "play"])
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn each_outcome_is_printed_as_untranslated_json() {
    for (moves, outcome, x, y, score) in [
        ("", "playing", 1, 0, 0),
        ("L", "stuck", 0, 0, 1),
        ("u, r r L", "finished", 3, 0, 11),
        ("D", "secret", 1, 1, 1),
    ] {
        let line = format!("{{\"outcome\":\"{outcome}\",\"x\":{x},\"y\":{y},\"score\":{score}}}\n");
        assert_eq!(
            play(".SCD\n-Q", &["a.txt", moves, "--lang", "pt_BR"]),
            (0, line, String::new())
        );
    }
}

#[test]
fn a_refusal_is_one_line_with_the_file_and_the_cause() {
    let huge = ";".repeat(2 << 20);
    for (level, file, language, cause) in [
        (
            "\nSTD",
            "a.txt",
            "en",
            "Line 2, column 2: this teleport (T) has no twin.",
        ),
        (
            "\nSTD",
            "a.txt",
            "pt_BR",
            "Linha 2, coluna 2: este teletransporte (T) não tem par.",
        ),
        (&huge, "a.txt", "en", "The file is too large to be a level."),
        ("", "b.txt", "en", "There is no such file or folder."),
        ("", ".", "en", "That is a folder, not a file."),
    ] {
        let line = format!("recreio: {file}: {cause}\n");
        assert_eq!(
            play(level, &[file, "R", "--lang", language]),
            (1, String::new(), line)
        );
    }
}

#[test]
fn an_invisible_symbol_is_named_by_its_number() {
    let (_, _, error) = play("S\u{200b}D", &["a.txt", "R"]);
    assert!(
        error.contains("column 2: “U+200B” is not a tile"),
        "{error}"
    );
}

#[test]
fn an_unknown_move_is_wrong_usage() {
    let (status, _, error) = play("SD", &["a.txt", "RX"]);
    assert_eq!(status, 2);
    assert!(error.contains("“X” is not a move"), "{error}");
}
