//! Puts the cores' results and errors into translated words, for both front ends.

pub(crate) mod battle;
pub(crate) mod codec;
pub(crate) mod maze;
pub(crate) mod paint;

use std::io::{self, ErrorKind};

use crate::i18n::gettext;
use crate::page::Page;

/// The name of `page`.
pub(crate) fn page(page: Page) -> String {
    match page {
        Page::Paint => gettext("Paint"),
        Page::Battle => gettext("Battle"),
        Page::Maze => gettext("Maze"),
    }
}

/// Why reading or writing a file failed, as a sentence.
pub(crate) fn file_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => gettext("There is no such file or folder."),
        ErrorKind::PermissionDenied => gettext("You do not have permission for that."),
        ErrorKind::ReadOnlyFilesystem => gettext("The disk is read-only."),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            gettext("There is no room left on the disk.")
        }
        ErrorKind::IsADirectory => gettext("That is a folder, not a file."),
        // Making a folder where a file already is gives the second.
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            gettext("Part of that path is a file, not a folder.")
        }
        ErrorKind::InvalidInput => gettext("That is not an ordinary file."),
        ErrorKind::InvalidFilename => gettext("The name is too long or not allowed."),
        _ => error.to_string(),
    }
}

/// `text` with control characters made visible, so a file's or peer's name stays on its line.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
