//! Starts GTK, loads the resources and opens the window.

use std::env;
use std::path::PathBuf;

use gtk::prelude::*;
use gtk::{gdk, gio, glib};

use super::window::Window;
use super::{APP_ID, RESOURCES, launching, theme};
use crate::base::environment;
use crate::base::page::Page;
use crate::base::settings::Settings;
use crate::widgets::keyboard;

/// There is no X11 or Wayland display to connect to.
pub(crate) struct NoDisplay;

/// Shows the window on `page`, with `file` open, until the user closes it.
pub(crate) fn run(
    file: Option<PathBuf>,
    page: Option<Page>,
    settings: Settings,
) -> Result<(), NoDisplay> {
    prefer_cairo_renderer();
    launching::use_original_environment();
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Recreio");
    // The locale is already chosen, and may not be the desktop's.
    gtk::disable_setlocale();
    gtk::init().map_err(|_| NoDisplay)?;
    let display = gdk::Display::default().ok_or(NoDisplay)?;

    // Two players at one machine need a window each, in a process of its own.
    let application = gtk::Application::new(Some(APP_ID), gio::ApplicationFlags::NON_UNIQUE);
    let _following = theme::follow_desktop();
    load_resources(&display);
    keyboard::ignore_repeats();
    application.connect_activate(move |application| {
        let window = Window::new(application);
        window.start(file.clone(), page, &settings);
        window.present();
    });
    // The arguments were read already; GTK must not read them again.
    application.run_with_args::<&str>(&[]);
    Ok(())
}

/// Picks GTK's software renderer, unless the user picked one.
///
/// The pages are drawn by Cairo anyway, and with no GPU the GL renderer takes eight times as
/// long for a frame and twice the memory.
fn prefer_cairo_renderer() {
    if env::var_os("GSK_RENDERER").is_some() {
        return;
    }
    // Even unused, OpenGL is loaded as the display opens, which takes a third of the start.
    let no_gl = match gtk::minor_version() {
        ..16 => ("GDK_DEBUG", "gl-disable"),
        _ => ("GDK_DISABLE", "gl"),
    };
    for (name, value) in [("GSK_RENDERER", "cairo"), no_gl] {
        if env::var_os(name).is_none() {
            environment::set(name, value);
        }
    }
}

/// Makes the embedded layouts, icons and style sheet available.
fn load_resources(display: &gdk::Display) {
    if let Err(error) = gio::resources_register_include!("recreio.gresource") {
        glib::g_critical!("recreio", "{error}");
    }
    let icons = gtk::IconTheme::for_display(display);
    for folder in ["shell", "paint", "battle", "maze"] {
        icons.add_resource_path(&format!("{RESOURCES}/{folder}/icons"));
    }
    gtk::Window::set_default_icon_name(APP_ID);
    let style = gtk::CssProvider::new();
    style.load_from_resource(&format!("{RESOURCES}/shell/style.css"));
    gtk::style_context_add_provider_for_display(
        display,
        &style,
        gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
    );
}
