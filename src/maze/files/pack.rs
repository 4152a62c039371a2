//! Loads a pack from its file, from a folder of level files, or from level files one by one.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gtk::glib;

use super::level::{LoadError, read, read_level};
use crate::base::name;
use crate::maze::model::{
    CampaignLevel, Level, LevelSettings, MAX_PACK_BYTES, MAX_PACK_LEVELS, MAX_PACK_NAME, PackEntry,
    PackFault, PackText, decode,
};

/// The extension of a level file.
pub(crate) const LEVEL_EXTENSION: &str = "txt";
/// The extension of a pack file.
pub(crate) const PACK_EXTENSION: &str = "gelo";

/// A level that was left out of a pack, and why.
#[derive(Debug)]
pub(crate) enum BadLevel {
    /// By its file's name.
    File(PathBuf, LoadError),
    /// By its number in a pack file, and what it says of itself.
    Entry(usize, LevelSettings, LoadError),
}

/// A pack of good levels, and those that were left out.
#[derive(Debug, Default)]
pub(crate) struct OpenedPack {
    pub(crate) pack: PackText,
    pub(crate) bad: Vec<BadLevel>,
}

/// Whether `path` names a pack, and not a single level.
pub(crate) fn is_pack(path: &Path) -> bool {
    has_extension(path, PACK_EXTENSION) || path.is_dir()
}

impl PackText {
    /// What the pack file at `path` holds, bad levels included.
    pub(crate) fn load(path: &Path) -> Result<Self, LoadError> {
        let bytes = read(path, MAX_PACK_BYTES)?.ok_or(PackFault::TooLarge)?;
        Ok(Self::read(&bytes)?)
    }
}

impl OpenedPack {
    /// The pack in the file or the folder at `path`, which also names it if nothing else does.
    pub(crate) fn load(path: &Path) -> Result<Self, LoadError> {
        let path = fs::canonicalize(path)?;
        let (mut opened, name) = if path.is_dir() {
            (Self::of_folder(&path)?, path.file_name())
        } else {
            (Self::of_text(PackText::load(&path)?), path.file_stem())
        };
        if opened.pack.name.is_empty() {
            let name = name.unwrap_or(path.as_os_str()).to_string_lossy();
            opened.pack.name = name::tidy(&name, MAX_PACK_NAME);
        }
        Ok(opened)
    }

    /// The levels in the files at `paths`, in the order of their names. A file that another names
    /// as its bonus level goes with that one.
    pub(crate) fn of_files(paths: Vec<PathBuf>) -> Result<Self, LoadError> {
        Self::gather(paths, read_level)
    }

    /// The good and the bad levels of `pack`.
    fn of_text(mut pack: PackText) -> Self {
        let (mut bad, mut number) = (Vec::new(), 0);
        pack.entries.retain(|entry| {
            number += 1;
            let error = entry.read().err().map(LoadError::Level);
            let is_good = error.is_none();
            bad.extend(
                error.map(|error| BadLevel::Entry(number, LevelSettings::of(entry.text()), error)),
            );
            is_good
        });
        Self { pack, bad }
    }

    /// The level files in `folder`, whose path has no links in it.
    fn of_folder(folder: &Path) -> Result<Self, LoadError> {
        let mut paths = fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()?;
        // A Mac leaves a hidden "._" twin of each file on a USB stick.
        let is_hidden = |path: &Path| file_name(path).starts_with('.');
        paths.retain(|path| has_extension(path, LEVEL_EXTENSION) && !is_hidden(path));
        Self::gather(paths, |path| match fs::canonicalize(path)? {
            real if real.starts_with(folder) => read_level(&real),
            _ => Err(LoadError::OutsideFolder),
        })
    }

    /// Like [`Self::of_files`], with its own way to `read` a file.
    fn gather(
        mut paths: Vec<PathBuf>,
        read: impl Fn(&Path) -> Result<Vec<u8>, LoadError>,
    ) -> Result<Self, LoadError> {
        // Each level may have a bonus level beside it.
        if paths.len() > 2 * MAX_PACK_LEVELS {
            return Err(PackFault::TooManyLevels.into());
        }
        paths.sort_by_cached_key(|path| {
            glib::FilenameCollationKey::from(file_name(path).to_lowercase())
        });
        let (mut opened, mut levels, mut size) = (Self::default(), Vec::new(), 0);
        for path in paths {
            match load_entry(&path, &read) {
                Ok((entry, bonus)) => {
                    size += entry.text().len();
                    levels.push((path, entry, bonus));
                }
                Err(error) => opened.bad.push(BadLevel::File(path, error)),
            }
            if size > MAX_PACK_BYTES {
                return Err(PackFault::TooLarge.into());
            }
        }
        let bonuses = Vec::from_iter(levels.iter().filter_map(|(.., bonus)| bonus.clone()));
        for (path, entry, bonus) in levels {
            if bonus.is_some() || !bonuses.contains(&path) {
                opened.pack.add(entry)?;
            }
        }
        if opened.pack.write().len() > MAX_PACK_BYTES {
            return Err(PackFault::TooLarge.into());
        }
        Ok(opened)
    }
}

/// The level file at `path` as a pack's entry, and the path of the bonus level that it names.
fn load_entry(
    path: &Path,
    read: impl Fn(&Path) -> Result<Vec<u8>, LoadError>,
) -> Result<(PackEntry, Option<PathBuf>), LoadError> {
    let parse = |bytes: &[u8]| Level::read(bytes).map_err(LoadError::Level);
    let mut text = decode(&read(path)?);
    let level = parse(text.as_bytes())?;
    if level.settings.title.get("").is_none() {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        text = format!("; title: {}\n{text}", name::tidy(&stem, usize::MAX));
    }
    let bonus = level
        .settings
        .bonus
        .as_ref()
        .map(|name| path.with_file_name(name));
    let playable = CampaignLevel::with_bonus_from(level, path, |bonus| parse(&read(bonus)?))?;
    Ok((PackEntry::new(&text, &playable), bonus))
}

/// The last part of `path`.
fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Whether `path` ends in `extension`, in either case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
