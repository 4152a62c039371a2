//! Who is in a tournament: arrivals, departures and names.

use std::mem;

use super::{MAX_PRESENT, MAX_PUPILS, Pupil, PupilId, Tournament};
use crate::battle::model::name::Name;
use crate::battle::model::token::Token;
use crate::battle::model::view::Refusal;

impl Tournament {
    /// The pupil `id`.
    pub(crate) fn pupil(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    /// What `player` is called, who is the computer if `None`.
    pub(crate) fn name_of(&self, player: Option<PupilId>) -> &Name {
        let pupil = player.and_then(|id| self.pupil(id));
        pupil.map_or(&self.computer, |pupil| &pupil.name)
    }

    /// How many pupils are in the room.
    pub(crate) fn present(&self) -> usize {
        self.pupils.iter().filter(|it| it.is_present).count()
    }

    /// Takes in a newcomer, who plays from the next round on.
    pub(crate) fn enrol(
        &mut self,
        name: &Name,
        token: Token,
        lot: u32,
    ) -> Result<PupilId, Refusal> {
        if !self.is_open {
            return Err(Refusal::DoorClosed);
        }
        if self.present() >= MAX_PRESENT || self.pupils.len() >= MAX_PUPILS {
            return Err(Refusal::ClassFull);
        }
        self.last_id = self.last_id.wrapping_add(1);
        let id = PupilId(self.last_id);
        self.pupils.push(Pupil {
            id,
            name: self.free_name(name, id),
            token,
            lot,
            is_removed: false,
            is_present: true,
        });
        Ok(id)
    }

    /// Takes back the pupil with `token`, even through a closed door; `None` if there is none.
    pub(crate) fn readmit(&mut self, token: Token) -> Option<Result<&Pupil, Refusal>> {
        let is_full = self.present() >= MAX_PRESENT;
        let pupil = self.pupils.iter_mut().find(|it| it.token == token)?;
        Some(match pupil {
            Pupil {
                is_removed: true, ..
            } => Err(Refusal::Removed),
            _ if is_full => Err(Refusal::ClassFull),
            _ => {
                pupil.is_present = true;
                Ok(pupil)
            }
        })
    }

    /// Takes note that `id` has gone. Their results stay, and they may come back to them.
    pub(crate) fn leave(&mut self, id: PupilId) {
        if !self.has_played(id) {
            self.pupils.retain(|pupil| pupil.id != id);
        } else if let Some(pupil) = self.pupil_mut(id) {
            pupil.is_present = false;
        }
    }

    /// Like [`Self::leave`], for good.
    pub(crate) fn remove(&mut self, id: PupilId) {
        self.leave(id);
        if let Some(pupil) = self.pupil_mut(id) {
            pupil.is_removed = true;
        }
    }

    /// Calls `id` by `name`, or as near to it as is free.
    pub(crate) fn rename(&mut self, id: PupilId, name: &Name) {
        let name = self.free_name(name, id);
        if let Some(pupil) = self.pupil_mut(id) {
            pupil.name = name;
        }
    }

    /// Takes the pupil `id`, who is in the room, for the one called `name`, who is not: they have
    /// changed computers. Gives that one, if there is one.
    pub(crate) fn recognise(&mut self, id: PupilId, name: &Name) -> Option<PupilId> {
        let place = self
            .pupils
            .iter()
            .position(|it| it.id == id && it.is_present)?;
        let is_missed = |it: &Pupil| !it.is_present && !it.is_removed && it.name.reads_as(name);
        let missed = self.pupils.iter().position(is_missed)?;
        let [newcomer, missed] = self.pupils.get_disjoint_mut([place, missed]).ok()?;
        mem::swap(&mut newcomer.token, &mut missed.token);
        missed.is_present = true;
        let missed = missed.id;
        self.remove(id);
        Some(missed)
    }

    /// Takes note that nobody is in the room, as when its host starts again.
    pub(crate) fn mark_all_away(&mut self) {
        self.pupils.iter_mut().for_each(|it| it.is_present = false);
    }

    /// Whether `id` has been paired in any game.
    pub(super) fn has_played(&self, id: PupilId) -> bool {
        let mut games = self.rounds.iter().flatten().chain(&self.final_game);
        games.any(|game| game.seat_of(id).is_some())
    }

    /// The pupil `id`, to be changed.
    fn pupil_mut(&mut self, id: PupilId) -> Option<&mut Pupil> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id)
    }

    /// `name`, numbered if anyone but `owner` has it.
    fn free_name(&self, name: &Name, owner: PupilId) -> Name {
        let others = self.pupils.iter().filter(|pupil| pupil.id != owner);
        name.apart_from(others.map(|pupil| &pupil.name).chain([&self.computer]))
    }
}
