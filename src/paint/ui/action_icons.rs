//! The icons on the buttons of actions and of line styles.

use gtk::prelude::*;
use kurbo::{Affine, Point};

use super::action::Action;
use super::brush_icons;
use crate::paint::model::figure::Figure;
use crate::paint::model::presets::Preset;
use crate::paint::model::shape::Shape;
use crate::paint::model::style::{Colour, Restyle, Style};
use crate::paint::model::tools::Tool;
use crate::paint::render::{paint_shapes, text};
use crate::widgets::icon::{blank_icon, icon};

/// The side of an icon, in screen pixels.
const ICON: i32 = 24;

/// That of one which a child who does not read has to find.
const LARGE_ICON: i32 = 30;

/// The icon of `action`: the very shape that it inserts, or a picture named after it.
pub(super) fn icon_of(action: Action) -> gtk::Widget {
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
        Action::Use(Tool::Brush | Tool::Stamp) | Action::Symmetry(_) => large_icon(action),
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

/// The picture named after `action`, large.
pub(super) fn large_icon(action: Action) -> gtk::Widget {
    icon(&icon_name(action), LARGE_ICON).upcast()
}

/// An icon of the letter `initial`, as a shape.
pub(super) fn letter_icon(initial: &str) -> gtk::Widget {
    let initial = initial.to_owned();
    shape_icon(move || Some(Shape::new(text::letter(&initial)?, icon_style(0xff9ec4))))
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

    #[test]
    fn every_tool_has_an_icon() {
        for tool in Tool::all() {
            let name = icon_name(Action::Use(tool));
            let path = format!("resources/paint/icons/scalable/actions/{name}.svg");
            assert!(Path::new(&path).exists(), "{path} is missing");
        }
    }
}
