//! `recreio serve`: hosts any number of battles, with no window.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::output::{self, Failure};
use super::report::report;
use super::results_file::ResultsFile;
use super::room_name;
use crate::base::i18n::{fill, gettext};
use crate::battle::model::address::DEFAULT_PORT;
use crate::battle::model::lobby::{ServerConfig, ServerMode};
use crate::battle::model::name::RoomName;
use crate::battle::model::rules::Rules;
use crate::battle::model::session::ConnectionError;
use crate::battle::model::terms::Terms;
use crate::battle::model::tournament::{MAX_PRESENT, Tournament};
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
    #[arg(long, help = gettext("The rules: classic, or tactical in a tournament. A match with a plain client is always Classic"))]
    rules: Option<Rules>,
    #[arg(long, value_name = "N", value_parser = ["3", "6"], help = gettext("The creatures in a team: 6, or 3 in a tournament"))]
    creatures: Option<String>,
    #[arg(
        long,
        value_name = "SECONDS",
        value_parser = str::parse::<u8>,
        help = gettext("The time for each choice, up to 255: none (0), or 30 in a tournament"),
    )]
    clock: Option<u8>,
    #[arg(
        long,
        default_value = room_name::of_computer(),
        hide_default_value = true,
        value_parser = room_name::read,
        help = gettext("The name by which players find the room, instead of the computer’s"),
    )]
    name: RoomName,
    #[arg(
        long,
        value_name = "N",
        value_parser = read_class_size,
        help = gettext("Start a tournament once this many players are in, and end with its report"),
    )]
    tournament: Option<usize>,
    #[arg(
        long,
        value_name = "FILE.csv",
        requires = "tournament",
        help = gettext("Where to write the tournament’s results, after every match"),
    )]
    results: Option<PathBuf>,
}

/// Reads how many players start a tournament.
fn read_class_size(text: &str) -> Result<usize, String> {
    let size = text
        .parse()
        .ok()
        .filter(|it| (2..=MAX_PRESENT).contains(it));
    size.ok_or_else(|| {
        fill(
            &gettext("Use a number from 2 to {max}."),
            &[("max", &MAX_PRESENT)],
        )
    })
}

impl Arguments {
    /// The terms of the matches.
    fn terms(&self) -> Terms {
        let usual = self
            .tournament
            .map_or_else(Terms::default, |_| Terms::TOURNAMENT);
        Terms {
            rules: self.rules.unwrap_or(usual.rules),
            quick: self.creatures.as_ref().map_or(usual.quick, |it| it == "3"),
            clock: self.clock.map_or(usual.clock, NonZeroU8::new),
        }
    }

    /// How the server is to be set up.
    fn config(&self) -> ServerConfig {
        let terms = self.terms();
        let class = self.tournament.map(|size| ServerMode::Class {
            tournament: Tournament::new(self.name.clone(), terms, messages::computer_name()),
            starts_at: Some(size),
        });
        ServerConfig {
            seed: self.seed.unwrap_or_else(rand::random),
            terms,
            mode: class.unwrap_or(ServerMode::ManyRooms),
        }
    }
}

impl ValueEnum for Rules {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Classic => "classic",
            Self::Tactical => "tactical",
        }))
    }
}

/// Serves until the process is ended, or a tournament has its champion.
pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let &Arguments { bind, port, .. } = arguments;
    let results = arguments
        .results
        .clone()
        .map(ResultsFile::open)
        .transpose()?;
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
    let _announcement = Announcement::start(&arguments.name, address);
    output::print(format_args!("listening on {address}"))?;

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
    let keep = |tournament: &Tournament| results.iter().for_each(|it| it.keep(tournament));
    let tournament = net::serve(listener, arguments.config(), log, keep).map_err(failure)?;
    output::print(report(&tournament))?;
    results.map_or(Ok(()), ResultsFile::finish)
}
