//! The button that turns the sound off and on, for every profile of the account.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Window;
use crate::base::i18n::gettext;
use crate::base::profile::Profile;
use crate::base::settings::{Setting, Settings};
use crate::widgets::accessible;
use crate::widgets::settings::remember;
use crate::widgets::sound::{self, Effect};

/// Whether the sound is off.
const MUTED: Setting<bool> = Setting::new("muted");

impl Window {
    /// Sets the sound as the account's `settings` have it, and makes the button change it.
    pub(super) fn set_up_mute(&self, settings: &Settings) {
        let button = &self.imp().mute_button;
        accessible::as_check_box(&**button);
        button.set_active(settings.get(MUTED).unwrap_or_default());
        apply(button);
        button.connect_toggled(|button| {
            apply(button);
            // Heard only on unmuting, it tells a child who cannot read what the button did.
            sound::play(Effect::Unmute);
            remember(&Profile::of_account(), MUTED, button.is_active());
        });
    }
}

/// Makes the sound, the picture and the tooltip follow the state of `button`.
fn apply(button: &gtk::ToggleButton) {
    let (icon, tooltip) = if button.is_active() {
        ("audio-volume-muted-symbolic", gettext("Turn the Sound On"))
    } else {
        ("audio-volume-high-symbolic", gettext("Turn the Sound Off"))
    };
    button.set_icon_name(icon);
    // Or a screen reader would say "GtkImage" before its name.
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    button.set_tooltip_text(Some(&tooltip));
    sound::set_muted(button.is_active());
}
