//! A `recreio serve` on loopback, for tests that look for rooms.

// A failure here is the test's failure.
#![allow(clippy::expect_used)]

use std::io::{BufRead, BufReader};
use std::process::{self, Child, Command, Stdio};

/// Recreio with no settings or language, and `RECREIO_DISCOVERY` set to `discovery`.
pub(crate) fn recreio(discovery: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_recreio"));
    command
        .env_clear()
        .env("HOME", env!("CARGO_TARGET_TMPDIR"))
        .env("RECREIO_DISCOVERY", discovery);
    command
}

/// A name that starts with `stem`, and that no other run of the tests has.
pub(crate) fn unique_name(stem: &str) -> String {
    format!("{stem} {}", process::id())
}

/// A server, which is killed when this is dropped.
pub(crate) struct Room {
    server: Child,
    pub(crate) port: u16,
}

impl Room {
    /// Starts one called `name`, with `RECREIO_DISCOVERY` set to `discovery`.
    pub(crate) fn open(discovery: &str, name: &str) -> Self {
        let mut server = recreio(discovery)
            .args([
                "serve",
                "--bind",
                "127.0.0.1",
                "--port",
                "0",
                "--name",
                name,
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the program starts");
        let mut line = String::new();
        let _ = BufReader::new(server.stdout.take().expect("a pipe")).read_line(&mut line);
        let port = line
            .trim()
            .rsplit(':')
            .next()
            .and_then(|it| it.parse().ok());
        Self {
            server,
            port: port.expect("a port"),
        }
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
