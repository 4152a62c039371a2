//! A pack in the making, with every change that can be undone.

use std::sync::{Arc, OnceLock};

use super::text::{self, MAX_PACK_BYTES, MAX_PACK_LEVELS, PackEntry, PackFault, PackText};
use crate::base::history::History;
use crate::maze::model::{Level, LevelError, Solvability};

/// Follows one level of a draft as it is moved and changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EntryId(usize);

/// One level of a draft.
#[derive(Debug)]
pub(crate) struct DraftEntry {
    pub(crate) id: EntryId,
    pub(crate) entry: PackEntry,
    pub(crate) level: Result<Arc<Level>, LevelError>,
    /// Whether it is proven that the level cannot be finished, once the solver has had a look.
    pub(crate) is_impossible: OnceLock<bool>,
}

impl DraftEntry {
    /// `entry`, read once for all the states that share it.
    fn new(id: EntryId, entry: PackEntry) -> Arc<Self> {
        let level = entry.read().map(|playable| playable.level);
        let is_impossible = OnceLock::new();
        Arc::new(Self {
            id,
            entry,
            level,
            is_impossible,
        })
    }

    /// Has the solver look at its level, for as long as it may `keep_going`.
    pub(crate) fn check(&self, keep_going: &dyn Fn() -> bool) {
        let solvability = self
            .level
            .clone()
            .map(|level| Solvability::of(level, keep_going));
        _ = self
            .is_impossible
            .set(solvability == Ok(Solvability::Impossible));
    }

    /// Whether it is known that a pupil could not finish it.
    pub(crate) fn is_faulty(&self) -> bool {
        self.level.is_err() || self.is_impossible.get() == Some(&true)
    }
}

/// One state of a draft.
#[derive(Clone, Debug)]
struct DraftState {
    name: String,
    entries: Vec<Arc<DraftEntry>>,
}

impl DraftState {
    /// The text of its file.
    fn text(&self) -> String {
        text::write(&self.name, self.entries.iter().map(|it| &it.entry))
    }
}

/// The one kind of change whose steps are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Typing;

/// The pack in the editor.
#[derive(Debug)]
pub(crate) struct PackDraft {
    history: History<DraftState, Typing>,
    /// How many ids have been given out.
    ids: usize,
}

impl Default for PackDraft {
    fn default() -> Self {
        Self::new(PackText::default())
    }
}

impl PackDraft {
    /// A draft of `pack`, with nothing to undo. Its bad levels stay, to be mended.
    pub(crate) fn new(PackText { name, entries }: PackText) -> Self {
        let ids = entries.len();
        let numbered = (0..).map(EntryId).zip(entries);
        let entries = numbered
            .map(|(id, entry)| DraftEntry::new(id, entry))
            .collect();
        Self {
            history: History::new(DraftState { name, entries }),
            ids,
        }
    }

    /// The text of its file.
    pub(crate) fn text(&self) -> String {
        self.history.present().text()
    }

    /// Its name, as it was typed.
    pub(crate) fn name(&self) -> &str {
        &self.history.present().name
    }

    /// Its levels, in order.
    pub(crate) fn entries(&self) -> &[Arc<DraftEntry>] {
        &self.history.present().entries
    }

    /// The place of the level `id`, if it is in the pack.
    pub(crate) fn position(&self, id: EntryId) -> Option<usize> {
        self.entries().iter().position(|entry| entry.id == id)
    }

    /// Changes its name.
    pub(crate) fn set_name(&mut self, name: &str) {
        if name != self.name() {
            let mut state = self.history.present().clone();
            name.clone_into(&mut state.name);
            self.history.commit(state, Some(Typing));
        }
    }

    /// Adds `entries` at the end, all or none, and gives the id of the last.
    pub(crate) fn add(&mut self, entries: Vec<PackEntry>) -> Result<EntryId, PackFault> {
        if entries.is_empty() {
            return Err(PackFault::NoLevels);
        }
        let mut state = self.history.present().clone();
        for entry in entries {
            self.ids += 1;
            state
                .entries
                .push(DraftEntry::new(EntryId(self.ids), entry));
        }
        self.commit_within_limits(state).map(|()| EntryId(self.ids))
    }

    /// Puts `entry` in the place of the level `id`, or at the end if that has been removed.
    pub(crate) fn replace(&mut self, id: EntryId, entry: PackEntry) -> Result<EntryId, PackFault> {
        let mut state = self.history.present().clone();
        match state.entries.iter_mut().find(|old| old.id == id) {
            Some(old) => *old = DraftEntry::new(id, entry.replacing(&old.entry)),
            None => return self.add(vec![entry]),
        }
        self.commit_within_limits(state).map(|()| id)
    }

    /// Has the levels at two places change places, if both are in the pack.
    pub(crate) fn swap(&mut self, one: usize, other: usize) {
        if one.max(other) < self.entries().len() {
            let mut state = self.history.present().clone();
            state.entries.swap(one, other);
            self.history.commit(state, None);
        }
    }

    /// Takes out the level at `index`.
    pub(crate) fn remove(&mut self, index: usize) {
        if index < self.entries().len() {
            let mut state = self.history.present().clone();
            state.entries.remove(index);
            self.history.commit(state, None);
        }
    }

    /// Whether there is a change to undo.
    pub(crate) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a change to redo.
    pub(crate) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes back the last change.
    pub(crate) fn undo(&mut self) {
        self.history.undo();
    }

    /// Makes again the last change taken back.
    pub(crate) fn redo(&mut self) {
        self.history.redo();
    }

    /// Takes `state`, unless its file could not be opened again.
    fn commit_within_limits(&mut self, state: DraftState) -> Result<(), PackFault> {
        if state.entries.len() > MAX_PACK_LEVELS {
            return Err(PackFault::TooManyLevels);
        }
        if state.text().len() > MAX_PACK_BYTES {
            return Err(PackFault::TooLarge);
        }
        self.history.commit(state, None);
        Ok(())
    }
}
