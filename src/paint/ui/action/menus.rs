//! The menu bar and the canvas's context menu.

use gtk::gio;
use gtk::prelude::*;

use super::Action::{self, *};
use crate::base::i18n::gettext;
use crate::paint::model::arranging::Arrangement;
use crate::paint::model::brush;
use crate::paint::model::page::PageTurn;
use crate::paint::model::presets::Preset;
use crate::paint::model::tool_size::ToolSize;
use crate::paint::model::tools::Tool;
use crate::widgets::app_menu;

// The groups that both the menu bar and the context menu have.
const CLIPBOARD: &[Action] = &[Cut, Copy, CopyAsImage, Paste];
const SELECTION: &[Action] = &[Duplicate, Delete, SelectAll];
const TRANSFORMATIONS: &[Action] = &[Translate, Scale, Rotate, Reflect, ExactSize];
const STACKING: &[Action] = &[Raise, Lower];

/// The five menus. The list of `recent` files is kept up to date elsewhere.
pub(crate) fn menu_bar(recent: &gio::Menu) -> gio::Menu {
    let file = sections(&[
        &[New, NewBlank, Open],
        &[Keep, Gallery],
        &[Save, SaveAs, ExportWithKey, Print],
        &[
            InsertPicture,
            ColouringPage,
            PageSize,
            PlanePage,
            Use(Tool::Crop),
        ],
        &[Quit],
    ]);
    file.insert_submenu(1, Some(&gettext("Open Recent")), recent);

    let shapes = gio::Menu::new();
    let basic = [
        Tool::Pencil,
        Tool::Line,
        Tool::Curve,
        Tool::Ellipse,
        Tool::Rectangle,
        Tool::Polygon,
    ];
    shapes.append_submenu(Some(&gettext("Basic Shapes")), &section(&basic.map(Use)));
    shapes.append_submenu(
        Some(&gettext("Advanced Shapes")),
        &section(&Action::advanced_shapes()),
    );
    let geometry = sections(
        &[
            &[&[PlanePage][..]],
            &Action::GEOMETRY[..],
            &[&[ExportWithKey]],
        ]
        .concat(),
    );
    shapes.append_submenu(Some(&gettext("Geometry")), &geometry);
    let brushes = sections(&[
        &[Use(Tool::Brush)],
        &brush::Brush::ALL.map(Brush),
        &ToolSize::ALL.map(BrushSize),
        &brush::Symmetry::ALL.map(Symmetry),
    ]);
    shapes.append_submenu(Some(&Use(Tool::Brush).label()), &brushes);
    let stamps = sections(&[&[Use(Tool::Stamp)], &ToolSize::ALL.map(StampSize)]);
    shapes.append_submenu(Some(&Use(Tool::Stamp).label()), &stamps);
    shapes.append_section(None, &section(&[Use(Tool::Text), ChangeInitial]));

    let tools = sections(&[
        &[Tool::Select, Tool::Eraser, Tool::Bucket, Tool::Eyedropper].map(Use),
        &Tool::FOR_PICTURES.map(Use),
        &[Foreground, Background, NoFill],
        &[UseAsCharacter],
        &[Undo, Redo],
    ]);
    let edit = sections(&[CLIPBOARD, SELECTION]);
    let more = gio::Menu::new();
    more.append_submenu(Some(&gettext("Edit")), &edit);
    more.append_submenu(
        Some(&gettext("View")),
        &sections(&[&[ZoomIn, ZoomOut, ActualSize, Fit], &[Grid, SnapToShapes]]),
    );
    tools.append_section(None, &more);

    let transformations = sections(&[TRANSFORMATIONS, &[SideBySide, ClearWhite, RestorePicture]]);
    let stacking = section(STACKING);
    stacking.append_submenu(Some(&gettext("Arrange")), &arranging());
    transformations.insert_section(1, None, &stacking);
    let whole = [&PageTurn::ALL.map(Turn)[..], &[Resize]].concat();
    transformations.append_section(Some(&gettext("The Whole Picture")), &section(&whole));

    let bar = gio::Menu::new();
    bar.append_submenu(Some(&gettext("_File")), &file);
    bar.append_submenu(Some(&gettext("_Shapes")), &shapes);
    bar.append_submenu(Some(&gettext("_Transformations")), &transformations);
    bar.append_submenu(Some(&gettext("T_ools")), &tools);
    bar.append_submenu(Some(&gettext("_About")), &app_menu::model());
    bar
}

/// The menu of a right click on the canvas.
pub(crate) fn context_menu() -> gio::Menu {
    // The longest groups are folded, or the menu would not fit under the middle of a small screen.
    let (last, arranging) = (section(&[UseAsCharacter, ClearWhite]), arranging());
    arranging.prepend_section(None, &section(STACKING));
    last.append_submenu(Some(&gettext("Arrange")), &arranging);
    last.append_submenu(Some(&gettext("Transformations")), &section(TRANSFORMATIONS));
    last.append_submenu(
        Some(&gettext("Geometry")),
        &sections(&Action::GEOMETRY[1..]),
    );
    let menu = sections(&[CLIPBOARD, SELECTION]);
    menu.append_section(None, &last);
    menu
}

/// The menu that groups, aligns and locks.
fn arranging() -> gio::Menu {
    sections(&[
        &[Group, Ungroup],
        &Arrangement::ALIGNMENTS.map(Arrange),
        &Arrangement::SPREADS.map(Arrange),
        &[Lock, UnlockAll],
    ])
}

impl Action {
    /// What is on the toolbox's shelf for geometry: figures, the page and its marks, transformations,
    /// and the key.
    pub(crate) fn for_geometry() -> Vec<Self> {
        [
            Self::GEOMETRY[0],
            &[PlanePage, EditVertices, Marks, Group],
            &[Translate, Reflect, Rotate, Scale],
            &[Lock, Answer, HideAnswers, ExportWithKey],
        ]
        .concat()
    }

    /// What is on the toolbox's shelf for pictures.
    pub(crate) fn for_pictures() -> Vec<Self> {
        let turns = [
            PageTurn::Left,
            PageTurn::Right,
            PageTurn::Mirror,
            PageTurn::Flip,
        ]
        .map(QuickTurn);
        [
            &Tool::FOR_PICTURES.map(Use)[..],
            &[InsertPicture],
            &turns,
            &[QuickResize, PageSize, SideBySide, ColouringPage],
        ]
        .concat()
    }

    /// The advanced shapes, with the letter before the house and the car.
    pub(crate) fn advanced_shapes() -> Vec<Self> {
        let is_geometric = |preset: &Preset| !matches!(preset, Preset::House | Preset::Car);
        let (geometric, things): (Vec<_>, Vec<_>) = Preset::ALL.into_iter().partition(is_geometric);
        geometric
            .into_iter()
            .map(Insert)
            .chain([InsertInitial])
            .chain(things.into_iter().map(Insert))
            .collect()
    }
}

/// A menu of `groups` of actions, with a line between each two.
fn sections(groups: &[&[Action]]) -> gio::Menu {
    let menu = gio::Menu::new();
    for actions in groups {
        menu.append_section(None, &section(actions));
    }
    menu
}

/// A menu of `actions`.
fn section(actions: &[Action]) -> gio::Menu {
    let menu = gio::Menu::new();
    for action in actions {
        let item = gio::MenuItem::new(Some(&action.label()), Some(&action.detailed_name()));
        item.set_attribute_value(
            "accel",
            action
                .keys()
                .first()
                .map(|chord| chord.to_string().to_variant())
                .as_ref(),
        );
        menu.append_item(&item);
    }
    menu
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The label of each item of `menu`, however deep.
    fn labels(menu: &gio::MenuModel) -> Vec<String> {
        let of_item = |item| match menu
            .item_link(item, "section")
            .or(menu.item_link(item, "submenu"))
        {
            Some(inner) => labels(&inner),
            None => Vec::from_iter(
                menu.item_attribute_value(item, "label", None)
                    .and_then(|label| label.get()),
            ),
        };
        (0..menu.n_items()).flat_map(of_item).collect()
    }

    #[test]
    fn every_action_is_in_the_menu_bar() {
        let labels = labels(menu_bar(&gio::Menu::new()).upcast_ref());
        for action in Action::all() {
            assert!(labels.contains(&action.label()), "{action:?}");
        }
    }
}
