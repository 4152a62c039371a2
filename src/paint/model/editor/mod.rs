//! The one owner of the drawing, the selection and the tool in hand.

mod backlog;
mod commands;
mod display;
mod filling;
mod grab;
mod pointer;
mod scene;
mod stacking;
mod state;
mod still_layer;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use kurbo::Point;

use self::backlog::{Backlog, Entry, Operation};
pub(crate) use self::grab::Grab;
pub(crate) use self::scene::Scene;
pub(crate) use self::stacking::Stacking;
use self::state::EditorState;
use self::still_layer::StillLayer;
use super::drawing::Drawing;
use super::figure::Figure;
use super::grid::SnapGrid;
use super::limits::{self, Limit};
use super::selection_frame::SelectionFrame;
use super::shape::Shape;
use super::stack::{ShapeEntry, ShapeIds};
use super::style::{Restyle, Style};
pub(crate) use super::tools::click_request::ClickRequest;
use super::tools::eraser::{self, EraserSetting};
use super::tools::{Gesture, Preview, Prompt, Tool};
use super::transform::Transformation;
use crate::base::history::History;

/// The eraser's first diameter on a blank page, in pixels.
const ERASER_SIZE: f64 = 24.0;

/// The first font size on a blank page, in pixels.
const TEXT_SIZE: f64 = 28.0;

/// A kind of change whose repeats, such as the steps of a held key, are undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EditKind {
    Nudge,
    Width,
    Opacity,
}

/// A change that a card is showing before it is accepted.
#[derive(Default)]
struct Proposal {
    preview: Preview,
    /// Whether it is a text being typed.
    is_typing: bool,
    /// If it is the selection transformed: how, and in which drawing.
    source: Option<(Transformation, Arc<Drawing>)>,
}

/// A drawing being edited.
pub(crate) struct Editor {
    history: History<EditorState, EditKind>,
    tool: Tool,
    /// The tool to go back to once the eyedropper has been used.
    tool_before: Tool,
    /// The style of the next shape.
    pen: Style,
    pub(crate) eraser: EraserSetting,
    /// The font size of the next text.
    pub(crate) text_size: f64,
    /// Whether the grid shows, and points snap to it.
    pub(crate) grid_is_on: bool,
    gesture: Option<Box<dyn Gesture>>,
    /// What was selected, while the press that began the gesture lasts.
    selection_before_press: Option<ShapeIds>,
    proposal: Proposal,
    still: StillLayer,
    backlog: Backlog,
    /// The limit that the latest change would have broken, until the user is told.
    refusal: Option<Limit>,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Arc::default())
    }
}

impl Editor {
    /// An editor of `drawing`, with sizes that suit its page.
    pub(crate) fn new(drawing: Arc<Drawing>) -> Self {
        let mut editor = Self {
            history: History::new(EditorState::new(drawing, &ShapeIds::new())),
            tool: Tool::default(),
            tool_before: Tool::default(),
            pen: Style::default(),
            eraser: EraserSetting {
                size: ERASER_SIZE,
                whole_shapes: false,
            },
            text_size: TEXT_SIZE,
            grid_is_on: false,
            gesture: None,
            selection_before_press: None,
            proposal: Proposal::default(),
            still: StillLayer::default(),
            backlog: Backlog::default(),
            refusal: None,
        };
        editor.scale_sizes_to_page();
        editor
    }

    /// Makes the pen, the eraser and text look on this page as they do on a blank one.
    fn scale_sizes_to_page(&mut self) {
        let unit = self.drawing().size.unit();
        self.pen = self.pen.with(Restyle::Width(Style::default().width * unit));
        self.eraser.size = ERASER_SIZE * unit;
        self.text_size = TEXT_SIZE * unit;
    }

    /// Starts afresh on `drawing`, keeping the colours in hand.
    pub(crate) fn open(&mut self, drawing: Arc<Drawing>) {
        let Style {
            foreground,
            background,
            ..
        } = self.pen;
        *self = Self::new(drawing);
        self.pen = Style {
            foreground,
            background,
            ..self.pen
        };
    }

    /// The drawing, without whatever is still in the making.
    pub(crate) fn drawing(&self) -> &Arc<Drawing> {
        self.history.present().drawing()
    }

    /// The ids of the selected shapes.
    pub(crate) fn selection(&self) -> &ShapeIds {
        self.history.present().selection()
    }

    /// Where the selected shapes are in the stack, from the bottom.
    pub(crate) fn selected_indices(&self) -> &[usize] {
        self.history.present().selected_indices()
    }

    /// The selected shapes, from the bottom.
    pub(crate) fn selected(&self) -> Vec<Arc<Shape>> {
        self.selected_entries()
            .map(|(_, shape)| shape.clone())
            .collect()
    }

    /// The frame around the selected shapes.
    fn selection_frame(&self) -> Option<&SelectionFrame> {
        self.history.present().frame()
    }

    /// The selected shapes with their ids, from the bottom.
    fn selected_entries(&self) -> impl Iterator<Item = &ShapeEntry> {
        self.history.present().selected_entries()
    }

    /// The tool in hand.
    pub(crate) fn tool(&self) -> Tool {
        self.tool
    }

    /// Takes another tool, keeping whatever the last one had drawn so far.
    pub(crate) fn set_tool(&mut self, tool: Tool) {
        self.finish();
        if self.tool != Tool::Eyedropper {
            self.tool_before = self.tool;
        }
        // A frame left from another tool would only be in this one's way.
        if !matches!(tool, Tool::Select | Tool::Eyedropper) {
            self.select(ShapeIds::new());
        }
        self.tool = tool;
    }

    /// The tool in hand, or the one that the eyedropper is fetching a colour for.
    fn working_tool(&self) -> Tool {
        match self.tool {
            Tool::Eyedropper => self.tool_before,
            tool => tool,
        }
    }

    /// Whether a change of style is meant for the selection too: with Select in hand, or while a
    /// card is changing it. With a drawing tool it is for the next shape alone.
    fn styles_selection(&self) -> bool {
        self.working_tool() == Tool::Select || matches!(self.proposal.preview, Preview::Changed(_))
    }

    /// The style to show in the controls: that of what a change would restyle.
    pub(crate) fn style(&self) -> Style {
        let selected = self.selected_entries().next();
        selected
            .filter(|_| self.styles_selection())
            .map_or(self.pen, |(_, shape)| shape.style())
    }

    /// The grid, if it is on.
    pub(crate) fn grid(&self) -> Option<SnapGrid> {
        self.grid_is_on.then(|| SnapGrid {
            spacing: 20.0 * self.drawing().size.unit(),
        })
    }

    /// What the user can do next.
    pub(crate) fn prompt(&self) -> Prompt {
        let idle = match (&self.proposal.preview, self.tool) {
            _ if self.proposal.is_typing => Prompt::Typing,
            (Preview::Nothing, Tool::Select) if !self.selection().is_empty() => Prompt::Selected,
            (Preview::Nothing, tool) => Prompt::Start(tool),
            _ => Prompt::Proposed,
        };
        self.gesture
            .as_ref()
            .and_then(|gesture| gesture.prompt())
            .unwrap_or(idle)
    }

    /// Whether a tool is in the middle of something.
    pub(crate) fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub(crate) fn can_undo(&self) -> bool {
        self.is_busy() || self.history.can_undo() || self.is_filling()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub(crate) fn can_redo(&self) -> bool {
        !self.is_busy() && self.history.can_redo()
    }

    /// Drops what is in the making, or else takes back the last change.
    pub(crate) fn undo(&mut self) {
        self.proposal = Proposal::default();
        if self.gesture.take().is_some() {
            return;
        }
        // A click of the bucket that has not landed is no step of the history yet.
        let present = self.history.present().drawing();
        if self
            .backlog
            .pop(present)
            .is_none_or(|entry| !Arc::ptr_eq(&entry.before, present))
        {
            self.history.undo();
        }
    }

    /// Makes the last undone change again.
    pub(crate) fn redo(&mut self) {
        if self.can_redo() {
            self.proposal = Proposal::default();
            self.history.redo();
        }
    }

    /// Ends the gesture under way with what it has so far, as Enter does.
    pub(crate) fn finish(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            self.apply(gesture.result());
        }
    }

    /// Drops the gesture under way, or else the selection, as Escape does.
    pub(crate) fn cancel(&mut self) {
        if self.gesture.take().is_none() {
            self.select(ShapeIds::new());
        }
    }

    /// Shows `preview` without applying it. [`Preview::Nothing`] withdraws it.
    pub(crate) fn propose(&mut self, preview: Preview) {
        self.finish();
        self.proposal = Proposal {
            preview,
            ..Proposal::default()
        };
    }

    /// Applies what [`propose`](Self::propose) is showing.
    pub(crate) fn accept(&mut self) {
        let preview = std::mem::take(&mut self.proposal).preview;
        self.apply(preview);
    }

    /// Makes `preview` part of the drawing.
    fn apply(&mut self, preview: Preview) {
        match preview {
            Preview::Nothing => {}
            Preview::New(figure) => self.add([Shape::new(figure, self.pen)]),
            Preview::Stroke(track) => {
                self.apply(Preview::New(Figure::Freehand(Vec::from_iter(track))));
            }
            Preview::Changed(shapes) => self.replace(shapes, None),
            Preview::Erase(track, width) => self.erase(Vec::from_iter(track), width),
            Preview::Removed(ids) if ids.is_empty() => {}
            Preview::Removed(ids) => {
                self.commit(self.drawing().without(&ids), ShapeIds::new(), None)
            }
            Preview::Band(rect) => {
                let mut selection = self.selection().clone();
                let is_inside = |shape: &Shape| rect.contains_rect(shape.bounds());
                selection.extend(self.drawing().shapes.ids_where(is_inside));
                self.select(selection);
            }
            Preview::Crop(rect) => {
                let cropped = self.drawing().cropped(rect);
                if let Some(drawing) = cropped.filter(|part| part.size != self.drawing().size) {
                    self.commit(drawing, ShapeIds::new(), None);
                    self.tool = Tool::Select;
                }
            }
        }
    }

    /// Puts `shapes` on top of the drawing, selected.
    fn add(&mut self, shapes: impl IntoIterator<Item = impl Into<Arc<Shape>>>) {
        let shapes = shapes.into_iter().map(Into::into);
        let valid: Vec<Arc<Shape>> = shapes.filter(|shape| shape.is_valid()).collect();
        if valid.is_empty() {
            return;
        }
        let before = self.drawing().clone();
        let mut drawing = Drawing::clone(&before);
        let added = valid
            .iter()
            .map(|shape| drawing.shapes.push(shape.clone()))
            .collect();
        self.commit(drawing, added, None);
        self.note(Operation::Add(valid), before);
    }

    /// Takes out what a pass of `width` along `points` covers.
    fn erase(&mut self, points: Vec<Point>, width: f64) {
        let before = self.drawing().clone();
        if let Some(drawing) = eraser::erase(&before, &points, width) {
            self.commit(drawing, ShapeIds::new(), None);
        }
        self.note(Operation::Erase(points, width), before);
    }

    /// Tells the backlog that `operation` has been done to the drawing `before`.
    fn note(&mut self, operation: Operation, before: Arc<Drawing>) {
        self.backlog.push(
            Entry { operation, before },
            self.history.present().drawing(),
        );
    }

    /// Puts each of the `changed` shapes in place of the one with its id, unless all are the same.
    fn replace(&mut self, changed: Vec<ShapeEntry>, kind: Option<EditKind>) {
        let mut drawing = Drawing::clone(self.drawing());
        drawing.shapes.replace(changed);
        if drawing.shapes != self.drawing().shapes {
            self.commit(drawing, self.selection().clone(), kind);
        }
    }

    /// Changes the selection, which is no step of its own.
    fn select(&mut self, selection: ShapeIds) {
        if selection == *self.selection() {
            return self.history.end_run();
        }
        self.proposal.source = None;
        self.history
            .amend(EditorState::new(self.drawing().clone(), &selection));
    }

    /// Selects only the shape at `index`.
    fn select_index(&mut self, index: usize) {
        self.select(ShapeIds::from_iter(self.drawing().shapes.id_at(index)));
    }

    /// Makes `drawing` the present one, as a step that can be undone, unless it holds too much.
    fn commit(&mut self, drawing: Drawing, selection: ShapeIds, kind: Option<EditKind>) {
        match limits::check(&drawing) {
            Ok(()) => {
                let state = EditorState::new(Arc::new(drawing), &selection);
                self.history.commit(state, kind);
            }
            Err(limit) => self.refusal = Some(limit),
        }
    }

    /// The limit that has kept a change from being made, since this was last asked.
    pub(crate) fn take_refusal(&mut self) -> Option<Limit> {
        self.refusal.take()
    }
}
