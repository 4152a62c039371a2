//! The words of a lesson in geometry.

use crate::base::i18n::{fill, gettext, ngettext};
use crate::base::messages::one_line;
use crate::paint::model::arranging::Arrangement;
use crate::paint::model::input_error::InputError;
use crate::paint::model::marks::MarkKind;
use crate::paint::model::plane_setup::Ruling;

/// The name of a kind of page.
pub(crate) fn ruling(ruling: Ruling) -> String {
    match ruling {
        Ruling::Plain => gettext("Plain, with no squares"),
        Ruling::Squared => gettext("Squared"),
        Ruling::Cartesian => gettext("Cartesian, four quadrants"),
        Ruling::FirstQuadrant => gettext("Cartesian, first quadrant"),
    }
}

/// The name of a kind of mark.
pub(crate) fn mark_kind(kind: MarkKind) -> String {
    match kind {
        MarkKind::Name => gettext("Vertex names"),
        MarkKind::Coordinates => gettext("Coordinates"),
        MarkKind::Length => gettext("Lengths"),
        MarkKind::Angle => gettext("Angles"),
        MarkKind::Area => gettext("Area"),
        MarkKind::Centre => gettext("Centre of mass"),
    }
}

/// The name of a way to lay shapes out.
pub(crate) fn arrangement(arrangement: Arrangement) -> String {
    match arrangement {
        Arrangement::Left => gettext("Align Left Edges"),
        Arrangement::Centre => gettext("Centre in a Column"),
        Arrangement::Right => gettext("Align Right Edges"),
        Arrangement::Top => gettext("Align Tops"),
        Arrangement::Middle => gettext("Centre in a Row"),
        Arrangement::Bottom => gettext("Align Bottoms"),
        Arrangement::SpreadAcross => gettext("Distribute Across"),
        Arrangement::SpreadDown => gettext("Distribute Down"),
    }
}

/// What is wrong with what was typed for a figure. A field that is still empty needs no telling.
pub(crate) fn input_error(error: InputError) -> String {
    let with_max = |template: String, max: usize| fill(&template, &[("most", &max)]);
    match error {
        InputError::Empty => String::new(),
        InputError::NotAPoint(text) => fill(
            &gettext(
                "“{text}” is not a point. Type two numbers, such as (2, −1) or (1.5, 3), or the name of a vertex.",
            ),
            &[("text", &one_line(&text))],
        ),
        InputError::SamePoints => same_points(),
        InputError::Collinear => {
            gettext("These points are all on one line, so they make no polygon.")
        }
        InputError::SideCount(max) => with_max(
            gettext("A polygon has a whole number of sides, from 3 to {most}."),
            max,
        ),
        InputError::NotALength => {
            gettext("Type a length greater than zero, such as 2, 2.5 cm or 25 mm.")
        }
        InputError::OutOfRange => gettext("The shape would be too large or too small."),
        InputError::TooManyVertices(max) => with_max(
            gettext("A shape has room for {most} vertices, and no more."),
            max,
        ),
        InputError::NameCount(count) => fill(
            &ngettext(
                "Type {count} name.",
                "Type {count} names, one for each vertex.",
                u32::try_from(count).unwrap_or(u32::MAX),
            ),
            &[("count", &count)],
        ),
        InputError::LongName(max) => with_max(gettext("A name has up to {most} letters."), max),
        InputError::RepeatedName(name) => fill(
            &gettext("Two vertices cannot both be called “{name}”."),
            &[("name", &name)],
        ),
    }
}

/// Why two equal points will not do.
pub(super) fn same_points() -> String {
    gettext("Two points are the same, and a line needs two different ones.")
}
