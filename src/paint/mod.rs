//! Paint: a drawing program whose shapes stay objects.

pub(crate) mod files;
pub(crate) mod messages;
pub(crate) mod model;
pub(crate) mod render;
pub(crate) mod ui;
