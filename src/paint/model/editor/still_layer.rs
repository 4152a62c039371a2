//! The part of the drawing that a gesture leaves alone.

use std::sync::Arc;

use crate::paint::model::drawing::Drawing;
use crate::paint::model::stack::ShapeIds;

/// Remembers a drawing with some shapes lifted off, so that each frame of a drag gets the same one.
#[derive(Default)]
pub(super) struct StillLayer(Option<Cached>);

/// The latest answer of [`StillLayer::without`], with what it was made from.
struct Cached {
    whole: Arc<Drawing>,
    lifted: ShapeIds,
    rest: Arc<Drawing>,
}

impl StillLayer {
    /// The `whole` drawing without the `lifted` shapes.
    pub(super) fn without(&mut self, whole: Arc<Drawing>, lifted: ShapeIds) -> Arc<Drawing> {
        let cached = self.0.take();
        if lifted.is_empty() {
            return whole;
        }
        let cached = cached
            .filter(|cached| Arc::ptr_eq(&cached.whole, &whole) && cached.lifted == lifted)
            .unwrap_or_else(|| Cached {
                rest: Arc::new(whole.without(&lifted)),
                whole,
                lifted,
            });
        self.0.insert(cached).rest.clone()
    }
}
