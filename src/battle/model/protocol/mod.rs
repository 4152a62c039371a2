//! The messages that clients and servers exchange, one a line. `docs/protocol.md` describes them.

mod board;
mod line;
mod notice;
mod request;

pub(crate) use board::{Board, BoardHeader, Presence, PupilRow, Stage};
pub(crate) use line::{MAX_LINE_LENGTH, decode};
pub(crate) use notice::{CloseReason, Notice, Pairing, Score, Watching};
pub(crate) use request::{Command, Request};

/// The newest version of the extended protocol.
pub(crate) const VERSION: u32 = 2;
/// The first version in which a client that remembers nothing can be told all anew.
pub(crate) const RESTART_VERSION: u32 = 2;
