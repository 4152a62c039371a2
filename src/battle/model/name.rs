//! The name of a player or a room, made fit for a line of the protocol, a label or a log.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::name;

/// A player's name.
pub(crate) type Name = BoundedName<24>;
/// The name by which a room is found.
pub(crate) type RoomName = BoundedName<40>;

/// A name of 1 to `MAX` characters, none of which controls the text around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct BoundedName<const MAX: usize>(String);

/// There was nothing but blanks to make a name of.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the name is empty")]
pub(crate) struct EmptyName;

impl<const MAX: usize> BoundedName<MAX> {
    /// The most characters that are kept.
    pub(crate) const MAX_LENGTH: usize = MAX;

    /// Trims and shortens `text`, and makes its control characters visible.
    pub(crate) fn new(text: &str) -> Result<Self, EmptyName> {
        match name::tidy(text, Self::MAX_LENGTH) {
            name if name.is_empty() => Err(EmptyName),
            name => Ok(Self(name)),
        }
    }

    /// Like [`Self::new`], for one of Recreio's own words, which is never blank.
    pub(crate) fn of_word(word: &str) -> Self {
        Self(name::tidy(word, MAX))
    }

    /// This name, within another length.
    pub(crate) fn resized<const OTHER: usize>(&self) -> BoundedName<OTHER> {
        BoundedName(name::tidy(&self.0, OTHER))
    }

    /// Whether a reader would take it for `other`.
    pub(crate) fn reads_as(&self, other: &Self) -> bool {
        name::looks(&self.0) == name::looks(&other.0)
    }

    /// This name, numbered if one of `others` reads the same: Ana, Ana 2.
    pub(crate) fn apart_from<'a>(&self, others: impl Iterator<Item = &'a Self>) -> Self {
        let taken = Vec::from_iter(others.map(|other| other.0.as_str()));
        Self(name::numbered(&self.0, MAX, &taken))
    }
}

impl<const MAX: usize> TryFrom<String> for BoundedName<MAX> {
    type Error = EmptyName;

    /// Cleans a name that a server sent, which is trusted no more than a client.
    fn try_from(text: String) -> Result<Self, EmptyName> {
        Self::new(&text)
    }
}

impl<const MAX: usize> fmt::Display for BoundedName<MAX> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
