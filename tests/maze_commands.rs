//! `recreio maze`, run as a script would run it.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::process::Command;

/// The exit status, output and errors of `maze` with `arguments`, where `a.txt` holds `level`.
fn maze(level: &str, arguments: &[&str]) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.txt"), level).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_recreio"))
        .env_clear()
        .env("RECREIO_DISCOVERY", "loopback")
        .env("HOME", home.path())
        .current_dir(home.path())
        .arg("maze")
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

/// What `maze play` gives with `arguments`, where `a.txt` holds `level`.
fn play(level: &str, arguments: &[&str]) -> (i32, String, String) {
    maze(level, &[&["play"], arguments].concat())
}

/// What `maze solve a.txt` gives with `options`, where that file holds `level`.
fn solve(level: &str, options: &[&str]) -> (i32, String, String) {
    maze(level, &[&["solve", "a.txt"], options].concat())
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
        (
            "",
            "b.txt",
            "en",
            "There is no such file or folder. It may have been moved, or its disk unplugged.",
        ),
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

/// What a run that fails for a `cause` gives.
fn failure(cause: &str) -> (i32, String, String) {
    (1, String::new(), format!("recreio: a.txt: {cause}\n"))
}

#[test]
fn the_best_route_is_printed_as_json() {
    let line = "{\"score\":13,\"proven\":true,\"moves\":\"DRUR\"}\n";
    for options in [&[][..], &["--time", "60,5"], &["--time", "1e300"]] {
        assert_eq!(solve("S.D\nC.", options), (0, line.into(), String::new()));
    }
}

#[test]
fn a_finish_out_of_reach_is_said_to_be() {
    assert_eq!(solve("S.W.D", &[]), failure("No route reaches the finish."));
    assert_eq!(
        solve("SYD", &["--lang", "pt_BR"]),
        failure("Nenhum caminho leva à chegada.")
    );
}

#[test]
fn running_out_of_time_gives_an_unproven_route_or_says_so() {
    let lake = format!("{}\n", ".".repeat(60)).repeat(60);
    let hurry = ["--time", "0.000001"];
    let (status, output, _) = solve(&format!("S\n{lake}D"), &hurry);
    assert!(
        status == 0 && output.contains("\"proven\":false"),
        "{output}"
    );
    // The only way jams the box on the finish, which takes a search to find out.
    assert_eq!(
        solve(&format!("S\n{lake}.\nY\nD"), &hurry),
        failure("The time ran out before a route was found. Allow more with --time.")
    );
}

#[test]
fn a_time_that_is_not_a_positive_number_is_refused() {
    for time in ["0", "-1", "NaN", "soon"] {
        let (status, _, errors) = solve("SD", &["--time", time]);
        assert!(
            status == 2 && errors.contains("seconds above 0"),
            "{errors}"
        );
    }
}
