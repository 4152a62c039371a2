//! How a server is set up.

use crate::battle::model::backup::FriendlyBackup;
use crate::battle::model::species::Species;
use crate::battle::model::terms::Terms;
use crate::battle::model::tournament::Tournament;

/// How a server is set up.
#[derive(Clone, Debug)]
pub(crate) struct ServerConfig {
    /// Decides every match, together with the order of arrival and the players' choices.
    pub(crate) seed: u64,
    /// The terms of a friendly match, as far as both its clients know them.
    pub(crate) terms: Terms,
    pub(crate) mode: ServerMode,
}

/// What a server offers.
#[derive(Clone, Debug)]
pub(crate) enum ServerMode {
    /// Any number of friendly matches.
    ManyRooms,
    /// One, as a window hosts it: players are turned away while two are playing.
    OneRoom,
    /// One, between the host's team and then the guest's.
    ChosenTeams([Vec<Species>; 2]),
    /// One, from where a crash left it.
    Reopened(FriendlyBackup),
    /// A tournament, new or under way. Clients that are too old for it get friendly matches.
    Class {
        tournament: Tournament,
        /// With no teacher, it starts once this many pupils are in.
        starts_at: Option<usize>,
    },
}
