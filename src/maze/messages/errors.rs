//! Why a level file or a pack was refused.

use crate::base::i18n::{fill, gettext};
use crate::base::messages::{file_error, one_line};
use crate::maze::files::LoadError;
use crate::maze::model::{LevelFault, MAX_PACK_BYTES, MAX_PACK_LEVELS, MAX_SIDE, PackFault};

/// What is wrong with a level file, and where.
pub(crate) fn load_error(error: &LoadError) -> String {
    match error {
        LoadError::File(error) => file_error(error),
        LoadError::TooLarge => gettext("The file is too large to be a level."),
        LoadError::Level(error) => fill(
            &gettext("Line {line}, column {column}: {cause}"),
            &[
                ("line", &error.line),
                ("column", &error.column),
                ("cause", &one_line(&fault(&error.fault))),
            ],
        ),
        LoadError::Bonus(name, error) => fill(
            &gettext("Its bonus level, “{name}”, cannot be opened. {cause}"),
            &[
                ("name", &one_line(&format!("{name:.80}"))),
                ("cause", &load_error(error)),
            ],
        ),
        LoadError::OutsideFolder => gettext("It is a link to a file outside the folder."),
        LoadError::Pack(fault) => pack_fault(fault),
    }
}

/// Why something is no pack.
fn pack_fault(fault: &PackFault) -> String {
    match fault {
        PackFault::NotAPack => {
            gettext("This is not a pack: in a pack, each map comes after a line that says [level].")
        }
        PackFault::UnknownFormat(version) => fill(
            &gettext("This version of Recreio does not know pack format “{version}”."),
            &[("version", &one_line(&format!("{version:.20}")))],
        ),
        PackFault::NoLevels => gettext("It has no level that can be played."),
        PackFault::TooManyLevels => fill(
            &gettext("A pack has at most {most} levels."),
            &[("most", &MAX_PACK_LEVELS)],
        ),
        PackFault::TooLarge => fill(
            &gettext("A pack has at most {most} MB of text."),
            &[("most", &(MAX_PACK_BYTES >> 20))],
        ),
    }
}

/// The cause of a `fault`, as the end of a sentence.
pub(super) fn fault(fault: &LevelFault) -> String {
    let most = [("most", &MAX_SIDE as _)];
    match fault {
        LevelFault::Empty => gettext("the file has no map."),
        LevelFault::UnknownSymbol('\t') => gettext("a tab is not a tile. Use spaces or “-”."),
        LevelFault::UnknownSymbol(symbol) => fill(
            &gettext(
                "“{symbol}” is not a tile. The tiles are W S . B C K L Y F T I Q D and “-”; comments start with “;”.",
            ),
            &[("symbol", &visible(*symbol))],
        ),
        LevelFault::TooWide => fill(&gettext("a level has at most {most} columns."), &most),
        LevelFault::TooTall => fill(&gettext("a level has at most {most} rows."), &most),
        LevelFault::NoStart => gettext("the map has no start (S)."),
        LevelFault::NoFinish => gettext("the map has no finish (D)."),
        LevelFault::TooMany('T') => {
            gettext("this is a third teleport (T); a level has two or none.")
        }
        LevelFault::TooMany(symbol) => fill(
            &gettext("this is a second “{symbol}”; a level may have only one."),
            &[("symbol", symbol)],
        ),
        LevelFault::LoneTeleport => gettext("this teleport (T) has no twin."),
        LevelFault::LockWithoutKey => gettext("this lock (L) has no key (K)."),
        LevelFault::UnknownFormat(version) => fill(
            &gettext("this version of Recreio does not know level format “{version}”."),
            &[("version", &format!("{version:.20}"))],
        ),
        LevelFault::BonusOutsideFolder => {
            gettext("the bonus level must be the name of a file in the same folder.")
        }
    }
}

/// A `symbol` as it is, or by its number if it cannot be seen.
fn visible(symbol: char) -> String {
    if symbol.escape_debug().len() > 2 {
        format!("U+{:04X}", u32::from(symbol))
    } else {
        symbol.to_string()
    }
}
