//! What the screen shows while workers are behind, and once they have caught up.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};
use proptest::prelude::*;
use proptest::sample::select;

use super::{Image, Job, Scale, Screen, Viewport};
use crate::base::pixel_size::PixelSize;
use crate::base::testing::config;
use crate::codec::{self, Encoding, Pixels};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::model::editor::testing::{UserAction, any_action, at};
use crate::paint::model::figure::Figure;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Colour, Restyle};
use crate::paint::model::testing::{any_shape, drawing, points, shape, square};
use crate::paint::model::tools::Tool;
use crate::paint::render::{Detail, Rasters, loading, marks};

const RED: Colour = Colour::hex(0xff0000);

/// How much a pixel on an edge may depend on where its tile was cut. Cairo samples a pixel in 15
/// rows, and one of those, which is 17 of 255, may fall on either side. The rest is for rounding.
const SOFT_EDGE: u8 = 20;

/// A window whose workers finish their jobs only when the test says so.
struct Window {
    screen: Screen,
    viewport: Viewport,
    jobs: VecDeque<Job>,
}

impl Window {
    /// A window that has caught up with `editor`, whose pictures are in `rasters`.
    fn of(editor: &mut Editor, rasters: &Rasters) -> Self {
        let mut window = Self {
            screen: Screen::default(),
            viewport: viewport(1., 1, Point::ZERO),
            jobs: VecDeque::new(),
        };
        window.screen.rasters().merge(rasters);
        window.settle(editor);
        window
    }

    /// Follows `editor` as far as it can without a worker.
    fn update(&mut self, editor: &mut Editor) {
        let jobs = self.screen.update(&editor.scene(), self.viewport);
        self.jobs.extend(jobs);
    }

    /// Has the oldest job done; `false` if there is none.
    fn finish_job(&mut self, editor: &mut Editor) -> bool {
        let job = self
            .jobs
            .pop_front()
            .map(|job| self.screen.receive(job.run()));
        self.update(editor);
        job.is_some()
    }

    /// Has every job done.
    fn settle(&mut self, editor: &mut Editor) {
        self.update(editor);
        while self.finish_job(editor) {}
        assert!(!self.screen.is_behind());
    }

    /// What it shows, put together as GTK would.
    fn shown(&self) -> Image {
        let (frame, all) = (self.screen.frame(), self.blank());
        let cr = cairo::Context::new(&all.surface).unwrap();
        cr.rectangle(
            frame.page.x0,
            frame.page.y0,
            frame.page.width(),
            frame.page.height(),
        );
        cr.clip();
        cr.translate(frame.origin.x, frame.origin.y);
        for layer in frame.layers {
            cr.push_group();
            layer.images.iter().for_each(|image| show(&cr, image));
            cr.pop_group_to_source().unwrap();
            cr.paint_with_alpha(layer.opacity).unwrap();
        }
        all
    }

    /// What it should show of `editor`, drawn in one go with no tiles and nothing kept.
    fn fresh(&self, editor: &Editor) -> Image {
        let (all, drawing, rasters) = (self.blank(), editor.drawing(), Rasters::default());
        let scale = self.viewport.scale.total();
        let needs = drawing
            .shapes
            .iter()
            .flat_map(|shape| loading::of_shape(shape, scale));
        let _loans =
            loading::load(&rasters, needs.chain(loading::of_backdrop(drawing, scale))).unwrap();
        all.paint(&rasters, |painter| {
            painter.clip_to_page(drawing)?;
            painter.paper(drawing)?;
            editor
                .grid()
                .map_or(Ok(()), |grid| marks::grid(painter, grid))?;
            painter.shapes(drawing.shapes.iter())
        })
        .unwrap();
        all
    }

    /// A see-through image of its size.
    fn blank(&self) -> Image {
        Image::new(self.viewport.area, self.viewport.scale).unwrap()
    }

    /// The colours that it shows at these `places` of the page.
    fn colours<const N: usize>(&self, places: [(f64, f64); N]) -> [Colour; N] {
        let (shown, Viewport { scale, area }) = (self.shown(), self.viewport);
        let pixels = pixels(&shown);
        places.map(|place| {
            let at = Affine::scale(scale.zoom) * Point::from(place) - area.origin();
            let [alpha, rgb @ ..] = pixels[at.y as usize * area.width() as usize + at.x as usize];
            assert_eq!(alpha, u8::MAX, "{place:?} is blank");
            Colour(rgb)
        })
    }

    /// The images of the page's own layer.
    fn tiles(&self) -> Vec<Rc<Image>> {
        self.screen.frame().layers.remove(0).images
    }
}

/// A small window's view from `corner` of the zoomed page.
fn viewport(zoom: f64, density: i32, corner: Point) -> Viewport {
    Viewport {
        scale: Scale { zoom, density },
        area: Rect::from_origin_size(corner, (400., 300.)),
    }
}

/// Paints `image` in its place.
fn show(cr: &cairo::Context, Image { surface, rect, .. }: &Image) {
    cr.set_source_surface(surface, rect.x0, rect.y0).unwrap();
    cr.rectangle(rect.x0, rect.y0, rect.width(), rect.height());
    cr.fill().unwrap();
}

/// The alpha, red, green and blue of each pixel of `image`.
fn pixels(image: &Image) -> Vec<[u8; 4]> {
    let mut pixels = Vec::new();
    let argb = |&pixel: &[u8; 4]| u32::from_ne_bytes(pixel).to_be_bytes();
    let read = |data: &[u8]| pixels.extend(data.as_chunks().0.iter().map(argb));
    image.surface.with_data(read).unwrap();
    pixels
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

/// A faint ring round (100, 100) with so many points that whatever touches it takes a worker.
fn slow_ring() -> Shape {
    let turn = |step| Point::new(100., 100.) + 90. * Vec2::from_angle(f64::from(step) / 600.);
    shape(Figure::Freehand((0..3800).map(turn).collect()))
}

/// A red square.
fn red_square(x: f64, y: f64) -> Shape {
    square(x, y, 20.).restyled(Restyle::Background(Some(RED)))
}

/// An editor of a red square at (60, 60) within the slow ring, and a window that has caught up.
fn slow_scene(tool: Tool) -> (Editor, Window) {
    let mut editor = Editor::new(Arc::new(drawing([red_square(60., 60.), slow_ring()])));
    editor.set_tool(tool);
    let window = Window::of(&mut editor, &Rasters::default());
    (editor, window)
}

/// Drags `tool` along `path`, with no job done meanwhile.
fn drag(editor: &mut Editor, window: &mut Window, tool: Tool, path: &[(f64, f64)]) {
    let stroke = UserAction::Stroke(tool, points(path), false);
    editor.perform(stroke, |editor| window.update(editor));
}

/// The slow scene after a pass of the eraser down through its square, with no job done since.
fn slow_scene_with_square_erased() -> (Editor, Window) {
    let (mut editor, mut window) = slow_scene(Tool::Eraser);
    drag(
        &mut editor,
        &mut window,
        Tool::Eraser,
        &[(70., 5.), (70., 120.)],
    );
    (editor, window)
}

#[test]
fn a_change_redraws_only_the_tiles_under_it() {
    let mut editor = Editor::new(Arc::new(drawing([
        red_square(20., 20.),
        red_square(300., 20.),
    ])));
    let mut window = Window::of(&mut editor, &Rasters::default());
    let before = window.tiles();
    drag(&mut editor, &mut window, Tool::Eraser, &[(30., 30.)]);
    let kept = before
        .iter()
        .zip(window.tiles())
        .map(|(old, new)| Rc::ptr_eq(old, &new));
    assert_eq!(Vec::from_iter(kept), [false, true, true, true]);
}

#[test]
fn a_gap_just_outside_a_tile_takes_nothing_from_it() {
    let field = square(200., 20., 200.).restyled(Restyle::Background(Some(RED)));
    for x in (0..12).map(|step| 268. + f64::from(step) / 2.) {
        let mut editor = Editor::new(Arc::new(drawing([field.clone()])));
        editor.set_tool(Tool::Eraser);
        editor.stroke(&points(&[(x, 100.)]), false);
        let window = Window::of(&mut editor, &Rasters::default());
        assert_eq!(
            window.colours([(230., 100.), (x, 100.)]),
            [RED, Colour::WHITE],
            "{x}"
        );
    }
}

#[test]
fn tiles_leave_no_seam_at_any_scale_of_the_screen() {
    let mut editor = Editor::default();
    let mut window = Window::of(&mut editor, &Rasters::default());
    window.viewport = viewport(1., 2, Point::ZERO);
    window.settle(&mut editor);
    for scale in [1.1, 1.25, 1.5, 1.75] {
        let screen = Image::new(Rect::new(0., 0., 500., 500.), Scale::default()).unwrap();
        let cr = cairo::Context::new(&screen.surface).unwrap();
        cr.scale(scale, scale);
        // The page starts within a pixel, as it does beside the toolbox.
        cr.translate(-11., -7.);
        window.tiles().iter().for_each(|tile| show(&cr, tile));
        assert!(
            pixels(&screen).iter().all(|pixel| pixel[0] > 252),
            "{scale}"
        );
    }
}

#[test]
fn a_zoom_or_a_pan_shows_everything_in_its_new_place_before_any_worker_is_done() {
    let (mut editor, mut window) = slow_scene(Tool::Pencil);
    for (zoom, corner) in [(3., (50., 50.)), (0.5, (0., 0.)), (2., (100., 9.))] {
        window.viewport = viewport(zoom, 1, corner.into());
        window.update(&mut editor);
        assert!(window.screen.is_behind());
        assert_eq!(
            window.colours([(70., 70.), (110., 110.)]),
            [RED, Colour::WHITE]
        );
    }
}

#[test]
fn hasty_strokes_show_in_their_order_before_any_worker_is_done() {
    let (mut editor, mut window) = slow_scene_with_square_erased();
    drag(
        &mut editor,
        &mut window,
        Tool::Pencil,
        &[(40., 70.), (120., 70.)],
    );
    drag(&mut editor, &mut window, Tool::Eraser, &[(110., 70.)]);
    assert!(window.screen.is_behind());
    let (places, expected) = (
        [(70., 65.), (70., 70.), (110., 70.)],
        [Colour::WHITE, Colour::BLACK, Colour::WHITE],
    );
    assert_eq!(window.colours(places), expected);
    while window.finish_job(&mut editor) {
        assert_eq!(window.colours(places), expected);
    }
}

#[test]
fn a_dragged_shape_shows_exactly_once_at_every_moment() {
    let (mut editor, mut window) = slow_scene(Tool::Select);
    let places = [(70., 70.), (110., 110.)];
    let count = |window: &Window| {
        window
            .colours(places)
            .iter()
            .filter(|&&colour| colour == RED)
            .count()
    };
    editor.press(at(places[0], false));
    editor.motion(at(places[1], false));
    window.update(&mut editor);
    assert!(window.screen.is_behind());
    assert_eq!(count(&window), 1);
    window.settle(&mut editor);
    assert_eq!(window.colours(places), [Colour::WHITE, RED]);
    editor.release(at(places[1], false));
    window.update(&mut editor);
    assert!(window.screen.is_behind());
    assert_eq!(window.colours(places), [Colour::WHITE, RED]);
}

#[test]
fn a_stroke_that_is_undone_before_it_was_drawn_goes_at_once() {
    let (mut editor, mut window) = slow_scene_with_square_erased();
    editor.undo();
    window.update(&mut editor);
    assert_eq!(window.colours([(70., 70.)]), [RED]);
}

#[test]
fn a_cropped_page_shows_everything_in_its_new_place_before_any_worker_is_done() {
    let (mut editor, mut window) = slow_scene(Tool::Pencil);
    // So much more that even a page's first sight takes a worker.
    editor.paste(
        &[(); 4].map(|()| Arc::new(slow_ring())),
        Rect::new(0., 0., 400., 300.),
    );
    drag(
        &mut editor,
        &mut window,
        Tool::Pencil,
        &[(120., 60.), (120., 90.)],
    );
    drag(
        &mut editor,
        &mut window,
        Tool::Crop,
        &[(40., 30.), (300., 250.)],
    );
    drag(
        &mut editor,
        &mut window,
        Tool::Pencil,
        &[(60., 90.), (90., 90.)],
    );
    assert!(window.screen.is_behind());
    assert_eq!(window.screen.frame().page, Rect::new(0., 0., 260., 220.));
    let (places, expected) = (
        [(30., 40.), (70., 70.), (80., 45.), (120., 75.), (75., 90.)],
        [
            RED,
            Colour::WHITE,
            Colour::BLACK,
            Colour::WHITE,
            Colour::BLACK,
        ],
    );
    assert_eq!(window.colours(places), expected);
    while window.finish_job(&mut editor) {
        assert_eq!(window.colours(places), expected);
    }

    editor.undo();
    editor.undo();
    window.update(&mut editor);
    assert!(window.screen.is_behind());
    assert_eq!(
        window.colours([(70., 70.), (350., 280.)]),
        [RED, Colour::WHITE]
    );
}

#[test]
fn an_opened_drawing_shows_its_own_page_and_strokes_before_any_worker_is_done() {
    for size in [PixelSize::BLANK_PAGE, PixelSize::new(300, 200).unwrap()] {
        let (mut editor, mut window) = slow_scene(Tool::Pencil);
        let heavy = drawing(vec![slow_ring(); 5]);
        window.screen.clear();
        editor.open(Arc::new(Drawing { size, ..heavy }));
        window.viewport = viewport(2., 1, Point::ZERO);
        drag(
            &mut editor,
            &mut window,
            Tool::Pencil,
            &[(90., 90.), (120., 90.)],
        );
        assert!(window.screen.is_behind());
        assert_eq!(
            window.screen.frame().page,
            size.rect().scale_from_origin(2.)
        );
        assert_eq!(
            window.colours([(70., 70.), (100., 90.)]),
            [Colour::WHITE, Colour::BLACK]
        );
    }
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
