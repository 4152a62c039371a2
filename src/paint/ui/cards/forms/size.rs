//! The form that takes a width and a height, for the selection or for the whole picture.

use std::cell::{Cell, RefCell};

use gtk::glib::GString;
use gtk::prelude::*;
use kurbo::Size;

use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::editor::Editor;
use crate::paint::model::figure::Figure;
use crate::paint::model::resizing::{Resizing, Side, is_percentage};
use crate::paint::model::ruler::{LengthUnit, Ruler};
use crate::paint::model::transform::{Original, Transformation};
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Entry, Fields};
use crate::paint::ui::cards::form::Form;

/// Asks for a size.
pub(crate) struct SizeForm {
    resizing: Resizing,
    sides: [Entry; 2],
    proportions: gtk::CheckButton,
    /// What the fields last held, and which of them was typed in last.
    seen: RefCell<[GString; 2]>,
    typed_last: Cell<Option<Side>>,
}

impl SizeForm {
    /// The form for the whole page of `editor`.
    pub(crate) fn for_page(fields: &Fields, editor: &Editor) -> Self {
        fields.heading(
            &gettext("Resize the Picture"),
            &gettext("Everything on the page changes with it. Type a size, such as 1200 px, 50% or 15 cm."),
        );
        let resizing = Resizing {
            size: editor.drawing().size.rect().size(),
            ruler: editor.drawing().page_ruler(),
            is_page: true,
        };
        Self::new(fields, resizing, &gettext("Width"))
    }

    /// The form for its selection. A line counts as a square as long as it is.
    pub(crate) fn for_selection(fields: &Fields, editor: &Editor) -> Self {
        fields.heading(
            &gettext("Exact Size"),
            &gettext("Type the size for what is selected, such as 5 cm, 200 px or 50%."),
        );
        let length = editor
            .only_selected()
            .filter(|shape| matches!(shape.figure(), Figure::Line(_)))
            .map(|line| line.length());
        let frame = editor.selection_frame().map(|frame| frame.bounds.size());
        let resizing = Resizing {
            size: length
                .map(|length| Size::new(length, length))
                .or(frame)
                .unwrap_or_default(),
            ruler: editor.drawing().ruler(),
            is_page: false,
        };
        let first = if length.is_some() {
            gettext("Length")
        } else {
            gettext("Width")
        };
        let form = Self::new(fields, resizing, &first);
        form.sides[1].set_visible(length.is_none(), false);
        form.proportions.set_visible(length.is_none());
        form
    }

    /// The form for `resizing`, whose first field is called `first`.
    fn new(fields: &Fields, resizing: Resizing, first: &str) -> Self {
        let sides =
            [(Side::Width, first), (Side::Height, &gettext("Height"))].map(|(side, name)| {
                fields.entry(name, &side_text(resizing, side, 1.0, resizing.ruler))
            });
        // A photo is shrunk by its longer side, so that is the one to type over.
        fields.start_at(&sides[usize::from(resizing.size.height > resizing.size.width)]);
        Self {
            resizing,
            proportions: fields.check(&gettext("Keep the proportions"), true),
            seen: RefCell::new(sides.each_ref().map(Entry::text)),
            typed_last: Cell::default(),
            sides,
        }
    }

    /// The side that sets the other, if one has been typed and the proportions are kept.
    fn leader(&self) -> Option<Side> {
        self.typed_last
            .get()
            .filter(|_| self.proportions.is_active())
    }

    /// Notes which side was typed, and has the other follow it.
    fn keep_proportions(&self) {
        let text = |side: Side| self.sides[side as usize].text();
        let is_new = |&side: &Side| text(side) != self.seen.borrow()[side as usize];
        self.typed_last.set(
            Side::BOTH
                .into_iter()
                .find(is_new)
                .or(self.typed_last.get()),
        );
        if let Some(leader) = self.leader()
            && let Some(other) = in_proportion(self.resizing, leader, &text(leader))
        {
            self.sides[leader.other() as usize].set_text(&other);
        }
        self.seen.replace(Side::BOTH.map(text));
    }

    /// The factors across and down that are typed, and the unit that they were typed in.
    fn read(&self) -> Option<((f64, f64), LengthUnit)> {
        let typed = self.seen.borrow();
        // Until one is typed, the sides are exactly as they are, and not as their fields round them.
        let texts = self
            .typed_last
            .get()
            .map_or(["100%"; 2], |_| [&*typed[0], &*typed[1]]);
        let unit = self
            .resizing
            .ruler
            .of_text(texts[self.leader().unwrap_or(Side::Width) as usize])
            .unit;
        Some((self.resizing.factors(texts, self.leader())?, unit))
    }
}

impl Form for SizeForm {
    fn preview(&self, canvas: &Canvas) -> Result<(), String> {
        self.keep_proportions();
        let (factors @ (x, y), _) = self
            .read()
            .ok_or_else(|| gettext("Type one size in each field, such as 1200, 50% or 15 cm."))?;
        if self.resizing.is_page {
            return self
                .resizing
                .page_size(factors)
                .map(drop)
                .ok_or_else(messages::page_limits);
        }
        canvas
            .edit(|editor| {
                editor.propose_transformation(Transformation::Scale(x, y), Original::Moves)
            })
            .map_err(messages::transform_error)
    }

    fn apply(&self, canvas: &Canvas) {
        let Some((factors, unit)) = self.read() else {
            return;
        };
        canvas.edit(|editor| match self.resizing.is_page {
            true => editor.change_page(|page| {
                page.measured_in(unit)
                    .resized(self.resizing.page_size(factors)?)
            }),
            false => editor.accept_size(unit),
        });
    }

    fn shows_outcome(&self) -> bool {
        !self.resizing.is_page
    }
}

/// What the field of `side` says for `factor` times its length, by `ruler`.
fn side_text(resizing: Resizing, side: Side, factor: f64, ruler: Ruler) -> String {
    let pixels = side.of(resizing.size) * factor;
    let is_whole = resizing.is_page && ruler.is_in_pixels();
    messages::length_to_edit(
        if is_whole { pixels.round() } else { pixels },
        ruler,
        resizing.ruler,
    )
}

/// What the other field says when that of `side` says `text`, and the proportions are kept.
fn in_proportion(resizing: Resizing, side: Side, text: &str) -> Option<String> {
    let factor = resizing.factor(side, text)?;
    Some(if is_percentage(text) {
        text.to_owned()
    } else {
        side_text(resizing, side.other(), factor, resizing.ruler.of_text(text))
    })
}
