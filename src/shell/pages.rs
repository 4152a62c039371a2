//! The list of pages: the one place in the shell that names any.

use std::path::{Path, PathBuf};

use crate::widgets::page::{FileOpener, Page, PageInfo};
use crate::{battle, maze, paint};

/// The pages, in the order of their tabs.
pub(super) static PAGES: [PageInfo; 3] = [
    paint::ui::page::PAGE,
    battle::ui::page::PAGE,
    maze::ui::page::PAGE,
];

/// What the command line and the settings call the pages.
pub(crate) fn page_ids() -> Vec<&'static str> {
    PAGES.iter().map(|page| page.id).collect()
}

/// The place of the page called `id`.
pub(super) fn index_of(id: &str) -> Option<usize> {
    PAGES.iter().position(|page| page.id == id)
}

/// A file from the command line, which is on its way to a page.
pub(super) struct FirstFile {
    /// The place of that page.
    pub(super) index: usize,
    pub(super) open_in: FileOpener,
}

impl FirstFile {
    /// Starts on the file at `path`, as far as that goes with no window.
    pub(super) fn start(path: PathBuf) -> Self {
        let index = index_for_file(&path);
        // File dialogs start in the file's folder, which a bare name does not tell.
        let path = std::path::absolute(&path).unwrap_or(path);
        let open_in = match PAGES[index].read_ahead {
            Some(read_ahead) => read_ahead(path),
            None => Box::new(|page: &dyn Page| page.open_file(path)),
        };
        Self { index, open_in }
    }
}

/// The place of the page that opens the file or the folder at `path`. This blocks.
pub(super) fn index_for_file(path: &Path) -> usize {
    if path.is_dir() {
        return PAGES
            .iter()
            .position(|page| page.opens_folders)
            .unwrap_or_default();
    }
    let extension = path.extension().unwrap_or_default();
    let opens = |page: &PageInfo| {
        page.extensions
            .iter()
            .any(|it| extension.eq_ignore_ascii_case(it))
    };
    PAGES.iter().position(opens).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_packs_and_folders_go_to_maze_and_any_other_file_to_paint() {
        let ids = ["a.txt", "a.TXT", "a.gelo", "src", "a.jpg", "txt"]
            .map(|name| PAGES[index_for_file(name.as_ref())].id);
        assert_eq!(ids, ["maze", "maze", "maze", "maze", "paint", "paint"]);
    }
}
