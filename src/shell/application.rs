//! Starts GTK, loads the resources and opens the window.

use std::cell::Cell;
use std::env;
use std::path::PathBuf;

use gtk::prelude::*;
use gtk::{gdk, gio, glib};

use super::pages::FirstFile;
use super::resources::{self, APP_ID};
use super::window::Window;
use super::{launching, logout, theme};
use crate::base::environment;
use crate::base::profile::Profile;
use crate::base::settings::Settings;
use crate::widgets::{accessible, closed_windows, keyboard, menus};

/// There is no X11 or Wayland display to connect to.
pub(crate) struct NoDisplay;

/// Shows the window of `account`, which has these `settings`, until the user closes it. It starts
/// on the page called `page`, with `file` open.
pub(crate) fn run(
    file: Option<PathBuf>,
    page: Option<String>,
    account: Profile,
    settings: Settings,
) -> Result<(), NoDisplay> {
    prefer_cairo_renderer();
    launching::use_original_environment();
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Recreio");
    // The locale is already chosen, and may not be the desktop's.
    gtk::disable_setlocale();
    // Only now, as the environment must be settled before any thread starts.
    let file = Cell::new(file.map(FirstFile::start));
    gtk::init().map_err(|_| NoDisplay)?;
    let display = gdk::Display::default().ok_or(NoDisplay)?;

    // Two players at one machine need a window each, in a process of its own.
    let application = gtk::Application::new(Some(APP_ID), gio::ApplicationFlags::NON_UNIQUE);
    // With a base path it would add the icons once more, and have their theme read a second time.
    application.set_resource_base_path(None);
    resources::load(&display);
    let _following = theme::follow_desktop();
    keyboard::ignore_repeats();
    accessible::introduce_new_windows();
    menus::close_with_their_windows();
    closed_windows::cancel_last_layouts();
    application.connect_activate(move |application| {
        let window = Window::new(application, &account, &settings);
        window.start(file.take(), page.as_deref());
        logout::keep_work_of(&window);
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
