//! The server's end of one connection: carries lines both ways, and keeps its time limits.

use std::io;
use std::pin::pin;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc::{Receiver, Sender};
use tokio::time::{sleep, timeout};

use super::lines::Lines;
use crate::battle::lobby::PeerId;

/// How long a peer has to give its name; enough to type it by hand.
pub(super) const INTRODUCTION_TIME: Duration = Duration::from_secs(60);
/// How long a peer may leave its output unread once the system's buffers are full.
pub(super) const WRITE_TIME: Duration = Duration::from_secs(10);
/// How long a closing connection waits for the peer to close too.
pub(super) const LINGER_TIME: Duration = Duration::from_secs(1);
/// The most lines that go out in one write.
const BATCH: usize = 64;

/// What a connection tells the server.
pub(super) enum Input {
    Line(String),
    IntroductionOver,
    Gone,
}

/// Serves `stream` until it ends or the server closes `outbox`.
pub(super) async fn run(
    id: PeerId,
    stream: impl AsyncRead + AsyncWrite,
    inbox: Sender<(PeerId, Input)>,
    mut outbox: Receiver<String>,
) {
    let (reader, mut writer) = tokio::io::split(stream);
    let mut lines = Lines::new(reader);
    let mut introduction = pin!(sleep(INTRODUCTION_TIME));
    let (mut is_new, mut is_reading) = (true, true);
    let mut batch = Vec::new();
    loop {
        let input = tokio::select! {
            // Writing first means that a peer who floods us is slowed by its own answers.
            biased;
            count = outbox.recv_many(&mut batch, BATCH) => {
                if count == 0 {
                    break;
                }
                if write(&mut writer, &mut batch).await.is_ok() {
                    continue;
                }
                let _ = inbox.send((id, Input::Gone)).await;
                return;
            }
            () = &mut introduction, if is_new => {
                is_new = false;
                Input::IntroductionOver
            }
            // After the input ends, the answers to its last lines are still written.
            line = lines.next(), if is_reading => {
                is_reading = line.is_ok();
                line.map_or(Input::Gone, Input::Line)
            }
        };
        // This fails only while the server stops, which closes the outbox too.
        let _ = inbox.send((id, input)).await;
    }
    // Closing with input unread would reset the connection, and could cost the peer our last lines.
    let _ = writer.shutdown().await;
    let _ = timeout(LINGER_TIME, lines.discard_rest()).await;
}

/// Writes the lines of `batch` in one go, and empties it.
async fn write(writer: &mut (impl AsyncWrite + Unpin), batch: &mut Vec<String>) -> io::Result<()> {
    let text: String = batch.drain(..).collect();
    timeout(WRITE_TIME, writer.write_all(text.as_bytes())).await?
}
