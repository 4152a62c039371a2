//! Storms on Battle: a match, the league, and the dialogs for hosting and joining.

use std::fs;

use super::target::Target;
use crate::support::Desktop;

const KEYS: &str = "q w e r r r r r r a s 1 2 3 4 5 6 F1 Tab Return BackSpace ctrl+a";
/// The route back to the first screen from any other.
const OUT: [&str; 8] = [
    "Network",
    "Disconnect",
    "Leave the Battle",
    "End the Room",
    "Leave the Arena",
    "Back",
    "Back to the League",
    "Back to the Game",
];

/// The route to the first screen, and then along `route`.
pub(super) fn from_anywhere(route: &[&'static str]) -> Vec<&'static str> {
    [&OUT, route].concat()
}

/// Gives the profile every badge, so that all of the league is open.
fn store_champion(desktop: &Desktop) {
    let data = desktop.home().join(".local/share/recreio");
    fs::create_dir_all(&data).unwrap();
    let sample = "tests/samples/battle-league-v1.json";
    fs::copy(sample, data.join("battle-league.json")).unwrap();
}

#[test]
fn the_league_weathers_a_storm() {
    let to_the_team = ["Trainers’ League", "Queen Jaguar"];
    let team = [
        "Shellder", "Ponyta", "Hoothoot", "Mankey", "Goldeen", "Pikachu", "Battle!",
    ];
    Target::page("Battle", "Tab Return r 3")
        .with_files(store_champion)
        .place("Badges:*", &from_anywhere(&["Trainers’ League"]))
        .place("Battle!", &from_anywhere(&to_the_team))
        .place("Arena", &from_anywhere(&[&to_the_team[..], &team].concat()))
        .place(
            "You are the champion!",
            &from_anywhere(&["Trainers’ League", "Trophy"]),
        )
        .storm();
}

#[test]
fn a_battle_hosting_and_joining_weather_a_storm() {
    Target::page("Battle", KEYS)
        .place("Arena", &from_anywhere(&["Easy"]))
        .place("With friends", &OUT)
        .place("With a friend", &from_anywhere(&["Host a Battle"]))
        .place(
            "Room name",
            &from_anywhere(&["Host a Battle", "Class tournament"]),
        )
        .place("Rooms", &from_anywhere(&["Join a Battle"]))
        .storm();
}
