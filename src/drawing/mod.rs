//! The Cairo helpers that the pages share.

pub(crate) mod pen;
