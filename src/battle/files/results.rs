//! Tournaments' results: their file in the profile, and a table for a spreadsheet.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::profile::Profile;
use crate::base::storage::{self, Stored, StoredFile};
use crate::battle::model::name::RoomName;
use crate::battle::model::tournament::Tournament;

/// Tells a spreadsheet that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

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

/// Writes `rows` to `path` as CSV.
pub(crate) fn export(path: &Path, rows: &[Vec<String>]) -> io::Result<()> {
    storage::write(path, &csv_of(rows)?)
}

/// `rows` as a CSV file, in which no cell is a formula.
fn csv_of(rows: &[Vec<String>]) -> io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        // LibreOffice splits at semicolons too, unless they are between quotes.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// `cell`, after an apostrophe if a spreadsheet would take it for a formula.
fn as_text(cell: &str) -> String {
    let mark = if cell.starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    format!("{mark}{cell}")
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

    #[test]
    fn a_name_is_one_cell_of_text_and_never_a_formula() {
        let cells = ["1", "=1+1", "-2", "@a", "+b", "Zé; \"o\", tal"];
        let bytes = csv_of(&[cells.map(String::from).to_vec()]).unwrap();
        assert_eq!(
            String::from_utf8(bytes).unwrap(),
            "\u{feff}1,\"'=1+1\",\"'-2\",\"'@a\",\"'+b\",\"Zé; \"\"o\"\", tal\"\r\n"
        );
    }
}
