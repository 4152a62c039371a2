//! The pixels of the shapes that are being drawn or dragged, which show above the page.

use std::rc::Rc;
use std::sync::Arc;

use kurbo::Affine;

use super::image::Image;
use super::job::{Job, QUICK, Started, Ticket};
use super::rendering::{Patch, Rendering};
use super::viewport::Viewport;
use crate::paint::model::polygon;
use crate::paint::model::shape::Shape;
use crate::paint::render::rasters::Rasters;

/// Some shapes, as they are seen in a viewport.
#[derive(Clone)]
struct LiftedView {
    shapes: Arc<[Arc<Shape>]>,
    viewport: Viewport,
}

/// The pixels of shapes in hand. While a worker draws many anew, the last pixels move with them.
#[derive(Default)]
pub(super) struct Lifted {
    wanted: Arc<[Arc<Shape>]>,
    /// What was last drawn, and its pixels if any of it was in sight.
    drawn: Option<(LiftedView, Option<Rc<Image>>)>,
    pending: Option<(LiftedView, Ticket)>,
    is_stencil: bool,
}

impl Lifted {
    /// No pixels yet, for a stencil and the stamps that it gives way to.
    pub(super) fn for_stencil() -> Self {
        Self {
            is_stencil: true,
            ..Self::default()
        }
    }

    /// Whether the shapes have been drawn at all.
    pub(super) fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    /// Whether a worker is drawing them.
    pub(super) fn is_behind(&self) -> bool {
        self.pending.is_some()
    }

    /// Stops any job.
    pub(super) fn cancel(&mut self) {
        self.pending = None;
    }

    /// The last pixels, and how the shapes have moved on the page since those were drawn.
    pub(super) fn image(&self) -> Option<(&Rc<Image>, Affine)> {
        let (view, image) = self.drawn.as_ref()?;
        let (then, now) = (view.shapes.first()?, self.wanted.first()?);
        let movement = now
            .movement_since(then)
            .filter(|_| now.transform() != then.transform());
        Some((image.as_ref()?, movement.unwrap_or_default()))
    }

    /// Draws `shapes` in `viewport`, or gives a job that will.
    pub(super) fn update(
        &mut self,
        shapes: &Arc<[Arc<Shape>]>,
        viewport: Viewport,
        rasters: &Rasters,
    ) -> Option<Job> {
        self.wanted = shapes.clone();
        let is_drawn = |(view, _): &(LiftedView, _)| {
            Arc::ptr_eq(&view.shapes, shapes) && view.viewport == viewport
        };
        if self.pending.is_some() || self.drawn.as_ref().is_some_and(is_drawn) {
            return None;
        }
        let bounds = polygon::around(shapes.iter().map(|shape| shape.painted_bounds()))?;
        let patch = Patch {
            tile: (0, 0),
            rect: viewport.scale.pixels_under(bounds).intersect(viewport.area),
            pixels: None,
        };
        let patches = Vec::from_iter(Some(patch).filter(|patch| !patch.rect.is_zero_area()));
        let view = LiftedView {
            shapes: shapes.clone(),
            viewport,
        };
        let mut rendering = Rendering::new(None, shapes.iter(), patches, viewport.scale, rasters);
        rendering.is_stencil = self.is_stencil;
        match Job::start(vec![rendering], QUICK) {
            Started::Done(job) => {
                self.apply(view, job);
                None
            }
            Started::Pending(ticket, job) => {
                self.pending = Some((view, ticket));
                Some(job)
            }
        }
    }

    /// Takes in `job` if it is the one that it waits for, or else gives it back.
    pub(super) fn receive(&mut self, job: Job) -> Option<Job> {
        match self.pending.take_if(|(_, ticket)| ticket.is_for(&job)) {
            Some((view, _)) => self.apply(view, job),
            None => return Some(job),
        }
        None
    }

    /// Keeps what `job` drew of `view`.
    fn apply(&mut self, view: LiftedView, job: Job) {
        let image = job
            .into_patches()
            .find_map(|patch| patch.into_image(view.viewport.scale));
        self.drawn = Some((view, image.map(Rc::new)));
    }
}
