//! The team that a player is putting together against a trainer.

use super::trainer::Trainer;
use crate::battle::model::species::Species;

/// Different species, at most as many as the trainer has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TeamDraft {
    trainer: Trainer,
    members: Vec<Species>,
}

impl TeamDraft {
    /// A draft against `trainer`, which starts with as much of the `last` team as fits.
    pub(crate) fn new(trainer: Trainer, last: &[Species]) -> Self {
        let mut members = Vec::new();
        for &species in last {
            if !members.contains(&species) {
                members.push(species);
            }
        }
        members.truncate(trainer.team().len());
        Self { trainer, members }
    }

    /// Whom the team is to face.
    pub(crate) fn trainer(&self) -> Trainer {
        self.trainer
    }

    /// The creatures, in the order in which they were chosen.
    pub(crate) fn members(&self) -> &[Species] {
        &self.members
    }

    /// How many more creatures it takes to battle.
    pub(crate) fn missing(&self) -> usize {
        self.trainer.team().len() - self.members.len()
    }

    /// Takes `species` out, or puts it in. In a full team it replaces the one chosen longest ago,
    /// so that no press goes unanswered.
    pub(crate) fn toggle(&mut self, species: Species) {
        if self.members.contains(&species) {
            self.members.retain(|&member| member != species);
            return;
        }
        if self.missing() == 0 {
            self.members.remove(0);
        }
        self.members.push(species);
    }
}
