//! The environment variables that Recreio sets for itself, and what the user had in them.

use std::env;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

/// A variable's name, and its value if it is set.
type Variable = (&'static str, Option<OsString>);

static ORIGINALS: Mutex<Vec<Variable>> = Mutex::new(Vec::new());

/// Sets a variable for this process. Must run once for a `name`, before any other thread starts.
pub(crate) fn set(name: &'static str, value: &str) {
    let mut originals = ORIGINALS.lock().unwrap_or_else(PoisonError::into_inner);
    originals.push((name, env::var_os(name)));
    // SAFETY: no other thread exists yet, so nothing reads the environment meanwhile.
    #[allow(unsafe_code)]
    unsafe {
        env::set_var(name, value);
    }
}

/// Each variable that was [`set`], as the user had it, which is how other programs should get it.
pub(crate) fn originals() -> Vec<Variable> {
    let originals = ORIGINALS.lock().unwrap_or_else(PoisonError::into_inner);
    originals.clone()
}
