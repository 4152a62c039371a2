//! Writes a table as a file that a spreadsheet opens.

use std::io;
use std::path::Path;

use super::storage;

/// Tells a spreadsheet that the file is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Writes `rows` to `path` as CSV.
pub(crate) fn write(path: &Path, rows: &[Vec<String>]) -> io::Result<()> {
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
    fn a_name_is_one_cell_of_text_and_never_a_formula() {
        let cells = ["1", "=1+1", "-2", "@a", "+b", "Zé; \"o\", tal"];
        let bytes = csv_of(&[cells.map(String::from).to_vec()]).unwrap();
        assert_eq!(
            String::from_utf8(bytes).unwrap(),
            "\u{feff}1,\"'=1+1\",\"'-2\",\"'@a\",\"'+b\",\"Zé; \"\"o\"\", tal\"\r\n"
        );
    }
}
