//! A class's tournament and a match between friends, through the crashes of either end.

// A failure in a helper is the test's failure.
#![allow(clippy::expect_used)]

use std::collections::HashSet;
use std::fs;
use std::process::{Child, Stdio};

use crate::battle::{ARGUMENTS, answer, taken_port};
use crate::support::{App, Desktop, Role, binary};

/// A window in the home called `name`, which joins the loopback `port` under that name.
pub(super) fn join(desktop: &Desktop, name: &str, port: u16) -> App {
    let app = desktop.launch_in(name, &ARGUMENTS);
    app.menu(&["Network", "Join…"]);
    answer(&app, name, "Address", &format!("127.0.0.1:{port}"));
    app
}

/// A computer player called `name`, on its way to the loopback `port`.
pub(super) fn bot(desktop: &Desktop, name: &str, port: u16) -> Child {
    let mut command = desktop.command(binary());
    command.args(["bot", &format!("127.0.0.1:{port}"), "--name", name]);
    command.stdout(Stdio::null()).spawn().expect("a bot")
}

/// Has `teacher` open a class's room called `name`, with so many `seconds` a choice, and gives its port.
pub(super) fn open_room(teacher: &App, name: &str, seconds: u8) -> u16 {
    let port = taken_port().1;
    teacher.menu(&["Network", "Host…"]);
    teacher.click(Role::Button, "Class tournament");
    teacher.fill("Room name", name);
    teacher.fill("Seconds for each choice", &seconds.to_string());
    teacher.fill("Port", &port.to_string());
    teacher.key("Return");
    teacher.wait_for_text("Nobody is in yet");
    port
}

/// How many wins there are in the standings that `app` shows.
fn wins(app: &App) -> u32 {
    let count = |text: &String| text.strip_prefix("★ ")?.parse::<u32>().ok();
    app.texts().iter().filter_map(count).sum()
}

/// Has `player` send in a creature or punch, whichever is due, until `watcher` shows a text that
/// `is_awaited`. A final can outlast one wait, so each round that is watched starts another.
fn play_until(player: &App, watcher: &App, what: &str, is_awaited: impl Fn(&String) -> bool) {
    let mut rounds_seen = HashSet::new();
    let mut is_done = false;
    while !is_done {
        player.wait_until(what, || {
            player.key("r 1 r 2 r 3 r");
            let texts = watcher.texts();
            is_done = texts.iter().any(&is_awaited);
            let round = texts.into_iter().rfind(|text| text.starts_with("Round "));
            is_done || round.is_some_and(|round| rounds_seen.insert(round))
        });
    }
}

#[test]
fn a_class_of_16_gets_its_champion_whatever_befalls_it() {
    let desktop = Desktop::new();
    let teacher = desktop.launch(&ARGUMENTS);
    let port = open_room(&teacher, "Turma <b>5º A</b>", 3);
    let [azul, verde, roxo] = ["Azul", "Verde", "Roxo"].map(|name| join(&desktop, name, port));
    let names = ["=1+1"].into_iter().chain(["Mesa"; 12]);
    let bots = Vec::from_iter(names.map(|name| bot(&desktop, name, port)));
    teacher.wait_for_text("16 players are in");
    assert!(teacher.shows("Mesa 12") && verde.shows("Turma <b>5º A</b>"));
    assert!(!verde.shows("Start the Tournament"));
    teacher.click(Role::Button, "Start the Tournament");

    // Azul's window crashes, and is opened again.
    azul.wait_for_text("3 creatures left");
    azul.kill();
    teacher.wait_for_text("offline");
    let azul = desktop.launch_in("Azul", &ARGUMENTS);
    teacher.wait_for_no_text("offline");

    // So is the teacher's, while Roxo's is not: the room waits.
    teacher.wait_until("the bots have played", || wins(&teacher) >= 5);
    roxo.kill();
    teacher.wait_for_text("offline");
    let before = wins(&teacher);
    teacher.kill();
    verde.wait_for_text("Reconnecting…");
    let teacher = desktop.launch(&ARGUMENTS);
    teacher.wait_for_text("It goes on once everyone is back.");
    assert!(wins(&teacher) >= before);

    let row = teacher
        .widgets()
        .into_iter()
        .find(|it| it.role == Role::Button && it.name == "Roxo");
    teacher.click_at(row.expect("Roxo’s row").rect.centre());
    teacher.click(Role::Button, "Remove from the Room");
    teacher.click(Role::Button, "Remove");
    teacher.wait_for_no_text("It goes on once everyone is back.");
    let roxo = desktop.launch_in("Roxo", &ARGUMENTS);
    roxo.wait_for_text("The teacher took you out of the room.");
    drop(roxo);

    // Verde never chooses, and holds nobody up for long.
    let stages = [
        "Stage 2",
        "Stage 3",
        "Stage 4",
        "You are watching",
        "The trophy goes to",
    ];
    for (place, stage) in stages.into_iter().enumerate() {
        let is_reached = |text: &String| stages[place..].iter().any(|it| text.starts_with(it));
        play_until(&azul, &teacher, stage, is_reached);
    }
    play_until(&azul, &verde, "the trophy", |text| {
        text.contains("The trophy goes to")
    });
    for mut bot in bots {
        assert!(bot.wait().expect("a bot").success());
    }

    let path = desktop.home().join("results.csv");
    teacher.menu(&["Network", "Export the Results…"]);
    teacher.choose_file(&path);
    let table = teacher.wait_for("the results", || fs::read_to_string(&path).ok());
    let row = |name: &str| {
        let cell = format!("\"{name}\"");
        table
            .lines()
            .find(|row| row.split(',').nth(1) == Some(&cell))
            .expect(&table)
    };
    assert_eq!(table.lines().count(), 17);
    assert!(row("Verde").matches("by forfeit").count() >= 4, "{table}");
    assert!(row("Roxo").starts_with("\"Removed\""));
    assert!(
        [row("Azul"), row("'=1+1")]
            .iter()
            .all(|row| row.matches("\"Won").count() + row.matches("\"Lost").count() >= 4)
    );
}

#[test]
fn friends_get_their_match_back_whichever_window_is_killed() {
    let desktop = Desktop::new();
    let (azul, port) = (desktop.launch(&ARGUMENTS), taken_port().1);
    azul.menu(&["Network", "Host…"]);
    azul.click(Role::Button, "Quick match, with three creatures");
    answer(&azul, "Azul", "Port", &port.to_string());
    azul.wait_for_text("Waiting for an opponent…");
    let verde = join(&desktop, "Verde", port);
    for app in [&azul, &verde] {
        app.wait_for_text("3 creatures left");
        app.key("1");
    }
    verde.wait_for_text("What will");
    verde.key("r");
    verde.wait_for_text("Waiting for Azul to play…");

    verde.kill();
    azul.wait_for_text("Verde’s connection dropped. Waiting…");
    let is_countdown = |text: &String| {
        text.strip_suffix(" s")
            .is_some_and(|it| it.parse::<u8>().is_ok())
    };
    azul.wait_until("a countdown", || azul.texts().iter().any(is_countdown));
    let verde = desktop.launch_in("Verde", &ARGUMENTS);
    verde.wait_for_text("Waiting for Azul to play…");

    // The host writes the match down after each choice, and that one was long ago.
    azul.kill();
    verde.wait_for_text("Reconnecting…");
    let azul = desktop.launch(&ARGUMENTS);
    azul.wait_for_text("What will");
    azul.key("r");
    verde.wait_for_text("Azul’s");
    verde.wait_for_text("What will");
}

#[test]
fn a_teacher_is_told_of_a_damaged_file_of_tournaments() {
    let desktop = Desktop::new();
    let folder = desktop.home().join(".local/share/recreio");
    fs::create_dir_all(&folder).expect("a folder");
    fs::write(folder.join("tournaments.json"), "{").expect("a file");
    let app = desktop.launch(&ARGUMENTS);
    app.wait_for_text("The results of your tournaments could not be read");
    assert!(app.shows("tournaments.damaged-1.json"));
}
