//! What the screen shows once the workers have caught up, whatever went before.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::base::testing::config;
use crate::codec::{self, Encoding, Pixels};
use crate::paint::model::editor::testing::any_action;
use crate::paint::model::testing::any_shape;
use crate::paint::render::{Detail, aids, loading};

/// How much a pixel on an edge may depend on where its tile was cut. Cairo samples a pixel in 15
/// rows, and one of those, which is 17 of 255, may fall on either side. The rest is for rounding.
const SOFT_EDGE: u8 = 20;

impl Window {
    /// What it should show of `editor`, drawn in one go with no tiles and nothing kept.
    fn fresh(&self, editor: &Editor) -> Image {
        let (all, drawing, rasters) = (self.blank(), editor.drawing(), Rasters::default());
        let scale = self.viewport.scale.total();
        let needs = drawing
            .shapes
            .iter()
            .chain(&drawing.stencil)
            .flat_map(|shape| loading::of_shape(shape, scale));
        let _loans =
            loading::load(&rasters, needs.chain(loading::of_backdrop(drawing, scale))).unwrap();
        all.paint(&rasters, |painter| {
            painter.clip_to_page(drawing)?;
            painter.paper(drawing)?;
            editor
                .grid()
                .filter(|grid| grid.origin.is_none())
                .map_or(Ok(()), |grid| aids::grid(painter, grid))?;
            painter.on_page_of(drawing).shapes(drawing.shapes.iter())?;
            painter.stencil_over(&drawing.stencil_and_stamps())
        })
        .unwrap();
        all
    }
}

/// How far apart two images are, in the channel and the pixel where they differ most.
fn difference(one: &Image, other: &Image) -> u8 {
    let (one, other) = (pixels(one), pixels(other));
    let pairs = one.iter().zip(&other).filter(|(one, other)| one != other);
    let channels = pairs.flat_map(|(one, other)| one.iter().zip(other));
    channels
        .map(|(one, other)| one.abs_diff(*other))
        .max()
        .unwrap_or(0)
}

/// Something that happens in a window.
#[derive(Clone, Debug)]
enum Event {
    /// An edit, with a job finishing at each of its frames or at none.
    Edit(UserAction, bool),
    View(Viewport),
    JobFinishes,
    /// Another page comes to the front, and goes again.
    Pause,
}

/// Anything that happens in a window.
fn any_event() -> impl Strategy<Value = Event> {
    let zoom = select(&[0.25, 0.67, 1., 1., 1.5, 4.][..]);
    let view = (zoom, select(&[1, 1, 1, 2][..]), -50..300i32, -50..200i32);
    prop_oneof![
        12 => (any_action(), any::<bool>()).prop_map(|(action, is_prompt)| Event::Edit(action, is_prompt)),
        4 => view.prop_map(|(zoom, density, x, y)| Event::View(viewport(zoom, density, Point::new(x.into(), y.into())))),
        3 => Just(Event::JobFinishes),
        1 => Just(Event::Pause),
    ]
}

/// A drawing of `shapes`, the slow ring and a picture, which is the page too if `is_photo`.
fn start(mut shapes: Vec<Shape>, is_photo: bool, rasters: &Rasters) -> Drawing {
    let data = (0..200u8).flat_map(|y| (0..=255).flat_map(move |x| [x, y, 99]));
    let pixels = Pixels::new(256, 200, false, data.collect()).unwrap();
    let file = codec::encode(&pixels, Encoding::Bmp).unwrap();
    let picture = rasters.open(file, Detail::Overview).unwrap();
    let placing = Affine::scale(0.3).then_translate((150., 120.).into());
    shapes.extend([
        slow_ring(),
        shape(Figure::Picture(picture.clone())).transformed(placing),
    ]);
    let page = if is_photo {
        Drawing::of_picture(picture)
    } else {
        Drawing::default()
    };
    Drawing {
        shapes: drawing(shapes).shapes,
        ..page
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn after_any_edits_zooms_and_undos_the_settled_screen_is_a_fresh_rendering(
        shapes in prop::collection::vec(any_shape(), 0..5),
        is_photo in any::<bool>(),
        rounds in prop::collection::vec(prop::collection::vec(any_event(), 1..10), 3),
    ) {
        let rasters = Rasters::default();
        let mut editor = Editor::new(Arc::new(start(shapes, is_photo, &rasters)));
        let mut window = Window::of(&mut editor, &rasters);
        for events in rounds {
            for event in events {
                match event {
                    Event::Edit(action, is_prompt) => editor.perform(action, |editor| {
                        window.update(editor);
                        if is_prompt {
                            window.finish_job(editor);
                        }
                    }),
                    Event::View(viewport) => window.viewport = viewport,
                    Event::JobFinishes => drop(window.finish_job(&mut editor)),
                    Event::Pause => window.screen.pause(),
                }
                window.update(&mut editor);
            }
            editor.finish();
            window.settle(&mut editor);
            let difference = difference(&window.shown(), &window.fresh(&editor));
            prop_assert!(difference <= SOFT_EDGE, "{difference}");
        }
    }
}
