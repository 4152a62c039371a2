//! `recreio serve`: hosts any number of battles, with no window.

use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc;
use std::thread;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::output::{self, Failure};
use super::room_name;
use crate::base::i18n::gettext;
use crate::battle::model::address::DEFAULT_PORT;
use crate::battle::model::lobby::{ServerConfig, ServerMode};
use crate::battle::model::name::RoomName;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::ConnectionError;
use crate::battle::net::discovery::Announcement;
use crate::battle::{messages, net};

/// File descriptors for what is not a player: the standard streams, the listener, the runtime.
const SPARE_FILES: usize = 64;
/// The most lines that wait for a log that nobody is reading; further ones are dropped.
const MAX_LOG_LINES: usize = 8192;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(long, value_name = "IP", help = gettext("The address to listen on, instead of all of them"))]
    bind: Option<IpAddr>,
    #[arg(
        long,
        value_name = "N",
        default_value_t = DEFAULT_PORT,
        value_parser = str::parse::<u16>,
        help = gettext("The port to listen on; 0 picks a free one"),
    )]
    port: u16,
    #[arg(long, value_name = "N", help = gettext("A number that makes teams and luck repeatable"))]
    seed: Option<u64>,
    #[arg(long, default_value = "classic", help = gettext("The rules; a match with a plain client is always Classic"))]
    rules: Rules,
    #[arg(
        long,
        default_value = room_name::of_computer(),
        hide_default_value = true,
        value_parser = room_name::read,
        help = gettext("The name by which players find the room, instead of the computer’s"),
    )]
    name: RoomName,
}

impl ValueEnum for Rules {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Classic, Self::Tactical]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Classic => "classic",
            Self::Tactical => "tactical",
        }))
    }
}

/// Serves until the process is ended.
pub(super) fn run(
    &Arguments {
        bind,
        port,
        seed,
        rules,
        ref name,
    }: &Arguments,
) -> Result<(), Failure> {
    let subject = bind.map_or_else(
        || format!("*:{port}"),
        |ip| SocketAddr::new(ip, port).to_string(),
    );
    let failure =
        |error: ConnectionError| Failure::of(&subject, messages::connection_error(&error));
    // Where the system allows fewer, further players wait until someone leaves.
    let _ = rlimit::increase_nofile_limit((net::MAX_CONNECTIONS + SPARE_FILES) as u64);
    let listener = net::listen(bind, port).map_err(failure)?;
    let address = listener
        .local_addr()
        .map_err(|error| failure(error.into()))?;
    let _announcement = Announcement::start(name, address);
    output::print(format_args!("listening on {address}"))?;

    let config = ServerConfig {
        seed: seed.unwrap_or_else(rand::random),
        mode: ServerMode::ManyRooms,
        terms: rules.into(),
    };
    // A paused terminal or a full pipe holds up this thread, and no match.
    let (to_log, entries) = mpsc::sync_channel(MAX_LOG_LINES);
    thread::Builder::new()
        .name("log".into())
        .spawn(|| {
            for entry in entries {
                output::warn(&messages::log_entry(&entry));
            }
        })
        .map_err(|error| failure(error.into()))?;
    let log = |entry| drop(to_log.try_send(entry));
    let Err(error) = net::serve_forever(listener, config, log);
    Err(failure(error))
}
