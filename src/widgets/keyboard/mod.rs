//! What every page needs to read a key as it was meant: on any layout, once, and on its own screen.

mod chord;
mod held;
mod layout;
mod repeats;
mod stray;
mod table;

pub(crate) use chord::{Chord, key_of};
pub(crate) use held::HeldKeys;
pub(crate) use repeats::ignore_repeats;
pub(crate) use stray::StrayKeys;
pub(crate) use table::{KeyGroup, KeyTable};
