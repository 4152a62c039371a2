//! The layouts, icons and style sheets that are compiled into the program.

use gtk::{gdk, gio, glib};

/// The application's id, which is also the name of its icon.
pub(super) const APP_ID: &str = "io.github.recreio.Recreio";

/// Where the files of `resources/` are found at run time.
pub(super) const RESOURCES: &str = "/io/github/recreio/Recreio";

/// Makes the embedded layouts, icons and style sheet available.
pub(super) fn load(display: &gdk::Display) {
    if let Err(error) = gio::resources_register_include!("recreio.gresource") {
        glib::g_critical!("recreio", "{error}");
    }
    // GTK reads the icon theme in the background from its first use, and anew if a path comes later.
    gtk::IconTheme::for_display(display).add_resource_path(&format!("{RESOURCES}/icons"));
    gtk::Window::set_default_icon_name(APP_ID);
    let style = gtk::CssProvider::new();
    style.load_from_resource(&format!("{RESOURCES}/shell/style.css"));
    gtk::style_context_add_provider_for_display(
        display,
        &style,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
}
