//! What a test knows of a widget.

use std::fmt;

use super::dbus::Object;
use super::screen::Rect;

/// What kind of widget something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// In a search, every role; on a widget, one that has no name below.
    Any,
    /// A plain, toggle, check or radio button, or a switch.
    Button,
    ComboBox,
    /// A modal window, other than a file dialog.
    Dialog,
    /// A text field, a text view or a spin button.
    Entry,
    FileDialog,
    Label,
    /// A row of a list, or a cell of a grid or a flow box.
    ListItem,
    MenuItem,
    Slider,
    Tab,
}

impl Role {
    /// The role that GTK calls `name`.
    pub(super) fn named(name: &str) -> Self {
        match name {
            "button" | "toggle button" | "checkbox" | "check box" | "radio" | "switch" => {
                Self::Button
            }
            "combo box" => Self::ComboBox,
            "text box" | "search box" | "spin button" => Self::Entry,
            "label" | "status" => Self::Label,
            "list item" | "grid cell" | "row" => Self::ListItem,
            "slider" => Self::Slider,
            "tab" => Self::Tab,
            _ if name.starts_with("menu item") => Self::MenuItem,
            _ => Self::Any,
        }
    }
}

/// A showing widget, as it was when it was read.
#[derive(Clone, Debug)]
pub(crate) struct Widget {
    pub(crate) role: Role,
    /// The accessible name; GTK gives the type's name to a widget that has none.
    pub(crate) name: String,
    pub(crate) description: String,
    /// What a label or an entry holds.
    pub(crate) text: String,
    /// The texts of the labels inside it.
    pub(crate) labels: Vec<String>,
    /// Its place on the screen, without padding and border.
    pub(crate) rect: Rect,
    pub(crate) sensitive: bool,
    /// Checked, pressed in or selected.
    pub(crate) checked: bool,
    pub(crate) focused: bool,
    pub(super) object: Object,
    /// Its place in its window and its states, just as it gave them.
    pub(super) reported: (Rect, u32),
}

impl Widget {
    /// Whether it has `role`, and goes by `name` or (for a control) holds a label that says so.
    pub(crate) fn is(&self, role: Role, name: &str) -> bool {
        let by_label = role != Role::Any && self.labels.iter().any(|label| label == name);
        (role == Role::Any || role == self.role)
            && (by_label || self.name == name || self.text == name || self.description == name)
    }
}

impl fmt::Display for Widget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?} {:?} at {:?}",
            self.role,
            self.name,
            self.rect.centre()
        )?;
        let notes = [
            (self.text != self.name && !self.text.is_empty(), &*self.text),
            (!self.description.is_empty(), &self.description),
            (!self.sensitive, "insensitive"),
            (self.checked, "checked"),
            (self.focused, "focused"),
        ];
        notes
            .iter()
            .filter(|(applies, _)| *applies)
            .try_for_each(|(_, note)| write!(f, " [{note}]"))
    }
}
