//! What a lobby asks its server to do.

use crate::battle::model::backup::Hosted;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::Notice;

/// Names a connection; no two ever share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PeerId(pub(super) u64);

/// Something for a server's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LogEntry {
    Joined(Name),
    Paired([Name; 2]),
    Won { winner: Name, loser: Name },
    Dropped(Name),
    Rejoined(Name),
    Left(Name),
}

/// Something that the server must do.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ServerEffect {
    Send(PeerId, Notice),
    /// Take silence on this connection for a dead link.
    Watch(PeerId),
    /// Close this connection's socket, though its player's seat is kept.
    Hold(PeerId),
    Close(PeerId),
    Log(LogEntry),
    /// Write this down, in place of the one before.
    Keep(Box<Hosted>),
}
