//! `recreio maze solve`, run as a script would run it.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::process::Command;

/// The exit status, output and errors of `maze solve a.txt`, where that file holds `level`.
fn solve(level: &str, options: &[&str]) -> (i32, String, String) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.txt"), level).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_recreio"))
        .env_clear()
        .env("HOME", home.path())
        .current_dir(home.path())
        .args(["maze", "solve", "a.txt"])
        .args(options)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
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
