//! Drawings of many shapes, written without Recreio.

use std::fs::File;
use std::io::Write;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::desktop::Desktop;

impl Desktop {
    /// Writes a drawing of `shapes` on a page of 960×520, as `name` in the home folder.
    pub(crate) fn write_drawing(&self, name: &str, shapes: impl IntoIterator<Item = Value>) {
        let shapes = Vec::from_iter(shapes);
        let drawing = json!({"version": 2, "size": [960, 520], "pictures": [], "rubbings": [], "shapes": shapes});
        let file = File::create(self.home().join(name)).expect("a new file");
        let mut archive = zip::ZipWriter::new(file);
        let options = zip::write::SimpleFileOptions::default();
        archive
            .start_file("drawing.json", options)
            .expect("an entry");
        archive
            .write_all(drawing.to_string().as_bytes())
            .expect("room");
        archive.finish().expect("room");
    }
}

/// A shape of `figure`, with a thin outline and filled, all in `colour`.
pub(crate) fn stored_shape(figure: Value, colour: [u8; 3]) -> Value {
    json!({
        "figure": figure, "transform": [1, 0, 0, 1, 0, 0],
        "foreground": colour, "background": colour,
        "width": 3, "dash": "solid", "arrows": "none", "opacity": 1,
    })
}

/// Endless small shapes all over the page, none of them pale: ellipses, and strokes of 20 points.
pub(crate) fn doodles() -> impl Iterator<Item = Value> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    [false, true].into_iter().cycle().map(move |is_stroke| {
        let (mut x, mut y) = (
            random.random_range(0.0..930.0),
            random.random_range(0.0..500.0),
        );
        let colour = [(); 3].map(|()| random.random_range(0..200));
        if !is_stroke {
            return stored_shape(json!({"ellipse": [[x, y], [x + 30.0, y + 20.0]]}), colour);
        }
        let mut heading: f32 = random.random_range(0.0..6.3);
        let points = [(); 20].map(|()| {
            heading += random.random_range(-0.5..0.5);
            (x, y) = (x + 4.0 * heading.cos(), y + 4.0 * heading.sin());
            [x, y]
        });
        let mut stroke = stored_shape(json!({"freehand": points}), colour);
        stroke["background"] = Value::Null;
        stroke
    })
}
