//! The progress file, whatever state it is found in.

use std::path::PathBuf;
use std::{fs, thread};

use tempfile::TempDir;

use super::ProgressFile;
use crate::base::profile::Profile;
use crate::base::storage::StoredFileError;
use crate::maze::model::solver::{SolverAnswer, solve};
use crate::maze::model::{
    Campaign, Changes, Command, Direction, Library, Mode, Progress, PupilResults, Record, Records,
    Session, Source, Standing,
};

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
    let loaded = file.load(&Campaign::built_in(), &[]).unwrap();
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
            ..Record::default()
        },
    );
    Changes {
        records,
        games: Vec::new(),
    }
}

/// A window that has read `file`.
fn window(file: &ProgressFile) -> Session {
    let mut session = Session::default();
    session.merge_progress(progress(file));
    session
}

/// Has `session` carry out `commands`, and writes its changes to `file`.
fn play(file: &ProgressFile, session: &mut Session, commands: &[Command]) {
    for &command in commands {
        session.execute(command);
    }
    file.store(session.take_changes().unwrap()).unwrap();
}

#[test]
fn a_file_of_version_1_opens_whole_and_stays_whole_as_version_2() {
    let (file, path, _folder) = holding(SAMPLE);
    for version in [1, 2] {
        assert!(
            fs::read_to_string(&path)
                .unwrap()
                .contains(&format!(r#""version": {version}"#))
        );
        let mut progress = progress(&file);
        let records = ["first-steps", "igloo"].map(|name| progress.records.get(name).unwrap());
        assert_eq!(
            records.map(|it| (it.score, it.stars, it.secret)),
            [(14, 3, false), (15, 1, true)]
        );
        let mut run = progress.runs.pop().unwrap();
        assert_eq!(
            (run.number(), run.total(), progress.runs.len()),
            (Some(2), 16, 0)
        );
        assert!(run.undone().is_some() && run.undo() && run.undo() && run.undo());
        assert_eq!(run.total(), 15);
        assert_eq!(window(&file).best_total(&Campaign::built_in()), Some(16));
        file.store(finished("a", 1)).unwrap();
    }
}

#[test]
fn an_endless_game_of_version_1_stays_beside_a_new_campaign() {
    let (file, _, _folder) = holding(
        r#"{"version": 1, "levels": {}, "game":
        {"endless": {"seed": 7, "difficulty": "easy"}, "banked": 90, "history": "", "done": 0}}"#,
    );
    play(
        &file,
        &mut window(&file),
        &[Command::Start, Command::Move(Direction::Right)],
    );
    let totals = Vec::from_iter(
        progress(&file)
            .runs
            .iter()
            .map(|run| (run.source().mode(), run.total())),
    );
    assert_eq!(
        totals,
        [(Some(Mode::Campaign), 1), (Some(Mode::Endless), 90)]
    );
}

#[test]
fn a_file_of_version_2_gives_each_modes_game_and_the_marks_for_the_teacher() {
    let (file, _, folder) = holding(include_str!("../../../tests/samples/maze-progress-v2.json"));
    fs::copy(
        "tests/samples/maze-packs-v1.json",
        folder.path().join("maze-packs.json"),
    )
    .unwrap();
    let library = Library::file(&Profile::in_folder(folder.path().into()));
    let packs = library.load().unwrap().value.packs();
    let progress = file.load(&Campaign::built_in(), &packs).unwrap().value;
    let games = Vec::from_iter(
        progress
            .runs
            .iter()
            .map(|run| (run.source(), run.number(), run.total())),
    );
    assert!(
        matches!(
            games[..],
            [
                (Source::Pack(_), Some(3), 3),
                (Source::Daily(_), _, 1),
                (Source::Endless(_), _, 1),
                (Source::BuiltIn, Some(2), 15)
            ]
        ),
        "{games:?}"
    );
    let pupil = PupilResults::new(String::new(), &packs[0], Some(&progress.records));
    assert_eq!(
        pupil.levels.unwrap(),
        [
            (Standing::SolvedWithHints, 3),
            (Standing::Skipped, 0),
            (Standing::Begun, 0)
        ]
    );
}

#[test]
fn each_damaged_file_is_set_aside_under_a_name_of_its_own() {
    let (file, path, _folder) = holding(&SAMPLE[..90]);
    let first = file.load(&Campaign::built_in(), &[]).unwrap().set_aside;
    fs::write(&path, "").unwrap();
    let second = file.store(finished("a", 1)).unwrap().set_aside;
    for (aside, text) in [(first, &SAMPLE[..90]), (second, "")] {
        assert_eq!(fs::read_to_string(aside.unwrap()).unwrap(), text);
    }
    assert!(progress(&file).records.get("a").is_some());
}

#[test]
fn a_newer_file_is_left_alone() {
    let text = r#"{"version": 3, "levels": []}"#;
    let (file, path, _folder) = holding(text);
    for outcome in [
        file.load(&Campaign::built_in(), &[]),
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
    let (file, _, _folder) = holding("{\"levels\": {}}");
    let day = Command::StartDay("2026-03-01".parse().unwrap());
    let solve = |session: &Session| {
        let game = session.run().unwrap().game();
        let SolverAnswer::Route(route) = solve(game, &mut || true) else {
            panic!()
        };
        Vec::from_iter(route.moves.into_iter().map(Command::Move))
    };
    for other_plays_on in [false, true] {
        let mut first = window(&file);
        first.execute(day);
        let route = solve(&first);
        play(&file, &mut first, &route[..1]);
        if other_plays_on {
            play(&file, &mut window(&file), &[day, route[1]]);
        }
        play(&file, &mut first, &route[1..]);
        assert_eq!(progress(&file).runs.len(), usize::from(other_plays_on));
    }
}

#[test]
fn a_game_that_another_window_has_played_on_is_continued_from_there() {
    let (file, _, _folder) = holding(SAMPLE);
    let mut first = window(&file);
    play(
        &file,
        &mut window(&file),
        &[Command::Continue(Mode::Campaign), Command::Redo],
    );
    first.merge_progress(progress(&file));
    assert_eq!(first.game_in_hand(Mode::Campaign).unwrap().total(), 17);
}

#[test]
fn the_main_menu_keeps_the_game_played_last_when_the_file_has_news_of_it() {
    let (file, _, _folder) = holding(include_str!("../../../tests/samples/maze-progress-v2.json"));
    let (mut other, step) = (Session::default(), Command::Move(Direction::Right));
    play(&file, &mut other, &[Command::Start, step]);
    let mut first = window(&file);
    assert!(progress(&file).runs.len() > 1);

    play(&file, &mut other, &[step]);
    first.merge_progress(progress(&file));
    assert_eq!(first.game_in_hand(Mode::Campaign).unwrap().total(), 2);
    assert_eq!(
        first.menu().command(0),
        Some(Command::Continue(Mode::Campaign))
    );
}
