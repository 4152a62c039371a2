//! Packs: named sets of levels in an order, such as a teacher hands out.

mod draft;
mod library;
mod playable;
mod report;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use draft::{DraftEntry, EntryId, PackDraft};
pub(crate) use library::{Library, LibraryFull, MAX_PACKS};
pub(crate) use playable::{Pack, PackId};
pub(crate) use report::{PupilResults, Report, Standing};
pub(crate) use text::{
    MAX_PACK_BYTES, MAX_PACK_LEVELS, MAX_PACK_NAME, PackEntry, PackFault, PackText,
};
