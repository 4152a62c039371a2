//! Reads a level file, however a text editor saved it, or says where it is wrong.

mod error;
mod settings;
#[cfg(test)]
mod tests;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub(crate) use error::{LevelError, LevelFault};

use super::grid::Grid;
use super::level::LevelSettings;
use super::{Level, Position, Tile};

/// The most rows, and the most columns, of a level.
pub(crate) const MAX_SIDE: u8 = 64;

/// One symbol of the map.
struct MapSymbol {
    letter: char,
    tile: Tile,
    at: Position,
    line: usize,
}

impl MapSymbol {
    /// The error of a `fault` found at this symbol.
    fn error(&self, fault: LevelFault) -> LevelError {
        let (line, column) = (self.line, usize::from(self.at.x) + 1);
        LevelError {
            line,
            column,
            fault,
        }
    }
}

/// What a level file says, before its symbols are counted.
pub(super) struct LevelText {
    pub(super) settings: LevelSettings,
    /// What follows the `;` of each line that is no setting.
    pub(super) comments: Vec<String>,
    symbols: Vec<MapSymbol>,
}

impl LevelText {
    /// Reads a file that has a map of known symbols.
    pub(super) fn read(bytes: &[u8]) -> Result<Self, LevelError> {
        let text = decode(bytes);
        let mut settings = LevelSettings::default();
        let (mut comments, mut rows) = (Vec::new(), Vec::new());
        for (line, row) in (1..).zip(text.lines().map(str::trim_end)) {
            if let Some(comment) = row.trim_start().strip_prefix(';') {
                if !settings::read(comment, &mut settings).map_err(|fault| fault.on_line(line))? {
                    comments.push(comment.to_owned());
                }
            } else if !row.is_empty() {
                rows.push((line, row));
            }
        }
        if rows.is_empty() {
            return Err(LevelFault::Empty.on_line(1));
        }
        Ok(Self {
            settings,
            comments,
            symbols: read_symbols(&rows)?,
        })
    }

    /// The width and the height of the map.
    pub(super) fn size(&self) -> (u8, u8) {
        self.symbols.iter().fold((0, 0), |(width, height), symbol| {
            (width.max(symbol.at.x + 1), height.max(symbol.at.y + 1))
        })
    }

    /// Each symbol of the map, in upper case.
    pub(super) fn symbols(&self) -> impl Iterator<Item = (Position, char)> {
        self.symbols.iter().map(|symbol| (symbol.at, symbol.letter))
    }
}

impl Level {
    /// Reads the contents of a level file.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, LevelError> {
        build(LevelText::read(bytes)?)
    }
}

impl LevelSettings {
    /// What the `text` of a level file sets, whatever is wrong with the rest of it.
    pub(crate) fn of(text: &str) -> Self {
        let mut found = Self::default();
        for comment in text
            .lines()
            .filter_map(|line| line.trim().strip_prefix(';'))
        {
            let _ = settings::read(comment, &mut found);
        }
        found
    }
}

/// The text of a file, in the encoding that its byte-order mark names, or else the likeliest, with
/// one kind of line ending.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A title is little to go on: with no hint at Brazil, "Maçã" passes for Central European.
    let encoding = detector.guess(Some(b"br"), Utf8Detection::Allow);
    encoding
        .decode(bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Every symbol of the `rows`, each of which comes with its line number.
fn read_symbols(rows: &[(usize, &str)]) -> Result<Vec<MapSymbol>, LevelError> {
    let mut symbols = Vec::new();
    // The errors below end both loops long before their counters could overflow.
    for (y, &(line, row)) in (0..).zip(rows) {
        for (x, written) in (0..).zip(row.chars()) {
            let column = usize::from(x) + 1;
            let error = |fault| LevelError {
                line,
                column,
                fault,
            };
            if y >= MAX_SIDE {
                return Err(error(LevelFault::TooTall));
            }
            if x >= MAX_SIDE {
                return Err(error(LevelFault::TooWide));
            }
            let symbol = match written {
                // Text pasted from a web page has no-break spaces.
                '\u{a0}' => ' ',
                _ => written.to_ascii_uppercase(),
            };
            let tile = Tile::from_symbol(symbol)
                .ok_or_else(|| error(LevelFault::UnknownSymbol(written)))?;
            symbols.push(MapSymbol {
                letter: symbol,
                tile,
                at: Position { x, y },
                line,
            });
        }
    }
    Ok(symbols)
}

/// The level of a `text`, if it has the right number of each symbol.
fn build(text: LevelText) -> Result<Level, LevelError> {
    let symbols = &text.symbols;
    let all = |letter| symbols.iter().filter(move |symbol| symbol.letter == letter);
    let first = symbols.first().ok_or(LevelFault::Empty.on_line(1))?;
    for (symbol, max) in [('S', 1), ('D', 1), ('T', 2), ('K', 1), ('Q', 1)] {
        if let Some(extra) = all(symbol).nth(max) {
            return Err(extra.error(LevelFault::TooMany(symbol)));
        }
    }
    // What is missing has no place of its own, so its error points at the top of the map.
    let start = all('S')
        .next()
        .ok_or_else(|| first.error(LevelFault::NoStart))?;
    all('D')
        .next()
        .ok_or_else(|| first.error(LevelFault::NoFinish))?;
    if let (Some(teleport), None) = (all('T').next(), all('T').nth(1)) {
        return Err(teleport.error(LevelFault::LoneTeleport));
    }
    if let (Some(lock), None) = (all('L').next(), all('K').next()) {
        return Err(lock.error(LevelFault::LockWithoutKey));
    }

    let mut tiles = Grid::new(text.size());
    for symbol in symbols {
        tiles.set(symbol.at, symbol.tile);
    }
    let boxes = all('Y').map(|symbol| symbol.at).collect();
    Ok(Level::new(text.settings, tiles, start.at, boxes))
}
