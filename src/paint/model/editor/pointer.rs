//! Hands pointer events to the tool in hand.

use std::sync::Arc;

use kurbo::Point;

use super::Editor;
use super::grab::Grab;
use super::notice::Notice;
use crate::paint::model::shape::Shape;
use crate::paint::model::snap::SnapTargets;
use crate::paint::model::stack::ShapeIds;
use crate::paint::model::tools::band::{Band, BandKind};
use crate::paint::model::tools::brushing::Brushing;
use crate::paint::model::tools::click::Click;
use crate::paint::model::tools::click_request::ClickRequest;
use crate::paint::model::tools::curve::Curve;
use crate::paint::model::tools::drag::Drag;
use crate::paint::model::tools::eraser::Eraser;
use crate::paint::model::tools::lasso::Lasso;
use crate::paint::model::tools::pencil::Pencil;
use crate::paint::model::tools::point::Dot;
use crate::paint::model::tools::polygon::Polygon;
use crate::paint::model::tools::span::{Span, SpanKind};
use crate::paint::model::tools::stamp::Stamping;
use crate::paint::model::tools::{CLICK_SLACK, Gesture, GestureStatus, Pointer, Tool};

impl Editor {
    /// The button went down.
    pub(crate) fn press(&mut self, pointer: Pointer) {
        let pointer = self.drawn_to_vertex(pointer);
        if let Some(gesture) = &mut self.gesture {
            return gesture.press(pointer);
        }
        self.selection_before_press = Some(self.selection().clone());
        let grid = self.grid();
        let gesture: Box<dyn Gesture> = match self.tool {
            Tool::Select => {
                self.gesture = self.begin_drag(pointer);
                self.tell_if_locked(pointer);
                return;
            }
            // The eyedropper's colour may be meant for the selection.
            Tool::Eyedropper => {
                self.gesture = Some(Box::new(Click(ClickRequest::Pick(pointer.at))));
                return;
            }
            Tool::Bucket => Box::new(Click(ClickRequest::Fill(pointer.at))),
            Tool::Text => Box::new(Band::new(BandKind::Text, pointer, None)),
            Tool::Pencil => Box::new(Pencil::new(pointer)),
            Tool::Brush => Box::new(Brushing::new(pointer, self.brush, self.drawing())),
            Tool::Stamp => match self.stamp_at(pointer.at) {
                Some(stamp) if self.doubles_last_stamp(&stamp, pointer) => return,
                Some(stamp) => Box::new(Stamping(Arc::new(self.sharing_picture(stamp)))),
                None => {
                    return self
                        .early_stamps
                        .iter_mut()
                        .for_each(|clicks| clicks.push(pointer));
                }
            },
            Tool::Line => Box::new(Span::new(SpanKind::Line, pointer, grid)),
            Tool::Ellipse => Box::new(Span::new(SpanKind::Ellipse, pointer, grid)),
            Tool::Rectangle => Box::new(Span::new(SpanKind::Rectangle, pointer, grid)),
            Tool::Point => Box::new(Dot::new(pointer, grid)),
            Tool::Curve => Box::new(Curve::new(pointer, grid)),
            Tool::Polygon => Box::new(Polygon::new(pointer, grid)),
            Tool::Eraser => Box::new(Eraser::new(pointer, self.eraser, self.drawing().clone())),
            Tool::Crop => Box::new(Band::new(BandKind::Crop, pointer, grid)),
            Tool::Marquee => Box::new(Band::new(BandKind::Part, pointer, grid)),
            Tool::Lasso => Box::new(Lasso::new(pointer)),
            Tool::Pixelate => Box::new(Band::new(BandKind::Pixelate, pointer, None)),
        };
        self.select(ShapeIds::new());
        self.gesture = Some(gesture);
    }

    /// The point that a click at `pointer` gives a card: a vertex, a crossing of the grid, or its place.
    pub(crate) fn picked_point(&self, pointer: Pointer) -> Point {
        let near = self.drawing().vertex_near(pointer.at, pointer.pixel);
        near.map_or(pointer.snapped(self.grid()), |(vertex, _)| vertex)
    }

    /// `pointer` with the vertex that is near it, if a straight figure is being drawn on a plane.
    fn drawn_to_vertex(&self, pointer: Pointer) -> Pointer {
        let snaps = self.grid().is_some_and(|grid| grid.origin.is_some())
            && matches!(self.tool, Tool::Line | Tool::Polygon | Tool::Point);
        let near = snaps.then(|| self.drawing().vertex_near(pointer.at, pointer.pixel));
        Pointer {
            vertex: near.flatten().map(|(vertex, _)| vertex),
            ..pointer
        }
    }

    /// The pointer moved, with the button up or down.
    pub(crate) fn motion(&mut self, pointer: Pointer) {
        let pointer = self.drawn_to_vertex(pointer);
        if let Some(gesture) = &mut self.gesture {
            gesture.motion(pointer);
        }
    }

    /// The button came up, which may leave something for the front end to do.
    pub(crate) fn release(&mut self, pointer: Pointer) -> Option<ClickRequest> {
        self.selection_before_press = None;
        self.motion(pointer);
        match self.gesture.as_mut()?.release(pointer) {
            GestureStatus::Going => None,
            GestureStatus::Done => {
                self.finish();
                None
            }
            GestureStatus::Asking(request) => {
                self.finish();
                if let ClickRequest::Text(at) = request {
                    self.select_text(at);
                }
                Some(request)
            }
        }
    }

    /// The last press will have no release, so it counts for nothing. What earlier clicks have
    /// made, such as a polygon's vertices, stays.
    pub(crate) fn withdraw_press(&mut self) {
        if let Some(selection) = self.selection_before_press.take()
            && self.gesture.take().is_some()
        {
            self.select(selection);
        }
    }

    /// Drops the gesture under way, with all its clicks, but never the selection.
    pub(crate) fn abandon_gesture(&mut self) {
        self.withdraw_press();
        self.gesture = None;
    }

    /// What a press with the selection tool would take hold of.
    pub(crate) fn grab_at(&self, pointer: Pointer) -> Option<Grab> {
        let frame = self.selection_frame();
        if let Some(handle) = frame.and_then(|frame| frame.handle_at(pointer.at, pointer.pixel)) {
            return Some(Grab::Handle(handle));
        }
        let drawing = self.edited_drawing();
        let reach = CLICK_SLACK * pointer.pixel;
        let outline = frame.map(|frame| frame.outline(pointer.pixel));
        let outline = outline.filter(|outline| outline.contains(pointer.at));
        let in_frame = outline.is_some();
        // Within the frame, only another shape's paint takes the selection away, and not that of
        // a sky or a field which reaches all round it.
        let takes_over = |shape: &Shape| {
            shape.is_painted_at(pointer.at, reach)
                && outline.is_some_and(|outline| !shape.bounds().contains_rect(outline))
        };
        let hit = drawing.shape_at(pointer.at, reach);
        match hit.and_then(|index| drawing.shapes.entry(index)) {
            Some((id, shape)) if !in_frame || pointer.shift || takes_over(shape) => {
                Some(Grab::Shape(*id))
            }
            _ => (in_frame && !pointer.shift).then_some(Grab::Selection),
        }
    }

    /// Selects what a press means, and starts to drag it or a rubber band.
    fn begin_drag(&mut self, pointer: Pointer) -> Option<Box<dyn Gesture>> {
        let mut selection = self.selection().clone();
        let grab = self.grab_at(pointer);
        match grab {
            Some(Grab::Shape(id)) if pointer.shift && selection.contains(&id) => {
                selection = &selection - &self.edited_drawing().selectable([id].into());
            }
            Some(Grab::Shape(id)) if pointer.shift => selection.extend([id]),
            Some(Grab::Shape(id)) if !selection.contains(&id) => selection = [id].into(),
            None if !pointer.shift => selection.clear(),
            _ => {}
        }
        self.select(selection);
        let handle = match grab {
            None => return Some(Box::new(Band::new(BandKind::Shapes, pointer, None))),
            Some(Grab::Handle(handle)) => Some(handle),
            Some(Grab::Shape(_) | Grab::Selection) => None,
        };
        let targets = if self.snaps_to_shapes && !self.grid_is_on {
            SnapTargets::of(self.edited_drawing(), self.selection())
        } else {
            SnapTargets::default()
        };
        Some(Box::new(Drag::new(
            pointer,
            self.selected_entries().cloned(),
            self.selection_frame()?.clone(),
            handle,
            self.grid(),
            targets,
        )))
    }

    /// Says why a press selected nothing, if it was on a locked shape.
    fn tell_if_locked(&mut self, pointer: Pointer) {
        let is_under = |shape: &Shape| {
            shape.tags().is_locked && shape.is_painted_at(pointer.at, CLICK_SLACK * pointer.pixel)
        };
        if self.selection().is_empty() && self.drawing().topmost(is_under).is_some() {
            self.notice = Some(Notice::Locked);
        }
    }

    /// Selects the shape under the pointer, for its context menu, unless it is selected already.
    pub(crate) fn select_under(&mut self, pointer: Pointer) {
        self.finish();
        let pointer = Pointer {
            shift: false,
            ..pointer
        };
        if self.grab_at(pointer).is_some() {
            self.tool = Tool::Select;
        }
        self.begin_drag(pointer);
    }
}
