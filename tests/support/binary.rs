//! Which Recreio the window tests run.

use std::env;
use std::path::PathBuf;

/// The one that `RECREIO_BINARY` names, such as an installed one, or else the one just built.
pub(crate) fn binary() -> PathBuf {
    env::var_os("RECREIO_BINARY").map_or(env!("CARGO_BIN_EXE_recreio").into(), PathBuf::from)
}
