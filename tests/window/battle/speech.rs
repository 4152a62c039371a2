//! What Battle announces to a screen reader as it happens.

use super::{ARGUMENTS, against_plain};
use crate::battle_class::{bot, join, open_room};
use crate::listener::Listener;
use crate::support::{Desktop, Role, Room, unique_name};

#[test]
fn a_round_is_announced_with_the_lives_and_the_turn_and_so_is_the_end() {
    let (app, mut plain) = against_plain(&Desktop::new(), "Verde");
    let listener = Listener::new(&app);
    app.key("r");
    listener.wait_for("Waiting for Verde to play…");
    plain.send("313");
    listener.wait_for("used Punch");
    app.wait_for_text("What will");
    plain.send("313");
    app.key("r");
    let news = listener.wait_for("Round 2");
    assert!(news.contains(": life ") && news.ends_with(" do?"), "{news}");
    drop(plain);
    listener.wait_for("The battle was cut short\nThe other player left.");
}

#[test]
fn the_league_announces_its_trainer_and_what_the_team_lacks() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let listener = Listener::new(&app);
    app.click(Role::Button, "Trainers’ League");
    listener.wait_for("Badges: 0 of 8");
    app.key("Return");
    assert!(
        listener
            .wait_for("Choose 3 creatures")
            .starts_with("Dotty Ladybird: ")
    );
    app.key("space");
    assert_eq!(listener.wait_for("Choose 2"), "Choose 2 creatures");
}

#[test]
fn the_dialog_to_join_announces_rooms_and_mistakes() {
    let app = Desktop::new().launch(&ARGUMENTS);
    let listener = Listener::new(&app);
    let _room = Room::open("loopback", &unique_name("5 Lilás"));
    app.menu(&["Network", "Join…"]);
    listener.wait_for(" found");
    app.key("Return");
    listener.wait_for("Type your name");
}

#[test]
fn a_teacher_hears_who_comes_in_and_a_pupil_hears_the_clock_run_low() {
    let desktop = Desktop::new();
    let teacher = desktop.launch(&ARGUMENTS);
    let port = open_room(&teacher, "Turma", 7);
    let listener = Listener::new(&teacher);
    let mut ana = bot(&desktop, "Ana", port);
    listener.wait_for("Ana is in.\n1 player is in");
    let pupil = join(&desktop, "Bia", port);
    teacher.wait_for_text("2 players are in");
    let listener = Listener::new(&pupil);
    teacher.click(Role::Button, "Start the Tournament");
    // Only the active window speaks.
    pupil.key("shift");
    listener.wait_for("seconds left to choose!");
    listener.wait_for("Time ran out");
    let _ = (ana.kill(), ana.wait());
}
