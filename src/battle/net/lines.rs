//! Reads a stream line by line, in bounded memory.

use std::io::{self, ErrorKind};

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};

use crate::battle::model::protocol::{self, MAX_LINE_LENGTH};

/// The longest line with its CRLF.
const MAX_BYTES: usize = MAX_LINE_LENGTH + 2;

/// The lines of a stream.
pub(super) struct LineReader<R> {
    reader: BufReader<R>,
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
}

impl<R: AsyncRead + Unpin> LineReader<R> {
    /// The lines of `stream`.
    pub(super) fn new(stream: R) -> Self {
        Self {
            reader: BufReader::with_capacity(MAX_BYTES, stream),
            partial: Vec::new(),
        }
    }

    /// The next line, without its ending. A call that is cancelled loses nothing.
    ///
    /// Fails with `UnexpectedEof` at the end of the stream, and `InvalidData` at a line too long.
    pub(super) async fn next(&mut self) -> io::Result<String> {
        let room = MAX_BYTES.saturating_sub(self.partial.len()) as u64;
        (&mut self.reader)
            .take(room)
            .read_until(b'\n', &mut self.partial)
            .await?;
        let bytes = std::mem::take(&mut self.partial);
        let line = bytes
            .strip_suffix(b"\r\n")
            .or_else(|| bytes.strip_suffix(b"\n"));
        match line {
            Some(line) if line.len() <= MAX_LINE_LENGTH => Ok(protocol::decode(line)),
            _ if bytes.len() > MAX_LINE_LENGTH => Err(ErrorKind::InvalidData.into()),
            _ => Err(ErrorKind::UnexpectedEof.into()),
        }
    }

    /// Throws away whatever still comes, until the stream ends.
    pub(super) async fn discard_rest(&mut self) {
        let _ = tokio::io::copy_buf(&mut self.reader, &mut tokio::io::sink()).await;
    }
}
