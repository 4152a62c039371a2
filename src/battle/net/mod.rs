//! The sockets: a server and a client, which run on one thread and hold no rules.

mod client;
mod connection;
mod lines;
mod link;
mod listener;
mod server;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};

pub(crate) use link::{Link, Plan};
pub(crate) use listener::listen;
pub(crate) use server::serve_forever;
use tokio::runtime::{Builder, Runtime};

use super::session::Trouble;

/// A runtime that runs all its tasks on the calling thread.
fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

impl From<io::Error> for Trouble {
    /// What a socket's error means to a player.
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
