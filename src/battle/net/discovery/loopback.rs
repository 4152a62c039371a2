//! Announces and finds rooms within this computer, by broadcasts on the loopback interface.
//!
//! `mdns-sd` cannot do this: it joins the multicast group on every interface as it starts, before
//! it can be told which to use, and the kernel reports each join to that network.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use socket2::{Domain, Socket, Type};

use crate::battle::model::address::DEFAULT_PORT;
use crate::battle::model::directory::{FoundRoom, RoomNews};
use crate::battle::model::name::RoomName;

/// Reaches every listener on this computer, and no other.
const EVERYONE: SocketAddr =
    SocketAddr::new(IpAddr::V4(Ipv4Addr::new(127, 255, 255, 255)), DEFAULT_PORT);
/// How often a room says that it is open.
const INTERVAL: Duration = Duration::from_millis(500);
/// More than the longest name and address take.
const MAX_DATAGRAM_BYTES: usize = 512;

/// What a room broadcasts, as JSON.
#[derive(Serialize, Deserialize)]
struct Datagram {
    name: RoomName,
    address: SocketAddr,
    open: bool,
}

/// A thread that broadcasts a room until this is dropped.
pub(super) struct Beacon {
    stop: mpsc::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Beacon {
    /// Starts one for the room called `name`, if its server's `address` takes in loopback.
    pub(super) fn start(name: &RoomName, mut address: SocketAddr) -> Option<Self> {
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        if !address.ip().is_loopback() {
            return None;
        }
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).ok()?;
        socket.set_broadcast(true).ok()?;
        let [hello, goodbye] = [true, false].map(|open| {
            let name = name.clone();
            serde_json::to_vec(&Datagram {
                name,
                address,
                open,
            })
        });
        let (hello, goodbye) = (hello.ok()?, goodbye.ok()?);
        let (stop, stopped) = mpsc::channel();
        let broadcast = move || {
            loop {
                let _ = socket.send_to(&hello, EVERYONE);
                if stopped.recv_timeout(INTERVAL) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
            let _ = socket.send_to(&goodbye, EVERYONE);
        };
        let thread = thread::Builder::new().name("beacon".into());
        let thread = Some(thread.spawn(broadcast).ok()?);
        Some(Self { stop, thread })
    }
}

impl Drop for Beacon {
    /// Waits for the goodbye, as the process may be about to end.
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Hears the beacons of this computer.
pub(super) struct BeaconListener(UdpSocket);

impl BeaconListener {
    /// Starts listening, beside any other listeners.
    pub(super) fn start() -> io::Result<Self> {
        let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
        socket.set_reuse_address(true)?;
        socket.bind(&EVERYONE.into())?;
        Ok(Self(socket.into()))
    }

    /// The next news, if any comes within `timeout`.
    pub(super) fn news(&self, timeout: Duration) -> Option<RoomNews> {
        let mut bytes = [0; MAX_DATAGRAM_BYTES];
        self.0.set_read_timeout(Some(timeout)).ok()?;
        let length = self.0.recv(&mut bytes).ok()?;
        let datagram: Datagram = serde_json::from_slice(&bytes[..length]).ok()?;
        let id = datagram.address.to_string();
        let news = if datagram.open {
            RoomNews::Open(FoundRoom {
                id,
                name: datagram.name,
                address: datagram.address.into(),
            })
        } else {
            RoomNews::Closed(id)
        };
        datagram.address.ip().is_loopback().then_some(news)
    }
}
