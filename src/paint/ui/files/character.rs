//! Makes the selection, or the whole drawing, the profile's character.

use gtk::subclass::prelude::*;

use crate::base::i18n::gettext;
use crate::codec::{self, Encoding};
use crate::paint::files::SaveError;
use crate::paint::messages;
use crate::paint::render::flat;
use crate::paint::ui::PaintPage;
use crate::widgets::character::{self, MAX_SIDE};
use crate::widgets::sound::{self, Effect};

impl PaintPage {
    /// Hands a picture of the character's shapes, with nothing behind them, to the profile.
    pub(in crate::paint::ui) async fn use_as_character(&self) -> Option<()> {
        let rasters = self.finished_artwork().await.rasters;
        let shapes = self.canvas().editor().character_shapes();
        if shapes.is_empty() {
            self.asks_for_selection();
            return None;
        }
        let render = move || {
            let pixels = flat::render_shapes(&shapes, &rasters, MAX_SIDE.into())?;
            codec::encode(&pixels, Encoding::Png).map_err(SaveError::Encode)
        };
        let heading = gettext("Your character could not be saved");
        let png = self
            .run_or_report(heading, messages::save_error, render)
            .await?;
        if !character::use_as_character(self, self.imp().profile.get()?, png).await {
            return None;
        }
        sound::play(Effect::Keep);
        self.toast(&gettext(
            "This is your character now, in Maze and Battle too!",
        ));
        Some(())
    }
}
