//! Which part of the page the canvas shows, and how large.

use std::ops::RangeInclusive;

use kurbo::{Affine, Point, Rect, Size, Vec2};

/// The zoom goes from 1% to 3200%.
const ZOOMS: RangeInclusive<f64> = 0.01..=32.0;

/// Where zooming in and out by steps stops.
const STOPS: [f64; 19] = [
    0.01, 0.02, 0.03, 0.05, 0.08, 0.12, 0.18, 0.25, 0.35, 0.5, 0.75, 1., 1.5, 2., 3., 4., 8., 16.,
    32.,
];

/// The room left around the page, in screen pixels.
const MARGIN: f64 = 10.0;

/// The mapping between the page and the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    page: Size,
    canvas: Size,
    zoom: f64,
    /// Where the page's top left corner is on the canvas.
    origin: Vec2,
    /// Until the user zooms, the page follows the window's size, up to this zoom.
    fit_up_to: Option<f64>,
    /// Until the user pans too, the point to keep in the middle if it would show at less than this zoom.
    close_up: Option<(Point, f64)>,
}

impl Default for View {
    fn default() -> Self {
        let nothing = Size::new(1.0, 1.0);
        Self {
            page: nothing,
            canvas: nothing,
            zoom: 1.0,
            origin: Vec2::ZERO,
            fit_up_to: Some(1.0),
            close_up: None,
        }
    }
}

impl View {
    /// Screen pixels for each page pixel.
    pub(crate) fn zoom(&self) -> f64 {
        self.zoom
    }

    /// Where the page's top left corner is, on a whole pixel so that panning blurs nothing.
    pub(crate) fn origin(&self) -> Vec2 {
        self.origin.round()
    }

    /// From the page to the canvas.
    pub(crate) fn to_canvas(self) -> Affine {
        Affine::scale(self.zoom).then_translate(self.origin())
    }

    /// The page's point under the canvas's `point`.
    pub(crate) fn to_page(self, point: Point) -> Point {
        ((point - self.origin()).to_vec2() / self.zoom).to_point()
    }

    /// The canvas, in its own coordinates.
    pub(crate) fn canvas(&self) -> Rect {
        self.canvas.to_rect()
    }

    /// The page with its margin, in the canvas's coordinates: all that can be scrolled to.
    pub(crate) fn scrollable(&self) -> Rect {
        Rect::from_origin_size(self.origin().to_point(), self.page * self.zoom)
            .inflate(MARGIN, MARGIN)
    }

    /// The part of the page that shows.
    pub(crate) fn visible(&self) -> Rect {
        let canvas = self
            .to_canvas()
            .inverse()
            .transform_rect_bbox(self.canvas());
        canvas.intersect(self.page.to_rect())
    }

    /// Shows the whole of a new `page`, at full size if it fits.
    pub(crate) fn show_page(&mut self, page: Size) {
        self.page = page;
        self.close_up = None;
        self.fit_up_to = Some(1.0);
        self.constrain();
    }

    /// Zooms in to `zoom` if it is further out, with the page's `point` in the middle.
    pub(crate) fn close_in_on(&mut self, point: Point, zoom: f64) {
        self.close_up = Some((point, zoom));
        self.constrain();
    }

    /// Follows a change in the canvas's size.
    pub(crate) fn resize(&mut self, canvas: Size) {
        self.canvas = canvas;
        self.constrain();
    }

    /// Makes the page as large as fits.
    pub(crate) fn fit(&mut self) {
        (self.fit_up_to, self.close_up) = (Some(*ZOOMS.end()), None);
        self.constrain();
    }

    /// Zooms to `zoom`, keeping what is under the canvas's `anchor` there.
    pub(crate) fn zoom_to(&mut self, zoom: f64, anchor: Point) {
        let zoom = zoom.clamp(*ZOOMS.start(), *ZOOMS.end());
        self.origin = anchor.to_vec2() - (anchor.to_vec2() - self.origin) * (zoom / self.zoom);
        self.zoom = zoom;
        (self.fit_up_to, self.close_up) = (None, None);
        self.constrain();
    }

    /// The next round zoom that is clearly larger.
    pub(crate) fn larger(&self) -> f64 {
        STOPS
            .into_iter()
            .find(|&stop| stop > self.zoom * 1.05)
            .unwrap_or(*ZOOMS.end())
    }

    /// The next round zoom that is clearly smaller.
    pub(crate) fn smaller(&self) -> f64 {
        STOPS
            .into_iter()
            .rfind(|&stop| stop < self.zoom / 1.05)
            .unwrap_or(*ZOOMS.start())
    }

    /// Slides the page over the canvas.
    pub(crate) fn pan(&mut self, by: Vec2) {
        if self.close_up.take().is_some() {
            self.fit_up_to = None;
        }
        self.origin += by;
        self.constrain();
    }

    /// Refits if asked to, centres a page that fits, and keeps a larger one from leaving.
    fn constrain(&mut self) {
        if let Some(max) = self.fit_up_to {
            let across = (self.canvas.width - 2.0 * MARGIN) / self.page.width;
            let down = (self.canvas.height - 2.0 * MARGIN) / self.page.height;
            self.zoom = across.min(down).clamp(*ZOOMS.start(), max);
        }
        if let Some((point, zoom)) = self.close_up.filter(|&(_, zoom)| zoom > self.zoom) {
            self.zoom = zoom.min(*ZOOMS.end());
            self.origin = self.canvas.to_vec2() / 2.0 - point.to_vec2() * self.zoom;
        }
        let place = |origin: f64, page: f64, canvas: f64| {
            let spare = canvas - page * self.zoom;
            if spare >= 2.0 * MARGIN {
                spare / 2.0
            } else {
                origin.min(MARGIN).max(spare - MARGIN)
            }
        };
        self.origin = Vec2::new(
            place(self.origin.x, self.page.width, self.canvas.width),
            place(self.origin.y, self.page.height, self.canvas.height),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_close_up_stays_in_the_middle_of_a_window_that_gets_its_size_later_until_it_is_panned() {
        let (mut view, point) = (View::default(), Point::new(2000., 3000.));
        view.show_page(Size::new(4000., 6000.));
        view.close_in_on(point, 0.5);
        view.resize(Size::new(800., 600.));
        assert_eq!(view.to_canvas() * point, Point::new(400., 300.));
        view.pan(Vec2::new(0., 50.));
        assert_eq!(view.to_canvas() * point, Point::new(400., 350.));
    }

    /// A page of this size, fitted to a canvas with room for 1000 by 500.
    fn view_of(width: f64, height: f64) -> View {
        let mut view = View::default();
        view.show_page(Size::new(width, height));
        view.resize(Size::new(1020., 520.));
        view
    }

    #[test]
    fn a_large_page_is_fitted_and_a_small_one_centred_at_full_size() {
        assert_eq!(view_of(6000., 4000.).zoom(), 0.125);
        assert_eq!(
            view_of(20., 20.).to_canvas(),
            Affine::translate((500., 250.))
        );
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let mut view = view_of(6000., 4000.);
        let pointer = Point::new(400., 130.);
        let before = view.to_page(pointer);
        view.zoom_to(1000., pointer);
        assert_eq!(view.zoom(), 32.);
        assert!(view.to_page(pointer).distance(before) < 0.05);
    }

    #[test]
    fn the_page_cannot_be_panned_out_of_sight() {
        let mut view = view_of(6000., 4000.);
        view.zoom_to(1., Point::ORIGIN);
        view.pan(Vec2::new(1e9, -1e9));
        assert_eq!(view.visible(), Rect::new(0., 3490., 1010., 4000.));
    }
}
