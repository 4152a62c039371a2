//! The address of a server, as people type it.

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU16;
use std::str::FromStr;

/// The port that is meant when none is given.
pub(crate) const DEFAULT_PORT: u16 = 12345;

/// A host's name or IP address, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) host: String,
    pub(crate) port: u16,
}

/// What is wrong with a typed address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AddressError {
    Empty,
    Host,
    Port,
}

/// Reads a port from 1 to 65535.
pub(crate) fn parse_port(text: &str) -> Result<u16, AddressError> {
    text.trim()
        .parse()
        .map(NonZeroU16::get)
        .map_err(|_| AddressError::Port)
}

/// Whether `text` is an IPv6 address, with or without a zone such as `%eth0`.
fn is_ipv6(text: &str) -> bool {
    let address = text.split_once('%').map_or(text, |(address, _)| address);
    address.parse::<Ipv6Addr>().is_ok()
}

/// Whether `text` is an IPv4 address or could be a computer's name.
fn is_ipv4_or_name(text: &str) -> bool {
    // The resolver would read `192.168.7` as another computer's address, and not as a slip.
    if text.chars().all(|c| c.is_ascii_digit() || c == '.') {
        return text.parse::<Ipv4Addr>().is_ok();
    }
    text.len() <= 253
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || "-._".contains(c))
}

impl FromStr for Address {
    type Err = AddressError;

    /// Reads `host`, `host:port`, `::1`, `[::1]` or `[::1]:port`, with any stray spaces.
    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text: String = text.split_whitespace().collect();
        if text.is_empty() {
            return Err(AddressError::Empty);
        }
        if text.contains('/') {
            // The colon of `http://` is no mistaken port.
            return Err(AddressError::Host);
        }
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !is_ipv6(&text) && !text.ends_with(']') => (host, Some(port)),
            _ => (text.as_str(), None),
        };
        let host = match host
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            Some(inner) if is_ipv6(inner) => inner,
            None if is_ipv4_or_name(host) || (port.is_none() && is_ipv6(host)) => host,
            _ => return Err(AddressError::Host),
        };
        Ok(Self {
            host: host.to_owned(),
            port: port.map_or(Ok(DEFAULT_PORT), parse_port)?,
        })
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self {
            host: socket.ip().to_string(),
            port: socket.port(),
        }
    }
}

impl fmt::Display for Address {
    /// Writes the shortest form that reads back the same, which leaves less to dictate.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        match *port {
            DEFAULT_PORT => formatter.write_str(host),
            _ if host.contains(':') => write!(formatter, "[{host}]:{port}"),
            _ => write!(formatter, "{host}:{port}"),
        }
    }
}
