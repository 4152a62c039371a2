//! The dialogs that ask for typed values: what each asks, and what it makes of the answers.

use gtk::prelude::*;
use kurbo::Size;

use crate::base::i18n::gettext;
use crate::base::pixel_size::PixelSize;
use crate::paint::messages;
use crate::paint::model::editor::Editor;
use crate::paint::model::figure::Figure;
use crate::paint::model::number::Quantity;
use crate::paint::model::page::PageTurn;
use crate::paint::model::resizing::{Resizing, Side, is_percentage};
use crate::paint::model::ruler::{LengthUnit, Ruler};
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
    /// The width and height of the selection, or the length of a line.
    ExactSize,
    TurnPage,
    ResizePage,
    Initial,
}

/// What a form that is filled in well asks for.
pub(super) enum FormAnswer {
    /// The transformation that the editor is showing.
    Transformation,
    /// That, if it is a size, with the unit that it was typed in.
    Size(LengthUnit),
    TurnPage(PageTurn),
    ResizePage(PixelSize, LengthUnit),
    Initial(String),
}

impl Form {
    /// Its title, and a line that explains it.
    pub(super) fn heading(self) -> (String, String) {
        match self {
            Self::Translate => (
                gettext("Translation"),
                gettext("To the right and down. You can type a unit: px, cm or mm."),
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
            Self::ExactSize => (
                gettext("Exact Size"),
                gettext("Type the size for what is selected, such as 5 cm, 200 px or 50%."),
            ),
            Self::TurnPage => (
                gettext("Turn the Whole Picture"),
                gettext(
                    "Nothing is selected, so all of it turns. 90 turns it left, and −90 right.",
                ),
            ),
            Self::ResizePage => (
                gettext("Resize the Picture"),
                gettext(
                    "Everything on the page changes with it. Type a size, such as 1200 px, 50% or 15 cm.",
                ),
            ),
            Self::Initial => (
                gettext("First Letter of Your Name"),
                gettext("Recreio remembers it for next time."),
            ),
        }
    }

    /// What it resizes, if it asks for a size. A line counts as a square as long as it is.
    pub(super) fn resizing(self, editor: &Editor) -> Option<Resizing> {
        let size = match self {
            Self::ResizePage => editor.drawing().size.rect().size(),
            Self::ExactSize => match line_length(editor) {
                Some(length) => Size::new(length, length),
                None => editor.selection_frame()?.bounds.size(),
            },
            _ => return None,
        };
        Some(Resizing {
            size,
            ruler: editor.drawing().ruler(),
            is_page: self == Self::ResizePage,
        })
    }

    /// The label of each field, with what it first holds.
    pub(super) fn fields(self, editor: &Editor, initial: String) -> Vec<(String, String)> {
        let side = |side| {
            self.resizing(editor)
                .map(|resizing| side_text(resizing, side, 1.0, resizing.ruler))
                .unwrap_or_default()
        };
        match self {
            Self::Translate => {
                let zero = length_text(0.0, editor.drawing().ruler(), editor.drawing().unit);
                vec![("Tx".into(), zero.clone()), ("Ty".into(), zero)]
            }
            Self::Scale => vec![("Sx".into(), "1".into()), ("Sy".into(), "1".into())],
            Self::Rotate => vec![(gettext("Angle"), "0".into())],
            Self::TurnPage => vec![(gettext("Angle"), "90".into())],
            Self::ExactSize if line_length(editor).is_some() => {
                vec![(gettext("Length"), side(Side::Width))]
            }
            Self::ExactSize | Self::ResizePage => vec![
                (gettext("Width"), side(Side::Width)),
                (gettext("Height"), side(Side::Height)),
            ],
            Self::Initial => vec![(gettext("Letter"), initial)],
        }
    }

    /// Reads the fields' `texts`, previewing a transformation; or says what is wrong with them.
    /// A size keeps its proportions if it has a `leader`, which is the side that was typed.
    pub(super) fn read(
        self,
        texts: [&str; 2],
        leader: Option<Side>,
        canvas: &Canvas,
    ) -> Result<FormAnswer, String> {
        let drawing = canvas.editor().drawing().clone();
        let resizing = self.resizing(&canvas.editor());
        let factors = resizing.and_then(|resizing| resizing.factors(texts, leader));
        if resizing.is_some() && factors.is_none() {
            return Err(gettext(
                "Type one size in each field, such as 1200, 50% or 15 cm.",
            ));
        }
        let unit = drawing
            .ruler()
            .of_text(texts[leader.unwrap_or(Side::Width) as usize])
            .unit;
        let transformation = match self {
            Self::ResizePage => {
                let page = drawing.size.rect();
                let size =
                    factors.and_then(|(x, y)| PixelSize::of(Size::new(page.x1 * x, page.y1 * y)));
                return size
                    .map(|size| FormAnswer::ResizePage(size, unit))
                    .ok_or_else(messages::page_limits);
            }
            Self::TurnPage => {
                let turn = Quantity::Angle.parse(texts[0]).and_then(PageTurn::of_angle);
                return turn.map(FormAnswer::TurnPage).ok_or_else(|| gettext("The whole picture turns by 90, −90 or 180. For another angle, select a part of it first."));
            }
            Self::Initial => {
                let initial =
                    initial::of_name(texts[0]).filter(|initial| text::letter(initial).is_some());
                return initial
                    .map(FormAnswer::Initial)
                    .ok_or_else(|| gettext("Type a letter."));
            }
            Self::Translate => {
                let [x, y] = texts.map(|text| drawing.ruler().parse(text));
                x.zip(y).map(|by| Transformation::Translate(by.into()))
            }
            Self::Scale => {
                let [x, y] = texts.map(|text| Quantity::Factor.parse(text));
                x.zip(y).map(|(x, y)| Transformation::Scale(x, y))
            }
            Self::ExactSize => factors.map(|(x, y)| Transformation::Scale(x, y)),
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
        Ok(if self == Self::ExactSize {
            FormAnswer::Size(unit)
        } else {
            FormAnswer::Transformation
        })
    }
}

/// The length of the selection, if that is one straight line.
fn line_length(editor: &Editor) -> Option<f64> {
    let &[index] = editor.selected_indices() else {
        return None;
    };
    let shape = editor.edited_drawing().shapes.get(index)?;
    matches!(shape.figure(), Figure::Line(_)).then(|| shape.length())
}

/// What a field says for so many `pixels` by `ruler`. Only the pixels of a page whose `own` unit they
/// are go without saying.
fn length_text(pixels: f64, ruler: Ruler, own: LengthUnit) -> String {
    let number = messages::length(pixels, ruler);
    match (ruler.unit, own) {
        (LengthUnit::Pixel, LengthUnit::Pixel) => number,
        (unit, _) => format!("{number} {}", unit.symbol()),
    }
}

/// What the field of `side` says for `factor` times its length, by `ruler`.
fn side_text(resizing: Resizing, side: Side, factor: f64, ruler: Ruler) -> String {
    let pixels = side.of(resizing.size) * factor;
    let is_whole = resizing.is_page && !ruler.unit.is_of_paper();
    length_text(
        if is_whole { pixels.round() } else { pixels },
        ruler,
        resizing.ruler.unit,
    )
}

/// What the other field says when that of `side` says `text`, and the proportions are kept.
pub(super) fn in_proportion(resizing: Resizing, side: Side, text: &str) -> Option<String> {
    let factor = resizing.factor(side, text)?;
    Some(if is_percentage(text) {
        text.to_owned()
    } else {
        side_text(resizing, side.other(), factor, resizing.ruler.of_text(text))
    })
}

impl FormAnswer {
    /// Does what was asked for.
    pub(super) fn apply(self, canvas: &Canvas) {
        match self {
            Self::Transformation => canvas.edit(Editor::accept),
            Self::TurnPage(turn) => {
                canvas.edit(|editor| editor.change_page(|page| page.turned(turn)))
            }
            Self::Size(unit) => canvas.edit(|editor| editor.accept_size(unit)),
            Self::ResizePage(size, unit) => canvas
                .edit(|editor| editor.change_page(|page| page.measured_in(unit).resized(size))),
            Self::Initial(initial) => {
                initial::insert(canvas, &initial);
                // This fails only for a canvas outside the page.
                let _ = canvas.activate_action(CHOOSE_INITIAL, Some(&initial.to_variant()));
            }
        }
    }
}
