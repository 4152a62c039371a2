//! Menu bars: what pages need to know of their menus, and a workaround for GTK's faults.

mod late_items;
mod orphans;
mod popovers;
mod workaround;

pub(crate) use late_items::set_model_late;
pub(crate) use orphans::close_with_their_windows;
pub(crate) use popovers::{close_all, connect_closed, focus_unless_open, is_any_open};
pub(crate) use workaround::guard;
