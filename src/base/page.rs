//! The three pages, as the command line, the settings and the window name them.

use std::path::Path;

use super::i18n::gettext;
use serde::{Deserialize, Serialize};

/// A page of the window, in the order of the tabs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Page {
    #[default]
    Paint,
    Battle,
    Maze,
}

impl Page {
    pub(crate) const ALL: [Self; 3] = [Self::Paint, Self::Battle, Self::Maze];

    /// The name on its tab.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Paint => gettext("Paint"),
            Self::Battle => gettext("Battle"),
            Self::Maze => gettext("Maze"),
        }
    }

    /// The page of the tab at `index`.
    pub(crate) fn at(index: u32) -> Option<Self> {
        Self::ALL.get(index as usize).copied()
    }

    /// The page that opens the file at `path`: levels are text, and the rest is Paint's.
    pub(crate) fn for_file(path: &Path) -> Self {
        match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("txt") => Self::Maze,
            _ => Self::Paint,
        }
    }
}
