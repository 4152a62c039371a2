//! Numbers, lengths, and what the status bar says of the page and the selection.

use std::sync::Arc;

use kurbo::{Point, Size};

use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::base::messages::one_line;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::ruler::Ruler;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::shape::Shape;
use crate::paint::model::stroke_measure::StrokeMeasure;
use crate::paint::render::notation;

/// A measure, to at most so many `decimals`, with the language's decimal mark.
pub(crate) fn number(value: f64, decimals: i32) -> String {
    notation().number(value, decimals)
}

/// So many `pixels`, as a bare number in the unit of `ruler`.
pub(crate) fn length(pixels: f64, ruler: Ruler) -> String {
    number(pixels / ruler.pixels_per_unit(), ruler.decimals())
}

/// `numbers`, followed by the unit of `ruler` to some `power`. Pixels go without saying.
fn with_unit(numbers: String, ruler: Ruler, power: &str) -> String {
    match ruler.is_in_pixels() {
        true => numbers,
        false => format!("{numbers} {}{power}", ruler.symbol()),
    }
}

/// What a field says for so many `pixels` by `ruler`. Pixels go without saying only where they are
/// the page's `own` unit.
pub(crate) fn length_to_edit(pixels: f64, ruler: Ruler, own: Ruler) -> String {
    match ruler.is_in_pixels() && own.is_in_pixels() {
        true => length(pixels, ruler),
        false => notation().length(pixels, ruler),
    }
}

/// The length and the angle of the line that is being drawn.
pub(crate) fn stroke(stroke: StrokeMeasure, ruler: Ruler) -> String {
    let length = with_unit(length(stroke.line.length(), ruler), ruler, "");
    fill(
        &gettext("Length {length} · Angle {angle}"),
        &[
            ("length", &length),
            ("angle", &notation().angle(stroke.degrees)),
        ],
    )
}

/// A width and a height in pixels, by `ruler`.
pub(crate) fn size(size: Size, ruler: Ruler) -> String {
    let [width, height] = [size.width, size.height].map(|side| length(side, ruler));
    with_unit(format!("{width} × {height}"), ruler, "")
}

/// Where the pointer is, by `ruler`.
pub(crate) fn position(at: Point, ruler: Ruler) -> String {
    if ruler.plane.is_some() {
        notation().point(at, ruler, 1)
    } else if ruler.is_in_pixels() {
        format!("{}, {}", at.x.floor(), at.y.floor())
    } else {
        let in_unit = |pixels: f64| number(pixels / ruler.pixels_per_unit(), ruler.decimals() - 1);
        [at.x, at.y].map(in_unit).join("; ")
    }
}

/// The page's size, and how many shapes it has.
pub(crate) fn page(drawing: &Drawing) -> String {
    let count = u32::try_from(drawing.shapes.len()).unwrap_or(u32::MAX);
    let template = ngettext(
        "Page {size}  ·  {count} shape",
        "Page {size}  ·  {count} shapes",
        count,
    );
    fill(
        &template,
        &[
            (
                "size",
                &size(drawing.size.rect().size(), drawing.page_ruler()),
            ),
            ("count", &count),
        ],
    )
}

/// Which shape is selected, for someone who cannot see it; nothing unless `indices` are just one.
pub(crate) fn selected_shape(drawing: &Drawing, indices: &[usize]) -> Option<String> {
    let &index = indices.first().filter(|_| indices.len() == 1)?;
    let name = match drawing.shapes.get(index)?.figure() {
        Figure::Freehand(_) => gettext("Pencil stroke"),
        Figure::Brushed(_) => gettext("Brush stroke"),
        Figure::Point(_) => gettext("Point"),
        Figure::Line(_) => gettext("Line"),
        Figure::Curve(_) => gettext("Curve"),
        Figure::Polygon(_) => gettext("Polygon"),
        Figure::Ellipse(_) => gettext("Ellipse"),
        Figure::Compound(_) => gettext("Advanced shape"),
        Figure::Region(_) => gettext("Filled area"),
        Figure::Text(text) => format!("“{}”", one_line(&text.words)),
        Figure::Picture(_) => gettext("Picture"),
        Figure::Cutout(_) => gettext("Part of a picture"),
        Figure::Mosaic(_) => gettext("Hidden area"),
    };
    Some(fill(
        &gettext("{name}, shape {place} of {count}"),
        &[
            ("name", &name),
            ("place", &(index + 1)),
            ("count", &drawing.shapes.len()),
        ],
    ))
}

/// Where the `shapes` within `frame` balance, and how large they are.
pub(crate) fn measures(shapes: &[Arc<Shape>], frame: &SelectionFrame, ruler: Ruler) -> String {
    let centre = frame.centre_of_mass;
    let place = match ruler.plane {
        Some(_) => fill(
            &gettext("Centre {point}"),
            &[("point", &notation().point(centre, ruler, 2))],
        ),
        None => fill(
            &gettext("Centre ({x}, {y})"),
            &[
                ("x", &length(centre.x, ruler)),
                ("y", &length(centre.y, ruler)),
            ],
        ),
    };
    let mut parts = vec![place, size(frame.bounds.size(), ruler)];
    let value = |template: String, value: f64, power| {
        fill(
            &template,
            &[("value", &with_unit(length(value, ruler), ruler, power))],
        )
    };
    match shapes {
        // The area of its letters' ink would mean nothing to anyone.
        [shape] if matches!(shape.figure(), Figure::Text(_)) => {}
        [shape] if matches!(shape.figure(), Figure::Point(_)) => parts.truncate(1),
        [shape] => match shape.area() {
            Some(area) => parts.extend([
                value(gettext("Area {value}"), area / ruler.pixels_per_unit(), "²"),
                value(gettext("Perimeter {value}"), shape.length(), ""),
            ]),
            None => parts.push(value(gettext("Length {value}"), shape.length(), "")),
        },
        _ => {
            let count = u32::try_from(shapes.len()).unwrap_or(u32::MAX);
            parts.push(fill(
                &ngettext("{count} shape", "{count} shapes", count),
                &[("count", &count)],
            ));
        }
    }
    let tags = shapes.first().map(|shape| shape.tags());
    let group = tags.and_then(|tags| tags.group);
    if group.is_some() && shapes.len() > 1 && shapes.iter().all(|shape| shape.tags().group == group)
    {
        parts.push(pgettext("noun", "Group"));
    }
    if tags.is_some_and(|tags| tags.is_answer) {
        parts.push(gettext("Answer"));
    }
    parts.join("  ·  ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::ruler::LengthUnit;
    use crate::paint::model::testing::{line, square};

    #[test]
    fn a_closed_shape_has_an_area_and_a_perimeter_and_an_open_one_a_length() {
        let of = |shape: Shape| {
            let shapes = [shape.into()];
            measures(
                &shapes,
                &SelectionFrame::around(&shapes).unwrap(),
                Drawing::default().ruler(),
            )
        };
        assert_eq!(
            of(square(0., 0., 5.)),
            "Centre (2.5, 2.5)  ·  5 × 5  ·  Area 25  ·  Perimeter 20"
        );
        assert_eq!(
            of(line((0., 0.), (3., 4.))),
            "Centre (1.5, 2)  ·  3 × 4  ·  Length 5"
        );
    }

    #[test]
    fn on_paper_lengths_and_areas_are_in_its_unit() {
        let (shapes, unit) = ([square(0., 0., 250.).into()], LengthUnit::Centimetre);
        assert_eq!(
            measures(
                &shapes,
                &SelectionFrame::around(&shapes).unwrap(),
                Ruler::new(unit, 254.)
            ),
            "Centre (1.25, 1.25)  ·  2.5 × 2.5 cm  ·  Area 6.25 cm²  ·  Perimeter 10 cm"
        );
    }

    #[test]
    fn numbers_stay_short_at_any_size() {
        assert_eq!(
            [-0.01, 37.46, 2e11, 3e-8].map(|value| number(value, 1)),
            ["0", "37.5", "2.0e11", "3.0e-8"]
        );
    }
}
