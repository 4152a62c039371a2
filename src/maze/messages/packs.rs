//! The words about packs: what one holds, and what goes wrong in opening or keeping it.

use std::path::Path;

use super::errors::load_error;
use super::{captions, progress};
use crate::base::i18n::{fill, gettext, ngettext};
use crate::base::messages::one_line;
use crate::maze::files::{BadLevel, LoadError};
use crate::maze::model::{DraftEntry, LevelSettings, MAX_PACKS, Pack, Session};

/// How many bad levels one message names, so that it fits the screen.
const MAX_NAMED: usize = 4;

/// What a pack is.
pub(crate) fn explanation() -> String {
    gettext(
        "A pack is a set of levels, such as a teacher hands out. You can make one in the Level Editor.",
    )
}

/// How many levels `pack` has, and how many of its stars are won.
pub(crate) fn contents(session: &Session, pack: &Pack) -> [String; 2] {
    [
        levels(pack.campaign.levels().len()),
        progress::stars_won(session.stars_in(&pack.campaign)),
    ]
}

/// So many levels.
pub(crate) fn levels(count: usize) -> String {
    let text = ngettext("{count} level", "{count} levels", count as u32);
    fill(&text, &[("count", &count)])
}

/// The name of a draft's `entry` with this `number`, and what is wrong with it, if anything.
pub(crate) fn entry(number: usize, entry: &DraftEntry) -> String {
    let name = captions::numbered_title(number, &LevelSettings::of(entry.entry.text()));
    match &entry.level {
        Ok(_) if entry.is_faulty() => format!("{name}\n{}", gettext("It cannot be finished")),
        Ok(_) => name,
        Err(error) => format!("{name}\n{}", load_error(&LoadError::Level(error.clone()))),
    }
}

/// The heading of a message about so many levels that were left out.
pub(crate) fn left_out(count: usize) -> String {
    let text = ngettext(
        "{count} level was left out",
        "{count} levels were left out",
        count as u32,
    );
    fill(&text, &[("count", &count)])
}

/// Each of the `bad` levels by name, with the cause.
pub(crate) fn bad_levels(bad: &[BadLevel]) -> String {
    let name = |level: &BadLevel| match level {
        BadLevel::File(path, _) => one_line(&format!(
            "{:.60}",
            path.file_name().unwrap_or_default().to_string_lossy()
        )),
        BadLevel::Entry(number, settings, _) => captions::numbered_title(*number, settings),
    };
    let (explained, rest) = bad.split_at(bad.len().min(MAX_NAMED));
    let mut lines = Vec::from_iter(explained.iter().map(|level| {
        let (BadLevel::File(_, error) | BadLevel::Entry(_, _, error)) = level;
        format!("“{}”: {}", name(level), load_error(error))
    }));
    if !rest.is_empty() {
        let names = Vec::from_iter(rest.iter().map(name)).join(", ");
        let more = if names.chars().count() > 200 {
            "…"
        } else {
            ""
        };
        lines.push(fill(
            &gettext("Also: {names}"),
            &[("names", &format!("{names:.200}{more}"))],
        ));
    }
    lines.join("\n\n")
}

/// The heading of a message that the pack called `{name}` did not open.
pub(crate) fn not_opened() -> String {
    gettext("Cannot open the pack “{name}”")
}

/// Why there is no room for another pack.
pub(crate) fn library_full() -> String {
    let text = gettext("There is room for {most} packs. Go to Choose a Level, and remove one.");
    fill(&text, &[("most", &MAX_PACKS)])
}

/// The heading and the detail of a message about a damaged list of packs, which is now at `path`.
pub(crate) fn library_set_aside(path: &Path) -> (String, String) {
    let template = gettext(
        "Its file is damaged, and was kept as “{path}”. Open the packs again: the stars are safe.",
    );
    (
        library_unread(),
        fill(&template, &[("path", &one_line(&path.to_string_lossy()))]),
    )
}

/// The heading of a message about a list of packs that cannot be used.
pub(crate) fn library_unread() -> String {
    gettext("The list of packs could not be read")
}
