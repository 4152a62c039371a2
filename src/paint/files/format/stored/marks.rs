//! A shape's marks, and the page's plane, as the description stores them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::path::{StoredPoint, pair, point};
use crate::paint::files::format::error::FormatError;
use crate::paint::model::marks::{MarkId, MarkKind, Marks};
use crate::paint::model::names::is_storable;
use crate::paint::model::plane::Plane;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMarks {
    names: Vec<String>,
    shown: BTreeSet<MarkKind>,
    answers: BTreeSet<MarkId>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPlane {
    origin: StoredPoint,
    unit: f64,
    axes: bool,
    question_space: bool,
}

impl StoredMarks {
    /// `marks` as they are stored.
    pub(super) fn of(marks: &Marks) -> Self {
        let Marks {
            names,
            shown,
            answers,
        } = marks.clone();
        Self {
            names,
            shown,
            answers,
        }
    }

    /// The marks, if the editor could have made them.
    pub(super) fn into_marks(self) -> Result<Marks, FormatError> {
        let Self {
            names,
            shown,
            answers,
        } = self;
        let is_possible = names.iter().all(|name| is_storable(name));
        is_possible
            .then_some(Marks {
                names,
                shown,
                answers,
            })
            .ok_or(FormatError::Damaged)
    }
}

impl StoredPlane {
    /// `plane` as it is stored.
    pub(super) fn of(plane: Plane) -> Self {
        Self {
            origin: pair(plane.origin),
            unit: plane.unit,
            axes: plane.has_axes,
            question_space: plane.has_question_space,
        }
    }

    /// The plane, if the editor could have made it.
    pub(super) fn into_plane(self) -> Result<Plane, FormatError> {
        let plane = Plane {
            origin: point(self.origin)?,
            unit: self.unit,
            has_axes: self.axes,
            has_question_space: self.question_space,
        };
        plane
            .is_valid()
            .then_some(plane)
            .ok_or(FormatError::Damaged)
    }
}
