//! The questions that AT-SPI lets one put to a widget.

use dbus::Path;
use dbus::arg::{PropMap, Variant};

use super::dbus::{Object, Reply};
use super::screen::Point;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const COMPONENT: &str = "org.a11y.atspi.Component";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const TEXT: &str = "org.a11y.atspi.Text";
/// Coordinates from the window's corner; GTK 4 gives none from the screen's.
const IN_WINDOW: u32 = 1;
/// The number of the relation from a widget to its label.
const LABELLED_BY: u32 = 2;

/// The owners and the paths of some objects.
pub(super) type References = Vec<(String, Path<'static>)>;

impl Object {
    /// Its left, top, width and height in its window.
    pub(super) fn extents(&self) -> Reply<(i32, i32, i32, i32)> {
        self.call(COMPONENT, "GetExtents", (IN_WINDOW,))
    }

    /// Whether it covers a point of its window.
    pub(super) fn contains(&self, (x, y): Point) -> Reply<bool> {
        self.call(COMPONENT, "Contains", (x, y, IN_WINDOW))
    }

    /// What GTK calls its role.
    pub(super) fn role_name(&self) -> Reply<String> {
        self.call(ACCESSIBLE, "GetRoleName", ())
    }

    /// Its states, one to a bit.
    pub(super) fn states(&self) -> Reply<Vec<u32>> {
        self.call(ACCESSIBLE, "GetState", ())
    }

    /// Its accessible name.
    pub(super) fn name(&self) -> Reply<Variant<String>> {
        self.call(PROPERTIES, "Get", (ACCESSIBLE, "Name"))
    }

    /// Its `Name`, `Description` and `ChildCount`, among others.
    pub(super) fn properties(&self) -> Reply<PropMap> {
        self.call(PROPERTIES, "GetAll", (ACCESSIBLE,))
    }

    /// How many characters a label or an entry holds.
    pub(super) fn length(&self) -> Reply<Variant<i32>> {
        self.call(PROPERTIES, "Get", (TEXT, "CharacterCount"))
    }

    /// The text of a label or an entry of that `length`. GTK 4.8 does not take -1 for the end.
    pub(super) fn text(&self, length: Variant<i32>) -> Reply<String> {
        self.call(TEXT, "GetText", (0, length.0))
    }

    /// The objects inside it, for [`Self::resolve`].
    pub(super) fn children(&self) -> Reply<References> {
        self.call(ACCESSIBLE, "GetChildren", ())
    }

    /// The objects of this bus that `references` stand for.
    pub(super) fn resolve(&self, references: &References) -> Vec<Self> {
        let objects = references
            .iter()
            .map(|(owner, path)| self.other(owner, path));
        objects.collect()
    }

    /// Waits for the label that names it.
    pub(super) fn label(&self) -> Option<Self> {
        let relations: Vec<(u32, References)> =
            self.call(ACCESSIBLE, "GetRelationSet", ()).wait()?;
        let (_, labels) = relations.iter().find(|(kind, _)| *kind == LABELLED_BY)?;
        self.resolve(labels).into_iter().next()
    }

    /// Replaces an entry's text in one go.
    pub(super) fn set_text(&self, text: &str) {
        self.call::<bool>("org.a11y.atspi.EditableText", "SetTextContents", (text,))
            .wait();
    }
}
