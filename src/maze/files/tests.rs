//! The progress file, whatever state it is found in.

use std::{fs, thread};

use tempfile::TempDir;

use super::*;
use crate::maze::model::Campaign;
use crate::maze::model::{Record, Records};

const SAMPLE: &str = include_str!("../../../tests/samples/maze-progress-v1.json");

/// A progress file that holds `text`, and its folder.
fn holding(text: &str) -> (ProgressFile, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let file = ProgressFile {
        folder: folder.path().into(),
    };
    fs::write(file.path(), text).unwrap();
    (file, folder)
}

/// The changes of a window that finished the level of this `name` with one star.
fn finished(name: &str, score: u32) -> Changes {
    let mut records = Records::default();
    records.improve(
        name.into(),
        Record {
            score,
            stars: 1,
            secret: false,
        },
    );
    Changes {
        records,
        game: None,
        replaces: None,
    }
}

#[test]
fn a_file_of_version_1_gives_its_records_and_its_game() {
    let (file, _folder) = holding(SAMPLE);
    let progress = file.load(&Campaign::built_in());
    assert!(progress.trouble.is_none() && progress.records.get("igloo").unwrap().secret);
    let mut run = progress.run.unwrap();
    assert_eq!((run.number(), run.total()), (Some(2), 16));
    assert!(run.undone().is_some() && run.undo() && run.undo() && run.undo());
    assert_eq!(run.total(), 15);
}

#[test]
fn each_damaged_file_is_set_aside_under_a_name_of_its_own() {
    let (file, _folder) = holding(&SAMPLE[..90]);
    let first = file.load(&Campaign::built_in()).trouble;
    fs::write(file.path(), "").unwrap();
    let second = file.store(finished("a", 1)).trouble;
    for (trouble, text) in [(first, &SAMPLE[..90]), (second, "")] {
        assert!(
            matches!(trouble, Some(Trouble::SetAside(path)) if fs::read_to_string(&path).unwrap() == text)
        );
    }
    assert!(file.load(&Campaign::built_in()).records.get("a").is_some());
}

#[test]
fn a_newer_file_is_left_alone() {
    let text = r#"{"version": 2, "levels": []}"#;
    let (file, _folder) = holding(text);
    for progress in [
        file.load(&Campaign::built_in()),
        file.store(finished("a", 1)),
    ] {
        assert!(matches!(progress.trouble, Some(Trouble::Newer)));
    }
    assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
}

#[test]
fn windows_that_write_at_once_erase_no_record() {
    let (file, _folder) = holding(SAMPLE);
    let names = ["a", "b", "c", "d", "e", "first-steps"];
    thread::scope(|scope| {
        for name in names {
            let file = &file;
            scope.spawn(move || file.store(finished(name, 5)));
        }
    });
    let records = file.load(&Campaign::built_in()).records;
    assert_eq!(
        names.map(|name| records.get(name).unwrap().score),
        [5, 5, 5, 5, 5, 14]
    );
}

#[test]
fn a_window_ends_only_its_own_game() {
    let (file, _folder) = holding(SAMPLE);
    let game = || file.load(&Campaign::built_in()).run;
    file.store(finished("a", 1));
    let replaces = game().unwrap().save();
    file.store(Changes {
        replaces,
        ..finished("a", 1)
    });
    assert!(game().is_none());
}
