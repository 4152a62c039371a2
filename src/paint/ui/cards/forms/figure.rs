//! The forms for a regular polygon and a circle.

use std::sync::Arc;

use super::point_field::PointField;
use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::input_error::InputError;
use crate::paint::model::shape::Shape;
use crate::paint::model::tools::{Pointer, Preview};
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Entry, Fields};
use crate::paint::ui::cards::form::Form;

/// Asks for the number of sides, their length and the centre.
pub(crate) struct RegularPolygonForm {
    count: Entry,
    side: Entry,
    centre: PointField,
}

/// Asks for the radius and the centre.
pub(crate) struct CircleForm {
    radius: Entry,
    centre: PointField,
}

impl RegularPolygonForm {
    /// The form, set to a hexagon on `canvas`.
    pub(crate) fn new(fields: &Fields, canvas: &Canvas) -> Self {
        fields.heading(&gettext("Regular Polygon"), &centre_note());
        Self {
            count: fields.entry(&gettext("Number of sides"), "6"),
            side: fields.entry(&gettext("Side"), &first_length(canvas)),
            centre: centre_field(fields, canvas),
        }
    }
}

impl CircleForm {
    /// The form, set to a circle on `canvas`.
    pub(crate) fn new(fields: &Fields, canvas: &Canvas) -> Self {
        fields.heading(&gettext("Circle"), &centre_note());
        Self {
            radius: fields.entry(&gettext("Radius"), &first_length(canvas)),
            centre: centre_field(fields, canvas),
        }
    }
}

impl Form for RegularPolygonForm {
    fn preview(&self, canvas: &Canvas) -> Result<(), String> {
        let (drawing, pen) = (canvas.editor().drawing().clone(), canvas.editor().pen());
        let centre = self.centre.read(&drawing)?;
        propose(
            canvas,
            drawing.regular_polygon(&self.count.text(), &self.side.text(), centre, pen),
        )
    }

    fn pick(&self, canvas: &Canvas, pointer: Pointer) -> bool {
        self.centre.pick(pointer, &canvas.editor());
        true
    }
}

impl Form for CircleForm {
    fn preview(&self, canvas: &Canvas) -> Result<(), String> {
        let (drawing, pen) = (canvas.editor().drawing().clone(), canvas.editor().pen());
        propose(
            canvas,
            drawing.circle(&self.radius.text(), self.centre.read(&drawing)?, pen),
        )
    }

    fn pick(&self, canvas: &Canvas, pointer: Pointer) -> bool {
        self.centre.pick(pointer, &canvas.editor());
        true
    }
}

/// Shows `shape` as new on `canvas`, or says why there is none.
pub(super) fn propose(canvas: &Canvas, shape: Result<Shape, InputError>) -> Result<(), String> {
    let added = vec![Arc::new(shape.map_err(messages::input_error)?)];
    canvas.edit(|editor| {
        editor.propose(Preview::Added {
            added,
            changed: Vec::new(),
        })
    });
    Ok(())
}

/// How the centre is given.
fn centre_note() -> String {
    gettext("Type the centre, or click it on the page.")
}

/// A field for a centre, which is first at a free place in what `canvas` shows.
fn centre_field(fields: &Fields, canvas: &Canvas) -> PointField {
    let (field, editor) = (PointField::new(fields, &gettext("Centre")), canvas.editor());
    field.set(
        editor.drawing().free_place(canvas.view().visible()),
        editor.drawing(),
    );
    field
}

/// What the field for a side or a radius first holds, on the page of `canvas`.
fn first_length(canvas: &Canvas) -> String {
    let drawing = canvas.editor().drawing().clone();
    let ruler = drawing.ruler();
    messages::length_to_edit(drawing.default_length(), ruler, ruler)
}
