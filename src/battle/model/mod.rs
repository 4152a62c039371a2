//! Battles: the rules, the protocol, and the only sockets in the program.
//!
//! On the server, a [`lobby`] pairs players into a [`room`], which plays a [`duel`]. On the
//! client, a [`session`] follows what the server says. None of these does any input or output:
//! [`net`] carries their [`protocol`] messages.

pub(crate) mod address;
pub(crate) mod computer;
pub(crate) mod duel;
pub(crate) mod lobby;
pub(crate) mod name;
pub(crate) mod protocol;
mod room;
pub(crate) mod rules;
pub(crate) mod session;
pub(crate) mod species;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod view;
