//! The name of a room, as an argument.

use std::sync::LazyLock;

use gtk::glib;

use crate::base::i18n::gettext;
use crate::battle::model::name::RoomName;

/// Reads a room's name, which is cut if it is too long.
pub(super) fn read(text: &str) -> Result<RoomName, String> {
    RoomName::new(text).map_err(|_| gettext("The room needs a name."))
}

/// The computer's name, which a room has unless it is given another.
pub(super) fn of_computer() -> &'static str {
    static NAME: LazyLock<glib::GString> = LazyLock::new(glib::host_name);
    match NAME.trim() {
        "" => "Recreio",
        name => name,
    }
}
