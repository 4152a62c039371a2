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
    run_with(home, arguments, &[])
}

/// Like [`run_in`], with these environment `variables`.
fn run_with(home: &Path, arguments: &str, variables: &[(&str, &str)]) -> Outcome {
    let output = Command::new(env!("CARGO_BIN_EXE_recreio"))
        .args(arguments.split(' '))
        .current_dir(home)
        .env_clear()
        .env("RECREIO_DISCOVERY", "loopback")
        .envs([("HOME", home), ("XDG_RUNTIME_DIR", home)])
        .envs(variables.iter().copied())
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
    for command in [
        "",
        "convert ",
        "serve ",
        "find ",
        "bot ",
        "maze ",
        "launcher ",
    ] {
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
fn under_the_c_locale_a_command_speaks_english_unless_it_is_told_otherwise() {
    let home = tempdir().unwrap();
    let is_portuguese = |arguments: &str, locale| {
        let outcome = run_with(home.path(), arguments, &[("LANGUAGE", "pt_BR"), locale]);
        let text = outcome.stdout + &outcome.stderr;
        text.contains("arquivo")
    };
    let convert = "convert missing.png out.png";
    for arguments in [convert, "maze play --help"] {
        assert!(!is_portuguese(arguments, ("LC_ALL", "C")));
        assert!(!is_portuguese(arguments, ("LANG", "POSIX")));
        assert!(is_portuguese(arguments, ("LANG", "en_US.UTF-8")));
    }
    assert!(run("--help").stdout.contains("ice mazes"));
    assert!(is_portuguese(
        &format!("--lang pt_BR {convert}"),
        ("LC_ALL", "C")
    ));
    let folder = home.path().join(".config/recreio");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("settings.json"), r#"{"language": "pt_BR"}"#).unwrap();
    assert!(is_portuguese(convert, ("LC_ALL", "C")));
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

#[test]
fn help_and_wrong_usage_are_translated_whole() {
    for (arguments, expected) in [
        ("--help", "Comandos:"),
        ("serve --help", "[padrão: 12345]"),
        ("convert --help", "Argumentos:"),
        ("--colour", "“--colour”"),
        ("--page chess", "paint, battle, maze"),
        ("convert a.png", "<OUT>"),
        ("serve --port x", "“x”"),
        ("serve --port 70000", "“70000”"),
        ("serve --port", "--port"),
        ("serve --port 1 --port 2", "--port"),
        ("maze play a.txt UX", "“X”"),
        ("launcher add", "“add”"),
    ] {
        let outcome = run(&format!("--lang pt_BR {arguments}"));
        let text = outcome.stdout + &outcome.stderr;
        assert!(text.contains(expected), "{text}");
        for english in [
            "Usage", "Options", "Print", "default", "values", "error", "invalid", " is ",
        ] {
            assert!(!text.contains(english), "{text}");
        }
    }
}

#[test]
fn each_man_page_names_every_command_and_flag() {
    let pages = ["data/man/recreio.1", "data/man/pt_BR/recreio.1"];
    let pages = pages.map(|path| fs::read_to_string(path).unwrap().replace("\\-", "-"));
    let mut pending = vec![String::new()];
    let mut flags = 0;
    while let Some(command) = pending.pop() {
        let help = run(&format!("{command}--help --lang en")).stdout;
        let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let commands = commands.map_while(|line| line.split_whitespace().next());
        pending.extend(
            commands
                .filter(|name| *name != "help")
                .map(|name| format!("{command}{name} ")),
        );
        let words = Vec::from_iter(
            help.split_whitespace()
                .filter(|word| word.starts_with("--")),
        );
        flags += words.len();
        for word in words.into_iter().chain([command.trim()]) {
            assert!(pages.iter().all(|page| page.contains(word)), "{word}");
        }
    }
    assert!(flags > 30, "{flags}");
}
