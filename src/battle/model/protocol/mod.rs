//! The messages that clients and servers exchange, one a line. `docs/protocol.md` describes them.

mod line;
mod notice;
mod request;
mod token;

pub(crate) use line::{MAX_LINE_LENGTH, decode};
pub(crate) use notice::{CloseReason, Notice, Pairing};
pub(crate) use request::Request;
pub(crate) use token::Token;

/// The newest version of the extended protocol.
pub(crate) const VERSION: u32 = 1;
