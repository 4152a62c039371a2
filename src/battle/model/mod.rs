//! The rules of a battle, and the protocol by which it is played.
//!
//! On the server, a [`lobby`] pairs players into a [`room`], which plays a [`duel`]; for a
//! class, a [`tournament`] says who meets whom. On the client, a [`session`] follows what the
//! server says. None of these does any input or output: [`net`](super::net) carries their
//! [`protocol`] messages.

pub(crate) mod address;
pub(crate) mod backup;
pub(crate) mod computer;
pub(crate) mod directory;
pub(crate) mod duel;
pub(crate) mod league;
pub(crate) mod lobby;
pub(crate) mod name;
pub(crate) mod protocol;
pub(crate) mod room;
pub(crate) mod rules;
pub(crate) mod session;
pub(crate) mod species;
pub(crate) mod summary;
pub(crate) mod terms;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod token;
pub(crate) mod tournament;
pub(crate) mod view;
