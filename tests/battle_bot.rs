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
fn quick_teams_and_a_clock_come_only_to_two_clients_of_version_2() {
    for (version, creatures) in [(2, 3), (1, 6)] {
        let (_server, address) = serve("--creatures 3 --clock 9");
        let lines = [2, version].map(|it| format!("110 recreio {it}\n100 Azul\n"));
        let players = lines.map(|lines| say(&address, &lines));
        assert_eq!(hear(&players[0], "200").split(':').count(), creatures);
        if version == 2 {
            assert_eq!(hear(&players[1], "620"), "620 9");
        }
    }
}

#[test]
fn a_tournament_ends_with_its_report_and_its_results() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("results.csv");
    let (mut server, address) = serve(&format!("--tournament 3 --results {}", path.display()));
    let stdout = server.child.stdout.take().unwrap();
    let bots = ["Azul", "Azul", "=1+1"]
        .map(|it| Running::new(&format!("bot {address} --name {it} --matches 2")));
    for bot in bots {
        assert_eq!(bot.finish(), (Some(0), String::new()));
    }
    assert_eq!(server.finish().0, Some(0));
    let report: serde_json::Value = serde_json::from_reader(stdout).unwrap();
    assert_eq!(report["final"]["winner"], report["standings"][0]["name"]);
    let matches = report["matches"].as_array().unwrap().iter();
    let seats = Vec::from_iter(matches.map(|it| it["players"].as_array().unwrap().len()));
    assert_eq!(seats, [2, 1, 2, 1]);
    let table = std::fs::read_to_string(path).unwrap();
    assert!(
        table.contains(",\"Azul 2\",") && table.contains(",\"'=1+1\","),
        "{table}"
    );
}

#[test]
fn results_that_could_not_be_written_are_refused_before_anyone_plays() {
    let arguments = "serve --bind 127.0.0.1 --port 0 --tournament 2 --results /none/results.csv";
    let (status, stderr) = Running::new(arguments).finish();
    assert!(
        status == Some(1) && stderr.contains("/none/results.csv"),
        "{stderr}"
    );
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
        "serve --bind 127.0.0.1 --tournament 65",
        "serve --bind 127.0.0.1 --results results.csv",
    ] {
        assert_eq!(Running::new(arguments).finish().0, Some(2));
    }
}
