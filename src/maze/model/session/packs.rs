//! The packs that a session offers, and the results of one of them.

use std::mem;

use super::{Effect, Session};
use crate::maze::model::{Command, Mode, Pack, PackId, Report, Run, Screen, Source};

impl Session {
    /// The packs in the chooser.
    pub(crate) fn packs(&self) -> &[Pack] {
        &self.packs
    }

    /// The pack `id`, if it is in the chooser.
    pub(crate) fn pack(&self, id: PackId) -> Option<&Pack> {
        self.packs.iter().find(|pack| pack.id == id)
    }

    /// The results that were last asked for.
    pub(crate) fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// Offers `packs` in place of those before. Their games in hand go on in the new versions.
    pub(crate) fn set_packs(&mut self, packs: Vec<Pack>) -> Effect {
        let effect = self.keeping_highlight(|session| {
            session.packs = packs;
            let shelved = mem::take(&mut session.progress.shelved).into_iter();
            let updated = shelved.filter_map(|run| match run.source() {
                Source::Pack(_) => run.save()?.restore(&session.campaign, &session.packs),
                _ => Some(run),
            });
            session.progress.shelved = updated.collect();
        });
        match self.screen {
            Screen::Pack(id) if self.pack(id).is_none() => self.execute(Command::ChooseLevel),
            _ => effect,
        }
    }

    /// Puts away a pack's game that is being played, since that pack may be about to change.
    pub(crate) fn leave_pack(&mut self) -> Effect {
        match self.run.as_ref().map(Run::source) {
            Some(Source::Pack(_)) => self.begin(None),
            _ => Effect::Nothing,
        }
    }

    /// Shows the chooser from its top, where the newest pack is, with the highlight on the
    /// campaign's first level if that is in sight.
    pub(super) fn show_chooser(&mut self) -> Effect {
        let effect = self.show(Screen::Chooser);
        self.select_command(Command::StartAt(0));
        if self.rows_in_sight().start > 0 {
            self.select(0);
        }
        effect
    }

    /// Shows the levels of the pack `id`, with the highlight on its game in hand, or else on the
    /// first that has no star.
    pub(super) fn show_pack(&mut self, id: PackId) -> Option<Effect> {
        let mut levels = self.pack(id)?.campaign.levels().iter();
        let unsolved = levels.position(|level| self.record(level).is_none());
        let effect = self.leave_for(Screen::Pack(id));
        self.select_command(Command::StartPack(id, unsolved.unwrap_or(0)));
        self.select_command(Command::Continue(Mode::Pack(id)));
        Some(effect)
    }

    /// Starts the pack `id` at the level with this `index`.
    pub(super) fn start_pack(&mut self, id: PackId, index: usize) -> Option<Effect> {
        let run = Run::new(self.pack(id)?.campaign.clone(), Source::Pack(id), index, 0);
        Some(self.begin(run))
    }

    /// Shows `report`, unless the player has left its pack's screen while it was being made.
    pub(crate) fn show_report(&mut self, report: Report) -> Effect {
        if self.screen != Screen::Pack(report.pack.id) {
            return Effect::Nothing;
        }
        self.report = Some(report);
        self.show(Screen::Results(0))
    }
}
