//! The client: connects, agrees on the extended protocol, and carries messages both ways.

use std::convert::Infallible;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadHalf, WriteHalf};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;

use super::lines::LineReader;
use crate::battle::model::address::Address;
use crate::battle::model::protocol::{Notice, Request, VERSION};
use crate::battle::model::session::{ConnectionError, NetworkUpdate};

/// How long each step of getting in may take: the look-up, each address, the greeting.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);

/// Connects to the first of the host's IP addresses that answers.
pub(super) async fn connect(address: &Address) -> Result<TcpStream, ConnectionError> {
    let lookup = timeout(
        CONNECT_TIMEOUT,
        lookup_host((address.host.as_str(), address.port)),
    )
    .await;
    let mut error = ConnectionError::UnknownHost;
    for candidate in lookup.into_iter().flatten().flatten() {
        let failure = match timeout(CONNECT_TIMEOUT, TcpStream::connect(candidate)).await {
            Ok(Ok(stream)) => {
                stream.set_nodelay(true)?;
                return Ok(stream);
            }
            Ok(Err(error)) => error.into(),
            Err(_) => ConnectionError::TimedOut,
        };
        // A refusal says the most: the computer is there, whatever its other addresses do.
        if error != ConnectionError::Refused {
            error = failure;
        }
    }
    Err(error)
}

/// A connection to a server.
pub(super) struct Client<S> {
    lines: LineReader<ReadHalf<S>>,
    writer: WriteHalf<S>,
}

impl<S: AsyncRead + AsyncWrite> Client<S> {
    /// A client that has said nothing on `stream` yet.
    pub(super) fn new(stream: S) -> Self {
        let (reader, writer) = tokio::io::split(stream);
        Self {
            lines: LineReader::new(reader),
            writer,
        }
    }

    /// Comes in with `entry`, then sends `requests` and passes on notices until something ends it.
    pub(super) async fn play(
        &mut self,
        entry: Request,
        requests: &Receiver<Request>,
        updates: &Sender<NetworkUpdate>,
    ) -> Result<Infallible, ConnectionError> {
        self.greet().await?;
        self.send(&entry).await?;
        loop {
            tokio::select! {
                Ok(request) = requests.recv() => self.send(&request).await?,
                notice = self.read_notice() => if let Some(notice) = notice? {
                    let _ = updates.send(NetworkUpdate::Notice(notice)).await;
                },
            }
        }
    }

    /// The next line's notice, if it is one to act on. A call that is cancelled loses nothing.
    pub(super) async fn read_notice(&mut self) -> Result<Option<Notice>, ConnectionError> {
        match Notice::parse(&self.lines.next().await?).map_err(|_| ConnectionError::Garbled)? {
            Some(Notice::Close(reason)) => Err(ConnectionError::Closed(reason)),
            notice => Ok(notice),
        }
    }

    /// Makes sure that the other end is a Recreio server, before it is given the player's name.
    /// Gives the version that both speak.
    pub(super) async fn greet(&mut self) -> Result<u32, ConnectionError> {
        self.send(&Request::Hello(VERSION)).await?;
        let line = timeout(CONNECT_TIMEOUT, self.lines.next()).await;
        match line.map(|line| line.map(|line| Notice::parse(&line))) {
            Ok(Ok(Ok(Some(Notice::Welcome(version @ ..=VERSION))))) => Ok(version),
            _ => Err(ConnectionError::NotRecreio),
        }
    }

    /// Writes `request`.
    pub(super) async fn send(&mut self, request: &Request) -> Result<(), ConnectionError> {
        let line = format!("{request}\n");
        let written = timeout(CONNECT_TIMEOUT, self.writer.write_all(line.as_bytes())).await;
        Ok(written.map_err(|_| ConnectionError::Lost)??)
    }
}
