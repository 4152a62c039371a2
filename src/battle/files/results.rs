//! A tournament's results: the last one's file in the profile, and a table for a spreadsheet.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::profile::Profile;
use crate::base::storage::{self, Stored, StoredFile};
use crate::battle::model::tournament::Tournament;

/// Tells a spreadsheet that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The last tournament that a profile hosted, whether or not it was finished.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LastTournament {
    pub(crate) tournament: Option<Tournament>,
}

impl Stored for LastTournament {
    const VERSION: u64 = 1;
}

impl LastTournament {
    /// Its file in `profile`.
    pub(crate) fn file(profile: &Profile) -> StoredFile<Self> {
        StoredFile::new(profile.data_folder().join("tournament.json"))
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

    #[test]
    fn a_tournament_of_version_1_opens_with_every_result() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tournament.json");
        std::fs::copy("tests/samples/tournament-v1.json", path).unwrap();
        let file = LastTournament::file(&Profile::in_folder(folder.path().into()));
        let tournament = file.load().unwrap().value.tournament.unwrap();
        let standings = tournament.standings();
        assert_eq!((standings.len(), tournament.rounds().len()), (16, 4));
        assert_eq!(
            standings[0].pupil.name.to_string(),
            "Maria Eduarda dos Sant 2"
        );
        assert!(tournament.is_over() && tournament.rounds()[0][6].forfeit);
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
