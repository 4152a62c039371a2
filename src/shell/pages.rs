//! The list of pages: the one place in the shell that names any.

use std::path::Path;

use crate::widgets::page::PageInfo;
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

/// The place of the page that opens the file at `path`.
pub(super) fn index_for_file(path: &Path) -> usize {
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
    fn a_text_file_goes_to_maze_and_any_other_to_paint() {
        let ids =
            ["a.txt", "a.TXT", "a.jpg", "txt"].map(|name| PAGES[index_for_file(name.as_ref())].id);
        assert_eq!(ids, ["maze", "maze", "paint", "paint"]);
    }
}
