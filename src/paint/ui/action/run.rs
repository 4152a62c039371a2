//! What each action does, and when it can.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Action;
use crate::paint::model::editor::{Editor, Stacking};
use crate::paint::model::style::Restyle;
use crate::paint::model::view::View;
use crate::paint::ui::cards::forms::{
    CircleForm, InitialForm, PlaneForm, RegularPolygonForm, TransformationKind, VerticesForm,
};
use crate::paint::ui::{PaintPage, colours, initial};
use crate::widgets::document::DocumentController;
use crate::widgets::menus;

impl PaintPage {
    /// Does `action`.
    pub(super) fn run(&self, action: Action) {
        let canvas = self.canvas();
        let visible = canvas.view().visible();
        self.prepare_for(action);
        match action {
            Action::New => self.queue_choice(Self::choose_starter),
            Action::Keep => self.queue(Self::keep_unless_blank),
            Action::Gallery => self.queue_choice(Self::open_gallery),
            Action::ColouringPage => self.queue(Self::make_colouring_page),

            Action::Brush(brush) => canvas.edit(|editor| editor.take_brush().brush = brush),
            Action::BrushSize(size) => canvas.edit(|editor| editor.take_brush().size = size),
            Action::Symmetry(way) => canvas.edit(|editor| editor.take_brush().symmetry = way),
            Action::StampSize(size) => canvas.edit(|editor| editor.set_stamp_size(size)),
            Action::NewBlank => self.document().queue(DocumentController::new_document),
            Action::Open => self.document().queue(DocumentController::choose_and_open),
            Action::Save => self.document().queue(DocumentController::save),
            Action::SaveAs => self.document().queue(DocumentController::save_as),
            Action::Print => self.queue(Self::print),
            Action::Quit => drop(self.activate_action("window.close", None)),
            Action::Use(tool) => canvas.edit(|editor| editor.set_tool(tool)),
            Action::Insert(preset) => canvas.edit(|editor| editor.insert(preset.figure(), visible)),
            Action::InsertInitial => initial::insert(canvas, &self.imp().initial.borrow().clone()),
            Action::ChangeInitial => {
                self.open_form(|fields, _| InitialForm::new(fields, &self.imp().initial.borrow()))
            }
            Action::InsertPicture => self.queue(Self::insert_pictures),
            Action::PageSize => self.card(&self.imp().page_card).open(canvas),
            Action::Translate => self.transform(TransformationKind::Translation),
            Action::Scale => self.transform(TransformationKind::Scale),
            Action::Rotate => self.transform(TransformationKind::Rotation),
            Action::Reflect => self.transform(TransformationKind::Reflection),
            Action::ExactSize => self.resize(self.has_selection()),
            Action::Resize => self.resize(false),
            Action::PlanePage => {
                self.open_form(|fields, editor| PlaneForm::new(fields, editor.drawing()))
            }
            Action::Coordinates => self.open_figure_form(VerticesForm::for_new),
            Action::RegularPolygon => {
                self.open_figure_form(|fields| RegularPolygonForm::new(fields, canvas))
            }
            Action::Circle => self.open_figure_form(|fields| CircleForm::new(fields, canvas)),
            Action::EditVertices => self.edit_vertices(),
            Action::Marks => self.choose_marks(),
            Action::Answer | Action::Lock | Action::Arrange(_) if self.asks_for_selection() => {}
            Action::UseAsCharacter => self.queue(Self::use_as_character),
            Action::Answer => canvas.edit(Editor::toggle_answer),
            Action::HideAnswers => canvas.edit(Editor::toggle_hidden_answers),
            Action::ExportWithKey => self.queue(Self::export_with_key),
            Action::Group => canvas.edit(Editor::group),
            Action::Ungroup => canvas.edit(Editor::ungroup),
            Action::Lock => canvas.edit(Editor::lock),
            Action::UnlockAll => canvas.edit(Editor::unlock_all),
            Action::Arrange(arrangement) => canvas.edit(|editor| editor.arrange(arrangement)),
            Action::Turn(turn) => {
                canvas.edit(|editor| editor.change_page(|page| page.turned(turn)))
            }
            Action::QuickTurn(turn) => canvas.edit(|editor| editor.turn(turn)),
            Action::QuickResize => {
                let is_held = canvas.editor().holds_selection();
                self.resize(is_held);
            }
            Action::RestorePicture => canvas.edit(Editor::restore_picture),
            Action::ClearWhite => canvas.edit(Editor::toggle_clear_white),
            Action::SideBySide => canvas.edit(Editor::arrange_side_by_side),
            Action::SnapToShapes => canvas.edit(|editor| editor.snaps_to_shapes ^= true),
            Action::Raise => canvas.edit(|editor| editor.restack(Stacking::Raise)),
            Action::Lower => canvas.edit(|editor| editor.restack(Stacking::Lower)),
            Action::Foreground => self.queue(async |page| {
                colours::choose(page.canvas(), colours::Well::Foreground).await
            }),
            Action::Background => self.queue(async |page| {
                colours::choose(page.canvas(), colours::Well::Background).await
            }),
            Action::NoFill => canvas.edit(|editor| editor.restyle(Restyle::Background(None))),
            Action::Undo => canvas.edit(Editor::undo),
            Action::Redo => canvas.edit(Editor::redo),
            Action::Cut => {
                self.copy();
                canvas.edit(Editor::delete);
            }
            Action::Copy => self.copy(),
            Action::CopyAsImage => self.queue(Self::copy_as_image),
            Action::Paste => self.queue(Self::paste),
            Action::Duplicate => canvas.edit(|editor| editor.duplicate(visible)),
            Action::Delete => canvas.edit(Editor::delete),
            Action::SelectAll => canvas.edit(Editor::select_all),
            Action::ZoomIn => canvas.zoom_to(canvas.view().larger()),
            Action::ZoomOut => canvas.zoom_to(canvas.view().smaller()),
            Action::ActualSize => canvas.zoom_to(1.0),
            Action::Fit => canvas.update_view(View::fit),
            Action::Grid => canvas.edit(|editor| editor.grid_is_on = !editor.grid_is_on),
        }
    }

    /// Clears away what would be in the way of `action`, and brings out its shelf.
    fn prepare_for(&self, action: Action) {
        self.close_menus();
        // Looking closer, or choosing a colour, goes well with a text or a preview in hand.
        if !action.keeps_cards_open() {
            self.close_cards();
            self.canvas().grab_focus();
        }
        if Action::GEOMETRY
            .iter()
            .any(|section| section.contains(&action))
        {
            self.show_geometry_shelf();
        }
    }

    /// Closes every menu, and gives the keyboard back to the drawing.
    pub(in crate::paint::ui) fn close_menus(&self) {
        menus::close_all(&*self.imp().menu_bar);
        let focus = self.root().and_then(|root| root.focus());
        if self.is_mapped() && focus.is_none_or(|focus| focus.is_ancestor(&*self.imp().menu_bar)) {
            self.grab_focus();
        }
    }

    /// Whether `action` would do anything now.
    pub(super) fn can_run(&self, action: Action) -> bool {
        let editor = self.canvas().editor();
        match action {
            Action::Undo => editor.can_undo(),
            Action::Redo => editor.can_redo(),
            Action::ClearWhite => editor.has_clear_white().is_some(),
            Action::RestorePicture => editor.can_restore_picture(),
            Action::Group => editor.selection().len() > 1,
            Action::Ungroup
            | Action::Cut
            | Action::Copy
            | Action::Duplicate
            | Action::Delete
            | Action::Raise
            | Action::Lower => !editor.selection().is_empty(),
            _ => true,
        }
    }

    /// Whether `action` is ticked; `None` for one that has no tick.
    pub(super) fn is_chosen(&self, action: Action) -> Option<bool> {
        match action {
            Action::Use(tool) => Some(self.canvas().editor().tool() == tool),
            Action::Brush(brush) => Some(self.canvas().editor().brush.brush == brush),
            Action::BrushSize(size) => Some(self.canvas().editor().brush.size == size),
            Action::Symmetry(symmetry) => Some(self.canvas().editor().brush.symmetry == symmetry),
            Action::StampSize(size) => Some(self.canvas().editor().stamp.size == size),
            Action::Answer => Some(self.canvas().editor().is_answer_selected()),
            Action::HideAnswers => Some(self.canvas().editor().drawing().hides_answers()),
            Action::Grid => Some(self.canvas().editor().grid_is_on),
            Action::SnapToShapes => Some(self.canvas().editor().snaps_to_shapes),
            Action::ClearWhite => Some(self.canvas().editor().has_clear_white() == Some(true)),
            _ => None,
        }
    }
}

impl Action {
    /// Whether it changes only how things are seen or coloured.
    fn keeps_cards_open(self) -> bool {
        use Action::*;
        matches!(
            self,
            ZoomIn | ZoomOut | ActualSize | Fit | Grid | Foreground | Background | NoFill
        )
    }
}
