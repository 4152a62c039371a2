//! What every page needs to read a key as it was meant: on any layout, once, and on its own screen.

mod layout;
mod repeats;
mod stray;

pub(crate) use layout::latin_key;
pub(crate) use repeats::ignore_repeats;
pub(crate) use stray::StrayKeys;
