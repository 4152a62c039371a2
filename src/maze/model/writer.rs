//! Writes a level as the text of a level file.

use super::grid::Grid;
use super::level::{FORMAT_VERSION, LevelSettings};
use super::{Level, Position, Tile};

impl Level {
    /// The text of a level file that [`Level::read`] turns back into this level.
    pub(crate) fn write(&self) -> String {
        settings(&self.settings) + &self.write_map()
    }

    /// A number that stands for the map, whatever the settings. Stored records go by it.
    pub(super) fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.write_map().as_bytes())
    }

    /// The rows of the map.
    fn write_map(&self) -> String {
        let symbol = |at| match self.tiles.get(at) {
            _ if at == self.start => 'S',
            _ if self.boxes.contains(&at) => 'Y',
            tile => symbol(tile),
        };
        map(&self.tiles, symbol)
    }
}

/// The lines that give the format's version and the `settings`.
pub(super) fn settings(settings: &LevelSettings) -> String {
    let mut text = line("format", "", FORMAT_VERSION);
    for (name, translated) in [("title", &settings.title), ("tip", &settings.tip)] {
        text.extend(
            translated
                .iter()
                .filter(|(_, value)| !value.trim().is_empty())
                .map(|(language, value)| line(name, language, value)),
        );
    }
    text.extend(settings.bonus.iter().map(|name| line("bonus", "", name)));
    text
}

/// The rows of `grid`, with the `symbol` of each position and no trailing spaces.
pub(super) fn map<T: Copy + Default>(grid: &Grid<T>, symbol: impl Fn(Position) -> char) -> String {
    let (width, height) = grid.size();
    let row = |y| {
        (0..width)
            .map(|x| symbol(Position { x, y }))
            .collect::<String>()
    };
    let mut rows: Vec<String> = (0..height).map(row).collect();
    // The reader drops trailing spaces and blank lines, so a dash keeps an empty column or row.
    if rows.iter().all(|row| row.ends_with(' '))
        && let Some(first) = rows.first_mut()
    {
        first.pop();
        first.push('-');
    }
    let lines = rows.iter().map(|row| match row.trim_end() {
        "" => "-\n".to_owned(),
        row => format!("{row}\n"),
    });
    lines.collect()
}

/// The line of one setting, for a `language` unless that is empty.
fn line(name: &str, language: &str, value: &str) -> String {
    let value = value.replace(['\n', '\r'], " ");
    match language.split_once('_') {
        None if language.is_empty() => format!("; {name}: {value}\n"),
        None => format!("; {name}[{language}]: {value}\n"),
        Some((family, country)) => {
            format!(
                "; {name}[{family}_{}]: {value}\n",
                country.to_ascii_uppercase()
            )
        }
    }
}

/// The symbol of a `tile` with nothing on it.
pub(super) fn symbol(tile: Tile) -> char {
    match tile {
        // Only a game in progress has the last two, which block as nothing does.
        Tile::Nothing | Tile::Water | Tile::SpentTeleport => ' ',
        Tile::Wall => 'W',
        Tile::Ice => '.',
        Tile::DoubleIce => 'B',
        Tile::Coin => 'C',
        Tile::Key => 'K',
        Tile::Lock => 'L',
        Tile::EmptyBlock => 'F',
        Tile::Teleport => 'T',
        Tile::InvisibleWall => 'I',
        Tile::Secret => 'Q',
        Tile::Finish => 'D',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_level_reads_back_the_same() {
        let sample = include_str!("../../../tests/samples/level-v1.txt");
        for text in [sample, "SD", "-\n S.D---\n-\nY\n-", "; tip[pt]: a: b\nSD"] {
            let level = Level::read(text.as_bytes()).unwrap();
            assert_eq!(Level::read(level.write().as_bytes()), Ok(level));
        }
    }

    #[test]
    fn a_tidy_file_is_written_as_it_was() {
        let text =
            "; format: 1\n; title: Pond\n; title[pt_BR]: Lagoa\n; bonus: b.txt\n WW\nSYQD\n-\n";
        assert_eq!(Level::read(text.as_bytes()).unwrap().write(), text);
    }
}
