//! The one owner of the drawing, the selection and the tool in hand.

mod applying;
mod backlog;
mod character;
mod commands;
mod display;
mod filling;
mod grab;
mod notice;
mod organising;
mod pictures;
mod pointer;
mod scene;
mod stacking;
mod stamping;
mod state;
mod still_layer;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod transforming;
mod typing;

use std::ops::RangeInclusive;
use std::sync::Arc;

use self::backlog::Backlog;
pub(crate) use self::grab::Grab;
pub(crate) use self::notice::Notice;
pub(crate) use self::scene::Scene;
pub(crate) use self::stacking::Stacking;
use self::state::{EditorState, Floating};
use self::still_layer::StillLayer;
use super::brush::{BrushSetting, Symmetry};
use super::drawing::Drawing;
use super::grid::SnapGrid;
use super::ruler::LengthUnit;
use super::selection_frame::SelectionFrame;
use super::shape::Shape;
use super::stack::{ShapeEntry, ShapeIds};
use super::style::{Restyle, Style};
use super::text::{Lettering, TEXT_SIZES};
pub(crate) use super::tools::click_request::ClickRequest;
use super::tools::eraser::EraserSetting;
use super::tools::stamp::StampSetting;
use super::tools::{Gesture, Pointer, Preview, Prompt, Tool};
use super::transform::{Original, Transformation};
use crate::base::history::History;

/// The eraser's first diameter on a blank page, in pixels.
const ERASER_SIZE: f64 = 24.0;

/// The diameters that it may have.
const ERASER_SIZES: RangeInclusive<f64> = 2.0..=2000.0;

/// The first font size on a blank page, in pixels.
const TEXT_SIZE: f64 = 28.0;

/// How large the pen, the eraser and text are on a plane, as a share of their usual size.
const FINE_PEN: f64 = 0.5;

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
    source: Option<((Transformation, Original), Arc<Drawing>)>,
}

/// A drawing being edited.
pub(crate) struct Editor {
    history: History<EditorState, EditKind>,
    floating: Option<Floating>,
    tool: Tool,
    /// The tool to go back to once the eyedropper has been used.
    tool_before: Tool,
    /// The style of the next shape.
    pen: Style,
    pub(crate) eraser: EraserSetting,
    pub(crate) brush: BrushSetting,
    pub(crate) stamp: StampSetting,
    /// While a stamp is being loaded, where the page has been clicked with it.
    early_stamps: Option<Vec<Pointer>>,
    /// The font size of the next text, and how it is set.
    text_size: f64,
    lettering: Lettering,
    /// The page's [unit](crate::base::pixel_size::PixelSize::unit) that the sizes in hand are for.
    sized_for: f64,
    /// Whether the page had a plane when it was last looked at.
    had_plane: bool,
    /// Whether dragged shapes snap to the edges and centres of the page and of other shapes.
    pub(crate) snaps_to_shapes: bool,
    /// Whether the grid shows, and points snap to it.
    pub(crate) grid_is_on: bool,
    gesture: Option<Box<dyn Gesture>>,
    /// What was selected, while the press that began the gesture lasts.
    selection_before_press: Option<ShapeIds>,
    proposal: Proposal,
    still: StillLayer,
    backlog: Backlog,
    /// Why the latest change was not made, until the user is told.
    notice: Option<Notice>,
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
            lettering: Lettering {
                has_halo: drawing.has_picture(),
                ..Lettering::default()
            },
            history: History::new(EditorState::new(drawing, &ShapeIds::new())),
            floating: None,
            tool: Tool::default(),
            tool_before: Tool::default(),
            pen: Style::default(),
            eraser: EraserSetting {
                size: ERASER_SIZE,
                whole_shapes: false,
                picture_too: false,
            },
            brush: BrushSetting::default(),
            stamp: StampSetting::default(),
            early_stamps: None,
            text_size: TEXT_SIZE,
            sized_for: 1.0,
            had_plane: false,
            snaps_to_shapes: true,
            grid_is_on: false,
            gesture: None,
            selection_before_press: None,
            proposal: Proposal::default(),
            still: StillLayer::default(),
            backlog: Backlog::default(),
            notice: None,
        };
        editor.follow_page();
        editor
    }

    /// Makes the pen, the eraser and text look on this page as they did on the last. On paper, a
    /// line is to measure what the status bar says. A plane brings snapping, and a finer pen.
    fn follow_page(&mut self) {
        self.pen.has_flat_ends = self.drawing().unit.is_of_paper();
        let has_plane = self.drawing().plane.is_some();
        if std::mem::replace(&mut self.had_plane, has_plane) != has_plane {
            self.grid_is_on = has_plane;
        }
        let unit = self.drawing().size.unit() * if has_plane { FINE_PEN } else { 1.0 };
        let factor = unit / std::mem::replace(&mut self.sized_for, unit);
        if factor != 1.0 {
            let scaled = |size: f64| (size * factor).round();
            self.pen = self.pen.with(Restyle::Width(scaled(self.pen.width)));
            self.eraser.size =
                scaled(self.eraser.size).clamp(*ERASER_SIZES.start(), *ERASER_SIZES.end());
            self.text_size = scaled(self.text_size).clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end());
        }
    }

    /// Starts afresh on `drawing`, keeping the colours, the brush and the stamp in hand.
    pub(crate) fn open(&mut self, drawing: Arc<Drawing>) {
        let Style {
            foreground,
            background,
            ..
        } = self.pen;
        *self = Self {
            brush: BrushSetting {
                symmetry: Symmetry::Single,
                ..self.brush
            },
            stamp: self.stamp.clone(),
            ..Self::new(drawing)
        };
        if self.drawing().stencil.is_some() {
            self.tool = Tool::Brush;
        }
        // A lesson is opened to move its figures, and a drag with the pencil would spoil it.
        if self.drawing().plane.is_some() && !self.drawing().is_blank() {
            self.tool = Tool::Select;
        }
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

    /// The drawing and its selection, with any selected part of a picture lifted out.
    fn state(&self) -> &EditorState {
        let floating = self.floating.as_ref();
        floating.map_or(self.history.present(), |floating| &floating.state)
    }

    /// The drawing that the selection is in. A selected part of a picture is a shape there.
    pub(crate) fn edited_drawing(&self) -> &Arc<Drawing> {
        self.state().drawing()
    }

    /// The ids of the selected shapes.
    pub(crate) fn selection(&self) -> &ShapeIds {
        self.state().selection()
    }

    /// Where the selected shapes are in the stack, from the bottom.
    pub(crate) fn selected_indices(&self) -> &[usize] {
        self.state().selected_indices()
    }

    /// The selected shapes, from the bottom.
    pub(crate) fn selected(&self) -> Vec<Arc<Shape>> {
        self.selected_entries()
            .map(|(_, shape)| shape.clone())
            .collect()
    }

    /// The selected shape, if there is just one.
    pub(crate) fn only_selected(&self) -> Option<&Arc<Shape>> {
        let first = self.selected_entries().next().map(|(_, shape)| shape);
        first.filter(|_| self.selection().len() == 1)
    }

    /// Whether the selection is one shape with vertices.
    pub(crate) fn has_vertices_selected(&self) -> bool {
        self.only_selected()
            .is_some_and(|shape| !shape.figure().vertices().is_empty())
    }

    /// The frame around the selected shapes.
    pub(crate) fn selection_frame(&self) -> Option<&SelectionFrame> {
        self.state().frame()
    }

    /// The selected shapes with their ids, from the bottom.
    pub(crate) fn selected_entries(&self) -> impl Iterator<Item = &ShapeEntry> {
        self.state().selected_entries()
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

    /// Takes the brush in hand, and gives its setting to be changed.
    pub(crate) fn take_brush(&mut self) -> &mut BrushSetting {
        self.set_tool(Tool::Brush);
        &mut self.brush
    }

    /// The tool in hand, or the one that the eyedropper is fetching a colour for.
    pub(crate) fn working_tool(&self) -> Tool {
        match self.tool {
            Tool::Eyedropper => self.tool_before,
            tool => tool,
        }
    }

    /// Whether a change of style is meant for the selection too: with Select in hand, or while a
    /// card is changing it. With a drawing tool it is for the next shape alone.
    fn styles_selection(&self) -> bool {
        match self.proposal.preview {
            Preview::Changed(_) => true,
            Preview::Added { .. } => false,
            _ => self.working_tool() == Tool::Select,
        }
    }

    /// The style to show in the controls: that of what a change would restyle.
    pub(crate) fn style(&self) -> Style {
        let selected = self.selected_entries().next();
        selected
            .filter(|_| self.styles_selection())
            .map_or(self.pen, |(_, shape)| {
                match shape.figure().has_own_colours() {
                    true => self.pen.with(Restyle::Opacity(shape.style().opacity)),
                    false => shape.style(),
                }
            })
    }

    /// The grid, if it is on: the page's own squares, or else on paper squares of half a centimetre.
    pub(crate) fn grid(&self) -> Option<SnapGrid> {
        let drawing = self.drawing();
        self.grid_is_on.then(|| SnapGrid {
            spacing: match (drawing.plane, drawing.unit) {
                (Some(plane), _) => plane.unit,
                (None, LengthUnit::Pixel) => 20.0 * drawing.size.unit(),
                (None, _) => 5.0 * drawing.ruler().millimetre(),
            },
            origin: drawing.plane.map(|plane| plane.origin),
        })
    }

    /// The style of the next shape.
    pub(crate) fn pen(&self) -> Style {
        self.pen
    }

    /// The style of the next stroke of the brush, which has no dashes, arrows or fill.
    fn brush_style(&self) -> Style {
        Style {
            foreground: self.pen.foreground,
            opacity: self.brush.brush.opacity(),
            ..Style::default()
        }
    }

    /// How wide the tool in hand is on the page, if it is the eraser or the brush.
    pub(crate) fn tip_width(&self) -> Option<f64> {
        match self.tool {
            Tool::Eraser => Some(self.eraser.size),
            Tool::Brush => {
                Some(self.brush.brush.width(self.brush.size) * self.drawing().size.unit())
            }
            _ => None,
        }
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
        self.is_busy() || self.floating.is_some() || self.history.can_undo() || self.is_filling()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub(crate) fn can_redo(&self) -> bool {
        !self.is_busy() && self.history.can_redo()
    }

    /// Drops what is in the making, or else takes back the last change.
    pub(crate) fn undo(&mut self) {
        self.proposal = Proposal::default();
        if self.gesture.take().is_some() || self.floating.take().is_some() {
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
            self.follow_page();
        }
    }

    /// Makes the last undone change again.
    pub(crate) fn redo(&mut self) {
        if self.can_redo() {
            self.proposal = Proposal::default();
            self.put_part_back();
            self.history.redo();
            self.follow_page();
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

    /// What has kept a change from being made, since this was last asked.
    pub(crate) fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }
}
