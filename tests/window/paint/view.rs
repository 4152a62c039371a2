//! Zoom, small screens, and screens with small pixels.

use super::*;

#[test]
fn at_3200_percent_a_photo_shows_its_own_pixels_and_takes_a_stroke() {
    let desktop = Desktop::new();
    write_photo(&desktop);
    let paint = Paint::opening(&desktop, "foto.jpg", (4000, 6000));
    // With the pointer off the canvas, the zoom is about its middle, where the black square is.
    let (x, y) = paint.find(Role::Any, "Área de desenho").rect.centre();
    paint.press("Lápis");
    paint.key(&["ctrl+plus"; 16].join(" "));
    paint.wait_for_text("3200%");
    let is_dark = |point| paint.pixel(point).iter().all(|&channel| channel < 70);
    paint.wait_until("the square's edge is sharp", || {
        let edge = (x..x + 200).find(|&x| !is_dark((x, y)));
        edge.is_some_and(|edge| (edge - x - 128).abs() <= 2 && paint.pixel((edge + 1, y))[1] > 130)
    });
    paint.press("Vermelho");
    paint.drag(&[(x - 100, y), (x + 100, y)]);
    paint.wait_until("the stroke shows", || paint.pixel((x, y + 200)) == RED);
    paint.key("ctrl+0");
    paint.expect((50, 5950), GRASS);
}

#[test]
fn at_double_scale_an_edge_is_sharp_and_the_saved_file_is_the_same() {
    const PAPER: [u8; 3] = [250, 240, 200];
    const FILL: [u8; 3] = [0, 160, 0];
    let desktop = Desktop::new();
    fs::copy(
        "tests/samples/drawing-v1.recreio",
        desktop.home().join("a.recreio"),
    )
    .unwrap();
    let [(single, single_file), (double, double_file)] = ["1", "2"].map(|scale| {
        let app = desktop.launch_with(&["a.recreio"], &[("GDK_SCALE", scale)]);
        app.wait_for_text("9 formas");
        let filled = app.wait_for("the page", || {
            let screen = app.screenshot();
            let count = |colour| screen.pixels().filter(|pixel| pixel.0 == colour).count();
            (count(PAPER) > 1000).then(|| count(FILL))
        });
        app.key("ctrl+shift+s");
        let path = desktop.home().join(format!("x{scale}.png"));
        app.choose_file(&path);
        app.wait_for_text("foi salvo");
        app.kill();
        (filled, fs::read(path).unwrap())
    });
    // A picture merely enlarged would have at most four pure pixels for each.
    assert!(single > 0 && double > 4 * single, "{single} and {double}");
    assert!(single_file == double_file);
}

#[test]
fn the_whole_toolbar_fits_a_window_of_900_pixels() {
    let paint = Paint::blank(&Desktop::new());
    let first = paint.find(Role::Button, "Cor").rect;
    let last = paint.find(Role::Label, "Opacidade (%)").rect;
    assert!(last.x + last.width - first.x < 880, "{first:?} {last:?}");
}
