//! How far rooms are announced and looked for, which `RECREIO_DISCOVERY` decides.

use std::env;
use std::ffi::OsStr;

/// Where discovery may send and listen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Off,
    Loopback,
    Network,
}

impl Scope {
    /// The scope of this process. Unit tests host rooms too, and those are never announced.
    pub(super) fn current() -> Self {
        if cfg!(test) {
            return Self::Off;
        }
        Self::of(env::var_os("RECREIO_DISCOVERY").as_deref())
    }

    /// The scope for the variable's `value`. Whoever mistyped it wanted less traffic, not more.
    fn of(value: Option<&OsStr>) -> Self {
        match value {
            None => Self::Network,
            Some(value) if value == "loopback" => Self::Loopback,
            Some(_) => Self::Off,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unset_variable_reaches_the_network() {
        assert_eq!(Scope::of(None), Scope::Network);
        assert_eq!(Scope::of(Some("loopback".as_ref())), Scope::Loopback);
        for value in ["off", "", "Loopback", "on"] {
            assert_eq!(Scope::of(Some(value.as_ref())), Scope::Off, "{value}");
        }
    }
}
