//! The parts of the window that the pages share.

pub(crate) mod accessible;
pub(crate) mod announce;
pub(crate) mod app_menu;
pub(crate) mod background;
pub(crate) mod character;
pub(crate) mod chooser;
pub(crate) mod clock;
pub(crate) mod closed_windows;
pub(crate) mod css;
pub(crate) mod debounce;
pub(crate) mod dialogs;
pub(crate) mod document;
pub(crate) mod double_click;
pub(crate) mod export;
pub(crate) mod font;
pub(crate) mod icon;
pub(crate) mod keyboard;
pub(crate) mod length_limit;
pub(crate) mod menus;
pub(crate) mod number_field;
pub(crate) mod page;
pub(crate) mod settings;
pub(crate) mod sound;
pub(crate) mod still_box;
pub(crate) mod stroke;
pub(crate) mod widget_tree;
