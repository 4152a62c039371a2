//! What every page needs to read a key as it was meant: on any layout, once, and on its own screen.

mod layout;
mod repeats;
mod stray;

pub(super) use layout::latin_key;
pub(super) use repeats::ignore_repeats;
pub(super) use stray::StrayKeys;
