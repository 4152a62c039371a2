//! What a frame of the real window costs with 100 shapes and with 10,000, and an undo step on a
//! photo. Run with `scripts/bench paint_frames`.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::Duration;

use gtk::gdk_pixbuf::{Colorspace, Pixbuf};
use support::{App, Desktop, Point, Role, doodles};

/// How many pointer moves are timed. They come slowly enough for each to get a frame.
const MOVES: u32 = 150;

/// How many strokes are drawn on the photo.
const STEPS: i32 = 100;

/// Prints the figures, and fails if one misses its target.
fn main() {
    let desktop = Desktop::new();
    let [few, many] = [100, 10_000].map(|count| frame_costs(&desktop, count));
    println!("CPU ms a frame  100 shapes  10,000 shapes  ratio");
    let ratios = [(0, "drawing"), (1, "dragging")].map(|(index, name)| {
        let (few, many) = (few[index], many[index]);
        println!("{name:<14} {few:>11.2} {many:>14.2} {:>6.2}", many / few);
        many / few
    });
    let step = undo_step_kib(&desktop);
    println!("an undo step on a 24-megapixel photo: {step:.1} KiB");
    assert!(
        ratios.iter().all(|&ratio| ratio <= 2.0),
        "a frame costs over twice as much"
    );
    assert!(
        step < 1024.0,
        "an undo step is as large as a copy of the picture"
    );
}

/// The milliseconds of a frame while drawing, and while dragging, over `count` shapes.
fn frame_costs(desktop: &Desktop, count: usize) -> [f64; 2] {
    desktop.write_drawing("shapes.recreio", doodles().take(count));
    let app = desktop.launch(&["--lang", "en", "shapes.recreio"]);
    app.wait_for_text(&format!("{count} shapes"));
    let middle = app.find(Role::Any, "Canvas").rect.centre();
    let drawing = time_moves(&app, middle);
    app.click(Role::Button, "Five-Pointed Star");
    app.click(Role::Button, "Fill");
    app.click(Role::Button, "Yellow");
    let dragging = time_moves(&app, middle);
    app.close();
    app.click(Role::Button, "Discard");
    app.wait_for_exit();
    [drawing, dragging]
}

/// The main thread's milliseconds for each move of a drag that spirals out from `(x, y)`.
fn time_moves(app: &App, (x, y): Point) -> f64 {
    app.move_to((x, y));
    app.button_down(1);
    app.move_to((x + 20, y));
    // The autosave of the step before must not be counted.
    sleep(Duration::from_secs(2));
    let before = app.main_thread_time();
    for step in (0..MOVES).map(f64::from) {
        let (sine, cosine) = (step / 8.0).sin_cos();
        app.move_to((
            x + ((40.0 + step) * cosine) as i32,
            y + ((40.0 + step) * sine) as i32,
        ));
        sleep(Duration::from_millis(20));
    }
    let spent = app.main_thread_time() - before;
    app.button_up(1);
    spent.as_secs_f64() * 1000.0 / f64::from(MOVES)
}

/// How much the process grows with each stroke on a photo, all of which can be undone.
fn undo_step_kib(desktop: &Desktop) -> f64 {
    let photo = Pixbuf::new(Colorspace::Rgb, false, 8, 6000, 4000).unwrap();
    photo.fill(0x5aa0e6ff);
    photo
        .savev(desktop.home().join("photo.jpg"), "jpeg", &[])
        .unwrap();
    let app = desktop.launch(&["--lang", "en", "photo.jpg"]);
    app.wait_for_text("6000 × 4000");
    let (x, y) = app.find(Role::Any, "Canvas").rect.centre();
    let resident_kib_after = |strokes: i32| {
        for row in 0..STEPS {
            app.flick(&[(x - 200, y - STEPS + 2 * row), (x + 200, y)]);
        }
        app.wait_for_text(&format!("{strokes} shapes"));
        app.status_kib("VmRSS").unwrap() as f64
    };
    // The first round fills the caches.
    let before = resident_kib_after(STEPS);
    (resident_kib_after(2 * STEPS) - before) / f64::from(STEPS)
}
