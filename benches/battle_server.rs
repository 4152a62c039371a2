//! How `recreio serve` copes with 1,000 matches at once: its answers' delay, and its memory.
//! Then how it copes with a final that a full room watches.
//! Run with `scripts/bench battle_server`.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::io::BufRead;
use std::net::SocketAddr;
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use serde::Deserialize;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

const MATCHES: u64 = 1000;
/// How many milliseconds a paced round takes its players: several times faster than people.
const THINKING: Range<u64> = 250..750;
/// How many rounds a paced match lasts before its players leave.
const PACED_ROUNDS: usize = 24;
/// How many waves of whole matches, with no thinking, follow the paced one.
const WAVES: usize = 16;
/// A full room: the two finalists, and those who watch them.
const ROOM: usize = 64;
/// How many finals are played before a full room.
const FINALS: usize = 10;

/// The part of a view that the players go by.
#[derive(Default, Deserialize)]
struct View {
    round: u32,
    team: Vec<Creature>,
    active: Option<u8>,
    winner: Option<String>,
}

/// The part of a creature that they go by.
#[derive(Deserialize)]
struct Creature {
    species: u8,
    life: u8,
}

/// A client that speaks as the window does.
struct Player {
    stream: BufReader<TcpStream>,
    line: String,
    view: View,
}

impl Player {
    /// Joins the server, and waits until it has a token.
    async fn join(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let mut player = Self {
            stream: BufReader::new(stream),
            line: String::new(),
            view: View::default(),
        };
        player.send("110 recreio 2\n130\n100 Azul\n").await;
        player.hear("120").await;
        player
    }

    /// Sends `text`.
    async fn send(&mut self, text: &str) {
        self.stream.write_all(text.as_bytes()).await.unwrap();
    }

    /// Makes the choice with `code` in this round.
    async fn choose(&mut self, code: u16) {
        self.send(&format!("350 {} {code}\n", self.view.round))
            .await;
    }

    /// Reads up to the next line with `code`.
    async fn hear(&mut self, code: &str) {
        loop {
            self.line.clear();
            let count = self.stream.read_line(&mut self.line).await.unwrap();
            assert!(count > 0 && !self.line.starts_with("400"), "{}", self.line);
            if self.line.starts_with(code) {
                return;
            }
        }
    }

    /// Takes in the next view.
    async fn look(&mut self) {
        self.hear("610").await;
        self.view = serde_json::from_str(&self.line[4..]).unwrap();
    }
}

/// Fills the empty arenas, and takes in the views that follow.
async fn pick(players: &mut [Player; 2]) {
    let mut empty = players.iter().filter(|it| it.view.active.is_none()).count();
    for (own, other) in [(0, 1), (1, 0)] {
        let player = &mut players[own];
        if player.view.active.is_none() {
            let living = player.view.team.iter().find(|it| it.life > 0).unwrap();
            player.choose(330 + u16::from(living.species)).await;
            player.look().await;
            empty -= 1;
            if empty == 0 {
                players[other].look().await;
            }
        }
    }
}

/// Plays a match, and gives each round's time from the second action to both players' views.
async fn play(mut players: [Player; 2], seed: u64, is_paced: bool) -> Vec<Duration> {
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let mut delays = Vec::new();
    if is_paced {
        // Players do not all start in the same millisecond.
        sleep(Duration::from_millis(chance.random_range(0..THINKING.end))).await;
    }
    while players[0].view.winner.is_none() && !(is_paced && delays.len() == PACED_ROUNDS) {
        pick(&mut players).await;
        let [one, two] = &mut players;
        one.choose(301).await;
        one.look().await;
        if is_paced {
            // About as often as the window's heartbeat.
            if chance.random_ratio(1, 8) {
                one.send("130\n").await;
                two.send("130\n").await;
            }
            sleep(Duration::from_millis(chance.random_range(THINKING))).await;
        }
        let began = Instant::now();
        two.choose(311).await;
        tokio::join!(one.look(), two.look());
        delays.push(began.elapsed());
    }
    players[0].send("790\n").await;
    players[1].hear("791").await;
    delays
}

/// A running `recreio serve`.
struct Server(Child, SocketAddr);

impl Server {
    /// Starts one on loopback, with further `options`.
    fn start(options: &[&str]) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_recreio"))
            .args(["serve", "--bind", "127.0.0.1", "--port", "0", "--seed", "1"])
            .env("RECREIO_DISCOVERY", "loopback")
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = std::io::BufReader::new(child.stdout.take().unwrap()).lines();
        let line = lines.next().unwrap().unwrap();
        Self(child, line.rsplit(' ').next().unwrap().parse().unwrap())
    }

    /// A `field` of the process's status, in MiB.
    fn memory(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let value = status.lines().find_map(|line| line.strip_prefix(field));
        let kib: f64 = value
            .unwrap()
            .trim_end_matches("kB")
            .trim()
            .parse()
            .unwrap();
        kib / 1024.0
    }

    /// How many files it has open.
    fn files(&self) -> usize {
        fs::read_dir(format!("/proc/{}/fd", self.0.id()))
            .unwrap()
            .count()
    }

    /// Plays a wave and prints it. Gives the 99th percentile in ms, and the MiB in use afterwards.
    async fn wave(&self, is_paced: bool) -> (f64, f64) {
        let mut pairs = Vec::new();
        for _ in 0..MATCHES {
            let mut pair = [Player::join(self.1).await, Player::join(self.1).await];
            for player in &mut pair {
                player.look().await;
            }
            pairs.push(pair);
        }
        let (began, busy_files) = (Instant::now(), self.files());
        let matches: JoinSet<_> = (0..)
            .zip(pairs)
            .map(|(seed, pair)| play(pair, seed, is_paced))
            .collect();
        let mut delays = matches.join_all().await.concat();
        let rate = delays.len() as f64 / began.elapsed().as_secs_f64();
        while self.files() > busy_files - 2 * MATCHES as usize {
            sleep(Duration::from_millis(50)).await;
        }
        delays.sort();
        let [median, slow] =
            [50, 99].map(|percent| delays[delays.len() * percent / 100].as_secs_f64() * 1e3);
        let (pace, after) = (
            if is_paced { "paced" } else { "flat out" },
            self.memory("VmRSS:"),
        );
        println!("{pace:<8}  {rate:8.0}  {median:9.2}  {slow:6.2}  {after:9.1}");
        (slow, after)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Plays a Classic final in a full room, and gives each round's time in ms from the second action
/// until both finalists have their views, and until every spectator has too.
async fn watched_final() -> [Vec<f64>; 2] {
    let server = Server::start(&[
        "--tournament=2",
        "--rules=classic",
        "--creatures=6",
        "--clock=0",
    ]);
    let mut players = [Player::join(server.1).await, Player::join(server.1).await];
    let (mut spectators, mut delays) = (Vec::new(), [Vec::new(), Vec::new()]);
    for is_final in [false, true] {
        for player in &mut players {
            player.send("801\n").await;
            player.look().await;
        }
        while is_final && spectators.len() < ROOM - 2 {
            let mut spectator = Player::join(server.1).await;
            spectator.send("830 0\n").await;
            spectator.hear("842").await;
            spectators.push(spectator);
        }
        while players[0].view.winner.is_none() {
            if players.iter().any(|it| it.view.active.is_none()) {
                pick(&mut players).await;
                hear_view(&mut spectators).await;
            }
            let [one, two] = &mut players;
            one.choose(301).await;
            one.look().await;
            let began = Instant::now();
            two.choose(311).await;
            tokio::join!(one.look(), two.look());
            delays[0].extend(is_final.then(|| began.elapsed().as_secs_f64() * 1e3));
            hear_view(&mut spectators).await;
            delays[1].extend(is_final.then(|| began.elapsed().as_secs_f64() * 1e3));
        }
    }
    delays
}

/// Has each of `spectators` read its next view.
async fn hear_view(spectators: &mut [Player]) {
    for spectator in spectators {
        spectator.hear("842").await;
    }
}

/// Plays watched finals and prints them. Gives the 99th percentile for the last spectator, in ms.
async fn watched_finals() -> f64 {
    let mut delays = [Vec::new(), Vec::new()];
    for _ in 0..FINALS {
        for (all, more) in delays.iter_mut().zip(watched_final().await) {
            all.extend(more);
        }
    }
    let mut slow = 0.0;
    for (who, mut delays) in ["finalists", "last spectator"].into_iter().zip(delays) {
        delays.sort_by(f64::total_cmp);
        let median = delays[delays.len() / 2];
        slow = delays[delays.len() * 99 / 100];
        println!("a final in a room of {ROOM}, {who}: median {median:.2} ms, 99% {slow:.2} ms");
    }
    slow
}

/// The slope of the straight line that best fits `values`.
fn slope(values: &[f64]) -> f64 {
    let middle = (values.len() - 1) as f64 / 2.0;
    let offsets = (0..values.len()).map(|place| place as f64 - middle);
    let rise: f64 = offsets.clone().zip(values).map(|(x, y)| x * y).sum();
    rise / offsets.map(|x| x * x).sum::<f64>()
}

/// Prints the figures, and fails if one misses its target.
#[tokio::main(flavor = "current_thread")]
async fn main() {
    // Started first, the server has to raise its limit on open files by itself.
    let server = Server::start(&[]);
    rlimit::increase_nofile_limit(3 * MATCHES).unwrap();
    println!("wave      rounds/s  median ms  99% ms  MiB after");
    let mut waves = Vec::new();
    for wave in 0..=WAVES {
        let figures = timeout(Duration::from_secs(120), server.wave(wave == 0)).await;
        waves.push(figures.unwrap());
    }
    // The allocator's share wanders by some MiB from wave to wave, so a leak shows as a trend.
    let left: Vec<_> = waves[1..].iter().map(|&(_, after)| after).collect();
    let (peak, growth) = (server.memory("VmHWM:"), slope(&left));
    println!("peak {peak:.1} MiB, trend {growth:+.2} MiB a wave");
    let watched = timeout(Duration::from_secs(120), watched_finals()).await;
    assert!(watched.unwrap() <= 10.0, "a watched final is too slow");
    assert!(
        peak < 100.0 && growth < 0.25,
        "the memory is over its target"
    );
    assert!(waves[0].0 <= 10.0, "paced rounds are answered too slowly");
}
