//! Opens a server's port, and finds the addresses at which others reach it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use socket2::{Domain, Socket, Type};

use crate::battle::model::address::Address;
use crate::battle::model::session::ConnectionError;

/// How many connections may wait to be accepted: a whole school arriving at once.
const BACKLOG: i32 = 1024;

/// Listens on `port` of `ip` or, given none, of every IPv4 and IPv6 interface.
pub(crate) fn listen(ip: Option<IpAddr>, port: u16) -> Result<TcpListener, ConnectionError> {
    let listener = match ip {
        Some(ip) => bind((ip, port).into()),
        None => bind((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|error| match error.kind() {
            ErrorKind::AddrInUse => Err(error),
            // This machine may have no IPv6.
            _ => bind((Ipv4Addr::UNSPECIFIED, port).into()),
        }),
    };
    listener.map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied => ConnectionError::PortForbidden,
        ErrorKind::AddrNotAvailable => ConnectionError::ForeignAddress,
        _ => error.into(),
    })
}

/// A non-blocking listener on `address`.
fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Otherwise the port would stay taken for a minute after each game.
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// The addresses that lead to a server listening everywhere on `port`, the likeliest first.
pub(super) fn own_addresses(port: u16) -> Vec<Address> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| !interface.is_loopback());
    // IPv4 is shorter to dictate, and bridges to containers and virtual machines lead nowhere.
    interfaces.sort_by_key(|interface| {
        let is_bridge = ["docker", "br-", "virbr", "veth", "lxc", "vmnet", "vboxnet"]
            .iter()
            .any(|prefix| interface.name.starts_with(prefix));
        (
            is_bridge,
            interface.is_link_local(),
            interface.ip().is_ipv6(),
        )
    });
    let mut ips: Vec<_> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    if ips.is_empty() {
        // With no network, a second window on this computer can still join.
        ips.push(Ipv4Addr::LOCALHOST.into());
    }
    ips.into_iter()
        .map(|ip| SocketAddr::new(ip, port).into())
        .collect()
}
