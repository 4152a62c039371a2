//! The words of the level editor: its pieces, and what it says of a level.

use super::errors;
use super::instructions::{Subject, name, rules};
use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::maze::model::{LevelDraft, LevelFault, Piece, Position, Solvability};

/// What `piece` is called.
pub(crate) fn piece_name(piece: Piece) -> String {
    match piece {
        Piece::Start => pgettext("tile", "Start"),
        Piece::NOTHING => pgettext("tile", "Hole"),
        Piece::Box => name(Subject::Box),
        Piece::Tile(tile) => name(Subject::Tile(tile)),
    }
}

/// What `piece` does, and the key that picks it.
pub(crate) fn piece_tooltip(piece: Piece) -> String {
    let is_piece = |subject| match subject {
        Subject::Box => piece == Piece::Box,
        Subject::Tile(tile) => piece == Piece::Tile(tile),
        Subject::Hero => false,
    };
    let (rule, key) = match piece {
        Piece::Start => (gettext("Where Pompom starts."), piece.symbol()),
        Piece::NOTHING => (
            gettext("Leaves a hole in the map, which blocks the way."),
            '-',
        ),
        _ => {
            let rule = rules().into_iter().find(|(subject, ..)| is_piece(*subject));
            (
                rule.map(|(.., rule)| rule).unwrap_or_default(),
                piece.symbol(),
            )
        }
    };
    fill(
        &gettext("{rule} Key: {key}"),
        &[("rule", &rule), ("key", &key)],
    )
}

/// The cell `at` the cursor of `draft`, for a screen reader.
pub(crate) fn cursor(draft: &LevelDraft, at: Position) -> String {
    fill(
        &gettext("Map, column {column}, row {row}: {piece}"),
        &[
            ("column", &(u16::from(at.x) + 1)),
            ("row", &(u16::from(at.y) + 1)),
            ("piece", &piece_name(draft.get(at))),
        ],
    )
}

/// The heading and the detail of an `solvability`, which is `None` until the solver has answered.
pub(crate) fn solvability(solvability: Option<&Solvability>) -> (String, String) {
    match solvability {
        None => (gettext("Checking the level…"), String::new()),
        Some(Solvability::Invalid(fault)) => (gettext("Not ready yet"), fault_remedy(fault)),
        Some(Solvability::Impossible) => (
            gettext("It cannot be finished"),
            gettext("There is no way from the start to the finish."),
        ),
        Some(Solvability::Unknown) => (
            gettext("No way to the finish has been found"),
            gettext("There may be one, but this level is too hard to check."),
        ),
        Some(Solvability::Finishable {
            score,
            proven,
            clears,
            ..
        }) => {
            let best = match proven {
                true => ngettext(
                    "Best score: {score} point.",
                    "Best score: {score} points.",
                    *score,
                ),
                false => ngettext(
                    "Best so far: {score} point, but more may be possible.",
                    "Best so far: {score} points, but more may be possible.",
                    *score,
                ),
            };
            let score = fill(&best, &[("score", score)]);
            let clearing = match (clears, proven) {
                (true, _) => gettext("All the ice can be melted."),
                (false, true) => gettext("The best route leaves some ice unmelted."),
                (false, false) => gettext("That route leaves some ice unmelted."),
            };
            (
                gettext("It can be finished!"),
                format!("{score} {clearing}"),
            )
        }
    }
}

/// How a test that reached the finish went.
pub(crate) fn test_result(score: u32) -> String {
    let text = ngettext(
        "You finished the test with {score} point.",
        "You finished the test with {score} points.",
        score,
    );
    fill(&text, &[("score", &score)])
}

/// What to do about a `fault`.
fn fault_remedy(fault: &LevelFault) -> String {
    match fault {
        LevelFault::NoStart => gettext("Place the start."),
        LevelFault::NoFinish => gettext("Place the finish."),
        LevelFault::LoneTeleport => gettext("Place the second teleport."),
        LevelFault::LockWithoutKey => gettext("Place the key that opens the locks."),
        LevelFault::TooMany(symbol) => {
            let piece = piece_name(Piece::from_symbol(*symbol).unwrap_or_default());
            fill(
                &gettext("There are too many of “{piece}”."),
                &[("piece", &piece)],
            )
        }
        other => errors::fault(other),
    }
}

/// The `name` of an editor's file, and whether the work `is_unsaved`.
pub(crate) fn file_name(name: &str, is_unsaved: bool) -> String {
    if is_unsaved {
        fill(&gettext("{name} (not saved)"), &[("name", &name)])
    } else {
        name.to_owned()
    }
}
