//! The server: accepts connections, and joins them to the one [`Lobby`].

use std::collections::HashMap;
use std::fmt::Write;
use std::future;
use std::net::IpAddr;
use std::pin::pin;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, DuplexStream};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::connection::{self, ConnectionCommand, ConnectionEvent};
use super::runtime;
use super::timeouts::LINGER_TIME;
use crate::battle::model::backup::Hosted;
use crate::battle::model::lobby::{Lobby, LogEntry, PeerId, ServerConfig, ServerEffect};
use crate::battle::model::protocol::CloseReason;
use crate::battle::model::session::ConnectionError;
use crate::battle::model::tournament::Tournament;

/// The most connections at once; further ones are closed as they arrive.
pub(crate) const MAX_CONNECTIONS: usize = 4096;
/// The most of those from one other computer. A whole school behind one router still fits.
const MAX_FROM_ONE_COMPUTER: usize = MAX_CONNECTIONS / 4;
/// The most answers that wait to be written to one peer, who is dropped beyond that.
const MAX_UNREAD: usize = 1024;
/// The most lines that wait for the lobby; beyond that, reading pauses.
const INBOX_SIZE: usize = 64;
/// The bytes in flight between the server and a client in the same process.
const PIPE_SIZE: usize = 16 * 1024;
/// How long to pause when accepting fails, as it does with no file descriptors left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(10);

/// Hosts battles on the calling thread, telling `log` what happens. A tournament is given to
/// `keep` whenever it changes, and ends the server with its champion.
pub(crate) fn serve(
    listener: std::net::TcpListener,
    config: ServerConfig,
    log: impl FnMut(LogEntry),
    mut keep: impl FnMut(&Tournament),
) -> Result<Tournament, ConnectionError> {
    runtime::single_threaded()?.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        let server = Server::new(config, log);
        let mut backups = server.backups();
        let until_over = async {
            loop {
                if let Hosted::Tournament(tournament) = backups.next().await {
                    keep(&tournament);
                    if tournament.is_over() {
                        return tournament;
                    }
                }
            }
        };
        Ok(server.run(listener, until_over).await)
    })
}

/// What a server wants written down. A slow reader misses all but the latest.
pub(super) struct Backups(watch::Receiver<Option<Hosted>>);

impl Backups {
    /// The next one, if ever there is one.
    pub(super) async fn next(&mut self) -> Hosted {
        let latest = self.0.changed().await.ok();
        match latest.and_then(|()| self.0.borrow_and_update().clone()) {
            Some(hosted) => hosted,
            None => future::pending().await,
        }
    }
}

/// Where a connection comes from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    /// The window that runs the server, which no socket can pass for.
    Host,
    /// This computer, whose owner could stop the server anyway.
    Here,
    Elsewhere(IpAddr),
}

impl From<IpAddr> for Origin {
    /// The computer at `ip`, which may be an IPv4 address in IPv6's form.
    fn from(ip: IpAddr) -> Self {
        match ip.to_canonical() {
            ip if ip.is_loopback() => Self::Here,
            ip => Self::Elsewhere(ip),
        }
    }
}

/// A lobby and the tasks of its connections.
pub(super) struct Server<L> {
    lobby: Lobby,
    /// The lobby's time 0.
    started: Instant,
    log: L,
    backups: watch::Sender<Option<Hosted>>,
    inbox: Receiver<(PeerId, ConnectionEvent)>,
    to_inbox: Sender<(PeerId, ConnectionEvent)>,
    outboxes: HashMap<PeerId, Sender<ConnectionCommand>>,
    /// Each ends with the computer that its connection came from.
    tasks: JoinSet<Origin>,
    connections_from: HashMap<Origin, usize>,
}

impl<L: FnMut(LogEntry)> Server<L> {
    /// A server with no connections.
    pub(super) fn new(config: ServerConfig, log: L) -> Self {
        let (to_inbox, inbox) = mpsc::channel(INBOX_SIZE);
        Self {
            lobby: Lobby::new(config),
            started: Instant::now(),
            log,
            backups: watch::Sender::new(None),
            inbox,
            to_inbox,
            outboxes: HashMap::new(),
            tasks: JoinSet::new(),
            connections_from: HashMap::new(),
        }
    }

    /// What it will want written down.
    pub(super) fn backups(&self) -> Backups {
        Backups(self.backups.subscribe())
    }

    /// Takes in a connection, over TCP or from within the process, if there is room for it.
    pub(super) fn admit(
        &mut self,
        stream: impl AsyncRead + AsyncWrite + Send + 'static,
        origin: Origin,
    ) {
        let taken = self.connections_from.get(&origin).copied().unwrap_or(0);
        let has_its_share =
            matches!(origin, Origin::Elsewhere(_)) && taken >= MAX_FROM_ONE_COMPUTER;
        if has_its_share || self.tasks.len() >= MAX_CONNECTIONS {
            return;
        }
        self.connections_from.insert(origin, taken + 1);
        let id = match origin {
            Origin::Host => self.lobby.connect_host(),
            _ => self.lobby.connect(),
        };
        let (to_outbox, outbox) = mpsc::channel(MAX_UNREAD);
        self.outboxes.insert(id, to_outbox);
        let to_inbox = self.to_inbox.clone();
        self.tasks.spawn(async move {
            connection::run(id, stream, to_inbox, outbox).await;
            origin
        });
    }

    /// Takes in a connection from within the process, and gives the client's end of it.
    pub(super) fn admit_pipe(&mut self, origin: Origin) -> DuplexStream {
        let (near, far) = tokio::io::duplex(PIPE_SIZE);
        self.admit(far, origin);
        near
    }

    /// Gives `origin` back the place of a connection that has ended.
    fn release(&mut self, origin: Origin) {
        if let Some(taken @ 2..) = self.connections_from.remove(&origin) {
            self.connections_from.insert(origin, taken - 1);
        }
    }

    /// Serves until `stop` is ready, then says goodbye to everyone and gives its result.
    pub(super) async fn run<T>(
        mut self,
        listener: impl Into<Option<TcpListener>>,
        stop: impl Future<Output = T>,
    ) -> T {
        let listener = listener.into();
        let mut stop = pin!(stop);
        let mut arrival = Box::pin(accept(listener.as_ref()));
        let result = loop {
            let deadline = self.lobby.next_deadline().map(|time| self.started + time);
            tokio::select! {
                () = wait_for(deadline) => {
                    self.lobby.advance_to(self.started.elapsed());
                    self.execute_effects();
                }
                result = &mut stop => break result,
                Some((id, event)) = self.inbox.recv() => self.handle(id, event),
                Some(ended) = self.tasks.join_next() => {
                    if let Ok(origin) = ended {
                        self.release(origin);
                    }
                }
                (stream, origin) = &mut arrival => {
                    self.admit(stream, origin);
                    arrival.set(accept(listener.as_ref()));
                }
            }
        };
        drop(arrival);
        drop(listener);
        self.inbox.close();
        self.lobby.close();
        self.execute_effects();
        let _ = timeout(LINGER_TIME, self.tasks.join_all()).await;
        result
    }

    /// Passes what a connection said to the lobby.
    fn handle(&mut self, id: PeerId, event: ConnectionEvent) {
        self.lobby.advance_to(self.started.elapsed());
        match event {
            ConnectionEvent::Line(line) => self.lobby.receive(id, &line),
            ConnectionEvent::IntroductionOver => self.lobby.expire_introduction(id),
            ConnectionEvent::LineTooLong => self.lobby.dismiss(id, CloseReason::Dismissed),
            ConnectionEvent::Gone => self.lobby.mark_absent(id),
        }
        self.execute_effects();
    }

    /// Does what the lobby asks. It never waits, so no peer can hold up another.
    fn execute_effects(&mut self) {
        let mut effects = self.lobby.take_effects().into_iter().peekable();
        while let Some(effect) = effects.next() {
            match effect {
                ServerEffect::Send(id, notice) => {
                    // A round's lines for one player travel together.
                    let mut text = format!("{notice}\n");
                    while let Some(ServerEffect::Send(_, notice)) = effects
                        .next_if(|next| matches!(next, ServerEffect::Send(to, _) if *to == id))
                    {
                        let _ = writeln!(text, "{notice}");
                    }
                    self.send_command(id, ConnectionCommand::Text(text));
                }
                ServerEffect::Watch(id) => self.send_command(id, ConnectionCommand::Watch),
                ServerEffect::Hold(id) => self.send_command(id, ConnectionCommand::Hold),
                ServerEffect::Close(id) => drop(self.outboxes.remove(&id)),
                ServerEffect::Log(entry) => (self.log)(entry),
                ServerEffect::Keep(hosted) => drop(self.backups.send_replace(Some(*hosted))),
            }
            if effects.peek().is_none() {
                effects = self.lobby.take_effects().into_iter().peekable();
            }
        }
    }

    /// Passes `command` to the connection `id`, or drops a peer that has left too much unread.
    fn send_command(&mut self, id: PeerId, command: ConnectionCommand) {
        let outbox = self.outboxes.get(&id);
        if outbox.is_some_and(|outbox| outbox.try_send(command).is_err()) {
            self.lobby.disconnect(id);
        }
    }
}

/// Waits until `deadline`, or for ever if there is none.
async fn wait_for(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => sleep_until(deadline).await,
        None => future::pending().await,
    }
}

/// The next connection. Failing to accept one, as with no file descriptors left, only delays it.
async fn accept(listener: Option<&TcpListener>) -> (TcpStream, Origin) {
    let Some(listener) = listener else {
        return future::pending().await;
    };
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // Every message is small and awaited, so none should be held back.
                let _ = stream.set_nodelay(true);
                return (stream, peer.ip().into());
            }
            Err(_) => sleep(ACCEPT_PAUSE).await,
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;

    use super::*;
    use crate::battle::model::lobby::ServerMode;
    use crate::battle::model::rules::Rules;

    /// A connection from `ip`, unless `server` closes it.
    async fn connect(server: &mut Server<fn(LogEntry)>, ip: &str) -> Option<DuplexStream> {
        let (mut near, far) = tokio::io::duplex(64);
        server.admit(far, ip.parse::<IpAddr>().unwrap().into());
        near.write_all(b"1").await.ok().map(|()| near)
    }

    #[tokio::test(start_paused = true)]
    async fn a_computer_that_takes_its_whole_share_keeps_only_itself_out() {
        let config = ServerConfig {
            terms: Rules::Classic.into(),
            seed: 1,
            mode: ServerMode::ManyRooms,
        };
        let mut server = Server::new(config, drop as fn(LogEntry));
        let mut open = Vec::new();
        for _ in 0..MAX_FROM_ONE_COMPUTER {
            open.push(connect(&mut server, "::ffff:127.0.0.1").await.unwrap());
            open.push(connect(&mut server, "192.0.2.1").await.unwrap());
        }
        for (ip, is_let_in) in [
            ("192.0.2.1", false),
            ("::ffff:192.0.2.1", false),
            ("192.0.2.2", true),
            ("::1", true),
        ] {
            let connection = connect(&mut server, ip).await;
            assert_eq!(connection.is_some(), is_let_in, "{ip}");
            open.extend(connection);
        }
        server.release("192.0.2.1".parse::<IpAddr>().unwrap().into());
        assert!(connect(&mut server, "192.0.2.1").await.is_some());
        assert!(connect(&mut server, "192.0.2.1").await.is_none());
    }
}
