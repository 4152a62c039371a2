//! A time limit, for the page to count down.

/// Seconds that began to run when the update that brought them arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Countdown {
    pub(crate) seconds: u64,
    /// The number of that update, which tells a countdown from an equal one before it.
    pub(super) update: u64,
}
