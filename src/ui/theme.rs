//! Follows the desktop's choice of light or dark, which plain GTK 4 does not.

use gtk::gio;
use gtk::prelude::*;

const SCHEMA: &str = "org.gnome.desktop.interface";
const KEY: &str = "color-scheme";
const PREFER_DARK: &str = "gtk-application-prefer-dark-theme";

/// Keeps the theme dark while the desktop prefers it, for as long as the result is kept.
///
/// Desktops without this setting name a dark theme instead, which GTK follows by itself.
pub(super) fn follow_desktop() -> Option<gio::Settings> {
    let schema = gio::SettingsSchemaSource::default()?.lookup(SCHEMA, true)?;
    let desktop = schema.has_key(KEY).then(|| gio::Settings::new(SCHEMA))?;
    let toolkit = gtk::Settings::default()?;
    let apply = move |desktop: &gio::Settings, key: &str| {
        if desktop.string(key) == "prefer-dark" {
            toolkit.set_property(PREFER_DARK, true);
        } else if toolkit.property(PREFER_DARK) {
            toolkit.reset_property(PREFER_DARK);
        }
    };
    // Changes are told only for a key that has been read since connecting.
    desktop.connect_changed(Some(KEY), apply.clone());
    apply(&desktop, KEY);
    Some(desktop)
}
