//! The time limits that the server and its clients both keep to.

use std::time::Duration;

/// How long a link with a heartbeat may be silent before either end takes it for dead.
pub(super) const SILENCE_TIME: Duration = Duration::from_secs(12);
/// How long a closing connection waits for the peer to close too.
pub(super) const LINGER_TIME: Duration = Duration::from_secs(1);
