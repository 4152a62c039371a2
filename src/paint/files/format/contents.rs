//! What reading a stored drawing gives.

use super::pictures::Pictures;
use crate::paint::model::drawing::Drawing;

/// What a stored drawing holds.
#[derive(Debug, PartialEq)]
pub(crate) struct StoredContents {
    pub(crate) drawing: Drawing,
    pub(crate) pictures: Pictures,
    /// The version of the format that it was written in.
    pub(crate) version: u32,
}
