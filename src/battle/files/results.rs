//! The file in the profile that keeps tournaments and their results.

use serde::{Deserialize, Serialize};

use crate::base::profile::Profile;
use crate::base::storage::{Stored, StoredFile};
use crate::battle::model::name::RoomName;
use crate::battle::model::tournament::Tournament;

/// The most tournaments that a profile keeps: a teacher's every class.
const MAX_KEPT: usize = 20;

/// A tournament, finished or not, and the port on which its pupils look for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct KeptTournament {
    pub(crate) port: u16,
    pub(crate) tournament: Tournament,
}

/// The latest tournament of each room that a profile has hosted, the newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct KeptTournaments {
    pub(crate) rooms: Vec<KeptTournament>,
}

impl Stored for KeptTournaments {
    const VERSION: u64 = 1;
}

impl KeptTournaments {
    /// Their file in `profile`.
    pub(crate) fn file(profile: &Profile) -> StoredFile<Self> {
        StoredFile::new(profile.data_folder().join("tournaments.json"))
    }

    /// The one of the room called `name`.
    pub(crate) fn of_room(&self, name: &RoomName) -> Option<&KeptTournament> {
        self.rooms.iter().find(|it| it.tournament.name == *name)
    }

    /// Puts `kept` first, in place of any of the same room.
    pub(crate) fn put(&mut self, kept: KeptTournament) {
        self.rooms
            .retain(|it| it.tournament.name != kept.tournament.name);
        self.rooms.insert(0, kept);
        self.rooms.truncate(MAX_KEPT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::model::name::BoundedName;
    use crate::battle::model::terms::Terms;

    #[test]
    fn a_tournament_of_version_1_opens_with_every_result() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tournaments.json");
        std::fs::copy("tests/samples/tournaments-v1.json", path).unwrap();
        let file = KeptTournaments::file(&Profile::in_folder(folder.path().into()));
        let tournament = file.load().unwrap().value.rooms.remove(0).tournament;
        let standings = tournament.standings();
        assert_eq!((standings.len(), tournament.rounds().len()), (16, 4));
        assert_eq!(
            standings[0].pupil.name.to_string(),
            "Maria Eduarda dos Sant 2"
        );
        assert!(tournament.is_over() && tournament.rounds()[0][6].forfeit);
    }

    #[test]
    fn a_tournament_takes_the_place_of_its_own_rooms_only() {
        let mut kept = KeptTournaments::default();
        for (port, room) in [(1, "5º A"), (2, "5º B"), (3, "5º A")] {
            let computer = BoundedName::of_word("Computer");
            let tournament = Tournament::new(RoomName::of_word(room), Terms::TOURNAMENT, computer);
            kept.put(KeptTournament { port, tournament });
        }
        assert_eq!(Vec::from_iter(kept.rooms.iter().map(|it| it.port)), [3, 2]);
    }
}
