//! `recreio serve --name` and `recreio find`. Other tests' rooms show too, so each looks for its own.

// A failure in a helper is the test's failure.
#![allow(clippy::unwrap_used)]

#[path = "support/room.rs"]
mod room;

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use self::room::{Room, recreio, unique_name};

/// The rooms called `name` that `find` prints with `RECREIO_DISCOVERY` set to `discovery`.
fn find(discovery: &str, name: &str) -> Vec<Value> {
    let output = recreio(discovery).arg("find").output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    let rooms = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let rooms = rooms.map(Result::unwrap);
    rooms.filter(|room| room["name"] == name).collect()
}

#[test]
fn two_rooms_with_one_name_are_both_found() {
    let name = unique_name("5º \"A\". \\ <b>🦊");
    let rooms = [(); 2].map(|()| Room::open("loopback", &name));
    let mut ports = rooms.each_ref().map(|room| room.port);
    ports.sort_unstable();
    let expected = ports.map(|port| json!({"name": name, "address": "127.0.0.1", "port": port}));
    assert_eq!(find("loopback", &name), expected);
}

#[test]
fn with_discovery_off_a_room_is_not_announced() {
    let name = unique_name("Quiet");
    let _room = Room::open("off", &name);
    assert!(find("loopback", &name).is_empty());
}

#[test]
fn with_discovery_off_no_room_is_looked_for() {
    let name = unique_name("Unseen");
    let _room = Room::open("loopback", &name);
    assert!(find("off", &name).is_empty());
}

#[test]
fn a_blank_name_is_wrong_usage() {
    let arguments = ["serve", "--bind", "127.0.0.1", "--name", " "];
    let output = recreio("loopback").args(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[test]
#[ignore = "needs iproute2, and leave to make a network namespace"]
fn on_a_network_of_its_own_a_room_is_found_by_mdns_under_the_computers_name() {
    let script = r#"ip link set lo up || exit
        "$0" serve --port 4000 >/dev/null & "$0" find; kill $!"#;
    let output = Command::new("unshare")
        .args(["--map-root-user", "--net", "sh", "-c", script])
        .arg(env!("CARGO_BIN_EXE_recreio"))
        .env_remove("RECREIO_DISCOVERY")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let computer = fs::read_to_string("/proc/sys/kernel/hostname").unwrap();
    let name: String = computer.trim().chars().take(40).collect();
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap(),
        json!({"name": name, "address": "127.0.0.1", "port": 4000})
    );
}
