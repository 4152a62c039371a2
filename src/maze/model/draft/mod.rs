//! A level in the making, which need not be valid yet, with every change that can be undone.

mod piece;
mod solvability;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use piece::Piece;
pub(crate) use solvability::Solvability;

use super::reader::LevelText;
use super::{Caption, Level, LevelError, LevelFault, MAX_SIDE, Position};
use crate::base::history::History;
use state::DraftState;

/// A kind of change. Those of one kind in a row are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EditKind {
    Stroke,
    Resize,
    Typing(Caption),
}

/// The level in the editor.
#[derive(Debug)]
pub(crate) struct LevelDraft {
    history: History<DraftState, EditKind>,
    /// What the stroke under way paints, and how far it has come.
    stroke: Option<(Piece, Position)>,
}

impl Default for LevelDraft {
    fn default() -> Self {
        Self::new(DraftState::room())
    }
}

impl LevelDraft {
    /// A draft of `state`, with nothing to undo.
    fn new(state: DraftState) -> Self {
        Self {
            history: History::new(state),
            stroke: None,
        }
    }

    /// Reads the contents of a level file, even one that still lacks a start, a finish or a key.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, LevelError> {
        Ok(Self::new(DraftState::new(LevelText::read(bytes)?)))
    }

    /// The text of its level file.
    pub(crate) fn text(&self) -> String {
        self.state().text()
    }

    /// The level that its file would give, or what is wrong with it.
    pub(crate) fn level(&self) -> Result<Level, LevelFault> {
        Level::read(self.text().as_bytes()).map_err(|error| error.fault)
    }

    /// The width and the height, in tiles.
    pub(crate) fn size(&self) -> (u8, u8) {
        self.state().pieces.size()
    }

    /// The piece `at` a position.
    pub(crate) fn get(&self, at: Position) -> Piece {
        self.state().pieces.get(at)
    }

    /// Every cell, row by row.
    pub(crate) fn view(&self) -> impl Iterator<Item = (Position, Piece)> {
        self.state().pieces.positions().map(|at| (at, self.get(at)))
    }

    /// The `caption` that a reader of `language` sees.
    pub(crate) fn caption(&self, caption: Caption, language: &str) -> &str {
        let texts = match caption {
            Caption::Title => &self.state().settings.title,
            Caption::Tip => &self.state().settings.tip,
        };
        texts.get(language).unwrap_or_default()
    }

    /// Changes the `caption` that a reader of `language` sees, and keeps its other translations.
    pub(crate) fn set_caption(&mut self, caption: Caption, language: &str, text: &str) {
        let mut state = self.state().clone();
        match caption {
            Caption::Title => state.settings.title.replace(language, text),
            Caption::Tip => state.settings.tip.replace(language, text),
        }
        self.commit(EditKind::Typing(caption), state);
    }

    /// Gives the map another `size`, within what a level may have.
    pub(crate) fn resize(&mut self, (width, height): (u8, u8)) {
        let mut state = self.state().clone();
        state.resize((width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE)));
        self.history.end_run();
        self.commit(EditKind::Resize, state);
    }

    /// What erasing `at` a position leaves: ice under anything else, and nothing under ice.
    pub(crate) fn beneath(&self, at: Position) -> Piece {
        match self.get(at) {
            Piece::ICE | Piece::NOTHING => Piece::NOTHING,
            _ => Piece::ICE,
        }
    }

    /// Starts to paint `piece` `at` a position. A whole stroke is undone at once.
    pub(crate) fn begin_stroke(&mut self, piece: Piece, at: Position) {
        self.history.end_run();
        self.stroke = Some((piece, at));
        self.extend_stroke(at);
    }

    /// Carries the stroke, if one is under way, on `to` a position.
    pub(crate) fn extend_stroke(&mut self, to: Position) {
        let Some((piece, from)) = self.stroke else {
            return;
        };
        self.stroke = Some((piece, to));
        let mut state = self.state().clone();
        if piece.is_limited() {
            // Such a piece is carried along, and leaves whatever it passes over as it was.
            if let Some(before) = self.history.before_run(EditKind::Stroke) {
                state.clone_from(before);
            }
            state.place(piece, to);
        } else {
            from.line_to(to).for_each(|at| state.place(piece, at));
        }
        self.commit(EditKind::Stroke, state);
    }

    /// Ends the stroke.
    pub(crate) fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Ends the stroke under way, if there is one, as though it had never begun.
    pub(crate) fn cancel_stroke(&mut self) {
        if self.stroke.take().is_some() {
            self.history.cancel_run(EditKind::Stroke);
        }
    }

    /// Whether there is a change to undo.
    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a change to redo.
    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes back the last change.
    pub(crate) fn undo(&mut self) {
        self.end_stroke();
        self.history.undo();
    }

    /// Makes again the last change taken back.
    pub(crate) fn redo(&mut self) {
        self.end_stroke();
        self.history.redo();
    }

    /// The level as it is now.
    fn state(&self) -> &DraftState {
        self.history.present()
    }

    /// Takes `state`, if it is any different, as the result of an edit of this `kind`.
    fn commit(&mut self, kind: EditKind, state: DraftState) {
        if state != *self.state() {
            self.history.commit(state, Some(kind));
        }
    }
}
