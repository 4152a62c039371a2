//! What a command says: its results on standard output, and its failure on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::base::messages::{file_error, one_line};

/// Why a command was refused or failed: a translated line that names the subject and the cause.
pub(super) struct Failure(pub(super) String);

impl Failure {
    /// The failure of `subject`, a file or an address, for the translated `cause`.
    pub(super) fn of(subject: impl Display, cause: impl Display) -> Self {
        Self(format!("{subject}: {cause}"))
    }
}

/// Writes one line to standard output. Unlike `println!`, it survives a closed pipe.
pub(super) fn print(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(|error| Failure::of("stdout", file_error(&error)))
}

/// Prints a `value` as one line of JSON.
pub(super) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(|error| Failure::of("JSON", error))?)
}

/// Writes one line to standard error, where a failure has nobody left to be told to.
pub(super) fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "recreio: {}", one_line(line));
}
