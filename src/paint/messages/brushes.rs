//! The names of the brushes, and of how they are set.

use crate::base::i18n::{gettext, pgettext};
use crate::paint::model::brush::{Brush, Symmetry};
use crate::paint::model::tool_size::ToolSize;

/// A brush's name.
pub(crate) fn brush(brush: Brush) -> String {
    match brush {
        Brush::Pen => gettext("Ink Pen"),
        Brush::Marker => gettext("Marker"),
        Brush::Crayon => gettext("Crayon"),
        Brush::Spray => gettext("Spray"),
        Brush::Rainbow => gettext("Rainbow Brush"),
        Brush::Stars => gettext("Trail of Stars"),
    }
}

/// The name of a way to repeat a stroke.
pub(crate) fn symmetry(symmetry: Symmetry) -> String {
    match symmetry {
        Symmetry::Single => gettext("No Mirror"),
        Symmetry::Mirror => pgettext("brush", "Mirror"),
        Symmetry::Kaleidoscope => gettext("Kaleidoscope"),
    }
}

/// The name of a size of brush or stamp.
pub(crate) fn tool_size(size: ToolSize) -> String {
    match size {
        ToolSize::Small => pgettext("size", "Small"),
        ToolSize::Medium => pgettext("size", "Medium"),
        ToolSize::Large => pgettext("size", "Large"),
        ToolSize::Huge => pgettext("size", "Huge"),
    }
}
