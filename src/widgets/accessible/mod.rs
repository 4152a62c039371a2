//! Makes up for what GTK leaves out, or gets wrong, when it describes widgets to a screen reader.

mod containers;
mod toggles;
mod windows;

pub(crate) use containers::{describe_by_labels, leave_menus_unnamed, leave_pages_unnamed};
pub(crate) use toggles::{as_check_box, as_radio_button};
pub(crate) use windows::introduce_new_windows;
