//! The client: connects, agrees on the extended protocol, and carries messages both ways.

use std::convert::Infallible;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadHalf, WriteHalf};
use tokio::net::{TcpStream, lookup_host};
use tokio::time::timeout;

use super::lines::Lines;
use crate::battle::model::address::Address;
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{Notice, Request, VERSION};
use crate::battle::model::session::{Trouble, Update};

/// How long each step of getting in may take: the look-up, each address, the greeting.
const PATIENCE: Duration = Duration::from_secs(8);

/// Connects to the first of the host's IP addresses that answers.
pub(super) async fn connect(address: &Address) -> Result<TcpStream, Trouble> {
    let lookup = timeout(PATIENCE, lookup_host((address.host.as_str(), address.port))).await;
    let mut trouble = Trouble::UnknownHost;
    for candidate in lookup.into_iter().flatten().flatten() {
        let failure = match timeout(PATIENCE, TcpStream::connect(candidate)).await {
            Ok(Ok(stream)) => {
                stream.set_nodelay(true)?;
                return Ok(stream);
            }
            Ok(Err(error)) => error.into(),
            Err(_) => Trouble::TimedOut,
        };
        // A refusal says the most: the computer is there, whatever its other addresses do.
        if trouble != Trouble::Refused {
            trouble = failure;
        }
    }
    Err(trouble)
}

/// A connection to a server.
pub(super) struct Client<S> {
    lines: Lines<ReadHalf<S>>,
    writer: WriteHalf<S>,
}

impl<S: AsyncRead + AsyncWrite> Client<S> {
    /// A client that has said nothing on `stream` yet.
    pub(super) fn new(stream: S) -> Self {
        let (reader, writer) = tokio::io::split(stream);
        Self {
            lines: Lines::new(reader),
            writer,
        }
    }

    /// Joins as `name`, then sends `requests` and passes on notices until something ends it.
    pub(super) async fn play(
        &mut self,
        name: Name,
        requests: &Receiver<Request>,
        updates: &Sender<Update>,
    ) -> Result<Infallible, Trouble> {
        self.greet().await?;
        self.send(&Request::Join(name)).await?;
        loop {
            tokio::select! {
                Ok(request) = requests.recv() => self.send(&request).await?,
                notice = self.hear() => if let Some(notice) = notice? {
                    let _ = updates.send(Update::Notice(notice)).await;
                },
            }
        }
    }

    /// The next line's notice, if it is one to act on. A call that is cancelled loses nothing.
    pub(super) async fn hear(&mut self) -> Result<Option<Notice>, Trouble> {
        match Notice::parse(&self.lines.next().await?).map_err(|_| Trouble::Garbled)? {
            Some(Notice::Farewell(farewell)) => Err(Trouble::Farewell(farewell)),
            notice => Ok(notice),
        }
    }

    /// Makes sure that the other end is a Recreio server, before it is given the player's name.
    pub(super) async fn greet(&mut self) -> Result<(), Trouble> {
        self.send(&Request::Hello(VERSION)).await?;
        match timeout(PATIENCE, self.lines.next()).await {
            Ok(Ok(line)) if Notice::parse(&line) == Ok(Some(Notice::Welcome(VERSION))) => Ok(()),
            _ => Err(Trouble::NotRecreio),
        }
    }

    /// Writes `request`.
    pub(super) async fn send(&mut self, request: &Request) -> Result<(), Trouble> {
        let line = format!("{request}\n");
        let written = timeout(PATIENCE, self.writer.write_all(line.as_bytes())).await;
        Ok(written.map_err(|_| Trouble::Lost)??)
    }
}
