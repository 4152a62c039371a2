//! The dialog that asks for a name, and for a room to join or else an address.

use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

use super::choices::PlayerChoices;
use super::dialog::ConnectDialog;
use super::room_list::RoomList;
use crate::base::i18n::gettext;
use crate::battle::messages;
use crate::battle::model::name::Name;
use crate::battle::net::Opponent;
use crate::battle::net::discovery::RoomBrowser;
use crate::widgets::background::Task;
use crate::widgets::double_click;

/// The longest that the first rooms are held back, however slow a double click may be.
const MAX_FIRST_DELAY: Duration = Duration::from_secs(1);

/// Asks whom to join, starting from `choices`, and looks for rooms meanwhile. Cancelling gives `None`.
pub(super) async fn ask(
    over: &impl IsA<gtk::Widget>,
    choices: &PlayerChoices,
) -> Option<(Opponent, Name)> {
    let (title, confirm) = (gettext("Join a Battle"), gettext("_Join"));
    let dialog = ConnectDialog::new(over, &title, &confirm);
    let name = dialog.add_player_name(&choices.name);
    let rooms = RoomList::new();
    dialog.add_row(Some(&gettext("_Rooms")), &rooms);
    let address = dialog.add_entry(
        &gettext("_Address"),
        &choices.address,
        &gettext("The address is on the screen of the player who is hosting."),
    );
    rooms.connect_activated(glib::clone!(
        #[weak]
        dialog,
        move || dialog.response(gtk::ResponseType::Accept)
    ));
    // Whoever goes to the address means that, and not a room that Tab passed over.
    let focus = gtk::EventControllerFocus::new();
    focus.connect_enter(glib::clone!(
        #[weak]
        rooms,
        move |_| rooms.unselect()
    ));
    address.add_controller(focus);

    let _search = Task::spawn(show_rooms(rooms.clone()));
    let read = || {
        let name = dialog.read_player_name(&name)?;
        let seat = choices.seat.clone().filter(|seat| seat.name == name);
        let chosen = rooms.selected().map_or_else(|| address.text().parse(), Ok);
        chosen
            .map(|address| (Opponent::Join(address, seat), name))
            .map_err(|error| dialog.complain(&address, &messages::address_error(error)))
            .ok()
    };
    dialog.ask(&name, read).await
}

/// Keeps the open rooms in `list`, until this future is dropped.
async fn show_rooms(list: RoomList) {
    let browser = RoomBrowser::start();
    // The second half of a double click on the button that opened the dialog must find no room.
    glib::timeout_future(double_click::interval(&list.settings()).min(MAX_FIRST_DELAY)).await;
    while let Some(rooms) = browser.changed().await {
        list.set_rooms(rooms);
    }
}
