//! What the tools sound like.

use super::Canvas;
use crate::paint::model::brush::Brush;
use crate::paint::model::tools::Tool;
use crate::widgets::sound::{self, Effect};

impl Canvas {
    /// Plays a little of the tool in hand, if it sounds while it is down and moving.
    pub(super) fn sound_stroke(&self) {
        let editor = self.editor();
        sound::play(match (editor.tool(), editor.brush.brush) {
            (Tool::Brush, Brush::Spray) => Effect::Spray,
            (Tool::Brush, Brush::Rainbow | Brush::Stars) => Effect::Sparkle,
            (Tool::Brush | Tool::Pencil, _) => Effect::Draw,
            (Tool::Eraser, _) => Effect::Erase,
            _ => return,
        });
    }

    /// Plays the tool in hand going down on the page.
    pub(super) fn sound_press(&self) {
        let tool = self.editor().tool();
        match tool {
            Tool::Stamp => sound::play(Effect::Stamp),
            Tool::Bucket => sound::play(Effect::Fill),
            _ => self.sound_stroke(),
        }
    }
}
