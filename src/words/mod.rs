//! Puts the cores' results and errors into translated words, for both front ends.

pub(crate) mod battle;
pub(crate) mod codec;
pub(crate) mod files;
pub(crate) mod maze;
pub(crate) mod paint;

pub(crate) use self::files::file_error;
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

/// `text` with control characters made visible, so a file's or peer's name stays on its line.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
