//! The pixels of one gesture, which stay above the page's until those have its outcome.

use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::brush_trail::BrushTrail;
use super::job::Job;
use super::layer::Layer;
use super::lifted::Lifted;
use super::rendering::Paper;
use super::trail::{Trail, TrailTool};
use super::viewport::Viewport;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Scene;
use crate::paint::model::tools::Preview;
use crate::paint::render::rasters::Rasters;

/// What a gesture shows.
enum Kind {
    Trail(Trail),
    Brushed(BrushTrail),
    /// A shape that is not in the drawing yet.
    New(Lifted),
    /// Shapes of the drawing, and the first revision of the page's pixels that is without them.
    /// Above an earlier one, they would show twice.
    Changed(Lifted, Option<u64>),
}

/// The pixels of one gesture.
pub(super) struct Overlay {
    kind: Kind,
    /// The part of the drawing that the gesture leaves alone.
    still: Arc<Drawing>,
    /// How far cropping has moved the page's content since the gesture.
    pub(super) shift: Vec2,
}

impl Overlay {
    /// An empty overlay for the gesture in `scene`; `None` if it shows nothing.
    pub(super) fn of(scene: &Scene) -> Option<Self> {
        let (drawing, grid) = (scene.still.clone(), scene.grid);
        let kind = match scene.preview {
            Preview::Stroke(_) => Kind::Trail(Trail::new(TrailTool::Pencil(scene.pen))),
            Preview::Brushed(..) => Kind::Brushed(BrushTrail::new(scene.pen)),
            Preview::Erase(_, pass) => {
                let drawing = if pass.rubs_picture {
                    Arc::new(Drawing {
                        backdrop: None,
                        ..Drawing::clone(&drawing)
                    })
                } else {
                    drawing
                };
                Kind::Trail(Trail::new(TrailTool::Eraser(
                    pass.width,
                    Paper { drawing, grid },
                )))
            }
            Preview::New(_) => Kind::New(Lifted::default()),
            Preview::Changed(_) | Preview::Added { .. } => Kind::Changed(Lifted::default(), None),
            _ => return None,
        };
        Some(Self {
            kind,
            still: scene.still.clone(),
            shift: Vec2::ZERO,
        })
    }

    /// Whether its gesture is still going on in `scene`.
    pub(super) fn goes_on_in(&self, scene: &Scene) -> bool {
        match (&self.kind, &scene.preview) {
            (Kind::Trail(trail), Preview::Stroke(track) | Preview::Erase(track, _)) => {
                trail.leads_to(track)
            }
            (Kind::Brushed(trail), Preview::Brushed(stroke, _)) => trail.leads_to(stroke),
            (Kind::New(_), Preview::New(_))
            | (Kind::Changed(..), Preview::Changed(_) | Preview::Added { .. }) => {
                Arc::ptr_eq(&self.still, &scene.still)
            }
            _ => false,
        }
    }

    /// Whether its gesture, which is over, has made a difference to `scene`.
    pub(super) fn has_outcome_in(&self, scene: &Scene) -> bool {
        !Arc::ptr_eq(&self.still, &scene.still)
    }

    /// Follows its gesture in `scene`, or gives a job that will.
    pub(super) fn update(
        &mut self,
        scene: &Scene,
        viewport: Viewport,
        rasters: &Rasters,
    ) -> Option<Job> {
        self.still = scene.still.clone();
        match (&mut self.kind, &scene.preview) {
            (Kind::Trail(trail), Preview::Stroke(track) | Preview::Erase(track, _)) => {
                // What Cairo gives up on is missing only until the stroke ends.
                let _ = trail.extend(track, viewport, rasters);
                None
            }
            (Kind::Brushed(trail), Preview::Brushed(stroke, to_page)) => {
                let _ = trail.extend(stroke, *to_page, viewport, rasters);
                None
            }
            _ => self.lifted()?.update(&scene.live, viewport, rasters),
        }
    }

    /// Whether the page's pixels have to keep its shapes for now, or those would vanish.
    pub(super) fn holds_page_back(&self) -> bool {
        matches!(&self.kind, Kind::Changed(lifted, _) if !lifted.is_drawn())
    }

    /// Notes that from `revision` on, the page's pixels are without its shapes.
    pub(super) fn lift_off(&mut self, revision: u64) {
        if let Kind::Changed(_, from) = &mut self.kind {
            from.get_or_insert(revision);
        }
    }

    /// Whether a worker is drawing for it.
    pub(super) fn is_behind(&self) -> bool {
        matches!(&self.kind, Kind::New(lifted) | Kind::Changed(lifted, _) if lifted.is_behind())
    }

    /// Its shapes in hand, if it is no trail.
    pub(super) fn lifted(&mut self) -> Option<&mut Lifted> {
        match &mut self.kind {
            Kind::Trail(_) | Kind::Brushed(_) => None,
            Kind::New(lifted) | Kind::Changed(lifted, _) => Some(lifted),
        }
    }

    /// What it shows in `viewport`, above page's pixels of this `revision`.
    pub(super) fn layer(&self, revision: u64, viewport: Viewport) -> Option<Layer> {
        let (images, movement, opacity) = match &self.kind {
            Kind::Trail(trail) => (
                Vec::from_iter(trail.images()),
                Affine::IDENTITY,
                trail.opacity(),
            ),
            Kind::Brushed(trail) => (
                Vec::from_iter(trail.images()),
                Affine::IDENTITY,
                trail.style.opacity,
            ),
            Kind::Changed(_, from) if from.is_none_or(|from| revision < from) => return None,
            Kind::New(lifted) | Kind::Changed(lifted, _) => {
                let (image, movement) = lifted.image()?;
                (vec![image], movement, 1.0)
            }
        };
        Some(Layer::of(
            images,
            movement.then_translate(self.shift),
            opacity,
            viewport,
        ))
    }
}
