//! What a teacher can do with a tournament that is kept: export its results, or go on with it.

use gtk::subclass::prelude::*;

use super::BattlePage;
use super::dialog::ConnectDialog;
use crate::base::i18n::gettext;
use crate::battle::files::results::KeptTournament;
use crate::battle::messages;
use crate::battle::model::backup::Hosted;
use crate::battle::model::name::RoomName;
use crate::battle::model::protocol::Stage;
use crate::battle::model::session::ClassView;
use crate::battle::model::tournament::Tournament;
use crate::widgets::export;

impl BattlePage {
    /// The tournament that is kept for the room called `name`.
    pub(super) fn kept_tournament(&self, name: &RoomName) -> Option<KeptTournament> {
        self.imp()
            .backup
            .tournaments
            .borrow()
            .of_room(name)
            .cloned()
    }

    /// The names of the rooms whose tournaments pass `test`, the newest first.
    pub(super) fn kept_rooms(&self, test: fn(&Tournament) -> bool) -> Vec<RoomName> {
        let kept = self.imp().backup.tournaments.borrow();
        let tournaments = kept.rooms.iter().map(|it| &it.tournament);
        Vec::from_iter(tournaments.filter(|it| test(it)).map(|it| it.name.clone()))
    }

    /// The one of `rooms` that the teacher wants; with several, from a dialog called `title`.
    async fn choose_room(&self, title: &str, rooms: Vec<RoomName>) -> Option<RoomName> {
        if rooms.len() < 2 {
            return rooms.into_iter().next();
        }
        let names: gtk::StringList = rooms.iter().map(RoomName::to_string).collect();
        let list = gtk::DropDown::builder().model(&names).hexpand(true).build();
        let dialog = ConnectDialog::new(self, title, &gettext("_OK"));
        dialog.add_row(Some(&gettext("_Room name")), &list);
        dialog
            .ask(&list, || rooms.get(list.selected() as usize).cloned())
            .await
    }

    /// Opens the room of an unfinished tournament again.
    pub(super) async fn resume_tournament(&self) -> Option<()> {
        let rooms = self.kept_rooms(|tournament| !tournament.is_over());
        let room = self
            .choose_room(&gettext("Resume a Tournament"), rooms)
            .await?;
        let KeptTournament { port, tournament } = self.kept_tournament(&room)?;
        self.leave().await;
        self.run_server(port, Hosted::Tournament(tournament));
        Some(())
    }

    /// Asks where to save the results of the tournament on show, or of another, and saves them.
    pub(super) async fn export_results(&self) -> Option<()> {
        let title = gettext("Export the Results");
        let on_show = self
            .class()
            .filter(ClassView::is_in_charge)
            .map(|it| it.board.header);
        let room = match on_show.filter(|header| header.stage != Stage::Gathering) {
            Some(header) => header.name,
            None => self.choose_room(&title, self.kept_rooms(|_| true)).await?,
        };
        let path = export::choose_file(self, &room.to_string()).await?;
        // Read only now, since matches went on while the dialog was open.
        let rows = messages::results_table(&self.kept_tournament(&room)?.tournament);
        export::write(self, path, rows).await
    }
}
