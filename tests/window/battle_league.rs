//! Battle's league: choosing a team, winning a badge, and whose badge it is.

#![allow(clippy::unwrap_used)]

use std::fs;

use crate::battle::ARGUMENTS;
use crate::profiles::{store_profile, switch_to};
use crate::support::{App, Desktop, Role};

/// Opens the league, and waits for its count of `badges`.
#[track_caller]
fn open_league(app: &App, badges: u8) {
    app.click(Role::Button, "Trainers’ League");
    app.wait_for_text(&format!("Badges: {badges} of 8"));
}

/// Punches through matches against the first trainer until one is won, as most are.
fn win(app: &App) {
    for turn in 0.. {
        assert!(turn < 300, "no match is won");
        // Keys that do not fit the moment do nothing, so the same ones play every round.
        app.key("r r r r r r 1 2 3");
        if app.shows("The Flower Badge is yours!") {
            return;
        }
        if app.shows("Change the Team") {
            app.click(Role::Button, "Play Again");
            app.wait_for_no_text("Change the Team");
        }
    }
}

#[test]
fn a_badge_and_the_team_outlast_a_restart_and_belong_to_one_profile() {
    let desktop = Desktop::new();
    store_profile(&desktop, 1, "Bia");
    let app = desktop.launch(&ARGUMENTS);
    open_league(&app, 0);
    assert!(!app.find(Role::Button, "Ember Dragon").sensitive);
    app.click(Role::Button, "Dotty Ladybird");
    app.wait_for_text("Choose 3 creatures");
    assert!(!app.find(Role::Button, "Battle!").sensitive);
    let shellder = app.find(Role::Button, "Shellder").description;
    assert!(shellder.contains("Strong against Bulbasaur, Hoothoot"));
    for species in ["Shellder", "Ponyta", "Hoothoot"] {
        app.click(Role::Button, species);
    }
    app.wait_for_text("Your team is ready!");
    app.click(Role::Button, "Battle!");
    app.wait_for_text("Defeat all 3 creatures");
    let team = app
        .widgets()
        .into_iter()
        .filter(|widget| widget.role == Role::Button && widget.name.ends_with("life 100"));
    assert_eq!(team.count(), 3);
    win(&app);
    assert!(app.shows("attacks hit") && app.shows("your star"));
    app.click(Role::Button, "Continue");
    app.wait_for_text("Badges: 1 of 8");
    app.close();
    assert!(app.wait_for_exit().success());

    let app = desktop.launch(&ARGUMENTS);
    open_league(&app, 1);
    app.wait_until("the next trainer has the keyboard", || {
        app.find(Role::Button, "Ember Dragon").focused
    });
    app.key("Return");
    app.wait_for_text("Your team is ready!");
    assert!(app.find(Role::Button, "Shellder").checked);
    switch_to(&app, "Bia");
    open_league(&app, 0);
}

#[test]
fn a_champion_sees_the_finale_again_and_a_double_click_picks_once() {
    let desktop = Desktop::new();
    // However slow the machine, two clicks in one place then count as a double click.
    desktop.set_up_gtk("gtk-double-click-time=600000");
    let data = desktop.home().join(".local/share/recreio");
    fs::create_dir_all(&data).unwrap();
    let sample = "tests/samples/battle-league-v1.json";
    fs::copy(sample, data.join("battle-league.json")).unwrap();
    let app = desktop.launch(&ARGUMENTS);
    open_league(&app, 8);
    app.click(Role::Button, "Trophy");
    app.wait_for_text("You are the champion!");
    app.key("Escape");
    app.double_click_at(app.find(Role::Button, "Queen Jaguar").rect.centre());
    app.wait_for_text("Choose 3 creatures");
    app.double_click_at(app.find(Role::Button, "Goldeen").rect.centre());
    app.click(Role::Button, "Shellder");
    app.wait_until("the clicks have been handled", || {
        app.find(Role::Button, "Shellder").checked
    });
    assert!(app.shows("Choose 1 creature") && app.find(Role::Button, "Goldeen").checked);
}
