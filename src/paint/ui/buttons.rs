//! The buttons that stand for actions, and the box of tools and shapes.

use gtk::prelude::*;
use gtk::{gdk, glib};
use kurbo::{Affine, Point};

use super::action::Action;
use super::brush_icons;
use crate::paint::model::figure::Figure;
use crate::paint::model::presets::Preset;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Colour, Restyle, Style};
use crate::paint::model::tools::Tool;

use crate::paint::render::{paint_shapes, text};
use crate::widgets::accessible;
use crate::widgets::icon::{blank_icon, icon};
use crate::widgets::widget_tree::children;

/// The side of an icon, in screen pixels.
const ICON: i32 = 24;

/// That of one which a child who does not read has to find.
const LARGE_ICON: i32 = 30;

/// How many buttons are in a row of the toolbox.
const ROW: i32 = 4;

/// Gives a button with no text a tooltip and a name for screen readers.
pub(super) fn describe(button: &impl IsA<gtk::Widget>, name: &str) {
    let button = button.upcast_ref();
    button.set_tooltip_text(Some(name));
    // Or its picture would be part of its name, as "GtkImage".
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    button.update_property(&[gtk::accessible::Property::Label(name)]);
    // The canvas keeps the keyboard, so that the arrows and Enter go on working.
    button.set_focus_on_click(false);
}

/// Calls `handler` when `button` is clicked with the secondary button.
pub(super) fn connect_right_clicked(
    button: &gtk::Button,
    handler: impl Fn(&gtk::Button) + 'static,
) {
    let click = gtk::GestureClick::builder()
        .button(gdk::BUTTON_SECONDARY)
        .build();
    click.connect_pressed(glib::clone!(
        #[weak]
        button,
        move |_, _, _, _| handler(&button)
    ));
    button.add_controller(click);
}

/// A button for `action`, with its icon.
pub(super) fn button(action: Action) -> gtk::Button {
    let toggle = |give_role: fn(&gtk::ToggleButton)| {
        let button = gtk::ToggleButton::new();
        give_role(&button);
        button.upcast()
    };
    let button = match action {
        Action::Grid | Action::Answer | Action::HideAnswers => toggle(accessible::as_check_box),
        _ if action.is_one_of_several() => toggle(accessible::as_radio_button),
        _ => gtk::Button::new(),
    };
    button.set_has_frame(false);
    button.set_child(Some(&icon_of(action)));
    button.set_detailed_action_name(&action.detailed_name());
    let name = action.short_label();
    describe(&button, &name);
    if let Some(chord) = action.keys().first() {
        let keys = chord.label();
        button.set_tooltip_text(Some(&format!("{name} ({keys})")));
    }
    button
}

/// Adds to `row` one of a group of buttons, of which one at most is pressed in.
pub(super) fn add_choice(
    row: &gtk::Box,
    button: &gtk::ToggleButton,
    on_click: impl Fn() + 'static,
) {
    accessible::as_radio_button(button);
    button.set_group(row.first_child().and_downcast_ref::<gtk::ToggleButton>());
    button.connect_clicked(move |_| on_click());
    row.append(button);
}

/// Presses in the button at `index` of `group`, and no other.
pub(super) fn show_choice(group: &impl IsA<gtk::Widget>, index: Option<usize>) {
    let buttons =
        children(group.upcast_ref()).filter_map(|child| child.downcast::<gtk::ToggleButton>().ok());
    for (place, button) in buttons.enumerate() {
        button.set_active(Some(place) == index);
    }
}

/// Fills one `grid` of the toolbox with a button for each of `actions`.
pub(super) fn fill_grid(grid: &gtk::Grid, actions: &[Action]) {
    for (index, &action) in (0..).zip(actions) {
        grid.attach(&button(action), index % ROW, index / ROW, 1, 1);
    }
}

/// Like [`fill_grid`], with buttons that are twice as wide.
pub(super) fn fill_wide_grid(grid: &gtk::Grid, actions: &[Action]) {
    for (index, &action) in (0..).zip(actions) {
        grid.attach(&button(action), index % (ROW / 2), index / (ROW / 2), 1, 1);
    }
}

/// A button for `action`, with `caption` under its icon.
pub(super) fn captioned_button(action: Action, caption: &str) -> gtk::Button {
    let (button, content) = (button(action), gtk::Box::new(gtk::Orientation::Vertical, 0));
    content.append(&icon(&icon_name(action), LARGE_ICON));
    content.append(
        &gtk::Label::builder()
            .label(caption)
            .css_classes(["caption"])
            .build(),
    );
    button.set_child(Some(&content));
    // Or a screen reader would say the caption, and not the whole name.
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    button
}

/// The icon of `action`: the very shape that it inserts, or a picture named after it.
fn icon_of(action: Action) -> gtk::Widget {
    match action {
        Action::Insert(preset) => shape_icon(move || Some(coloured(preset))),
        Action::InsertInitial => shape_icon(|| None),
        Action::Brush(brush) => brush_icons::stroke_of(brush),
        Action::BrushSize(size) => brush_icons::dot_of(size),
        Action::StampSize(size) => icon(
            "recreio-stampsize",
            size.of([12.0, 18.0, 24.0, 30.0]) as i32,
        )
        .upcast(),
        Action::Use(Tool::Brush | Tool::Stamp) | Action::Symmetry(_) => {
            icon(&icon_name(action), LARGE_ICON).upcast()
        }
        _ => icon(&icon_name(action), ICON).upcast(),
    }
}

/// The name of the picture of `action`, such as `recreio-pencil`.
fn icon_name(action: Action) -> String {
    let name = match action {
        Action::Use(tool) => format!("{tool:?}"),
        Action::Symmetry(symmetry) => format!("symmetry-{symmetry:?}"),
        Action::QuickResize => "resize".to_owned(),
        Action::QuickTurn(turn) => format!("turn-{turn:?}"),
        _ => format!("{action:?}"),
    };
    format!("recreio-{}", name.to_lowercase())
}

/// Draws `initial` on the button of `grid` that inserts it.
pub(super) fn show_initial(grid: &gtk::Grid, initial: &str) {
    let name = Action::InsertInitial.detailed_name();
    let mut buttons =
        children(grid.upcast_ref()).filter_map(|child| child.downcast::<gtk::Button>().ok());
    if let Some(button) = buttons.find(|button| button.action_name().as_deref() == Some(&name)) {
        let initial = initial.to_owned();
        let letter = move || Some(Shape::new(text::letter(&initial)?, icon_style(0xff9ec4)));
        button.set_child(Some(&shape_icon(letter)));
    }
}

/// An icon of the shape that `make` gives.
fn shape_icon(make: impl Fn() -> Option<Shape> + 'static) -> gtk::Widget {
    let area = blank_icon()
        .content_width(ICON)
        .content_height(ICON)
        .build();
    area.set_draw_func(move |_, cr, width, height| {
        let Some(shape) = make() else {
            return;
        };
        let bounds = shape.bounds();
        let middle = kurbo::Vec2::new(width.into(), height.into()) / 2.0;
        let scale = f64::from(ICON - 2) / bounds.size().max_side();
        let fitted = Affine::translate(-bounds.center().to_vec2())
            .then_scale(scale)
            .then_translate(middle);

        // An icon that Cairo fails to paint stays empty, which there is no need to report.
        let _ = paint_shapes(cr, Affine::IDENTITY, &[shape.transformed(fitted).into()]);
    });
    area.upcast()
}

/// `preset` in the colours of its icon.
fn coloured(preset: Preset) -> Shape {
    let shape = |fill| Shape::new(preset.figure(), icon_style(fill));
    match preset {
        Preset::Triangle | Preset::Rhombus | Preset::Pentagon | Preset::Hexagon => shape(0x9be15d),
        Preset::RightArrow | Preset::LeftArrow | Preset::UpArrow | Preset::DownArrow => {
            shape(0x99d6ff)
        }
        Preset::FourPointedStar | Preset::FivePointedStar => shape(0xffd500),
        Preset::House => shape(0xfff3a3).tinted(1, Colour::hex(0xf66151)),
        Preset::Car => shape(0xffffff).tinted(0, Colour::hex(0xf66151)),
    }
}

/// A thin outline, which shows on light and dark themes alike, around `fill`.
fn icon_style(fill: u32) -> Style {
    Style {
        foreground: Colour::hex(0x4a5568),
        background: Some(Colour::hex(fill)),
        width: 1.1,
        ..Style::default()
    }
}

/// An icon of a short line after `change`, in the colour of the theme's text.
pub(super) fn line_icon(change: Restyle) -> gtk::Widget {
    let area = blank_icon().content_width(ICON).build();
    area.set_draw_func(move |area, cr, width, height| {
        let foreground = Colour::from(area.style_context().color());
        let style = Style {
            foreground,
            width: 2.4,
            ..Style::default()
        }
        .with(change);
        // Drawn larger and shrunk, since an arrowhead has a least size.
        let scale = 0.6;
        let y = f64::from(height / 2) + 0.5;
        let ends = [(1.5, y), (f64::from(width) - 1.5, y)]
            .map(|end| Affine::scale(1.0 / scale) * Point::from(end));
        let _ = paint_shapes(
            cr,
            Affine::scale(scale),
            &[Shape::new(Figure::Line(ends), style).into()],
        );
    });
    area.upcast()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::paint::model::tools::Tool;

    #[test]
    fn every_tool_has_an_icon() {
        for tool in Tool::all() {
            let name = icon_name(Action::Use(tool));
            let path = format!("resources/paint/icons/scalable/actions/{name}.svg");
            assert!(Path::new(&path).exists(), "{path} is missing");
        }
    }
}
