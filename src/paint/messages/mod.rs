//! The words of Paint.

mod brushes;
mod geometry;
mod measures;

use kurbo::Insets;

pub(crate) use self::brushes::{brush, symmetry, tool_size};
pub(crate) use self::geometry::{arrangement, input_error, mark_kind, ruling};
pub(crate) use self::measures::{
    length, length_to_edit, measures, number, page, position, selected_shape, size, stroke,
};
use crate::base::i18n::{fill, gettext, pgettext};
use crate::base::messages::file_error;
use crate::base::pixel_size::{MAX_PIXELS, MAX_SIDE};
use crate::codec;
use crate::paint::files::format::FormatError;
use crate::paint::files::{FileFormat, Loss, OpenError, SaveError};
use crate::paint::model::editor::Notice;
use crate::paint::model::limits::Limit;
use crate::paint::model::page::PageTurn;
use crate::paint::model::page_setup::Anchor;
use crate::paint::model::paper::PaperFormat;
use crate::paint::model::presets::Preset;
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
        Tool::Marquee => gettext("Select Part of the Picture"),
        Tool::Lasso => gettext("Lasso"),
        Tool::Point => gettext("Point"),
        Tool::Brush => gettext("Brushes"),
        Tool::Stamp => gettext("Stamps"),
        Tool::Pixelate => gettext("Pixelate to Hide"),
    }
}

/// The name of a way to turn the whole page.
pub(crate) fn page_turn(turn: PageTurn) -> String {
    match turn {
        PageTurn::Left => gettext("Turn Left"),
        PageTurn::Right => gettext("Turn Right"),
        PageTurn::Half => gettext("Turn Upside Down"),
        PageTurn::Mirror => gettext("Mirror Left and Right"),
        PageTurn::Flip => gettext("Mirror Top and Bottom"),
    }
}

/// A paper's name.
pub(crate) fn paper(paper: PaperFormat) -> String {
    match paper {
        PaperFormat::A4 => "A4".to_owned(),
        PaperFormat::A5 => "A5".to_owned(),
        PaperFormat::Letter => pgettext("paper", "Letter"),
        PaperFormat::Card => pgettext("paper", "Card 10×15"),
    }
}

/// The name of a place on the page.
pub(crate) fn anchor(anchor: Anchor) -> String {
    match anchor {
        Anchor(0, 0) => gettext("Top Left"),
        Anchor(1, 0) => gettext("Top"),
        Anchor(_, 0) => gettext("Top Right"),
        Anchor(0, 1) => gettext("Middle Left"),
        Anchor(1, 1) => gettext("Middle"),
        Anchor(_, 1) => gettext("Middle Right"),
        Anchor(0, _) => gettext("Bottom Left"),
        Anchor(1, _) => gettext("Bottom"),
        Anchor(..) => gettext("Bottom Right"),
    }
}

/// Why what the user did had no effect.
pub(crate) fn notice(notice: Notice) -> String {
    match notice {
        Notice::Full(over) => limit(over),
        Notice::PictureSpared => {
            gettext("No shape there. To rub out the picture, tick “Erase the picture too” above.")
        }
        Notice::Locked => {
            gettext("That is locked. To change it, choose Transformations ▸ Arrange ▸ Unlock All.")
        }
        Notice::AnswerHidden => gettext("The answers are hidden, and now this one is too."),
        Notice::NothingLocked => gettext("Nothing is locked."),
        Notice::NoGroup => gettext("There is no group in the selection."),
        Notice::TooFewToSpread => gettext("Select three shapes or more to distribute."),
        Notice::NoAnswers => gettext(
            "There are no answers yet. Select a shape, and choose Shapes ▸ Geometry ▸ This Is an Answer.",
        ),
        Notice::NothingCaught => gettext("There is no picture or whole shape in there."),
        Notice::NoRow => {
            gettext("It takes two pictures that fit in a row. File ▸ Insert a Picture adds one.")
        }
        Notice::OutOfRange => gettext("The picture or a shape would be too large or too small."),
    }
}

/// The sizes that a page may have.
pub(crate) fn page_limits() -> String {
    fill(
        &gettext("Each side goes from 1 to {side} pixels, and the page up to {area} megapixels."),
        &[("side", &MAX_SIDE), ("area", &(MAX_PIXELS / 1_000_000))],
    )
}

/// What a printer's margins would cut, given in millimetres for each side.
pub(crate) fn margin_cut(cut: Insets) -> String {
    let sides = [
        (cut.x0, gettext("{length} on the left")),
        (cut.x1, gettext("{length} on the right")),
        (cut.y0, gettext("{length} at the top")),
        (cut.y1, gettext("{length} at the bottom")),
    ];
    let sides = sides.into_iter().filter(|(cut, _)| *cut > 0.0);
    let parts = sides.map(|(cut, side)| {
        fill(
            &side,
            &[("length", &format!("{} cm", number(cut / 10.0, 1)))],
        )
    });
    fill(
        &gettext("The margins would cut {parts}."),
        &[("parts", &Vec::from_iter(parts).join(", "))],
    )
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
            gettext("Click where the text goes, or drag a box for it. Click a text to change it.")
        }
        Prompt::Start(Tool::Bucket) => gettext("Click inside an area to fill it with colour."),
        Prompt::Start(Tool::Eyedropper) => {
            gettext("Click a colour to use it. With Shift, it becomes the fill.")
        }
        Prompt::Start(Tool::Eraser) => gettext("Drag over what you want to rub out."),
        Prompt::Start(Tool::Crop) => gettext("Drag around the part to keep."),
        Prompt::Start(Tool::Marquee) => {
            gettext("Drag a box around the part to move, copy or delete.")
        }
        Prompt::Start(Tool::Lasso) => {
            gettext("Draw a loop around the part to move, copy or delete.")
        }
        Prompt::Start(Tool::Pixelate) => gettext("Drag a box over what you want to hide."),
        Prompt::Start(Tool::Point) => gettext("Click where the point goes."),
        Prompt::Start(Tool::Brush) => gettext("Pick a brush and a colour, and drag to paint."),
        Prompt::Start(Tool::Stamp) => gettext("Pick a stamp, and click where it goes."),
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

/// Why a transformation is refused.
pub(crate) fn transform_error(refusal: TransformError) -> String {
    match refusal {
        TransformError::NotANumber => gettext("Type a number, such as 1.5."),
        TransformError::SamePoints => geometry::same_points(),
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
        Limit::Marks => (
            gettext("A drawing has room for {most} names and measures, and no more."),
            1,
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
    fill(&template, &[("most", &(limit.max() / unit))])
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
        Loss::Erased => gettext("What was rubbed out or moved"),
        Loss::Size => gettext("The picture's full size"),
        Loss::Cropped => gettext("The part that was cut off"),
        Loss::Sharpness => gettext("A little sharpness"),
        Loss::Transparency => gettext("The see-through parts"),
        Loss::Motion => gettext("The animation or video"),
        Loss::RichColour => gettext("Some shades of colour"),
        Loss::Location => gettext("The place where the photo was taken"),
        Loss::Notes => gettext("The notes about the camera or the author"),
    }
}
