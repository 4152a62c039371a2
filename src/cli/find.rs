//! `recreio find`: lists the rooms on the local network.

use std::time::Duration;

use serde::Serialize;

use super::output::{self, Failure};
use super::seconds::read_seconds;
use crate::base::i18n::gettext;
use crate::battle::model::name::RoomName;
use crate::battle::net::discovery::RoomBrowser;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(
        long,
        value_name = "SECONDS",
        default_value = "2",
        value_parser = read_seconds,
        allow_negative_numbers = true,
        help = gettext("How long to look for rooms"),
    )]
    time: Duration,
}

/// What is printed for a room.
#[derive(Serialize)]
struct Line {
    name: RoomName,
    address: String,
    port: u16,
}

/// Looks for rooms, and prints those that are open when the time is up.
pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    for room in RoomBrowser::find(arguments.time) {
        output::print_json(&Line {
            name: room.name,
            address: room.address.host,
            port: room.address.port,
        })?;
    }
    Ok(())
}
