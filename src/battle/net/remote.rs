//! A client of a server on another computer: keeps a heartbeat, and rejoins when the link breaks.
//!
//! Both ends count the messages that matter. On rejoining, each says how many it got and the
//! other sends the rest, so the session above sees one unbroken conversation.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};

use super::client::{self, Client};
use super::timeouts::{LINGER_TIME, SILENCE_TIME};
use crate::battle::model::address::Address;
use crate::battle::model::backup::{Backup, KeptSeat};
use crate::battle::model::lobby::ABSENCE_TIME;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{CloseReason, Notice, RESTART_VERSION, Request};
use crate::battle::model::session::{ConnectionError, NetworkUpdate};
use crate::battle::model::token::Token;

/// The time between heartbeats.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(4);
/// The pause before each attempt to rejoin.
const RETRY_PAUSE: Duration = Duration::from_millis(250);
/// How long one attempt may take.
const ATTEMPT_TIME: Duration = Duration::from_secs(5);
/// After this many refusals in a row, the computer is plainly there and its server is not.
const MAX_REFUSED_ATTEMPTS: u32 = 20;

/// A player's place on a server, across any number of connections.
pub(super) struct RemoteClient {
    /// Where the first connection led; a name might lead elsewhere, or need the network too.
    server: SocketAddr,
    /// `None` while the link is down.
    client: Option<Client<TcpStream>>,
    name: Name,
    token: Option<Token>,
    /// For how many seconds to wait for a server that was killed, if it is one that comes back.
    patience: Option<u16>,
    /// Whether the server can tell a client all anew, as it must after the client's crash.
    can_restart: bool,
    /// How many counted notices have arrived; `None` if a crash has cost the count.
    notices_received: Option<u64>,
    /// Every counted request, in order.
    sent_requests: Vec<Request>,
}

impl RemoteClient {
    /// Connects to `address`, for the player called `name`.
    pub(super) async fn connect(address: &Address, name: Name) -> Result<Self, ConnectionError> {
        let stream = client::connect(address).await?;
        Ok(Self {
            server: stream.peer_addr()?,
            client: Some(Client::new(stream)),
            name,
            token: None,
            patience: None,
            can_restart: false,
            notices_received: Some(0),
            sent_requests: Vec::new(),
        })
    }

    /// A client that is to take back `seat`.
    pub(super) fn returning_to(seat: KeptSeat) -> Self {
        Self {
            server: seat.server,
            client: None,
            name: seat.name,
            token: Some(seat.token),
            patience: seat.patience,
            can_restart: true,
            notices_received: None,
            sent_requests: Vec::new(),
        }
    }

    /// Goes in as the player who had `seat`, if that is on this server and is still theirs.
    pub(super) async fn try_seat(&mut self, seat: KeptSeat) {
        if seat.server == self.server {
            let mut returning = Self::returning_to(seat);
            if let Ok(Ok(_)) = timeout(ATTEMPT_TIME, returning.try_to_rejoin()).await {
                *self = returning;
            }
        }
    }

    /// Goes in, then sends `requests` and passes on notices until it is over for good.
    pub(super) async fn play(
        &mut self,
        requests: &Receiver<Request>,
        updates: &Sender<NetworkUpdate>,
    ) -> Result<Infallible, ConnectionError> {
        if let (Some(client), None) = (&mut self.client, self.token) {
            self.can_restart = client.greet().await? >= RESTART_VERSION;
            // A heartbeat before the name is what asks for a token.
            client.send(&Request::Ping).await?;
            client.send(&Request::Join(self.name.clone())).await?;
        }
        self.keep(updates).await;
        loop {
            let Err(error) = self.relay(requests, updates).await;
            if self.token.is_none()
                || matches!(error, ConnectionError::Closed(_) | ConnectionError::Garbled)
            {
                return Err(error);
            }
            self.client = None;
            let time = self
                .patience
                .map_or(ABSENCE_TIME, |it| Duration::from_secs(it.into()));
            let _ = updates.send(NetworkUpdate::Reconnecting(time)).await;
            let rejoined = timeout(time, self.rejoin()).await;
            let answer = rejoined.map_err(|_| ConnectionError::Lost)??;
            if answer == Notice::Restarted {
                // What was chosen meanwhile was for a match that may be gone.
                while requests.try_recv().is_ok() {}
            }
            let _ = updates.send(NetworkUpdate::Reconnected).await;
            let _ = updates.send(NetworkUpdate::Notice(answer)).await;
        }
    }

    /// Tells the server that the player is leaving on purpose, if it can be reached at once.
    pub(super) async fn leave(&mut self) {
        let leaving = async {
            if self.client.is_none() {
                self.try_to_rejoin().await?;
            }
            let client = self.client.as_mut().ok_or(ConnectionError::Lost)?;
            client.send(&Request::Leave).await?;
            // Closing with input unread would reset the connection, which looks like a cut.
            while self.token.is_some() {
                client.read_notice().await?;
            }
            Ok::<_, ConnectionError>(())
        };
        let _ = timeout(LINGER_TIME, leaving).await;
    }

    /// Has the seat written down, if there is one that could be taken back after a crash.
    async fn keep(&self, updates: &Sender<NetworkUpdate>) {
        if let Some(token) = self.token.filter(|_| self.can_restart) {
            let backup = Backup::Guest(KeptSeat {
                server: self.server,
                name: self.name.clone(),
                token,
                patience: self.patience,
            });
            let _ = updates.send(NetworkUpdate::Keep(Box::new(backup))).await;
        }
    }

    /// Carries messages both ways for as long as this connection lasts.
    async fn relay(
        &mut self,
        requests: &Receiver<Request>,
        updates: &Sender<NetworkUpdate>,
    ) -> Result<Infallible, ConnectionError> {
        let (mut heartbeat, mut silence) =
            (pin!(sleep(HEARTBEAT_INTERVAL)), pin!(sleep(SILENCE_TIME)));
        loop {
            let client = self.client.as_mut().ok_or(ConnectionError::Lost)?;
            tokio::select! {
                // What has arrived is read before the link is judged silent.
                biased;
                Ok(request) = requests.recv() => {
                    if request.is_counted() {
                        self.sent_requests.push(request.clone());
                    }
                    client.send(&request).await?;
                }
                () = &mut heartbeat => {
                    heartbeat.as_mut().reset(Instant::now() + HEARTBEAT_INTERVAL);
                    client.send(&Request::Ping).await?;
                }
                notice = client.read_notice() => {
                    match notice? {
                        Some(Notice::Ticket(token)) => {
                            self.token = Some(token);
                            self.keep(updates).await;
                        }
                        Some(Notice::Patience(seconds)) => {
                            self.patience = Some(seconds);
                            self.keep(updates).await;
                        }
                        Some(Notice::Pong) | None => {}
                        Some(notice) => {
                            if let Some(count) = &mut self.notices_received {
                                *count += u64::from(notice.is_counted());
                            }
                            let _ = updates.send(NetworkUpdate::Notice(notice)).await;
                        }
                    }
                    silence.as_mut().reset(Instant::now() + SILENCE_TIME);
                }
                () = &mut silence => return Err(ConnectionError::Lost),
            }
        }
    }

    /// Tries to rejoin until it works, or is sure not to. Gives the server's answer.
    async fn rejoin(&mut self) -> Result<Notice, ConnectionError> {
        let mut refused = 0;
        while refused < MAX_REFUSED_ATTEMPTS || self.patience.is_some() {
            sleep(RETRY_PAUSE).await;
            match timeout(ATTEMPT_TIME, self.try_to_rejoin()).await {
                Ok(Ok(answer)) => return Ok(answer),
                Ok(Err(error @ (ConnectionError::Closed(_) | ConnectionError::Garbled))) => {
                    return Err(error);
                }
                Ok(Err(ConnectionError::Refused)) => refused += 1,
                _ => refused = 0,
            }
        }
        Err(ConnectionError::Closed(CloseReason::HostLeft))
    }

    /// Shows the token on a new connection, and says again what the server did not get. Gives the
    /// server's answer.
    async fn try_to_rejoin(&mut self) -> Result<Notice, ConnectionError> {
        let rejoin = Request::Rejoin {
            token: self.token.ok_or(ConnectionError::Lost)?,
            notices_received: self.notices_received,
        };
        let stream = TcpStream::connect(self.server).await?;
        stream.set_nodelay(true)?;
        let mut client = Client::new(stream);
        client.greet().await?;
        client.send(&rejoin).await?;
        let answer = loop {
            if let Some(answer @ (Notice::Rejoined(_) | Notice::Restarted)) =
                client.read_notice().await?
            {
                break answer;
            }
        };
        if let Notice::Rejoined(received) = answer {
            let first = usize::try_from(received).ok();
            let lost = first.and_then(|first| self.sent_requests.get(first..));
            for request in lost.ok_or(ConnectionError::Garbled)? {
                client.send(request).await?;
            }
        } else {
            (self.notices_received, self.sent_requests) = (Some(0), Vec::new());
        }
        self.client = Some(client);
        Ok(answer)
    }
}
