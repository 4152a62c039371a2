//! Makes a host's room known for as long as it is open.

use std::net::SocketAddr;

use super::loopback::Beacon;
use super::mdns::Responder;
use super::scope::Scope;
use crate::battle::model::name::RoomName;

/// A room that can be found. Dropping this says goodbye.
#[must_use = "the room is announced only until this is dropped"]
pub(crate) struct Announcement {
    _responder: Option<Responder>,
    _beacon: Option<Beacon>,
}

impl Announcement {
    /// Announces the room called `name` on the interfaces that its server is `listening_on`.
    ///
    /// If that fails, the room is only not found: players can still type its address.
    pub(crate) fn start(name: &RoomName, listening_on: SocketAddr) -> Self {
        let address = SocketAddr::new(listening_on.ip().to_canonical(), listening_on.port());
        let (_responder, _beacon) = match Scope::current() {
            Scope::Off => (None, None),
            Scope::Loopback => (None, Beacon::start(name, address)),
            Scope::Network => (Responder::start(name, address).ok(), None),
        };
        Self {
            _responder,
            _beacon,
        }
    }
}
