//! Opens packs, keeps them in the chooser, and reads and exports their results.

use std::path::{Path, PathBuf};

use gtk::subclass::prelude::*;

use super::MazePage;
use super::editing::Purpose;
use super::file_kind::FileKind;
use crate::base::i18n::{fill, gettext};
use crate::base::messages::stored_file_error;
use crate::base::profile::Profile;
use crate::base::profiles::Profiles;
use crate::base::storage::{Loaded, StoredFileError};
use crate::maze::files::{LoadError, OpenedPack};
use crate::maze::messages;
use crate::maze::model::{Command, Library, LibraryFull, PackFault, PackId, PackText, Report};
use crate::widgets::chooser::{chooser, chosen, name_of};
use crate::widgets::dialogs::Warning;
use crate::widgets::{background, dialogs, export};

impl MazePage {
    /// Asks for a pack's file, and opens it.
    pub(super) async fn choose_pack_file(&self) -> Option<()> {
        self.open_pack(FileKind::Pack.choose_file(self, None).await?)
            .await
    }

    /// Asks for a folder of levels, and opens it.
    pub(super) async fn choose_pack_folder(&self) -> Option<()> {
        let action = gtk::FileChooserAction::SelectFolder;
        let dialog = chooser(self, &gettext("Open"), action, &gettext("_Open"), None);
        self.open_pack(chosen(&dialog).await?).await
    }

    /// Puts the pack at `path` in the chooser and shows its levels, or says why not.
    pub(super) async fn open_pack(&self, path: PathBuf) -> Option<()> {
        let heading = fill(&messages::packs::not_opened(), &[("name", &name_of(&path))]);
        let owned = path.clone();
        let opened = background::run_or_tell(self, move || OpenedPack::load(&owned)).await?;
        let kept = match opened {
            Err(error) => Err(messages::load_error(&error)),
            Ok(OpenedPack { pack, bad }) if pack.entries.is_empty() => {
                let cause = messages::load_error(&LoadError::Pack(PackFault::NoLevels));
                Err(format!("{cause}\n\n{}", messages::packs::bad_levels(&bad)))
            }
            Ok(OpenedPack { pack, bad }) => self.keep_pack(pack, &path).await.map(|id| (id, bad)),
        };
        match kept {
            Ok((id, bad)) => {
                self.show_game(Purpose::Play);
                self.execute(Command::ShowPack(id));
                if !bad.is_empty() {
                    dialogs::tell(
                        self,
                        &messages::packs::left_out(bad.len()),
                        &messages::packs::bad_levels(&bad),
                    )
                    .await;
                }
            }
            Err(cause) => dialogs::tell(self, &heading, cause.trim_end()).await,
        }
        Some(())
    }

    /// Keeps `pack`, which is at `path`, in the chooser; or else gives the cause.
    pub(super) async fn keep_pack(&self, pack: PackText, path: &Path) -> Result<PackId, String> {
        let origin = path.to_string_lossy().into_owned();
        let added = self.change_library(move |library| library.add(&pack, origin));
        added
            .await?
            .map_err(|LibraryFull| messages::packs::library_full())
    }

    /// Takes the pack `id` out of the chooser, if the user means it.
    pub(super) async fn remove_pack(&self, id: PackId) -> Option<()> {
        let name = self.imp().session.borrow().pack(id)?.name.clone();
        let heading = fill(&gettext("Remove the pack “{name}”?"), &[("name", &name)]);
        let detail = gettext(
            "It leaves the list for every profile. Its own file stays, and the stars come back if you open it again.",
        );
        dialogs::confirm(self, &heading, &detail, gettext("_Remove"))
            .await
            .then_some(())?;
        if let Err(cause) = self.change_library(move |library| library.remove(id)).await {
            dialogs::tell(self, &gettext("The pack could not be removed"), &cause).await;
        }
        Some(())
    }

    /// Reads every profile's results in the pack `id`, and shows them.
    pub(super) async fn show_results(&self, id: PackId) -> Option<()> {
        let pack = self.imp().session.borrow().pack(id)?.clone();
        // This profile's own are read from its file too.
        dialogs::warn(self, self.save_progress().await);
        let load = move || Report::load(pack, &Profiles::of(Profile::of_account()));
        let report = background::run_or_tell(self, load).await?;
        let effect = self.imp().session.borrow_mut().show_report(report);
        self.show_effect(effect);
        Some(())
    }

    /// Asks where to save the results that are showing, and saves them.
    pub(super) async fn export_results(&self) -> Option<()> {
        let report = self.imp().session.borrow().report()?.clone();
        let path = export::choose_file(self, &report.pack.name).await?;
        let done = fill(&gettext("Exported “{name}”."), &[("name", &name_of(&path))]);
        export::write(self, path, messages::results::table(&report)).await?;
        dialogs::tell(self, &done, &gettext("Any spreadsheet program opens it.")).await;
        Some(())
    }

    /// Reads the packs that are kept into the session, and gives what is wrong with their file.
    pub(super) async fn load_packs(&self) -> Option<Warning> {
        let load = || {
            let Loaded { value, set_aside } = Library::file(&Profile::of_account()).load()?;
            Ok::<_, StoredFileError>((value.packs(), set_aside))
        };
        match background::run_or_tell(self, load).await? {
            Ok((packs, set_aside)) => {
                let effect = self.imp().session.borrow_mut().set_packs(packs);
                self.show_effect(effect);
                set_aside.as_deref().map(messages::packs::library_set_aside)
            }
            Err(error) => Some((messages::packs::library_unread(), stored_file_error(&error))),
        }
    }

    /// Makes a `change` to the packs that are kept, and brings the session up to date with them.
    async fn change_library<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Library) -> T + Send + 'static,
    ) -> Result<T, String> {
        let update = move || Library::file(&Profile::of_account()).update_with(change);
        let updated = background::run(update)
            .await
            .map_err(|panic| panic.cause())?;
        let (outcome, loaded) = updated.map_err(|error| stored_file_error(&error))?;
        dialogs::warn(
            self,
            loaded
                .set_aside
                .as_deref()
                .map(messages::packs::library_set_aside),
        );
        // A pack's game that is being played goes on in the new version, from the shelf.
        let effect = self.imp().session.borrow_mut().leave_pack();
        self.show_effect(effect);
        self.load_progress().await;
        Ok(outcome)
    }
}
