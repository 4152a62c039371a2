//! Everything that a menu, a button or a shortcut of the page can do, with its label and keys.

mod install;
pub(super) mod menus;
mod outcome;
mod run;

use gtk::gdk::Key;
use gtk::prelude::*;

use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::arranging::Arrangement;
use crate::paint::model::brush::{Brush, Symmetry};
use crate::paint::model::page::PageTurn;
use crate::paint::model::presets::Preset;
use crate::paint::model::tool_size::ToolSize;
use crate::paint::model::tools::Tool;
use crate::widgets::app_menu::QUIT_KEY;
use crate::widgets::keyboard::Chord;

/// The prefix of the page's actions.
const GROUP: &str = "paint";

/// One thing that the page can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Shows the pages to start from.
    New,
    NewBlank,
    Keep,
    Gallery,
    ColouringPage,
    UseAsCharacter,
    Open,
    Save,
    SaveAs,
    Print,
    InsertPicture,
    PageSize,
    Quit,
    Use(Tool),
    Brush(Brush),
    BrushSize(ToolSize),
    Symmetry(Symmetry),
    StampSize(ToolSize),
    Insert(Preset),
    InsertInitial,
    ChangeInitial,
    Translate,
    Scale,
    Rotate,
    ExactSize,
    Turn(PageTurn),
    Resize,
    /// The toolbox's two, which act on what Select holds, or else on the whole page.
    QuickTurn(PageTurn),
    QuickResize,
    SideBySide,
    RestorePicture,
    ClearWhite,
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
    SnapToShapes,
    PlanePage,
    Coordinates,
    EditVertices,
    RegularPolygon,
    Circle,
    Marks,
    Answer,
    HideAnswers,
    ExportWithKey,
    Reflect,
    Group,
    Ungroup,
    Lock,
    UnlockAll,
    Arrange(Arrangement),
}

impl Action {
    /// The sections of the Geometry menu, which follow its page.
    pub(super) const GEOMETRY: [&[Self]; 3] = [
        &[
            Self::Use(Tool::Point),
            Self::Coordinates,
            Self::RegularPolygon,
            Self::Circle,
        ],
        &[Self::EditVertices, Self::Marks],
        &[Self::Answer, Self::HideAnswers],
    ];

    /// Every action.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Action::*;
        let plain = [
            New,
            NewBlank,
            Keep,
            Gallery,
            ColouringPage,
            UseAsCharacter,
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
            SnapToShapes,
            InsertPicture,
            ExactSize,
            Resize,
            QuickResize,
            ClearWhite,
            SideBySide,
            RestorePicture,
            PlanePage,
            Coordinates,
            EditVertices,
            RegularPolygon,
            Circle,
            Marks,
            Answer,
            HideAnswers,
            ExportWithKey,
            Reflect,
            Group,
            Ungroup,
            Lock,
            UnlockAll,
        ];
        plain
            .into_iter()
            .chain(Arrangement::ALIGNMENTS.map(Arrange))
            .chain(Arrangement::SPREADS.map(Arrange))
            .chain(Tool::all().map(Use))
            .chain(self::Brush::ALL.map(Self::Brush))
            .chain(ToolSize::ALL.map(BrushSize))
            .chain(self::Symmetry::ALL.map(Self::Symmetry))
            .chain(ToolSize::ALL.map(StampSize))
            .chain(PageTurn::ALL.map(Turn))
            .chain(PageTurn::ALL.map(QuickTurn))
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
    pub(super) fn is_one_of_several(self) -> bool {
        matches!(
            self,
            Self::Use(_)
                | Self::Brush(_)
                | Self::BrushSize(_)
                | Self::Symmetry(_)
                | Self::StampSize(_)
        )
    }

    /// Its label in a menu.
    pub(super) fn label(self) -> String {
        match self {
            Self::New => gettext("New"),
            Self::NewBlank => gettext("Blank Page"),
            Self::Keep => gettext("Keep in the Gallery"),
            Self::Gallery => gettext("Gallery…"),
            Self::ColouringPage => gettext("Make It a Colouring Page"),
            Self::UseAsCharacter => gettext("Use as My Character"),
            Self::Brush(brush) => messages::brush(brush),
            Self::BrushSize(size) | Self::StampSize(size) => messages::tool_size(size),
            Self::Symmetry(symmetry) => messages::symmetry(symmetry),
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
            Self::InsertPicture => gettext("Insert a Picture…"),
            Self::ExactSize => gettext("Exact Size…"),
            Self::Turn(turn) | Self::QuickTurn(turn) => messages::page_turn(turn),
            Self::Resize | Self::QuickResize => gettext("Resize the Picture…"),
            Self::SideBySide => gettext("Pictures Side by Side"),
            Self::RestorePicture => gettext("Bring Back the Original Picture"),
            Self::ClearWhite => gettext("See Through the White"),
            Self::SnapToShapes => gettext("Snap to Edges and Centres"),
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
            Self::PlanePage => gettext("Squared or Cartesian Page…"),
            Self::Coordinates => gettext("Figure from Coordinates…"),
            Self::EditVertices => gettext("Edit the Vertices…"),
            Self::RegularPolygon => gettext("Regular Polygon…"),
            Self::Circle => gettext("Circle by Centre and Radius…"),
            Self::Marks => gettext("Mark Names, Lengths and Angles…"),
            Self::Answer => gettext("This Is an Answer"),
            Self::HideAnswers => gettext("Hide the Answers"),
            Self::ExportWithKey => gettext("Export with the Answer Key…"),
            Self::Reflect => gettext("Reflection…"),
            Self::Group => gettext("Group"),
            Self::Ungroup => gettext("Ungroup"),
            Self::Lock => gettext("Lock"),
            Self::UnlockAll => gettext("Unlock All"),
            Self::Arrange(arrangement) => messages::arrangement(arrangement),
        }
    }

    /// Its label anywhere else, where no dots promise a dialog.
    pub(super) fn short_label(self) -> String {
        self.label().trim_end_matches('…').to_owned()
    }

    /// Its shortcuts; menus show the first.
    pub(super) fn keys(self) -> Vec<Chord> {
        let (plain, ctrl) = (Chord::plain, Chord::ctrl);
        match self {
            Self::New => vec![ctrl(Key::n).shift()],
            Self::NewBlank => vec![ctrl(Key::n)],
            Self::Keep => vec![ctrl(Key::k)],
            Self::Gallery => vec![ctrl(Key::k).shift()],
            Self::Open => vec![ctrl(Key::o)],
            Self::Save => vec![ctrl(Key::s)],
            Self::SaveAs => vec![ctrl(Key::s).shift()],
            Self::Print => vec![ctrl(Key::p)],
            Self::InsertPicture => vec![ctrl(Key::i)],
            Self::Quit => vec![QUIT_KEY],
            Self::Translate => vec![ctrl(Key::t)],
            Self::Scale => vec![ctrl(Key::e)],
            Self::Rotate => vec![ctrl(Key::r)],
            Self::Reflect => vec![ctrl(Key::m)],
            Self::Group => vec![ctrl(Key::g).shift()],
            Self::Ungroup => vec![ctrl(Key::u)],
            Self::Raise => vec![ctrl(Key::f)],
            Self::Lower => vec![ctrl(Key::b)],
            Self::Undo => vec![ctrl(Key::z)],
            Self::Redo => vec![ctrl(Key::y), ctrl(Key::z).shift()],
            Self::Cut => vec![ctrl(Key::x)],
            Self::Copy => vec![ctrl(Key::c)],
            Self::CopyAsImage => vec![ctrl(Key::c).shift()],
            Self::Paste => vec![ctrl(Key::v)],
            Self::Duplicate => vec![ctrl(Key::d)],
            Self::Delete => vec![plain(Key::Delete), plain(Key::BackSpace)],
            Self::SelectAll => vec![ctrl(Key::a)],
            Self::ZoomIn => vec![ctrl(Key::plus), ctrl(Key::equal)],
            Self::ZoomOut => vec![ctrl(Key::minus)],
            Self::ActualSize => vec![ctrl(Key::_1)],
            Self::Fit => vec![ctrl(Key::_0)],
            Self::Grid => vec![ctrl(Key::g)],
            _ => vec![],
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use gtk::gio;

    use super::*;

    #[test]
    fn no_two_actions_share_a_name_or_a_shortcut() {
        let names: BTreeSet<_> = Action::all().map(Action::name).collect();
        assert_eq!(names.len(), Action::all().count());
        assert!(names.iter().all(|name| gio::Action::name_is_valid(name)));
        let keys: Vec<_> = Action::all()
            .flat_map(Action::keys)
            .map(|chord| chord.to_string())
            .collect();
        assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
    }
}
