//! What the page has written down about its battle on the network, and what it has yet to.

use std::cell::{Cell, RefCell};

use crate::base::storage::CrashCopy;
use crate::battle::files::backup::BackupFormat;
use crate::battle::model::backup::Backup;
use crate::battle::model::tournament::Tournament;
use crate::widgets::debounce::DebouncedWrite;

/// The crash copy, and the last tournament.
#[derive(Default)]
pub(super) struct BackupState {
    /// What the copy is to hold; `None` once there is nothing to go back to.
    pub(super) latest: RefCell<Option<Backup>>,
    /// What it held at the last write.
    pub(super) written: RefCell<Option<Backup>>,
    pub(super) copy: RefCell<Option<CrashCopy<BackupFormat>>>,
    /// The last tournament that this profile hosted, and that got as far as its first round.
    pub(super) tournament: RefCell<Option<Tournament>>,
    /// Whether that has changed since it was written.
    pub(super) has_new_results: Cell<bool>,
    pub(super) writes: DebouncedWrite,
}
