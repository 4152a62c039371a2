//! Finds widgets by role and name, and works them with the real pointer and keyboard.

use std::path::Path;

use super::app::App;
use super::screen::is_main_title;
use super::widget::{Role, Widget};

impl App {
    /// The texts of the showing labels and entries.
    pub(crate) fn texts(&self) -> Vec<String> {
        let texts = self.widgets().into_iter().map(|widget| widget.text);
        texts.filter(|text| !text.is_empty()).collect()
    }

    /// Whether a showing widget has `part` in its text, its accessible name or its description.
    pub(crate) fn shows(&self, part: &str) -> bool {
        self.has_widget(|widget| {
            // The stand-in name of a widget that has none is no text of the program's.
            let is_type = |text: &str| {
                !text.contains(' ') && (text.starts_with("Gtk") || text.starts_with("Recreio"))
            };
            widget.text.contains(part)
                || widget.description.contains(part)
                || (widget.name.contains(part) && !is_type(&widget.name))
        })
    }

    /// Waits until [`Self::shows`] holds for `part`.
    #[track_caller]
    pub(crate) fn wait_for_text(&self, part: &str) {
        self.wait_until(&format!("{part:?} shows"), || self.shows(part));
    }

    /// Waits until [`Self::shows`] no longer holds for `part`.
    #[track_caller]
    pub(crate) fn wait_for_no_text(&self, part: &str) {
        self.wait_until(&format!("{part:?} goes"), || !self.shows(part));
    }

    /// The first showing widget that [`Widget::is`] what is asked for.
    pub(crate) fn try_find(&self, role: Role, name: &str) -> Option<Widget> {
        self.widgets()
            .into_iter()
            .find(|widget| widget.is(role, name))
    }

    /// Waits for a widget to show and stand still.
    #[track_caller]
    pub(crate) fn find(&self, role: Role, name: &str) -> Widget {
        self.find_still(&format!("{role:?} {name:?}"), |widget| {
            widget.is(role, name)
        })
    }

    /// Waits for a widget to be sensitive, and clicks its middle.
    #[track_caller]
    pub(crate) fn click(&self, role: Role, name: &str) {
        let what = format!("a sensitive {role:?} {name:?}");
        let widget = self.find_still(&what, |widget| widget.sensitive && widget.is(role, name));
        self.click_at(widget.rect.centre());
    }

    /// Types `text` over whatever the entry called `name` holds.
    #[track_caller]
    pub(crate) fn fill(&self, name: &str, text: &str) {
        // The middle of a spin button can be one of its buttons.
        let rect = self.find(Role::Entry, name).rect;
        self.click_at(rect.at(8, rect.height / 2));
        self.key("ctrl+a BackSpace");
        self.type_text(text);
    }

    /// Clicks through menus, as in `["File", "Save As…"]`; the first may be a menu button.
    #[track_caller]
    pub(crate) fn menu(&self, path: &[&str]) {
        for (depth, name) in path.iter().enumerate() {
            let item = self.find_still(&format!("the menu item {name:?}"), |widget| {
                let is_opener = depth == 0 && widget.is(Role::Button, name);
                widget.sensitive && (is_opener || widget.is(Role::MenuItem, name))
            });
            self.click_at(item.rect.centre());
        }
        // Until the menu has closed, it would take the next press.
        self.let_it_have_its_turn();
    }

    /// Waits for a dialog that opens or saves a file, and answers it with `path`.
    ///
    /// It returns once the dialog has closed, or has asked a question of its own.
    #[track_caller]
    pub(crate) fn choose_file(&self, path: &Path) {
        let is_chooser = |widget: &Widget| widget.role == Role::FileDialog;
        self.find_still("a file dialog", is_chooser);
        let windows = || {
            let surfaces = self.surfaces().into_iter();
            Vec::from_iter(surfaces.filter(|it| !it.is_popup).map(|it| it.id))
        };
        let windows_before = windows();
        let entry = self.wait_for("the file dialog's entry", || {
            let mut dialog = self
                .widgets()
                .into_iter()
                .skip_while(|widget| !is_chooser(widget))
                .take_while(|widget| !is_main_title(&widget.name));
            let entry = dialog.find(|widget| widget.role == Role::Entry && widget.focused);
            if entry.is_none() {
                self.key("ctrl+l");
            }
            entry
        });
        // Typing would race with the entry's completion.
        entry.object.set_text(&path.to_string_lossy());
        // The widgets are not read here, lest that outlast a message that follows the dialog.
        let is_answered = || {
            self.let_it_catch_up();
            windows() != windows_before
        };
        // The dialog ignores its button until it has looked at the folder.
        self.wait_until("the file dialog closes", || {
            self.key("Return");
            (0..30).any(|_| is_answered())
        });
    }

    /// Waits for the print dialog, and prints to a file. GTK's own words may be untranslated.
    #[track_caller]
    pub(crate) fn print_to_file(&self) {
        for (role, names) in [
            (Role::Label, ["Print to File", "Imprimir para arquivo"]),
            (Role::Button, ["Print", "Imprimir"]),
        ] {
            let widget = self.find_still(names[0], |widget| {
                widget.sensitive && names.iter().any(|name| widget.is(role, name))
            });
            self.click_at(widget.rect.centre());
        }
    }
}
