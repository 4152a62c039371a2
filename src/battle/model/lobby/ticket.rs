//! What a server remembers so that a player's next connection goes on where the last one stopped.

use std::collections::VecDeque;

use crate::battle::model::protocol::{CloseReason, Notice, Token};

/// How many notices are kept. A match waits for its players, so none misses more than a round's.
const MAX_KEPT_NOTICES: usize = 32;

/// A player's right to rejoin, and how far each side of the conversation has come.
pub(super) struct Ticket {
    pub(super) token: Token,
    /// How many counted requests have arrived.
    pub(super) received: u64,
    /// Whether the player has no connection just now.
    pub(super) is_absent: bool,
    /// Why the match ended while they were absent.
    pub(super) close_reason: Option<CloseReason>,
    /// How many counted notices there have been, the last of which are in `recent`.
    sent: u64,
    recent: VecDeque<Notice>,
}

impl Ticket {
    /// A ticket with a new token.
    pub(super) fn new() -> Self {
        Self {
            token: Token::random(),
            received: 0,
            is_absent: false,
            close_reason: None,
            sent: 0,
            recent: VecDeque::new(),
        }
    }

    /// Keeps `notice`, if it is of a kind that must not be lost.
    pub(super) fn record(&mut self, notice: &Notice) {
        if notice.is_counted() {
            if self.recent.len() == MAX_KEPT_NOTICES {
                self.recent.pop_front();
            }
            self.recent.push_back(notice.clone());
            self.sent += 1;
        }
    }

    /// The notices after the first `count`; `None` if those were never sent, or are forgotten.
    pub(super) fn since(&self, count: u64) -> Option<Vec<Notice>> {
        let missed = usize::try_from(self.sent.checked_sub(count)?).ok()?;
        let first = self.recent.len().checked_sub(missed)?;
        Some(self.recent.range(first..).cloned().collect())
    }
}
