//! The words of Paint.

use std::sync::Arc;

use kurbo::Rect;

use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::base::messages::{file_error, one_line};
use crate::codec;
use crate::paint::files::format::FormatError;
use crate::paint::files::{FileFormat, Loss, OpenError, SaveError};
use crate::paint::model::drawing::Drawing;
use crate::paint::model::figure::Figure;
use crate::paint::model::limits::Limit;
use crate::paint::model::presets::Preset;
use crate::paint::model::selection_frame::SelectionFrame;
use crate::paint::model::shape::Shape;
use crate::paint::model::tools::{Prompt, Tool};
use crate::paint::model::transform::TransformError;

/// A tool's name.
pub(crate) fn tool(tool: Tool) -> String {
    match tool {
        Tool::Select => gettext("Select"),
        Tool::Pencil => gettext("Pencil"),
        Tool::Line => gettext("Line"),
        Tool::Curve => gettext("Curve"),
        Tool::Ellipse => gettext("Ellipse"),
        Tool::Rectangle => gettext("Rectangle"),
        Tool::Polygon => gettext("Polygon"),
        Tool::Text => gettext("Text"),
        Tool::Bucket => gettext("Paint Bucket"),
        Tool::Eyedropper => gettext("Eyedropper"),
        Tool::Eraser => gettext("Eraser"),
        Tool::Crop => gettext("Crop the Page"),
    }
}

/// A ready-made shape's name.
pub(crate) fn preset(preset: Preset) -> String {
    match preset {
        Preset::Triangle => gettext("Triangle"),
        Preset::Rhombus => gettext("Rhombus"),
        Preset::Pentagon => gettext("Pentagon"),
        Preset::Hexagon => gettext("Hexagon"),
        Preset::RightArrow => gettext("Right Arrow"),
        Preset::LeftArrow => gettext("Left Arrow"),
        Preset::UpArrow => gettext("Up Arrow"),
        Preset::DownArrow => gettext("Down Arrow"),
        Preset::FourPointedStar => gettext("Four-Pointed Star"),
        Preset::FivePointedStar => gettext("Five-Pointed Star"),
        Preset::House => gettext("House"),
        Preset::Car => gettext("Car"),
    }
}

/// What to do next.
pub(crate) fn prompt(prompt: Prompt) -> String {
    match prompt {
        Prompt::Start(Tool::Select) => gettext("Click a shape, or drag around several."),
        Prompt::Start(Tool::Pencil) => gettext("Drag to draw."),
        Prompt::Start(Tool::Line | Tool::Ellipse | Tool::Rectangle) => {
            gettext("Drag, or click two points.")
        }
        Prompt::Start(Tool::Curve) => gettext("Draw a line, then bend it twice."),
        Prompt::Start(Tool::Polygon) => gettext("Click the first vertex."),
        Prompt::Start(Tool::Text) => {
            gettext("Click where the text goes, or on a text to change it.")
        }
        Prompt::Start(Tool::Bucket) => gettext("Click inside an area to fill it with colour."),
        Prompt::Start(Tool::Eyedropper) => {
            gettext("Click a colour to use it. With Shift, it becomes the fill.")
        }
        Prompt::Start(Tool::Eraser) => gettext("Drag over what you want to rub out."),
        Prompt::Start(Tool::Crop) => gettext("Drag around the part to keep."),
        Prompt::Selected => gettext("Drag the shape or its handles."),
        Prompt::SecondPoint => {
            gettext("Set the second point. Shift keeps it regular; Esc cancels.")
        }
        Prompt::FirstBend => gettext("Click to make the first bend."),
        Prompt::SecondBend => gettext("Click to make the second bend."),
        Prompt::NextVertex => gettext("Click the next vertex. Esc cancels."),
        Prompt::ClosePolygon => {
            gettext("Click the next vertex, or close with a double click or Enter.")
        }
        Prompt::Dragging => gettext("Shift keeps it regular; Esc cancels."),
        Prompt::Typing => gettext("Enter ends; Shift+Enter starts a line."),
        Prompt::Proposed => gettext("Enter applies; Esc cancels."),
    }
}

/// A measure, to a tenth, with the language's decimal mark.
fn number(value: f64) -> String {
    let text = if value != 0.0 && !(1e-6..1e9).contains(&value.abs()) {
        format!("{value:.1e}")
    } else {
        // Adding zero turns a negative zero into a plain one.
        ((value * 10.0).round() / 10.0 + 0.0).to_string()
    };
    text.replace('.', &pgettext("decimal mark", "."))
}

/// The width and height of `rect`.
fn size(rect: Rect) -> String {
    format!("{} × {}", number(rect.width()), number(rect.height()))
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
        &[("size", &size(drawing.size.rect())), ("count", &count)],
    )
}

/// Which shape is selected, for someone who cannot see it; nothing unless `indices` are just one.
pub(crate) fn selected_shape(drawing: &Drawing, indices: &[usize]) -> Option<String> {
    let &index = indices.first().filter(|_| indices.len() == 1)?;
    let name = match drawing.shapes.get(index)?.figure() {
        Figure::Freehand(_) => gettext("Pencil stroke"),
        Figure::Line(_) => tool(Tool::Line),
        Figure::Curve(_) => tool(Tool::Curve),
        Figure::Polygon(_) => tool(Tool::Polygon),
        Figure::Ellipse(_) => tool(Tool::Ellipse),
        Figure::Compound(_) => gettext("Advanced shape"),
        Figure::Region(_) => gettext("Filled area"),
        Figure::Text(text) => format!("“{}”", one_line(&text.words)),
        Figure::Picture(_) => gettext("Picture"),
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
pub(crate) fn measures(shapes: &[Arc<Shape>], frame: &SelectionFrame) -> String {
    let centre = frame.centre_of_mass;
    let mut parts = vec![
        fill(
            &gettext("Centre ({x}, {y})"),
            &[("x", &number(centre.x)), ("y", &number(centre.y))],
        ),
        size(frame.bounds),
    ];
    let value = |template: String, value: f64| fill(&template, &[("value", &number(value))]);
    match shapes {
        // The area of its letters' ink would mean nothing to anyone.
        [shape] if matches!(shape.figure(), Figure::Text(_)) => {}
        [shape] => match shape.area() {
            Some(area) => parts.extend([
                value(gettext("Area {value}"), area),
                value(gettext("Perimeter {value}"), shape.length()),
            ]),
            None => parts.push(value(gettext("Length {value}"), shape.length())),
        },
        _ => {
            let count = u32::try_from(shapes.len()).unwrap_or(u32::MAX);
            parts.push(fill(
                &ngettext("{count} shape", "{count} shapes", count),
                &[("count", &count)],
            ));
        }
    }
    parts.join("  ·  ")
}

/// Why a transformation is refused.
pub(crate) fn transform_error(refusal: TransformError) -> String {
    match refusal {
        TransformError::NotANumber => gettext("Type a number, such as 1.5."),
        TransformError::ZeroScale => gettext("The scale cannot be zero."),
        TransformError::OutOfRange => gettext("The shape would be too large or too small."),
    }
}

/// A format's name in the file dialog.
pub(crate) fn file_format(format: FileFormat) -> String {
    match format {
        FileFormat::Recreio => gettext("Recreio drawing (shapes stay editable)"),
        FileFormat::Png => gettext("PNG picture"),
        FileFormat::Jpeg => gettext("JPG picture"),
        FileFormat::Bmp => gettext("BMP picture"),
        FileFormat::Pdf => gettext("PDF document"),
        FileFormat::Svg => gettext("SVG picture"),
    }
}

/// Why a file did not open.
pub(crate) fn open_error(error: &OpenError) -> String {
    match error {
        OpenError::File(error) => file_error(error),
        OpenError::Picture(error) => codec::messages::decode_error(error),
        OpenError::Drawing(error) => format_error(*error),
    }
}

/// Why a drawing was not saved.
pub(crate) fn save_error(error: &SaveError) -> String {
    match error {
        SaveError::UnknownExtension => {
            gettext("The name must end in .recreio, .png, .jpg, .bmp, .pdf or .svg.")
        }
        SaveError::File(error) => file_error(error),
        SaveError::Picture(error) => codec::messages::decode_error(error),
        SaveError::Drawing(error) => format_error(*error),
        SaveError::Encode(error) => codec::messages::encode_error(error),
        SaveError::Render(error) => fill(
            &gettext("The page could not be drawn ({cause})."),
            &[("cause", error)],
        ),
    }
}

/// What is wrong with a `.recreio` file.
fn format_error(error: FormatError) -> String {
    match error {
        FormatError::NotADrawing => {
            gettext("This file is neither a picture nor a Recreio drawing.")
        }
        FormatError::Damaged => gettext("The drawing is cut short or damaged."),
        FormatError::TooLarge { width, height } => codec::messages::too_large(width, height),
        FormatError::OverLimit(over) => limit(over),
        FormatError::Newer(version) => fill(
            &gettext(
                "A newer Recreio saved this drawing (format {version}). Update Recreio to open it.",
            ),
            &[("version", &version)],
        ),
    }
}

/// What a drawing has no room for more of.
pub(crate) fn limit(limit: Limit) -> String {
    let (template, unit) = match limit {
        Limit::Shapes => (
            gettext("A drawing has room for {most} thousand shapes, and no more."),
            1000,
        ),
        Limit::Points => (
            gettext("A drawing has room for {most} million points in its lines, and no more."),
            1_000_000,
        ),
        Limit::Corners => (
            gettext("A shape has room for {most} thousand corners, and no more."),
            1000,
        ),
        Limit::Pictures => (
            gettext("A drawing has room for {most} thousand pictures and emoji, and no more."),
            1000,
        ),
        Limit::Pixels => (
            gettext("A drawing has room for {most} megapixels of pictures, and no more."),
            1_000_000,
        ),
        Limit::PictureBytes => (
            gettext("A drawing has room for {most} GB of pictures, and no more."),
            1 << 30,
        ),
    };
    fill(&template, &[("most", &(limit.most() / unit))])
}

/// What replacing a picture loses, as a list.
pub(crate) fn losses(losses: &[Loss]) -> String {
    if losses.is_empty() {
        return gettext("Replacing it cannot be undone. A copy leaves the original as it is.");
    }
    let items = losses.iter().map(|&lost| format!("• {}", loss(lost)));
    fill(
        &gettext(
            "If you replace it, these are lost for good:\n\n{list}\n\nA copy leaves the original as it is.",
        ),
        &[("list", &Vec::from_iter(items).join("\n"))],
    )
}

/// One thing that is lost.
fn loss(loss: Loss) -> String {
    match loss {
        Loss::Covered => gettext("What is under your drawing"),
        Loss::Cropped => gettext("The part that was cut off"),
        Loss::Sharpness => gettext("A little sharpness"),
        Loss::Transparency => gettext("The see-through parts"),
        Loss::Motion => gettext("The animation or video"),
        Loss::RichColour => gettext("Some shades of colour"),
        Loss::Location => gettext("The place where the photo was taken"),
        Loss::Notes => gettext("The notes about the camera or the author"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::model::testing::{line, square};

    #[test]
    fn a_closed_shape_has_an_area_and_a_perimeter_and_an_open_one_a_length() {
        let of = |shape: Shape| {
            let shapes = [shape.into()];
            measures(&shapes, &SelectionFrame::around(&shapes).unwrap())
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
    fn numbers_stay_short_at_any_size() {
        assert_eq!(
            [-0.01, 37.46, 2e11, 3e-8].map(number),
            ["0", "37.5", "2.0e11", "3.0e-8"]
        );
    }
}
