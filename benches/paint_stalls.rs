//! How long the real window stops answering over heavy drawings, and how much memory those take.
//! Run with `scripts/bench paint_stalls`.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use gtk::gdk_pixbuf::{Colorspace, InterpType, Pixbuf};
use gtk::glib::Bytes;
use rand::{RngCore, SeedableRng};
use serde_json::json;
use support::{App, Desktop, Point, Role, doodles, stored_shape};

/// One thing that a user does, by its name.
type Step<'a> = (&'a str, &'a dyn Fn());

/// Prints the figures, and fails if one misses its target.
fn main() {
    let desktop = Desktop::new();
    let milliseconds = |time: Duration| time.as_millis() as u64;
    let figures = [
        (
            "longest stall on a 24-megapixel photo, ms",
            milliseconds(longest_stall_on_photo(&desktop)),
            100,
        ),
        (
            "kept by 600 eraser passes, MiB",
            eraser_passes_kib(&desktop) / 1024,
            30,
        ),
        (
            "peak with thirty photos, MiB",
            photos_peak_kib(&desktop) / 1024,
            600,
        ),
        (
            "longest stall at 100,000 shapes, ms",
            milliseconds(longest_stall(&desktop)),
            300,
        ),
        (
            "sharp after a zoom at 10,000 shapes, ms",
            milliseconds(time_to_sharpen(&desktop)),
            1000,
        ),
    ];
    for (name, figure, most) in figures {
        println!("{name:<42} {figure:>5} (at most {most})");
    }
    assert!(
        figures.iter().all(|(_, figure, most)| figure <= most),
        "a target is missed"
    );
}

/// The window on the drawing called `name`, once it is idle, and the middle of its canvas.
fn open(desktop: &Desktop, name: &str) -> (App, Point) {
    // Each has a home of its own, or the next would offer the crash copy of the last.
    let path = desktop.home().join(name);
    let app = desktop.launch_in(name, &["--lang", "en", path.to_str().unwrap()]);
    app.wait_until("the file is open", || app.title().starts_with(name));
    app.settle();
    let middle = app.find(Role::Any, "Canvas").rect.centre();
    (app, middle)
}

/// How much the process grows with 600 short passes of the eraser over one shape.
fn eraser_passes_kib(desktop: &Desktop) -> u64 {
    let square = json!({"polygon": [[20, 20], [940, 20], [940, 500], [20, 500]]});
    desktop.write_drawing("square.recreio", [stored_shape(square, [200, 0, 0])]);
    let (app, (x, y)) = open(desktop, "square.recreio");
    app.click(Role::Button, "Eraser");
    let before = app.status_kib("VmRSS").unwrap();
    for pass in 0..600 {
        let (x, y) = (x - 435 + pass % 30 * 29, y - 210 + pass / 30 * 22);
        app.flick(&[(x, y), (x + 4, y + 3), (x + 9, y)]);
    }
    app.settle();
    app.status_kib("VmRSS").unwrap().saturating_sub(before)
}

/// The most memory that pasting thirty different photos takes, and zooming in four steps.
fn photos_peak_kib(desktop: &Desktop) -> u64 {
    desktop.write_drawing("photos.recreio", []);
    let (app, _) = open(desktop, "photos.recreio");
    let paste = |seed| {
        desktop.copy("image/jpeg", &photo(seed, (4000, 3000)));
        app.key("ctrl+v");
    };
    // The first becomes the page.
    paste(0);
    app.wait_for_text("4000 × 3000");
    for count in 1..30 {
        paste(count);
        app.wait_for_text("Area");
        // Each is left a little to the side, so that none hides another.
        app.key("Right Right Right Down Down Escape");
        app.wait_for_text(&format!(" {count} shape"));
    }
    for _ in 0..4 {
        app.key("ctrl+plus");
        app.settle();
    }
    app.status_kib("VmHWM").unwrap()
}

/// A JPEG of coloured blotches of this size, whose file is as large as a phone's.
fn photo(seed: u64, (width, height): (i32, i32)) -> Vec<u8> {
    let mut noise = vec![0; 400 * 300 * 3];
    rand_chacha::ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut noise);
    let small = Pixbuf::from_bytes(
        &Bytes::from_owned(noise),
        Colorspace::Rgb,
        false,
        8,
        400,
        300,
        1200,
    );
    let large = small
        .scale_simple(width, height, InterpType::Bilinear)
        .unwrap();
    large.save_to_bufferv("jpeg", &[("quality", "85")]).unwrap()
}

/// The longest stall in an ordinary round of work on 100,000 shapes. It prints that of each step.
fn longest_stall(desktop: &Desktop) -> Duration {
    desktop.write_drawing("crowd.recreio", doodles().take(100_000));
    let (app, (x, y)) = open(desktop, "crowd.recreio");
    let wave = (0..60).map(|step| {
        (
            x - 400 + 13 * step,
            y + (80.0 * (f64::from(step) / 3.0).sin()) as i32,
        )
    });
    let wave = Vec::from_iter(wave);
    let use_tool = |name| {
        app.click(Role::Button, name);
        app.drag(&wave);
    };
    let steps: [Step<'_>; 12] = [
        ("zoom in", &|| app.key("ctrl+plus")),
        ("zoom out", &|| app.key("ctrl+minus")),
        ("draw", &|| use_tool("Pencil")),
        ("erase", &|| use_tool("Eraser")),
        ("drag one", &|| use_tool("Select")),
        ("select all", &|| app.key("ctrl+a")),
        ("drag all", &|| app.drag(&wave[20..])),
        ("rotate all", &|| {
            app.key("ctrl+r");
            app.wait_for_text("Apply");
            app.type_text("45");
            app.key("Return");
        }),
        ("recolour all", &|| app.click(Role::Button, "Yellow")),
        ("delete all", &|| app.key("Delete")),
        ("undo", &|| app.key("ctrl+z")),
        ("save", &|| app.key("ctrl+s")),
    ];
    longest_of(&app, &steps)
}

/// The longest stall of `app` in any of `steps`. It prints that of each.
fn longest_of(app: &App, steps: &[Step<'_>]) -> Duration {
    let stalls = steps.iter().map(|(name, step)| {
        let stall = app.longest_stall(step);
        println!("{name:<18} {:>4} ms", stall.as_millis());
        stall
    });
    stalls.max().unwrap()
}

/// The longest stall in any job on a 24-megapixel photo.
fn longest_stall_on_photo(desktop: &Desktop) -> Duration {
    let file = |name: &str| desktop.home().join(name);
    std::fs::write(file("photo.jpg"), photo(1, (6000, 4000))).unwrap();
    let (app, (x, y)) = open(desktop, "photo.jpg");
    let press = |name| app.click(Role::Button, name);
    let line =
        |from: i32| Vec::from_iter((0..40).map(|step| (x + from + 4 * step, y - 80 + 4 * step)));
    let ring = (0..90).map(|step| (f64::from(step) / 15.0).sin_cos());
    let ring = Vec::from_iter(
        ring.map(|(across, down)| (x + (200.0 * across) as i32, y + (200.0 * down) as i32)),
    );
    let use_tool = |name, path: &[Point]| {
        press(name);
        app.drag(path);
    };
    let enter = |text: &str| {
        app.type_text(text);
        app.key("Return");
    };
    let steps: [Step<'_>; 21] = [
        ("turn", &|| press("Turn Right")),
        ("mirror", &|| press("Mirror Left and Right")),
        ("shrink", &|| {
            press("Resize the Picture");
            app.wait_for_text("Apply");
            enter("1200");
        }),
        ("undo", &|| app.key("ctrl+z ctrl+z ctrl+z")),
        ("erase", &|| use_tool("Eraser", &ring)),
        ("lasso", &|| use_tool("Lasso", &ring)),
        ("drag the part", &|| app.drag(&line(-80))),
        ("rotate the part", &|| {
            app.key("ctrl+r");
            app.wait_for_text("Apply");
            enter("30");
        }),
        ("copy and paste it", &|| app.key("ctrl+c ctrl+v")),
        ("pixelate", &|| use_tool("Pixelate to Hide", &line(-300))),
        ("caption", &|| {
            use_tool("Text", &line(0));
            app.wait_for_text("Done");
            enter("Our holidays by the sea, with all the family");
        }),
        ("paper", &|| {
            press("Page Size");
            press("A4");
            press("Apply");
        }),
        ("zoom in", &|| app.key("ctrl+1")),
        ("zoom out", &|| app.key("ctrl+0")),
        ("ask for a picture", &|| app.key("ctrl+i")),
        ("insert it", &|| app.choose_file(&file("photo.jpg"))),
        ("side by side", &|| press("Pictures Side by Side")),
        ("ask for a name", &|| app.key("ctrl+shift+s")),
        ("export", &|| app.choose_file(&file("page.pdf"))),
        ("ask for a printer", &|| app.key("ctrl+p")),
        ("print", &|| {
            app.print_to_file();
            app.wait_for_text("Printed");
        }),
    ];
    longest_of(&app, &steps)
}

/// The longest time from a key that zooms over 10,000 shapes until no thread draws any more.
fn time_to_sharpen(desktop: &Desktop) -> Duration {
    desktop.write_drawing("many.recreio", doodles().take(10_000));
    let (app, _) = open(desktop, "many.recreio");
    let times = [
        "ctrl+plus",
        "ctrl+plus",
        "ctrl+minus",
        "ctrl+minus",
        "ctrl+minus",
    ]
    .map(|key| {
        let start = Instant::now();
        app.key(key);
        app.settle() - start
    });
    times.into_iter().max().unwrap()
}
