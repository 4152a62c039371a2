//! The first letter of the user's name, as a shape.

use gtk::glib;

use super::canvas::Canvas;
use crate::base::settings::{Setting, Settings};
use crate::paint::render::text;

/// The letter that the user chose.
pub(super) const INITIAL: Setting<String> = Setting::new("initial");

/// The letter in `settings`, or else the account's initial.
pub(super) fn of_settings(settings: &Settings) -> String {
    let chosen = settings.get(INITIAL).as_deref().and_then(of_name);
    chosen.unwrap_or_else(of_account)
}

/// The initial of the account's full name, or else of its login.
fn of_account() -> String {
    // GLib gives this word, untranslated, for an account with no full name.
    let full_name = Some(glib::real_name()).filter(|name| name != "Unknown");
    let mut names = full_name.into_iter().chain([glib::user_name()]);
    names
        .find_map(|name| of_name(&name.to_string_lossy()))
        .unwrap_or_else(|| "A".to_owned())
}

/// The first letter or digit of `name`, as a capital, with its accent.
pub(super) fn of_name(name: &str) -> Option<String> {
    let composed = glib::normalize(name, glib::NormalizeMode::DefaultCompose);
    Some(
        composed
            .chars()
            .find(|letter| letter.is_alphanumeric())?
            .to_uppercase()
            .collect(),
    )
}

/// Adds `initial` in the middle of what shows.
pub(super) fn insert(canvas: &Canvas, initial: &str) {
    if let Some(letter) = text::letter(initial) {
        let visible = canvas.view().visible();
        canvas.edit(|editor| editor.insert(letter, visible));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_of_version_1_give_the_initial() {
        assert_eq!(of_settings(&Settings::sample()), "Ç");
    }

    #[test]
    fn an_initial_is_a_capital_and_keeps_its_accent_however_that_was_typed() {
        for name in ["água", " (Água)", "a\u{301}gua"] {
            assert_eq!(of_name(name).as_deref(), Some("Á"));
        }
        assert_eq!(of_name(" - "), None);
    }
}
