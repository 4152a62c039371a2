//! What the canvas shows: the shapes that stand still, and the few that move.

use std::sync::Arc;

use crate::paint::model::drawing::Drawing;
use crate::paint::model::grid::SnapGrid;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::shape::Shape;
use crate::paint::model::snap::Guides;
use crate::paint::model::stroke_measure::StrokeMeasure;
use crate::paint::model::style::Style;
use crate::paint::model::tools::Preview;
use crate::paint::model::transform::Transformation;

/// One moment of editing, split so that a frame need only draw what moves.
pub(crate) struct Scene {
    /// The drawing without the shapes in hand. It is the same `Arc` throughout a gesture.
    pub(crate) still: Arc<Drawing>,
    /// The shapes being drawn or dragged, which show above the rest.
    pub(crate) live: Arc<[Arc<Shape>]>,
    /// The change in the making, for the trail of the pencil or the eraser, or a rubber band.
    pub(crate) preview: Preview,
    /// The shapes that are marked and measured: those selected, or in the making.
    pub(crate) subject: Vec<Arc<Shape>>,
    /// The frame around them.
    pub(crate) frame: Option<SelectionFrame>,
    /// Whether the frame has handles to drag.
    pub(crate) has_handles: bool,
    /// The lines that the brush is mirrored in, or that dragged shapes have snapped to.
    pub(crate) guides: Guides,
    /// The straight line that is being drawn.
    pub(crate) stroke: Option<StrokeMeasure>,
    /// The transformation that a card is showing, for its mirror or its pivot.
    pub(crate) transformation: Option<Transformation>,
    /// The grid to draw, on a page that has no squares of its own.
    pub(crate) grid: Option<SnapGrid>,
    /// The style of a stroke of the pencil or the brush.
    pub(crate) pen: Style,
}
