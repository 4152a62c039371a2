//! Packs in files and in folders, and what they may not read.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{BadLevel, LoadError, OpenedPack};
use crate::maze::model::{MAX_PACK_BYTES, MAX_PACK_LEVELS, PackFault};

/// A folder called "Week 1" of these `files`, beside a good level that is not in it.
fn folder(files: &[(&str, &str)]) -> (PathBuf, TempDir) {
    let around = tempfile::tempdir().unwrap();
    let path = around.path().join("Week 1");
    fs::create_dir(&path).unwrap();
    fs::write(around.path().join("outside.txt"), "S..D").unwrap();
    for (name, text) in files {
        fs::write(path.join(name), text).unwrap();
    }
    (path, around)
}

/// The title of each good level of `opened`, with the blocks of its bonus level.
fn levels(opened: &OpenedPack) -> Vec<(String, u32)> {
    let levels = opened
        .pack
        .entries
        .iter()
        .map(|entry| entry.read().unwrap());
    levels
        .map(|it| {
            (
                it.level.settings.title.get("en").unwrap_or_default().into(),
                it.bonus.unwrap().blocks(),
            )
        })
        .collect()
}

#[test]
fn a_folder_gives_its_levels_in_the_order_that_people_count_with_their_bonus_levels() {
    let (path, _around) = folder(&[
        ("lago 10.txt", "SD"),
        ("Lago 2.TXT", "; title: Second\n; bonus: cave.txt\nQSD"),
        ("lago 1.txt", "SD"),
        ("cave.txt", "SCD"),
        ("._lago 1.txt", "\0"),
        ("photo.jpg", ""),
    ]);
    let opened = OpenedPack::load(&path).unwrap();
    let levels = levels(&opened);
    assert_eq!(
        Vec::from_iter(levels.iter().map(|it| it.0.as_str())),
        ["lago 1", "Second", "lago 10"]
    );
    assert_eq!(
        (opened.pack.name.as_str(), levels[1].1, opened.bad.len()),
        ("Week 1", 2, 0)
    );
}

#[test]
fn a_folder_reads_nothing_outside_itself_and_each_bad_level_is_named() {
    let (path, around) = folder(&[
        ("a.txt", "SD"),
        ("b.txt", "; bonus: ../outside.txt\nQSD"),
        ("c.txt", "; bonus: link.dat\nQSD"),
        ("e.txt", "S?D"),
    ]);
    for name in ["d.txt", "link.dat"] {
        symlink(around.path().join("outside.txt"), path.join(name)).unwrap();
    }
    let opened = OpenedPack::load(&path).unwrap();
    let names = opened.bad.iter().map(|bad| match bad {
        BadLevel::File(path, _) => path.file_name().unwrap(),
        BadLevel::Entry(..) => panic!("{bad:?}"),
    });
    assert_eq!(Vec::from_iter(names), ["b.txt", "c.txt", "d.txt", "e.txt"]);
    assert_eq!(opened.pack.entries.len(), 1);
}

#[test]
fn a_pack_file_reads_no_file_beside_it_and_loses_only_its_bad_level() {
    let text = "[level]\n; bonus: cave.txt\nQSD\n[level]\n; title: Oops\nS\n[level]\nSD";
    let (path, _around) = folder(&[("Turma.gelo", text), ("cave.txt", "SCD")]);
    let opened = OpenedPack::load(&path.join("Turma.gelo")).unwrap();
    let levels = levels(&opened);
    assert_eq!((opened.pack.name.as_str(), levels.len()), ("Turma", 2));
    assert_eq!(
        levels[0].1, levels[1].1,
        "both have the built-in bonus level"
    );
    assert!(
        matches!(&opened.bad[..], [BadLevel::Entry(2, it, _)] if it.title.get("en") == Some("Oops"))
    );
}

#[test]
fn a_file_or_a_folder_past_the_limits_is_refused() {
    let fault = |path: PathBuf| match OpenedPack::load(&path) {
        Err(LoadError::Pack(fault)) => Some(fault),
        _ => None,
    };
    let (path, _around) = folder(&[("big.gelo", &" ".repeat(MAX_PACK_BYTES + 1))]);
    assert_eq!(fault(path.join("big.gelo")), Some(PackFault::TooLarge));
    for number in 0..MAX_PACK_LEVELS {
        fs::write(path.join(format!("{number}.txt")), "SD").unwrap();
    }
    assert_eq!(fault(path.clone()), None);
    fs::write(path.join("one more.txt"), "SD").unwrap();
    assert_eq!(fault(path), Some(PackFault::TooManyLevels));
}
