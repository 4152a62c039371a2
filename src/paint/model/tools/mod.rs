//! The tools. Each turns pointer events into a [`Preview`], which is shown live and then applied.

pub(super) mod band;
pub(super) mod brushing;
pub(super) mod click;
pub(super) mod click_request;
pub(super) mod curve;
pub(super) mod drag;
pub(crate) mod eraser;
pub(super) mod lasso;
pub(super) mod pencil;
pub(super) mod point;
pub(super) mod polygon;
pub(super) mod span;
pub(crate) mod stamp;

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect};

use self::click_request::ClickRequest;
use super::brush::BrushStroke;
use super::figure::Figure;
use super::grid::SnapGrid;
use super::shape::Shape;
use super::snap::Guides;
use super::stack::{ShapeEntry, ShapeIds};

/// How far the pointer may wander, in screen pixels, and still have clicked rather than dragged.
pub(super) const CLICK_SLACK: f64 = 4.0;

/// What the pointer does on the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    Select,
    #[default]
    Pencil,
    Line,
    Curve,
    Ellipse,
    Rectangle,
    Polygon,
    Text,
    Bucket,
    Eyedropper,
    Eraser,
    Crop,
    /// Selects a rectangle of the picture.
    Marquee,
    Lasso,
    Pixelate,
    Point,
    Brush,
    Stamp,
}

impl Tool {
    /// Those that are always in the toolbox, in its order.
    pub(crate) const BASIC: [Self; 12] = [
        Self::Select,
        Self::Pencil,
        Self::Eraser,
        Self::Bucket,
        Self::Line,
        Self::Curve,
        Self::Ellipse,
        Self::Rectangle,
        Self::Polygon,
        Self::Text,
        Self::Eyedropper,
        Self::Crop,
    ];

    /// Those on the shelf for pictures.
    pub(crate) const FOR_PICTURES: [Self; 3] = [Self::Marquee, Self::Lasso, Self::Pixelate];

    /// Those that bring a shelf of their own.
    pub(crate) const WITH_SHELF: [Self; 2] = [Self::Brush, Self::Stamp];

    /// Every tool.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::BASIC
            .into_iter()
            .chain(Self::FOR_PICTURES)
            .chain(Self::WITH_SHELF)
            .chain([Self::Point])
    }

    /// Whether it paints in the foreground colour alone.
    pub(crate) fn uses_foreground_only(self) -> bool {
        matches!(
            self,
            Self::Pencil | Self::Brush | Self::Line | Self::Curve | Self::Bucket | Self::Text
        )
    }

    /// Whether the selection shows with this tool in hand. A frame would be in the pencil's way.
    pub(crate) fn shows_selection(self) -> bool {
        !matches!(
            self,
            Self::Pencil
                | Self::Brush
                | Self::Stamp
                | Self::Bucket
                | Self::Eraser
                | Self::Crop
                | Self::Pixelate
        )
    }
}

/// When and how hard the pointer touched.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Touch {
    /// The time in milliseconds, from any start.
    pub(crate) millis: u32,
    /// From 0 to 1, if it is a pen that tells.
    pub(crate) pressure: Option<f64>,
}

/// Where the pointer is, and how it is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointer {
    /// Its place on the page.
    pub(crate) at: Point,
    /// How much of the page one screen pixel spans.
    pub(crate) pixel: f64,
    /// Whether Shift is down.
    pub(crate) shift: bool,
    /// The vertex that it has been drawn to, which comes before any grid.
    pub(crate) vertex: Option<Point>,
    pub(crate) touch: Touch,
}

impl Pointer {
    /// Its place, snapped to `grid` if that is on.
    pub(crate) fn snapped(self, grid: Option<SnapGrid>) -> Point {
        self.vertex
            .or(grid.map(|grid| grid.snap(self.at)))
            .unwrap_or(self.at)
    }

    /// Whether it is within a click's slack of `point`.
    fn is_near(self, point: Point) -> bool {
        self.at.distance(point) <= CLICK_SLACK * self.pixel
    }
}

/// The points that the pointer has passed. A clone shares them, so a long stroke costs no more
/// for each frame than a short one.
pub(crate) type Track = imbl::Vector<Point>;

/// What one pass of the eraser takes out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EraserPass {
    pub(crate) width: f64,
    /// Whether it rubs out the page's picture too.
    pub(crate) rubs_picture: bool,
}

/// A change in the making.
#[derive(Clone, Debug, Default)]
pub(crate) enum Preview {
    #[default]
    Nothing,
    /// A figure to add in the pen's style.
    New(Figure),
    /// A stroke of the pencil that is still growing.
    Stroke(Track),
    /// One of a brush, and how its own coordinates lie on the page.
    Brushed(BrushStroke, Affine),
    /// What the shapes with these ids become, from the bottom.
    Changed(Vec<ShapeEntry>),
    /// Shapes to add as they are. Any that are `changed` meanwhile stay selected in their place.
    Added {
        added: Vec<Arc<Shape>>,
        changed: Vec<ShapeEntry>,
    },
    Erase(Track, EraserPass),
    /// Shapes to take away whole.
    Removed(ShapeIds),
    /// A rubber band, whose shapes join the selection.
    Band(Rect),
    /// An outline around a part of a picture to select.
    Part(BezPath),
    /// The part of the page to keep.
    Crop(Rect),
}

/// What the user can do next, for the status bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    /// Nothing is under way with this tool.
    Start(Tool),
    Selected,
    SecondPoint,
    FirstBend,
    SecondBend,
    NextVertex,
    ClosePolygon,
    Dragging,
    /// A text is being typed.
    Typing,
    /// A change shows, and waits to be accepted.
    Proposed,
}

/// Whether a gesture goes on after an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum GestureStatus {
    Going,
    Done,
    /// Done, but for what the front end has to do.
    Asking(ClickRequest),
}

/// One use of a tool, from its first press until it is done or cancelled.
pub(super) trait Gesture {
    /// The button went down again.
    fn press(&mut self, pointer: Pointer) {
        self.motion(pointer);
    }

    /// The pointer moved, with the button up or down.
    fn motion(&mut self, pointer: Pointer);

    /// The button came up, where the last motion left it.
    fn release(&mut self, _pointer: Pointer) -> GestureStatus {
        GestureStatus::Done
    }

    /// What to show meanwhile.
    fn preview(&self) -> Preview {
        self.result()
    }

    /// What to apply if it ends now.
    fn result(&self) -> Preview;

    /// Whether it works on the shapes as they were at the press.
    fn holds_shapes(&self) -> bool {
        false
    }

    /// The lines that it has snapped to.
    fn guides(&self) -> Guides {
        Guides::default()
    }

    /// What to do next, if that differs from how the tool starts.
    fn prompt(&self) -> Option<Prompt> {
        None
    }
}
