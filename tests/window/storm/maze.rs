//! Storms on Maze: the game, its lists, and both editors.

use std::fs;

use super::front::Front;
use super::target::Target;
use crate::support::{App, Desktop, Role};

const KEYS: &str = "Up Down Left Right Up Down Left Right Up Down Left Right \
    z y h r n p t F5 F6 ctrl+z ctrl+n";
/// The name of the sample pack.
const PACK: &str = "Lição de gelo";

/// Copies the sample of Maze's file called `name`, in its `version`, into the home.
fn store(desktop: &Desktop, name: &str, version: u8) {
    let data = desktop.home().join(".local/share/recreio");
    fs::create_dir_all(&data).unwrap();
    let sample = format!("tests/samples/maze-{name}-v{version}.json");
    // The program may be reading it.
    fs::copy(sample, data.join("new")).unwrap();
    fs::rename(data.join("new"), data.join(format!("maze-{name}.json"))).unwrap();
}

/// Makes one move through the menus, which are drawn, and so have only a summary to go by. The
/// `route` has the start of each screen's summary, and the item to choose there.
fn through_menus(route: &[(&str, &str)], app: &App, front: &Front) {
    let is_summary = |text: &&str| text.contains(" · ");
    let labels = front.widgets.iter().filter(|it| it.role == Role::Label);
    let summary = labels.map(|it| it.name.as_str()).find(is_summary);
    let Some(summary) = summary.filter(|_| front.is_main() && front.find("Undo").is_none()) else {
        return front.follow(app, &["← Menu", "← Editor"]);
    };
    let item = match route.iter().find(|(screen, _)| summary.starts_with(screen)) {
        Some((_, item)) => Some(*item),
        None => summary.starts_with("Paused").then_some("Main Menu"),
    };
    let key = match item {
        Some(item) if summary.contains(&format!("Selected: {item}")) => "Return",
        // The packs are above the levels, and the chooser reads them anew as it opens.
        Some(PACK) if summary.contains("Selected: Main Menu") => "Escape",
        Some(PACK) => "Up",
        Some(_) if summary.starts_with(PACK) => "Left",
        // The shorter way round the main menu.
        Some("Start" | "Choose a Level" | "Endless Play") => "Down",
        Some(_) => "Up",
        None => "Escape",
    };
    // A click in the corner takes the keyboard from the tabs, and is on no button.
    let (x, y) = app.window().at(4, 400);
    app.send_blindly(&format!("mousemove {x} {y} click --delay 0 1 key {key}"));
    app.let_it_have_its_turn();
}

/// The way along `route` through the menus.
fn menus(route: &[(&'static str, &'static str)]) -> impl Fn(&App, &Front) + use<> {
    let route = route.to_vec();
    move |app, front| through_menus(&route, app, front)
}

/// The way to an `item` of the sample pack's screen. A storm may have removed the pack.
fn to_the_pack(item: &'static str) -> impl Fn(&App, &Front) {
    move |app, front| {
        if front.find(&format!("{PACK} · *")).is_none() {
            store(app.desktop(), "packs", 1);
        }
        let route = [
            ("Thin Ice", "Choose a Level"),
            ("Choose a Level", PACK),
            (PACK, item),
        ];
        through_menus(&route, app, front);
    }
}

#[test]
fn the_game_the_calendar_and_a_pack_weather_a_storm() {
    Target::page("Maze", KEYS)
        .with_files(|desktop| store(desktop, "progress", 2))
        .place_by(
            "Level *",
            menus(&[("Thin Ice", "Start"), ("New Game?", "Yes")]),
        )
        .place_by(
            "Puzzle of the Day · *",
            menus(&[("Thin Ice", "Puzzle of the Day")]),
        )
        .place_by("Endless Play*", menus(&[("Thin Ice", "Endless Play")]))
        .place_by("Results · *", to_the_pack("Results"))
        .place_by("Remove the pack*", to_the_pack("Remove the Pack"))
        .storm();
}

#[test]
fn the_editors_weather_a_storm() {
    let along = |route: &'static [&'static str]| {
        move |app: &App, front: &Front| match front.find("Undo") {
            None if front.is_main() => through_menus(&[("Thin Ice", "Level Editor")], app, front),
            _ => front.follow(app, route),
        }
    };
    Target::page("Maze", KEYS)
        .place_by("Show the best route", along(&["← Editor"]))
        .place_by("Name of the pack", along(&["Pack…", "Not Now"]))
        .place_by("Save the pack in the editor?", move |app, front| {
            if front.find("Pack…").is_some() || !front.is_main() || front.find("Undo").is_none() {
                return along(&["Pack…", "Not Now"])(app, front);
            }
            let is_unsaved = front.find("New pack (not saved)").is_some();
            match front.find("Name of the pack").filter(|_| !is_unsaved) {
                Some(_) => app.fill("Name of the pack", "Turma"),
                None => front.follow(app, &["New"]),
            }
        })
        .storm();
}
