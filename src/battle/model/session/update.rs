//! What a network thread tells a session.

use std::time::Duration;

use crate::battle::model::address::Address;
use crate::battle::model::backup::Backup;
use crate::battle::model::protocol::{CloseReason, Notice};

/// Why a connection could not be made, or ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ConnectionError {
    PortInUse,
    PortForbidden,
    ForeignAddress,
    UnknownHost,
    Refused,
    Unreachable,
    TimedOut,
    NotRecreio,
    Garbled,
    Lost,
    /// The server ended it.
    Closed(CloseReason),
    /// Anything else, in the system's words.
    System(String),
}

/// What the network thread tells a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NetworkUpdate {
    /// This computer's server is up; the other player can try these addresses, the best first.
    Hosting(Vec<Address>),
    Notice(Notice),
    /// The link broke, and the client will try to rejoin for this long.
    Reconnecting(Duration),
    Reconnected,
    /// What to go back to after a crash, from now on.
    Keep(Box<Backup>),
    /// The connection is over. Nothing follows.
    Ended(ConnectionError),
}
