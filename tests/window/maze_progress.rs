//! Maze's undo, hints, stars, saved progress and endless play, with real keys.

#![allow(clippy::unwrap_used)]

use std::process::Command;
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{fs, thread};

use crate::maze::{FIRST_LEVEL, maze, wait_for_keyboard, walk, with_level};
use crate::support::{App, Desktop, binary};

/// Walks the steps that the hint names, until it has led out of the level.
fn follow_the_hint(app: &App) {
    let summary = || {
        app.texts()
            .into_iter()
            .find(|text| text.contains(" · Blocks: "))
    };
    app.wait_for_text("Follow the arrows to three stars!");
    while let Some(before) = summary()
        && let Some((_, steps)) = before.split_once("Next steps: ")
    {
        let route: String = steps
            .split(", ")
            .map(|step| step[..1].to_uppercase())
            .collect();
        walk(app, &route);
        // The pause shows that every step has arrived.
        app.key("p");
        app.wait_for_text("Paused");
        app.key("p");
        app.wait_for_no_text("Paused");
    }
}

#[test]
fn a_stuck_player_undoes_and_follows_the_hint_to_three_stars() {
    let app = maze(&Desktop::new());
    app.key("Return n");
    walk(&app, "RRRDDLU");
    app.wait_for_text("Splash!");
    app.key("h");
    app.wait_for_text("The flag is out of reach: undo 2 moves. For three stars, undo 3 moves.");
    app.key("z BackSpace ctrl+z ctrl+y y z");
    app.wait_for_text("Blocks: 5 of 18");
    app.key("h");
    app.wait_for_text("The arrows lead to the flag. For three stars, undo 1 move.");
    app.key("z");
    follow_the_hint(&app);
    app.wait_for_text("Level 3 · Frozen Heart");
    app.wait_for_text("Perfect! 3 stars");
}

#[test]
fn a_logout_keeps_the_last_move() {
    let desktop = Desktop::new();
    let app = maze(&desktop);
    app.key("Return");
    walk(&app, FIRST_LEVEL);
    walk(&app, "RR");
    app.wait_for_text("Blocks: 2 of 18");
    app.signal("TERM");
    assert!(app.wait_for_exit().success());

    let app = maze(&desktop);
    app.wait_for_text("Selected: Continue");
    app.key("Return");
    app.wait_for_text("Level 2 · Zigzag · Blocks: 2 of 18 · Points: 16");
}

#[test]
fn a_game_quit_in_mid_level_is_continued_with_its_history_and_its_stars() {
    let desktop = Desktop::new();
    let app = maze(&desktop);
    app.key("Return");
    walk(&app, FIRST_LEVEL);
    walk(&app, "RRR");
    app.key("z ctrl+q");
    assert!(app.wait_for_exit().success());

    let app = maze(&desktop);
    app.wait_for_text("Selected: Continue");
    app.key("Return");
    app.wait_for_text("Level 2 · Zigzag · Blocks: 2 of 18 · Points: 16");
    app.key("y");
    app.wait_for_text("Points: 17");
    app.key("z z z z");
    app.wait_for_text("Level 1 · First Steps · Blocks: 13 of 14");
    app.key("p Up Return Down Down Down Return");
    app.wait_for_text("Selected: First Steps · 3 stars · Best: 14");
}

#[test]
fn a_damaged_progress_file_is_kept_and_the_player_is_told() {
    let desktop = Desktop::new();
    let folder = desktop.home().join(".local/share/recreio");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("maze-progress.json"), "{").unwrap();
    let app = desktop.launch(&["--lang", "en", "--page", "maze"]);
    app.wait_for_text("Its file is damaged.");
    assert_eq!(
        fs::read(folder.join("maze-progress.damaged-1.json")).unwrap(),
        b"{"
    );
}

#[test]
fn a_restart_during_a_slide_puts_the_box_back_and_can_be_undone() {
    let app = with_level(&Desktop::new(), "SY..........F\n-.D");
    app.wait_for_text("Right: Box.");
    wait_for_keyboard(&app);
    app.key("Right r p");
    app.wait_for_text("Paused · Level 1 · Blocks: 0 of");
    app.key("p");
    app.wait_for_text("Right: Box.");
    app.key("z");
    app.wait_for_text("Left: Water. Right: Ice.");
}

#[test]
fn an_endless_level_shows_its_seed_and_is_followed_by_the_next() {
    let app = maze(&Desktop::new());
    app.key("Down Down Down Return Return");
    let seed: u64 = app.wait_for("the seed", || {
        let seed = |text: &String| {
            text.strip_prefix("Easy · Lake ")?
                .split(' ')
                .next()?
                .parse()
                .ok()
        };
        app.texts().iter().find_map(seed)
    });
    app.key("n");
    app.wait_for_text(&format!("Easy · Lake {} · Blocks: 0 of", seed + 1));
}

#[test]
fn endless_play_starts_at_the_seed_that_was_typed() {
    let app = maze(&Desktop::new());
    app.key("Down Down Down Return 4 9 BackSpace KP_2 Down");
    app.wait_for_text("Endless Play · Lake 42 · Selected: Normal");
    app.key("Return");
    app.wait_for_text("Normal · Lake 42 · Blocks: 0 of");
}

#[test]
fn progress_of_version_1_opens_whole_and_endless_play_leaves_its_game_alone() {
    let desktop = Desktop::new();
    let folder = desktop.home().join(".local/share/recreio");
    fs::create_dir_all(&folder).unwrap();
    fs::copy(
        "tests/samples/maze-progress-v1.json",
        folder.join("maze-progress.json"),
    )
    .unwrap();
    let app = maze(&desktop);
    app.wait_for_text("Selected: Continue · Campaign · Level 2");
    app.key("Down Down Down Down Return 7 Return");
    app.wait_for_text("Easy · Lake 7 · Blocks: 0 of");
    app.key("Down ctrl+q");
    assert!(app.wait_for_exit().success());

    let app = maze(&desktop);
    app.wait_for_text("Selected: Continue · Endless Play · Easy · Lake 7");
    app.key("Down Down Down Return");
    app.wait_for_text(
        "4 of 90 stars · Best total: 16 · Selected: First Steps · 3 stars · Best: 14",
    );
    app.key("Up Up Return y");
    app.wait_for_text("Level 2 · Zigzag · Blocks: 3 of 18 · Points: 17");
}

/// A time zone in which it is midnight in so many `seconds`.
fn zone_before_midnight(seconds: u64) -> String {
    const DAY: u64 = 24 * 60 * 60;
    let behind = (UNIX_EPOCH.elapsed().unwrap().as_secs() + seconds) % DAY;
    format!(
        "ZZZ{}:{:02}:{:02}",
        behind / 3600,
        behind / 60 % 60,
        behind % 60
    )
}

/// The best route through the lake whose number is today's date in a time `zone`.
fn best_route(desktop: &Desktop, zone: &str) -> String {
    let output =
        |command: &mut Command| String::from_utf8(command.output().unwrap().stdout).unwrap();
    let maze = |arguments: &[&str]| output(desktop.command(binary()).arg("maze").args(arguments));
    let date = output(Command::new("date").arg("+%Y%m%d").env("TZ", zone));
    let level = desktop.home().join("day.txt");
    fs::write(&level, maze(&["generate", "--seed", date.trim()])).unwrap();
    let answer: serde_json::Value =
        serde_json::from_str(&maze(&["solve", level.to_str().unwrap()])).unwrap();
    answer["moves"].as_str().unwrap().to_owned()
}

#[test]
fn the_calendar_turns_at_midnight_and_marks_the_new_days_puzzle_once_it_is_solved() {
    let desktop = Desktop::new();
    let today = |app: &App| {
        let day = |text: &String| {
            Some(
                text.split_once("Selected: Today, ")?
                    .1
                    .split(" · ")
                    .next()?
                    .to_owned(),
            )
        };
        app.texts().iter().find_map(day)
    };
    // On a machine so busy that midnight comes first, it is tried again with more time.
    let (app, evening, zone) = [8, 30, 120]
        .into_iter()
        .find_map(|seconds| {
            let (start, zone) = (Instant::now(), zone_before_midnight(seconds));
            let app = desktop.launch_with(&["--lang", "en", "--page", "maze"], &[("TZ", &zone)]);
            wait_for_keyboard(&app);
            app.key("Up Up Up Up Return");
            let evening = app.wait_for("the calendar", || today(&app));
            (start.elapsed().as_secs() < seconds - 1).then_some((app, evening, zone))
        })
        .unwrap();
    // No key is pressed meanwhile: the calendar turns by itself.
    let morning = (0..150).find_map(|_| {
        thread::sleep(Duration::from_secs(1));
        today(&app).filter(|day| *day != evening)
    });
    app.key("Return");
    app.wait_for_text(&format!(
        "Puzzle of the Day · {} · Blocks: 0 of",
        morning.as_ref().unwrap()
    ));
    walk(&app, &best_route(&desktop, &zone));
    app.wait_for_text("There is a new puzzle every day.");
    app.key("Return");
    app.wait_for_text("Solved this month: 1");
    app.wait_for_text(&format!("Today, {} · 3 stars", morning.unwrap()));
}
