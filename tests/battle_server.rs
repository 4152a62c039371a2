//! `recreio serve` as a process, when its peers or its system are hard on it.

// A failure in a helper is the test's failure.
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(60);

/// A running server, whose log nobody reads.
struct Server(Child, SocketAddr);

impl Server {
    /// Starts one on loopback, after `ulimit` with these `options`.
    fn start(options: &str) -> Self {
        let script = format!("ulimit {options} && exec \"$0\" serve --bind 127.0.0.1 --port 0");
        let mut child = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_recreio")])
            .env("RECREIO_DISCOVERY", "loopback")
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let line = lines.next().unwrap().unwrap();
        Self(child, line.rsplit(' ').next().unwrap().parse().unwrap())
    }

    /// Connects a peer that says `text`.
    fn peer(&self, text: &str) -> Peer {
        let stream = TcpStream::connect(self.1).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        let mut peer = Peer(BufReader::new(stream));
        peer.send(text);
        peer
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A connection to the server.
struct Peer(BufReader<TcpStream>);

impl Peer {
    /// Sends `text` and ends the line.
    fn send(&mut self, text: &str) {
        self.0
            .get_mut()
            .write_all(format!("{text}\n").as_bytes())
            .unwrap();
    }

    /// The body of the next line with `code`.
    fn hear(&mut self, code: &str) -> String {
        let mut lines = (&mut self.0).lines().map(Result::unwrap);
        lines
            .find_map(|line| Some(line.strip_prefix(code)?.trim().to_owned()))
            .unwrap()
    }
}

/// Two plain players in a match, with their creatures picked.
fn pair(server: &Server) -> [Peer; 2] {
    let mut players = ["100 Azul", "100 Verde"].map(|join| server.peer(join));
    for player in &mut players {
        let team = player.hear("200");
        player.send(&format!("33{}", &team[..1]));
    }
    players
}

/// Checks that `players` can play a round, in which nobody loses life.
fn assert_plays(players: &mut [Peer; 2]) {
    players.iter_mut().for_each(|player| player.send("312"));
    for player in players {
        assert!(player.hear("500").ends_with("=100"));
    }
}

#[test]
fn the_server_raises_its_own_limit_on_open_files() {
    let server = Server::start("-S -n 32");
    let mut pairs: Vec<_> = (0..50).map(|_| pair(&server)).collect();
    pairs.iter_mut().for_each(assert_plays);
}

#[test]
fn with_no_descriptors_left_matches_go_on_and_newcomers_wait_their_turn() {
    let server = Server::start("-n 32");
    let mut players = pair(&server);
    let crowd: Vec<_> = (0..50).map(|_| server.peer("110 recreio 1")).collect();
    let mut late = server.peer("100 Roxo");
    (0..10).for_each(|_| assert_plays(&mut players));
    drop(crowd);
    assert_eq!(late.hear("102"), "Aguarde");
}

#[test]
fn a_log_that_nobody_reads_holds_up_no_match() {
    let server = Server::start("-S -n 256");
    // Two lines of over 100 bytes each time: more than a pipe holds.
    let visit = format!("110 recreio 1\n100 {}", "🐎".repeat(24));
    for _ in 0..500 {
        let mut visitor = server.peer(&format!("{visit}\n790"));
        assert_eq!(visitor.hear("102"), "Aguarde");
        assert_eq!(visitor.0.lines().count(), 0);
    }
    assert_plays(&mut pair(&server));
}

#[test]
fn a_peer_that_never_reads_is_dropped_while_others_play() {
    let server = Server::start("-S -n 256");
    let mut players = pair(&server);
    let mut deaf = server.peer("110 recreio 1");
    // Each heartbeat ends a run of refusals, whose long answers soon fill the system's buffers.
    let flood = ("?\n".repeat(99) + "130\n").repeat(100);
    let error = (0..10_000).find_map(|_| {
        assert_plays(&mut players);
        deaf.0.get_mut().write_all(flood.as_bytes()).err()
    });
    let kind = error.unwrap().kind();
    assert!(
        matches!(kind, ErrorKind::ConnectionReset | ErrorKind::BrokenPipe),
        "{kind}"
    );
    assert_plays(&mut players);
}
