//! The fields that each kind of transformation has of its own.

use std::cell::Cell;

use gtk::prelude::*;
use kurbo::{Line, Point, Vec2};

use super::point_field::PointField;
use crate::base::i18n::gettext;
use crate::paint::messages;
use crate::paint::model::drawing::Drawing;
use crate::paint::model::editor::Editor;
use crate::paint::model::number::Quantity;
use crate::paint::model::tools::Pointer;
use crate::paint::model::transform::{TransformError, Transformation};
use crate::paint::ui::canvas::Canvas;
use crate::paint::ui::cards::fields::{Choice, Entry, Fields};

/// Which transformation a card is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TransformationKind {
    Translation,
    Scale,
    Rotation,
    Reflection,
}

/// What a scale or a rotation leaves in place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pivot {
    CentreOfMass,
    Origin,
    Point,
}

/// What a reflection is in. On a page with no axes, the first two go through the centre of mass.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mirror {
    Level,
    Upright,
    Line,
}

/// The fields for a pivot.
pub(super) struct PivotFields {
    choice: Choice<Pivot>,
    point: PointField,
    note: gtk::Label,
}

/// The fields for a mirror.
pub(super) struct MirrorFields {
    choice: Choice<Mirror>,
    points: [PointField; 2],
    /// Whether the last click gave the first point, so that the next gives the second.
    is_half_picked: Cell<bool>,
}

/// The fields of one kind of transformation.
pub(super) enum TransformationFields {
    Translation([Entry; 2]),
    /// With the box that makes the second factor the same as the first.
    Scale([Entry; 2], gtk::CheckButton, PivotFields),
    Rotation(Entry, PivotFields),
    Reflection(MirrorFields),
}

impl TransformationFields {
    /// Adds the heading and the fields of `kind`, for the page of `drawing`.
    pub(super) fn new(fields: &Fields, kind: TransformationKind, drawing: &Drawing) -> Self {
        let has_plane = drawing.plane.is_some();
        match kind {
            TransformationKind::Translation => {
                let note = match has_plane {
                    true => gettext(
                        "To the right and up, in squares. A negative number goes the other way.",
                    ),
                    false => gettext("To the right and down. You can type a unit: px, cm or mm."),
                };
                fields.heading(&gettext("Translation"), &note);
                let zero = messages::length_to_edit(0.0, drawing.ruler(), drawing.ruler());
                Self::Translation(["Tx", "Ty"].map(|name| fields.entry(name, &zero)))
            }
            TransformationKind::Scale => {
                fields.heading(
                    &gettext("Scale"),
                    &gettext("Enlarges or reduces. 2 or 200% doubles, 1/2 halves, and a negative number mirrors."),
                );
                let factors = ["Sx", "Sy"].map(|name| fields.entry(name, "1"));
                let alike = fields.check(&gettext("Keep the proportions"), has_plane);
                Self::Scale(factors, alike, PivotFields::new(fields, has_plane))
            }
            TransformationKind::Rotation => {
                fields.heading(
                    &gettext("Rotation"),
                    &gettext("In degrees, counter-clockwise. A negative number turns clockwise."),
                );
                Self::Rotation(
                    fields.entry(&gettext("Angle"), "0"),
                    PivotFields::new(fields, has_plane),
                )
            }
            TransformationKind::Reflection => {
                fields.heading(
                    &gettext("Reflection"),
                    &gettext("Choose the mirror, or click any line or side on the page."),
                );
                Self::Reflection(MirrorFields::new(fields, drawing))
            }
        }
    }

    /// The transformation that they ask for, of the selection on `canvas`; or what is wrong with them.
    pub(super) fn read(&self, canvas: &Canvas) -> Result<Transformation, String> {
        // The editor must not stay borrowed: a field that appears takes the keyboard, and the
        // canvas then withdraws a press of Space.
        let drawing = canvas.editor().drawing().clone();
        let not_a_number = || messages::transform_error(TransformError::NotANumber);
        Ok(match self {
            Self::Translation(steps) => {
                let [x, y] = steps
                    .each_ref()
                    .map(|step| drawing.ruler().parse(&step.text()));
                Transformation::Translate(
                    drawing
                        .ruler()
                        .step(x.zip(y).ok_or_else(not_a_number)?.into()),
                )
            }
            Self::Scale(factors @ [first, second], alike, pivot) => {
                if alike.is_active() {
                    second.set_text(&first.text());
                }
                first.set_name(&if alike.is_active() {
                    gettext("Factor")
                } else {
                    "Sx".to_owned()
                });
                second.set_visible(!alike.is_active(), false);
                let [x, y] = factors
                    .each_ref()
                    .map(|factor| Quantity::Factor.parse(&factor.text()));
                let (pivot, factors) = (pivot.read(&drawing), x.zip(y));
                let (x, y) = factors.ok_or_else(not_a_number)?;
                pivot?.map_or(Transformation::Scale(x, y), |point| {
                    Transformation::ScaleAbout(x, y, point)
                })
            }
            Self::Rotation(angle, pivot) => {
                let pivot = pivot.read(&drawing);
                let degrees = Quantity::Angle
                    .parse(&angle.text())
                    .ok_or_else(not_a_number)?;
                pivot?.map_or(Transformation::Rotate(degrees), |point| {
                    Transformation::RotateAbout(degrees, point)
                })
            }
            Self::Reflection(mirror) => {
                let axes = canvas.editor().mirror_axes();
                Transformation::Reflect(mirror.read(&drawing, axes)?)
            }
        })
    }

    /// Takes a click at `pointer` for a pivot or a mirror, and says whether it did.
    pub(super) fn pick(&self, pointer: Pointer, editor: &Editor) -> bool {
        match self {
            Self::Translation(_) => false,
            Self::Scale(.., pivot) | Self::Rotation(_, pivot) => pivot.pick(pointer, editor),
            Self::Reflection(mirror) => mirror.pick(pointer, editor),
        }
    }
}

impl PivotFields {
    /// Adds them. Only a page that `has_plane` has an origin worth turning about.
    fn new(fields: &Fields, has_plane: bool) -> Self {
        let options = [
            (Pivot::CentreOfMass, gettext("About the centre of mass")),
            (Pivot::Origin, gettext("About the origin")),
            (Pivot::Point, gettext("About a vertex or a point")),
        ];
        let options = options
            .into_iter()
            .filter(|(pivot, _)| has_plane || *pivot != Pivot::Origin);
        Self {
            choice: fields.choice(options, Pivot::CentreOfMass),
            point: PointField::new(fields, &gettext("Point")),
            note: fields.note(&gettext("Type (0, −1) or A, or click it on the page.")),
        }
    }

    /// The point of `drawing` that is chosen; `None` for the centre of mass.
    fn read(&self, drawing: &Drawing) -> Result<Option<Point>, String> {
        let chosen = self.choice.chosen();
        self.point
            .entry
            .set_visible(chosen == Some(Pivot::Point), true);
        self.note
            .set_visible(chosen == Some(Pivot::Point) && self.point.entry.text().is_empty());
        match chosen {
            Some(Pivot::Origin) => Ok(Some(drawing.ruler().point_at(Vec2::ZERO))),
            Some(Pivot::Point) => self.point.read(drawing).map(Some),
            _ => Ok(None),
        }
    }

    /// Takes a click at `pointer` as the point, if one is being asked for.
    fn pick(&self, pointer: Pointer, editor: &Editor) -> bool {
        let is_asked_for = self.choice.chosen() == Some(Pivot::Point);
        if is_asked_for {
            self.point.pick(pointer, editor);
        }
        is_asked_for
    }
}

impl MirrorFields {
    /// Adds them, for the page of `drawing`.
    fn new(fields: &Fields, drawing: &Drawing) -> Self {
        let [level, upright] = match drawing.axes() {
            Some(_) => [gettext("In the x axis"), gettext("In the y axis")],
            None => [gettext("Top and bottom"), gettext("Left and right")],
        };
        let options = [
            (Mirror::Level, level),
            (Mirror::Upright, upright),
            (Mirror::Line, gettext("In the line through two points")),
        ];
        Self {
            choice: fields.choice(options, Mirror::Upright),
            points: [gettext("First point"), gettext("Second point")]
                .map(|name| PointField::new(fields, &name)),
            is_half_picked: Cell::default(),
        }
    }

    /// The line of `drawing` that is chosen, which may be the `level` or the `upright` one.
    fn read(&self, drawing: &Drawing, [level, upright]: [Line; 2]) -> Result<Line, String> {
        let (chosen, [first, second]) = (self.choice.chosen(), &self.points);
        first.entry.set_visible(chosen == Some(Mirror::Line), true);
        second
            .entry
            .set_visible(chosen == Some(Mirror::Line), false);
        Ok(match chosen {
            Some(Mirror::Line) => Line::new(first.read(drawing)?, second.read(drawing)?),
            Some(Mirror::Level) => level,
            _ => upright,
        })
    }

    /// Takes a click at `pointer` on a line as that line; or else as one of two points, if those are asked for.
    fn pick(&self, pointer: Pointer, editor: &Editor) -> bool {
        let (drawing, [first, second]) = (editor.drawing(), &self.points);
        let wants_points = self.choice.chosen() == Some(Mirror::Line);
        let is_on_vertex = wants_points && drawing.vertex_near(pointer.at, pointer.pixel).is_some();
        match drawing
            .line_near(pointer.at, pointer.pixel)
            .filter(|_| !is_on_vertex)
        {
            _ if wants_points && self.is_half_picked.take() => second.pick(pointer, editor),
            Some(line) => {
                self.choice.choose(Mirror::Line);
                first.set(line.p0, drawing);
                second.set(line.p1, drawing);
            }
            None if wants_points => {
                first.pick(pointer, editor);
                second.entry.set_text("");
                self.is_half_picked.set(true);
            }
            None => return false,
        }
        true
    }
}
