//! Finds the stamps in a folder: Tux Paint's, or one of the user's.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use gtk::glib;

use super::clip_art::{ClipArt, is_svg};
use crate::base::i18n::Language;
use crate::base::messages::one_line;
use crate::base::storage;
use crate::codec::Format;

/// The most stamps that a set shows.
pub(crate) const MAX_STAMPS: usize = 2000;
/// The most files and folders that are looked at in finding them. Tux Paint has ten for each stamp.
const MAX_ENTRIES: usize = 50_000;

/// A stamp that can be taken in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub(crate) name: String,
    pub(crate) art: ClipArt,
}

/// The stamps of a set.
#[derive(Debug, Default)]
pub(crate) struct FoundStamps {
    pub(crate) stamps: Vec<Stamp>,
    /// Whether there were more than could be shown.
    pub(crate) is_cut_short: bool,
}

/// The folders in which Tux Paint has stamps on this computer.
pub(crate) fn tux_paint_folders() -> Vec<PathBuf> {
    let shared = glib::system_data_dirs()
        .into_iter()
        .map(|data| data.join("tuxpaint/stamps"));
    let mut seen = HashSet::new();
    let all = shared.chain([glib::home_dir().join(".tuxpaint/stamps")]);
    all.filter_map(|folder| folder.canonicalize().ok())
        .filter(|folder| seen.insert(folder.clone()))
        .collect()
}

/// Tux Paint's stamps in `folders`, under its names for them in `language`.
pub(crate) fn of_tux_paint(folders: &[PathBuf], language: Language) -> FoundStamps {
    let mut found = FoundStamps::default();
    for (mut paths, is_cut_short) in folders.iter().flat_map(|folder| pictures_in(folder)) {
        // It has some in two formats, and a second picture for others to be mirrored with.
        paths.retain(|path| {
            let is_variant = ["_mirror", "_flip"]
                .iter()
                .any(|end| stem_of(path).ends_with(end));
            !is_variant && (is_svg(path) || !path.with_extension("svg").exists())
        });
        found.add(paths, is_cut_short, |path| {
            description(path, language).unwrap_or_else(|| stem_of(path))
        });
    }
    found
}

/// The pictures in `folder` and those within it, under the names of their files.
pub(crate) fn of_folder(folder: &Path) -> io::Result<FoundStamps> {
    let (mut found, (paths, is_cut_short)) = (FoundStamps::default(), pictures_in(folder)?);
    found.add(paths, is_cut_short, stem_of);
    Ok(found)
}

impl FoundStamps {
    /// Adds as many of `paths` as there is room for, each under its `name`.
    fn add(&mut self, paths: Vec<PathBuf>, is_cut_short: bool, name: impl Fn(&Path) -> String) {
        let room = MAX_STAMPS - self.stamps.len();
        self.is_cut_short |= is_cut_short || paths.len() > room;
        let stamps = paths.into_iter().take(room).map(|path| Stamp {
            name: name(&path),
            art: ClipArt::File(path),
        });
        self.stamps.extend(stamps);
    }
}

/// The pictures under `root` in the order of their paths, and whether the search gave up early.
fn pictures_in(root: &Path) -> io::Result<(Vec<PathBuf>, bool)> {
    let (mut open, mut pictures) = (vec![fs::read_dir(root)?], Vec::new());
    for _ in 0..MAX_ENTRIES {
        match open.last_mut().map(Iterator::next) {
            None => break,
            Some(Some(Ok(entry))) if entry.file_name().as_encoded_bytes().starts_with(b".") => {}
            // A link to a folder is not followed, as it may lead in a circle.
            Some(Some(Ok(entry))) if entry.file_type().is_ok_and(|kind| kind.is_dir()) => {
                open.extend(fs::read_dir(entry.path()))
            }
            Some(Some(Ok(entry))) => {
                pictures.extend(Some(entry.path()).filter(|path| is_picture(path)))
            }
            Some(_) => drop(open.pop()),
        }
    }
    pictures.sort();
    Ok((pictures, !open.is_empty()))
}

/// Whether the name of `path` is a picture's.
fn is_picture(path: &Path) -> bool {
    let mut known = Format::ALL.into_iter().flat_map(Format::extensions);
    is_svg(path)
        || path
            .extension()
            .is_some_and(|own| known.any(|known| own.eq_ignore_ascii_case(known)))
}

/// The name of the file at `path` without its extension, fit to be shown.
fn stem_of(path: &Path) -> String {
    one_line(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// What the text file beside Tux Paint's stamp at `path` calls it: its first line is English.
fn description(path: &Path, language: Language) -> Option<String> {
    let path = path.with_extension("txt");
    storage::ordinary_file(&path).ok()?;
    let text = fs::read_to_string(path).ok()?;
    let key = format!("{}.utf8=", language.code());
    let translated = text.lines().find_map(|line| line.strip_prefix(&key));
    let line = translated
        .or(text.lines().next())?
        .trim()
        .trim_end_matches('.');
    (!line.is_empty()).then(|| one_line(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A folder with these files, each holding its text.
    fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            crate::base::storage::write_creating_folders(
                &folder.path().join(name),
                text.as_bytes(),
            )
            .unwrap();
        }
        folder
    }

    /// The names of the `found` stamps.
    fn names(found: FoundStamps) -> Vec<String> {
        found.stamps.into_iter().map(|stamp| stamp.name).collect()
    }

    #[test]
    fn each_stamp_of_tux_paint_shows_once_under_its_translated_name() {
        let folder = folder_of(&[
            ("birds/owl.png", ""),
            ("birds/owl.svg", ""),
            ("birds/owl_mirror.png", ""),
            (
                "birds/owl.txt",
                "An owl.\r\npt.utf8=Um mocho.\r\npt_BR.utf8=Uma coruja.\r\n",
            ),
            ("birds/owl.ogg", ""),
            ("car.png", ""),
        ]);
        let found = |language| names(of_tux_paint(&[folder.path().into()], language));
        assert_eq!(
            found(Language::of_locale("pt_BR").unwrap()),
            ["Uma coruja", "car"]
        );
        assert_eq!(found(Language::of_locale("en").unwrap()), ["An owl", "car"]);
    }

    #[test]
    fn a_description_that_is_a_pipe_is_not_waited_for() {
        let folder = folder_of(&[("owl.png", "")]);
        let pipe = folder.path().join("owl.txt");
        rustix::fs::mkfifoat(rustix::fs::CWD, pipe, rustix::fs::Mode::RWXU).unwrap();
        let english = Language::of_locale("en").unwrap();
        assert_eq!(
            names(of_tux_paint(&[folder.path().into()], english)),
            ["owl"]
        );
    }

    #[test]
    fn a_folder_gives_its_pictures_and_no_hidden_file_nor_a_link_that_circles() {
        let folder = folder_of(&[
            ("Vovó.JPG", ""),
            ("._Vovó.JPG", ""),
            ("a/b/gato.png", ""),
            ("notas.txt", ""),
        ]);
        std::os::unix::fs::symlink(folder.path(), folder.path().join("a/circle")).unwrap();
        assert_eq!(names(of_folder(folder.path()).unwrap()), ["Vovó", "gato"]);
    }

    #[test]
    fn a_folder_with_too_many_pictures_says_so() {
        let folder = folder_of(&[]);
        for number in 0..=MAX_STAMPS {
            fs::File::create(folder.path().join(format!("{number}.png"))).unwrap();
        }
        let found = of_folder(folder.path()).unwrap();
        assert_eq!((found.stamps.len(), found.is_cut_short), (MAX_STAMPS, true));
    }
}
