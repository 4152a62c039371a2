//! What everything else stands on. Nothing here knows of a page or needs a display.

pub(crate) mod dice;
pub(crate) mod environment;
pub(crate) mod history;
pub(crate) mod i18n;
pub(crate) mod messages;
pub(crate) mod page;
pub(crate) mod pixel_size;
pub(crate) mod settings;
pub(crate) mod storage;
