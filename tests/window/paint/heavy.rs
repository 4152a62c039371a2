//! Drawings so full that the screen falls behind, and fuller than is allowed.

use serde_json::json;

use super::*;
use crate::support::{doodles, stored_shape};

#[test]
fn what_is_done_while_the_screen_is_behind_all_lands_in_its_order() {
    let desktop = Desktop::new();
    desktop.write_drawing("cheio.recreio", doodles().take(5000));
    let paint = Paint::opening(&desktop, "cheio.recreio", (960, 520));
    let flick = |points: [Point; 2]| paint.flick(&points.map(|point| paint.at(point)));
    paint.press("Borracha");
    flick([(100, 200), (800, 200)]);
    paint.key("ctrl+plus ctrl+minus");
    paint.press("Lápis");
    flick([(300, 100), (300, 300)]);
    flick([(500, 100), (500, 300)]);
    paint.key("ctrl+z");
    paint.press("Borracha");
    flick([(300, 280), (300, 300)]);

    let expected = [
        ((300, 200), BLACK),
        ((500, 200), WHITE),
        ((300, 290), WHITE),
    ];
    for (point, colour) in expected {
        paint.expect(point, colour);
    }
    assert_colours(&picture(&paint.save_as("cheio.png")), &expected);
}

#[test]
fn a_change_that_a_drawing_has_no_room_for_is_refused_by_the_limits_name() {
    let desktop = Desktop::new();
    // Off the page, where it takes no time to draw.
    let points = Vec::from_iter((0..70_000).map(|step| [step - 80_000, -100 - step % 2]));
    desktop.write_drawing(
        "longo.recreio",
        [stored_shape(json!({"freehand": points}), BLACK)],
    );
    let paint = Paint::opening(&desktop, "longo.recreio", (960, 520));
    paint.key(&"ctrl+a ctrl+d ".repeat(6));
    paint.wait_for_text("O desenho está cheio");
    paint.wait_for_text("no máximo 4 milhões de pontos");
    paint.key("Return");
    paint.wait_for_no_text("O desenho está cheio");
    paint.key("Escape");
    paint.wait_for_text("32 formas");
}
