//! Sound, as recorded from the desktop's speakers, and the button that mutes it.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::battle::against_plain;
use crate::maze::{maze, wait_for_keyboard, walk};
use crate::support::{App, Desktop, Role, Speakers};

/// The window in Maze's first level, which starts with a row of ice to the right.
fn playing(desktop: &Desktop) -> App {
    let app = maze(desktop);
    app.key("Return");
    app.wait_for_text("Blocks: 0 of 14");
    app
}

/// Makes the level's first move, and takes it back.
fn move_and_undo(app: &App) {
    walk(app, "R");
    app.wait_for_text("Blocks: 1 of 14");
    app.key("z");
    app.wait_for_text("Blocks: 0 of 14");
}

/// Moves until that is heard, as a device that is slow to open loses the first effect.
#[track_caller]
fn expect_sound(app: &App, speakers: &Speakers) {
    app.wait_until("a move is heard", || {
        speakers.peak_of(|| move_and_undo(app)) > 0.01
    });
}

/// Waits until the mute button is pressed in, or is not.
#[track_caller]
fn expect_muted(app: &App, is_muted: bool) {
    app.wait_until("the button shows its state", || {
        app.find(Role::Button, "Mute").checked == is_muted
    });
}

/// The system's count of the running of the thread that plays, if there is that thread.
fn sound_thread_activity(app: &App) -> Option<String> {
    let threads = fs::read_dir(format!("/proc/{}/task", app.pid())).unwrap();
    threads.flatten().find_map(|thread| {
        let read = |name| fs::read_to_string(thread.path().join(name)).ok();
        read("schedstat").filter(|_| read("comm").as_deref() == Some("sound\n"))
    })
}

#[test]
fn a_move_is_heard_and_before_and_after_it_nothing_runs() {
    let desktop = Desktop::new();
    let speakers = Speakers::new(&desktop);
    let app = playing(&desktop);
    assert!(!speakers.are_in_use() && sound_thread_activity(&app).is_none());
    expect_sound(&app, &speakers);
    let peak = speakers.peak_of(|| {
        walk(&app, "R");
        app.wait_for_text("Blocks: 1 of 14");
    });
    assert!((0.01..0.25).contains(&peak), "{peak}");

    app.wait_until("the device is closed", || !speakers.are_in_use());
    app.settle();
    let before = sound_thread_activity(&app).unwrap();
    app.settle();
    assert_eq!(sound_thread_activity(&app).unwrap(), before);
}

#[test]
fn muting_silences_moves_leaves_the_keyboard_with_the_page_and_is_remembered() {
    let desktop = Desktop::new();
    let speakers = Speakers::new(&desktop);
    let app = playing(&desktop);
    expect_sound(&app, &speakers);
    app.click(Role::Button, "Mute");
    expect_muted(&app, true);
    assert_eq!(speakers.peak_of(|| move_and_undo(&app)), 0.0);
    app.key("ctrl+q");
    assert!(app.wait_for_exit().success());

    let app = playing(&desktop);
    expect_muted(&app, true);
    assert_eq!(speakers.peak_of(|| move_and_undo(&app)), 0.0);
    app.click(Role::Button, "Mute");
    expect_muted(&app, false);
    speakers.peak_of(|| wait_for_keyboard(&app));
    expect_sound(&app, &speakers);
}

#[test]
fn the_keyboard_reaches_the_mute_button() {
    let app = maze(&Desktop::new());
    app.wait_until("the button has the keyboard", || {
        app.key("Tab");
        app.settle();
        app.find(Role::Button, "Mute").focused
    });
    app.key("space");
    expect_muted(&app, true);
}

#[test]
fn a_blow_is_heard_only_while_battle_is_in_front() {
    let desktop = Desktop::new();
    let speakers = Speakers::new(&desktop);
    let (app, mut plain) = against_plain(&desktop, "Verde");
    speakers.peak_of(|| _ = app.settle());
    let peak = speakers.peak_of(|| {
        plain.choose();
        app.key("r");
        app.wait_for_text("Round 1");
        app.settle();
    });
    assert!(peak > 0.01, "{peak}");

    app.key("r alt+3");
    wait_for_keyboard(&app);
    let peak = speakers.peak_of(|| {
        plain.send("312");
        app.settle();
    });
    assert_eq!(peak, 0.0);
    app.key("alt+2");
    app.wait_for_text("Round 2");
}

#[test]
fn with_no_device_nothing_is_said() {
    let app = playing(&Desktop::new());
    let said_at_start = app.stderr();
    move_and_undo(&app);
    app.settle();
    assert!(sound_thread_activity(&app).is_some());
    app.key("ctrl+q");
    assert!(app.wait_for_exit().success());
    assert_eq!(app.stderr(), said_at_start);
}

#[test]
fn a_server_that_starts_late_or_again_is_found_and_nothing_is_said() {
    let desktop = Desktop::new();
    let mut speakers = Speakers::unplugged(&desktop);
    let app = playing(&desktop);
    let said_at_start = app.stderr();
    for _ in 0..2 {
        move_and_undo(&app);
        app.settle();
        speakers.plug_in();
        expect_sound(&app, &speakers);
        speakers.unplug();
    }
    assert_eq!(app.stderr(), said_at_start);
}

#[test]
fn a_hung_server_holds_up_neither_moves_nor_quitting() {
    for was_playing in [false, true] {
        let desktop = Desktop::new();
        let speakers = Speakers::new(&desktop);
        let app = playing(&desktop);
        if was_playing {
            expect_sound(&app, &speakers);
        }
        speakers.set_hung(true);
        // More effects than can wait for the device.
        app.key(&format!("--delay 100 {}", "Right z ".repeat(25)));
        walk(&app, "RR");
        app.wait_for_text("Blocks: 2 of 14");
        app.key("ctrl+q");
        assert!(app.wait_for_exit().success());
    }
}

#[test]
fn moves_made_while_the_server_hung_are_not_heard_late() {
    let desktop = Desktop::new();
    let speakers = Speakers::new(&desktop);
    let app = playing(&desktop);
    speakers.set_hung(true);
    move_and_undo(&app);
    app.settle();
    assert_eq!(speakers.peak_of(|| speakers.set_hung(false)), 0.0);
    expect_sound(&app, &speakers);
}
