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
use super::timeouts::{ABSENCE_TIME, LINGER_TIME, SILENCE_TIME};
use crate::battle::model::address::Address;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{CloseReason, Notice, Request, Token};
use crate::battle::model::session::{ConnectionError, NetworkUpdate};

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
    client: Client<TcpStream>,
    is_disconnected: bool,
    token: Option<Token>,
    /// How many counted notices have arrived.
    notices_received: u64,
    /// Every counted request, in order.
    sent_requests: Vec<Request>,
}

impl RemoteClient {
    /// Connects to `address`.
    pub(super) async fn connect(address: &Address) -> Result<Self, ConnectionError> {
        let stream = client::connect(address).await?;
        Ok(Self {
            server: stream.peer_addr()?,
            client: Client::new(stream),
            is_disconnected: false,
            token: None,
            notices_received: 0,
            sent_requests: Vec::new(),
        })
    }

    /// Joins as `name`, then sends `requests` and passes on notices until it is over for good.
    pub(super) async fn play(
        &mut self,
        name: Name,
        requests: &Receiver<Request>,
        updates: &Sender<NetworkUpdate>,
    ) -> Result<Infallible, ConnectionError> {
        self.client.greet().await?;
        // A heartbeat before the name is what asks for a token.
        self.client.send(&Request::Ping).await?;
        self.client.send(&Request::Join(name)).await?;
        loop {
            let Err(error) = self.relay(requests, updates).await;
            if self.token.is_none()
                || matches!(error, ConnectionError::Closed(_) | ConnectionError::Garbled)
            {
                return Err(error);
            }
            self.is_disconnected = true;
            let _ = updates.send(NetworkUpdate::Reconnecting).await;
            let rejoined = timeout(ABSENCE_TIME, self.rejoin()).await;
            rejoined.map_err(|_| ConnectionError::Lost)??;
            let _ = updates.send(NetworkUpdate::Reconnected).await;
        }
    }

    /// Tells the server that the player is leaving on purpose, if it can be reached at once.
    pub(super) async fn leave(&mut self) {
        let leaving = async {
            if self.is_disconnected {
                self.try_to_rejoin().await?;
            }
            self.client.send(&Request::Leave).await?;
            // Closing with input unread would reset the connection, which looks like a cut.
            while self.token.is_some() {
                self.client.read_notice().await?;
            }
            Ok::<_, ConnectionError>(())
        };
        let _ = timeout(LINGER_TIME, leaving).await;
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
            tokio::select! {
                // What has arrived is read before the link is judged silent.
                biased;
                Ok(request) = requests.recv() => {
                    if request.is_counted() {
                        self.sent_requests.push(request.clone());
                    }
                    self.client.send(&request).await?;
                }
                () = &mut heartbeat => {
                    heartbeat.as_mut().reset(Instant::now() + HEARTBEAT_INTERVAL);
                    self.client.send(&Request::Ping).await?;
                }
                notice = self.client.read_notice() => {
                    match notice? {
                        Some(Notice::Ticket(token)) => self.token = Some(token),
                        Some(Notice::Pong) | None => {}
                        Some(notice) => {
                            self.notices_received += u64::from(notice.is_counted());
                            let _ = updates.send(NetworkUpdate::Notice(notice)).await;
                        }
                    }
                    silence.as_mut().reset(Instant::now() + SILENCE_TIME);
                }
                () = &mut silence => return Err(ConnectionError::Lost),
            }
        }
    }

    /// Tries to rejoin until it works, or is sure not to.
    async fn rejoin(&mut self) -> Result<(), ConnectionError> {
        let mut refused = 0;
        while refused < MAX_REFUSED_ATTEMPTS {
            sleep(RETRY_PAUSE).await;
            match timeout(ATTEMPT_TIME, self.try_to_rejoin()).await {
                Ok(Ok(())) => return Ok(()),
                Ok(Err(error @ (ConnectionError::Closed(_) | ConnectionError::Garbled))) => {
                    return Err(error);
                }
                Ok(Err(ConnectionError::Refused)) => refused += 1,
                _ => refused = 0,
            }
        }
        Err(ConnectionError::Closed(CloseReason::HostLeft))
    }

    /// Shows the token on a new connection, and says again what the server did not get.
    async fn try_to_rejoin(&mut self) -> Result<(), ConnectionError> {
        let (token, notices_received) = (
            self.token.ok_or(ConnectionError::Lost)?,
            self.notices_received,
        );
        let stream = TcpStream::connect(self.server).await?;
        stream.set_nodelay(true)?;
        let mut client = Client::new(stream);
        client.greet().await?;
        client
            .send(&Request::Rejoin {
                token,
                notices_received,
            })
            .await?;
        let received = loop {
            if let Some(Notice::Rejoined(received)) = client.read_notice().await? {
                break usize::try_from(received).map_err(|_| ConnectionError::Garbled)?;
            }
        };
        for request in self
            .sent_requests
            .get(received..)
            .ok_or(ConnectionError::Garbled)?
        {
            client.send(request).await?;
        }
        (self.client, self.is_disconnected) = (client, false);
        Ok(())
    }
}
