//! The dialogs that ask for typed values: what each asks, and what it makes of the answers.

use gtk::prelude::*;

use crate::base::i18n::{fill, gettext};
use crate::base::pixel_size::{MAX_PIXELS, MAX_SIDE, PixelSize};
use crate::paint::messages;
use crate::paint::model::editor::Editor;
use crate::paint::model::number::{Quantity, parse_side};
use crate::paint::model::tools::Preview;
use crate::paint::model::transform::{TransformError, Transformation};
use crate::paint::render::text;
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::initial;

/// The action that takes a new initial, which an ancestor of the canvas provides.
pub(crate) const CHOOSE_INITIAL: &str = "form.choose-initial";

/// One of the dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Translate,
    Scale,
    Rotate,
    PageSize,
    Initial,
}

/// What a form that is filled in well asks for.
pub(super) enum FormAnswer {
    /// The transformation that the editor is showing.
    Transformation,
    PageSize(PixelSize),
    Initial(String),
}

impl Form {
    /// Its title, and a line that explains it.
    pub(super) fn heading(self) -> (String, String) {
        match self {
            Self::Translate => (
                gettext("Translation"),
                gettext("In pixels, to the right and down."),
            ),
            Self::Scale => (
                gettext("Scale"),
                gettext(
                    "About the centre of mass. 2 or 200% doubles, 1/2 halves, and a negative number mirrors.",
                ),
            ),
            Self::Rotate => (
                gettext("Rotation"),
                gettext("In degrees, counter-clockwise about the centre of mass."),
            ),
            Self::PageSize => (
                gettext("Page Size"),
                gettext("In pixels. The drawing stays in the top left corner."),
            ),
            Self::Initial => (
                gettext("First Letter of Your Name"),
                gettext("Recreio remembers it for next time."),
            ),
        }
    }

    /// The label of each field, with what it first holds.
    pub(super) fn fields(self, canvas: &Canvas, initial: String) -> Vec<(String, String)> {
        let size = canvas.editor().drawing().size;
        match self {
            Self::Translate => vec![("Tx".into(), "0".into()), ("Ty".into(), "0".into())],
            Self::Scale => vec![("Sx".into(), "1".into()), ("Sy".into(), "1".into())],
            Self::Rotate => vec![(gettext("Angle"), "0".into())],
            Self::PageSize => vec![
                (gettext("Width"), size.width().to_string()),
                (gettext("Height"), size.height().to_string()),
            ],
            Self::Initial => vec![(gettext("Letter"), initial)],
        }
    }

    /// Reads the fields' `texts`, previewing a transformation; or says what is wrong with them.
    pub(super) fn read(self, texts: [&str; 2], canvas: &Canvas) -> Result<FormAnswer, String> {
        let numbers = |quantity: Quantity| texts.map(|text| quantity.parse(text));
        let transformation = match self {
            Self::PageSize => return page_size(texts.map(parse_side)),
            Self::Initial => {
                let initial =
                    initial::of_name(texts[0]).filter(|initial| text::letter(initial).is_some());
                return initial
                    .map(FormAnswer::Initial)
                    .ok_or_else(|| gettext("Type a letter."));
            }
            Self::Translate => {
                let [x, y] = numbers(Quantity::Length);
                x.zip(y).map(|by| Transformation::Translate(by.into()))
            }
            Self::Scale => {
                let [x, y] = numbers(Quantity::Factor);
                x.zip(y).map(|(x, y)| Transformation::Scale(x, y))
            }
            Self::Rotate => Quantity::Angle.parse(texts[0]).map(Transformation::Rotate),
        };
        let preview = |editor: &mut Editor| match transformation {
            Some(transformation) => editor.propose_transformation(transformation),
            None => {
                editor.propose(Preview::Nothing);
                Err(TransformError::NotANumber)
            }
        };
        canvas.edit(preview).map_err(messages::transform_error)?;
        Ok(FormAnswer::Transformation)
    }
}

/// The page size with these sides, or the limits that they break.
fn page_size([width, height]: [Option<u32>; 2]) -> Result<FormAnswer, String> {
    let size = width
        .zip(height)
        .and_then(|(width, height)| PixelSize::new(width, height));
    size.map(FormAnswer::PageSize).ok_or_else(|| {
        let template = gettext(
            "Each side goes from 1 to {side} pixels, and the page up to {area} megapixels.",
        );
        fill(
            &template,
            &[("side", &MAX_SIDE), ("area", &(MAX_PIXELS / 1_000_000))],
        )
    })
}

impl FormAnswer {
    /// Does what was asked for.
    pub(super) fn apply(self, canvas: &Canvas) {
        match self {
            Self::Transformation => canvas.edit(Editor::accept),
            Self::PageSize(size) => canvas.edit(|editor| editor.set_page_size(size)),
            Self::Initial(initial) => {
                initial::insert(canvas, &initial);
                // This fails only for a canvas outside the page.
                let _ = canvas.activate_action(CHOOSE_INITIAL, Some(&initial.to_variant()));
            }
        }
    }
}
