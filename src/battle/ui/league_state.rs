//! What the page knows about the league.

use std::cell::{OnceCell, RefCell};

use super::league::{LeagueScreens, LeagueStep};
use crate::battle::model::league::LeagueProgress;
use crate::widgets::debounce::DebouncedWrite;

/// The player's progress, and the screens that show it.
#[derive(Default)]
pub(super) struct LeagueState {
    /// What shows while there is no battle; `None` outside the league.
    pub(super) step: RefCell<Option<LeagueStep>>,
    pub(super) progress: RefCell<LeagueProgress>,
    pub(super) screens: OnceCell<LeagueScreens>,
    /// Keeps the reads and writes of the file in order.
    pub(super) file_queue: DebouncedWrite,
}
