//! Writes a room as a DNS-SD service, and reads one back.

use std::net::{IpAddr, SocketAddr};

use if_addrs::{IfAddr, Interface};
use mdns_sd::{ResolvedService, ServiceInfo};

use crate::battle::model::address::Address;
use crate::battle::model::directory::FoundRoom;
use crate::battle::model::name::RoomName;

pub(super) const SERVICE_TYPE: &str = "_recreio._tcp.local.";
/// The key, in the TXT record, of the room's whole name.
const NAME_KEY: &str = "name";
/// The most that a label of DNS holds.
const MAX_LABEL_BYTES: usize = 63;
/// How long the records last, and so how long a room outlives a host that said no goodbye.
const TTL_SECONDS: u32 = 10;

/// The service of the room called `name` at `address`, which a random `tag` makes unique.
pub(super) fn service(
    name: &RoomName,
    address: SocketAddr,
    tag: u32,
) -> mdns_sd::Result<ServiceInfo> {
    let is_everywhere = address.ip().is_unspecified();
    let ips = Vec::from_iter((!is_everywhere).then_some(address.ip()));
    let mut service = ServiceInfo::new(
        SERVICE_TYPE,
        &instance_name(name, tag),
        // Not the computer's own name, which Avahi may hold, and cloned school computers share.
        &format!("recreio-{tag:08x}.local."),
        &ips[..],
        address.port(),
        &[(NAME_KEY, name)][..],
    )?;
    service.set_host_ttl(TTL_SECONDS)?;
    service.set_other_ttl(TTL_SECONDS)?;
    // Asking whether the names are free would hide the room for its first second.
    service.set_requires_probe(false);
    Ok(if is_everywhere {
        service.enable_addr_auto()
    } else {
        service
    })
}

/// As much of `name` as fits in a label, and the `tag`.
fn instance_name(name: &RoomName, tag: u32) -> String {
    let suffix = format!(" [{tag:08x}]");
    // Programs disagree on how to escape these two.
    let mut label = name.to_string().replace(['.', '\\'], "-");
    while label.len() + suffix.len() > MAX_LABEL_BYTES {
        label.pop();
    }
    label + &suffix
}

/// Whether a server bound to `bound` listens on the interface whose address is `interface`.
pub(super) fn listens_on(bound: IpAddr, interface: IpAddr) -> bool {
    if bound.is_unspecified() {
        // An IPv6 listener takes IPv4 too.
        bound.is_ipv6() || interface.is_ipv4()
    } else {
        bound == interface || (bound.is_loopback() && interface.is_loopback())
    }
}

/// The room that `service` stands for, at the best address for a computer with `interfaces`.
pub(super) fn room(service: &ResolvedService, interfaces: &[Interface]) -> Option<FoundRoom> {
    let name = service.get_property_val_str(NAME_KEY)?;
    let best = service.addresses.iter().min_by_key(|address| {
        let ip = address.to_ip_addr();
        let is_near = interfaces.iter().any(|it| is_in_subnet(ip, &it.addr));
        (!is_near, ip.is_ipv6(), ip.is_loopback(), ip)
    })?;
    (service.port != 0).then_some(FoundRoom {
        id: service.fullname.clone(),
        name: RoomName::new(name).ok()?,
        address: Address {
            // With its zone, if it is a link-local IPv6 address.
            host: best.to_string(),
            port: service.port,
        },
    })
}

/// Whether `ip` is reached from `own` with no router.
fn is_in_subnet(ip: IpAddr, own: &IfAddr) -> bool {
    match (ip, own) {
        (IpAddr::V4(ip), IfAddr::V4(own)) => ip & own.netmask == own.ip & own.netmask,
        (IpAddr::V6(ip), IfAddr::V6(own)) => ip & own.netmask == own.ip & own.netmask,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use if_addrs::{IfOperStatus, Ifv4Addr};

    use super::*;

    /// What a computer at 192.0.2.9/24 makes of a service with this `name`, `ips` and `port`.
    fn heard(name: &str, ips: &str, port: u16) -> Option<FoundRoom> {
        let lan = Interface {
            name: "lan".into(),
            addr: IfAddr::V4(Ifv4Addr {
                ip: [192, 0, 2, 9].into(),
                netmask: [255, 255, 255, 0].into(),
                prefixlen: 24,
                broadcast: None,
            }),
            index: None,
            oper_status: IfOperStatus::Up,
            is_p2p: false,
        };
        let text = [(NAME_KEY, name)];
        let service = ServiceInfo::new(SERVICE_TYPE, "a", "a.local.", ips, port, &text[..]);
        room(&service.unwrap().as_resolved_service(), &[lan])
    }

    #[test]
    fn any_name_fits_a_label_and_arrives_whole() {
        for text in ["Turma 5º A", "Prof. \"Zé\" \\ a=b", &"🦊".repeat(40)] {
            let name = RoomName::new(text).unwrap();
            let label = instance_name(&name, 7);
            assert!(label.len() <= 63 && !label.contains(['.', '\\']), "{label}");
            assert_ne!(label, instance_name(&name, 8));
            let service = service(&name, "192.0.2.1:4000".parse().unwrap(), 7).unwrap();
            let found = room(&service.as_resolved_service(), &[]).unwrap();
            assert_eq!(found.name.to_string(), text);
            assert_eq!(found.address.to_string(), "192.0.2.1:4000");
        }
    }

    #[test]
    fn a_name_from_the_network_is_cut_and_cannot_control_the_text() {
        let found = heard(&format!("a\n\u{202e}{}", "b".repeat(200)), "192.0.2.1", 1);
        let expected = format!("a\u{fffd}\u{fffd}{}", "b".repeat(37));
        assert_eq!(found.unwrap().name.to_string(), expected);
    }

    #[test]
    fn a_service_with_no_name_address_or_port_is_no_room() {
        assert_eq!(heard(" ", "192.0.2.1", 1), None);
        assert_eq!(heard("Azul", "", 1), None);
        assert_eq!(heard("Azul", "192.0.2.1", 0), None);
    }

    #[test]
    fn the_address_on_our_own_subnet_comes_first_and_then_ipv4() {
        let host = |ips| heard("Azul", ips, 1).unwrap().address.host;
        assert_eq!(host("2001:db8::1,172.17.0.1,192.0.2.1"), "192.0.2.1");
        assert_eq!(host("2001:db8::1,198.51.100.1"), "198.51.100.1");
    }

    #[test]
    fn a_room_is_announced_only_where_its_server_listens() {
        let interfaces = ["127.0.0.1", "192.0.2.1", "198.51.100.1", "2001:db8::1"];
        for (bound, expected) in [
            ("::", [true, true, true, true]),
            ("0.0.0.0", [true, true, true, false]),
            ("192.0.2.1", [false, true, false, false]),
            ("127.0.0.2", [true, false, false, false]),
        ] {
            let listens = |ip: &str| listens_on(bound.parse().unwrap(), ip.parse().unwrap());
            assert_eq!(interfaces.map(listens), expected, "{bound}");
        }
    }
}
