//! Writes down a battle on the network as it goes, and goes back to it after a crash.

use std::path::PathBuf;

use gtk::glib;
use gtk::subclass::prelude::*;

use super::BattlePage;
use super::choices::LAST_SEAT;
use crate::base::i18n::gettext;
use crate::base::messages::{file_set_aside, stored_file_error};
use crate::base::profile::Profile;
use crate::base::storage::{CrashCopy, StoredFileError};
use crate::battle::files::backup::BackupFormat;
use crate::battle::files::results::{KeptTournament, KeptTournaments};
use crate::battle::model::backup::{Backup, Hosted};
use crate::battle::net::Opponent;
use crate::widgets::{background, dialogs};

impl BattlePage {
    /// Reads the tournaments of `profile`, and goes back to any battle that a crash cut short.
    pub(super) async fn recover(&self, profile: Profile) {
        let read = background::run(move || {
            let kept = KeptTournaments::file(&profile).load().unwrap_or_default();
            let mut copy = CrashCopy::<BackupFormat>::left_behind(profile.data_folder());
            let backup = copy.as_mut().and_then(|copy| copy.read().ok()?);
            (kept, copy, backup)
        });
        let state = &self.imp().backup;
        let Ok((kept, copy, backup)) = state.writes.run(read).await else {
            return;
        };
        state.tournaments.replace(kept.value);
        self.tell_if_set_aside(kept.set_aside);
        // Whoever was quicker than the disk has started something else.
        if copy.is_some() && self.imp().connection.borrow().is_none() {
            state.copy.replace(copy);
            self.set_backup(backup.clone());
            match backup {
                Some(Backup::Guest(seat)) => self.start(Opponent::Rejoin(seat.clone()), seat.name),
                Some(Backup::Host { port, hosted }) => self.run_server(port, hosted),
                None => {}
            }
        }
        self.refresh();
    }

    /// Says that the tournaments' file was damaged, if it has been set aside at a `path`.
    fn tell_if_set_aside(&self, path: Option<PathBuf>) {
        if let Some(path) = path {
            let heading = gettext("The results of your tournaments could not be read");
            dialogs::notify(self, heading, file_set_aside(&path));
        }
    }

    /// Hosts `hosted` on `port`, from where it stands.
    pub(super) fn run_server(&self, port: u16, hosted: Hosted) {
        let name = hosted.host_name();
        self.start(Opponent::Serve(port, Box::new(hosted)), name);
    }

    /// Makes `backup` what a crash would go back to.
    pub(super) fn set_backup(&self, backup: Option<Backup>) {
        let state = &self.imp().backup;
        if let Some(Backup::Host {
            port,
            hosted: Hosted::Tournament(tournament),
        }) = backup.clone()
            && tournament.has_begun()
        {
            let kept = KeptTournament { port, tournament };
            state.tournaments.borrow_mut().put(kept.clone());
            state.unwritten.replace(Some(kept));
        }
        state.latest.replace(backup);
        let page = self.clone();
        glib::spawn_future_local(async move { page.write_backup().await });
    }

    /// Takes note that there is no battle to go back to. A pupil's seat is remembered all the
    /// same: their wins wait for them if they join that room again.
    pub(super) fn forget_battle(&self) {
        let backup = self.imp().backup.latest.take();
        if let Some(Backup::Guest(seat)) = backup.filter(|_| self.class().is_some()) {
            self.imp().choices.borrow_mut().seat = Some(seat.clone());
            self.remember(LAST_SEAT, seat);
        }
        self.set_backup(None);
    }

    /// Brings the files up to date, once the write under way is done.
    pub(super) async fn write_backup(&self) {
        let (imp, state) = (self.imp(), &self.imp().backup);
        let write = async {
            let (profile, backup) = (imp.profile.get()?.clone(), state.latest.borrow().clone());
            let results = state.unwritten.take();
            let is_written = state.written.replace(backup.clone()) == backup
                && backup.is_some() == state.copy.borrow().is_some();
            if is_written && results.is_none() {
                return None;
            }
            let mut copy = state.copy.take();
            let (copy, outcome) = background::run(move || {
                let outcome = write_files(&profile, &mut copy, backup, results);
                (copy, outcome)
            })
            .await
            .ok()?;
            state.copy.replace(copy);
            let outcome = outcome.map(|set_aside| self.tell_if_set_aside(set_aside));
            state.writes.new_error(outcome)
        };
        if let Some(error) = state.writes.run(write).await {
            let heading = gettext("This battle would not survive a crash");
            dialogs::notify(self, heading, stored_file_error(&error));
        }
    }
}

/// Makes `copy` hold `backup`, or deletes it; and stores any `results` in `profile`. Gives where
/// their file has gone, if it was damaged.
fn write_files(
    profile: &Profile,
    copy: &mut Option<CrashCopy<BackupFormat>>,
    backup: Option<Backup>,
    results: Option<KeptTournament>,
) -> Result<Option<PathBuf>, StoredFileError> {
    match backup {
        Some(backup) => CrashCopy::keep(copy, profile.data_folder(), &backup, None)?,
        None => copy.take().into_iter().for_each(CrashCopy::discard),
    }
    let Some(kept) = results else { return Ok(None) };
    let stored = KeptTournaments::file(profile).update(|all| all.put(kept))?;
    Ok(stored.set_aside)
}
