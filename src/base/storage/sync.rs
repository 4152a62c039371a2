//! The last step of every write.

use std::fs::File;
use std::io::{self, ErrorKind, Write};

/// Writes `bytes` to `file`, waits until the disk has them, and closes it.
pub(super) fn write_and_sync(mut file: File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.sync_all().or_else(|error| match error.kind() {
        // The ways in which a file system says that it has no such thing as a sync.
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    })
}
