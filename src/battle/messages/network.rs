//! What goes wrong on a network, and what a server logs.

use crate::base::i18n::{fill, gettext};
use crate::battle::model::address::AddressError;
use crate::battle::model::lobby::LogEntry;
use crate::battle::model::protocol::CloseReason;
use crate::battle::model::session::{Battle, ConnectionError, Outage};

/// Why a connection could not be made or ended, and what to try.
pub(crate) fn connection_error(error: &ConnectionError) -> String {
    match error {
        ConnectionError::PortInUse => {
            gettext("Another program is already using this port. Choose another port.")
        }
        ConnectionError::PortForbidden => {
            gettext("This port is reserved for the system. Choose one from 1024 up.")
        }
        ConnectionError::ForeignAddress => gettext("This is not one of this computer’s addresses."),
        ConnectionError::UnknownHost => gettext("No computer has this name. Check the address."),
        ConnectionError::Refused => gettext(
            "Nobody is hosting a battle there. Check the address, and ask the other player to host first.",
        ),
        ConnectionError::Unreachable => {
            gettext("That computer cannot be reached. Check that both are on the same network.")
        }
        ConnectionError::TimedOut => gettext(
            "That computer did not answer in time. Check the address; a firewall may be in the way.",
        ),
        ConnectionError::NotRecreio => {
            gettext("The program at this address is not a Recreio server.")
        }
        ConnectionError::Garbled => {
            gettext("The server sent something that Recreio does not understand.")
        }
        ConnectionError::Lost => gettext("The connection was lost."),
        ConnectionError::Closed(CloseReason::OpponentLeft) => gettext("The other player left."),
        ConnectionError::Closed(CloseReason::OpponentLost) => {
            gettext("The other player’s connection did not come back.")
        }
        ConnectionError::Closed(CloseReason::Expired) => {
            gettext("The battle ended while the connection was down.")
        }
        ConnectionError::Closed(CloseReason::HostLeft) => gettext("The host left."),
        ConnectionError::Closed(CloseReason::Full) => {
            gettext("This battle already has two players.")
        }
        ConnectionError::Closed(CloseReason::DoorClosed) => {
            gettext("The door of this room is closed. Ask the teacher to open it.")
        }
        ConnectionError::Closed(CloseReason::ClassFull) => gettext("This room is full."),
        ConnectionError::Closed(CloseReason::Removed) => {
            gettext("The teacher took you out of the room.")
        }
        ConnectionError::Closed(CloseReason::Dismissed) => {
            gettext("The server closed the connection.")
        }
        ConnectionError::System(cause) => cause.clone(),
    }
}

/// Whose connection `battle` is waiting for, if one is down.
pub(super) fn outage(battle: &Battle) -> Option<String> {
    Some(match battle.outage? {
        Outage::Own => gettext("The connection dropped. Reconnecting…"),
        Outage::Opponent => fill(
            &gettext("{player}’s connection dropped. Waiting…"),
            &[("player", &battle.pairing.opponent)],
        ),
    })
}

/// What is wrong with a typed address or port.
pub(crate) fn address_error(error: AddressError) -> String {
    match error {
        AddressError::Empty => gettext("Type the address shown on the host’s screen."),
        AddressError::Host => gettext(
            "This is not an address. An address looks like 192.168.0.12 or 192.168.0.12:12345.",
        ),
        AddressError::Port => gettext("The port must be a number from 1 to 65535."),
    }
}

/// A line of a server's log.
pub(crate) fn log_entry(entry: &LogEntry) -> String {
    match entry {
        LogEntry::Joined(name) => fill(&gettext("{player} joined."), &[("player", name)]),
        LogEntry::Paired([one, two]) => fill(
            &gettext("{one} plays against {two}."),
            &[("one", one), ("two", two)],
        ),
        LogEntry::Won { winner, loser } => fill(
            &gettext("{winner} beat {loser}."),
            &[("winner", winner), ("loser", loser)],
        ),
        LogEntry::Dropped(name) => fill(
            &gettext("{player} lost the connection."),
            &[("player", name)],
        ),
        LogEntry::Rejoined(name) => fill(&gettext("{player} is back."), &[("player", name)]),
        LogEntry::Left(name) => fill(&gettext("{player} left."), &[("player", name)]),
    }
}
