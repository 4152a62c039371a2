//! Follows the desktop's choice of light or dark, which plain GTK 4 does not.

use gtk::prelude::*;
use gtk::{gio, glib};

const SCHEMA: &str = "org.gnome.desktop.interface";
const KEY: &str = "color-scheme";
const DARK: &str = "prefer-dark";
const PREFER_DARK: &str = "gtk-application-prefer-dark-theme";
/// What takes the place of [`PREFER_DARK`] from GTK 4.20 on.
const COLOUR_SCHEME: &str = "gtk-interface-color-scheme";

/// Keeps the theme dark while the desktop prefers it, for as long as the result is kept.
///
/// Desktops without this setting name a dark theme instead, which GTK follows by itself.
pub(super) fn follow_desktop() -> Option<gio::Settings> {
    let schema = gio::SettingsSchemaSource::default()?.lookup(SCHEMA, true)?;
    let desktop = schema.has_key(KEY).then(|| gio::Settings::new(SCHEMA))?;
    let toolkit = gtk::Settings::default()?;
    let (property, dark) = colour_scheme(&toolkit).unwrap_or((PREFER_DARK, true.into()));
    let apply = move |desktop: &gio::Settings, key: &str| {
        if desktop.string(key) == DARK {
            toolkit.set_property_from_value(property, &dark);
        } else {
            toolkit.reset_property(property);
        }
    };
    // Changes are told only for a key that has been read since connecting.
    desktop.connect_changed(Some(KEY), apply.clone());
    // A reset would reload the theme for nothing, which slows the start.
    if desktop.string(KEY) == DARK {
        apply(&desktop, KEY);
    }
    Some(desktop)
}

/// The newer setting and its value for a dark theme, if this GTK has it.
fn colour_scheme(toolkit: &gtk::Settings) -> Option<(&'static str, glib::Value)> {
    let schemes = glib::EnumClass::with_type(toolkit.find_property(COLOUR_SCHEME)?.value_type())?;
    Some((COLOUR_SCHEME, schemes.to_value_by_nick("dark")?))
}
