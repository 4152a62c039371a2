//! Announces and finds rooms on the local network, by mDNS.

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use mdns_sd::{IfKind, IfPredicate, Receiver, RecvTimeoutError, ServiceDaemon, ServiceEvent};

use super::records::{self, SERVICE_TYPE};
use crate::battle::model::directory::RoomNews;
use crate::battle::model::name::RoomName;

/// The longest wait for a goodbye to be sent, which takes about a millisecond.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(250);
/// How often a search starts over, which also repeats the rooms that are known, and so must be
/// sooner than the directory forgets them. Left alone, it would ask ever more rarely, and a room
/// whose answers were lost for a while would stay away for up to an hour.
const SEARCH_INTERVAL: Duration = Duration::from_secs(3);

/// The thread of `mdns-sd`, which would otherwise outlive its handle.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    /// Waits for the goodbye, as the process may be about to end.
    fn drop(&mut self) {
        if let Ok(done) = self.0.shutdown() {
            let _ = done.recv_timeout(GOODBYE_TIMEOUT);
        }
    }
}

/// Answers for one room until it is dropped.
pub(super) struct Responder {
    _daemon: Daemon,
}

impl Responder {
    /// Starts answering for the room called `name`, whose server listens on `address`.
    pub(super) fn start(name: &RoomName, address: SocketAddr) -> mdns_sd::Result<Self> {
        let daemon = Daemon(ServiceDaemon::new()?);
        let elsewhere = IfPredicate::new(move |it| !records::listens_on(address.ip(), it.ip()));
        daemon.0.disable_interface(IfKind::Predicate(elsewhere))?;
        let service = records::service(name, address, rand::random())?;
        daemon.0.register(service)?;
        Ok(Self { _daemon: daemon })
    }
}

/// Asks for rooms until it is dropped.
pub(super) struct Querier {
    daemon: Daemon,
    events: Receiver<ServiceEvent>,
    started: Instant,
}

impl Querier {
    /// Starts asking, on every interface.
    pub(super) fn start() -> mdns_sd::Result<Self> {
        let daemon = Daemon(ServiceDaemon::new()?);
        Ok(Self {
            events: daemon.0.browse(SERVICE_TYPE)?,
            daemon,
            started: Instant::now(),
        })
    }

    /// The next news, if any comes within `timeout`.
    pub(super) fn news(&mut self, timeout: Duration) -> Option<RoomNews> {
        if self.started.elapsed() >= SEARCH_INTERVAL
            && let Ok(events) = self.daemon.0.browse(SERVICE_TYPE)
        {
            (self.events, self.started) = (events, Instant::now());
        }
        match self.events.recv_timeout(timeout) {
            Ok(ServiceEvent::ServiceResolved(service)) => {
                let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
                records::room(&service, &interfaces).map(RoomNews::Open)
            }
            Ok(ServiceEvent::ServiceRemoved(_, id)) => Some(RoomNews::Closed(id)),
            Ok(_) | Err(RecvTimeoutError::Timeout) => None,
            // A flood closes the channel, until the search starts over.
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(timeout);
                None
            }
        }
    }
}
