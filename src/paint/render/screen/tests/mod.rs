//! The screen's rules, tried in a window whose workers the test controls.

mod behind;
mod properties;
mod tiles;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::{Image, Job, Scale, Screen, Viewport};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::model::editor::testing::UserAction;
use crate::paint::model::figure::Figure;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Colour, Restyle};
use crate::paint::model::testing::{drawing, points, shape, square};
use crate::paint::model::tools::Tool;
use crate::paint::render::Rasters;

const RED: Colour = Colour::hex(0xff0000);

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

    /// Drags `tool` along `path`, with no job done meanwhile.
    fn drag(&mut self, editor: &mut Editor, tool: Tool, path: &[(f64, f64)]) {
        let stroke = UserAction::Stroke(tool, points(path), false);
        editor.perform(stroke, |editor| self.update(editor));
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

/// A faint ring round (100, 100) with so many points that whatever touches it takes a worker.
fn slow_ring() -> Shape {
    let turn = |step| Point::new(100., 100.) + 90. * Vec2::from_angle(f64::from(step) / 600.);
    shape(Figure::Freehand((0..3800).map(turn).collect()))
}

/// A red square.
fn red_square(x: f64, y: f64) -> Shape {
    square(x, y, 20.).restyled(Restyle::Background(Some(RED)))
}
