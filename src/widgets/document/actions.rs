//! The actions behind an editor's own buttons for its file.

use gtk::subclass::prelude::*;

use super::controller::DocumentController;
use super::kind::{Content, Document};

/// Gives a widget's `class` the actions `editor.new`, `editor.open`, `editor.save` and
/// `editor.save-as`.
pub(crate) fn install_file_actions<W: WidgetImpl<Type: Document>>(class: &mut W::Class)
where
    Content<W::Type>: Default,
{
    class.install_action("editor.new", None, |editor, _, _| {
        DocumentController::of(editor).queue(DocumentController::new_document)
    });
    class.install_action("editor.open", None, |editor, _, _| {
        DocumentController::of(editor).queue(DocumentController::choose_and_open)
    });
    class.install_action("editor.save", None, |editor, _, _| {
        DocumentController::of(editor).queue(DocumentController::save)
    });
    class.install_action("editor.save-as", None, |editor, _, _| {
        DocumentController::of(editor).queue(DocumentController::save_as)
    });
}
