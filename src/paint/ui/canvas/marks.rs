//! The marks of the shapes, which the canvas lays out and paints again only when they may have changed.

use std::rc::Rc;
use std::sync::Arc;

use gtk::gsk;
use gtk::subclass::prelude::*;

use super::Canvas;
use crate::paint::model::mark_layout::MarkLayout;
use crate::paint::render::notation;

impl Canvas {
    /// The marks that show now.
    pub(crate) fn marks(&self) -> Rc<MarkLayout> {
        let (scene, mut cache) = (self.scene(), self.imp().marks.borrow_mut());
        let is_same_page = Arc::ptr_eq(&cache.still, &scene.still);
        let is_same_hand = Arc::ptr_eq(&cache.live, &scene.live)
            || (cache.live.is_empty() && scene.live.is_empty());
        // Dragging a plain shape over thousands of others must not look through them in each frame.
        let stays_bare =
            cache.layout.is_empty() && scene.live.iter().all(|shape| shape.marks().is_none());
        if !(is_same_page && (is_same_hand || stays_bare)) {
            cache.layout = Rc::new(MarkLayout::of(&scene.still, &scene.live, notation()));
            (cache.still, cache.live, cache.node) = (scene.still.clone(), scene.live.clone(), None);
        }
        cache.layout.clone()
    }

    /// Their node; `None` if none is in sight.
    pub(super) fn marks_node(&self) -> Option<gsk::RenderNode> {
        let (marks, viewport) = (self.marks(), self.viewport());
        let mut cache = self.imp().marks.borrow_mut();
        if cache
            .node
            .as_ref()
            .is_none_or(|(drawn_in, _)| *drawn_in != viewport)
        {
            let bounds = marks.bounds()?.intersect(cache.still.size.rect());
            let node = self.node(bounds.scale_from_origin(viewport.scale.zoom), |painter| {
                painter.marks(&marks)
            })?;
            cache.node = Some((viewport, node));
        }
        cache.node.as_ref().map(|(_, node)| node.clone())
    }
}
