//! The name and the rule of each thing on the board.

use crate::base::i18n::{gettext, pgettext};
use crate::maze::model::Tile;

/// Something that the instructions show.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Hero,
    Box,
    Tile(Tile),
}

/// What `subject` is called.
pub(super) fn name(subject: Subject) -> String {
    match subject {
        Subject::Hero => gettext("Pompom"),
        Subject::Box => pgettext("tile", "Box"),
        Subject::Tile(Tile::Nothing | Tile::Wall) => pgettext("tile", "Wall"),
        Subject::Tile(Tile::Ice) => pgettext("tile", "Ice"),
        Subject::Tile(Tile::DoubleIce) => pgettext("tile", "Double ice"),
        Subject::Tile(Tile::Water) => pgettext("tile", "Water"),
        Subject::Tile(Tile::Coin) => pgettext("tile", "Coin"),
        Subject::Tile(Tile::Key) => pgettext("tile", "Key"),
        Subject::Tile(Tile::Lock) => pgettext("tile", "Lock"),
        Subject::Tile(Tile::EmptyBlock) => pgettext("tile", "Empty block"),
        Subject::Tile(Tile::Teleport) => pgettext("tile", "Teleport"),
        Subject::Tile(Tile::SpentTeleport) => pgettext("tile", "Spent teleport"),
        Subject::Tile(Tile::InvisibleWall) => pgettext("tile", "Invisible wall"),
        Subject::Tile(Tile::Secret) => pgettext("tile", "Secret"),
        Subject::Tile(Tile::Finish) => pgettext("tile", "Finish"),
    }
}

/// Each subject with its name and its rule, in the order that the campaign meets them.
pub(crate) fn rules() -> [(Subject, String, String); 15] {
    let tile = Subject::Tile;
    [
        (
            Subject::Hero,
            gettext("That is you! Walk with the arrows, a click or a drag."),
        ),
        (
            tile(Tile::Ice),
            gettext("Worth 1 point. It melts when you leave it."),
        ),
        (
            tile(Tile::Finish),
            gettext("Worth 1 point. It takes you to the next level."),
        ),
        (
            tile(Tile::Water),
            gettext("What is left of the ice. You cannot cross it."),
        ),
        (tile(Tile::Wall), gettext("It blocks the way.")),
        (tile(Tile::Coin), gettext("Worth 10 points.")),
        (
            tile(Tile::DoubleIce),
            gettext("It takes two steps to melt, for 1 point each."),
        ),
        (
            tile(Tile::Key),
            gettext("Worth 1 point. It opens every lock."),
        ),
        (
            tile(Tile::Lock),
            gettext("It blocks the way until you take the key."),
        ),
        (
            tile(Tile::Teleport),
            gettext("Worth 1 point. It takes you, or a box, to its twin."),
        ),
        (
            tile(Tile::SpentTeleport),
            gettext("Once you have gone through, both ends block the way."),
        ),
        (
            Subject::Box,
            gettext("Push it, and it slides until something stops it."),
        ),
        (
            tile(Tile::EmptyBlock),
            gettext("Where the box belongs. It never melts, and gives no points."),
        ),
        (
            tile(Tile::InvisibleWall),
            gettext("It looks just like a wall, but you can walk through it."),
        ),
        (
            tile(Tile::Secret),
            gettext("It leads to a bonus level. Look in the level marked “?”."),
        ),
    ]
    .map(|(subject, rule)| (subject, name(subject), rule))
}
