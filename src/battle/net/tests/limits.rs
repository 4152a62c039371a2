//! The server and the client over loopback sockets, and their time limits on a paused clock.

use std::future;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep, timeout};

use crate::battle::model::lobby::{ServerConfig, ServerMode};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::CloseReason;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::{Battle, ConnectionError, Session, SessionState};
use crate::battle::model::tests::simplest_choice;
use crate::battle::net::connection::{INTRODUCTION_TIME, WRITE_TIME};
use crate::battle::net::lines::LineReader;
use crate::battle::net::server::{MAX_CONNECTIONS, Origin, Server};
use crate::battle::net::{Link, Opponent, listen};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const PATIENCE: Duration = Duration::from_secs(60);

/// Starts a server on `ip`, with a pipe of each of `capacities` already connected.
fn start(ip: IpAddr, capacities: &[usize]) -> (SocketAddr, Vec<DuplexStream>) {
    let listener = TcpListener::from_std(listen(Some(ip), 0).unwrap()).unwrap();
    let address = listener.local_addr().unwrap();
    let mut server = Server::new(
        ServerConfig {
            terms: Rules::Classic.into(),
            seed: 1,
            mode: ServerMode::ManyRooms,
        },
        drop,
    );
    let mut pipes = Vec::new();
    for &capacity in capacities {
        let (near, far) = tokio::io::duplex(capacity);
        server.admit(far, Origin::Here);
        pipes.push(near);
    }
    tokio::spawn(server.run(listener, future::pending::<()>()));
    (address, pipes)
}

/// What a window has: a network thread and the session that follows it.
struct Player(Link, Session);

impl Player {
    /// Starts a link to `opponent`.
    fn new(opponent: Opponent) -> Self {
        Self(
            Link::start(opponent, Name::new("Azul").unwrap()).unwrap(),
            Session::default(),
        )
    }

    /// Joins the server at `address`.
    fn join(address: impl Into<SocketAddr>) -> Self {
        Self::new(Opponent::Join(address.into().into(), None))
    }

    /// Hosts on a free port, and gives it.
    async fn host() -> (Self, u16) {
        let mut host = Self::new(Opponent::Host(0, Rules::Classic.into()));
        loop {
            if let SessionState::Waiting(addresses) = host.next().await {
                return (host, addresses[0].port);
            }
        }
    }

    /// The state after the next update.
    async fn next(&mut self) -> SessionState {
        self.1.apply(
            timeout(PATIENCE, self.0.updates().recv())
                .await
                .unwrap()
                .unwrap(),
        );
        self.1.state().clone()
    }

    /// Waits until the session has a match.
    async fn paired(&mut self) {
        while !matches!(self.next().await, SessionState::Playing(_)) {}
    }

    /// Plays until the match is over.
    async fn play_out(&mut self) -> Battle {
        loop {
            match self.next().await {
                SessionState::Playing(battle) if !battle.is_running() => return *battle,
                SessionState::Playing(battle) => {
                    if let Some(request) = self.1.choose(simplest_choice(&battle.view)) {
                        self.0.send(request);
                    }
                }
                _ => {}
            }
        }
    }

    /// Waits for the connection to end, and gives the reason.
    async fn error(&mut self) -> ConnectionError {
        loop {
            let error = match self.next().await {
                SessionState::Failed(error) => Some(error),
                SessionState::Playing(battle) => battle.ended,
                _ => None,
            };
            if let Some(error) = error {
                return error;
            }
        }
    }
}

#[tokio::test]
async fn two_links_play_a_whole_match_over_ipv4_and_ipv6() {
    let ipv6 = Some(IpAddr::V6(Ipv6Addr::LOCALHOST)).filter(|&ip| listen(Some(ip), 0).is_ok());
    for ip in [LOOPBACK].into_iter().chain(ipv6) {
        let (address, _) = start(ip, &[]);
        let (mut one, mut two) = (Player::join(address), Player::join(address));
        let (one, two) = tokio::join!(one.play_out(), two.play_out());
        assert!(one.view.winner.is_some() && one.view.winner == two.view.winner);
    }
}

#[tokio::test]
async fn each_side_is_told_when_the_other_leaves_and_the_port_is_free_again() {
    let (mut host, port) = Player::host().await;
    let mut guest = Player::join((LOOPBACK, port));
    guest.paired().await;
    assert_eq!(
        Player::join((LOOPBACK, port)).error().await,
        ConnectionError::Closed(CloseReason::Full)
    );
    guest.0.close().await;
    assert_eq!(
        host.error().await,
        ConnectionError::Closed(CloseReason::OpponentLeft)
    );

    let mut host = Player::new(Opponent::Host(port, Rules::Classic.into()));
    assert!(matches!(host.next().await, SessionState::Waiting(_)));
    let mut guest = Player::join((LOOPBACK, port));
    guest.paired().await;
    host.0.close().await;
    assert_eq!(
        guest.error().await,
        ConnectionError::Closed(CloseReason::HostLeft)
    );
}

#[tokio::test]
async fn a_busy_port_and_a_closed_one_are_told_apart() {
    let (host, port) = Player::host().await;
    assert_eq!(
        Player::new(Opponent::Host(port, Rules::Classic.into()))
            .error()
            .await,
        ConnectionError::PortInUse
    );
    host.0.close().await;
    assert_eq!(
        Player::join((LOOPBACK, port)).error().await,
        ConnectionError::Refused
    );
}

#[tokio::test]
async fn a_strange_or_broken_server_is_named_as_such() {
    for (answer, error) in [
        ("HTTP/1.1 400 Bad Request\r\n", ConnectionError::NotRecreio),
        ("111 recreio 1\n610 {\n", ConnectionError::Garbled),
        ("111 recreio 1\n102 Aguarde\n", ConnectionError::Lost),
    ] {
        let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
        let mut player = Player::join(listener.local_addr().unwrap());
        let (mut stream, _) = listener.accept().await.unwrap();
        stream.write_all(answer.as_bytes()).await.unwrap();
        stream.shutdown().await.unwrap();
        assert_eq!(player.error().await, error);
    }
}

#[tokio::test]
async fn a_line_of_1_kib_is_read_and_a_longer_one_ends_the_connection() {
    let (address, _) = start(LOOPBACK, &[]);
    let mut stream = TcpStream::connect(address).await.unwrap();
    let text = format!("100 {}\r\n{}\n999\n", "a".repeat(1020), "b".repeat(1025));
    stream.write_all(text.as_bytes()).await.unwrap();
    let mut answer = String::new();
    timeout(PATIENCE, stream.read_to_string(&mut answer))
        .await
        .unwrap()
        .unwrap();
    assert_eq!(answer, "102 Aguarde\n");
}

#[tokio::test(start_paused = true)]
async fn a_letter_split_between_packets_survives_a_cancelled_read() {
    let (mut near, far) = tokio::io::duplex(64);
    let mut lines = LineReader::new(far);
    near.write_all(b"100 Lim\xc3").await.unwrap();
    assert!(timeout(PATIENCE, lines.next()).await.is_err());
    near.write_all(b"\xa3o\r\n").await.unwrap();
    assert_eq!(lines.next().await.unwrap(), "100 Limão");
    drop(near);
    assert_eq!(
        lines.next().await.unwrap_err().kind(),
        ErrorKind::UnexpectedEof
    );
}

#[tokio::test(start_paused = true)]
async fn a_nameless_peer_is_dropped_but_a_named_one_may_think_for_ever() {
    let (_, mut pipes) = start(LOOPBACK, &[64, 64]);
    pipes[1].write_all(b"100 Azul\n").await.unwrap();
    let began = Instant::now();
    assert_eq!(pipes[0].read(&mut [0]).await.unwrap(), 0);
    assert_eq!(began.elapsed().as_secs(), INTRODUCTION_TIME.as_secs());
    assert!(
        timeout(PATIENCE * 600, pipes[1].read_to_end(&mut Vec::new()))
            .await
            .is_err()
    );
}

#[tokio::test(start_paused = true)]
async fn a_peer_that_never_reads_is_dropped_and_its_opponent_let_go() {
    let (_, mut pipes) = start(LOOPBACK, &[1024, 16]);
    pipes[0].write_all(b"100 Azul\n").await.unwrap();
    sleep(Duration::from_millis(1)).await;
    pipes[1].write_all(b"100 Verde\n").await.unwrap();
    let mut heard = String::new();
    timeout(WRITE_TIME * 2, pipes[0].read_to_string(&mut heard))
        .await
        .unwrap()
        .unwrap();
    assert_eq!(
        heard.lines().map(|line| &line[..3]).collect::<Vec<_>>(),
        ["102", "200", "600"]
    );
}

#[tokio::test(start_paused = true)]
async fn connections_beyond_the_limit_are_closed() {
    let (_, mut pipes) = start(LOOPBACK, &[64; MAX_CONNECTIONS + 1]);
    assert!(
        pipes[MAX_CONNECTIONS]
            .write_all(b"100 Azul\n")
            .await
            .is_err()
    );
    assert!(
        pipes[MAX_CONNECTIONS - 1]
            .write_all(b"100 Azul\n")
            .await
            .is_ok()
    );
}
