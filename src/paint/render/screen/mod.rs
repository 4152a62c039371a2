//! The pixels that the canvas shows, kept up with the drawing without ever keeping the user waiting.
//!
//! A small change is drawn at once. A large one becomes a [`Job`] for a worker, and until that is
//! back the screen shows what it has: the last whole moment of the page, resampled if the view has
//! changed, with the pixels of each later gesture above it.

mod brush_trail;
mod image;
mod job;
mod layer;
mod lifted;
mod overlay;
mod page;
mod rendering;
mod sheet;
mod stencil;
#[cfg(test)]
mod tests;
mod trail;
mod viewport;

use kurbo::{Rect, Vec2};

pub(crate) use self::image::{Image, Scale};
pub(crate) use self::job::Job;
pub(crate) use self::layer::Layer;
use self::lifted::Lifted;
use self::overlay::Overlay;
use self::page::PagePixels;
use self::rendering::Paper;
use self::stencil::StencilPixels;
pub(crate) use self::viewport::Viewport;
use super::rasters::Rasters;
use crate::paint::model::editor::Scene;

/// All that the canvas shows of the drawing.
pub(crate) struct Frame {
    /// Where the page is on the canvas. Nothing shows outside it.
    pub(crate) page: Rect,
    /// Where its top left corner is, from which the images are placed.
    pub(crate) origin: Vec2,
    /// From the bottom.
    pub(crate) layers: Vec<Layer>,
}

/// The pixels of a drawing that is being edited.
#[derive(Default)]
pub(crate) struct Screen {
    page: PagePixels,
    viewport: Viewport,
    /// The gestures that are over, each with the revision of the page's pixels that will have it.
    finished: Vec<(Overlay, u64)>,
    current: Option<Overlay>,
    stencil: StencilPixels,
    rasters: Rasters,
}

impl Screen {
    /// The pixels of the drawing's pictures.
    pub(crate) fn rasters(&self) -> &Rasters {
        &self.rasters
    }

    /// Follows `scene` in `viewport`, and gives the jobs that that takes. Once one is
    /// [received](Self::receive), this has to be called again.
    pub(crate) fn update(&mut self, scene: &Scene, viewport: Viewport) -> Vec<Job> {
        if let Some(mut over) = self.current.take_if(|overlay| !overlay.goes_on_in(scene))
            && over.has_outcome_in(scene)
        {
            over.lifted().map(Lifted::cancel);
            self.finished.push((over, self.page.wanted().revision + 1));
        }
        if self.current.is_none() {
            self.current = Overlay::of(scene);
        }
        let current = self.current.as_mut();
        let for_overlay =
            current.and_then(|overlay| overlay.update(scene, viewport, &self.rasters));
        if !self.current.as_ref().is_some_and(Overlay::holds_page_back) {
            let (drawing, grid) = (scene.still.clone(), scene.grid);
            self.want(Paper { drawing, grid });
            if let Some(overlay) = &mut self.current {
                overlay.lift_off(self.page.wanted().revision);
            }
        }
        let for_page = self.page.update(viewport, &self.rasters);

        let (shown, is_behind) = (self.page.shown(), self.is_behind());
        self.finished
            .retain(|(_, revision)| is_behind && *revision > shown.revision);
        self.viewport = viewport;
        let for_stencil = self.stencil.update(&scene.still, viewport, &self.rasters);
        [for_overlay, for_page, for_stencil]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Makes `paper` what the page's pixels are to show.
    ///
    /// A different page shows at once, however little of it is drawn, since the pointer is on that one.
    fn want(&mut self, paper: Paper) {
        let before = &self.page.wanted().paper.drawing;
        if !paper.drawing.has_page_of(before) {
            let shift = paper.drawing.shift_since(before);
            match shift {
                Some(shift) => (self.finished.iter_mut()).for_each(|(over, _)| over.shift += shift),
                None => self.finished.clear(),
            }
            self.page.change_page(paper.clone(), shift);
        }
        self.page.want(paper);
    }

    /// Drops all that it shows, which must not stand in for another drawing.
    pub(crate) fn clear(&mut self) {
        *self = Self {
            rasters: self.rasters.clone(),
            ..Self::default()
        };
    }

    /// Takes in a `job` that has been run. One that is no longer wanted is dropped.
    pub(crate) fn receive(&mut self, job: Job) {
        let lifted = self.current.as_mut().and_then(Overlay::lifted);
        let job = self
            .page
            .receive(job)
            .and_then(|job| self.stencil.lifted.receive(job));
        if let (Some(job), Some(lifted)) = (job, lifted) {
            lifted.receive(job);
        }
    }

    /// Stops every job, until the next [`update`](Self::update).
    pub(crate) fn pause(&mut self) {
        self.page.cancel();
        self.stencil.lifted.cancel();
        self.current
            .as_mut()
            .and_then(Overlay::lifted)
            .map(Lifted::cancel);
    }

    /// Whether what shows is waiting for a job.
    pub(crate) fn is_behind(&self) -> bool {
        self.page.is_behind()
            || self.stencil.lifted.is_behind()
            || self.current.as_ref().is_some_and(Overlay::is_behind)
    }

    /// What to show now.
    pub(crate) fn frame(&self) -> Frame {
        let (shown, viewport) = (self.page.shown(), self.viewport);
        let page = Layer {
            images: self.page.images(viewport, &self.rasters),
            opacity: 1.0,
        };
        let overlays = self
            .finished
            .iter()
            .map(|(overlay, _)| overlay)
            .chain(&self.current);
        let above = overlays.filter_map(|overlay| overlay.layer(shown.revision, viewport));
        let origin = -viewport.area.origin().to_vec2();
        Frame {
            page: shown.page(viewport.scale) + origin,
            origin,
            layers: [page]
                .into_iter()
                .chain(above)
                .chain(self.stencil.layer(viewport))
                .collect(),
        }
    }
}
