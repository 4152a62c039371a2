//! Hands pointer events to the tool in hand.

use kurbo::Point;

use super::Editor;
use super::grab::Grab;
use crate::paint::model::figure::Figure;
use crate::paint::model::shape::Shape;
use crate::paint::model::stack::ShapeIds;
use crate::paint::model::text::Text;
use crate::paint::model::tools::band::Band;
use crate::paint::model::tools::click::Click;
use crate::paint::model::tools::click_request::ClickRequest;
use crate::paint::model::tools::curve::Curve;
use crate::paint::model::tools::drag::Drag;
use crate::paint::model::tools::eraser::Eraser;
use crate::paint::model::tools::pencil::Pencil;
use crate::paint::model::tools::polygon::Polygon;
use crate::paint::model::tools::span::{Span, SpanKind};
use crate::paint::model::tools::{CLICK_SLACK, Gesture, GestureStatus, Pointer, Tool};

impl Editor {
    /// The button went down.
    pub(crate) fn press(&mut self, pointer: Pointer) {
        if let Some(gesture) = &mut self.gesture {
            return gesture.press(pointer);
        }
        self.selection_before_press = Some(self.selection().clone());
        let grid = self.grid();
        let gesture: Box<dyn Gesture> = match self.tool {
            Tool::Select => {
                self.gesture = self.begin_drag(pointer);
                return;
            }
            // The eyedropper's colour may be meant for the selection.
            Tool::Eyedropper => {
                self.gesture = Some(Box::new(Click(ClickRequest::Pick(pointer.at))));
                return;
            }
            Tool::Bucket => Box::new(Click(ClickRequest::Fill(pointer.at))),
            Tool::Text => Box::new(Click(ClickRequest::Text(pointer.at))),
            Tool::Pencil => Box::new(Pencil::new(pointer)),
            Tool::Line => Box::new(Span::new(SpanKind::Line, pointer, grid)),
            Tool::Ellipse => Box::new(Span::new(SpanKind::Ellipse, pointer, grid)),
            Tool::Rectangle => Box::new(Span::new(SpanKind::Rectangle, pointer, grid)),
            Tool::Curve => Box::new(Curve::new(pointer, grid)),
            Tool::Polygon => Box::new(Polygon::new(pointer, grid)),
            Tool::Eraser => Box::new(Eraser::new(pointer, self.eraser, self.drawing().clone())),
            Tool::Crop => Box::new(Band::cropping(pointer, grid)),
        };
        self.select(ShapeIds::new());
        self.gesture = Some(gesture);
    }

    /// The pointer moved, with the button up or down.
    pub(crate) fn motion(&mut self, pointer: Pointer) {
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

    /// Selects the text at `point`; `false` if there is none.
    pub(crate) fn select_text(&mut self, point: Point) -> bool {
        self.finish();
        let found = self
            .drawing()
            .topmost(|shape| matches!(shape.figure(), Figure::Text(_)) && shape.encloses(point));
        if let Some(index) = found {
            self.select_index(index);
        }
        found.is_some()
    }

    /// The selected shape and its text, if the selection is one text.
    pub(crate) fn selected_text(&self) -> Option<(&Shape, &Text)> {
        let mut selected = self.selected_entries();
        let (_, shape) = selected.next()?;
        match (shape.figure(), selected.next()) {
            (Figure::Text(text), None) => Some((shape, text)),
            _ => None,
        }
    }

    /// What a press with the selection tool would take hold of.
    pub(crate) fn grab_at(&self, pointer: Pointer) -> Option<Grab> {
        let frame = self.selection_frame();
        if let Some(handle) = frame.and_then(|frame| frame.handle_at(pointer.at, pointer.pixel)) {
            return Some(Grab::Handle(handle));
        }
        let drawing = self.drawing();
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
            Some(Grab::Shape(id)) if pointer.shift && selection.remove(&id) => {}
            Some(Grab::Shape(id)) if pointer.shift => selection.extend([id]),
            Some(Grab::Shape(id)) if !selection.contains(&id) => selection = [id].into(),
            None if !pointer.shift => selection.clear(),
            _ => {}
        }
        self.select(selection);
        let handle = match grab {
            None => return Some(Box::new(Band::selecting(pointer))),
            Some(Grab::Handle(handle)) => Some(handle),
            Some(Grab::Shape(_) | Grab::Selection) => None,
        };
        Some(Box::new(Drag::new(
            pointer,
            self.selected_entries().cloned(),
            self.selection_frame()?.clone(),
            handle,
            self.grid(),
        )))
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
