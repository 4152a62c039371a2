//! The dialog in which the teacher renames or removes a pupil.

use std::cell::Cell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;

use super::dialog::ConnectDialog;
use crate::base::i18n::{fill, gettext};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{Board, Command, Presence, PupilRow};
use crate::battle::model::tournament::PupilId;
use crate::widgets::dialogs;

/// Asks what to do about the pupil `id` of `board`. Cancelling gives `None`.
pub(super) async fn ask(
    over: &impl IsA<gtk::Widget>,
    board: &Board,
    id: PupilId,
) -> Option<Command> {
    let pupil = board.pupil(id)?;
    let old_name = pupil.name.to_string();
    let dialog = ConnectDialog::new(over, &old_name, &gettext("_Rename"));
    let name = dialog.add_field(&gettext("_Name"), &old_name, Name::MAX_LENGTH);
    let is_away = |row: &PupilRow| row.presence == Presence::Away;
    if !is_away(pupil) && board.pupils.iter().any(is_away) {
        dialog.add_hint(&gettext("Did they change computers? Between two battles, give them the name that they had, and they get their wins back."));
    }
    let remove = gtk::Button::with_label(&gettext("Remove from the Room"));
    remove.set_halign(gtk::Align::End);
    dialog.add_row(None, &remove);
    let is_removing = Rc::new(Cell::new(false));
    remove.connect_clicked(glib::clone!(
        #[weak]
        dialog,
        #[strong]
        is_removing,
        move |_| {
            is_removing.set(true);
            dialog.response(gtk::ResponseType::Close);
        }
    ));
    let read = || dialog.read_name(&name, &gettext("The name is empty."));
    let new_name = dialog.ask(&name, read).await;
    if !is_removing.get() {
        return new_name.map(|name| Command::Rename(pupil.id, name));
    }
    let heading = fill(
        &gettext("Remove {player} from the room?"),
        &[("player", &old_name)],
    );
    let detail =
        gettext("They are out of this tournament, and lose any battle that they are playing.");
    let is_sure = dialogs::confirm(over, &heading, &detail, gettext("_Remove")).await;
    is_sure.then_some(Command::Remove(pupil.id))
}
