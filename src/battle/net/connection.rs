//! The server's end of one connection: carries lines both ways, and keeps its time limits.

use std::io::{self, ErrorKind};
use std::pin::pin;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc::{Receiver, Sender};
use tokio::time::{Instant, sleep, timeout};

use super::lines::LineReader;
use super::timeouts::{LINGER_TIME, SILENCE_TIME};
use crate::battle::model::lobby::PeerId;

/// How long a peer has to give its name; enough to type it by hand.
pub(super) const INTRODUCTION_TIME: Duration = Duration::from_secs(60);
/// How long a peer may leave its output unread once the system's buffers are full.
pub(super) const WRITE_TIME: Duration = Duration::from_secs(10);

/// What a connection tells the server.
pub(super) enum ConnectionEvent {
    Line(String),
    LineTooLong,
    IntroductionOver,
    Gone,
}

/// What the server tells a connection.
pub(super) enum ConnectionCommand {
    /// Whole lines, to be written at once.
    Text(String),
    /// From now on, silence means that the link is dead.
    Watch,
    /// The socket is of no more use, but its player may come back on another.
    Hold,
}

/// Serves `stream` until the server closes `outbox`.
pub(super) async fn run(
    id: PeerId,
    stream: impl AsyncRead + AsyncWrite,
    inbox: Sender<(PeerId, ConnectionEvent)>,
    mut outbox: Receiver<ConnectionCommand>,
) {
    if relay(id, stream, &inbox, &mut outbox).await.is_err() {
        let _ = inbox.send((id, ConnectionEvent::Gone)).await;
    }
    // A kept seat keeps this task, and so counts towards the limit on connections.
    while outbox.recv().await.is_some() {}
}

/// Carries lines until the server is done with `stream`, or fails as soon as the link is dead.
async fn relay(
    id: PeerId,
    stream: impl AsyncRead + AsyncWrite,
    inbox: &Sender<(PeerId, ConnectionEvent)>,
    outbox: &mut Receiver<ConnectionCommand>,
) -> io::Result<()> {
    let (reader, mut writer) = tokio::io::split(stream);
    let mut lines = LineReader::new(reader);
    let mut introduction = pin!(sleep(INTRODUCTION_TIME));
    let mut silence = pin!(sleep(SILENCE_TIME));
    let (mut is_new, mut is_reading, mut is_watched) = (true, true, false);
    loop {
        let event = tokio::select! {
            // Writing first means that a peer who floods us is slowed by its own answers.
            biased;
            command = outbox.recv() => {
                match command {
                    Some(ConnectionCommand::Text(text)) => {
                        timeout(WRITE_TIME, writer.write_all(text.as_bytes())).await??;
                    }
                    Some(ConnectionCommand::Watch) => is_watched = true,
                    Some(ConnectionCommand::Hold) | None => break,
                }
                continue;
            }
            () = &mut introduction, if is_new => {
                is_new = false;
                ConnectionEvent::IntroductionOver
            }
            // After the input ends, the answers to its last lines are still written.
            line = lines.next(), if is_reading => {
                is_reading = line.is_ok();
                silence.as_mut().reset(Instant::now() + SILENCE_TIME);
                match line {
                    Ok(line) => ConnectionEvent::Line(line),
                    Err(error) if error.kind() == ErrorKind::InvalidData => ConnectionEvent::LineTooLong,
                    Err(_) => ConnectionEvent::Gone,
                }
            }
            () = &mut silence, if is_watched => return Err(ErrorKind::TimedOut.into()),
        };
        // This fails only while the server stops, which closes the outbox too.
        let _ = inbox.send((id, event)).await;
    }
    // Closing with input unread would reset the connection, and could cost the peer our last lines.
    let _ = writer.shutdown().await;
    let _ = timeout(LINGER_TIME, lines.discard_rest()).await;
    Ok(())
}
