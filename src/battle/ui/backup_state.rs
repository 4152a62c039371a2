//! What the page has written down about its battle on the network, and what it has yet to.

use std::cell::RefCell;

use crate::base::storage::CrashCopy;
use crate::battle::files::backup::BackupFormat;
use crate::battle::files::results::{KeptTournament, KeptTournaments};
use crate::battle::model::backup::Backup;
use crate::widgets::debounce::DebouncedWrite;

/// The crash copy, and the tournaments' results.
#[derive(Default)]
pub(super) struct BackupState {
    /// What the copy is to hold; `None` once there is nothing to go back to.
    pub(super) latest: RefCell<Option<Backup>>,
    /// What it held at the last write.
    pub(super) written: RefCell<Option<Backup>>,
    pub(super) copy: RefCell<Option<CrashCopy<BackupFormat>>>,
    /// The tournaments that this profile hosted, and that got as far as their first round.
    pub(super) tournaments: RefCell<KeptTournaments>,
    /// The one that has changed since they were written.
    pub(super) unwritten: RefCell<Option<KeptTournament>>,
    pub(super) writes: DebouncedWrite,
}
