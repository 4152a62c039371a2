//! What every command shares: help, version, exit statuses and the language of messages.

// A failure in a helper is the test's failure.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;
use std::process::Command;

use image::{ImageFormat, ImageReader, RgbImage};
use tempfile::tempdir;

/// How a run ended.
struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Outcome {
    /// Checks for status 1 and one line of standard error that holds each of `parts`.
    #[track_caller]
    fn assert_refused(&self, parts: &[&str]) {
        assert_eq!(
            (self.status, self.stderr.lines().count()),
            (Some(1), 1),
            "{}",
            self.stderr
        );
        assert!(
            parts.iter().all(|part| self.stderr.contains(part)),
            "{}",
            self.stderr
        );
        assert_eq!(self.stdout, "");
    }
}

/// Runs Recreio in `home`, with no display or language, on the space-separated `arguments`.
fn run_in(home: &Path, arguments: &str) -> Outcome {
    let output = Command::new(env!("CARGO_BIN_EXE_recreio"))
        .args(arguments.split(' '))
        .current_dir(home)
        .env_clear()
        .envs([("HOME", home), ("XDG_RUNTIME_DIR", home)])
        .output()
        .unwrap();
    Outcome {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Like [`run_in`], in an empty home.
fn run(arguments: &str) -> Outcome {
    run_in(tempdir().unwrap().path(), arguments)
}

/// Saves a small picture as `in.png` in `folder`.
fn save_picture(folder: &Path) {
    let picture = RgbImage::from_fn(64, 48, |x, y| [x as u8 * 4, y as u8 * 5, 0].into());
    picture.save(folder.join("in.png")).unwrap();
}

#[test]
fn help_and_version_work_on_every_command() {
    for command in ["", "convert ", "serve ", "bot ", "maze "] {
        let usage = format!("recreio {command}");
        for (flag, expected) in [
            ("--help", &*usage),
            ("--version", env!("CARGO_PKG_VERSION")),
        ] {
            let outcome = run(&format!("{command}{flag}"));
            assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""));
            assert!(outcome.stdout.contains(expected), "{}", outcome.stdout);
        }
    }
}

#[test]
fn help_is_in_the_language_asked_for() {
    assert!(
        run("--help --lang pt_BR")
            .stdout
            .contains("labirintos de gelo")
    );
    assert!(run("--lang en --help").stdout.contains("ice mazes"));
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [
        "--colour",
        "--page chess",
        "--lang xx",
        "convert a.png",
        "maze",
    ] {
        let outcome = run(arguments);
        assert_eq!(
            (outcome.status, &*outcome.stdout),
            (Some(2), ""),
            "{arguments}"
        );
        assert_ne!(outcome.stderr, "");
    }
}

#[test]
fn with_no_display_the_window_says_so() {
    run("--lang en").assert_refused(&["no display"]);
    run("--page maze").assert_refused(&["Não há uma tela"]);
}

#[test]
fn converting_follows_the_extension_and_prints_nothing() {
    let home = tempdir().unwrap();
    save_picture(home.path());
    for (name, format) in [
        ("a.bmp", ImageFormat::Bmp),
        ("b.JPEG", ImageFormat::Jpeg),
        ("c.png", ImageFormat::Png),
    ] {
        let outcome = run_in(home.path(), &format!("convert in.png {name}"));
        assert_eq!(
            (outcome.status, &*outcome.stdout, &*outcome.stderr),
            (Some(0), "", "")
        );
        let saved = fs::File::open(home.path().join(name)).unwrap();
        let saved = ImageReader::new(std::io::BufReader::new(saved)).with_guessed_format();
        assert_eq!(saved.unwrap().format(), Some(format));
    }
}

#[test]
fn a_refusal_names_the_file_and_the_cause_and_writes_nothing() {
    let home = tempdir().unwrap();
    save_picture(home.path());
    fs::write(home.path().join("empty.jpg"), "").unwrap();
    fs::write(home.path().join("old.bmp"), "old").unwrap();
    for (arguments, parts) in [
        ("absent.png old.bmp", ["absent.png", "no such file"]),
        ("empty.jpg old.bmp", ["empty.jpg", "is empty"]),
        (
            "empty.jpg old.bmp --lang pt_BR",
            ["empty.jpg", "está vazio"],
        ),
        ("in.png out.xyz", ["out.xyz", ".png"]),
        ("in.png absent/out.png", ["absent/out.png", "no such file"]),
    ] {
        run_in(home.path(), &format!("convert {arguments}")).assert_refused(&parts);
    }
    assert_eq!(fs::read(home.path().join("old.bmp")).unwrap(), b"old");
    assert!(!home.path().join("out.xyz").exists());
}

#[test]
fn a_warning_goes_to_standard_error_and_is_no_failure() {
    let home = tempdir().unwrap();
    save_picture(home.path());
    run_in(home.path(), "convert in.png whole.jpg");
    let whole = fs::read(home.path().join("whole.jpg")).unwrap();
    fs::write(home.path().join("cut.jpg"), &whole[..whole.len() - 50]).unwrap();
    let outcome = run_in(home.path(), "convert cut.jpg out.png");
    assert_eq!(outcome.status, Some(0));
    assert!(outcome.stderr.contains("cut.jpg"), "{}", outcome.stderr);
    assert_eq!(
        image::image_dimensions(home.path().join("out.png")).unwrap(),
        (64, 48)
    );
}
