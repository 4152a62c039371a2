//! The text of a pack file: a header, and then whole level files, each under a heading.

use crate::base::name;
use crate::maze::model::reader::decode;
use crate::maze::model::{CampaignLevel, Level, LevelError};

/// The most levels in a pack, bonus levels aside.
pub(crate) const MAX_PACK_LEVELS: usize = 100;
/// The most text in a pack, which is twice what that many levels of the largest size need.
pub(crate) const MAX_PACK_BYTES: usize = 2 << 20;
/// The most characters in a pack's name.
pub(crate) const MAX_PACK_NAME: usize = 60;

/// The version of the format that this program reads and writes.
const FORMAT_VERSION: &str = "1";
const LEVEL_HEADING: &str = "[level]";
const BONUS_HEADING: &str = "[bonus]";

/// Why something is no pack at all. One bad level is not among the reasons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PackFault {
    NotAPack,
    UnknownFormat(String),
    NoLevels,
    TooManyLevels,
    TooLarge,
}

/// The text of one level file within a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Section {
    /// How many lines of the pack come before it.
    lines_before: usize,
    text: String,
}

impl Section {
    /// A section that is in no file yet.
    fn new(text: &str) -> Self {
        Self {
            lines_before: 0,
            text: text.to_owned(),
        }
    }

    /// Its level, or else the fault and its line in the whole pack.
    fn level(&self) -> Result<Level, LevelError> {
        Level::read(self.text.as_bytes()).map_err(|error| LevelError {
            line: error.line + self.lines_before,
            ..error
        })
    }

    /// The section under its `heading`.
    fn write(&self, heading: &str) -> String {
        format!("\n{heading}\n{}\n", self.text.trim_end())
    }
}

/// A level of a pack as it is written, which need not be valid, with its own bonus level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackEntry {
    level: Section,
    bonus: Option<Section>,
}

impl PackEntry {
    /// The entry for the `text` of a level file, which gave the `playable` level.
    pub(crate) fn new(text: &str, playable: &CampaignLevel) -> Self {
        let built_in = CampaignLevel::new(Level::clone(&playable.level), None).bonus;
        let own = playable
            .bonus
            .as_ref()
            .filter(|_| playable.bonus != built_in);
        Self {
            level: Section::new(text),
            bonus: own.map(|bonus| Section::new(&bonus.write())),
        }
    }

    /// The text of its level's file.
    pub(crate) fn text(&self) -> &str {
        &self.level.text
    }

    /// Its level and its bonus level.
    pub(crate) fn read(&self) -> Result<CampaignLevel, LevelError> {
        let bonus = self.bonus.as_ref().map(Section::level);
        Ok(CampaignLevel::new(self.level.level()?, bonus.transpose()?))
    }

    /// This entry in the place of an `old` one, whose bonus level it keeps unless it brings one.
    pub(super) fn replacing(self, old: &Self) -> Self {
        Self {
            bonus: self.bonus.or_else(|| old.bonus.clone()),
            ..self
        }
    }

    /// The entry as a pack file has it.
    pub(super) fn write(&self) -> String {
        let bonus = self.bonus.as_ref().map(|bonus| bonus.write(BONUS_HEADING));
        self.level.write(LEVEL_HEADING) + &bonus.unwrap_or_default()
    }
}

/// What a pack file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PackText {
    pub(crate) name: String,
    pub(crate) entries: Vec<PackEntry>,
}

impl PackText {
    /// Reads the contents of a pack file, however a text editor saved it.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, PackFault> {
        let (mut pack, mut has_version) = (Self::default(), false);
        for (lines_before, line) in (1..).zip(decode(bytes).lines()) {
            let is = |heading| line.trim().eq_ignore_ascii_case(heading);
            let section = || Section {
                lines_before,
                text: String::new(),
            };
            match pack.entries.last_mut() {
                _ if is(LEVEL_HEADING) => pack.add(PackEntry {
                    level: section(),
                    bonus: None,
                })?,
                Some(entry) if is(BONUS_HEADING) && entry.bonus.is_none() => {
                    entry.bonus = Some(section());
                }
                Some(entry) => {
                    let last = entry.bonus.as_mut().unwrap_or(&mut entry.level);
                    last.text.extend([line, "\n"]);
                }
                None => has_version |= pack.read_header(line)?,
            }
        }
        (has_version || !pack.entries.is_empty())
            .then_some(pack)
            .ok_or(PackFault::NotAPack)
    }

    /// Takes in a `line` from above the first level; `true` if it gives the format's version.
    fn read_header(&mut self, line: &str) -> Result<bool, PackFault> {
        let Some(comment) = line.trim().strip_prefix(';') else {
            // A map with no heading would otherwise be dropped without a word.
            return line
                .trim()
                .is_empty()
                .then_some(false)
                .ok_or(PackFault::NotAPack);
        };
        let (setting, value) = comment.split_once(':').unwrap_or_default();
        match (setting.trim().to_ascii_lowercase().as_str(), value.trim()) {
            ("pack format", FORMAT_VERSION) => return Ok(true),
            ("pack format", other) => return Err(PackFault::UnknownFormat(other.to_owned())),
            ("name", name) => self.name = name::tidy(name, MAX_PACK_NAME),
            _ => {}
        }
        Ok(false)
    }

    /// Adds `entry` at the end, if there is room for another level.
    pub(crate) fn add(&mut self, entry: PackEntry) -> Result<(), PackFault> {
        if self.entries.len() >= MAX_PACK_LEVELS {
            return Err(PackFault::TooManyLevels);
        }
        self.entries.push(entry);
        Ok(())
    }

    /// The text of its file.
    pub(crate) fn write(&self) -> String {
        write(&self.name, &self.entries)
    }
}

/// The text of the file of a pack of this `name` and these `entries`.
pub(super) fn write<'a>(name: &str, entries: impl IntoIterator<Item = &'a PackEntry>) -> String {
    let name = name::tidy(name, MAX_PACK_NAME);
    let mut text = format!("; pack format: {FORMAT_VERSION}\n; name: {name}\n");
    text.extend(entries.into_iter().map(PackEntry::write));
    text
}
