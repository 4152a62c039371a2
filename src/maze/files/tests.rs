//! The progress file, whatever state it is found in.

use std::path::PathBuf;
use std::{fs, thread};

use tempfile::TempDir;

use super::ProgressFile;
use crate::base::storage::StoredFileError;
use crate::maze::model::{Campaign, Changes, Progress, Record, Records};

const SAMPLE: &str = include_str!("../../../tests/samples/maze-progress-v1.json");

/// A progress file that holds `text`, with its path and its folder.
fn holding(text: &str) -> (ProgressFile, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze-progress.json");
    fs::write(&path, text).unwrap();
    (ProgressFile::new(folder.path()), path, folder)
}

/// What `file` holds, which must be sound.
fn progress(file: &ProgressFile) -> Progress {
    let loaded = file.load(&Campaign::built_in()).unwrap();
    assert_eq!(loaded.set_aside, None);
    loaded.value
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
    let (file, _, _folder) = holding(SAMPLE);
    let progress = progress(&file);
    assert!(progress.records.get("igloo").unwrap().secret);
    let mut run = progress.run.unwrap();
    assert_eq!((run.number(), run.total()), (Some(2), 16));
    assert!(run.undone().is_some() && run.undo() && run.undo() && run.undo());
    assert_eq!(run.total(), 15);
}

#[test]
fn each_damaged_file_is_set_aside_under_a_name_of_its_own() {
    let (file, path, _folder) = holding(&SAMPLE[..90]);
    let first = file.load(&Campaign::built_in()).unwrap().set_aside;
    fs::write(&path, "").unwrap();
    let second = file.store(finished("a", 1)).unwrap().set_aside;
    for (aside, text) in [(first, &SAMPLE[..90]), (second, "")] {
        assert_eq!(fs::read_to_string(aside.unwrap()).unwrap(), text);
    }
    assert!(progress(&file).records.get("a").is_some());
}

#[test]
fn a_newer_file_is_left_alone() {
    let text = r#"{"version": 2, "levels": []}"#;
    let (file, path, _folder) = holding(text);
    for outcome in [
        file.load(&Campaign::built_in()),
        file.store(finished("a", 1)),
    ] {
        assert!(matches!(outcome, Err(StoredFileError::Newer)));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn windows_that_write_at_once_erase_no_record() {
    let (file, _, _folder) = holding(SAMPLE);
    let names = ["a", "b", "c", "d", "e", "first-steps"];
    thread::scope(|scope| {
        for name in names {
            let file = &file;
            scope.spawn(move || file.store(finished(name, 5)).unwrap());
        }
    });
    let records = progress(&file).records;
    assert_eq!(
        names.map(|name| records.get(name).unwrap().score),
        [5, 5, 5, 5, 5, 14]
    );
}

#[test]
fn a_window_ends_only_its_own_game() {
    let (file, _, _folder) = holding(SAMPLE);
    let game = || progress(&file).run;
    file.store(finished("a", 1)).unwrap();
    let replaces = game().unwrap().save();
    file.store(Changes {
        replaces,
        ..finished("a", 1)
    })
    .unwrap();
    assert!(game().is_none());
}
