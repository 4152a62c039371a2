//! The sockets: a server and a client, which run on one thread and hold no rules.

mod client;
mod connection;
mod lines;
mod link;
mod listener;
mod remote;
mod server;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::time::Duration;

pub(crate) use link::{Link, Opponent};
pub(crate) use listener::listen;
pub(crate) use server::{MAX_CONNECTIONS, serve_forever};
use tokio::runtime::{Builder, Runtime};

use crate::battle::model::session::ConnectionError;

/// How long a link with a heartbeat may be silent before either end takes it for dead.
const SILENCE_TIME: Duration = Duration::from_secs(12);
/// How long a dropped player's seat is kept, and their client tries to take it back.
const ABSENCE_TIME: Duration = Duration::from_secs(60);

/// A runtime that runs all its tasks on the calling thread.
fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

impl From<io::Error> for ConnectionError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::AddrInUse => Self::PortInUse,
            ErrorKind::ConnectionRefused => Self::Refused,
            ErrorKind::TimedOut => Self::TimedOut,
            ErrorKind::HostUnreachable
            | ErrorKind::NetworkUnreachable
            | ErrorKind::NetworkDown
            | ErrorKind::AddrNotAvailable => Self::Unreachable,
            ErrorKind::InvalidData => Self::Garbled,
            ErrorKind::ConnectionReset
            | ErrorKind::ConnectionAborted
            | ErrorKind::BrokenPipe
            | ErrorKind::UnexpectedEof => Self::Lost,
            _ => Self::System(error.to_string()),
        }
    }
}
