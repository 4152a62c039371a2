//! How long the real window stops answering over long strokes of the kaleidoscope, many stamps and
//! a full gallery. Run with `scripts/bench paint_brushes`.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::fs;
use std::time::Duration;

use support::{App, Desktop, Point, Role, doodles};

/// The longest stall that is allowed.
const TARGET: Duration = Duration::from_millis(100);

/// Prints the stall of each step, and fails if one misses the target.
fn main() {
    let desktop = Desktop::new();
    let mut steps = Vec::from(gallery(&desktop));
    steps.extend(brushes(&desktop));
    assert!(
        steps.iter().all(|stall| *stall <= TARGET),
        "a target is missed"
    );
}

/// The longest stall of `app` during `step`, which it prints under `name`.
fn stall(app: &App, name: &str, step: impl FnOnce()) -> Duration {
    let stall = app.longest_stall(step);
    println!("{name:<34} {:>4} ms", stall.as_millis());
    stall
}

/// A scribble round `middle` of so many `points`, which are about 8 pixels apart.
fn scribble((x, y): Point, points: u32) -> Vec<Point> {
    let place = |step: f64| {
        (
            x + (300.0 * (step / 37.0).sin()) as i32,
            y + (220.0 * (step / 23.0).cos()) as i32,
        )
    };
    (0..points).map(f64::from).map(place).collect()
}

/// The stalls in one stroke of a minute with each brush, all on one page, and in working on that.
fn brushes(desktop: &Desktop) -> Vec<Duration> {
    let app = desktop.launch_in("brushes", &["--lang", "en"]);
    let (press, middle) = (
        |name| app.click(Role::Button, name),
        app.find(Role::Any, "Canvas").rect.centre(),
    );
    press("Brushes");
    press("Kaleidoscope");
    let names = [
        "Ink Pen",
        "Marker",
        "Crayon",
        "Spray",
        "Rainbow Brush",
        "Trail of Stars",
    ];
    let mut stalls = Vec::from(names.map(|name| {
        press(name);
        // A drag takes 50 points a second.
        stall(&app, name, || app.drag(&scribble(middle, 3000)))
    }));
    let use_tool = |name| {
        press(name);
        app.drag(&scribble(middle, 40));
    };
    stalls.extend([
        stall(&app, "erase across them", || use_tool("Eraser")),
        stall(&app, "drag one", || use_tool("Select")),
        stall(&app, "undo", || app.key("ctrl+z")),
        stall(&app, "zoom", || app.key("ctrl+plus")),
        stall(&app, "keep", || press("Keep in the Gallery")),
        stall(&app, "show the pages", || press("New")),
        stall(&app, "start on one", || press("Capybara")),
        stall(&app, "show the stamps", || press("Stamps")),
        stall(&app, "stamp a hundred", || {
            scribble(middle, 100)
                .into_iter()
                .for_each(|at| app.click_at(at))
        }),
    ]);
    stalls
}

/// The stalls in using a gallery of 500 drawings, none of which has its thumbnail yet.
fn gallery(desktop: &Desktop) -> [Duration; 3] {
    let folder = ".local/share/recreio/gallery";
    fs::create_dir_all(desktop.home().join(folder)).unwrap();
    let mut shapes = doodles();
    for number in 0..500 {
        desktop.write_drawing(
            &format!("{folder}/{number}.recreio"),
            shapes.by_ref().take(100),
        );
    }
    let app = desktop.launch(&["--lang", "en"]);
    let (middle, button) = (
        app.find(Role::Any, "Canvas").rect.centre(),
        app.find(Role::Button, "Gallery").rect.centre(),
    );
    let stalls = [
        stall(&app, "open a gallery of 500", || app.click_at(button)),
        stall(&app, "scroll through it", || app.scroll(middle, 250)),
        stall(&app, "open a drawing", || {
            app.click_at((middle.0 - 80, middle.1 + 50))
        }),
    ];
    app.wait_for_text("100 shapes");
    stalls
}
