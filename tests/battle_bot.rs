//! `recreio bot` and `recreio serve --rules`, on loopback.

// A failure in a helper is the test's failure.
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::{TempDir, tempdir};

const PATIENCE: Duration = Duration::from_secs(60);

/// A running command, which is ended when this is dropped.
struct Running {
    child: Child,
    _home: TempDir,
}

impl Running {
    /// Starts Recreio on the space-separated `arguments`, in an empty home.
    fn new(arguments: &str) -> Self {
        let home = tempdir().unwrap();
        let child = Command::new(env!("CARGO_BIN_EXE_recreio"))
            .args(arguments.split(' '))
            .env_clear()
            .env("RECREIO_DISCOVERY", "loopback")
            .env("HOME", home.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        Self { child, _home: home }
    }

    /// Waits for its end, and gives its exit status and standard error.
    fn finish(mut self) -> (Option<i32>, String) {
        let start = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < PATIENCE);
            thread::sleep(Duration::from_millis(10));
        }
        let stderr = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        (self.child.wait().unwrap().code(), stderr)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A server with further `options`, and its address.
fn serve(options: &str) -> (Running, String) {
    let mut server = Running::new(format!("serve --bind 127.0.0.1 --port 0 {options}").trim());
    let mut lines = BufReader::new(server.child.stdout.as_mut().unwrap()).lines();
    let address = lines.next().unwrap().unwrap().replace("listening on ", "");
    (server, address)
}

/// Connects to `address` and says `lines`.
fn say(address: &str, lines: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(lines.as_bytes()).unwrap();
    stream
}

/// The first line with `code` on `stream`.
fn hear(stream: &TcpStream, code: &str) -> String {
    let mut lines = BufReader::new(stream).lines().map(Result::unwrap);
    lines.find(|line| line.starts_with(code)).unwrap()
}

#[test]
fn the_rules_are_the_servers_unless_a_plain_client_plays() {
    const EXTENDED: &str = "110 recreio 1\n100 Verde\n";
    for (options, opponent, rules) in [
        ("", EXTENDED, "classic"),
        ("--rules tactical", EXTENDED, "tactical"),
        ("--rules tactical", "100 Verde\n", "classic"),
    ] {
        let (_server, address) = serve(options);
        let players = [EXTENDED, opponent].map(|lines| say(&address, lines));
        assert!(hear(&players[0], "210").contains(&format!("\"rules\":\"{rules}\"")));
    }
}

#[test]
fn two_bots_play_the_matches_asked_for_and_say_nothing() {
    for rules in ["--rules classic", "--rules tactical"] {
        let (mut server, address) = serve(rules);
        let bots = ["easy", "hard"]
            .map(|level| Running::new(&format!("bot {address} --level {level} --matches 2")));
        for bot in bots {
            assert_eq!(bot.finish(), (Some(0), String::new()));
        }
        server.child.kill().unwrap();
        assert_eq!(server.finish().1.matches(" beat ").count(), 2);
    }
}

#[test]
fn a_match_that_the_opponent_gives_up_counts_as_played() {
    let (_server, address) = serve("");
    let bot = Running::new(&format!("bot {address}"));
    hear(&say(&address, "100 Azul\n"), "600");
    assert_eq!(bot.finish(), (Some(0), String::new()));
}

#[test]
fn a_bot_with_no_server_names_the_address_and_the_cause() {
    let closed = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .to_string();
    for (address, cause) in [(&*closed, "Nobody is hosting"), ("127.0.0.1:x", "port")] {
        let (status, stderr) = Running::new(&format!("bot {address}")).finish();
        assert_eq!((status, stderr.lines().count()), (Some(1), 1));
        assert!(
            stderr.contains(address) && stderr.contains(cause),
            "{stderr}"
        );
    }
}

#[test]
fn an_unknown_level_or_rules_or_no_matches_is_wrong_usage() {
    for arguments in [
        "bot",
        "bot 127.0.0.1:1 --level best",
        "bot 127.0.0.1:1 --matches 0",
        "serve --bind 127.0.0.1 --rules new",
    ] {
        assert_eq!(Running::new(arguments).finish().0, Some(2));
    }
}
