//! Everything that a menu, a button or a shortcut of the page can do, with its label and keys.

mod menus;
mod run;

use gtk::prelude::*;
use gtk::{gio, glib};

pub(super) use self::menus::{context_menu, menu_bar};
use super::PaintPage;
use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::presets::Preset;
use crate::paint::model::tools::Tool;

/// The prefix of the page's actions.
const GROUP: &str = "paint";

/// One thing that the page can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    New,
    Open,
    Save,
    SaveAs,
    Print,
    PageSize,
    Quit,
    Use(Tool),
    Insert(Preset),
    InsertInitial,
    ChangeInitial,
    Translate,
    Scale,
    Rotate,
    Raise,
    Lower,
    Foreground,
    Background,
    NoFill,
    Undo,
    Redo,
    Cut,
    Copy,
    CopyAsImage,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    ZoomIn,
    ZoomOut,
    ActualSize,
    Fit,
    Grid,
}

impl Action {
    /// Every action.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Action::*;
        let plain = [
            New,
            Open,
            Save,
            SaveAs,
            Print,
            PageSize,
            Quit,
            InsertInitial,
            ChangeInitial,
            Translate,
            Scale,
            Rotate,
            Raise,
            Lower,
            Foreground,
            Background,
            NoFill,
            Undo,
            Redo,
            Cut,
            Copy,
            CopyAsImage,
            Paste,
            Duplicate,
            Delete,
            SelectAll,
            ZoomIn,
            ZoomOut,
            ActualSize,
            Fit,
            Grid,
        ];
        plain
            .into_iter()
            .chain(Tool::ALL.map(Use))
            .chain(Preset::ALL.map(Insert))
    }

    /// Its name within the group, such as `Save` or `Use-Pencil`.
    fn name(self) -> String {
        format!("{self:?}").replace('(', "-").replace(')', "")
    }

    /// The name by which a button or a menu item calls it.
    pub(super) fn detailed_name(self) -> String {
        let target = if self.is_one_of_several() {
            "(true)"
        } else {
            ""
        };
        format!("{GROUP}.{}{target}", self.name())
    }

    /// Does it, for the page that `widget` is in.
    pub(super) fn activate(self, widget: &impl IsA<gtk::Widget>) {
        // This fails only for a widget outside the page.
        let _ = widget.activate_action(&self.detailed_name(), None);
    }

    /// Whether choosing it unchooses another. GTK shows such an action, given a target, as a radio.
    fn is_one_of_several(self) -> bool {
        matches!(self, Self::Use(_))
    }

    /// Its label in a menu.
    pub(super) fn label(self) -> String {
        match self {
            Self::New => gettext("New"),
            Self::Open => gettext("Open…"),
            Self::Save => gettext("Save"),
            Self::SaveAs => gettext("Save As…"),
            Self::Print => gettext("Print…"),
            Self::PageSize => gettext("Page Size…"),
            Self::Quit => gettext("Quit"),
            Self::Use(tool) => messages::tool(tool),
            Self::Insert(preset) => messages::preset(preset),
            Self::InsertInitial => gettext("First Letter of Your Name"),
            Self::ChangeInitial => gettext("Change the Letter…"),
            Self::Translate => gettext("Translation…"),
            Self::Scale => gettext("Scale…"),
            Self::Rotate => gettext("Rotation…"),
            Self::Raise => gettext("Bring Forward"),
            Self::Lower => gettext("Send Backward"),
            Self::Foreground => gettext("Foreground Colour…"),
            Self::Background => gettext("Background Colour…"),
            Self::NoFill => gettext("No Fill"),
            Self::Undo => gettext("Undo"),
            Self::Redo => gettext("Redo"),
            Self::Cut => gettext("Cut"),
            Self::Copy => gettext("Copy"),
            Self::CopyAsImage => gettext("Copy as Picture"),
            Self::Paste => gettext("Paste"),
            Self::Duplicate => gettext("Duplicate"),
            Self::Delete => gettext("Delete"),
            Self::SelectAll => gettext("Select All"),
            Self::ZoomIn => gettext("Zoom In"),
            Self::ZoomOut => gettext("Zoom Out"),
            Self::ActualSize => gettext("Actual Size"),
            Self::Fit => gettext("Fit to Window"),
            Self::Grid => gettext("Grid and Snapping"),
        }
    }

    /// Its shortcuts; menus show the first.
    pub(super) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::New => &["<Ctrl>n"],
            Self::Open => &["<Ctrl>o"],
            Self::Save => &["<Ctrl>s"],
            Self::SaveAs => &["<Ctrl><Shift>s"],
            Self::Print => &["<Ctrl>p"],
            Self::Quit => &["<Ctrl>q"],
            Self::Translate => &["<Ctrl>t"],
            Self::Scale => &["<Ctrl>e"],
            Self::Rotate => &["<Ctrl>r"],
            Self::Raise => &["<Ctrl>f"],
            Self::Lower => &["<Ctrl>b"],
            Self::Undo => &["<Ctrl>z"],
            Self::Redo => &["<Ctrl>y", "<Ctrl><Shift>z"],
            Self::Cut => &["<Ctrl>x"],
            Self::Copy => &["<Ctrl>c"],
            Self::CopyAsImage => &["<Ctrl><Shift>c"],
            Self::Paste => &["<Ctrl>v"],
            Self::Duplicate => &["<Ctrl>d"],
            Self::Delete => &["Delete", "KP_Delete", "BackSpace"],
            Self::SelectAll => &["<Ctrl>a"],
            Self::ZoomIn => &["<Ctrl>plus", "<Ctrl>equal", "<Ctrl>KP_Add"],
            Self::ZoomOut => &["<Ctrl>minus", "<Ctrl>KP_Subtract"],
            Self::ActualSize => &["<Ctrl>1"],
            Self::Fit => &["<Ctrl>0"],
            Self::Grid => &["<Ctrl>g"],
            _ => &[],
        }
    }
}

/// The page's actions as GTK knows them.
#[derive(Default)]
pub(super) struct Actions {
    pub(super) group: gio::SimpleActionGroup,
    each: std::cell::OnceCell<Vec<(Action, gio::SimpleAction)>>,
}

impl Actions {
    /// Gives `page` every action and its shortcuts.
    pub(super) fn install(&self, page: &PaintPage) {
        // Managed shortcuts work from anywhere in the window, but only while this page shows,
        // and only for keys that the focused widget, such as a text field, has no use for.
        let shortcuts = gtk::ShortcutController::new();
        shortcuts.set_scope(gtk::ShortcutScope::Managed);
        let each = Action::all().map(|action| {
            let simple = match page.is_chosen(action) {
                Some(state) => {
                    let target = action
                        .is_one_of_several()
                        .then_some(glib::VariantTy::BOOLEAN);
                    gio::SimpleAction::new_stateful(&action.name(), target, &state.to_variant())
                }
                None => gio::SimpleAction::new(&action.name(), None),
            };
            simple.connect_activate(glib::clone!(
                #[weak]
                page,
                move |_, _| page.run(action)
            ));
            self.group.add_action(&simple);
            for keys in action.keys() {
                let named = gtk::NamedAction::new(&action.detailed_name());
                shortcuts.add_shortcut(gtk::Shortcut::new(
                    gtk::ShortcutTrigger::parse_string(keys),
                    Some(named),
                ));
            }
            (action, simple)
        });
        self.each.get_or_init(|| each.collect());
        page.insert_action_group(GROUP, Some(&self.group));
        page.add_controller(shortcuts);
        page.add_controller(select_all_guard());
    }

    /// Greys out and ticks each action as `page` now has it.
    pub(super) fn update(&self, page: &PaintPage) {
        for (action, simple) in self.each.get().into_iter().flatten() {
            simple.set_enabled(page.can_run(*action));
            if let Some(state) = page.is_chosen(*action) {
                simple.set_state(&state.to_variant());
            }
        }
    }
}

/// Stops a text field's Ctrl+A, which GTK 4.14 passes on, from selecting the drawing too.
fn select_all_guard() -> gtk::ShortcutController {
    let stop_if_typing = gtk::CallbackAction::new(|page, _| {
        let focus = page.root().and_then(|root| root.focus());
        focus.is_some_and(|focus| focus.is::<gtk::Text>()).into()
    });
    let guard = gtk::ShortcutController::new();
    for keys in Action::SelectAll.keys() {
        guard.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string(keys),
            Some(stop_if_typing.clone()),
        ));
    }
    guard
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_actions_share_a_name_or_a_shortcut() {
        let names: BTreeSet<_> = Action::all().map(Action::name).collect();
        assert_eq!(names.len(), Action::all().count());
        assert!(names.iter().all(|name| gio::Action::name_is_valid(name)));
        let keys: Vec<_> = Action::all().flat_map(Action::keys).collect();
        assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
    }
}
