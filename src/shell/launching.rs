//! Gives the user's environment, not Recreio's, to the programs that GTK starts.
//!
//! GTK starts a print preview, a browser or a file manager through a launch context that it makes
//! itself and shows to nobody. `LANGUAGE` cannot simply be put back, as gettext keeps reading it.
//! So the one place to step in is where every such context is constructed.

use gtk::glib::gobject_ffi::{GObject, GObjectClass, g_type_class_ref};
use gtk::glib::translate::{IntoGlib, from_glib_borrow};
use gtk::prelude::*;
use gtk::{gdk, gio};

use crate::base::environment;

/// Makes every launch context start out with the user's variables. Must run before GTK starts.
#[allow(unsafe_code)]
pub(super) fn use_original_environment() {
    let context_type = gdk::AppLaunchContext::static_type().into_glib();
    // SAFETY: the class is a `GObjectClass`, is never released, and has no instance or subclass yet.
    unsafe {
        let class = g_type_class_ref(context_type).cast::<GObjectClass>();
        // What this replaces is `GObject`'s own function, which does nothing.
        (*class).constructed = Some(constructed);
    }
}

/// Puts the user's variables in a new launch context.
#[allow(unsafe_code)]
unsafe extern "C" fn constructed(object: *mut GObject) {
    // SAFETY: GObject passes a live instance of the class, which derives from Gio's.
    let context = unsafe {
        from_glib_borrow::<_, gio::AppLaunchContext>(object.cast::<gio::ffi::GAppLaunchContext>())
    };
    for (name, value) in environment::originals() {
        match value {
            Some(value) => context.setenv(name, value),
            None => context.unsetenv(name),
        }
    }
}
