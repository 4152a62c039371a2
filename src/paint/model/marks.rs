//! What is written beside a shape. Only the choice is kept: the values follow from the shape.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// Something that can be marked on a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MarkKind {
    Name,
    Coordinates,
    /// Of a side, a line, or a circle's radius.
    Length,
    Angle,
    Area,
    /// The centre of mass.
    Centre,
}

impl MarkKind {
    pub(crate) const ALL: [Self; 6] = [
        Self::Name,
        Self::Coordinates,
        Self::Length,
        Self::Angle,
        Self::Area,
        Self::Centre,
    ];
}

/// One mark of a shape: its kind, and the number of its vertex, or of the one that its side starts at.
pub(crate) type MarkId = (MarkKind, usize);

/// The marks of one shape.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// Of its vertices, in their order. They are kept while they do not show.
    pub(crate) names: Vec<String>,
    pub(crate) shown: BTreeSet<MarkKind>,
    /// Those that the pupils are to find.
    pub(crate) answers: BTreeSet<MarkId>,
}

impl Marks {
    /// These marks with the vertices called `names`, which show.
    pub(crate) fn named(mut self, names: Vec<String>) -> Self {
        self.names = names;
        self.shown.insert(MarkKind::Name);
        self
    }
}
