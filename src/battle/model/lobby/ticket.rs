//! What a server remembers so that a player's next connection goes on where the last one stopped.

use std::collections::VecDeque;

use crate::battle::model::protocol::{CloseReason, Notice, Request};
use crate::battle::model::token::Token;

/// How many notices are kept. With no clock, nobody misses more than a round's.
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
    /// Whether the player's counts may be from before these were last set to 0.
    is_out_of_step: bool,
}

impl Ticket {
    /// A ticket with `token`, for a player who is there.
    pub(super) fn new(token: Token) -> Self {
        Self {
            token,
            received: 0,
            is_absent: false,
            close_reason: None,
            sent: 0,
            recent: VecDeque::new(),
            is_out_of_step: false,
        }
    }

    /// A ticket for a player who got `token` before the server was restarted.
    pub(super) fn reissued(token: Token) -> Self {
        Self {
            is_absent: true,
            is_out_of_step: true,
            ..Self::new(token)
        }
    }

    /// Sets both counts to 0, and gives the notice that says so.
    pub(super) fn restart(&mut self) -> Notice {
        *self = Self {
            is_out_of_step: true,
            ..Self::new(self.token)
        };
        Notice::Restarted
    }

    /// Takes note of `request`. A client sends none before it has heard of a restart.
    pub(super) fn count(&mut self, request: &Request) {
        self.received += u64::from(request.is_counted());
        self.is_out_of_step = false;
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
        let count = Some(count).filter(|_| !self.is_out_of_step)?;
        let missed = usize::try_from(self.sent.checked_sub(count)?).ok()?;
        let first = self.recent.len().checked_sub(missed)?;
        Some(self.recent.range(first..).cloned().collect())
    }
}
