//! What everything else stands on. Nothing here knows of a page or needs a display.

pub(crate) mod density;
pub(crate) mod dice;
pub(crate) mod environment;
mod folders;
pub(crate) mod history;
pub(crate) mod i18n;
pub(crate) mod messages;
pub(crate) mod name;
pub(crate) mod pixel_size;
pub(crate) mod profile;
pub(crate) mod profiles;
pub(crate) mod settings;
pub(crate) mod spreadsheet;
pub(crate) mod storage;
#[cfg(test)]
pub(crate) mod testing;
